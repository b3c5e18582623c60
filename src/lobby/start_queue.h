/*
 * Races that are due to start, but wait for a later turn of the loop. Finding a good maze is the
 * costliest thing that the lobby does, so a turn does only so much of it.
 */
#ifndef LOBBY_START_QUEUE_H
#define LOBBY_START_QUEUE_H

#include "amazeng/lobby.h"

struct table;

void start_queue_begin_turn(struct lobby *lobby);

/* True if the table's maze may be carved now, which counts against this turn. Else it is queued. */
bool start_queue_admit(struct table *table);

/* Does nothing if the table is not queued. */
void start_queue_remove(struct table *table);

/* The table to admit next, people before bots. NULL if none waits, or this turn has done enough. */
struct table *start_queue_next(const struct lobby *lobby);

bool start_queue_is_empty(const struct lobby *lobby);

#endif
