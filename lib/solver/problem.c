#include "solver/problem.h"

#include "solver/search.h"

static void start_with_whole_fleet(bship_problem *problem)
{
    const bship_rules *rules = problem->rules;
    problem->fixed_count = 0;
    problem->ships = rules->ship_count;
    for (int c = 0; c < rules->class_count; c++)
        problem->left[c] = (uint8_t)rules->classes[c].count;
}

bship_problem *bship_problem_new(const bship_rules *rules)
{
    size_t size = sizeof(bship_problem) + (size_t)rules->orientation_count * sizeof(bship_cellset);
    bship_problem *problem = bship_allocate_zeroed(bship_rules_allocator(rules), size);
    if (!problem)
        return NULL;
    problem->rules = rules;
    memcpy(problem->room, rules->water, sizeof problem->room);
    start_with_whole_fleet(problem);
    for (int c = 0; c < rules->class_count; c++) {
        int at = c;
        for (; at > 0 && rules->classes[problem->by_size[at - 1]].size < rules->classes[c].size;
             at--)
            problem->by_size[at] = problem->by_size[at - 1];
        problem->by_size[at] = (uint8_t)c;
    }
    return problem;
}

void bship_problem_free(bship_problem *problem)
{
    if (!problem)
        return;
    bship_release(bship_rules_allocator(problem->rules), problem->clues);
    bship_release(bship_rules_allocator(problem->rules), problem);
}

/* A blind shot would have set a mine off. After a win, no ship is anywhere else. */
static void pose_sightings(bship_problem *problem, const bship_chart *chart)
{
    const bship_rules *rules = problem->rules;
    bship_sightings known;
    bship_chart_sightings(chart, &known);
    for (int w = 0; w < rules->words; w++) {
        problem->hits[w] |= known.ship[w] & ~chart->hit[w];
        problem->room[w] |= known.blind[w] & ~chart->wreck_reach[w];
        problem->no_mine[w] = known.blind[w] | known.ship[w];
        problem->no_ship[w] = known.no_ship[w] | (chart->afloat == 0 ? chart->unknown[w] : 0);
        if (rules->mine_class == BSHIP_NONE)
            problem->room[w] &= ~problem->no_ship[w];
    }
}

int64_t bship_problem_pose(bship_problem *problem, const bship_chart *chart)
{
    const bship_rules *rules = problem->rules;
    start_with_whole_fleet(problem);
    bship_cells_assign(problem->hits, chart->hit, rules->words);
    for (int i = 0; i < chart->sunk; i++) {
        const bship_sinking *sinking = &chart->sinkings[i];
        if (sinking->whole)
            bship_cells_subtract(problem->hits, bship_chart_wreck(chart, i), rules->words);
        if (sinking->whole && sinking->ship != BSHIP_NONE) {
            problem->left[sinking->ship_class]--;
            problem->ships--;
        }
    }
    bship_cells_assign(problem->room, chart->unknown, rules->words);
    bship_cells_subtract(problem->room, chart->wreck_reach, rules->words);
    bship_cells_unite(problem->room, problem->hits, rules->words);
    for (int w = 0; w < rules->words; w++)
        problem->no_ship[w] = problem->no_mine[w] = 0;
    if (chart->clues > 0 || chart->afloat == 0)
        pose_sightings(problem, chart);
    return bship_filter_berths(problem, chart);
}

/* False if a wreck is no berth of a ship of the fleet, or would have drawn other replies. */
static bool fix_wrecks(bship_problem *problem, const bship_chart *chart)
{
    const bship_rules *rules = problem->rules;
    for (int i = 0; i < chart->sunk; i++) {
        const bship_sinking *sinking = &chart->sinkings[i];
        if (!sinking->whole)
            continue;
        bship_berth *berth = &problem->fixed[problem->fixed_count++];
        if (!bship_chart_wreck_berth(chart, i, berth) ||
            !bship_berth_is_consistent(chart, *berth) ||
            (!bship_berth_is_mine(rules, *berth) &&
             bship_berth_meets(rules, *berth, problem->no_ship)) ||
            (bship_berth_is_mine(rules, *berth) &&
             bship_berth_meets(rules, *berth, problem->no_mine)))
            return false;
    }
    return true;
}

static void fix_ship(bship_problem *problem, bship_berth berth)
{
    const bship_rules *rules = problem->rules;
    bship_cellset reach = {0};
    bship_berth_add_reach(rules, berth, reach);
    bship_cells_subtract(problem->room, reach, rules->words);
    bship_cells_subtract(problem->hits, reach, rules->words);
    problem->left[bship_berth_class(rules, berth)]--;
    problem->ships--;
    problem->fixed[problem->fixed_count++] = berth;
}

/* Fixes each ship that is the only way to cover some hit. False if a hit has no way. */
static bool fix_forced_ships(bship_problem *problem, const bship_chart *chart, bship_budget *budget)
{
    bship_partial_layout forced;
    bship_partial_start(&forced, problem);
    for (;;) {
        bship_cover cover = {.cell = bship_tightest_hit(&forced, budget)};
        if (cover.cell == BSHIP_NONE || bship_cover_count(&forced, cover.cell, 2) > 1)
            break;
        if (!bship_cover_next(&forced, &cover))
            return false;
        bship_partial_push(&forced, cover.berth);
    }
    for (int i = 0; i < forced.count; i++)
        fix_ship(problem, forced.berths[i]);
    if (forced.count > 0)
        bship_spend(budget, bship_filter_berths(problem, chart));
    return true;
}

/* Keeps what each clue says of the cells in doubt, unless any layout would satisfy that. */
static bship_status add_clues(bship_problem *problem, const bship_chart *chart)
{
    const bship_rules *rules = problem->rules;
    problem->clues =
        bship_allocate(bship_rules_allocator(rules), (size_t)chart->clues * sizeof *problem->clues);
    if (!problem->clues)
        return BSHIP_ERROR_MEMORY;
    bship_cellset ships;
    memcpy(ships, problem->hits, sizeof ships);
    bship_add_ship_cells(rules, problem->fixed, problem->fixed_count, ships);
    bship_clue clue;
    for (int next = 0; bship_chart_next_clue(chart, &next, &clue);) {
        int known = bship_cells_count_common(clue.cells, ships, rules->words);
        for (int w = 0; w < rules->words; w++)
            clue.cells[w] &= problem->room[w] & ~problem->hits[w] & ~problem->no_ship[w];
        int open = bship_cells_count(clue.cells, rules->words);
        clue.least = bship_max(clue.least - known, 0);
        clue.most = bship_min(clue.most - known, open);
        if (clue.least > clue.most)
            return BSHIP_ERROR_IMPOSSIBLE;
        if (clue.least > 0 || clue.most < open)
            problem->clues[problem->clue_count++] = clue;
    }
    return BSHIP_OK;
}

bool bship_clues_hold(const bship_problem *problem, const bship_berth *berths)
{
    bship_cellset ships = {0};
    bship_add_ship_cells(problem->rules, berths, problem->clue_count > 0 ? problem->ships : 0,
                         ships);
    for (int i = 0; i < problem->clue_count; i++) {
        int count = bship_cells_count_common(problem->clues[i].cells, ships, problem->rules->words);
        if (count < problem->clues[i].least || count > problem->clues[i].most)
            return false;
    }
    return true;
}

bship_status bship_problem_of_chart(const bship_chart *chart, bship_budget *budget,
                                    bship_problem **problem)
{
    const bship_rules *rules = chart->rules;
    /* Where sinkings are not told, no berth can show that a win was denied falsely. */
    if (chart->afloat > 0 && bship_chart_hits_told(chart) >= rules->ship_cells)
        return BSHIP_ERROR_IMPOSSIBLE;
    bship_problem *made = bship_problem_new(rules);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    bship_spend(budget, bship_problem_pose(made, chart));
    bship_status status = BSHIP_ERROR_IMPOSSIBLE;
    if (bship_cells_within(made->hits, made->room, rules->words) && fix_wrecks(made, chart) &&
        fix_forced_ships(made, chart, budget))
        status = chart->clues > 0 ? add_clues(made, chart) : BSHIP_OK;
    if (status)
        bship_problem_free(made);
    else
        *problem = made;
    return status;
}

bship_status bship_problem_of_fleet(const bship_fleet *fleet, bship_problem **problem)
{
    bship_problem *made = bship_problem_new(fleet->rules);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    for (int ship = 0; ship < fleet->rules->ship_count; ship++)
        if (bship_fleet_is_down(fleet, ship))
            fix_ship(made, bship_fleet_berth(fleet, ship));
    bship_filter_berths(made, NULL);
    *problem = made;
    return BSHIP_OK;
}
