/* Every option, once: who takes it, and its line in --help. */
#include <getopt.h>
#include <string.h>

#include "option_values.h"

enum {
    SERVERS = CMD_SERVE | CMD_HOST,
    LOBBIES = SERVERS | CMD_SOLO,
    CALLERS = CMD_JOIN | CMD_WATCH | CMD_STATUS,
    RACERS = CMD_JOIN | CMD_HOST | CMD_SOLO,
    PLAYERS = RACERS | CMD_WATCH,
    SCREENS = PLAYERS | CMD_REPLAY,
    RULERS = LOBBIES | CMD_JOIN,
    EVERY = SCREENS | CMD_SERVE | CMD_STATUS | CMD_MAZE,

    FIRST_CODE = 256, /* getopt_long() returns this plus the row, clear of its own characters */
    HELP_COLUMN = 24,
};

static const struct {
    enum option_id id;
    unsigned takers;
    const char *name, *value, *help;
} OPTIONS[] = {
    {OPT_BIND, SERVERS, "bind", "ADDR", "listen only there (default: all addresses)"},
    {OPT_PORT, SERVERS, "port", "PORT", "listen on it; 0 picks one"},
    {OPT_PORT, CALLERS, "port", "PORT", "the server's port"},
    {OPT_NAME, PLAYERS, "name", "NAME", "yours (AMAZENG_NAME, else your login name)"},
    {OPT_ROOM, CMD_JOIN, "room", "NAME", "race the friend who names this room too"},
    {OPT_ROOM, CMD_WATCH, "room", "NAME", "watch the friends in this room"},
    {OPT_GUEST, CMD_JOIN, "guest", NULL, "for a public ssh account; see amazeng-server(8)"},
    {OPT_BOT, RACERS, "bot", "LEVEL", "the bot to race: " MESSAGE_BOT_LEVELS},
    {OPT_GHOST, CMD_SOLO, "ghost", "FILE", "race the winner of this record"},
    {OPT_DAILY, CMD_SOLO, "daily", NULL, "race today's maze, the same for everyone"},
    {OPT_SIZE, RULERS | CMD_MAZE, "size", "WxH", "cells, or small, medium or large"},
    {OPT_SEED, RULERS | CMD_MAZE, "seed", "N", "always this maze (default: draw a good one)"},
    {OPT_MAZE, RULERS | CMD_MAZE, "maze", "KIND", "dfs, kruskal or wilson"},
    {OPT_LOOPS, RULERS | CMD_MAZE, "loops", "PERCENT", "open this share of the dead ends"},
    {OPT_FOG, RULERS, "fog", "CELLS", "see only this far; 0 is no fog"},
    {OPT_COUNTDOWN, LOBBIES, "countdown", "SECONDS", "before each race"},
    {OPT_PACE, LOBBIES, "pace", "MS", "the least time for a step"},
    {OPT_TIMEOUT, SERVERS, "timeout", "SECONDS", "drop a client after this much silence"},
    {OPT_GRACE, SERVERS, "grace", "SECONDS", "hold a dropped racer's seat this long"},
    {OPT_MAX_CLIENTS, SERVERS, "max-clients", "N", "at once (what the descriptor limit allows)"},
    {OPT_MAX_PER_ADDRESS, SERVERS, "max-per-address", "N", "from one address, except loopback"},
    {OPT_LIST, CMD_REPLAY, "list", NULL, "list your races, wins, losses and bests"},
    {OPT_CHECK, CMD_REPLAY, "check", NULL, "run FILE through the rules and print the result"},
    {OPT_SOLVE, CMD_MAZE, "solve", NULL, "show the shortest route"},
    {OPT_NO_RECORD, PLAYERS, "no-record", NULL, "do not save races"},
    {OPT_VIEW, SCREENS, "view", "VIEW", "shared, for one board, or split, for two (shared)"},
    {OPT_RUN, PLAYERS, "run", NULL, "a key runs to the next turning, and Shift steps"},
    {OPT_KEYS, PLAYERS, "keys", "LETTERS", "for up, left, down and right (wasd)"},
    {OPT_ASCII, SCREENS | CMD_MAZE, "ascii", NULL, "draw with ASCII only"},
    {OPT_NO_COLOR, SCREENS, "no-color", NULL, "draw without colour, as NO_COLOR does"},
    {OPT_HELP, EVERY, "help", NULL, "show this help"},
};

void options_print_help(const struct subcommand *subcommand)
{
    printf("Usage: amazeng %s [OPTION]...", subcommand->name);
    if (subcommand->operand)
        printf(" [%s]", subcommand->operand);
    printf("\n%s.\n\n", subcommand->summary);
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (!(OPTIONS[i].takers & subcommand->id))
            continue;
        char usual[RULE_VALUE_SIZE];
        const int used =
            printf("  --%s %s", OPTIONS[i].name, OPTIONS[i].value ? OPTIONS[i].value : "");
        printf("%*s%s", HELP_COLUMN - used, "", OPTIONS[i].help);
        if (value_default(OPTIONS[i].id, usual))
            printf(" (%s)", usual);
        putchar('\n');
    }
    if (subcommand->id & (unsigned)CALLERS)
        puts("\nHOST is host, host:port, [::1]:port or an IPv6 address. The default is\n"
             "AMAZENG_SERVER, else localhost.");
    if (subcommand->id == CMD_JOIN)
        puts("The rules, from --size to --fog, need --room.");
}

static enum exit_status refuse(const struct subcommand *subcommand, int code, const char *word)
{
    if (code == ':')
        return FAIL(EXIT_USAGE, "%s needs a value; see \"amazeng %s --help\"", word,
                    subcommand->name);
    if (optopt >= FIRST_CODE)
        return FAIL(EXIT_USAGE, "--%s takes no value", OPTIONS[optopt - FIRST_CODE].name);

    const char letter[] = {'-', (char)optopt, '\0'};
    return FAIL(EXIT_USAGE, "%s is not an option of %s; see \"amazeng %s --help\"",
                optopt ? letter : word, subcommand->name, subcommand->name);
}

enum exit_status options_parse(const struct subcommand *subcommand, int argc, char **argv,
                               struct settings *settings)
{
    struct option known[COUNT_OF(OPTIONS) + 1] = {0};
    size_t count = 0;

    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++)
        if (OPTIONS[i].takers & subcommand->id)
            known[count++] =
                (struct option){OPTIONS[i].name, OPTIONS[i].value ? required_argument : no_argument,
                                NULL, FIRST_CODE + (int)i};
    settings->port = PROTOCOL_PORT;
    settings->lobby = lobby_defaults();

    for (int code; !settings->help && (code = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (code == 'h') {
            settings->help = true;
        } else if (code < FIRST_CODE) {
            return refuse(subcommand, code, argv[optind - 1]);
        } else {
            const char *allows = value_take(settings, OPTIONS[code - FIRST_CODE].id, optarg);
            if (allows)
                return FAIL(EXIT_USAGE, "--%s must be %s, not \"%s\"",
                            OPTIONS[code - FIRST_CODE].name, allows, optarg);
        }
    }
    if (subcommand->operand && optind < argc)
        settings->operand = argv[optind++];
    if (optind < argc && !settings->help)
        return FAIL(EXIT_USAGE, "%s does not expect \"%s\"; see \"amazeng %s --help\"",
                    subcommand->name, argv[optind], subcommand->name);
    return EXIT_OK;
}
