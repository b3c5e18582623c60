/* A leaky bucket: so much a second, and so much at once. */
#ifndef LOBBY_RATE_LIMIT_H
#define LOBBY_RATE_LIMIT_H

#include <stdbool.h>

#include "amazeng/base.h"

/* Starts as zeros, with the whole burst left. */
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
