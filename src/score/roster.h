/* A set of owners, and the tables in which they are ranked. */
#ifndef SCORE_ROSTER_H
#define SCORE_ROSTER_H

#include "owners.h"
#include "ranking.h"

struct scorer {
    struct index_entry by_key; /* first, so that an entry's address is its scorer's */
    char key[NAME_SIZE];       /* see owner_key() */
    bool can_be_claimed;       /* a name on trust that was here before guests were stored */
    struct tally tallies[];    /* one for each of the roster's tables */
};

/* Starts as {.keys.salt, .owners, .tables}. */
struct roster {
    struct index keys;
    struct owners *owners;
    uint32_t tables;
    uint32_t count, capacity;
    struct ranking rankings[SCORE_TABLES]; /* each has room for the capacity */
};

/* NULL if it is not there. */
struct scorer *roster_find(const struct roster *roster, const struct owner *owner);

/* Makes room for one or two more owners. False beyond SCORES_MAX_NAMES, or without memory. */
bool roster_make_room(struct roster *roster, uint32_t more);

/* The owner is new, and the roster has room. NULL if owners_keep() fails, or without memory. */
struct scorer *roster_add(struct roster *roster, const struct owner *owner, bool predates_guests);

/* Whose row of that table it is. */
struct owner roster_owner_at(struct roster *roster, uint32_t table, uint32_t index);

/* A guest who is not in the roster takes the place of a name on trust that can be claimed. */
bool roster_can_claim(const struct roster *roster, const struct name *name);
void roster_claim(struct roster *roster, const struct score_guest *guest);

/* Frees every scorer, and leaves the roster as it started. */
void roster_clear(struct roster *roster);

#endif
