/*
 * Choosing a shot, or a salvo. It is the cell with the best score, unless the endgame finds a
 * better one. A salvo is built a cell at a time, each evaluated with the earlier ones pending; a
 * large one, a batch at a time. At full skill, no choice is one that a review would call a
 * mistake; see solver/mistakes.h.
 */

#ifndef BSHIP_STRATEGY_MASTER_AIM_AIM_H
#define BSHIP_STRATEGY_MASTER_AIM_AIM_H

#include "strategy/master/aim/aimer.h"

/* As a plug-in's `aim`, after bship_aimer_expect(). Below full skill, some shots are random. */
bship_status bship_aim(bship_aimer *aimer, int skill, const bship_chart *chart, uint64_t seed,
                       int32_t *cells, int count);

#endif
