/*
 * When and where to use a weapon. A launch is valued in the shots that it saves:
 *
 *     the water that it finds + the hits that it makes + the chance that it earns another shot
 *
 * Water counts for less where a sinking may prove it for nothing. A torpedo's cells count by the
 * chance that it gets so far, and a scan that only counts by the chance that it finds nothing.
 *
 * Take three cells with a chance of 0.1 each, under `turn=streak`. All are water with a chance of
 * 0.73. So a blast is worth 2.7 + 0.3 + 0.27 shots, a torpedo 2.71 + 0.27, and a count 2.7 x 0.73.
 *
 * The best launch is made if it is worth more than the call that it replaces. Saving a blast or a
 * torpedo only lost turns in trials, since shots break up the open water. But a scan gains as ships
 * sink, so it waits until its worth, for each of its cells, passes the part of the board still
 * open.
 */

#ifndef BSHIP_STRATEGY_MASTER_AIM_LAUNCHING_H
#define BSHIP_STRATEGY_MASTER_AIM_LAUNCHING_H

#include "strategy/master/aim/aimer.h"

/* As a plug-in's `arm`, after bship_aimer_expect(). */
void bship_arm(bship_aimer *aimer, const bship_chart *chart, uint64_t seed, bship_launch *launch);

#endif
