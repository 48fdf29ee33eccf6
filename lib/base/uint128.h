/* Counts of layouts: unsigned integers of 128 bits that stick at their highest value. */

#ifndef BSHIP_BASE_UINT128_H
#define BSHIP_BASE_UINT128_H

#include "base/random.h"
#include "base/writer.h"

typedef struct {
    uint64_t low, high;
} bship_uint128;

static inline bship_uint128 bship_uint128_of(uint64_t value)
{
    return (bship_uint128){value, 0};
}

static inline bship_uint128 bship_uint128_overflow(void)
{
    return (bship_uint128){UINT64_MAX, UINT64_MAX};
}

static inline bool bship_uint128_equal(bship_uint128 a, bship_uint128 b)
{
    return a.low == b.low && a.high == b.high;
}

static inline bool bship_uint128_is_zero(bship_uint128 count)
{
    return (count.low | count.high) == 0;
}

static inline bool bship_uint128_overflowed(bship_uint128 count)
{
    return bship_uint128_equal(count, bship_uint128_overflow());
}

static inline bool bship_uint128_below(bship_uint128 a, bship_uint128 b)
{
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}

static inline bship_uint128 bship_uint128_sum(bship_uint128 a, bship_uint128 b)
{
    bship_uint128 sum = {a.low + b.low, a.high + b.high};
    sum.high += sum.low < a.low;
    return bship_uint128_below(sum, a) ? bship_uint128_overflow() : sum;
}

/* `a` is no less than `b`. */
static inline bship_uint128 bship_uint128_difference(bship_uint128 a, bship_uint128 b)
{
    return (bship_uint128){a.low - b.low, a.high - b.high - (a.low < b.low)};
}

bship_uint128 bship_uint128_product(bship_uint128 a, bship_uint128 b);

/* A number under `bound`, which is not zero, each as likely as the next. */
bship_uint128 bship_uint128_random(bship_random *random, bship_uint128 bound);

double bship_uint128_to_double(bship_uint128 count);

void bship_write_uint128(bship_writer *writer, bship_uint128 count);

#endif
