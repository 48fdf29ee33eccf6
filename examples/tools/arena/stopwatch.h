/* A plug-in that times the moves of another strategy without changing them. */

#ifndef TOOLS_STOPWATCH_H
#define TOOLS_STOPWATCH_H

#include "common/command.h"

typedef struct {
    bship_strategy *inner;
    uint64_t seed;        /* What the arena would aim with in this game; the owner sets it. */
    double owed;          /* Seconds to add to the next move. */
    double slowest;       /* In seconds. */
    bship_status failure; /* Of `inner`, which the arena would take for a forfeit. */
} stopwatch;

/* Returns a strategy that owns `inner`, which took `creation` seconds to make. */
bship_strategy *stopwatch_wrap(stopwatch *watch, const bship_rules *rules, bship_strategy *inner,
                               double creation);

#endif
