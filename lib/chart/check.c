/* Whether a chart is possible, and which reply made it not. */

#include "chart/check.h"

#include "chart/log.h"
#include "count/exact.h"
#include "rules/coordinate.h"

static bship_status decide_chart(const bship_chart *chart, bship_budget *budget)
{
    bship_problem *problem = NULL;
    bship_status status = bship_problem_of_chart(chart, budget, &problem);
    if (!status)
        status = bship_decide(problem, budget);
    bship_problem_free(problem);
    return status;
}

/*
 * Finds how many entries of the log it takes to leave no layout. Each can only remove layouts, so
 * bisection will do. Undecided counts as possible.
 */
static bship_status fewest_impossible(const bship_chart *chart, bship_budget *budget, int *entries)
{
    bship_chart *earlier = NULL;
    bship_status status = bship_chart_new(chart->rules, &earlier);
    *entries = chart->answered;
    for (int least = 0; !status && least < *entries;) {
        int middle = (least + *entries) / 2;
        bship_chart_clear(earlier);
        bship_budget part = bship_budget_lend(budget, budget->ticks / 2);
        bship_status verdict = bship_chart_follow(earlier, chart, 0, middle);
        if (!verdict)
            verdict = decide_chart(earlier, &part);
        bship_budget_repay(budget, &part);
        if (verdict == BSHIP_ERROR_IMPOSSIBLE)
            *entries = middle;
        else if (verdict == BSHIP_ERROR_MEMORY)
            status = verdict;
        else
            least = middle + 1;
    }
    bship_chart_free(earlier);
    return status;
}

bship_status bship_chart_first_impossible(const bship_chart *chart, const bship_limits *limits,
                                          int *shot)
{
    bship_budget budget;
    bship_status status = bship_budget_open(limits, &budget);
    if (status || (status = decide_chart(chart, &budget)) != BSHIP_ERROR_IMPOSSIBLE)
        return status;
    int entries = 0;
    status = fewest_impossible(chart, &budget, &entries);
    *shot = bship_max(entries - 1, 0);
    return status;
}

bship_status bship_chart_report_impossible(const bship_chart *chart, bship_budget *budget,
                                           bship_error *error)
{
    int entries = 0;
    bship_status status = fewest_impossible(chart, budget, &entries);
    if (status || entries == 0)
        return bship_report(error, status ? status : BSHIP_ERROR_DOES_NOT_FIT);

    bship_shot shot = chart->log[entries - 1];
    int replies = 0;
    for (int i = 0; i < entries; i++)
        replies += bship_is_first_shot(chart->log[i]);
    bship_cell_name cell = bship_name_cell(chart->rules, shot.cell);
    if (shot.kind >= BSHIP_REPLY_BLIND)
        (void)BSHIP_REFUSE(error, IMPOSSIBLE_CLUE, cell.text);
    else
        (void)BSHIP_REFUSE(error, IMPOSSIBLE_CHART, replies, cell.text,
                           bship_reply_words[shot.kind]);
    if (bship_error_wanted(error)) {
        error->cell = shot.cell;
        error->shot = bship_role_fires(shot.role) ? replies - 1 : BSHIP_NONE;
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
    return status == BSHIP_ERROR_IMPOSSIBLE ? bship_chart_report_impossible(chart, &budget, error)
                                            : bship_report(error, status);
}
