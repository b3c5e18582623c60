/* The preparation of a game, which every subcommand that plays shares, and solo. */
#include "play.h"

#include <stdlib.h>

#include "amazeng/os.h"
#include "amazeng/solo_game.h"

struct name name_from_login(void)
{
    const char *login = system_login_name();
    struct name name = {.text = "player"};

    name_tidy_and_cut(login ? login : "", &name);
    return name;
}

bool game_configure(struct game *game, struct settings *settings, struct exit_report *report)
{
    const char *from_environment = getenv("AMAZENG_NAME");
    struct client_config *config = &game->config;

    *game = (struct game){.screen = &settings->screen,
                          .daily = {&settings->archive->folder, .read_only = settings->no_record}};
    if (!settings->no_record &&
        (!settings->screen.guest || state_folder_is_known(&settings->archive->folder)))
        game->archive = settings->archive;
    *config = (struct client_config){.name = settings->name,
                                     .room = settings->room,
                                     .rules = rules_default(),
                                     .level = settings->level ? settings->level : BOT_DEFAULT,
                                     .intent = INTENT_QUEUE,
                                     .guest = settings->screen.guest};
    if (config->guest || config->name.text[0])
        return true;
    if (!from_environment || !*from_environment)
        config->name = name_from_login();
    else if (!name_tidy(from_environment, &config->name))
        return FAIL(report, EXIT_USAGE, "AMAZENG_NAME must be " NAME_RULE ", not \"%s\"",
                    from_environment);
    return true;
}

bool game_prepare(struct game *game, struct settings *settings, struct exit_report *report)
{
    return game_configure(game, settings, report) && console_check(report);
}

static bool load_ghost(struct solo *solo, const struct settings *settings,
                       struct exit_report *report)
{
    const char *path = settings->ghost;
    struct record record;

    if (!archive_read(settings->archive, path, &record, report))
        return false;

    const char *fault = solo_choose_ghost(solo, &record.race, record.race.result.winner);
    transcript_free(&record.race);
    return fault ? FAIL(report, EXIT_FAILED, "%s cannot be a ghost: %s", path, fault) : true;
}

static bool choose_rival(struct solo *solo, const struct settings *settings,
                         struct exit_report *report)
{
    const struct lobby_config *lobby = &settings->lobby;
    const bool has_pace = lobby->pace != RACE_DEFAULT_PACE;

    if (settings->daily + (settings->ghost != NULL) + (settings->level != BOT_NONE) > 1)
        return FAIL(report, EXIT_USAGE, "give only one of --bot, --ghost and --daily");
    if (settings->daily && (lobby->rules.given & ~(1U << RULE_MODE) || has_pace))
        return FAIL(report, EXIT_USAGE,
                    "--daily brings its own rules and pace; leave out all but --mode");
    if (settings->ghost && (lobby->rules.given || has_pace))
        return FAIL(report, EXIT_USAGE,
                    "--ghost brings its own rules and pace; leave those options out");
    if (settings->daily)
        solo->kind = SOLO_DAILY;
    return !settings->ghost || load_ghost(solo, settings, report);
}

/* Today's maze is a try like any other, even when it is asked for by its date. */
static bool choose_day(struct solo *solo, const struct settings *settings,
                       struct exit_report *report)
{
    const struct day today = daily_today();

    if (!settings->date.text[0])
        return true;
    if (!settings->daily)
        return FAIL(report, EXIT_USAGE, "--date needs --daily");
    if (day_number(settings->date) > day_number(today))
        return FAIL(report, EXIT_USAGE, "--date %s is in the future: in UTC, today is %s",
                    settings->date.text, today.text);
    if (day_number(settings->date) < day_number(today))
        solo->past_day = settings->date;
    return true;
}

bool run_solo(struct settings *settings, struct exit_report *report)
{
    struct solo solo = {.config = settings->lobby, .archive = settings->archive};
    struct game game;

    const bool played = choose_rival(&solo, settings, report) &&
                        choose_day(&solo, settings, report) &&
                        game_prepare(&game, settings, report) &&
                        (solo_join(&solo, &game) ? game_run(&game, report)
                                                 : FAIL(report, EXIT_FAILED, "out of memory"));
    solo_free(&solo);
    return played;
}
