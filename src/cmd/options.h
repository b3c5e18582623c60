/* Every option, once. The parser, --help, the completions and the settings file read this table. */
#ifndef CMD_OPTIONS_H
#define CMD_OPTIONS_H

#include "option_values.h"

struct option_row {
    enum option_id id;
    unsigned subcommands; /* those that take it */
    const char *name;
    const char *value; /* its name in --help; NULL for a switch */
    const char *help;
};

/* A subcommand's options, one by one. Start from NULL; NULL follows the last. */
const struct option_row *options_next(enum subcommand_id subcommand, const struct option_row *row);

/* By its whole name, in either case. NULL if the subcommand has no such option. */
const struct option_row *options_find(enum subcommand_id subcommand, const char *name);

/* Changes only the settings that the arguments name. argv[0] is the subcommand. Prints errors. */
enum exit_status options_parse(const struct subcommand *subcommand, int argc, char **argv,
                               struct settings *settings);

void options_print_help(const struct subcommand *subcommand);

#endif
