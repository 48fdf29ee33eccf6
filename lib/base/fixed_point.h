/* Chances and logarithms as integers, so that every machine makes the same choice. */

#ifndef BSHIP_BASE_FIXED_POINT_H
#define BSHIP_BASE_FIXED_POINT_H

#include "base/bits.h"

/* A logarithm to base two, in which BSHIP_LOG_ONE stands for one. */
typedef int32_t bship_log;

enum {
    BSHIP_LOG_ONE = 1 << 12,
    BSHIP_LOG_ZERO = -(1 << 29), /* Below any real weight, and safe to add to another. */
    BSHIP_CHANCE_BITS = 24,
    BSHIP_CERTAIN = 1 << BSHIP_CHANCE_BITS
};

/* A cubic through the ends of each octave; right to a thousandth. Zero counts as one. */
static inline bship_log bship_log_of(uint64_t value)
{
    value += value == 0;
    int whole = bship_bits_width(value) - 1;
    uint32_t x = (uint32_t)(value << (63 - whole) >> 47) & 0xffff;
    uint32_t bulge = (x * (0x10000 - x) >> 16) * (27708 - (10243 * x >> 16)) >> 16;
    return whole * BSHIP_LOG_ONE + (bship_log)((x + bulge + 8) >> 4);
}

/* The inverse, rounded down, for a logarithm under 47 doublings. */
static inline uint64_t bship_exp(bship_log log)
{
    if (log < 0)
        return 0;
    uint32_t x = (uint32_t)log % BSHIP_LOG_ONE << 4;
    uint32_t sag = (x * (0x10000 - x) >> 16) * (19956 + (5125 * x >> 16)) >> 16;
    return (uint64_t)(0x10000 + x - sag) << (log / BSHIP_LOG_ONE) >> 16;
}

/* A ratio, given as a logarithm, on the scale of BSHIP_CERTAIN. */
static inline int32_t bship_chance_of(bship_log ratio)
{
    return (int32_t)bship_exp(bship_min(ratio, 6 * BSHIP_LOG_ONE) +
                              BSHIP_CHANCE_BITS * BSHIP_LOG_ONE);
}

static inline bship_log bship_log_of_chance(uint64_t chance)
{
    return bship_log_of(chance) - BSHIP_CHANCE_BITS * BSHIP_LOG_ONE;
}

/* The logarithm of a sum. */
static inline bship_log bship_log_add(bship_log a, bship_log b)
{
    bship_log larger = bship_max(a, b);
    int32_t rest = bship_chance_of(bship_min(a, b) - larger);
    return rest ? larger + bship_log_of_chance(BSHIP_CERTAIN + (uint64_t)rest) : larger;
}

#endif
