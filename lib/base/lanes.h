/* As many 32-bit numbers as one instruction can take, for kernels only. Arithmetic wraps. */

#ifndef BSHIP_BASE_LANES_H
#define BSHIP_BASE_LANES_H

#include "base/bitboard.h"

#if defined(BSHIP_KERNEL_FAST)
typedef uint32_t lanes __attribute__((vector_size(32)));
#elif defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm__))
typedef uint32_t lanes __attribute__((vector_size(16)));
#else
typedef uint32_t lanes;
#endif

enum { LANE_COUNT = sizeof(lanes) / sizeof(uint32_t), MOST_LANES = 8 };

static inline lanes lanes_load(const uint32_t *numbers)
{
    lanes loaded;
    memcpy(&loaded, numbers, sizeof loaded);
    return loaded;
}

static inline void lanes_store(uint32_t *numbers, lanes stored)
{
    memcpy(numbers, &stored, sizeof stored);
}

/* 1 or 0 in each lane, from the lowest bits of a word. */
static inline lanes lanes_of_bits(uint32_t bits)
{
    static const uint32_t places[MOST_LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    return (lanes)((lanes_load(places) & bits) != 0) & 1;
}

static inline uint32_t lanes_total(lanes numbers)
{
    uint32_t each[LANE_COUNT];
    uint32_t total = 0;
    lanes_store(each, numbers);
    for (int i = 0; i < LANE_COUNT; i++)
        total += each[i];
    return total;
}

#endif
