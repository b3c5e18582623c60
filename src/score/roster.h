/* A set of names, whatever their letter case, and the tables in which they are ranked. */
#ifndef SCORE_ROSTER_H
#define SCORE_ROSTER_H

#include "amazeng/index.h"
#include "amazeng/score.h"
#include "ranking.h"

struct scorer {
    struct index_entry by_name; /* first, so that an entry's address is its scorer's */
    struct name name;
    struct tally tallies[]; /* one for each of the roster's tables */
};

/* Starts as {.names.salt, .tables}. */
struct roster {
    struct index names;
    uint32_t tables;
    uint32_t count, capacity;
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
