/* The work and memory that a search has left. Both are counted alike on every platform. */

#ifndef BSHIP_ODDS_BUDGET_H
#define BSHIP_ODDS_BUDGET_H

#include "base/error.h"

/* A tick is about a nanosecond. */
enum { BSHIP_TICKS_IN_UNIT = 1000 };

typedef struct {
    int64_t ticks;
    int64_t bytes;
} bship_budget;

static inline bship_status bship_budget_open(const bship_limits *limits, bship_budget *budget)
{
    const uint64_t endless = (uint64_t)1 << 50;
    bship_limits given = {0};
    if (limits && BSHIP_STRUCT_STATUS(limits))
        return BSHIP_ERROR_RANGE;
    if (limits)
        BSHIP_STRUCT_IN(&given, limits);
    uint64_t work = given.work ? given.work : BSHIP_DEFAULT_WORK;
    budget->ticks = (int64_t)(work < endless ? work : endless) * BSHIP_TICKS_IN_UNIT;
    budget->bytes = (int64_t)(given.megabytes ? given.megabytes : BSHIP_DEFAULT_MEGABYTES) << 20;
    return BSHIP_OK;
}

/* False once the work is used up. */
static inline bool bship_spend(bship_budget *budget, int64_t ticks)
{
    return (budget->ticks -= ticks) >= 0;
}

/* Sets aside up to so many ticks for one attempt. */
static inline bship_budget bship_budget_lend(bship_budget *budget, int64_t ticks)
{
    bship_budget part = {ticks < budget->ticks ? ticks : budget->ticks, budget->bytes};
    budget->ticks -= part.ticks;
    return part;
}

/* Takes back what the attempt did not use. */
static inline void bship_budget_repay(bship_budget *budget, const bship_budget *part)
{
    budget->ticks += part->ticks;
}

#endif
