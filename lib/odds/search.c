/* Whether a chart is possible, and which reply made it not. */

#include "odds/search.h"

#include "odds/census.h"
#include "rules/coordinate.h"

bship_status bship_puzzle_solve(const bship_puzzle *puzzle, bship_budget *budget,
                                bship_berth *berths)
{
    bship_berth unwanted[BSHIP_MAX_SHIPS];
    bship_budget part = bship_budget_lend(budget, budget->ticks / 2);
    bship_status status = BSHIP_KERNEL_FOR(puzzle->rules->width, bship_search_fn, bship_search)(
        puzzle, &part, 0, berths ? berths : unwanted);
    bship_budget_repay(budget, &part);
    if (status != BSHIP_ERROR_UNDECIDED)
        return status;

    bship_census census = {0};
    status = bship_census_take(puzzle, budget, &census);
    if (status)
        return status;
    if (bship_count_is_zero(census.layouts))
        return BSHIP_ERROR_IMPOSSIBLE;
    return berths ? BSHIP_ERROR_UNDECIDED : BSHIP_OK;
}

static bship_status decide_chart(const bship_chart *chart, bship_budget *budget)
{
    bship_puzzle *puzzle = NULL;
    bship_status status = bship_puzzle_of_chart(chart, budget, &puzzle);
    if (!status)
        status = bship_puzzle_solve(puzzle, budget, NULL);
    bship_puzzle_free(puzzle);
    return status;
}

/* Each reply can only remove layouts, so halving finds it. What is undecided is not blamed. */
static bship_status fewest_impossible(const bship_chart *chart, bship_budget *budget, int *replies)
{
    bship_chart *earlier = NULL;
    bship_status status = bship_chart_new(chart->rules, &earlier);
    *replies = chart->replies;
    for (int least = 0; !status && least < *replies;) {
        int middle = (least + *replies) / 2;
        bship_chart_assign(earlier, chart);
        bship_chart_rewind(earlier, bship_chart_find_reply(earlier, middle));
        bship_budget part = bship_budget_lend(budget, budget->ticks / 2);
        bship_status verdict = decide_chart(earlier, &part);
        bship_budget_repay(budget, &part);
        if (verdict == BSHIP_ERROR_IMPOSSIBLE)
            *replies = middle;
        else if (verdict == BSHIP_ERROR_MEMORY)
            status = verdict;
        else
            least = middle + 1;
    }
    bship_chart_free(earlier);
    return status;
}

bship_status bship_chart_blame(const bship_chart *chart, bship_budget *budget, bship_error *error)
{
    int replies = 0;
    bship_status status = fewest_impossible(chart, budget, &replies);
    if (status || replies == 0)
        return bship_report(error, status ? status : BSHIP_ERROR_DOES_NOT_FIT);

    bship_shot shot = chart->log[bship_chart_find_reply(chart, replies - 1)];
    (void)BSHIP_REFUSE(error, IMPOSSIBLE_CHART, replies,
                       bship_name_cell(chart->rules, shot.cell).text, bship_reply_words[shot.kind]);
    if (bship_error_wanted(error)) {
        error->cell = shot.cell;
        error->shot = replies - 1;
    }
    return BSHIP_ERROR_IMPOSSIBLE;
}

bship_status bship_chart_check(const bship_chart *chart, const bship_limits *limits,
                               bship_error *error)
{
    bship_budget budget;
    bship_status status = chart ? bship_budget_open(limits, &budget) : BSHIP_ERROR_NULL;
    if (!status)
        status = decide_chart(chart, &budget);
    return status == BSHIP_ERROR_IMPOSSIBLE ? bship_chart_blame(chart, &budget, error)
                                            : bship_report(error, status);
}
