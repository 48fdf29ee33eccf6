/*
 * The board inside a margin of one cell, so that a ship's surroundings are fixed offsets from its
 * anchor and need no bounds check. A place on this grid is a spot.
 */

#ifndef BSHIP_STRATEGY_MASTER_GRID_H
#define BSHIP_STRATEGY_MASTER_GRID_H

#include "rules/berth.h"

enum { BSHIP_MAX_SPOTS = (BSHIP_MAX_SIDE + 2) * (BSHIP_MAX_SIDE + 2) };

/* A value at each spot. */
typedef int32_t bship_field[BSHIP_MAX_SPOTS];

/* How a spot of a footprint joins those before it. */
enum { BSHIP_JOINS_LEFT = 1, BSHIP_JOINS_ABOVE = 2, BSHIP_JOINS_BOTH = 3, BSHIP_JOINTS = 4 };

typedef struct {
    const int16_t *at;
    int count;
} bship_offsets;

/* One orientation, as offsets from the spot of its anchor. */
typedef struct {
    bship_offsets body;
    bship_offsets sides, corners; /* The spots that it touches, and those only at a corner. */

    /*
     * Two ships clash when their footprints overlap: [0] is the body, and [1], for ships that keep
     * apart, is the body grown by one to the right and below. Each offset is multiplied by
     * BSHIP_JOINTS, and has its joint added.
     */
    bship_offsets footprint[2];
} bship_mould;

typedef struct {
    const bship_rules *rules;
    int stride, spots;
    int berths; /* On the empty board, of all classes. */
    uint16_t spot_of[BSHIP_MAX_CELLS];
    bship_mould moulds[];
} bship_grid;

/* One block, which borrows the rules. NULL if there is no memory. */
bship_grid *bship_grid_new(const bship_rules *rules);

/* The place of a berth in a table with a row of cells for each orientation. */
static inline int bship_berth_index(const bship_rules *rules, bship_berth berth)
{
    return berth.orientation * rules->cells + berth.anchor;
}

static inline bool bship_berth_covers(const bship_rules *rules, bship_berth berth, int cell)
{
    for (int i = 0; i < bship_berth_size(rules, berth); i++)
        if (bship_berth_cell(rules, berth, i) == cell)
            return true;
    return false;
}

/* The ways to turn and mirror the board onto itself. Image 0 leaves it alone. */
static inline int bship_image_count(const bship_rules *rules)
{
    return rules->columns == rules->rows ? 8 : 4;
}

int bship_cell_image(const bship_rules *rules, int cell, int image);
bship_berth bship_berth_image(const bship_rules *rules, bship_berth berth, int image);

/* Adds to a field at each offset from `spot`. */
static inline void bship_field_add(int32_t *field, int spot, bship_offsets offsets, int32_t amount)
{
    for (int i = 0; i < offsets.count; i++)
        field[spot + offsets.at[i]] += amount;
}

static inline int32_t bship_field_sum(const int32_t *field, int spot, bship_offsets offsets)
{
    int32_t sum = 0;
    for (int i = 0; i < offsets.count; i++)
        sum += field[spot + offsets.at[i]];
    return sum;
}

static inline int32_t bship_field_least(const int32_t *field, int spot, bship_offsets offsets)
{
    int32_t least = INT32_MAX;
    for (int i = 0; i < offsets.count; i++)
        least = bship_min(least, field[spot + offsets.at[i]]);
    return least;
}

static inline int32_t bship_field_sides(const bship_grid *grid, const int32_t *field, int spot)
{
    return field[spot - 1] + field[spot + 1] + field[spot - grid->stride] +
           field[spot + grid->stride];
}

static inline int32_t bship_field_corners(const bship_grid *grid, const int32_t *field, int spot)
{
    return field[spot - grid->stride - 1] + field[spot - grid->stride + 1] +
           field[spot + grid->stride - 1] + field[spot + grid->stride + 1];
}

static inline void bship_field_clear(const bship_grid *grid, int32_t *field)
{
    memset(field, 0, (size_t)grid->spots * sizeof *field);
}

#endif
