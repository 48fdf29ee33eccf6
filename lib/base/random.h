/* Random numbers: SplitMix64, which needs no warming up and is the same on every platform. */

#ifndef BSHIP_BASE_RANDOM_H
#define BSHIP_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} bship_random;

static inline uint64_t bship_scramble(uint64_t value)
{
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9U;
    value = (value ^ value >> 27) * 0x94d049bb133111ebU;
    return value ^ value >> 31;
}

/* A seed for one of many uses of another. It can be undone, so it never leaves the library. */
static inline uint64_t bship_seed_branch(uint64_t seed, uint64_t branch)
{
    return bship_scramble(seed + 0xd1b54a32d192ed03U * (branch + 1));
}

static inline uint64_t bship_random_next(bship_random *random)
{
    return bship_scramble(random->state += 0x9e3779b97f4a7c15U);
}

/* A number under `bound`, which is positive. Lemire's method: redrawing removes all bias. */
static inline int bship_random_below(bship_random *random, int bound)
{
    uint32_t range = (uint32_t)bound;
    for (;;) {
        uint64_t scaled = (bship_random_next(random) >> 32) * range;
        if ((uint32_t)scaled >= range || (uint32_t)scaled >= (0 - range) % range)
            return (int)(scaled >> 32);
    }
}

/* Quicker, from a linear congruence. Its bias, under 2^-16, suits an estimate. */
static inline int bship_random_roughly_below(uint64_t *state, int bound)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int)((*state >> 32) * (uint32_t)bound >> 32);
}

#endif
