/*
 * Enumeration suits few ships, and can say beforehand what it would cost. The frontier count suits
 * many, and only building its graph shows that. So the graph is tried first, on a small part of
 * what enumeration would cost, and enumeration is the way out.
 */

#include "count/exact.h"

#include "count/enumerate.h"
#include "count/frontier.h"
#include "solver/clue_search.h"
#include "solver/packing.h"

enum {
    ESTIMATING_SHARE = 8,      /* At most one part in so many goes on finding enumeration's cost, */
    TRIAL_SHARE = 10,          /* and one in so many of that cost on trying the graph. */
    NOT_WORTH_A_TRIAL = 20000, /* Ticks. A trial could not even list its moves. */
    LISTING_SHARE = 4,
    LAYOUTS_LISTED = 50 /* For each pair of clues. With few, the other engines do better. */
};

static bship_status count_by_frontier(const bship_problem *problem, bship_budget *budget,
                                      int64_t graph_ticks, bship_counts *counts)
{
    bship_frontier *frontier = NULL;
    bship_status status =
        bship_frontier_new(problem, budget, graph_ticks, counts->cells != NULL, counts, &frontier);
    bship_frontier_free(frontier);
    return status;
}

typedef struct {
    const bship_problem *problem;
    bship_counts *counts;
} layout_counter;

static void clear_counts(const bship_rules *rules, bship_counts *counts)
{
    counts->layouts = bship_uint128_of(0);
    if (counts->cells)
        memset(counts->cells, 0,
               (size_t)(rules->class_count * rules->cells) * sizeof *counts->cells);
}

static void count_layout(void *context, int64_t found, const bship_berth *berths)
{
    const layout_counter *counter = context;
    const bship_rules *rules = counter->problem->rules;
    if (found == 0)
        clear_counts(rules, counter->counts);
    counter->counts->layouts = bship_uint128_of((uint64_t)found + 1);
    for (int i = 0; i < counter->problem->ships; i++)
        bship_counts_add(counter->counts, rules, berths[i], bship_uint128_of(1));
}

/* Many clues, as in a puzzle, may leave few enough layouts to visit each. */
static bship_status count_by_listing(const bship_problem *problem, bship_budget *budget,
                                     bship_counts *counts)
{
    layout_counter counter = {problem, counts};
    bship_listing listing = {.wanted = (int64_t)LAYOUTS_LISTED * problem->clue_count *
                                       problem->clue_count,
                             .keep = count_layout,
                             .context = &counter};
    bship_budget part = bship_budget_lend(budget, budget->ticks / LISTING_SHARE);
    bship_status status = bship_list_layouts(problem, &part, &listing);
    bship_budget_repay(budget, &part);
    if (!status && listing.found < listing.wanted)
        return BSHIP_OK;
    clear_counts(problem->rules, counts);
    return status ? status : BSHIP_ERROR_UNDECIDED;
}

static bship_status count_ships_left(const bship_problem *problem, bship_budget *budget,
                                     bship_counts *counts)
{
    bship_budget part = bship_budget_lend(budget, budget->ticks / ESTIMATING_SHARE);
    int64_t cost = bship_enumeration_cost(problem, &part, budget->ticks);
    bship_budget_repay(budget, &part);
    if (cost > budget->ticks)
        return count_by_frontier(problem, budget, bship_frontier_graph_share(budget), counts);

    bship_status status = BSHIP_ERROR_UNDECIDED;
    if (cost > NOT_WORTH_A_TRIAL) {
        part = bship_budget_lend(budget, cost);
        status = count_by_frontier(problem, &part, cost / TRIAL_SHARE, counts);
        bship_budget_repay(budget, &part);
    }
    if (status != BSHIP_ERROR_UNDECIDED)
        return status;
    bship_spend(budget, cost);
    return bship_enumerate(problem, counts);
}

bship_status bship_count_exactly(const bship_problem *problem, bship_budget *budget,
                                 bship_counts *counts)
{
    bship_status status =
        problem->clue_count > 0 ? count_by_listing(problem, budget, counts) : BSHIP_ERROR_UNDECIDED;
    if (status == BSHIP_ERROR_UNDECIDED)
        status = count_ships_left(problem, budget, counts);
    for (int i = 0; !status && i < problem->fixed_count; i++)
        bship_counts_add(counts, problem->rules, problem->fixed[i], counts->layouts);
    return status;
}

bship_status bship_decide(const bship_problem *problem, bship_budget *budget)
{
    bship_berth berths[BSHIP_MAX_SHIPS];
    bship_budget part = bship_budget_lend(budget, budget->ticks / 2);
    bship_status status = bship_pack(problem, &part, 0, berths);
    bship_budget_repay(budget, &part);
    if (status != BSHIP_ERROR_UNDECIDED)
        return status;

    bship_counts counts = {0};
    status = bship_count_exactly(problem, budget, &counts);
    return !status && bship_uint128_is_zero(counts.layouts) ? BSHIP_ERROR_IMPOSSIBLE : status;
}
