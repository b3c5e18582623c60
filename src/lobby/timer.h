/*
 * Deadlines and limits on rates. The deadlines are in a pairing heap that lives inside their
 * owners, so setting one cannot fail.
 */
#ifndef LOBBY_TIMER_H
#define LOBBY_TIMER_H

#include <stdbool.h>

#include "amazeng/base.h"

/* Starts as {.fire, .owner}. */
struct timer {
    void (*fire)(void *owner);
    void *owner;
    millis when;
    struct timer *child, *next;
    struct timer *previous; /* a sibling, or for a first child the parent */
};

struct timers {
    struct timer *first;
};

/* NEVER cancels it. */
void timer_set(struct timers *timers, struct timer *timer, millis when);

/* Only ever brings it forward. Cheap on a hot path, for an owner that checks when it is woken. */
void timer_set_by(struct timers *timers, struct timer *timer, millis when);

millis timers_next(const struct timers *timers);

/* Fires the earliest timer if it is due. False if none is. */
bool timers_fire_next(struct timers *timers, millis now);

/* A leaky bucket: so much a second, and so much at once. Starts as zeros, with the burst unused. */
struct rate_limit {
    int64_t used; /* in thousandths, so that each millisecond gives a whole amount back */
    millis at;
};

static inline bool rate_limit_take(struct rate_limit *rate_limit, int64_t amount,
                                   int64_t per_second, int64_t burst, millis now)
{
    const int64_t left = rate_limit->used - (now - rate_limit->at) * per_second;
    const int64_t used = (left > 0 ? left : 0) + amount * SECOND;
    if (used > burst * SECOND)
        return false;
    *rate_limit = (struct rate_limit){used, now};
    return true;
}

#endif
