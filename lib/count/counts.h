/* What an exact count finds: the layouts in all, and those that cover each cell. */

#ifndef BSHIP_COUNT_COUNTS_H
#define BSHIP_COUNT_COUNTS_H

#include "base/uint128.h"
#include "solver/problem.h"

typedef struct {
    bship_uint128 layouts;
    bship_uint128 *cells; /* Optional: those with a ship of each class on each cell. */
} bship_counts;

/* Adds to the cells the layouts that have a ship in this berth. */
static inline void bship_counts_add(bship_counts *counts, const bship_rules *rules,
                                    bship_berth berth, bship_uint128 layouts)
{
    for (int i = 0; counts->cells && i < bship_berth_size(rules, berth); i++) {
        int at = bship_berth_class(rules, berth) * rules->cells + bship_berth_cell(rules, berth, i);
        counts->cells[at] = bship_uint128_sum(counts->cells[at], layouts);
    }
}

#endif
