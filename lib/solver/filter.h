/*
 * The berth filter: which berths survive a chart, and which of those are free of the ships placed.
 *
 * All the berths of an orientation are filtered at once. Its anchors are a set of cells, and a
 * berth lies in a room if each of its cells does, so
 *
 *     anchors = (room >> offset[0]) & (room >> offset[1]) & ...
 *
 * where >> N moves each cell N earlier in reading order.
 *
 * A ship of three along a row has the offsets 0, 1 and 2. In the room 1111011, read from the left,
 * that leaves the anchors 1100000. Only berths over a hit are then held against the replies.
 */

#ifndef BSHIP_SOLVER_FILTER_H
#define BSHIP_SOLVER_FILTER_H

#include "solver/problem.h"

typedef struct {
    int64_t (*filter)(bship_problem *problem, const bship_chart *chart);
    int (*free_anchors)(const bship_problem *problem, int orientation, const uint64_t *taken,
                        bship_cellset anchors);
    int (*usable_cells)(const bship_problem *problem, const uint8_t *left, const uint64_t *taken,
                        bship_cellset cells);
} bship_filter_kernels;

BSHIP_DECLARE_KERNEL(const bship_filter_kernels, bship_filter);

/* Keeps the berths in the room that are consistent with the chart, if any. Returns its ticks. */
static inline int64_t bship_filter_berths(bship_problem *problem, const bship_chart *chart)
{
    return BSHIP_KERNEL(problem->rules->width, bship_filter)->filter(problem, chart);
}

/* Finds the surviving berths of an orientation that miss `taken`. Returns how many. */
static inline int bship_free_anchors(const bship_problem *problem, int orientation,
                                     const uint64_t *taken, bship_cellset anchors)
{
    return BSHIP_KERNEL(problem->rules->width, bship_filter)
        ->free_anchors(problem, orientation, taken, anchors);
}

/*
 * Finds the cells that the ships `left` could still cover: none, if a class has too few berths.
 * Returns the size of their footprint.
 */
static inline int bship_usable_cells(const bship_problem *problem, const uint8_t *left,
                                     const uint64_t *taken, bship_cellset cells)
{
    return BSHIP_KERNEL(problem->rules->width, bship_filter)
        ->usable_cells(problem, left, taken, cells);
}

#endif
