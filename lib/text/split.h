/* Telling apart ships that are drawn alike and lie side by side. */

#ifndef BSHIP_TEXT_SPLIT_H
#define BSHIP_TEXT_SPLIT_H

#include "rules/berth.h"

typedef struct {
    int ways;  /* 0, 1, or 2 for any more; BSHIP_NONE if the search reached its limit. */
    int count; /* The ships of the first way. */
    bship_berth berths[BSHIP_MAX_SHIPS];
    int doubtful; /* With several ways, a cell of a ship on which two of them differ. */
} bship_split;

/* Covers some cells exactly, using each of `ships` (a bit each) once at most. */
void bship_split_cells(const bship_rules *rules, const uint64_t *cells, uint64_t ships,
                       bship_split *split);

#endif
