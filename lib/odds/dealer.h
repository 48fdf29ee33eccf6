/*
 * Uniform layouts.
 *
 * Placing ships one after another is not uniform: it favours layouts that left few choices. So each
 * ship draws a ticket from a number fixed beforehand, no smaller than its berths could ever be, and
 * the deal starts again if the ticket has no berth. Every layout then has the same chance.
 *
 * Where that would take too long, a layout is searched for and then stirred by a Markov chain.
 */

#ifndef BSHIP_ODDS_DEALER_H
#define BSHIP_ODDS_DEALER_H

#include "base/count.h"
#include "odds/puzzle.h"

/* One ship of a plan. */
typedef struct {
    bship_berth berth;     /* If it covers hits. If it is loose, the first orientation to draw, */
    uint16_t orientations; /* how many there are, */
    uint16_t tickets;      /* and the tickets for each. */
} bship_draw;

/* How to deal the layouts of one explanation. */
typedef struct {
    bship_count tickets; /* Those of this plan and all before it. */
    int fixed;           /* How many of its ships are not loose. */
    bship_draw draws[];
} bship_plan;

struct bship_dealer {
    bship_rules *rules;
    bship_puzzle *puzzle;
    bool exact;
    int plan_count;
    void *plans;
    bship_berth start[BSHIP_MAX_SHIPS]; /* Some layout, in case a search finds no other. */
    int8_t owners[BSHIP_MAX_CELLS]; /* The ship that must be the one on a cell, or BSHIP_NONE. */
    bool owned;                     /* Whether there is any. */
};

static inline size_t bship_plan_size(const bship_rules *rules)
{
    return bship_aligned(sizeof(bship_plan) + (size_t)rules->ship_count * sizeof(bship_draw));
}

static inline bship_plan *bship_dealer_plan(const bship_dealer *dealer, int index)
{
    return bship_inside(dealer->plans, (size_t)index * bship_plan_size(dealer->rules));
}

/* Fills in the draws of a plan, and gives it the count of its own tickets. */
typedef void bship_plan_fn(const bship_puzzle *puzzle, const bship_draft *explanation,
                           bship_plan *plan);
BSHIP_DECLARE_KERNEL(bship_plan_fn, bship_plan_draws);

/* Draws tickets until they make a layout. False if the budget runs out first. */
typedef bool bship_raffle_fn(const bship_dealer *dealer, bship_random *random, bship_budget *budget,
                             bship_berth *berths);
BSHIP_DECLARE_KERNEL(bship_raffle_fn, bship_raffle);

/* Takes a layout a fixed number of steps along a chain whose resting state is uniform. */
typedef void bship_stir_fn(const bship_puzzle *puzzle, bship_random *random, bship_berth *berths);
BSHIP_DECLARE_KERNEL(bship_stir_fn, bship_stir);

#endif
