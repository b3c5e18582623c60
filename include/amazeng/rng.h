/* SplitMix64: the same numbers from the same seed on every machine. */
#ifndef AMAZENG_RNG_H
#define AMAZENG_RNG_H

#include <stdint.h>

struct rng {
    uint64_t state; /* starts as the seed */
};

static inline uint64_t rng_next(struct rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

/* A number from 0 to bound - 1. It draws even when bound is 1, as the protocol requires. */
static inline uint32_t rng_below(struct rng *rng, uint32_t bound)
{
    return (uint32_t)(rng_next(rng) % bound);
}

#endif
