/* A set of names, whatever their letter case, and the tables in which they are ranked. */
#ifndef SCORE_ROSTER_H
#define SCORE_ROSTER_H

#include "amazeng/score.h"
#include "ranking.h"

struct scorer {
    struct name name;
    struct scorer *next;    /* in its bucket */
    struct tally tallies[]; /* one for each of the roster's tables */
};

/* Starts as {.salt, .tables}. */
struct roster {
    uint64_t salt;
    uint32_t tables;
    uint32_t count, capacity;
    struct scorer **buckets;
    struct ranking rankings[SCORE_TABLES]; /* each has room for the capacity */
};

/* NULL if it is not there. */
struct scorer *roster_find(const struct roster *roster, const struct name *name);

/* Makes room for one or two more names. False beyond SCORES_MAX_NAMES, or without memory. */
bool roster_make_room(struct roster *roster, uint32_t more);

/* The name is new, and there is room for it. NULL without memory. */
struct scorer *roster_add(struct roster *roster, const struct name *name);

/* Frees every name, and leaves the roster as it started. */
void roster_clear(struct roster *roster);

#endif
