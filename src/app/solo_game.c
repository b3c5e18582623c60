#include "amazeng/solo_game.h"

#include <stdlib.h>
#include <string.h>

#include "amazeng/scores_file.h"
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
        *ghost =
            (struct ghost){is_bot ? (struct name){.text = "bot"} : race->match.names[seat], walk};
        ghost->name.number = 0; /* the number held only on that server */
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

static bool is_daily_maze(const struct transcript *race, struct day day)
{
    const struct rules rules = rules_of(race);
    struct rules daily;

    return rules_daily(day.text, rules.mode, &daily) &&
           strcmp(course_of(&rules, race->match.pace).text,
                  course_of(&daily, RACE_DEFAULT_PACE).text) == 0;
}

/* A race against a ghost in today's maze is a try like any other, since it shows the maze. */
const char *solo_choose_ghost(struct solo *solo, const struct transcript *race, enum seat seat)
{
    const struct score_store *store = &solo->config.store;
    const struct day today = store->date ? day_at(store->date(store->context)) : daily_today();

    solo->kind = SOLO_GHOST;
    solo->config.rules = rules_of(race);
    solo->config.pace = race->match.pace;
    if (is_daily_maze(race, today))
        solo->day = today;
    return set_ghost(&solo->chosen, race, seat);
}

/* With no best on record, the day starts against the clock. */
static void choose_days_best(struct solo *solo, const struct match *match)
{
    const struct label course = course_of(&match->rules, match->pace);
    struct record best;

    solo->day = match->daily;
    free_ghost(&solo->chosen);
    if (archive_load_best(solo->archive, &course, &best)) {
        set_ghost(&solo->chosen, &best.race, best.race.match.seat);
        transcript_free(&best.race);
    }
}

static const struct ghost *find_ghost(void *context, const struct match *match)
{
    struct solo *solo = context;
    const bool is_retry = solo->is_retrying || solo->kind == SOLO_BOT;

    solo->is_retrying = false;
    if (strcmp(match->daily.text, solo->day.text) != 0)
        choose_days_best(solo, match);
    return is_retry ? &solo->retried : &solo->chosen;
}

static millis finish_time(const struct ghost *ghost)
{
    return ghost->walk.count > 0 ? ghost->walk.steps[ghost->walk.count - 1].at : NEVER;
}

static void on_race(void *context, struct transcript *race)
{
    struct solo *solo = context;
    const struct step *finish = transcript_finish(race, race->match.seat);

    if (solo->kind == SOLO_DAILY && finish && finish->ms < finish_time(&solo->chosen))
        set_ghost(&solo->chosen, race, race->match.seat);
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
    solo->is_retrying = true;
    if (client_is_at_daily(client)) /* a rematch keeps the day, even after midnight */
        client_ask(client, INTENT_REMATCH);
    else
        client_request(client, (struct ask){INTENT_GHOST, .rules = rules});
}

static millis past_date(void *context)
{
    const struct solo *solo = context;
    return day_number(solo->past_day) * DAY;
}

bool solo_join(struct solo *solo, struct game *game)
{
    const bool is_daily = solo->kind == SOLO_DAILY || solo->day.text[0];

    solo->config.is_solo = true;
    solo->config.timeout = 0;
    solo->config.context = solo;
    solo->config.entropy = server_entropy;
    solo->config.find_ghost = find_ghost;
    game->is_past_day = solo->past_day.text[0] != '\0';
    if (game->is_past_day)
        solo->config.store = (struct score_store){.context = solo, .date = past_date};
    else if (!solo->config.store.date)
        solo->config.store = scores_file_store(NULL);
    solo->hooks = (struct solo_hooks){solo, &solo->last_race, retry};

    game->config.launch_mode = LAUNCH_SOLO;
    game->config.intent = is_daily ? INTENT_DAILY : INTENT_BOT;
    game->config.server = "the lobby";
    if (solo->kind != SOLO_BOT)
        game->config.level = BOT_GHOST;
    game->screen->solo = &solo->hooks;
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
