#include "timer.h"

/* Makes the later of two heaps the first child of the earlier. */
static struct timer *meld(struct timer *a, struct timer *b)
{
    if (!a || !b)
        return a ? a : b;
    struct timer *parent = b->when < a->when ? b : a;
    struct timer *child = parent == a ? b : a;

    child->previous = parent;
    child->next = parent->child;
    if (parent->child)
        parent->child->previous = child;
    parent->child = child;
    return parent;
}

static struct timer *pop(struct timer **list)
{
    struct timer *timer = *list;
    if (timer) {
        *list = timer->next;
        timer->next = timer->previous = NULL;
    }
    return timer;
}

/* In pairs from the left, then all from the right: that order is what keeps the heap shallow. */
static struct timer *meld_siblings(struct timer *siblings)
{
    struct timer *pairs = NULL;
    while (siblings) {
        struct timer *left = pop(&siblings);
        struct timer *pair = meld(left, pop(&siblings));
        pair->next = pairs;
        pairs = pair;
    }
    struct timer *heap = NULL;
    while (pairs)
        heap = meld(heap, pop(&pairs));
    return heap;
}

static bool is_set(const struct timers *timers, const struct timer *timer)
{
    return timer->previous || timers->first == timer;
}

static void cancel(struct timers *timers, struct timer *timer)
{
    if (!timer->previous)
        timers->first = NULL;
    else if (timer->previous->child == timer)
        timer->previous->child = timer->next;
    else
        timer->previous->next = timer->next;
    if (timer->next)
        timer->next->previous = timer->previous;

    timers->first = meld(timers->first, meld_siblings(timer->child));
    timer->child = timer->next = timer->previous = NULL;
}

void timer_set(struct timers *timers, struct timer *timer, millis when)
{
    if (is_set(timers, timer))
        cancel(timers, timer);
    timer->when = when;
    if (when != NEVER)
        timers->first = meld(timers->first, timer);
}

void timer_set_by(struct timers *timers, struct timer *timer, millis when)
{
    if (!is_set(timers, timer) || when < timer->when)
        timer_set(timers, timer, when);
}

millis timers_next(const struct timers *timers)
{
    return timers->first ? timers->first->when : NEVER;
}

bool timers_fire_next(struct timers *timers, millis now)
{
    struct timer *timer = timers->first;
    if (!timer || timer->when > now)
        return false;
    cancel(timers, timer);
    timer->fire(timer->owner);
    return true;
}
