/*
 * The one place where the core of the lobby calls the club's features: the list of people,
 * challenges, scores and the arena.
 */
#ifndef LOBBY_CLUB_H
#define LOBBY_CLUB_H

#include "amazeng/lobby.h"
#include "arena.h"
#include "lobby/phrases.h"
#include "lobby/report.h"
#include "people.h"
#include "standings.h"

struct table;

/* In struct lobby. Starts as zeros. */
struct club {
    struct people people;
    struct list subscriptions;
    struct timer page_timer;
    struct standings standings;
    struct arena arena;
};

/* In struct player. Starts as zeros. */
struct club_member {
    struct subscription *subscription; /* NULL unless it is looking at a list */
    struct challenge *challenge;       /* open, sent or received; or NULL */
    struct challenger *challengers;    /* NULL until it is first challenged */
    struct recent_phrases phrases;
    uint32_t number;           /* among those with its name, from 1 */
    struct entrant *entrant;   /* NULL unless it has joined the arena that is on */
    struct score_change score; /* of its last race */
};

/* False without memory. */
bool club_start(struct lobby *lobby);

/* No result is reported after this. It is called at least once before club_free(). */
void club_stop(struct lobby *lobby);

/* Every player has gone by now. */
void club_free(struct lobby *lobby);

/* After WELCOME and STATE, and after the snapshot if it resumed. */
void club_arrived(struct player *player);

/* Its place, its table's phase or its link has changed, and the cause has run to its end. */
void club_moved(struct player *player);

/* It has no link now. This ends what goes with a connection, and may be called again. */
void club_disconnected(struct player *player);

/* It is about to be freed. */
void club_left(struct player *player);

/* These come in the middle of other work. They may send lines and set timers, but move nobody. */

/* Just before MATCH is sent. */
void club_match_begins(struct table *table);

/* It left a countdown, or was not ready in time. */
void club_no_show(struct player *player);

/* RESULT has been written, but no byte of it has left the process. */
void club_result(struct lobby *lobby, const struct race_report *report);

#endif
