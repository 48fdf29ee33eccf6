/*
 * Enumeration suits few ships, and can say beforehand what it would cost. The frontier count suits
 * many, and only building its graph shows that. So the graph is tried first, on a small part of
 * what enumeration would cost, and enumeration is the way out.
 */

#include "count/exact.h"

#include "count/enumerate.h"
#include "count/frontier.h"
#include "solver/packing.h"

enum {
    ESTIMATING_SHARE = 8,     /* At most one part in so many goes on finding enumeration's cost, */
    TRIAL_SHARE = 10,         /* and one in so many of that cost on trying the graph. */
    NOT_WORTH_A_TRIAL = 20000 /* Ticks. A trial could not even list its moves. */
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
    bship_status status = count_ships_left(problem, budget, counts);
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
