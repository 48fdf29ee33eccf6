/*
 * Finding one layout, or proving that there is none, even where the fleet only just fits.
 *
 * search.h places ship after ship, and on a crowded board learns too late that the gaps between
 * them are useless. This backtracking fills the board cell after cell instead, as a solver of
 * tilings does: the first usable cell is covered by some berth, or else is left as water. It turns
 * back as soon as the footprints of the ships left are larger than that of the usable cells. Hits
 * are covered before any other cell. Berths are tried in a shuffled order, with restarts.
 *
 * Take `size=4x1 fleet=2,2 touch=sides`. Only A1-B1 covers A1, and C1-D1 follows. Had A1 been left
 * as water, three cells would be usable and four needed, so B1-C1 is never tried.
 */

#ifndef BSHIP_SOLVER_PACKING_H
#define BSHIP_SOLVER_PACKING_H

#include "solver/problem.h"

/*
 * Finds berths for the ships left, in no order. Or IMPOSSIBLE, or UNDECIDED. It allocates only for
 * a problem with clues, which it hands to clue_search.h.
 */
bship_status bship_pack(const bship_problem *problem, bship_budget *budget, uint64_t seed,
                        bship_berth *berths);

/* The same, with a ship on this cell unless it is BSHIP_NONE. */
bship_status bship_pack_over(const bship_problem *problem, int cell, bship_budget *budget,
                             uint64_t seed, bship_berth *berths);

#endif
