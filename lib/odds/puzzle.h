/*
 * The question behind every deal and count: choose a surviving berth for each ship, none meeting
 * another's reach, so that every hit is covered.
 *
 * No surviving berth has another ship's hit in its reach. So the hits still to cover are just those
 * outside the reach of the ships placed, and once there are none the other ships are loose: they
 * need only keep clear of each other.
 */

#ifndef BSHIP_ODDS_PUZZLE_H
#define BSHIP_ODDS_PUZZLE_H

#include "chart/log.h"
#include "fleet/fleet.h"
#include "odds/budget.h"

/* Part of a layout, as a stack of berths. */
typedef struct {
    int count;
    uint8_t left[BSHIP_MAX_SHIPS]; /* Ships of each class still to place. */
    bship_berth berths[BSHIP_MAX_SHIPS];
    bship_cellset taken[BSHIP_MAX_SHIPS + 1]; /* The reach of the first N berths. */
} bship_draft;

typedef struct {
    const bship_rules *rules;
    bship_cellset hits;
    bship_cellset *anchors;           /* Surviving, for each orientation. */
    uint8_t by_size[BSHIP_MAX_SHIPS]; /* The classes, largest first. */
    bship_draft settled;              /* The ships that lie alike in every layout. */
} bship_puzzle;

/* The puzzle borrows the rules. IMPOSSIBLE if it plainly has no layout. */
bship_status bship_puzzle_of_chart(const bship_chart *chart, bship_budget *budget,
                                   bship_puzzle **puzzle);

/* The fleet must be sound; its ships are settled. */
bship_status bship_puzzle_of_fleet(const bship_fleet *fleet, bship_puzzle **puzzle);

void bship_puzzle_free(bship_puzzle *puzzle);

void bship_draft_start(bship_draft *draft, const bship_puzzle *puzzle);

static inline const uint64_t *bship_draft_taken(const bship_draft *draft)
{
    return draft->taken[draft->count];
}

static inline void bship_draft_push(bship_draft *draft, const bship_rules *rules, bship_berth berth)
{
    draft->left[rules->orientations[berth.orientation].ship_class]--;
    draft->berths[draft->count++] = berth;
    memcpy(draft->taken[draft->count], draft->taken[draft->count - 1], sizeof(bship_cellset));
    bship_berth_add_reach(rules, berth, draft->taken[draft->count]);
}

static inline void bship_draft_pop(bship_draft *draft, const bship_rules *rules)
{
    draft->left[rules->orientations[draft->berths[--draft->count].orientation].ship_class]++;
}

/* Steps through the berths over a cell that a draft could take next. Start with only `cell` set. */
typedef struct {
    int cell;
    int spare; /* Cells of the ships left that need cover no hit. */
    int orientation, index;
    bship_berth berth;
} bship_cover;

bool bship_cover_next(const bship_puzzle *puzzle, const bship_draft *draft, bship_cover *cover);

/* The ticks that it takes to step through all of them. */
int bship_cover_cost(const bship_rules *rules);

int bship_cover_count(const bship_puzzle *puzzle, const bship_draft *draft, int cell, int most);

/* The uncovered hit that the fewest berths could cover, or BSHIP_NONE. */
int bship_tightest_hit(const bship_puzzle *puzzle, const bship_draft *draft, bship_budget *budget);

/* Anything but OK stops the enumeration. */
typedef bship_status bship_visitor(void *context, const bship_draft *explanation);

/* Visits each explanation: each way to cover the hits with ships that all cover some. */
bship_status bship_puzzle_explain(const bship_puzzle *puzzle, bship_budget *budget,
                                  bship_visitor *visit, void *context);

/* Keeps the berths that lie on `cells`, and that the chart, if any, admits. Returns its ticks. */
typedef int64_t bship_sieve_fn(bship_puzzle *puzzle, const uint64_t *cells,
                               const bship_chart *chart);
BSHIP_DECLARE_KERNEL(bship_sieve_fn, bship_sieve);

#endif
