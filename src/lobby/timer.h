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

/*
 * A leaky bucket: so much a second, and so much at once. Starts as zeros, with the burst unused.
 * Every use of one limit must give the same rate.
 */
struct rate_limit {
    int64_t empty_at; /* a time multiplied by the rate, so that no amount has to be rounded */
};

static inline bool rate_limit_take(struct rate_limit *limit, int64_t amount, int64_t per_second,
                                   int64_t burst, millis now)
{
    const int64_t scaled_now = now * per_second;
    const int64_t empty_at = later(limit->empty_at, scaled_now) + amount * SECOND;

    if (empty_at - scaled_now > burst * SECOND)
        return false;
    limit->empty_at = empty_at;
    return true;
}

#endif
