/* The same lobby in the same process, with a bot, a ghost, or the day's maze. */
#include <stdlib.h>

#include "amazeng/archive.h"
#include "amazeng/server.h"
#include "play.h"

struct solo {
    struct ghost ghost;
    char day[RECORD_DAY_SIZE]; /* empty unless it is the daily maze */
};

static const char *take_ghost(struct ghost *ghost, const struct transcript *race, enum seat seat)
{
    struct walk walk;
    const char *fault = record_ghost(race, seat, &walk);
    if (!fault) {
        free(ghost->walk.steps);
        *ghost = (struct ghost){race->match.names[seat], walk};
    }
    return fault;
}

static enum exit_status load_ghost(const char *path, struct ghost *ghost,
                                   struct lobby_config *lobby)
{
    struct record record;
    if (!archive_read(path, &record))
        return EXIT_FAILED;

    const char *fault = take_ghost(ghost, &record.race, record.race.result.winner);
    lobby->rules = record.race.match.rules;
    lobby->rules.plan = transcript_plan(&record.race);
    lobby->rules.given = 1U << RULE_SEED;
    lobby->pace = record.race.match.pace;
    transcript_free(&record.race);
    return fault ? FAIL(EXIT_FAILED, "%s cannot be a ghost: %s", path, fault) : EXIT_OK;
}

/* With no archive to read, the day simply starts against the clock. */
static void load_best(struct ghost *ghost, const struct lobby_config *lobby)
{
    const struct summary course = {.match = {.rules = lobby->rules, .pace = (uint32_t)lobby->pace},
                                   .seed = lobby->rules.plan.seed};
    struct archive archive;
    struct record record;

    for (size_t i = archive_open(&archive) ? archive.count : 0; i-- > 0;) {
        if (archive.summaries[i].is_best && summary_same_course(&archive.summaries[i], &course) &&
            archive_load(&archive, i, &record)) {
            take_ghost(ghost, &record.race, record.race.match.seat);
            transcript_free(&record.race);
        }
    }
    archive_close(&archive);
}

static millis best_time(const struct solo *solo)
{
    const struct walk *walk = &solo->ghost.walk;
    return walk->count > 0 ? walk->steps[walk->count - 1].at : NEVER;
}

static void write_share_line(const struct solo *solo, char line[OUTCOME_SIZE])
{
    char time[DURATION_SIZE];
    outcome_duration(best_time(solo), time);
    text_format(line, OUTCOME_SIZE, "amazeng daily %s: %s, %zu steps", solo->day, time,
                solo->ghost.walk.count);
}

static void after_daily_race(void *context, const struct record *record, struct client *client)
{
    struct solo *solo = context;
    const struct step *finish = transcript_finish(&record->race, SEAT_0);
    char line[OUTCOME_SIZE];

    if (finish && finish->ms < best_time(solo) &&
        !take_ghost(&solo->ghost, &record->race, SEAT_0)) {
        write_share_line(solo, line);
        client_notify(client, "%s", line);
    }
}

static enum exit_status set_up(struct settings *settings, struct solo *solo)
{
    struct lobby_config *lobby = &settings->lobby;
    char date[OS_DATE_SIZE];

    if (settings->daily + (settings->ghost != NULL) + (settings->level != BOT_NONE) > 1)
        return FAIL(EXIT_USAGE, "give only one of --bot, --ghost and --daily");
    if ((settings->daily || settings->ghost) &&
        (lobby->rules.given || lobby->pace != RACE_DEFAULT_PACE))
        return FAIL(EXIT_USAGE, "%s brings its own rules and pace; leave those options out",
                    settings->daily ? "--daily" : "--ghost");
    if (settings->daily || settings->ghost)
        settings->level = BOT_GHOST;
    if (settings->ghost)
        return load_ghost(settings->ghost, &solo->ghost, lobby);
    if (!settings->daily)
        return EXIT_OK;

    clock_date(date);
    text_format(solo->day, sizeof solo->day, "%s", date);
    if (!daily_rules(solo->day, &lobby->rules))
        return FAIL(EXIT_FAILED, "out of memory");
    load_best(&solo->ghost, lobby);
    settings->screen.daily = solo->day;
    return EXIT_OK;
}

static enum exit_status play(const struct settings *settings, struct solo *solo)
{
    struct lobby_config lobby = settings->lobby;
    struct local local;
    struct game game;

    const enum exit_status status = game_prepare(&game, settings);
    if (status != EXIT_OK)
        return status;
    lobby.timeout = 0;
    lobby.ghost = &solo->ghost;
    lobby.entropy = server_entropy;
    game.config.launch_mode = LAUNCH_SOLO;
    game.config.intent = INTENT_BOT;
    game.config.server = "the lobby";
    game.on_race = settings->daily ? after_daily_race : NULL;
    game.context = solo;
    game.transport = local_open(&local, &lobby);
    return game.transport ? game_run(&game) : FAIL(EXIT_FAILED, "out of memory");
}

enum exit_status run_solo(struct settings *settings)
{
    struct solo solo = {0};
    char line[OUTCOME_SIZE];

    enum exit_status status = set_up(settings, &solo);
    if (status == EXIT_OK)
        status = play(settings, &solo);
    if (status == EXIT_OK && settings->daily && best_time(&solo) != NEVER) {
        write_share_line(&solo, line);
        puts(line);
    }
    free(solo.ghost.walk.steps);
    return status;
}
