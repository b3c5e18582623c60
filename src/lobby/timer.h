/* Deadlines, in a pairing heap that lives inside their owners, so setting one cannot fail. */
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

#endif
