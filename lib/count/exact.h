/* Counting every layout of a problem, by whichever engine is the cheaper. */

#ifndef BSHIP_COUNT_EXACT_H
#define BSHIP_COUNT_EXACT_H

#include "count/counts.h"

/*
 * Fills in counts that are all zeros, the fixed ships included. UNDECIDED if neither engine is
 * within the budget, which mostly shows before a third of the work is spent.
 */
bship_status bship_count_exactly(const bship_problem *problem, bship_budget *budget,
                                 bship_counts *counts);

/* Whether a problem has a layout: OK, IMPOSSIBLE or UNDECIDED. It packs, and then counts. */
bship_status bship_decide(const bship_problem *problem, bship_budget *budget);

#endif
