/* A counter for every cell, sliced by bit, so that a whole bitboard is added at once. */

#ifndef BSHIP_BASE_TALLY_H
#define BSHIP_BASE_TALLY_H

#include "base/bitboard.h"

/* 64 ships of 63 orientations and 5 cells give the most votes that a cell can get. */
enum { TALLY_BITS = 15 };

typedef struct {
    int most; /* No counter is higher. */
    bitboard bit[TALLY_BITS];
} tally;

static inline void tally_start(tally *counts)
{
    memset(counts, 0, sizeof *counts);
}

static inline void tally_add(tally *counts, bitboard cells, int amount)
{
    counts->most += amount;
    int width = bship_bits_width((uint64_t)counts->most);
    for (; amount; amount &= amount - 1) {
        bitboard carry = cells;
        for (int i = bship_bits_lowest((uint64_t)amount); i < width; i++) {
            bitboard next = bitboard_and(counts->bit[i], carry);
            counts->bit[i] = bitboard_xor(counts->bit[i], carry);
            carry = next;
        }
    }
}

/* Those of the candidates that have the highest count among them. */
static inline bitboard tally_highest(const tally *counts, bitboard candidates)
{
    for (int i = bship_bits_width((uint64_t)counts->most); i-- > 0;)
        candidates = bitboard_else(bitboard_and(candidates, counts->bit[i]), candidates);
    return candidates;
}

#endif
