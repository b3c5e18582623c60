#include "amazeng/solo_game.h"

#include <stdlib.h>
#include <string.h>

#include "amazeng/server.h"

static void free_ghost(struct ghost *ghost)
{
    free(ghost->walk.steps);
    *ghost = (struct ghost){0};
}

/* Gives NULL, or why that racer cannot be a ghost, and then the ghost is unchanged. */
static const char *set_ghost(struct ghost *ghost, const struct transcript *race, enum seat seat)
{
    const bool is_bot =
        seat == SEAT_1 && race->match.bot != BOT_NONE && race->match.bot != BOT_GHOST;
    struct walk walk;

    const char *fault = record_ghost(race, seat, &walk);
    if (!fault) {
        free_ghost(ghost);
        *ghost = (struct ghost){is_bot ? (struct name){"bot"} : race->match.names[seat], walk};
    }
    return fault;
}

/* For one more race in the same maze. Every rule is given, so no default of the lobby applies. */
static struct rules rules_of(const struct transcript *race)
{
    struct rules rules = race->match.rules;
    rules.plan = transcript_plan(race);
    rules.first_to = 1;
    rules.given = 0;
    for (size_t i = 0; i < RULE_CHOICE_COUNT; i++)
        rules.given |= (uint8_t)(1U << RULE_CHOICES[i]);
    return rules;
}

const char *solo_choose_ghost(struct solo *solo, const struct transcript *race, enum seat seat)
{
    solo->kind = SOLO_GHOST;
    solo->config.rules = rules_of(race);
    solo->config.pace = race->match.pace;
    return set_ghost(&solo->chosen, race, seat);
}

/* With no best on record, the day starts against the clock. */
static bool start_day(struct solo *solo)
{
    struct record best;

    solo->day = solo->today();
    if (!rules_daily(solo->day.text, solo->config.rules.mode, &solo->config.rules))
        return false;
    const struct course course = course_of(&solo->config.rules, solo->config.pace);
    free_ghost(&solo->chosen);
    if (archive_load_best(solo->archive, &course, &best)) {
        set_ghost(&solo->chosen, &best.race, best.race.match.seat);
        transcript_free(&best.race);
    }
    return true;
}

bool solo_choose_daily(struct solo *solo, struct archive *archive, struct day (*today)(void))
{
    solo->kind = SOLO_DAILY;
    solo->archive = archive;
    solo->today = today;
    return start_day(solo);
}

static millis finish_time(const struct ghost *ghost)
{
    return ghost->walk.count > 0 ? ghost->walk.steps[ghost->walk.count - 1].at : NEVER;
}

static void on_race(void *context, struct transcript *race)
{
    struct solo *solo = context;
    const struct step *finish = transcript_finish(race, race->match.seat);

    if (solo->kind == SOLO_DAILY) {
        if (finish && finish->ms < finish_time(&solo->chosen))
            set_ghost(&solo->chosen, race, race->match.seat);
        solo->in_lobby = solo->chosen;
    }
    transcript_free(&solo->last_race);
    solo->last_race = *race;
    *race = (struct transcript){0};
}

/* Where nobody got out there is no ghost, and the retry is against the clock. */
static void retry(void *context, struct client *client)
{
    struct solo *solo = context;
    const struct rules rules = rules_of(&solo->last_race);

    free_ghost(&solo->retried);
    set_ghost(&solo->retried, &solo->last_race, record_ghost_seat(&solo->last_race));
    solo->in_lobby = solo->retried;
    client_race_ghost(client, &rules);
}

/* The lobby keeps the first day's rules, so after midnight each race asks for the new seed. */
static bool race_again(void *context, struct client *client)
{
    struct solo *solo = context;

    if (solo->kind == SOLO_BOT)
        return false;
    if (solo->kind == SOLO_DAILY && strcmp(solo->today().text, solo->day.text) != 0) {
        solo->has_changed_day = true;
        if (!start_day(solo)) {
            client_quit(client);
            return true;
        }
    }
    solo->in_lobby = solo->chosen;
    if (!solo->has_changed_day)
        return false;
    client_race_ghost(client, &solo->config.rules);
    return true;
}

static const struct ghost *find_ghost(void *context, const struct match *match)
{
    const struct solo *solo = context;

    (void)match;
    return &solo->in_lobby;
}

bool solo_join(struct solo *solo, struct game *game)
{
    solo->config.timeout = 0;
    solo->config.find_ghost = find_ghost;
    solo->config.context = solo;
    solo->config.entropy = server_entropy;
    solo->in_lobby = solo->chosen;
    solo->hooks = (struct solo_hooks){solo, &solo->last_race, retry, race_again};

    game->config.launch_mode = LAUNCH_SOLO;
    game->config.intent = INTENT_BOT;
    game->config.server = "the lobby";
    if (solo->kind != SOLO_BOT)
        game->config.level = BOT_GHOST;
    game->solo = &solo->hooks;
    game->on_race = on_race;
    game->context = solo;
    game->transport = local_open(&solo->local, &solo->config);
    return game->transport != NULL;
}

void solo_free(struct solo *solo)
{
    free_ghost(&solo->chosen);
    free_ghost(&solo->retried);
    transcript_free(&solo->last_race);
}
