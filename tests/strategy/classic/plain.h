/* The classic strategies, stated again as plain loops over a view. */

#ifndef TESTS_STRATEGY_PLAIN_H
#define TESTS_STRATEGY_PLAIN_H

#include "support/variant.h"

/* The chance that a strategy fires at each cell. */
typedef struct {
    double of[BSHIP_MAX_CELLS];
} chances;

extern const char *const classic_names[5];

/* The chart's replies must be true. */
chances plain_choices(const char *name, const variant *played, const bship_chart *chart);

#endif
