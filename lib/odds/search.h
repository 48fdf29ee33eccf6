/* Finding one layout, or proving that there is none. */

#ifndef BSHIP_ODDS_SEARCH_H
#define BSHIP_ODDS_SEARCH_H

#include "odds/puzzle.h"

/* Fills `berths` with a layout, in no order. Otherwise IMPOSSIBLE, or UNDECIDED. Allocates nothing.
 */
typedef bship_status bship_search_fn(const bship_puzzle *puzzle, bship_budget *budget,
                                     uint64_t seed, bship_berth *berths);
BSHIP_DECLARE_KERNEL(bship_search_fn, bship_search);

/*
 * Searches and, failing that, counts. A count can only prove that there is a layout, not show one,
 * so that is UNDECIDED unless `berths` is NULL.
 */
bship_status bship_puzzle_solve(const bship_puzzle *puzzle, bship_budget *budget,
                                bship_berth *berths);

/* Finds the first reply that made a chart impossible, and reports IMPOSSIBLE or DOES_NOT_FIT. */
bship_status bship_chart_blame(const bship_chart *chart, bship_budget *budget, bship_error *error);

#endif
