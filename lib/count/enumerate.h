/*
 * Counting few ships, by enumeration. The search of solver/search.h places all but the smallest
 * ships, and at each place where it stops, those are counted without being placed:
 *
 *     layouts = the sum, over partial layouts, of the ways to add the last ships
 *
 * The last three are counted by last_three.h if their shapes allow. Otherwise only the last one is,
 * by the size of its set of free berths. Under `hasbro` the Carrier and the Battleship go down in
 * 14,400 ways, so it takes 14,400 such counts to find 15,046,987,768 layouts.
 */

#ifndef BSHIP_COUNT_ENUMERATE_H
#define BSHIP_COUNT_ENUMERATE_H

#include "count/counts.h"

/* The ticks that it would take, or INT64_MAX if that is more than `most`. */
int64_t bship_enumeration_cost(const bship_problem *problem, bship_budget *budget, int64_t most);

/* Counts the ships left, however long that takes. */
bship_status bship_enumerate(const bship_problem *problem, bship_counts *counts);

#endif
