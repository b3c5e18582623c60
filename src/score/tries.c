/* The tables of the daily maze: who has tried it, and the finishers in order of time. */
#include "tries.h"

#include <limits.h>

void tries_start(struct tries *tries, struct owners *owners, uint64_t salt)
{
    for (size_t mode = 0; mode < MODE_COUNT; mode++)
        for (size_t i = 0; i < DAY_TABLES; i++)
            tries->tables[mode][i] =
                (struct day_table){INT_MIN, {.keys.salt = salt, .owners = owners, .tables = 1}};
}

void tries_expire(struct tries *tries, int today)
{
    for (size_t mode = 0; mode < MODE_COUNT; mode++)
        for (size_t i = 0; i < DAY_TABLES; i++)
            if (tries->tables[mode][i].day <= today - DAYS_KEPT)
                roster_clear(&tries->tables[mode][i].roster);
}

void tries_free(struct tries *tries)
{
    tries_expire(tries, INT_MAX);
}

/* NULL if that day has no table. */
static struct roster *roster_for(struct tries *tries, struct daily_maze maze)
{
    for (size_t i = 0; i < DAY_TABLES; i++)
        if (tries->tables[maze.mode][i].day == maze.day)
            return &tries->tables[maze.mode][i].roster;
    return NULL;
}

static struct roster *begin_table(struct tries *tries, struct daily_maze maze)
{
    struct day_table *table = &tries->tables[maze.mode][tries->oldest[maze.mode]];

    tries->oldest[maze.mode] = (tries->oldest[maze.mode] + 1) % DAY_TABLES;
    roster_clear(&table->roster);
    table->day = maze.day;
    return &table->roster;
}

/* A ranking puts the highest score first, and equal ones in the order in which they came. */
static uint32_t score_from_time(uint32_t ms)
{
    return UINT32_MAX - ms;
}

bool tries_add(struct tries *tries, const struct score_event *event)
{
    const struct score_try *try = &event->try;
    struct roster *roster = roster_for(tries, try->maze);

    if (try->maze.day <= event->date / DAY - DAYS_KEPT)
        return true; /* the try began on a day whose table is no longer kept */
    if (!roster)
        roster = begin_table(tries, try->maze);

    struct scorer *scorer = roster_find(roster, &try->owner);
    if (!scorer && roster_make_room(roster, 1))
        scorer = roster_add(roster, &try->owner, event->predates_guests);
    if (scorer && event->kind == SCORE_EVENT_FINISH && scorer->tallies->reached == 0)
        ranking_update(roster->rankings, scorer->tallies,
                       &(struct tally){.score = score_from_time(try->ms),
                                       .steps = try->steps,
                                       .reached = roster->rankings->count + 1});
    return scorer != NULL;
}

bool tries_can_claim(const struct tries *tries, const struct name *name)
{
    for (size_t mode = 0; mode < MODE_COUNT; mode++)
        for (size_t i = 0; i < DAY_TABLES; i++)
            if (roster_can_claim(&tries->tables[mode][i].roster, name))
                return true;
    return false;
}

void tries_claim(struct tries *tries, const struct score_guest *guest)
{
    for (size_t mode = 0; mode < MODE_COUNT; mode++)
        for (size_t i = 0; i < DAY_TABLES; i++)
            roster_claim(&tries->tables[mode][i].roster, guest);
}

static const struct scorer *find(struct tries *tries, struct daily_maze maze,
                                 const struct owner *owner)
{
    const struct roster *roster = roster_for(tries, maze);
    return roster ? roster_find(roster, owner) : NULL;
}

bool tries_has(struct tries *tries, struct daily_maze maze, const struct owner *owner)
{
    return find(tries, maze, owner) != NULL;
}

bool tries_is_full(struct tries *tries, struct daily_maze maze)
{
    const struct roster *roster = roster_for(tries, maze);
    return roster && roster->count == SCORES_MAX_NAMES;
}

uint32_t tries_finishers(struct tries *tries, struct daily_maze maze)
{
    const struct roster *roster = roster_for(tries, maze);
    return roster ? roster->rankings->count : 0;
}

struct owner tries_owner_at(struct tries *tries, struct daily_maze maze, uint32_t index)
{
    if (index >= tries_finishers(tries, maze))
        return (struct owner){0};
    return roster_owner_at(roster_for(tries, maze), 0, index);
}

struct score_row tries_row(struct tries *tries, struct daily_maze maze, uint32_t index)
{
    if (index >= tries_finishers(tries, maze))
        return (struct score_row){0};

    struct roster *roster = roster_for(tries, maze);
    const struct tally *tally = ranking_at(roster->rankings, index);
    const struct owner owner = roster_owner_at(roster, 0, index);
    return (struct score_row){.rank = index + 1,
                              .name = owners_name(roster->owners, &owner),
                              .ms = score_from_time(0) - tally->score,
                              .steps = tally->steps};
}

struct score_row tries_row_of(struct tries *tries, struct daily_maze maze,
                              const struct owner *owner)
{
    const struct scorer *scorer = find(tries, maze, owner);

    if (!scorer || scorer->tallies->reached == 0)
        return (struct score_row){0};
    return tries_row(tries, maze,
                     ranking_index_of(roster_for(tries, maze)->rankings, scorer->tallies));
}
