/*
 * The search that visits layouts: depth-first backtracking, as for an exact cover.
 *
 * While a hit is uncovered, it branches on the berths over the hit that has the fewest (the rule of
 * minimum remaining values). Just one ship covers that hit, so the branches share no layout. Then
 * it branches likewise on the cells of clues, each of which may also be left empty. Last it places
 * the unhit ships, largest first. Those of one class go down in the order of their
 * berths, so that no swap is visited.
 *
 * In the case of problem.h, four berths lie over B1. With the three at A1 the two fits at D1, and
 * with the two at A1 the three fits at C1. Either ship at B1 leaves no room for the other.
 */

#ifndef BSHIP_SOLVER_SEARCH_H
#define BSHIP_SOLVER_SEARCH_H

#include "solver/filter.h"

/* Berths for some of a problem's ships, as a stack. */
typedef struct {
    const bship_problem *problem;
    int count;
    int unhit;                     /* How many of them, at the top, were placed in order. */
    uint8_t left[BSHIP_MAX_SHIPS]; /* Ships of each class still to place. */
    bship_berth berths[BSHIP_MAX_SHIPS];
    bship_cellset taken[BSHIP_MAX_SHIPS + 1]; /* The first N berths' reach, and empty cells. */
} bship_partial_layout;

void bship_partial_start(bship_partial_layout *partial, const bship_problem *problem);

static inline const uint64_t *bship_partial_taken(const bship_partial_layout *partial)
{
    return partial->taken[partial->count];
}

static inline void bship_partial_push(bship_partial_layout *partial, bship_berth berth)
{
    const bship_rules *rules = partial->problem->rules;
    partial->left[bship_berth_class(rules, berth)]--;
    partial->berths[partial->count++] = berth;
    memcpy(partial->taken[partial->count], partial->taken[partial->count - 1],
           sizeof(bship_cellset));
    bship_berth_add_reach(rules, berth, partial->taken[partial->count]);
}

static inline void bship_partial_pop(bship_partial_layout *partial)
{
    partial->left[bship_berth_class(partial->problem->rules, partial->berths[--partial->count])]++;
}

/* The class of the largest ship left, or BSHIP_NONE. */
int bship_partial_next_class(const bship_partial_layout *partial);

/* Finds the berths of an orientation that the next unhit ship may take. Returns how many. */
int bship_partial_anchors(const bship_partial_layout *partial, int orientation,
                          bship_cellset anchors);

/* Steps through the berths over a cell that could be placed next. Start with only `cell` set. */
typedef struct {
    int cell;
    int spare; /* Cells of the ships left that need cover no hit. */
    int orientation, index;
    bship_berth berth;
} bship_cover;

bool bship_cover_next(const bship_partial_layout *partial, bship_cover *cover);
int bship_cover_count(const bship_partial_layout *partial, int cell, int most);
bship_berth bship_cover_at(const bship_partial_layout *partial, int cell, int rank);

/* The uncovered hit that the fewest berths could cover, or BSHIP_NONE. */
int bship_tightest_hit(const bship_partial_layout *partial, bship_budget *budget);

/* The cell to branch on next. */
typedef struct {
    int cell;      /* BSHIP_NONE once the hits are covered and the clues are settled, */
    bool dead_end; /* or if a clue cannot hold. */
    int due, open; /* So many more of so many cells, this among them, must hold a ship. */
} bship_branch;

/* The tightest hit, or a cell of the tightest clue. Takes the cells that a clue makes empty. */
bship_branch bship_next_branch(bship_partial_layout *partial, bship_budget *budget);

/* The last option at a branch, after each berth over its cell. False if it is no option. */
static inline bool bship_leave_empty(bship_partial_layout *partial, bship_branch branch)
{
    if (branch.due < branch.open)
        bship_cells_add(partial->taken[partial->count], branch.cell);
    return branch.due < branch.open;
}

/* Anything but OK stops the search, and is what it returns. */
typedef bship_status bship_visitor(void *context, const bship_partial_layout *partial);

/* As `unplaced`, to stop at whole layouts, or as soon as the hits are covered. */
enum { BSHIP_WHOLE_LAYOUTS = 0, BSHIP_HIT_COVERS = BSHIP_MAX_SHIPS };

/* Visits each way to cover the hits and leave at most `unplaced` ships. Allocates nothing. */
bship_status bship_search(const bship_problem *problem, int unplaced, bship_budget *budget,
                          bship_visitor *visit, void *context);

#endif
