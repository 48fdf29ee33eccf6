/* Every layout that is left, for when they are few, and what each would answer to a shot. */

#ifndef BSHIP_STRATEGY_MASTER_AIM_LAYOUTS_H
#define BSHIP_STRATEGY_MASTER_AIM_LAYOUTS_H

#include "strategy/master/aim/belief.h"

/* Known wrecks are left out. */
typedef struct {
    const bship_berth *berths;
    int ships;
    int32_t weight; /* By the prior; at least 1. */
    int tag;        /* For the caller's use. */
} bship_layout;

typedef struct {
    int count;
    bship_layout all[];
} bship_layouts;

/* A rough count, on the high side, which takes no time. */
bship_log bship_layouts_guess(const bship_belief *belief);

/* One block. Its count is 0 if there are more than `most`. NULL if there is no memory. */
bship_layouts *bship_layouts_list(const bship_belief *belief, const bship_prior *prior, int most);

/* The berth that covers a cell, or NULL. */
const bship_berth *bship_layout_berth(const bship_rules *rules, const bship_layout *layout,
                                      int cell);

/* The reply to a shot at a ship in this berth, or at water if it is NULL. It may use `wreck`. */
bship_compact_reply bship_imagine_reply(const bship_chart *chart, const bship_berth *berth,
                                        int cell, bship_cellset wreck);

#endif
