/* Listing the layouts of a chart. */

#include "deal/dealer.h"
#include "solver/clue_search.h"

typedef struct {
    const bship_problem *problem;
    int8_t owners[BSHIP_MAX_CELLS];
    bship_fleet *const *fleets;
} fleet_list;

static void keep_in_fleet(void *context, int64_t found, const bship_berth *berths)
{
    const fleet_list *list = context;
    bship_lay_layout(list->problem, list->owners, berths, list->fleets[found]);
}

static bship_status check_fleets(const bship_chart *chart, bship_fleet *const *fleets, int capacity)
{
    for (int i = 0; i < capacity; i++)
        if (!fleets[i] || !bship_rules_agree(chart->rules, fleets[i]->rules))
            return fleets[i] ? BSHIP_ERROR_OTHER_RULES : BSHIP_ERROR_NULL;
    return capacity > 0 ? BSHIP_OK : BSHIP_ERROR_RANGE;
}

bship_status bship_chart_layouts(const bship_chart *chart, const bship_limits *limits,
                                 bship_fleet *const *fleets, int32_t capacity, int32_t *count)
{
    bship_budget budget;
    bship_status status =
        chart && fleets && count ? bship_budget_open(limits, &budget) : BSHIP_ERROR_NULL;
    if (status || (status = check_fleets(chart, fleets, capacity)))
        return status;
    bship_problem *problem = NULL;
    status = bship_problem_of_chart(chart, &budget, &problem);
    fleet_list list = {.problem = problem, .fleets = fleets};
    bship_listing listing = {.wanted = capacity, .keep = keep_in_fleet, .context = &list};
    if (!status) {
        bship_chart_ships(chart, list.owners);
        status = bship_list_layouts(problem, &budget, &listing);
    }
    bship_problem_free(problem);
    if (status != BSHIP_ERROR_MEMORY)
        *count = (int32_t)listing.found;
    return status == BSHIP_ERROR_IMPOSSIBLE ? BSHIP_OK : status;
}
