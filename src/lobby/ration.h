/* A leaky bucket: so much a second, and so much at once. */
#ifndef LOBBY_RATION_H
#define LOBBY_RATION_H

#include <stdbool.h>

#include "amazeng/base.h"

/* Starts as zeros, which is untouched. */
struct ration {
    int64_t used; /* in thousandths, so that each millisecond gives a whole amount back */
    millis at;
};

static inline bool ration_take(struct ration *ration, int64_t amount, int64_t per_second,
                               int64_t burst, millis now)
{
    const int64_t left = ration->used - (now - ration->at) * per_second;
    const int64_t used = (left > 0 ? left : 0) + amount * SECOND;
    if (used > burst * SECOND)
        return false;
    *ration = (struct ration){used, now};
    return true;
}

#endif
