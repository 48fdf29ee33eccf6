/*
 * A tally is a counter for every cell, sliced by bit into an array of bundles, so that whole
 * bitboards are added at once. Each bitboard of the bundles counts by itself until the end.
 *
 * `bits` must be enough for the highest count. Where it is a constant, tallies stay in registers.
 */

#ifndef BSHIP_BASE_TALLY_H
#define BSHIP_BASE_TALLY_H

#include "base/bundle.h"

BSHIP_SPECIALISED void tally_start(bundle *tally, int bits)
{
    NARROW_UNROLLED
    for (int i = 0; i < bits; i++)
        tally[i] = bundle_none();
}

BSHIP_SPECIALISED void tally_count(bundle *tally, int bits, bundle cells)
{
    NARROW_UNROLLED
    for (int i = 0; i < bits; i++) {
        bundle carry = bundle_and(tally[i], cells);
        tally[i] = bundle_xor(tally[i], cells);
        cells = carry;
    }
}

/* Returns the carry. */
static inline bundle tally_add_bit(bundle *bit, bundle cells, bundle carry)
{
    bundle both = bundle_and(*bit, cells);
    bundle one = bundle_xor(*bit, cells);
    *bit = bundle_xor(one, carry);
    return bundle_or(both, bundle_and(one, carry));
}

/* The other tally has no more bits than this one. */
BSHIP_SPECIALISED void tally_add(bundle *tally, int bits, const bundle *other, int other_bits)
{
    bundle carry = bundle_none();
    NARROW_UNROLLED
    for (int i = 0; i < other_bits; i++)
        carry = tally_add_bit(&tally[i], other[i], carry);
    tally_count(tally + other_bits, bits - other_bits, carry);
}

/* Those of the candidates that have the highest count among them. */
BSHIP_SPECIALISED bitboard tally_highest(bundle *tally, int bits, bitboard candidates)
{
    bundle carry = bundle_none();
    NARROW_UNROLLED
    for (int i = 0; i < bits * (BUNDLE_SIZE - 1); i++)
        carry = tally_add_bit(&tally[i], bundle_swap(tally[i]), carry);
    NARROW_UNROLLED
    for (int i = bits - 1; i >= 0; i--)
        candidates = bitboard_else(bitboard_and(candidates, bundle_first(tally[i])), candidates);
    return candidates;
}

#endif
