/* The geometry of berths, one at a time. */

#ifndef BSHIP_RULES_BERTH_H
#define BSHIP_RULES_BERTH_H

#include "rules/rules.h"

enum { BSHIP_LEFT, BSHIP_RIGHT, BSHIP_UP, BSHIP_DOWN, BSHIP_DIRECTIONS };

static inline bship_berth bship_berth_at(int orientation, int anchor)
{
    return (bship_berth){(uint16_t)orientation, (uint16_t)anchor};
}

static inline int bship_berth_size(const bship_rules *rules, bship_berth berth)
{
    return rules->orientations[berth.orientation].shape.size;
}

static inline int bship_berth_class(const bship_rules *rules, bship_berth berth)
{
    return rules->orientations[berth.orientation].ship_class;
}

static inline bool bship_berth_is_mine(const bship_rules *rules, bship_berth berth)
{
    return bship_berth_class(rules, berth) == rules->mine_class;
}

/* Cells are numbered from 0 in reading order. */
static inline int bship_berth_cell(const bship_rules *rules, bship_berth berth, int index)
{
    return berth.anchor + rules->orientations[berth.orientation].offsets[index];
}

/* The place of a berth in a table with a row of cells for each orientation. */
static inline int bship_berth_index(const bship_rules *rules, bship_berth berth)
{
    return berth.orientation * rules->cells + berth.anchor;
}

static inline size_t bship_berth_table_size(const bship_rules *rules)
{
    return (size_t)rules->orientation_count * (size_t)rules->cells;
}

static inline bool bship_berth_covers(const bship_rules *rules, bship_berth berth, int cell)
{
    for (int i = 0; i < bship_berth_size(rules, berth); i++)
        if (bship_berth_cell(rules, berth, i) == cell)
            return true;
    return false;
}

/* Finds the berth that has `cell` as its cell of that index. False if it is off the board. */
static inline bool bship_berth_through(const bship_rules *rules, int orientation, int index,
                                       int cell, bship_berth *berth)
{
    int anchor = cell - rules->orientations[orientation].offsets[index];
    *berth = bship_berth_at(orientation, anchor);
    return anchor >= 0 && bship_cells_has(rules->orientations[orientation].anchors, anchor);
}

static inline void bship_berth_add_body(const bship_rules *rules, bship_berth berth, uint64_t *set)
{
    for (int i = 0; i < bship_berth_size(rules, berth); i++)
        bship_cells_add(set, bship_berth_cell(rules, berth, i));
}

/* The same for each of some berths that is a ship, and not a mine. */
static inline void bship_add_ship_cells(const bship_rules *rules, const bship_berth *berths,
                                        int count, uint64_t *set)
{
    for (int i = 0; i < count; i++)
        if (!bship_berth_is_mine(rules, berths[i]))
            bship_berth_add_body(rules, berths[i], set);
}

static inline void bship_berth_add_reach(const bship_rules *rules, bship_berth berth, uint64_t *set)
{
    for (int i = 0; i < bship_berth_size(rules, berth); i++)
        bship_cells_unite(set, bship_cell_reach(rules, bship_berth_cell(rules, berth, i)),
                          rules->words);
}

static inline bool bship_berth_meets(const bship_rules *rules, bship_berth berth,
                                     const uint64_t *set)
{
    for (int i = 0; i < bship_berth_size(rules, berth); i++)
        if (bship_cells_has(set, bship_berth_cell(rules, berth, i)))
            return true;
    return false;
}

/* How many of its cells are in the set. */
static inline int bship_berth_count(const bship_rules *rules, bship_berth berth,
                                    const uint64_t *set)
{
    int count = 0;
    for (int i = 0; i < bship_berth_size(rules, berth); i++)
        count += bship_cells_has(set, bship_berth_cell(rules, berth, i));
    return count;
}

/* Hands a position to the caller. Each output may be NULL. */
void bship_position_export(const bship_rules *rules, int ship, int lying, bship_point anchor,
                           int32_t *orientation, int32_t *column, int32_t *row);

/* Adds the reach of any cells. */
void bship_add_reach(const bship_rules *rules, const uint64_t *body, uint64_t *set);

/* Lists the cells that share a side with one. Returns how many. */
int bship_side_neighbours(const bship_rules *rules, int cell, int sides[4]);

/* Adds the cells that share a side with any of `body`, whatever the touch rule. */
void bship_add_side_neighbours(const bship_rules *rules, const uint64_t *body, uint64_t *set);

/* Makes a set of the caller's cells, which must be on the board and all different. */
bship_status bship_cells_gather(const bship_rules *rules, const int32_t *cells, int count,
                                bship_cellset set);

/* Lists a set as points. Returns how many. */
int bship_points_of(const bship_rules *rules, const uint64_t *set, bship_point *points);

/* Sets `group` to `cell` and the cells of `among` that are joined to it at their sides. */
void bship_flood_fill(const bship_rules *rules, const uint64_t *among, int cell, uint64_t *group);

/* The orientation that some points make, or BSHIP_NONE; and the anchor at which they make it. */
int bship_orientation_find(const bship_rules *rules, const bship_point *points, int count,
                           bship_point *anchor);

/* A bit for each ship that can lie on just these points. */
static inline uint64_t bship_ships_shaped(const bship_rules *rules, const bship_point *points,
                                          int count)
{
    bship_point anchor;
    int found = bship_orientation_find(rules, points, count, &anchor);
    return found == BSHIP_NONE ? 0 : rules->classes[rules->orientations[found].ship_class].ships;
}

/* Finds the berth that covers just these cells. False if there is none. */
bool bship_berth_of_cells(const bship_rules *rules, const uint64_t *cells, bship_berth *berth);

#endif
