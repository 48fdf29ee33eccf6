/*
 * The level prior: weights for berths under which a ship is about as likely on one cell as on any
 * other. Someone who places so leaves the shooter no good place to start, and people come near it.
 *
 * It is found by iterative proportional fitting. In each round, a berth's weight is divided by the
 * geometric mean, over its cells, of all the weight of its class on that cell. In `size=4x1
 * fleet=2`, the cells start with 1, 2, 2 and 1, so one round gives the berths 0.71, 0.5 and 0.71.
 */

#ifndef BSHIP_STRATEGY_MASTER_AIM_LEVEL_PRIOR_H
#define BSHIP_STRATEGY_MASTER_AIM_LEVEL_PRIOR_H

#include "base/fixed_point.h"
#include "strategy/master/padded_board.h"

/* Sets a weight at each berth's bship_berth_index(). `density` is scratch. */
void bship_level_prior(const bship_padded_board *padded, bship_log *weights, int32_t *density);

#endif
