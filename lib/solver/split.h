/*
 * Telling apart ships that are drawn alike and lie side by side. It is the usual problem with every
 * drawn cell a hit and all else water, searched until a second layout turns up. A block of 2x2
 * splits into two ships of two cells in two ways, and a row of four in one.
 */

#ifndef BSHIP_SOLVER_SPLIT_H
#define BSHIP_SOLVER_SPLIT_H

#include "rules/berth.h"

typedef struct {
    int ways;  /* 0, 1, or 2 for any more; BSHIP_NONE if the search reached its limit. */
    int count; /* The ships of the first way. */
    bship_berth berths[BSHIP_MAX_SHIPS];
    int doubtful; /* With several ways, a cell of a ship on which two of them differ. */
} bship_split;

/* Covers some cells exactly, using each of `ships` (a bit each) once at most. */
bship_status bship_split_cells(const bship_rules *rules, const uint64_t *cells, uint64_t ships,
                               bship_split *split);

#endif
