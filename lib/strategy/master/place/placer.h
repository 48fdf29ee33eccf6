/*
 * Laying out a fleet. A layout is drawn in proportion to a weight, by the chain of
 * deal/markov_chain.h, and is never simply the best one, which would be a tell:
 *
 *     log weight = the sum of its berths' lateness - a price for each cell that large ships deny
 *
 * A berth's lateness grows with the number of shots that the opponent has fired, in past games,
 * before any at its cells. Before any game, it is higher where fewer berths overlap.
 *
 * The price keeps the large ships together, and so leaves room for the smallest, which are the last
 * to be found. Under `russian` the four denies 18 cells in open water and 10 in a corner, so with
 * nothing else down the corner is cheaper by the price of 8.
 */

#ifndef BSHIP_STRATEGY_MASTER_PLACE_PLACER_H
#define BSHIP_STRATEGY_MASTER_PLACE_PLACER_H

#include "strategy/master/learn/history.h"

typedef struct bship_placer bship_placer;

/* It borrows the board. NULL if there is no memory. */
bship_placer *bship_placer_new(const bship_padded_board *padded);
void bship_placer_free(bship_placer *placer);

/* As the `place` of a bship_plugin. Below full skill, some fleets are uniform. */
bship_status bship_place(bship_placer *placer, int skill, const bship_history *history,
                         uint64_t seed, bship_fleet *fleet);

#endif
