/* A plug-in that times the moves of another strategy without changing them. */

#ifndef TOOLS_MOVE_TIMER_H
#define TOOLS_MOVE_TIMER_H

#include "common/command.h"

typedef struct {
    bship_strategy *inner;
    uint64_t seed;        /* What the arena would aim with in this game; the owner sets it. */
    double setup_seconds; /* Seconds to add to the next move. */
    double slowest;       /* In seconds. */
    bship_status failure; /* Of `inner`, which the arena would take for a forfeit. */
} move_timer;

/* Returns a strategy that owns `inner`, which took `creation` seconds to make. */
bship_strategy *move_timer_wrap(move_timer *timer, const bship_rules *rules, bship_strategy *inner,
                                double creation);

#endif
