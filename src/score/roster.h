/* Every name that has a counted race, in a hash table that is blind to letter case. */
#ifndef SCORE_ROSTER_H
#define SCORE_ROSTER_H

#include "amazeng/score.h"
#include "ranking.h"

struct scorer {
    struct name name; /* as it was last spelled */
    struct tally tallies[SCORE_TABLES];
    struct scorer *next; /* in its bucket */
};

/* Starts as {.salt}. */
struct roster {
    uint64_t salt;
    struct scorer **buckets;
    uint32_t count, capacity;
};

/* NULL if it is not there. */
struct scorer *roster_find(const struct roster *roster, const struct name *name);

/* False without memory. */
bool roster_grow(struct roster *roster, uint32_t capacity);

/* The name is new, and the count is below the capacity. NULL without memory. */
struct scorer *roster_add(struct roster *roster, const struct name *name);

void roster_free(struct roster *roster);

#endif
