/* Every layout that a belief allows, for when they are few. Known wrecks are left out of them. */

#ifndef BSHIP_STRATEGY_MASTER_LAYOUTS_H
#define BSHIP_STRATEGY_MASTER_LAYOUTS_H

#include "strategy/master/belief.h"

typedef struct {
    const bship_berth *berths;
    int ships;
    int32_t weight; /* By the prior; at least 1. */
    int mark;       /* For the caller's use. */
} bship_layout;

typedef struct {
    int count;
    bship_layout all[];
} bship_layouts;

/* A rough count, on the high side, which takes no time. */
bship_log bship_layouts_guess(const bship_belief *belief);

/* One block. Its count is 0 if there are more than `most`. NULL if there is no memory. */
bship_layouts *bship_layouts_list(const bship_belief *belief, int most);

/* The berth that covers a cell, or NULL. */
const bship_berth *bship_layout_berth(const bship_rules *rules, const bship_layout *layout,
                                      int cell);

/* The answer to a shot at a ship in this berth, or at water if it is NULL. It may use `wreck`. */
bship_compact_reply bship_imagine_answer(const bship_chart *chart, const bship_berth *berth,
                                         int cell, bship_cellset wreck);

#endif
