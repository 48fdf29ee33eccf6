/* Counts of layouts: unsigned integers of 128 bits that stick at their highest value. */

#ifndef BSHIP_BASE_COUNT_H
#define BSHIP_BASE_COUNT_H

#include "base/random.h"
#include "base/writer.h"

typedef struct {
    uint64_t low, high;
} bship_count;

static inline bship_count bship_count_of(uint64_t value)
{
    return (bship_count){value, 0};
}

static inline bship_count bship_count_overflow(void)
{
    return (bship_count){UINT64_MAX, UINT64_MAX};
}

static inline bool bship_count_equal(bship_count a, bship_count b)
{
    return a.low == b.low && a.high == b.high;
}

static inline bool bship_count_is_zero(bship_count count)
{
    return (count.low | count.high) == 0;
}

static inline bool bship_count_overflowed(bship_count count)
{
    return bship_count_equal(count, bship_count_overflow());
}

static inline bool bship_count_below(bship_count a, bship_count b)
{
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}

static inline bship_count bship_count_sum(bship_count a, bship_count b)
{
    bship_count sum = {a.low + b.low, a.high + b.high};
    sum.high += sum.low < a.low;
    return bship_count_below(sum, a) ? bship_count_overflow() : sum;
}

bship_count bship_count_product(bship_count a, bship_count b);

/* A number under `bound`, which is not zero, each as likely as the next. */
bship_count bship_count_random(bship_random *random, bship_count bound);

double bship_count_to_double(bship_count count);

void bship_write_count(bship_writer *writer, bship_count count);

#endif
