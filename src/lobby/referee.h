/*
 * Judges a running race, from GO until it is decided. It only says so: match.c ends the race. Times
 * named "at" are on the race's clock.
 */
#ifndef LOBBY_REFEREE_H
#define LOBBY_REFEREE_H

#include "amazeng/message.h"
#include "lag.h"
#include "report.h"

struct table;

enum verdict_kind {
    VERDICT_RUNNING,
    VERDICT_DECIDED,
    VERDICT_FLOOD, /* the racer sent more steps than it may; the race goes on */
};

struct verdict {
    enum verdict_kind kind;
    enum seat winner; /* these three only if it is decided */
    enum ending ending;
    millis at;
};

/* Carves the maze and sends GO. False without memory, with the countdown as it was. */
bool referee_start(struct table *table, struct head_start head_start);

/* Sends the GO that was held back, if there is one, and starts the race's clock. */
void referee_release_go(struct table *table);

/* When the table's timer fires. */
struct verdict referee_wake(struct table *table);

struct verdict referee_move(struct table *table, enum seat seat, const struct move *move);

/* A verdict that comes from outside the race, such as a forfeit, as of now. */
struct verdict referee_call_off(struct table *table, enum seat winner, enum ending ending);

/* Frees what the race needed, and makes the report of it. */
struct race_report referee_finish(struct table *table, struct verdict verdict);

#endif
