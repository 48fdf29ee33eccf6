/* The search, the packer and the tests for mistakes, against brute force. */

#include "solver/mistakes.h"
#include "solver/packing.h"
#include "solver/search.h"
#include "support/brute_force.h"

static bship_status count_layout(void *context, const bship_partial_layout *whole)
{
    const bship_problem *problem = whole->problem;
    plain_odds *found = context;
    bship_cellset bodies = {0};
    for (int i = 0; i < whole->count; i++)
        bship_berth_add_body(problem->rules, whole->berths[i], bodies);
    for (int i = 0; i < problem->fixed_count; i++)
        bship_berth_add_body(problem->rules, problem->fixed[i], bodies);
    found->layouts++;
    FOR_EACH_CELL (cell, bodies, problem->rules->words)
        found->cells[cell]++;
    return BSHIP_OK;
}

static void compare_with_brute_force(const bship_chart *chart, const plain_odds *plain)
{
    const bship_rules *rules = chart->rules;
    bship_budget budget = {INT64_MAX, INT64_MAX};
    bship_problem *problem = NULL;
    if (bship_problem_of_chart(chart, &budget, &problem)) {
        ck_assert_uint_eq(plain->layouts, 0);
        return;
    }
    plain_odds found = {0};
    bship_berth berths[BSHIP_MAX_SHIPS];
    OK(bship_search(problem, BSHIP_WHOLE_LAYOUTS, &budget, count_layout, &found));
    ck_assert_uint_eq(found.layouts, plain->layouts);
    ck_assert_mem_eq(found.cells, plain->cells, sizeof found.cells);
    ck_assert_int_eq(bship_pack(problem, &budget, 1, berths),
                     plain->layouts ? BSHIP_OK : BSHIP_ERROR_IMPOSSIBLE);

    bship_problem_pose(problem, chart);
    FOR_EACH_CELL (cell, chart->unknown, rules->words)
        ck_assert_int_eq(
            bship_pack_over(problem, cell, &budget, 0, (bship_berth[BSHIP_MAX_SHIPS]){{0}}) ==
                BSHIP_ERROR_IMPOSSIBLE,
            plain->cells[cell] == 0);
    bship_problem_free(problem);
}

START_TEST(each_layout_is_visited_once_and_one_is_packed_at_every_width)
{
    bship_rules *rules = small_variant(_i);
    const bship_width widths[] = {BSHIP_NARROW, BSHIP_WIDE, rules->width};
    for (int shots = 0; shots < 12; shots++) {
        bship_chart *chart =
            random_chart(rules, _i * 100 + shots, shots, shots % 3 ? BSHIP_NONE : 1);
        plain_odds plain = plain_count(rules, chart, bship_chart_replies(chart));
        rules->width = widths[shots / 3 % COUNT_OF(widths)];
        compare_with_brute_force(chart, &plain);
        bship_chart_free(chart);
    }
    bship_rules_free(rules);
}
END_TEST

static const struct {
    const char *rules, *shots;
    int cells; /* At which a wounded ship could be hit; 0 if none is surely wounded. */
} wounds[] = {
    {"russian", "", 0},
    {"russian", "E5 sunk", 0},
    {"russian", "E5 hit", 12},
    {"russian", "A1 hit\nB1 hit", 2},
    {"hasbro reveal=hit", "A1 hit", 8},
    {"hasbro reveal=hit", "A1 hit\nB1 hit", 0},
};

START_TEST(a_wounded_ship_can_be_hit_anywhere_along_its_berths)
{
    bship_rules *rules = rules_of(wounds[_i].rules);
    bship_chart *chart = chart_of(rules, wounds[_i].shots);
    bship_problem *problem = bship_problem_new(rules);
    bship_cellset cells;
    bship_problem_pose(problem, chart);
    bool wounded = bship_cells_of_wounded_ships(problem, cells);
    ck_assert_int_eq(wounded ? bship_cells_count(cells, rules->words) : 0, wounds[_i].cells);
    bship_problem_free(problem);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_layout_is_visited_once_and_one_is_packed_at_every_width, 0,
                        SMALL_VARIANTS);
    tcase_add_loop_test(tests, a_wounded_ship_can_be_hit_anywhere_along_its_berths, 0,
                        COUNT_OF(wounds));
}
