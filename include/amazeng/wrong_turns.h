/*
 * What a racer's mistakes cost. On a grid every step leads one nearer to the exit or one farther.
 * A wrong turn begins with a step that leads farther, and lasts until the racer is as near again.
 * So in any maze the steps of a finished run, less those of its wrong turns, are the fewest.
 */
#ifndef AMAZENG_WRONG_TURNS_H
#define AMAZENG_WRONG_TURNS_H

#include "amazeng/race.h"

/* Starts as zeros, at GO. */
struct wrong_turns {
    uint32_t count;
    millis cost;
    millis worst_cost;
    cell_id worst_fork; /* where the one that cost most began */
    bool incomplete;    /* steps that may have been wrong were missed, so the figures are unsound */

    /* The latest one. It costs the time from its first step to the first step after it. */
    bool is_open;
    cell_id fork;
    millis began;
};

/* For each report of where the racer is. True if that cell is part of a wrong turn. */
bool wrong_turns_step(struct wrong_turns *turns, const struct distance_map *to_exit,
                      const struct racer *from, const struct racer *to);

/* When the race ends, which may be in the middle of one. */
void wrong_turns_close(struct wrong_turns *turns, millis now);

/* The time of a run with no wrong turn and no pause. 0 where the rules set no one speed. */
millis perfect_run_time(enum race_mode mode, millis pace, const struct distance_map *to_exit);

#endif
