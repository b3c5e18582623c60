/* Who should race whom next in an arena. It only chooses, and knows nothing of the lobby. */
#ifndef LOBBY_ARENA_PAIRS_H
#define LOBBY_ARENA_PAIRS_H

#include <stdbool.h>

#include "amazeng/base.h"

/* How long a player waits for somebody other than its last rival, or for a closer match. */
#define ARENA_MAX_WAIT (5 * SECOND)

enum { ARENA_MAX_CANDIDATES = 64 }; /* in one choice, whose cost is the square of this */

/* Somebody who is in the arena and has no race. */
struct candidate {
    uint32_t id, last_rival;
    uint32_t points;
    millis ready_at;   /* when the pause after its last result ends */
    bool was_let_down; /* its last rival was not ready */
};

struct candidates {
    struct candidate list[ARENA_MAX_CANDIDATES]; /* whoever has waited longest is first */
    size_t count;
    bool only_two; /* nobody else is in the arena */
};

/* Places in the list. */
struct arena_pair {
    size_t first, second;
};

/* The pairs that should start now. Returns how many there are. */
size_t arena_pairs_choose(const struct candidates *candidates, millis now,
                          struct arena_pair pairs[ARENA_MAX_CANDIDATES / 2]);

#endif
