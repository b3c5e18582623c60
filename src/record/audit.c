#include "audit.h"

#include <stdlib.h>

const char *audit_start(struct audit *audit, const struct transcript *race)
{
    const struct maze_plan plan = transcript_plan(race);
    audit->maze = maze_build(&plan);
    if (!audit->maze)
        return "out of memory";
    audit->race = (struct race){.maze = audit->maze,
                                .pace = race->match.pace,
                                .mode = race->match.rules.mode,
                                .trial = race->match.rules.trial};
    return maze_checksum(audit->maze) == race->go.checksum
               ? NULL
               : "the checksum is not that of the maze which this seed and these rules give";
}

/* The steps in a gap are unknown, but there must have been enough of them, and time for them. */
static const char *audit_gap(struct audit *audit, const struct step *step, cell_id cell)
{
    const struct maze *maze = audit->maze;
    struct racer *racer = &audit->race.racers[step->seat];
    const int64_t missed = (int64_t)step->count - racer->steps;
    const int apart = abs(maze_x(maze, cell) - maze_x(maze, racer->cell)) +
                      abs(maze_y(maze, cell) - maze_y(maze, racer->cell));

    if (missed < apart || (missed - apart) % 2 != 0 ||
        (missed > 0 && race_is_out(&audit->race, step->seat)))
        return "that position cannot be reached in that many steps";
    if (step->ms < racer->stepped_at ||
        step->ms < step->count * race_step_cost(audit->race.mode, audit->race.pace))
        return "that position cannot be reached in that time";
    *racer = (struct racer){cell, step->count, step->ms};
    audit->clock = later(audit->clock, step->ms);
    return NULL;
}

const char *audit_step(struct audit *audit, const struct step *step)
{
    const struct racer *racer = &audit->race.racers[step->seat];
    enum direction dir;
    enum seat winner;

    if (!maze_contains(audit->maze, (int)step->x, (int)step->y))
        return "the position is outside the maze";
    const cell_id cell = maze_cell(audit->maze, (int)step->x, (int)step->y);
    if (step->sync)
        return audit_gap(audit, step, cell);

    if (step->count != racer->steps + 1)
        return "the step count does not follow on: a line is missing or repeated";
    if (!maze_door_between(audit->maze, racer->cell, cell, &dir))
        return "the step goes through a wall, or to a cell that is not next door";
    if (step->ms < audit->clock)
        return "the time runs backwards";
    if (race_is_decided(&audit->race, &winner) && step->ms > audit->clock)
        return "the step comes after the race was decided";
    audit->clock = step->ms;

    const enum step_result result = race_offer(&audit->race, step->seat, dir, step->ms);
    if (result == STEP_BLOCKED)
        return "the racer is out already";
    return result == STEP_TAKEN ? NULL : "the step is faster than the pace allows";
}

const char *audit_result(const struct audit *audit, const struct transcript *race)
{
    const struct result *result = &race->result;
    enum seat winner;

    if (result->ending == ENDING_UNKNOWN)
        return "the reason for the result is not known";
    if (race_is_decided(&audit->race, &winner)) {
        if (result->winner != winner ||
            result->ending != (winner == SEAT_NONE ? ENDING_DRAW : ENDING_EXIT))
            return "the result is not the one that the steps give";
        if (result->ms != audit->clock)
            return "the result's time is not that of the finishing step";
    } else if (result->ending == ENDING_EXIT || result->ending == ENDING_DRAW) {
        return "the result has a racer out, but the steps do not reach the exit";
    } else if (result->ms < audit->clock) {
        return "the result comes before the last step";
    }
    for (enum seat seat = SEAT_0; seat <= SEAT_1; seat++)
        if (result->wins[seat] != race->match.wins[seat] + (result->winner == seat))
            return "the score does not follow from the result";
    return NULL;
}

void audit_free(struct audit *audit)
{
    race_free(&audit->race);
    free(audit->maze);
}
