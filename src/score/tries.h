/* The part of the scores that holds tries at the daily maze. */
#ifndef SCORE_TRIES_H
#define SCORE_TRIES_H

#include "roster.h"

/* The spare tables keep the days of a clock that was wrong for a while from displacing today. */
enum { DAYS_KEPT = 2, DAY_TABLES = 2 * DAYS_KEPT, MODE_COUNT = MODE_GLIDE + 1 };

/* Every owner who has tried one day's maze. Its one ranking has those who finished. */
struct day_table {
    int day;
    struct roster roster;
};

struct tries {
    struct day_table tables[MODE_COUNT][DAY_TABLES];
    size_t oldest[MODE_COUNT]; /* the table that was begun first, which the next new day takes */
};

void tries_start(struct tries *tries, struct owners *owners, uint64_t salt);
void tries_free(struct tries *tries);

/* For a TRY or FINISH event. False if there is no room for its owner. */
bool tries_add(struct tries *tries, const struct score_event *event);

/* See roster_claim(). These cover every day that is kept. */
bool tries_can_claim(const struct tries *tries, const struct name *name);
void tries_claim(struct tries *tries, const struct score_guest *guest);

#endif
