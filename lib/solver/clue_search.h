/*
 * Listing the layouts of a problem that has many clues, such as a solitaire puzzle: backtracking
 * with constraint propagation.
 *
 * Each cell is open, or is known to hold a ship or none. These rules are applied until nothing more
 * follows:
 *
 *   - A clue that has its most makes its open cells water. One that needs them all makes them ship.
 *   - A berth goes if it has water under it, a ship beside it, or too many cells for a clue.
 *   - A cell with no berth over it is water.
 *
 * Then one berth is chosen, and the search goes on with it placed, and afterwards with it ruled
 * out. The two branches share no layout, and no swap of like ships is visited.
 *
 * Take `size=3x3 fleet=2,1`, with the sums 2, 0, 1 for the rows and 1, 1, 1 for the columns. Row 2
 * is water, which leaves the two only A1-B1 and B1-C1: row 3 has no room for it. With the first,
 * column C needs C3. With that ruled out, A1 is water and column A needs A3. There are two layouts.
 *
 * An early mistake can hold a search up for ever, so it restarts, with more time and other choices.
 */

#ifndef BSHIP_SOLVER_CLUE_SEARCH_H
#define BSHIP_SOLVER_CLUE_SEARCH_H

#include "solver/problem.h"

typedef struct {
    int64_t wanted, found;
    uint64_t seed;
    bship_cellset over; /* More cells that the ships left must cover. */
    /* Is given the ships left of layout number `found`. After a restart the numbers begin again. */
    void (*keep)(void *context, int64_t found, const bship_berth *berths);
    void *context;
} bship_listing;

typedef bship_status bship_clue_search_fn(const bship_problem *problem, bship_budget *budget,
                                          bship_listing *listing);
BSHIP_DECLARE_KERNEL(bship_clue_search_fn, bship_clue_search);
extern bship_clue_search_fn bship_clue_search_medium;

/* OK once it has found as many as are wanted, or all that there are. */
static inline bship_status bship_list_layouts(const bship_problem *problem, bship_budget *budget,
                                              bship_listing *listing)
{
    const bship_rules *rules = problem->rules;
    if (rules->width == BSHIP_WIDE && rules->cells <= BSHIP_MEDIUM_CELLS)
        return bship_clue_search_medium(problem, budget, listing);
    return BSHIP_KERNEL(rules->width, bship_clue_search)(problem, budget, listing);
}

#endif
