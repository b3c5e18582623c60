/* The rule of a series: whether a result ends it, and how. */
#ifndef LOBBY_SERIES_H
#define LOBBY_SERIES_H

#include "report.h"

/* For a race of a series. If this is the end of it, fills in how. */
bool series_is_decided(const struct race_report *report, struct series_result *series);

#endif
