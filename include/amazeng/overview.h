/* The home screen's lines about past play. Neither reads more than a few small files. */
#ifndef AMAZENG_OVERVIEW_H
#define AMAZENG_OVERVIEW_H

#include "amazeng/daily.h"

enum { OVERVIEW_SIZE = DAILY_LINE_SIZE };

/* "38 races, best 14.20 s", where the best is under these rules. Empty while that is not known. */
void overview_races(const struct rules *rules, char line[OVERVIEW_SIZE]);

/* "not run yet, 4 days in a row". */
void overview_daily(char line[OVERVIEW_SIZE]);

#endif
