/* The level, the mode and the size. At home they are remembered, and on a server the client's. */
#ifndef UI_RACE_OPTIONS_H
#define UI_RACE_OPTIONS_H

#include "ui/view.h"

enum race_option { OPTION_LEVEL, OPTION_MODE, OPTION_SIZE, RACE_OPTIONS };

struct option_value {
    char word[RULE_VALUE_SIZE];
};

/*
 * "normal", "glide" or "small"; or "30x12" for a size that has no name. Empty for a rule that is
 * left to the server, if the server has not told it.
 */
struct option_value race_option_value(const struct ui *ui, enum race_option option);

/* To the next value or the one before, going round at the ends. */
void race_option_step(struct ui *ui, enum race_option option, int step);

/* One picker has every value of all three. */
void race_options_open(struct ui *ui);

/* The line that explains a mode. */
const char *race_mode_about(enum race_mode mode);

#endif
