/*
 * What the home screen remembers, as the text of a file. Its first line is "AMAZENG-HOME 1", and
 * the others set level, mode, size and server, as in "level = hard".
 */
#ifndef CMD_SETTINGS_HOME_STATE_H
#define CMD_SETTINGS_HOME_STATE_H

#include "amazeng/home.h"
#include "key_value.h"

enum { HOME_STATE_MAX_BYTES = 4096 };

enum home_state_status {
    HOME_STATE_OK,
    HOME_STATE_BAD,   /* the first bad line is the fault, and the good ones were taken */
    HOME_STATE_NEWER, /* a later version's, so it is not to be overwritten */
};

/* What the text does not set is the default. */
enum home_state_status home_state_parse(struct bytes text, struct home_choices *choices,
                                        struct stored_fault *fault);
void home_state_format(const struct home_choices *choices, char text[HOME_STATE_MAX_BYTES]);

#endif
