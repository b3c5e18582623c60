/* The arena from its start to its podium, and the requests that start, join and end it. */
#ifndef LOBBY_ARENA_H
#define LOBBY_ARENA_H

#include "amazeng/lobby.h"
#include "arena_entrants.h"
#include "arena_status.h"
#include "lobby/rate_limit.h"
#include "lobby/timer.h"

struct table;

/* Its id, length, starter and points are in the scores, where they outlast a restart. */
struct arena {
    enum arena_phase phase;
    millis ends_at;      /* when the phase ends; or once the arena is over, when it did */
    millis lonely_since; /* while running: when it last had two players, or started */
    struct timer timer;
    struct rate_limit starts;
    struct entrants entrants;
    struct arena_broadcast broadcast;
};

/* After standings_start(). An arena in the stored scores goes on if its bell has not rung. */
void arena_start(struct lobby *lobby);
void arena_stop(struct lobby *lobby);

/* The handler of ARENA. */
void request_arena(struct link *link, const struct message *request);

/* Marks the MATCH of a race that the arena has paired. */
void arena_match_begins(struct table *table);

#endif
