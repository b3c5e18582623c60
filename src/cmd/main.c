/* Finds the subcommand, and reads its options and runs it, or completes a word for the shell. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "amazeng/os.h"
#include "amazeng/version.h"
#include "cmd/settings/config.h"
#include "options.h"
#include "play.h"

static const struct subcommand SUBCOMMANDS[] = {
    {CMD_HOME, "home", NULL, "Choose how to play from a menu; the default on a terminal", run_home},
    {CMD_HOST, "host", NULL, "Serve and join in one, and show what a friend should type", run_host},
    {CMD_JOIN, "join", "HOST", "Race whoever else joins that server", run_join},
    {CMD_SERVE, "serve", NULL, "Run a lobby that pairs players", run_serve},
    {CMD_SOLO, "solo", NULL, "Race a bot, a ghost or the daily maze, with no server", run_solo},
    {CMD_WATCH, "watch", "HOST", "Follow a race as it happens", run_watch},
    {CMD_STATUS, "status", "HOST", "Print a server's figures, and who races and waits", run_status},
    {CMD_SCORES, "scores", "HOST", "Print a server's table of scores", run_scores},
    {CMD_REPLAY, "replay", "FILE", "Play a recorded race; by default your latest", run_replay},
    {CMD_MAZE, "maze", NULL, "Print a maze and its seed", run_maze},
};

static void print_overview(FILE *out)
{
    (void)fputs("Usage: amazeng [COMMAND] [OPTION]...\n"
                "A two-player maze race for the terminal. First one out wins.\n"
                "Race a bot, a friend, the day's maze, or a whole club in an arena.\n\n",
                out);
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++)
        (void)fprintf(out, "  %-8s%s\n", SUBCOMMANDS[i].name, SUBCOMMANDS[i].summary);
    (void)fputs(
        "\n\"amazeng COMMAND --help\" lists its options, and \"amazeng --version\" gives the\n"
        "version. The manual is amazeng(6).\n",
        out);
}

static const struct subcommand *find_subcommand(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++)
        if (text_equal_nocase(name, SUBCOMMANDS[i].name))
            return &SUBCOMMANDS[i];
    return NULL;
}

/* Prints a candidate, a tab and its description, if it starts with what has been typed. */
static void offer(const char *typed, const char *candidate, const char *description)
{
    if (strncmp(candidate, typed, strlen(typed)) == 0)
        printf("%s\t%s\n", candidate, description);
}

static bool is_file(const char *placeholder)
{
    return placeholder && strcmp(placeholder, "FILE") == 0;
}

/* The option that a word such as "--maze" or "--maze=dfs" names, if it takes a value. */
static const struct option_row *option_with_value(enum subcommand_id subcommand, const char *word)
{
    if (strncmp(word, "--", 2) != 0)
        return NULL;
    const struct label name = label_printf("%.*s", (int)strcspn(word + 2, "="), word + 2);
    const struct option_row *row = options_find(subcommand, name.text);
    return row && row->value ? row : NULL;
}

/* The prefix of what is typed, such as "--mode=", goes before each keyword. */
static void offer_keywords(const struct option_row *row, const char *typed, int prefix_length)
{
    for (const char *const *keyword = row->keywords; *keyword; keyword++)
        offer(typed, label_printf("%.*s%s", prefix_length, typed, *keyword).text, "");
}

static void offer_options(enum subcommand_id subcommand, const char *typed)
{
    for (const struct option_row *row = NULL; (row = options_next(subcommand, row));)
        offer(typed, label_printf("--%s", row->name).text, row->help);
}

/* For a word after the subcommand. False for the name of a file, which the shell completes. */
static bool complete_argument(const struct subcommand *subcommand, const char *previous,
                              const char *typed)
{
    const char *equals = strchr(typed, '=');
    const struct option_row *row = NULL;

    if (equals)
        row = option_with_value(subcommand->id, typed);
    else if (!strchr(previous, '='))
        row = option_with_value(subcommand->id, previous);

    if (row && row->keywords)
        offer_keywords(row, typed, equals ? (int)(equals + 1 - typed) : 0);
    if (row)
        return !is_file(row->value);
    if (*typed != '-' && is_file(subcommand->operand))
        return false;
    offer_options(subcommand->id, typed);
    return true;
}

/*
 * "amazeng --complete WORD...", which the scripts in man/completions call when Tab is pressed. The
 * last word is the one to complete. False tells the shell to offer the names of files.
 */
static bool complete(int count, char **words)
{
    const struct subcommand *subcommand = find_subcommand(words[0]);
    const char *typed = words[count - 1];

    if (count > 1)
        return !subcommand || complete_argument(subcommand, words[count - 2], typed);
    if (*typed == '-') {
        offer(typed, "--help", "List the commands");
        offer(typed, "--version", "Print the version");
    }
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++)
        offer(typed, SUBCOMMANDS[i].name, SUBCOMMANDS[i].summary);
    return true;
}

static bool takes_config(const struct subcommand *subcommand, const struct settings *settings)
{
    return options_find(subcommand->id, "ascii") && !settings->screen.guest;
}

/* The home screen applies the settings file itself, each time that it starts a game. */
static void run_with_config(const struct subcommand *subcommand, const struct settings *flags,
                            struct exit_report *report)
{
    static struct settings settings;

    settings = *flags;
    if (subcommand->id != CMD_HOME && settings.screen.preferences)
        config_apply(&settings.screen.preferences->config, &settings);
    if (!subcommand->run(&settings, report) || !report->wants_home || report->interrupted)
        return;

    /* Of solo's options, only those that the home screen has too still hold. */
    settings = settings_default();
    settings.program = flags->program;
    settings.archive = flags->archive;
    settings.flags = flags->flags;
    settings.name = flags->name;
    settings.no_record = flags->no_record;
    settings.screen = flags->screen;
    run_home(&settings, report);
}

/*
 * argv[0] is not read, and the options follow it. ncurses takes 104 KiB of stack to read a
 * terminal's description, so here and on every way to it, large variables are static.
 */
static void run_subcommand(const struct subcommand *subcommand, const char *program, int argc,
                           char **argv, struct exit_report *report)
{
    static struct preferences preferences;
    static struct archive archive;
    static char config_path[OS_PATH_SIZE];
    static struct settings settings;

    settings = settings_default();
    settings.program = program;
    if (!options_parse(subcommand, argc, argv, &settings, report))
        return;
    if (settings.help) {
        options_print_help(subcommand);
        return;
    }
    config_file_path(config_path);
    if (takes_config(subcommand, &settings) &&
        !config_file_open(config_path, &preferences, &settings, report))
        return;
    if (settings.screen.preferences)
        preferences.default_name = settings.name.text[0] ? settings.name : name_from_login();

    if (settings.screen.guest) /* guests share one account, so its folder belongs to none of them */
        archive.folder.error = ENOENT;
    else
        state_folder_from_environment(&archive.folder);
    settings.archive = &archive;
    run_with_config(subcommand, &settings, report);
    archive_free(&archive);
}

static void run(int argc, char **argv, struct exit_report *report)
{
    const char *word = argc > 1 ? argv[1] : "";
    const struct subcommand *subcommand = find_subcommand(word);

    if (subcommand) {
        run_subcommand(subcommand, argv[0], argc - 1, argv + 1, report);
    } else if (text_equal_nocase(word, "--help") || text_equal_nocase(word, "-h") ||
               text_equal_nocase(word, "help")) {
        print_overview(stdout);
    } else if (text_equal_nocase(word, "--version")) {
        puts("amazeng " AMAZENG_VERSION);
    } else if (text_equal_nocase(word, "--complete") && argc > 2) {
        report->status = complete(argc - 2, argv + 2) ? EXIT_OK : EXIT_FAILED;
    } else if ((argc == 1 || *word == '-') && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) {
        run_subcommand(find_subcommand("home"), argv[0], argc, argv, report);
    } else if (argc > 1) {
        (void)FAIL(report, EXIT_USAGE, "\"%s\" is not a command; \"amazeng --help\" lists them",
                   word);
    } else {
        print_overview(stderr);
        report->status = EXIT_USAGE;
    }
}

int main(int argc, char **argv)
{
    static struct exit_report report;

    /* LOCPATH must be cleared before the locale is set, and the parser runs only after that. */
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], "--guest") == 0)
            guest_clear_environment();
    locale_use_utf8();

    run(argc, argv, &report);
    /* EIO means that the terminal has hung up, which is a normal way to end. */
    if (fflush(stdout) != 0 && errno != EIO)
        (void)FAIL(&report, EXIT_FAILED, "cannot write the output: %s", strerror(errno));
    if (report.message[0])
        (void)fprintf(stderr, "amazeng: %s\n", report.message);
    return (int)report.status;
}
