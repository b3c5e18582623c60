#include "options.h"

#include <getopt.h>
#include <string.h>

/* The subcommands that... */
enum {
    SERVERS = CMD_SERVE | CMD_HOST,                           /* listen */
    LOBBIES = SERVERS | CMD_SOLO,                             /* run a lobby */
    CLIENTS = CMD_JOIN | CMD_WATCH | CMD_STATUS | CMD_SCORES, /* connect to a server */
    RACERS = CMD_JOIN | CMD_HOST | CMD_SOLO,                  /* race */
    PLAYERS = RACERS | CMD_WATCH,                             /* race or watch */
    SCREENS = PLAYERS | CMD_REPLAY | CMD_HOME,                /* draw on the terminal */
    WITH_RULES = LOBBIES | CMD_JOIN,                          /* choose the rules */
    EVERY = SCREENS | SERVERS | CLIENTS | CMD_MAZE,
};

enum {
    FIRST_CODE = 256, /* getopt_long() returns this plus the row, clear of its own characters */
    HELP_COLUMN = 24,
};

static const char *const LEVELS[] = {"easy", "normal", "hard", "expert", NULL};
static const char *const MODES[] = {"classic", "glide", NULL};
static const char *const SIZES[] = {"small", "medium", "large", NULL};
static const char *const MAZE_KINDS[] = {"dfs", "kruskal", "wilson", NULL};
static const char *const VIEWS[] = {"shared", "split", NULL};

static const struct option_row OPTIONS[] = {
    {OPT_BIND, SERVERS, "bind", "ADDR", "listen only there (default: all addresses)", NULL},
    {OPT_PORT, SERVERS, "port", "PORT", "listen on it; 0 picks one", NULL},
    {OPT_PORT, CLIENTS, "port", "PORT", "the server's port", NULL},
    {OPT_NAME, PLAYERS | CMD_HOME, "name", "NAME",
     "yours (AMAZENG_NAME, your setting or your login name)", NULL},
    {OPT_ROOM, CMD_JOIN, "room", "NAME", "race the friend who names this room too", NULL},
    {OPT_ROOM, CMD_WATCH, "room", "NAME", "watch the friends in this room", NULL},
    {OPT_ARENA, CMD_JOIN, "arena", "MINUTES", "play in the arena, or start one this long", NULL},
    {OPT_PROJECTOR, CMD_WATCH, "projector", NULL, "for the wall: the best race and the standings",
     NULL},
    {OPT_INVITE, CMD_WATCH, "invite", "TEXT", "with --projector: show this as the way to join",
     NULL},
    {OPT_GUEST, CMD_JOIN, "guest", NULL, "for a public ssh account; see amazeng-server(8)", NULL},
    {OPT_REMEMBER, CMD_JOIN, "remember", "FOLDER", "with --guest: keep the guests' files there",
     NULL},
    {OPT_IDENTITY, CMD_JOIN, "identity", "ID", "with --remember: which guest this is", NULL},
    {OPT_BOT, RACERS, "bot", "LEVEL", "the bot to race: " MESSAGE_BOT_LEVELS, LEVELS},
    {OPT_GHOST, CMD_SOLO, "ghost", "FILE", "race the winner of this record", NULL},
    {OPT_DAILY, CMD_SOLO, "daily", NULL, "race today's maze, the same for everyone", NULL},
    {OPT_DATE, CMD_SOLO, "date", "YYYY-MM-DD", "with --daily: a past day's maze, for practice",
     NULL},
    {OPT_MODE, WITH_RULES, "mode", "MODE", "classic, or glide: a key for each fork", MODES},
    {OPT_FIRST_TO, WITH_RULES, "first-to", "WINS", "play a series", NULL},
    {OPT_SIZE, WITH_RULES | CMD_MAZE, "size", "WxH", "cells, or small, medium or large", SIZES},
    {OPT_SEED, WITH_RULES | CMD_MAZE, "seed", "N", "always this maze (default: draw a good one)",
     NULL},
    {OPT_MAZE, WITH_RULES | CMD_MAZE, "maze", "KIND", "dfs, kruskal or wilson", MAZE_KINDS},
    {OPT_LOOPS, WITH_RULES | CMD_MAZE, "loops", "PERCENT", "open this share of the dead ends",
     NULL},
    {OPT_FOG, WITH_RULES, "fog", "CELLS", "see only this far; 0 is no fog", NULL},
    {OPT_COUNTDOWN, LOBBIES, "countdown", "SECONDS", "before each race", NULL},
    {OPT_PACE, LOBBIES, "pace", "MS", "the least time for a step", NULL},
    {OPT_TIMEOUT, SERVERS, "timeout", "SECONDS", "drop a client after this much silence", NULL},
    {OPT_GRACE, SERVERS, "grace", "SECONDS", "hold a dropped racer's seat this long", NULL},
    {OPT_MAX_CLIENTS, SERVERS, "max-clients", "N", "at once (what the descriptor limit allows)",
     NULL},
    {OPT_MAX_PER_ADDRESS, SERVERS, "max-per-address", "N", "from one address, except loopback",
     NULL},
    {OPT_SCORES, SERVERS, "scores", "FILE", "keep the scores there (default: in the state folder)",
     NULL},
    {OPT_ALL_TIME, CMD_SCORES, "all", NULL, "the all-time table, with ratings", NULL},
    {OPT_ARENA_TABLE, CMD_SCORES, "arena", NULL, "the current or last arena", NULL},
    {OPT_DAILY, CMD_SCORES, "daily", NULL, "the times in today's maze", NULL},
    {OPT_LIST, CMD_REPLAY, "list", NULL, "list your races, wins, losses and bests", NULL},
    {OPT_CHECK, CMD_REPLAY, "check", NULL, "run FILE through the rules and print the result", NULL},
    {OPT_SOLVE, CMD_MAZE, "solve", NULL, "show the shortest route", NULL},
    {OPT_NO_RECORD, PLAYERS, "no-record", NULL, "do not save races", NULL},
    {OPT_VIEW, SCREENS, "view", "VIEW", "shared, for one board, or split, for two", VIEWS},
    {OPT_RUN, PLAYERS | CMD_HOME, "run", NULL, "a key runs to the next turning, and Shift steps",
     NULL},
    {OPT_KEYS, PLAYERS | CMD_HOME, "keys", "LETTERS", "for up, left, down and right (wasd)", NULL},
    {OPT_ASCII, SCREENS | CMD_MAZE, "ascii", NULL, "draw with ASCII only", NULL},
    {OPT_NO_COLOR, SCREENS, "no-color", NULL, "draw without colour, as NO_COLOR does", NULL},
    {OPT_HELP, EVERY, "help", NULL, "show this help", NULL},
};

const struct option_row *options_next(enum subcommand_id subcommand, const struct option_row *row)
{
    for (row = row ? row + 1 : OPTIONS; row < OPTIONS + COUNT_OF(OPTIONS); row++)
        if (row->subcommands & subcommand)
            return row;
    return NULL;
}

const struct option_row *options_find(enum subcommand_id subcommand, const char *name)
{
    const struct option_row *row = options_next(subcommand, NULL);
    while (row && !text_equal_nocase(row->name, name))
        row = options_next(subcommand, row);
    return row;
}

void options_print_help(const struct subcommand *subcommand)
{
    printf("Usage: amazeng %s [OPTION]...", subcommand->name);
    if (subcommand->operand)
        printf(" [%s]", subcommand->operand);
    printf("\n%s.\n", subcommand->summary);
    if (subcommand->id == CMD_JOIN)
        puts("The rules, from --mode to --fog, need --room.");
    putchar('\n');
    for (const struct option_row *row = NULL; (row = options_next(subcommand->id, row));) {
        const struct label default_value = value_default(row->id);
        const int used = printf("  --%s %s", row->name, row->value ? row->value : "");
        printf("%*s%s", HELP_COLUMN - used, "", row->help);
        if (default_value.text[0])
            printf(" (%s)", default_value.text);
        putchar('\n');
    }
    if (subcommand->id & (unsigned)CLIENTS)
        puts("\nHOST is host, host:port, [::1]:port or an IPv6 address. The default is\n"
             "AMAZENG_SERVER, else localhost.");
}

static void list_long_options(enum subcommand_id subcommand, struct option *list)
{
    for (const struct option_row *row = NULL; (row = options_next(subcommand, row));)
        *list++ = (struct option){row->name, row->value ? required_argument : no_argument, NULL,
                                  FIRST_CODE + (int)(row - OPTIONS)};
    *list = (struct option){0};
}

/* For a --word that getopt_long() did not know: it may fit no option, or several. */
static bool refuse_unknown(const struct subcommand *subcommand, const char *word,
                           struct exit_report *report)
{
    const char *start = word + strspn(word, "-");
    const struct option_row *first = NULL;

    for (const struct option_row *row = NULL; (row = options_next(subcommand->id, row));) {
        if (strncmp(row->name, start, strcspn(start, "=")) != 0)
            continue;
        if (first)
            return FAIL(report, EXIT_USAGE, "%s could be --%s or --%s; spell it out", word,
                        first->name, row->name);
        first = row;
    }
    return FAIL(report, EXIT_USAGE, "%s is not an option of %s; see \"amazeng %s --help\"", word,
                subcommand->name, subcommand->name);
}

static bool refuse(const struct subcommand *subcommand, int code, const char *word,
                   struct exit_report *report)
{
    if (code == ':')
        return FAIL(report, EXIT_USAGE, "%s needs a value; see \"amazeng %s --help\"", word,
                    subcommand->name);
    if (optopt >= FIRST_CODE)
        return FAIL(report, EXIT_USAGE, "--%s takes no value", OPTIONS[optopt - FIRST_CODE].name);
    if (optopt == 0)
        return refuse_unknown(subcommand, word, report);
    return FAIL(report, EXIT_USAGE, "-%c is not an option of %s; see \"amazeng %s --help\"", optopt,
                subcommand->name, subcommand->name);
}

bool options_parse(const struct subcommand *subcommand, int argc, char **argv,
                   struct settings *settings, struct exit_report *report)
{
    struct option known[COUNT_OF(OPTIONS) + 1];

    list_long_options(subcommand->id, known);
    optind = 0; /* not 1: this also makes getopt_long() forget an earlier command line */
    for (int code; !settings->help && (code = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (code == 'h') {
            settings->help = true;
        } else if (code < FIRST_CODE) {
            return refuse(subcommand, code, argv[optind - 1], report);
        } else {
            const struct option_row *row = &OPTIONS[code - FIRST_CODE];
            const char *allows = value_take(settings, row->id, optarg);
            if (allows)
                return FAIL(report, EXIT_USAGE, "--%s must be %s, not \"%s\"", row->name, allows,
                            optarg);
            settings->flags |= UINT64_C(1) << row->id;
        }
    }
    if (subcommand->operand && optind < argc)
        settings->operand = argv[optind++];
    if (optind < argc && !settings->help)
        return FAIL(report, EXIT_USAGE, "%s does not expect \"%s\"; see \"amazeng %s --help\"",
                    subcommand->name, argv[optind], subcommand->name);
    return true;
}
