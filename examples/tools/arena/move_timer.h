/*
 * A plug-in that times the moves of another strategy without changing them.
 *
 * The seeds that a plug-in is handed are not those that a built-in strategy would get in its place,
 * and do not lead back to them. So the timer ignores them, and derives the arena's own.
 */

#ifndef TOOLS_MOVE_TIMER_H
#define TOOLS_MOVE_TIMER_H

#include "common/command.h"

typedef struct {
    bship_strategy *inner;
    uint64_t place_seed;
    uint64_t aim_seed;
    double move_seconds;  /* Spent on this move so far, which for the first includes `creation`. */
    double slowest;       /* In seconds. */
    bship_status failure; /* Of `inner`, which the arena would take for a forfeit. */
} move_timer;

/* Returns a strategy that owns `inner`, which took `creation` seconds to make. */
bship_strategy *move_timer_wrap(move_timer *timer, const bship_rules *rules, bship_strategy *inner,
                                double creation);

/* Call this before each game of a run that has this seed. */
void move_timer_prepare(move_timer *timer, uint64_t seed, uint64_t game, int side);

#endif
