#include "amazeng/race.h"

#include <stdlib.h>

bool race_step(const struct maze *maze, cell_id *cell, enum direction dir)
{
    if (*cell == maze_exit(maze) || !maze_is_open(maze, *cell, dir))
        return false;
    *cell = maze_beside(maze, *cell, dir);
    return true;
}

bool race_run_continues(const struct maze *maze, cell_id cell, enum direction dir)
{
    return maze->open[cell] == (side_of(dir) | side_of(opposite(dir)));
}

static millis step_cost(const struct race *race)
{
    return race_step_cost(race->mode, race->pace);
}

static void arrive(struct racer *racer, cell_id cell, millis now)
{
    *racer = (struct racer){.cell = cell, .steps = racer->steps + 1, .stepped_at = now};
}

static bool enqueue(struct queued_steps *queued, enum direction dir, cell_id end)
{
    if (!queued->ring)
        queued->ring = malloc(RACE_MAX_QUEUED);
    if (!queued->ring || queued->count == RACE_MAX_QUEUED)
        return false;
    queued->ring[(queued->first + queued->count++) % RACE_MAX_QUEUED] = (uint8_t)dir;
    queued->end = end;
    return true;
}

enum step_result race_offer(struct race *race, enum seat seat, enum direction dir, millis now)
{
    struct queued_steps *queued = &race->queued[seat];
    cell_id cell = queued->count > 0 ? queued->end : race->racers[seat].cell;
    if (!race_step(race->maze, &cell, dir))
        return STEP_BLOCKED;

    const millis due = later(queued->due, now - RACE_PACE_BURST * race->pace) + step_cost(race);
    if (due <= now)
        arrive(&race->racers[seat], cell, now);
    else if (!enqueue(queued, dir, cell))
        return STEP_OVERFLOW;
    queued->due = due;
    return due <= now ? STEP_TAKEN : STEP_QUEUED;
}

/* Queued steps are exactly one step's cost apart, so the last one's time gives the first one's. */
millis race_next_release(const struct race *race, enum seat seat)
{
    const struct queued_steps *queued = &race->queued[seat];
    return queued->count > 0 ? queued->due - (queued->count - 1) * step_cost(race) : NEVER;
}

void race_release(struct race *race, enum seat seat)
{
    struct queued_steps *queued = &race->queued[seat];
    struct racer *racer = &race->racers[seat];
    const enum direction dir = (enum direction)queued->ring[queued->first];

    arrive(racer, maze_beside(race->maze, racer->cell, dir), race_next_release(race, seat));
    queued->first = (uint16_t)((queued->first + 1) % RACE_MAX_QUEUED);
    queued->count--;
}

void race_drop_queued(struct race *race, enum seat seat)
{
    struct queued_steps *queued = &race->queued[seat];
    queued->due -= queued->count * step_cost(race);
    queued->count = 0;
}

bool race_is_out(const struct race *race, enum seat seat)
{
    return race->racers[seat].cell == maze_exit(race->maze);
}

bool race_is_decided(const struct race *race, enum seat *winner)
{
    const millis first = race_is_out(race, SEAT_0) ? race->racers[SEAT_0].stepped_at : NEVER;
    const millis second = race_is_out(race, SEAT_1) ? race->racers[SEAT_1].stepped_at : NEVER;

    if (first == second)
        *winner = SEAT_NONE;
    else
        *winner = first < second ? SEAT_0 : SEAT_1;
    return first != NEVER || (second != NEVER && !race->trial);
}

void race_free(struct race *race)
{
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++) {
        free(race->queued[seat].ring);
        race->queued[seat] = (struct queued_steps){0};
    }
}
