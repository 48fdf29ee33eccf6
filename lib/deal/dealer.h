/*
 * The dealer handle, which chooses how to deal: by rejection if that is quick, by unranking if the
 * layouts can be counted, and otherwise by a Markov chain, which alone is not exact.
 */

#ifndef BSHIP_DEAL_DEALER_H
#define BSHIP_DEAL_DEALER_H

#include "deal/markov_chain.h"
#include "deal/rejection.h"
#include "deal/unrank.h"

struct bship_dealer {
    bship_rules *rules;
    bship_problem *problem;
    bship_rejection *rejection;         /* Or NULL. */
    bship_frontier *frontier;           /* Or NULL, */
    bship_uint128 layouts;              /* and what it counted. */
    bship_berth start[BSHIP_MAX_SHIPS]; /* For a chain, in case a deal finds no other layout. */
    int8_t owners[BSHIP_MAX_CELLS]; /* The ship that must be the one on a cell, or BSHIP_NONE. */
    bool owned;                     /* Whether there is any. */
};

/* Deals, and then takes the layout along a chain, if one is given. */
void bship_deal(const bship_dealer *dealer, const bship_chain *chain, uint64_t seed,
                bship_fleet *fleet);

/*
 * Fills a fleet with the fixed ships and with berths for those left. A berth goes to the ship that
 * `owners`, if any, has on one of its cells, and the others to the remaining ships of their
 * classes.
 */
void bship_lay_layout(const bship_problem *problem, const int8_t *owners, const bship_berth *left,
                      bship_fleet *fleet);

#endif
