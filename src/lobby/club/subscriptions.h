/*
 * Who is looking at which page of which list, and when each is due to be looked at again. A
 * subscription rests for a second after each look, and then is due as soon as its list has changed.
 * What a page holds is in lists.h.
 */
#ifndef LOBBY_SUBSCRIPTIONS_H
#define LOBBY_SUBSCRIPTIONS_H

#include "amazeng/lobby.h"
#include "lobby/list.h"
#include "lobby/timer.h"

struct player;

struct subscription {
    struct player *player;
    struct list_page page;
    uint64_t sent_hash; /* of the page as it was last sent */
    uint32_t edition;   /* of its list, at the last look */
    millis looked_at;
    struct list *queue; /* the one of those below that it is in */
    struct list_node node;
};

/* In struct club. Starts as zeros, and then lists_start() gives it its timer. */
struct subscriptions {
    uint32_t editions[LIST_NONE];   /* how often each list has changed */
    struct list resting;            /* looked at within the last second, oldest first */
    struct list current[LIST_NONE]; /* rested, and their list has not changed */
    struct list due;
    struct timer timer;
};

/* Cheap enough to call whenever a list may have changed. */
void lists_changed(struct lobby *lobby, enum list_kind list);

/* Replaces the player's subscription, and counts as a look. NULL without memory. */
struct subscription *subscription_start(struct player *player, const struct list_page *page);

/* Does nothing if it has none. */
void subscription_end(struct player *player);

/* The one that has been due the longest, which then counts as looked at. NULL if none is due. */
struct subscription *subscriptions_take_due(struct lobby *lobby);

/* Sets the timer for the next that may be due, leaving a gap in which racers are served. */
void subscriptions_schedule(struct lobby *lobby);

#endif
