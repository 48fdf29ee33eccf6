/* Sets of cells as handles store them: plain words, of which the rules say how many are in use. */

#ifndef BSHIP_BASE_CELLSET_H
#define BSHIP_BASE_CELLSET_H

#include "base/bits.h"

#include <battleship.h>
#include <stdbool.h>

enum { BSHIP_MAX_WORDS = (BSHIP_MAX_CELLS + 63) / 64 };

/* Room for a set on any board. */
typedef uint64_t bship_cellset[BSHIP_MAX_WORDS];

static inline bool bship_cells_has(const uint64_t *set, int cell)
{
    return set[cell >> 6] >> (cell & 63) & 1;
}

static inline void bship_cells_add(uint64_t *set, int cell)
{
    set[cell >> 6] |= bship_bit(cell);
}

static inline void bship_cells_remove(uint64_t *set, int cell)
{
    set[cell >> 6] &= ~bship_bit(cell);
}

static inline void bship_cells_assign(uint64_t *set, const uint64_t *other, int words)
{
    for (int i = 0; i < words; i++)
        set[i] = other[i];
}

static inline void bship_cells_unite(uint64_t *set, const uint64_t *other, int words)
{
    for (int i = 0; i < words; i++)
        set[i] |= other[i];
}

static inline void bship_cells_intersect(uint64_t *set, const uint64_t *other, int words)
{
    for (int i = 0; i < words; i++)
        set[i] &= other[i];
}

static inline void bship_cells_subtract(uint64_t *set, const uint64_t *other, int words)
{
    for (int i = 0; i < words; i++)
        set[i] &= ~other[i];
}

static inline bool bship_cells_meet(const uint64_t *a, const uint64_t *b, int words)
{
    uint64_t common = 0;
    for (int i = 0; i < words; i++)
        common |= a[i] & b[i];
    return common != 0;
}

static inline bool bship_cells_within(const uint64_t *set, const uint64_t *other, int words)
{
    uint64_t outside = 0;
    for (int i = 0; i < words; i++)
        outside |= set[i] & ~other[i];
    return outside == 0;
}

static inline int bship_cells_count(const uint64_t *set, int words)
{
    int count = 0;
    for (int i = 0; i < words; i++)
        count += bship_bits_count(set[i]);
    return count;
}

static inline int bship_cells_count_common(const uint64_t *a, const uint64_t *b, int words)
{
    int count = 0;
    for (int i = 0; i < words; i++)
        count += bship_bits_count(a[i] & b[i]);
    return count;
}

/* The first cell that is `from` or later, or BSHIP_NONE. */
static inline int bship_cells_next(const uint64_t *set, int words, int from)
{
    uint64_t wanted = ~(bship_bit(from) - 1);
    for (int i = from >> 6; i < words; i++, wanted = UINT64_MAX)
        if (set[i] & wanted)
            return i * 64 + bship_bits_lowest(set[i] & wanted);
    return BSHIP_NONE;
}

/* The cell that has `rank` of the set's cells before it. There must be one. */
static inline int bship_cells_select(const uint64_t *set, int rank)
{
    int word = 0;
    for (; rank >= bship_bits_count(set[word]); word++)
        rank -= bship_bits_count(set[word]);
    return word * 64 + bship_bits_select(set[word], rank);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `cell` is being declared. */
#define FOR_EACH_CELL(cell, set, words)                                                            \
    for (int cell = bship_cells_next(set, words, 0); cell != BSHIP_NONE;                           \
         cell = bship_cells_next(set, words, cell + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Hands a set to the caller as a list, in the way that the header's conventions describe. */
bship_status bship_cells_list(const uint64_t *set, int words, int32_t *cells, int32_t capacity,
                              int32_t *count);

#endif
