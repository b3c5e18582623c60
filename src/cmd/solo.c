/* A race with no server and no port: against a bot, a ghost, or the day's maze. */
#include "amazeng/archive.h"
#include "amazeng/daily_file.h"
#include "amazeng/solo_game.h"
#include "play.h"

static enum exit_status load_ghost(struct solo *solo, const char *path)
{
    struct record record;
    if (!archive_read(path, &record))
        return EXIT_FAILED;

    const char *fault = solo_choose_ghost(solo, &record.race, record.race.result.winner);
    transcript_free(&record.race);
    return fault ? FAIL(EXIT_FAILED, "%s cannot be a ghost: %s", path, fault) : EXIT_OK;
}

static enum exit_status choose_rival(struct solo *solo, struct settings *settings)
{
    const struct lobby_config *lobby = &settings->lobby;

    if (settings->daily + (settings->ghost != NULL) + (settings->level != BOT_NONE) > 1)
        return FAIL(EXIT_USAGE, "give only one of --bot, --ghost and --daily");
    if ((settings->daily || settings->ghost) &&
        (lobby->rules.given || lobby->pace != RACE_DEFAULT_PACE))
        return FAIL(EXIT_USAGE, "%s brings its own rules and pace; leave those options out",
                    settings->daily ? "--daily" : "--ghost");
    if (settings->ghost)
        return load_ghost(solo, settings->ghost);
    if (settings->daily) {
        settings->screen.daily = solo->daily.day.text;
        if (!solo_choose_daily(solo, daily_today, settings->no_record))
            return FAIL(EXIT_FAILED, "out of memory");
    }
    return EXIT_OK;
}

enum exit_status run_solo(struct settings *settings)
{
    struct solo solo = {.config = settings->lobby};
    struct game game;

    enum exit_status status = choose_rival(&solo, settings);
    if (status == EXIT_OK)
        status = game_prepare(&game, settings);
    if (status == EXIT_OK)
        status = solo_join(&solo, &game) ? game_run(&game) : FAIL(EXIT_FAILED, "out of memory");
    if (status == EXIT_OK && solo.daily.share_line[0])
        puts(solo.daily.share_line);
    settings->screen.daily = NULL;
    solo_free(&solo);
    return status;
}
