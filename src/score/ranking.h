/* One table of scores, in order. The tie rule is here and nowhere else. */
#ifndef SCORE_RANKING_H
#define SCORE_RANKING_H

#include <stdbool.h>
#include <stdint.h>

/* An owner's figures in one table. */
struct tally {
    uint32_t score; /* what the table is ordered by: wins, rating, points or speed */
    uint32_t wins, losses, draws;
    uint32_t streak;  /* only in an arena */
    uint32_t steps;   /* only in the daily maze */
    uint64_t reached; /* orders the changes to all tallies, and is 0 for one that is in no table */
};

/* Starts as zeros, and its owner frees the rows. It points to tallies that it does not own. */
struct ranking {
    struct tally **rows;
    uint32_t count;
    bool sorted;
};

/* Makes room for so many rows in all. False without memory. */
bool ranking_reserve(struct ranking *ranking, uint32_t capacity);

/* Gives a tally new figures, and adds it if it is not yet in the table. */
void ranking_update(struct ranking *ranking, struct tally *tally, const struct tally *figures);

/* Empties the table, and zeroes the figures of all that were in it. */
void ranking_clear(struct ranking *ranking);

/* These two sort the table if it is not sorted yet. The tally must be in it. */
const struct tally *ranking_at(struct ranking *ranking, uint32_t index);
uint32_t ranking_index_of(struct ranking *ranking, const struct tally *tally);

#endif
