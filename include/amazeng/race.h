/* The rules of a race, by which the server judges, the client predicts and records are checked. */
#ifndef AMAZENG_RACE_H
#define AMAZENG_RACE_H

#include "amazeng/base.h"
#include "amazeng/maze.h"

enum {
    SEATS = 2,
    RACE_DEFAULT_PACE = 30,
    RACE_PACE_BURST = 32, /* steps that a pause saves up, so that bunched packets cost nothing */
    RACE_MAX_QUEUED = 4096,
    RACE_GLIDE_PACES = 4, /* what a step costs in glide mode */
};

enum race_mode { MODE_CLASSIC, MODE_GLIDE };

enum seat { SEAT_0, SEAT_1, SEAT_NONE };

enum ending {
    ENDING_EXIT,
    ENDING_FORFEIT,
    ENDING_DROPPED,
    ENDING_DRAW,
    ENDING_IDLE,
    ENDING_PAIRED,
    ENDING_BELL,    /* the arena's time ran out */
    ENDING_UNKNOWN, /* one that a newer server has */
};

enum step_result { STEP_BLOCKED, STEP_TAKEN, STEP_QUEUED, STEP_OVERFLOW };

/* Times here are on the race's clock, which reads 0 at GO. */
struct racer {
    cell_id cell;
    uint32_t steps;
    millis stepped_at;
};

/* Steps that came too fast, waiting their turn. */
struct queued_steps {
    uint8_t *ring; /* RACE_MAX_QUEUED directions; made when first needed, as few racers need it */
    uint16_t first, count;
    cell_id end; /* where they lead */
    millis due;  /* the protocol's "due": the turn of the last step admitted */
};

/* Starts as {.maze, .pace, .mode, .trial}, and ends with race_free(). */
struct race {
    const struct maze *maze;
    millis pace; /* the server's, in either mode */
    enum race_mode mode;
    bool trial;
    struct racer racers[SEATS];
    struct queued_steps queued[SEATS];
};

static inline enum seat other_seat(enum seat seat)
{
    return seat == SEAT_0 ? SEAT_1 : SEAT_0;
}

/* The least time between steps that is allowed in the long run. */
static inline millis race_step_cost(enum race_mode mode, millis pace)
{
    return mode == MODE_GLIDE ? RACE_GLIDE_PACES * pace : pace;
}

/* The one rule of movement: no step through a wall, and none after the exit. */
bool race_step(const struct maze *maze, cell_id *cell, enum direction dir);

/* Whether a run that has come into this cell carries on: no wall ahead and no opening beside. */
bool race_run_continues(const struct maze *maze, cell_id cell, enum direction dir);

/* Judges a step that arrives now. Queued steps that are due must have been released first. */
enum step_result race_offer(struct race *race, enum seat seat, enum direction dir, millis now);

/* When that seat's next queued step falls due, or NEVER. */
millis race_next_release(const struct race *race, enum seat seat);
void race_release(struct race *race, enum seat seat);
void race_drop_queued(struct race *race, enum seat seat);

bool race_is_out(const struct race *race, enum seat seat);

/* Whether the steps taken have ended the race, and if so who won: SEAT_NONE for a draw. */
bool race_is_decided(const struct race *race, enum seat *winner);

void race_free(struct race *race);

#endif
