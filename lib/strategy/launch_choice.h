/* Where a weapon would do most. */

#ifndef BSHIP_STRATEGY_LAUNCH_CHOICE_H
#define BSHIP_STRATEGY_LAUNCH_CHOICE_H

#include "base/random.h"
#include "chart/launch.h"

/* What it is worth to touch these cells, in this order. */
typedef int64_t bship_launch_worth(const void *context, int weapon, const int32_t *cells,
                                   int count);

/* Chooses uniformly among the launches worth most, and returns their worth; 0 if none has any. */
int64_t bship_choose_launch(const bship_chart *chart, int weapon, bship_launch_worth *worth,
                            const void *context, bship_random *random, bship_launch *launch);

#endif
