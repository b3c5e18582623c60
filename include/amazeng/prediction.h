/* The player's own steps, from the key until the server confirms them. */
#ifndef AMAZENG_PREDICTION_H
#define AMAZENG_PREDICTION_H

#include "amazeng/glide.h"

/* Enough for a double bend at speed, and few enough that the marker stops when the typing does. */
enum { PREDICTION_MAX_TYPED_AHEAD = 2 };

struct move_input {
    enum direction dir;
    bool run;        /* classic mode: on to the next wall or side opening */
    bool turn_round; /* glide mode, in place of a direction; classic mode ignores such input */
};

/* Classic mode: the current run, and what was typed during it. */
struct straight_run {
    bool running;
    enum direction dir;
    millis stepped_at;
    struct move_input typed_ahead[PREDICTION_MAX_TYPED_AHEAD];
    uint8_t typed;
};

/* Only src/client/prediction.c writes it. */
struct prediction {
    bool synced; /* false from a lost connection until the server has said where we are */
    struct straight_run run;
    struct glide glide;
    uint32_t steps;
    cell_id expected[RACE_MAX_QUEUED]; /* by step number, for those not yet confirmed */
};

#endif
