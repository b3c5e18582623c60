/* The values of options: from text into the settings, and the defaults back into text. */
#ifndef CMD_OPTION_VALUES_H
#define CMD_OPTION_VALUES_H

#include "cmd.h"

enum option_id {
    /* The rules keep their own numbers. */
    OPT_SIZE = RULE_SIZE,
    OPT_MAZE = RULE_MAZE,
    OPT_LOOPS = RULE_LOOPS,
    OPT_FOG = RULE_FOG,
    OPT_SEED = RULE_SEED,
    OPT_BIND,
    OPT_PORT,
    OPT_COUNTDOWN,
    OPT_PACE,
    OPT_TIMEOUT,
    OPT_GRACE,
    OPT_MAX_CLIENTS,
    OPT_MAX_PER_ADDRESS,
    OPT_NAME,
    OPT_ROOM,
    OPT_GUEST,
    OPT_BOT,
    OPT_GHOST,
    OPT_DAILY,
    OPT_NO_RECORD,
    OPT_LIST,
    OPT_CHECK,
    OPT_SOLVE,
    OPT_VIEW,
    OPT_RUN,
    OPT_KEYS,
    OPT_ASCII,
    OPT_NO_COLOR,
    OPT_HELP,
};

/* Gives NULL, or what the option allows. */
const char *value_take(struct settings *settings, enum option_id option, const char *value);

/* False for an option whose default is not one that could be typed. */
bool value_default(enum option_id option, char text[RULE_VALUE_SIZE]);

#endif
