/*
 * How well a fleet suits a player who packs ships against the edges and each other.
 *
 * Such a player weighs a berth by 2 ^ (price x the walls around it), where the walls are the edges
 * and the reach of the other ships. To sum that over all layouts would be too much work, so each
 * ship is judged with the others left where they are. That is Besag's pseudo-likelihood:
 *
 *     how much likelier than usual = the product, over ships, of
 *                                    weight(its berth) / the mean weight of the berths left to it
 *
 * In `size=4x1 fleet=2`, the berths at the ends have 9 walls around them and the middle one 8. At a
 * price of 1, an end is 2 / (5 / 3) = 1.2 times as likely as usual.
 *
 * Singles are left out: it is to make room for them that the others are packed.
 */

#ifndef BSHIP_STRATEGY_MASTER_LEARN_PACKING_MODEL_H
#define BSHIP_STRATEGY_MASTER_LEARN_PACKING_MODEL_H

#include "base/fixed_point.h"
#include "strategy/master/padded_board.h"

/* `walls` is scratch. */
bship_log bship_likelihood_of_packing(const bship_padded_board *padded, const bship_berth *fleet,
                                      bship_log price, int32_t *walls);

#endif
