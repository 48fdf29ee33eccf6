/*
 * The board inside a margin of one cell, so that a ship's surroundings are fixed offsets from its
 * anchor and need no bounds check. A place is an index on this larger board, and a stencil is the
 * offsets for one orientation. With 10 columns a row is 12 places, and A1 is place 13.
 */

#ifndef BSHIP_STRATEGY_MASTER_PADDED_BOARD_H
#define BSHIP_STRATEGY_MASTER_PADDED_BOARD_H

#include "rules/berth.h"

enum { BSHIP_MAX_PADDED_CELLS = (BSHIP_MAX_SIDE + 2) * (BSHIP_MAX_SIDE + 2) };

/* A value at each place. */
typedef int32_t bship_cell_array[BSHIP_MAX_PADDED_CELLS];

/* Which of the places before one are in the same footprint. */
enum {
    BSHIP_ADJACENT_LEFT = 1,
    BSHIP_ADJACENT_ABOVE = 2,
    BSHIP_ADJACENT_BOTH = 3,
    BSHIP_ADJACENCIES = 4
};

typedef struct {
    const int16_t *at;
    int count;
} bship_offsets;

/* One orientation, as offsets from the place of its anchor. */
typedef struct {
    bship_offsets body;
    bship_offsets sides, corners; /* The places that it touches, and those only at a corner. */

    /*
     * Two ships clash when their footprints overlap: [0] is the body, and [1], for ships that keep
     * apart, is the body grown by one to the right and below. Each offset is multiplied by
     * BSHIP_ADJACENCIES, and has its adjacency added.
     */
    bship_offsets footprint[2];
} bship_stencil;

typedef struct {
    const bship_rules *rules;
    int stride, places;

    /* Every berth of the empty board, by class; and the sum of their sizes. */
    bship_berth *berths;
    int berth_count, berth_cells;
    int first_berth[BSHIP_MAX_SHIPS + 1];

    uint16_t place_of[BSHIP_MAX_CELLS];
    bship_stencil stencils[];
} bship_padded_board;

/* One block, which borrows the rules. NULL if there is no memory. */
bship_padded_board *bship_padded_board_new(const bship_rules *rules);

/* The ways to turn and mirror the board onto itself. Symmetry 0 leaves it, and land, alone. */
static inline int bship_symmetry_count(const bship_rules *rules)
{
    bool land = !bship_cells_within(rules->board, rules->water, rules->words);
    return land ? 1 : rules->columns == rules->rows ? 8 : 4;
}

int bship_reflect_cell(const bship_rules *rules, int cell, int symmetry);
bship_berth bship_reflect_berth(const bship_rules *rules, bship_berth berth, int symmetry);

/* Sets 1 at each wall, which is off the board, land, or in the reach of some ships; else 0. */
void bship_array_walls(const bship_padded_board *padded, int32_t *array, const uint64_t *reach);

/* Adds to an array at each offset from `place`. */
static inline void bship_array_add(int32_t *array, int place, bship_offsets offsets, int32_t amount)
{
    for (int i = 0; i < offsets.count; i++)
        array[place + offsets.at[i]] += amount;
}

static inline void bship_array_add_berth(const bship_padded_board *padded, int32_t *array,
                                         bship_berth berth, int32_t amount)
{
    bship_array_add(array, padded->place_of[berth.anchor], padded->stencils[berth.orientation].body,
                    amount);
}

static inline int32_t bship_array_sum(const int32_t *array, int place, bship_offsets offsets)
{
    int32_t sum = 0;
    for (int i = 0; i < offsets.count; i++)
        sum += array[place + offsets.at[i]];
    return sum;
}

/* The sum over the places that a berth touches, at a side or a corner. */
static inline int32_t bship_array_around(const bship_padded_board *padded, const int32_t *array,
                                         bship_berth berth)
{
    const bship_stencil *stencil = &padded->stencils[berth.orientation];
    int place = padded->place_of[berth.anchor];
    return bship_array_sum(array, place, stencil->sides) +
           bship_array_sum(array, place, stencil->corners);
}

static inline int32_t bship_array_least(const int32_t *array, int place, bship_offsets offsets)
{
    int32_t least = INT32_MAX;
    for (int i = 0; i < offsets.count; i++)
        least = bship_min(least, array[place + offsets.at[i]]);
    return least;
}

static inline int32_t bship_array_sides(const bship_padded_board *padded, const int32_t *array,
                                        int place)
{
    return array[place - 1] + array[place + 1] + array[place - padded->stride] +
           array[place + padded->stride];
}

static inline int32_t bship_array_corners(const bship_padded_board *padded, const int32_t *array,
                                          int place)
{
    return array[place - padded->stride - 1] + array[place - padded->stride + 1] +
           array[place + padded->stride - 1] + array[place + padded->stride + 1];
}

static inline void bship_array_clear(const bship_padded_board *padded, int32_t *array)
{
    memset(array, 0, (size_t)padded->places * sizeof *array);
}

#endif
