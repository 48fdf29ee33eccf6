/* Exact odds, against published answers and against brute force. */

#include "count/enumerate.h"
#include "count/frontier.h"
#include "count/reference.h"

#include <stdio.h>
#include <stdlib.h>

static void assert_count(const bship_odds *odds, int cell, const char *expected)
{
    char digits[DIGITS];
    OK(bship_odds_write_count(odds, cell, digits, sizeof digits, NULL));
    ck_assert_str_eq(digits, expected);
}

START_TEST(published_counts_are_reproduced)
{
    const reference *row = reference_count(_i);
    double layouts = strtod(row->layouts, NULL);
    bship_rules *rules = NULL;
    bship_odds *odds = NULL;
    /* These would take minutes under the slow checkers. */
    if (layouts > 1e17 && getenv("TEST_QUICK"))
        return;
    if (bship_rules_read(TEXT(row->rules), &rules, NULL) == BSHIP_ERROR_DOES_NOT_FIT) {
        ck_assert_str_eq(row->layouts, "0");
        return;
    }
    bship_chart *chart = chart_of(rules, "");
    if (layouts == 0) {
        FAILS(bship_odds_new(chart, NULL, 0, &odds, NULL), DOES_NOT_FIT);
    } else {
        odds = odds_of(chart, 0);
        ck_assert_double_eq_tol(bship_odds_layouts(odds) / layouts, 1, 0.05);
        if (!bship_odds_is_exact(odds)) {
            ck_assert_double_gt(layouts, 0x1p53);
            bship_odds_free(odds);
            odds = odds_of(chart, UINT64_MAX);
        }
        ck_assert(bship_odds_is_exact(odds));
        assert_count(odds, BSHIP_NONE, row->layouts);
    }
    bship_odds_free(odds);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

START_TEST(reference_positions_are_exact_on_every_cell)
{
    const reference *position = reference_position(_i);
    bship_rules *rules = rules_of(position->rules);
    bship_chart *chart = chart_of(rules, position->shots);
    bship_odds *odds = odds_of(chart, 0);
    ck_assert(bship_odds_is_exact(odds));
    assert_count(odds, BSHIP_NONE, position->layouts);
    for (int cell = 0; cell < bship_rules_cells(rules); cell++)
        assert_count(odds, cell, position->cells[cell]);
    bship_odds_free(odds);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

static void count_by_frontier(const bship_problem *problem, bship_counts *counts)
{
    bship_budget budget = {INT32_MAX, INT32_MAX};
    bship_frontier *frontier = NULL;
    OK(bship_frontier_new(problem, &budget, INT32_MAX / 2, true, counts, &frontier));
    bship_frontier_free(frontier);
}

static void assert_counts(const bship_problem *problem, bool by_frontier, const plain_odds *plain)
{
    const bship_rules *rules = problem->rules;
    bship_uint128 cells[PLAIN_SHIPS * PLAIN_CELLS] = {{0}};
    bship_counts counts = {.cells = cells};
    if (by_frontier)
        count_by_frontier(problem, &counts);
    else
        OK(bship_enumerate(problem, &counts));
    for (int i = 0; i < problem->fixed_count; i++)
        bship_counts_add(&counts, rules, problem->fixed[i], counts.layouts);
    ck_assert_uint_eq(counts.layouts.low, plain->layouts);
    int wrong = 0;
    for (int ship = 0; ship < rules->ship_count; ship++)
        for (int cell = 0; cell < rules->cells; cell++)
            wrong += cells[rules->class_of[ship] * rules->cells + cell].low !=
                     plain->by_ship[ship][cell];
    ck_assert_int_eq(wrong, 0);
}

START_TEST(both_methods_agree_with_brute_force_at_every_width)
{
    bship_rules *rules = small_variant(_i);
    const bship_width widths[] = {BSHIP_NARROW, BSHIP_WIDE, rules->width};
    for (int shots = 0; shots < 16; shots += 2) {
        bship_chart *chart = random_chart(rules, _i * 100 + shots + shots / 4, shots, BSHIP_NONE);
        plain_odds plain = plain_count(rules, chart, bship_chart_replies(chart));
        for (int w = 0; w < COUNT_OF(widths); w++) {
            bship_budget budget = {INT32_MAX, INT32_MAX};
            bship_problem *problem = NULL;
            rules->width = widths[w];
            OK(bship_problem_of_chart(chart, &budget, &problem));
            assert_counts(problem, true, &plain);
            assert_counts(problem, false, &plain);
            bship_problem_free(problem);
        }
        bship_chart_free(chart);
    }
    bship_rules_free(rules);
}
END_TEST

START_TEST(both_methods_agree_on_boards_too_large_for_brute_force)
{
    static const char *const lines[] = {"size=26x6 fleet=4,3,2,2 touch=sides",
                                        "size=7x20 fleet=5,##/##,3,1", "size=13x13 fleet=3,2,2"};
    bship_rules *rules = rules_of(lines[_i]);
    bship_chart *chart = random_chart(rules, _i, 9, BSHIP_NONE);
    static bship_uint128 cells[2][4 * BSHIP_MAX_CELLS];
    bship_counts by_frontier = {.cells = memset(cells[0], 0, sizeof cells[0])};
    bship_counts enumerated = {.cells = memset(cells[1], 0, sizeof cells[1])};
    bship_budget budget = {INT32_MAX, INT32_MAX};
    bship_problem *problem = NULL;
    OK(bship_problem_of_chart(chart, &budget, &problem));
    count_by_frontier(problem, &by_frontier);
    OK(bship_enumerate(problem, &enumerated));
    ck_assert_uint_gt(by_frontier.layouts.low, 0);
    ck_assert_uint_eq(by_frontier.layouts.low, enumerated.layouts.low);
    ck_assert_int_eq(memcmp(cells[0], cells[1], sizeof cells[0]), 0);
    bship_problem_free(problem);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

static void assert_odds(const bship_rules *rules, const bship_odds *odds, const plain_odds *plain)
{
    double any[PLAIN_CELLS];
    double first[PLAIN_CELLS];
    OK(bship_odds_view(odds, BSHIP_NONE, any, PLAIN_CELLS));
    OK(bship_odds_view(odds, 0, first, PLAIN_CELLS));
    ck_assert_double_eq(bship_odds_layouts(odds), plain->layouts);
    for (int cell = 0; cell < bship_rules_cells(rules); cell++) {
        ck_assert_double_eq_tol(any[cell], (double)plain->cells[cell] / plain->layouts, 1e-12);
        ck_assert_double_eq_tol(first[cell], (double)plain->by_ship[0][cell] / plain->layouts,
                                1e-12);
        ck_assert_int_eq(bship_odds_certainty(odds, cell),
                         plain->cells[cell] == 0                ? BSHIP_CERTAIN_WATER
                         : plain->cells[cell] == plain->layouts ? BSHIP_CERTAIN_SHIP
                                                                : BSHIP_CERTAIN_NEITHER);
    }
}

START_TEST(a_lie_is_blamed_on_the_first_impossible_reply)
{
    bship_rules *rules = small_variant(_i);
    for (int lie = 0; lie < 4; lie++) {
        bship_chart *chart = random_chart(rules, _i * 10 + lie, 6 + 3 * lie, lie);
        plain_odds plain = plain_count(rules, chart, bship_chart_replies(chart));
        bship_odds *odds = NULL;
        bship_error counted = SIZED(bship_error);
        bship_error searched = SIZED(bship_error);
        bship_status expected = plain.layouts ? BSHIP_OK : BSHIP_ERROR_IMPOSSIBLE;
        ck_assert_int_eq(bship_odds_new(chart, NULL, 0, &odds, &counted), expected);
        ck_assert_int_eq(bship_chart_check(chart, NULL, &searched), expected);
        if (odds) {
            assert_odds(rules, odds, &plain);
        } else {
            ck_assert_int_eq(searched.shot, counted.shot);
            ck_assert_uint_gt(plain_count(rules, chart, counted.shot).layouts, 0);
            ck_assert_uint_eq(plain_count(rules, chart, counted.shot + 1).layouts, 0);
        }
        bship_odds_free(odds);
        bship_chart_free(chart);
    }
    bship_rules_free(rules);
}
END_TEST

static const struct {
    const char *rules, *shots, *cell, *count;
} worked[] = {
    {"fleet=5", "", NULL, "120"},
    {"fleet=1", "", NULL, "100"},
    {"size=5x5 fleet=1,1,1,1,1,1,1,1,1", "", NULL, "1"},
    {"size=6x1 fleet=3,2 touch=sides", "", NULL, "6"},
    {"size=6x1 fleet=3,2 touch=sides", "", "A1", "4"},
    {"size=6x1 fleet=3,2 touch=sides", "", "B1", "6"},
    {"size=6x1 fleet=3,2 touch=sides", "", "C1", "5"},
    {"size=6x1 fleet=3,2 touch=sides", "", "D1", "5"},
    {"size=6x1 fleet=3,2 touch=sides", "", "E1", "6"},
    {"size=6x1 fleet=3,2 touch=sides", "", "F1", "4"},
    {"size=26x26 fleet=26,26 touch=sides", "", NULL, "650"},
    {"russian", "E9 hit\nF9 hit", "D8", "0"},
    {"russian", "E9 hit\nF9 hit", "F10", "0"},
    {"russian", "E5 hit", "F6", "0"},
};

START_TEST(worked_positions_have_their_counts)
{
    bship_rules *rules = rules_of(worked[_i].rules);
    bship_chart *chart = chart_of(rules, worked[_i].shots);
    bship_odds *odds = odds_of(chart, 0);
    assert_count(odds, worked[_i].cell ? cell_of(rules, worked[_i].cell) : BSHIP_NONE,
                 worked[_i].count);
    bship_odds_free(odds);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

START_TEST(a_run_stopped_at_one_end_is_certain_at_the_other)
{
    bship_rules *rules = rules_of("russian");
    bship_chart *chart = chart_of(rules, "E5 hit\nF5 hit\nD5 miss");
    bship_odds *odds = odds_of(chart, 0);
    double heat[100];
    char digits[DIGITS];
    ck_assert_int_eq(bship_odds_best(odds), cell_of(rules, "G5"));
    ck_assert_int_eq(bship_odds_certainty(odds, cell_of(rules, "G5")), BSHIP_CERTAIN_SHIP);
    ck_assert_double_eq(bship_odds_layouts_error(odds) + bship_odds_cells_error(odds), 0);
    FAILS(bship_odds_view(odds, 10, heat, 100), RANGE);
    FAILS(bship_odds_view(odds, 0, heat, 99), BUFFER);
    FAILS(bship_odds_write_count(odds, 100, digits, sizeof digits, NULL), OFF_BOARD);
    bship_odds_free(odds);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

START_TEST(counts_past_one_word_are_exact)
{
    /* 100 choose 30 layouts, of which 99 choose 29 cover any one cell. */
    bship_rules *rules =
        rules_of("touch=sides fleet=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1");
    bship_chart *chart = chart_of(rules, "");
    bship_odds *odds = odds_of(chart, 0);
    assert_count(odds, BSHIP_NONE, "29372339821610944823963760");
    assert_count(odds, 57, "8811701946483283447189128");
    bship_odds_free(odds);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

START_TEST(counts_of_128_bits_agree_with_the_compiler)
{
#ifdef __SIZEOF_INT128__
    bship_random random = {7};
    for (int i = 0; i < 2000; i++) {
        unsigned __int128 a =
            (unsigned __int128)bship_random_next(&random) << 64 | bship_random_next(&random);
        unsigned __int128 b = a * bship_random_next(&random) >> bship_random_below(&random, 128);
        unsigned __int128 sum = 0;
        unsigned __int128 product = 0;
        a >>= bship_random_below(&random, 128);
        sum = __builtin_add_overflow(a, b, &sum) ? ~(unsigned __int128)0 : sum;
        product = __builtin_mul_overflow(a, b, &product) ? ~(unsigned __int128)0 : product;
        bship_uint128 x = {a, a >> 64};
        bship_uint128 y = {b, b >> 64};
        ck_assert(bship_uint128_equal(bship_uint128_sum(x, y), (bship_uint128){sum, sum >> 64}));
        ck_assert(bship_uint128_equal(bship_uint128_product(x, y),
                                      (bship_uint128){product, product >> 64}));
    }
#endif
    char digits[DIGITS];
    bship_writer writer = bship_writer_on(digits, sizeof digits);
    bship_write_uint128(&writer, bship_uint128_overflow());
    OK(bship_writer_close(&writer, NULL));
    ck_assert_str_eq(digits, "340282366920938463463374607431768211455");
}
END_TEST

START_TEST(a_win_that_is_denied_is_impossible)
{
    bship_rules *rules = rules_of("size=4x1 fleet=2 reveal=hit");
    bship_chart *chart = chart_of(rules, "A1 hit\nB1 hit\nD1 miss");
    bship_error error = {0};
    bship_odds *odds = NULL;
    bship_dealer *dealer = NULL;
    FAILS(bship_chart_check(chart, NULL, &error), IMPOSSIBLE);
    ck_assert_int_eq(error.shot, 1);
    FAILS(bship_odds_new(chart, NULL, 0, &odds, NULL), IMPOSSIBLE);
    FAILS(bship_dealer_new_for_chart(chart, NULL, &dealer), IMPOSSIBLE);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

void add_tests(TCase *tests)
{
    add_clue_tests(tests);
    add_estimate_tests(tests);
    tcase_add_loop_test(tests, published_counts_are_reproduced, 0, REFERENCE_COUNTS);
    tcase_add_loop_test(tests, reference_positions_are_exact_on_every_cell, 0, REFERENCE_POSITIONS);
    tcase_add_loop_test(tests, both_methods_agree_with_brute_force_at_every_width, 0,
                        SMALL_VARIANTS);
    tcase_add_loop_test(tests, both_methods_agree_on_boards_too_large_for_brute_force, 0, 3);
    tcase_add_loop_test(tests, a_lie_is_blamed_on_the_first_impossible_reply, 0, SMALL_VARIANTS);
    tcase_add_loop_test(tests, worked_positions_have_their_counts, 0, COUNT_OF(worked));
    tcase_add_test(tests, a_run_stopped_at_one_end_is_certain_at_the_other);
    tcase_add_test(tests, counts_past_one_word_are_exact);
    tcase_add_test(tests, counts_of_128_bits_agree_with_the_compiler);
    tcase_add_test(tests, a_win_that_is_denied_is_impossible);
}
