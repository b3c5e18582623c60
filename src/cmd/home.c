/* Shows the home screen, runs what was chosen as its subcommand would, and comes back. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "amazeng/daily_run.h"
#include "cmd/settings/config.h"
#include "cmd/settings/home_state.h"
#include "play.h"

#define STATE_FILE "home"

struct launcher {
    const struct settings *flags; /* from the command line alone */
    struct archive *archive;
    struct home home;
    struct race_list races;

    char seen_state[HOME_STATE_MAX_BYTES]; /* to tell when the views have changed it */
    bool state_is_unreadable;              /* so its file is left alone */
};

static struct settings settings_in_force(const struct launcher *launcher)
{
    struct settings settings = *launcher->flags;
    config_apply(&settings.screen.preferences->config, &settings);
    return settings;
}

static void show_message(struct home *home, const struct exit_report *report)
{
    if (report->message[0])
        text_format(home->error, sizeof home->error, "%s", report->message);
}

/* The file holds only the last choices, so a fault in it is a warning. */
static void load_choices(struct launcher *launcher)
{
    struct home *home = &launcher->home;
    struct stored_fault fault;
    static char path[OS_PATH_SIZE];
    size_t length = 0;

    char *text = state_read(&launcher->archive->folder, STATE_FILE, HOME_STATE_MAX_BYTES, &length);
    const bool failed = !text && errno != ENOENT && errno != ENOTDIR;
    const enum home_state_status status =
        home_state_parse((struct bytes){text, text ? length : 0}, &home->choices, &fault);
    free(text);
    if (status == HOME_STATE_BAD && state_path(&launcher->archive->folder, STATE_FILE, path)) {
        static struct exit_report report;
        exit_report_add(&report, "%s:%u: %s", path, fault.line, fault.reason);
        show_message(home, &report);
    }
    launcher->state_is_unreadable = failed || status == HOME_STATE_NEWER;
    home_state_format(&home->choices, launcher->seen_state);
}

/* For the mode that is chosen. Returns when the text is next out of date: 0 if it has changed. */
static millis describe_daily(struct launcher *launcher)
{
    struct home *home = &launcher->home;
    struct label left;
    char text[sizeof home->daily];

    const millis holds_for = daily_left_line(daily_time_left(), &left);
    const struct daily_standing standing =
        daily_run_standing(&(struct daily_run){.folder = &launcher->archive->folder}, daily_today(),
                           home->choices.rules.mode);
    text_format(text, sizeof text, "%s, %s", standing.facts.text, left.text);
    const bool changed = strcmp(text, home->daily) != 0;
    memcpy(home->daily, text, sizeof text);
    return changed ? 0 : clock_now() + holds_for;
}

/* True if they had changed. The file is written whole, which makes up for any failed write. */
static bool save_choices(struct launcher *launcher)
{
    static char text[HOME_STATE_MAX_BYTES];

    home_state_format(&launcher->home.choices, text);
    if (strcmp(text, launcher->seen_state) == 0)
        return false;
    memcpy(launcher->seen_state, text, sizeof text);
    if (!launcher->state_is_unreadable &&
        !state_write(&launcher->archive->folder, STATE_FILE, (struct bytes){text, strlen(text)}))
        text_format(launcher->home.error, sizeof launcher->home.error,
                    "cannot remember this for next time: %s", strerror(errno));
    return true;
}

static void run_views(struct launcher *launcher, struct loop *loop)
{
    while (ui_is_open(loop->ui) && loop_turn(loop)) {
        loop->deadline = earlier(loop->deadline, describe_daily(launcher));
        if (save_choices(launcher) || archive_continue_update(launcher->archive))
            loop->deadline = 0;
    }
}

/* Shows the home screen until it closes. False without memory. */
static bool show_home(struct launcher *launcher, struct console *console)
{
    struct screen_options screen = settings_in_force(launcher).screen;

    screen.races = &launcher->races;
    describe_daily(launcher);
    launcher->races.follow(&launcher->races, &launcher->home.choices.rules);
    archive_start_update(launcher->archive);

    struct ui *ui = ui_new(&screen, NULL, clock_now());
    const bool opened = ui && ui_open_home(ui, &launcher->home);
    if (opened)
        run_views(launcher, &(struct loop){.console = console, .ui = ui});
    ui_free(ui);
    return opened;
}

/* True when the player has chosen something to start. */
static bool choose(struct launcher *launcher, struct exit_report *report)
{
    const struct screen_options screen = settings_in_force(launcher).screen;
    struct console console;
    bool shown;

    launcher->home.start = false;
    if (!console_open(&console, &screen, report))
        return false;
    while ((shown = show_home(launcher, &console)) && launcher->races.ghost == GHOST_WANTED)
        races_play_ghost(&launcher->races, settings_in_force(launcher), &console);
    report->interrupted = console_close(&console);
    return shown ? launcher->home.start && !report->interrupted
                 : FAIL(report, EXIT_FAILED, "out of memory");
}

/* Runs the selected item, whose error goes to the home screen. True if it was interrupted. */
static bool start(struct launcher *launcher)
{
    const struct home_choices *choices = &launcher->home.choices;
    static struct settings settings;
    static struct exit_report report;

    settings = settings_in_force(launcher);
    memset(&report, 0, sizeof report);
    switch (launcher->home.selected) {
    case HOME_BOT:
        settings.level = choices->level;
        settings.lobby.rules = choices->rules;
        run_solo(&settings, &report);
        break;
    case HOME_DAILY:
        settings.daily = true;
        settings.lobby.rules.mode = choices->rules.mode;
        run_solo(&settings, &report);
        break;
    case HOME_HOST:
        settings.lobby.rules = choices->rules;
        run_host(&settings, &report);
        break;
    case HOME_JOIN:
        settings.operand = choices->server[0] ? choices->server : NULL;
        settings.room = launcher->home.room;
        run_join(&settings, &report);
        break;
    }
    show_message(&launcher->home, &report);
    return report.interrupted;
}

bool run_home(struct settings *settings, struct exit_report *report)
{
    static struct launcher launcher;
    struct home *home = &launcher.home;
    const char *server = getenv("AMAZENG_SERVER");

    if (!console_check(report))
        return false;
    launcher.flags = settings;
    launcher.archive = settings->archive;
    home->default_server = server && *server ? server : NULL;

    launcher.races = races_of(settings->archive);
    launcher.races.is_offered = true;
    load_choices(&launcher);
    while (!report->interrupted && choose(&launcher, report))
        report->interrupted = start(&launcher);
    transcript_free(&launcher.races.chosen.race);
    if (home->error[0]) /* no key has cleared it, so the player may not have seen it */
        exit_report_add(report, "%s", home->error);
    return report->status == EXIT_OK;
}
