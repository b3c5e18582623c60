/* SplitMix64: the same numbers from the same seed on every machine. */
#ifndef AMAZENG_RNG_H
#define AMAZENG_RNG_H

#include <stdint.h>

struct rng {
    uint64_t state; /* starts as the seed */
};

uint64_t rng_next(struct rng *rng);

/* A number from 0 to bound - 1. It draws even when bound is 1, as the protocol requires. */
uint32_t rng_below(struct rng *rng, uint32_t bound);

#endif
