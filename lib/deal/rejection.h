/*
 * Exactly uniform layouts, by rejection sampling.
 *
 * Placing ships one after another is not uniform: it favours layouts that left few choices. So each
 * ship draws a slot from a number fixed beforehand, no smaller than its free berths could ever be,
 * and the deal starts again if the slot has no berth. Every layout then has the same chance of
 * 1 / (the product of those numbers).
 *
 * Take `size=5x1 fleet=2,1 touch=none`. The two has 4 berths, which leave the single 2, 1, 1 and 2.
 * With 4 slots and 2, each of the 6 layouts has a chance of 1 in 8, and 2 deals in 8 start again.
 *
 * A proposal is one hit cover, with the slots for the ships that it leaves unhit. Where there are
 * several, each deal first draws one, in proportion to the product of its slots.
 */

#ifndef BSHIP_DEAL_REJECTION_H
#define BSHIP_DEAL_REJECTION_H

#include "base/uint128.h"
#include "solver/problem.h"

/* One ship of a proposal: the slots to draw from, given one hit cover. */
typedef struct {
    bship_berth berth;     /* If it covers hits. If it is unhit, the first orientation to draw, */
    uint16_t orientations; /* how many there are, */
    uint16_t slots;        /* and the slots for each. */
} bship_draw;

typedef struct {
    bship_uint128 slots; /* Those of this proposal and all before it. */
    int covering;        /* How many of its ships cover hits, */
    bship_cellset taken; /* and the cells that they deny to the others. */
    bship_draw draws[];
} bship_proposal;

typedef struct {
    const bship_problem *problem;
    int count;
    size_t size; /* Of each proposal. They follow this struct. */
} bship_rejection;

static inline bship_proposal *bship_proposal_at(const bship_rejection *sampler, int index)
{
    return bship_inside(sampler, bship_aligned(sizeof *sampler) + (size_t)index * sampler->size);
}

/* One block, which borrows the problem. UNDECIDED unless a few deals fit in the budget too. */
bship_status bship_rejection_new(const bship_problem *problem, bship_budget budget,
                                 bship_rejection **sampler);

/* Draws slots until they give berths for the ships left. False if the budget runs out first. */
typedef bool bship_rejection_fn(const bship_rejection *sampler, bship_random *random,
                                bship_budget *budget, bship_berth *berths);
BSHIP_DECLARE_KERNEL(bship_rejection_fn, bship_rejection_draw);

#endif
