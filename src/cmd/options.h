/* The table of options, which the parser, --help, completion and the settings file all read. */
#ifndef CMD_OPTIONS_H
#define CMD_OPTIONS_H

#include "cmd.h"

enum option_id {
    /* An option below RULE_COUNT is the rule with that number. */
    OPT_MODE = RULE_MODE,
    OPT_FIRST_TO = RULE_FIRST_TO,
    OPT_SIZE = RULE_SIZE,
    OPT_MAZE = RULE_MAZE,
    OPT_LOOPS = RULE_LOOPS,
    OPT_FOG = RULE_FOG,
    OPT_SEED = RULE_SEED,

    OPT_BIND = RULE_COUNT,
    OPT_PORT,
    OPT_COUNTDOWN,
    OPT_PACE,
    OPT_TIMEOUT,
    OPT_GRACE,
    OPT_MAX_CLIENTS,
    OPT_MAX_PER_ADDRESS,
    OPT_SCORES,
    OPT_NAME,
    OPT_ROOM,
    OPT_ARENA,
    OPT_PROJECTOR,
    OPT_INVITE,
    OPT_GUEST,
    OPT_REMEMBER,
    OPT_IDENTITY,
    OPT_BOT,
    OPT_GHOST,
    OPT_DAILY,
    OPT_DATE,
    OPT_NO_RECORD,
    OPT_LIST,
    OPT_CHECK,
    OPT_SOLVE,
    OPT_ALL_TIME,
    OPT_ARENA_TABLE,
    OPT_VIEW,
    OPT_RUN,
    OPT_KEYS,
    OPT_ASCII,
    OPT_NO_COLOR,
    OPT_HELP, /* the last */
};

_Static_assert(OPT_HELP < 64, "settings.flags has a bit for each");

static inline bool settings_has_flag(const struct settings *settings, enum option_id option)
{
    return (settings->flags >> option) & 1U;
}

struct option_row {
    enum option_id id;
    unsigned subcommands; /* those that take it */
    const char *name;
    const char *value; /* its name in --help; NULL for a switch */
    const char *help;
    const char *const *keywords; /* values that Tab offers, ending in NULL; NULL for none */
};

/* A subcommand's options, one by one. Start from NULL; NULL follows the last. */
const struct option_row *options_next(enum subcommand_id subcommand, const struct option_row *row);

/* By its whole name, in either case. NULL if the subcommand has no such option. */
const struct option_row *options_find(enum subcommand_id subcommand, const char *name);

/* Changes only the settings that the arguments name. argv[0] is the subcommand. */
bool options_parse(const struct subcommand *subcommand, int argc, char **argv,
                   struct settings *settings, struct exit_report *report);

void options_print_help(const struct subcommand *subcommand);

/* option_values.c */

struct settings settings_default(void);

/* Gives NULL, or what the option allows, to follow "must be". A switch ignores the value. */
const char *value_take(struct settings *settings, enum option_id option, const char *value);

/* Empty for an option whose default is not one that could be typed. */
struct label value_default(enum option_id option);

#endif
