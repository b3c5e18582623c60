/*
 * Measures each racer's round trip during the countdown, so that the nearer one's GO can be held
 * back by the difference. Nothing ever waits for a measurement.
 */
#ifndef LOBBY_LAG_H
#define LOBBY_LAG_H

#include "amazeng/race.h"

struct table;

/* The farther racer gets its GO this much sooner than the other. */
struct head_start {
    enum seat seat; /* SEAT_NONE if both get it at once */
    millis span;
};

/* MATCH is being sent to that seat, and its READY will be the first sample. */
void lag_reset(struct table *table, enum seat seat);

/* The seat is ready, and reports that round trip to its terminal. A repeat only updates that. */
void lag_on_ready(struct table *table, enum seat seat, uint32_t terminal, bool repeated);
void lag_on_pong(struct table *table, enum seat seat, const char *word);

struct head_start lag_head_start(const struct table *table);

#endif
