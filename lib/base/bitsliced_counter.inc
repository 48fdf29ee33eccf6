/*
 * A bit-sliced counter for every cell: element N of the array holds bit N of each count, so that
 * whole bitboards are added at once. Each bitboard of the vectors counts by itself until the end.
 *
 * `bits` must be enough for the highest count. Where it is a constant, counters stay in registers.
 */

BSHIP_SPECIALISED void counter_clear(bitboard_vector *counter, int bits)
{
    NARROW_UNROLLED
    for (int i = 0; i < bits; i++)
        counter[i] = vector_none();
}

BSHIP_SPECIALISED void counter_increment(bitboard_vector *counter, int bits, bitboard_vector cells)
{
    NARROW_UNROLLED
    for (int i = 0; i < bits; i++) {
        bitboard_vector carry = vector_and(counter[i], cells);
        counter[i] = vector_xor(counter[i], cells);
        cells = carry;
    }
}

/* Returns the carry. */
static inline bitboard_vector full_add(bitboard_vector *bit, bitboard_vector cells,
                                       bitboard_vector carry)
{
    bitboard_vector both = vector_and(*bit, cells);
    bitboard_vector one = vector_xor(*bit, cells);
    *bit = vector_xor(one, carry);
    return vector_or(both, vector_and(one, carry));
}

/* The other counter has no more bits than this one. */
BSHIP_SPECIALISED void counter_add(bitboard_vector *counter, int bits, const bitboard_vector *other,
                                   int other_bits)
{
    bitboard_vector carry = vector_none();
    NARROW_UNROLLED
    for (int i = 0; i < other_bits; i++)
        carry = full_add(&counter[i], other[i], carry);
    counter_increment(counter + other_bits, bits - other_bits, carry);
}

/* Those of the candidates that have the highest count among them. */
BSHIP_SPECIALISED bitboard counter_highest(bitboard_vector *counter, int bits, bitboard candidates)
{
    bitboard_vector carry = vector_none();
    NARROW_UNROLLED
    for (int i = 0; i < bits * (VECTOR_BOARDS - 1); i++)
        carry = full_add(&counter[i], vector_swap(counter[i]), carry);
    NARROW_UNROLLED
    for (int i = bits - 1; i >= 0; i--)
        candidates = bitboard_else(bitboard_and(candidates, vector_first(counter[i])), candidates);
    return candidates;
}
