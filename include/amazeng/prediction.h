/* The player's own steps, from the key until the server confirms them. */
#ifndef AMAZENG_PREDICTION_H
#define AMAZENG_PREDICTION_H

#include "amazeng/race.h"

enum { PREDICTION_MAX_TYPED_AHEAD = 8 };

struct move_input {
    enum direction dir;
    bool run; /* on to the next wall or side opening */
};

/* Only src/client/prediction.c writes it. */
struct prediction {
    bool synced; /* false from a lost connection until the server has said where we are */
    bool running;
    enum direction dir;
    millis stepped_at;
    struct move_input typed_ahead[PREDICTION_MAX_TYPED_AHEAD];
    uint8_t typed;
    uint32_t steps;
    cell_id expected[RACE_MAX_QUEUED]; /* by step number, for those not yet confirmed */
};

#endif
