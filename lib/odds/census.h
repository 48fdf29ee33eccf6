/* Counting every layout of a puzzle, exactly. */

#ifndef BSHIP_ODDS_CENSUS_H
#define BSHIP_ODDS_CENSUS_H

#include "base/count.h"
#include "odds/puzzle.h"

typedef struct {
    bship_count layouts;
    bship_count *cells; /* For each class and cell, the layouts in which one covers the other. */
} bship_census;

/* Adds layouts that have a ship in this berth. */
void bship_census_add(bship_census *census, const bship_rules *rules, bship_berth berth,
                      bship_count layouts);

/*
 * Fills in a census that is all zeros, by the cheaper method; its `cells` may be NULL. UNDECIDED if
 * neither is within the budget, which mostly shows before a third of the work is spent.
 */
bship_status bship_census_take(const bship_puzzle *puzzle, bship_budget *budget,
                               bship_census *census);

/* For few ships. The ticks that it would take, or INT64_MAX if that is more than `most`. */
typedef int64_t bship_quote_fn(const bship_puzzle *puzzle, bship_budget *budget, int64_t most);
BSHIP_DECLARE_KERNEL(bship_quote_fn, bship_quote_enumeration);

typedef bship_status bship_enumerate_fn(const bship_puzzle *puzzle, bship_census *census);
BSHIP_DECLARE_KERNEL(bship_enumerate_fn, bship_enumerate);

#endif
