/* Every owner who has raced, their rating, and what each event does to each table. */
#include "amazeng/score.h"

#include <stdlib.h>
#include <string.h>

#include "amazeng/runs.h"
#include "tries.h"

#define TONIGHT_QUIET_LIMIT (6 * HOUR)
#define TONIGHT_AGE_LIMIT DAY
#define CLOCK_TOLERANCE (5 * MINUTE) /* what is dated further ahead than this is over */

enum { POINTS_FOR_WIN = 2, POINTS_FOR_DRAW = 1 };

enum {
    ELO_START = 1500,
    ELO_PROVISIONAL_RACES = 10,
    ELO_K_FACTOR = 32,
    ELO_WIDEST_GAP = 1000, /* from here on the favourite's expected score rounds to certainty */
};

enum outcome { OUTCOME_WIN, OUTCOME_LOSS, OUTCOME_DRAW };

struct scores {
    struct owners owners;
    struct roster roster; /* all who have a counted race; a name on trust as it was last spelled */
    struct tries tries;
    struct runs *runs;
    uint64_t changes;
    millis tonight_first, tonight_last; /* the dates of its races, if it has any */
    struct score_arena arena;
    bool arena_has_result;
    millis bell;
    millis last_date;   /* of the last event */
    millis latest_date; /* the greatest since the arena started */
};

struct scores *scores_new(uint64_t salt)
{
    struct scores *scores = calloc(1, sizeof *scores);
    struct runs *runs = scores ? runs_new(&scores->owners, salt) : NULL;

    if (!runs) {
        free(scores);
        return NULL;
    }
    scores->runs = runs;
    scores->roster =
        (struct roster){.keys.salt = salt, .owners = &scores->owners, .tables = SCORE_TABLES};
    owners_start(&scores->owners, salt);
    tries_start(&scores->tries, &scores->owners, salt);
    return scores;
}

void scores_free(struct scores *scores)
{
    if (!scores)
        return;
    roster_clear(&scores->roster);
    runs_free(scores->runs);
    tries_free(&scores->tries);
    owners_free(&scores->owners);
    free(scores);
}

struct owners *scores_owners(struct scores *scores)
{
    return &scores->owners;
}

struct runs *scores_runs(struct scores *scores)
{
    return scores->runs;
}

struct tries *scores_tries(struct scores *scores)
{
    return &scores->tries;
}

static bool find_or_add(struct scores *scores, const struct score_event *event,
                        struct scorer *scorers[SEATS])
{
    const struct owner *owners = event->race.owners;
    uint32_t needed = 0;
    for (size_t i = 0; i < SEATS; i++) {
        scorers[i] = roster_find(&scores->roster, &owners[i]);
        needed += scorers[i] == NULL;
    }
    if (!roster_make_room(&scores->roster, needed))
        return false;
    for (size_t i = 0; i < SEATS; i++) {
        if (!scorers[i])
            scorers[i] = roster_add(&scores->roster, &owners[i], event->predates_guests);
        if (!scorers[i])
            return false;
        if (!owner_is_guest(&owners[i]))
            memcpy(scorers[i]->key, owners[i].name.text, NAME_SIZE);
    }
    return true;
}

/* 10 to the power of gap / 400. By squaring, because pow() would be the only use of libm. */
static double odds_for(int gap)
{
    double odds = 1;
    double factor = 1.0057730630017383; /* for a gap of 1 */
    for (; gap > 0; gap /= 2) {
        if (gap % 2 == 1)
            odds *= factor;
        factor *= factor;
    }
    return odds;
}

int32_t elo_transfer(uint32_t first, uint32_t second, bool draw)
{
    const int lead = (int)first - (int)second;
    const double odds = odds_for(smaller(abs(lead), ELO_WIDEST_GAP));
    const double expected = (lead >= 0 ? odds : 1) / (odds + 1);
    const double exact = (double)ELO_K_FACTOR * ((draw ? 0.5 : 1) - expected);
    const int rounded = (int)(exact < 0 ? exact - 0.5 : exact + 0.5);

    return smaller(rounded, (int)second); /* no rating goes below 0 */
}

static uint32_t rating_of(const struct tally *all_time)
{
    return all_time->reached == 0 ? ELO_START : all_time->score;
}

/* The tally with one more race in it. Its score is the caller's to change. */
static struct tally with_race(struct scores *scores, struct tally tally, enum outcome outcome)
{
    tally.wins += outcome == OUTCOME_WIN;
    tally.losses += outcome == OUTCOME_LOSS;
    tally.draws += outcome == OUTCOME_DRAW;
    tally.reached = ++scores->changes;
    return tally;
}

static void count_tonight(struct scores *scores, struct scorer *scorer, enum outcome outcome)
{
    struct tally *tally = &scorer->tallies[SCORES_TONIGHT];
    struct tally next = with_race(scores, *tally, outcome);

    next.score = next.wins;
    ranking_update(&scores->roster.rankings[SCORES_TONIGHT], tally, &next);
}

static void count_all_time(struct scores *scores, struct scorer *scorer, enum outcome outcome,
                           int32_t change)
{
    struct tally *tally = &scorer->tallies[SCORES_ALL_TIME];
    struct tally next = with_race(scores, *tally, outcome);

    next.score = (uint32_t)((int32_t)rating_of(tally) + change);
    ranking_update(&scores->roster.rankings[SCORES_ALL_TIME], tally, &next);
}

static void count_arena(struct scores *scores, struct scorer *scorer, enum outcome outcome,
                        bool walkout)
{
    static const uint32_t POINTS[] = {
        [OUTCOME_WIN] = POINTS_FOR_WIN, [OUTCOME_LOSS] = 0, [OUTCOME_DRAW] = POINTS_FOR_DRAW};
    struct tally *tally = &scorer->tallies[SCORES_ARENA];
    struct tally next = with_race(scores, *tally, outcome);

    next.score += POINTS[outcome] * (tally->streak >= ARENA_DOUBLING_STREAK ? 2 : 1);
    if (outcome != OUTCOME_WIN)
        next.streak = 0;
    else if (!walkout)
        next.streak++;
    ranking_update(&scores->roster.rankings[SCORES_ARENA], tally, &next);
}

static bool add_race(struct scores *scores, const struct score_event *event)
{
    const struct score_race *race = &event->race;
    const millis date = event->date;
    const bool draw = race->ending == SCORE_BY_DRAW;
    const enum outcome outcomes[SEATS] = {draw ? OUTCOME_DRAW : OUTCOME_WIN,
                                          draw ? OUTCOME_DRAW : OUTCOME_LOSS};
    struct scorer *scorers[SEATS];

    if (!find_or_add(scores, event, scorers))
        return false;
    scores_expire_tonight(scores, date);
    if (scores_count(scores, SCORES_TONIGHT) == 0)
        scores->tonight_first = date;
    scores->tonight_last = date;

    const int32_t transfer = elo_transfer(rating_of(&scorers[0]->tallies[SCORES_ALL_TIME]),
                                          rating_of(&scorers[1]->tallies[SCORES_ALL_TIME]), draw);
    /* Its arena is not the latest if an admin has deleted the line that started it. */
    const bool in_arena = race->arena != 0 && race->arena == scores->arena.id;
    if (in_arena && !scores->arena_has_result) {
        ranking_clear(&scores->roster.rankings[SCORES_ARENA]);
        scores->arena_has_result = true;
    }
    for (size_t i = 0; i < SEATS; i++) {
        count_tonight(scores, scorers[i], outcomes[i]);
        count_all_time(scores, scorers[i], outcomes[i], i == 0 ? transfer : -transfer);
        if (in_arena)
            count_arena(scores, scorers[i], outcomes[i], race->ending == SCORE_BY_WALKOUT);
    }
    return true;
}

bool scores_can_claim(struct scores *scores, const struct name *name)
{
    return roster_can_claim(&scores->roster, name) || tries_can_claim(&scores->tries, name);
}

static bool add_guest(struct scores *scores, const struct score_guest *guest)
{
    if (!owners_store(&scores->owners, guest))
        return false;
    roster_claim(&scores->roster, guest);
    tries_claim(&scores->tries, guest);
    return true;
}

bool scores_add(struct scores *scores, const struct score_event *event)
{
    scores->last_date = event->date;
    scores->latest_date = later(scores->latest_date, event->date);
    switch (event->kind) {
    case SCORE_EVENT_RACE:
        return add_race(scores, event);
    case SCORE_EVENT_TRY:
    case SCORE_EVENT_FINISH:
        return tries_add(&scores->tries, event);
    case SCORE_EVENT_GUEST:
        return add_guest(scores, &event->guest);
    case SCORE_EVENT_RUN:
        runs_add_event(scores->runs, event);
        break;
    case SCORE_EVENT_ARENA:
        owners_reserve_id(&scores->owners, &event->arena.starter);
        scores->arena = event->arena;
        scores->arena_has_result = false;
        scores->latest_date = event->date;
        scores->bell = event->date + event->arena.length;
        break;
    case SCORE_EVENT_BELL:
        if (event->bell_of == scores->arena.id)
            scores->bell = earlier(scores->bell, event->date);
        break;
    }
    return true;
}

millis scores_tonight_ends(const struct scores *scores)
{
    if (scores_count(scores, SCORES_TONIGHT) == 0)
        return NEVER;
    return earlier(scores->tonight_last + TONIGHT_QUIET_LIMIT,
                   scores->tonight_first + TONIGHT_AGE_LIMIT);
}

static bool is_well_ahead(millis stored, millis date)
{
    return stored > date + CLOCK_TOLERANCE;
}

bool scores_are_ahead_of(const struct scores *scores, millis date)
{
    return is_well_ahead(scores->last_date, date);
}

bool scores_expire_tonight(struct scores *scores, millis date)
{
    const bool expired =
        date >= scores_tonight_ends(scores) ||
        (scores_count(scores, SCORES_TONIGHT) > 0 && is_well_ahead(scores->tonight_last, date));
    if (expired)
        ranking_clear(&scores->roster.rankings[SCORES_TONIGHT]);
    return expired;
}

const struct score_arena *scores_arena(const struct scores *scores)
{
    return &scores->arena;
}

bool scores_arena_has_result(const struct scores *scores)
{
    return scores->arena_has_result;
}

millis scores_arena_left(const struct scores *scores, millis date)
{
    if (is_well_ahead(scores->latest_date, date))
        return date - scores->latest_date;
    return scores->bell - later(date, scores->latest_date);
}

uint32_t scores_count(const struct scores *scores, enum score_table table)
{
    return scores->roster.rankings[table].count;
}

static struct score_row make_row(const struct tally *tally, enum score_table table, uint32_t rank,
                                 struct name name)
{
    struct score_row row = {.rank = rank,
                            .name = name,
                            .wins = tally->wins,
                            .losses = tally->losses,
                            .draws = tally->draws};
    if (table == SCORES_ALL_TIME) {
        row.rating = rating_of(tally);
        row.provisional = row.wins + row.losses + row.draws < ELO_PROVISIONAL_RACES;
    } else if (table == SCORES_ARENA) {
        row.points = tally->score;
        row.streak = tally->streak;
    }
    return row;
}

struct owner scores_owner_at(struct scores *scores, enum score_table table, uint32_t index)
{
    return roster_owner_at(&scores->roster, table, index);
}

struct score_row scores_row(struct scores *scores, enum score_table table, uint32_t index)
{
    const struct owner owner = scores_owner_at(scores, table, index);
    return make_row(ranking_at(&scores->roster.rankings[table], index), table, index + 1,
                    owners_name(&scores->owners, &owner));
}

struct score_row scores_row_of(struct scores *scores, enum score_table table,
                               const struct owner *owner)
{
    const struct scorer *scorer = roster_find(&scores->roster, owner);
    const struct tally *tally = scorer ? &scorer->tallies[table] : NULL;

    if (!tally || tally->reached == 0 || (table == SCORES_ARENA && !scores->arena_has_result))
        return make_row(&(struct tally){0}, table, 0, owners_name(&scores->owners, owner));
    return scores_row(scores, table, ranking_index_of(&scores->roster.rankings[table], tally));
}
