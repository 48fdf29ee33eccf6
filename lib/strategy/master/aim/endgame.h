/*
 * The endgame, by rollouts. When few layouts are left, the best few shots are each played out
 * against all of them, with quick evaluations choosing the shots that follow:
 *
 *     cost(shot) = the sum, over layouts, of its weight times the misses from that shot to the end
 *
 * The cheapest is fired. Layouts that draw the same replies share one game until they part.
 *
 * Say that one ship of two cells is left in the row A1-D1. A shot at B1 misses one layout of the
 * three, and after a hit misses one of the other two: the cost is 2. One at A1 misses two, and one
 * of those once more: 3.
 */

#ifndef BSHIP_STRATEGY_MASTER_AIM_ENDGAME_H
#define BSHIP_STRATEGY_MASTER_AIM_ENDGAME_H

#include "strategy/master/aim/aimer.h"

/* For a chart just considered, may replace the cell with a better one that is `allowed`. */
bship_status bship_endgame_improve(bship_aimer *aimer, const bship_chart *chart,
                                   const uint64_t *allowed, uint64_t seed, int32_t *cell);

#endif
