/* Odds past the caller's limits. */

#include "count/reference.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The largest difference of any cell from the reference. */
static double worst_cell(const bship_odds *odds, const reference *position, int cells)
{
    double heat[100];
    double worst = 0;
    OK(bship_odds_view(odds, BSHIP_NONE, heat, 100));
    for (int cell = 0; cell < cells; cell++) {
        double truth = reference_probability(position, cell);
        int certainty = bship_odds_certainty(odds, cell);
        ck_assert(certainty == BSHIP_CERTAIN_NEITHER || truth == (certainty == BSHIP_CERTAIN_SHIP));
        worst = fmax(worst, fabs(heat[cell] - truth));
    }
    return worst;
}

START_TEST(a_frame_is_enough_for_every_cell_of_a_preset)
{
    const reference *position = reference_position(_i);
    bship_rules *rules = rules_of(position->rules);
    bship_chart *chart = chart_of(rules, position->shots);
    bship_odds *odds = odds_of(chart, BSHIP_FRAME_WORK);
    double worst = worst_cell(odds, position, bship_rules_cells(rules));
    double miscount = fabs(bship_odds_layouts(odds) / strtod(position->layouts, NULL) - 1);
    if (!strchr(position->rules, '='))
        ck_assert_double_lt(worst, 0.02);
    ck_assert_double_le(worst, 5 * bship_odds_cells_error(odds) + 1e-12);
    ck_assert_double_le(miscount, 5 * bship_odds_layouts_error(odds) + 1e-12);
    ck_assert_double_lt(bship_odds_cells_error(odds), 0.03);
    bship_odds_free(odds);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

START_TEST(tiny_estimates_average_out_to_the_count)
{
    enum { RUNS = 400 };
    static const char *const lines[] = {"size=6x6 fleet=3,3,2,1,1",
                                        "size=5x5 fleet=3,3,2,2 touch=sides reveal=hit",
                                        "size=6x5 fleet=4,3,2 shape=bent touch=corners"};
    bship_rules *rules = rules_of(lines[_i]);
    bship_chart *chart = random_chart(rules, 1 + 2 * _i, 3, BSHIP_NONE);
    double truth = (double)plain_count(rules, chart, bship_chart_replies(chart)).layouts;
    bship_limits limits = {.struct_size = sizeof limits, .work = 1};
    double sum = 0;
    double squares = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        bship_odds *odds = NULL;
        OK(bship_odds_new(chart, &limits, seed, &odds, NULL));
        ck_assert(!bship_odds_is_exact(odds));
        sum += bship_odds_layouts(odds) / truth - 1;
        squares += pow(bship_odds_layouts(odds) / truth - 1, 2);
        bship_odds_free(odds);
    }
    ck_assert_double_lt(fabs(sum), 4 * sqrt(squares));
    ck_assert_double_lt(sqrt(squares) / RUNS, 0.03);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

START_TEST(little_memory_gives_an_estimate)
{
    const reference *position = reference_position(0);
    bship_rules *rules = rules_of(position->rules);
    bship_chart *chart = chart_of(rules, "");
    bship_odds *odds = NULL;
    OK(bship_odds_new(
        chart, &(bship_limits){.struct_size = sizeof(bship_limits), .megabytes = 1 << 2 * _i}, 0,
        &odds, NULL));
    ck_assert(!bship_odds_is_exact(odds));
    ck_assert_double_lt(worst_cell(odds, position, 100), 0.02);
    bship_odds_free(odds);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

START_TEST(forty_ships_on_the_largest_board_are_estimated)
{
    bship_rules *rules = rules_of(
        "size=26x26 "
        "fleet=4,4,4,4,3,3,3,3,3,3,3,3,2,2,2,2,2,2,2,2,2,2,2,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1");
    bship_chart *chart = chart_of(rules, "");
    bship_odds *odds = odds_of(chart, 0);
    double heat[BSHIP_MAX_CELLS];
    char digits[400];
    double ship_cells = 0;
    OK(bship_odds_view(odds, BSHIP_NONE, heat, BSHIP_MAX_CELLS));
    for (int cell = 0; cell < BSHIP_MAX_CELLS; cell++) {
        ck_assert_double_eq_tol(heat[cell], heat[BSHIP_MAX_CELLS - 1 - cell], 0.02);
        ship_cells += heat[cell];
    }
    ck_assert(!bship_odds_is_exact(odds));
    ck_assert_double_eq_tol(ship_cells, 80, 1e-6);
    ck_assert_double_lt(bship_odds_layouts_error(odds), 0.02);
    OK(bship_odds_write_count(odds, BSHIP_NONE, digits, sizeof digits, NULL));
    ck_assert_double_eq_tol(strtod(digits, NULL) / bship_odds_layouts(odds), 1, 1e-5);
    bship_odds_free(odds);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

START_TEST(too_little_work_is_undecided_and_never_impossible)
{
    bship_rules *rules = rules_of("german size=9x7");
    bship_chart *chart = chart_of(rules, "");
    bship_limits limits = {.struct_size = sizeof limits, .work = 1};
    bship_odds *odds = NULL;
    bship_dealer *dealer = NULL;
    FAILS(bship_odds_new(chart, &limits, 0, &odds, NULL), UNDECIDED);
    FAILS(bship_chart_check(chart, &limits, NULL), UNDECIDED);
    FAILS(bship_dealer_new(rules, &limits, &dealer), UNDECIDED);
    OK(bship_chart_check(chart, NULL, NULL));
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

void add_estimate_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_frame_is_enough_for_every_cell_of_a_preset, 0,
                        REFERENCE_POSITIONS);
    tcase_add_loop_test(tests, tiny_estimates_average_out_to_the_count, 0, 3);
    tcase_add_loop_test(tests, little_memory_gives_an_estimate, 0, 3);
    tcase_add_test(tests, forty_ships_on_the_largest_board_are_estimated);
    tcase_add_test(tests, too_little_work_is_undecided_and_never_impossible);
}
