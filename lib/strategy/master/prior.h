/* What master expects of the opponent's fleet: learn/ writes it, and aim/ reads it. */

#ifndef BSHIP_STRATEGY_MASTER_PRIOR_H
#define BSHIP_STRATEGY_MASTER_PRIOR_H

#include "base/fixed_point.h"

/* Logarithms, whose sum is that of a layout's weight. All zero expects every layout alike. */
typedef struct {
    const bship_log *berths; /* A weight at each bship_berth_index(), or NULL. */
    bship_log side, corner;  /* The weight of touching another ship in each way. */
    bship_log packing;       /* Of each wall around a ship that is not a single. */

    /* A wary aimer adds its level prior, to a power that is on the scale of a logarithm. */
    const bship_log *level;
    bship_log level_power;
} bship_prior;

#endif
