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

/* Each reply can only remove layouts, so bisection finds it. Undecided counts as possible. */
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

bship_status bship_chart_report_impossible(const bship_chart *chart, bship_budget *budget,
                                           bship_error *error)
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
    return status == BSHIP_ERROR_IMPOSSIBLE ? bship_chart_report_impossible(chart, &budget, error)
                                            : bship_report(error, status);
}
