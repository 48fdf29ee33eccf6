/*
 * Choosing a shot, or a salvo. It is the cell with the best score, unless the endgame finds a
 * better one. A salvo is built a cell at a time, each evaluated with the earlier ones pending. No
 * choice is one that a review would call a mistake; see solver/mistakes.h.
 */

#ifndef BSHIP_STRATEGY_MASTER_AIM_AIM_H
#define BSHIP_STRATEGY_MASTER_AIM_AIM_H

#include "strategy/master/aim/aimer.h"

/* As the `aim` of a bship_plugin. Below full skill, some shots are fired at random. */
bship_status bship_aim(bship_aimer *aimer, int skill, const bship_chart *chart, uint64_t seed,
                       int32_t *cells, int count);

#endif
