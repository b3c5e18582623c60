#include "amazeng/race.h"

#include <stdlib.h>

bool race_step(const struct maze *maze, room_id *room, enum direction way)
{
    if (*room == maze_exit(maze) || !maze_is_open(maze, *room, way))
        return false;
    *room = maze_beside(maze, *room, way);
    return true;
}

bool race_run_continues(const struct maze *maze, room_id room, enum direction way)
{
    return maze->open[room] == (side_of(way) | side_of(opposite(way)));
}

static void arrive(struct racer *racer, room_id room, millis now)
{
    *racer = (struct racer){.room = room, .steps = racer->steps + 1, .stepped_at = now};
}

static bool hold(struct held_steps *held, enum direction way, room_id end)
{
    if (!held->ring)
        held->ring = malloc(RACE_MAX_HELD);
    if (!held->ring || held->count == RACE_MAX_HELD)
        return false;
    held->ring[(held->first + held->count++) % RACE_MAX_HELD] = (uint8_t)way;
    held->end = end;
    return true;
}

enum step_fate race_offer(struct race *race, enum seat seat, enum direction way, millis now)
{
    struct held_steps *held = &race->held[seat];
    room_id room = held->count > 0 ? held->end : race->racers[seat].room;
    if (!race_step(race->maze, &room, way))
        return STEP_BLOCKED;

    const millis due = later(held->due, now - RACE_PACE_BURST * race->pace) + race->pace;
    if (due <= now)
        arrive(&race->racers[seat], room, now);
    else if (!hold(held, way, room))
        return STEP_OVERFLOW;
    held->due = due;
    return due <= now ? STEP_TAKEN : STEP_HELD;
}

/* Held steps are always exactly one pace apart, so the last one's turn gives the first one's. */
millis race_next_release(const struct race *race, enum seat seat)
{
    const struct held_steps *held = &race->held[seat];
    return held->count > 0 ? held->due - (held->count - 1) * race->pace : NEVER;
}

void race_release(struct race *race, enum seat seat)
{
    struct held_steps *held = &race->held[seat];
    struct racer *racer = &race->racers[seat];
    const enum direction way = (enum direction)held->ring[held->first];

    arrive(racer, maze_beside(race->maze, racer->room, way), race_next_release(race, seat));
    held->first = (uint16_t)((held->first + 1) % RACE_MAX_HELD);
    held->count--;
}

void race_drop_held(struct race *race, enum seat seat)
{
    struct held_steps *held = &race->held[seat];
    held->due -= held->count * race->pace;
    held->count = 0;
}

bool race_is_out(const struct race *race, enum seat seat)
{
    return race->racers[seat].room == maze_exit(race->maze);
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
        free(race->held[seat].ring);
        race->held[seat] = (struct held_steps){0};
    }
}
