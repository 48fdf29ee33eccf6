/* Dealt fleets are legal, fit their chart, and are uniform. */

#include "deal/dealer.h"
#include "support/brute_force.h"
#include "support/fixtures.h"

#include <math.h>

/* Checks that each cell is covered as often as the exact odds say, within five standard errors. */
static void assert_uniform(const bship_dealer *dealer, const bship_chart *chart, int deals)
{
    int cells = chart->rules->cells;
    int covered[BSHIP_MAX_CELLS] = {0};
    int faults = 0;
    bship_fleet *fleet = NULL;
    OK(bship_fleet_new(chart->rules, &fleet));
    for (int seed = 0; seed < deals; seed++) {
        uint8_t states[BSHIP_MAX_CELLS] = {0};
        faults += bship_dealer_deal(dealer, seed, fleet) ||
                  bship_fleet_view(fleet, states, NULL, cells) ||
                  !bship_fleet_has_no_conflicts(fleet) || !fleet_fits_chart(fleet, chart);
        for (int cell = 0; cell < cells; cell++)
            covered[cell] += states[cell] == BSHIP_CELL_INTACT;
    }
    ck_assert_int_eq(faults, 0);

    bship_odds *odds = odds_of(chart, 0);
    double p[BSHIP_MAX_CELLS];
    ck_assert(bship_odds_is_exact(odds));
    OK(bship_odds_view(odds, BSHIP_NONE, p, cells));
    for (int cell = 0; cell < cells; cell++)
        ck_assert_double_le(fabs(covered[cell] - deals * p[cell]),
                            5 * sqrt(deals * p[cell] * (1 - p[cell])) + 1);
    bship_odds_free(odds);
    bship_fleet_free(fleet);
}

START_TEST(presets_are_dealt_exactly_and_uniformly)
{
    static const int deals[] = {100000, 100000, 100000, 3000};
    bship_rules *rules = rules_of(bship_preset_name(_i));
    bship_chart *chart = chart_of(rules, "");
    bship_dealer *dealer = NULL;
    OK(bship_dealer_new(rules, NULL, &dealer));
    ck_assert(bship_dealer_is_exact(dealer));
    assert_uniform(dealer, chart, rounds(deals[_i]));
    bship_dealer_free(dealer);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

static const char *const charted[] = {"size=7x7 fleet=4,3,2,2,1,1",
                                      "hasbro size=7x6",
                                      "hasbro size=7x7 reveal=ship",
                                      "hasbro size=6x6 reveal=hit",
                                      "size=6x6 fleet=4,3,3 shape=bent touch=corners reveal=sunk",
                                      "size=9x3 fleet=##/##,3,3,1",
                                      "size=16x9 fleet=5,5,2"};

START_TEST(fleets_dealt_for_a_chart_are_uniform_by_every_method)
{
    bship_rules *rules = rules_of(charted[_i]);
    for (int shots = 0; shots <= 12; shots += 6) {
        bship_chart *chart = random_chart(rules, 2 * shots + 1, shots, BSHIP_NONE);
        bship_dealer *dealer = NULL;
        OK(bship_dealer_new_for_chart(chart, NULL, &dealer));
        ck_assert(bship_dealer_is_exact(dealer));
        assert_uniform(dealer, chart, rounds(8000));
        bship_dealer other = *dealer;
        other.rejection = NULL;
        assert_uniform(&other, chart, rounds(400));
        bship_counts counts = {0};
        OK(bship_frontier_new(dealer->problem, &(bship_budget){INT32_MAX, INT32_MAX}, INT32_MAX,
                              true, &counts, &other.frontier));
        other.layouts = counts.layouts;
        assert_uniform(&other, chart, rounds(8000));
        bship_frontier_free(other.frontier);
        bship_dealer_free(dealer);
        bship_chart_free(chart);
    }
    bship_rules_free(rules);
}
END_TEST

START_TEST(rules_past_counting_are_dealt_and_say_that_they_are_not_exact)
{
    static const char *const lines[] = {
        "size=26x26 "
        "fleet=4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,"
        "4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4",
        "size=10x10 fleet=5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5 touch=sides shape=bent"};
    bship_rules *rules = rules_of(lines[_i]);
    bship_dealer *dealer = NULL;
    bship_fleet *fleets[2] = {NULL};
    OK(bship_dealer_new(rules, NULL, &dealer));
    ck_assert(!bship_dealer_is_exact(dealer));
    for (int i = 0; i < 2; i++) {
        OK(bship_fleet_new(rules, &fleets[i]));
        OK(bship_dealer_deal(dealer, i, fleets[i]));
        ck_assert(bship_fleet_has_no_conflicts(fleets[i]));
    }
    ck_assert_mem_ne(fleets[0]->positions, fleets[1]->positions, sizeof fleets[0]->positions);
    bship_fleet_free(fleets[0]);
    bship_fleet_free(fleets[1]);
    bship_dealer_free(dealer);
    bship_rules_free(rules);
}
END_TEST

START_TEST(filling_keeps_the_ships_that_are_down)
{
    bship_rules *rules = rules_of(bship_preset_name(_i));
    bship_fleet *fleet = NULL;
    bship_dealer *dealer = NULL;
    OK(bship_fleet_new(rules, &fleet));
    OK(bship_fleet_place(fleet, 3, 1, 4, 3));
    OK(bship_dealer_new_for_fleet(fleet, NULL, &dealer));
    ck_assert(bship_dealer_is_exact(dealer));
    for (int seed = 0; seed < 10; seed++) {
        int32_t at[3] = {0};
        OK(bship_dealer_deal(dealer, seed, fleet));
        OK(bship_fleet_position(fleet, 3, &at[0], &at[1], &at[2]));
        ck_assert(at[0] == 1 && at[1] == 4 && at[2] == 3 && bship_fleet_has_no_conflicts(fleet));
    }
    bship_dealer_free(dealer);
    bship_fleet_free(fleet);
    bship_rules_free(rules);
}
END_TEST

START_TEST(an_impossible_chart_has_no_dealer)
{
    bship_rules *rules = rules_of("russian");
    bship_chart *chart = chart_of(rules, "A1 hit\nB2 hit");
    bship_dealer *dealer = NULL;
    FAILS(bship_dealer_new_for_chart(chart, NULL, &dealer), IMPOSSIBLE);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

START_TEST(crowded_rules_that_can_be_counted_are_dealt_exactly)
{
    static const char *const lines[] = {
        "german size=9x7", "size=7x7 shape=bent",
        "size=9x8 touch=corners fleet=5,4,4,3,3,3,2,2,2,2,1,1,1,1,1"};
    bship_rules *rules = rules_of(lines[_i]);
    bship_chart *chart = chart_of(rules, "");
    bship_dealer *dealer = NULL;
    OK(bship_dealer_new(rules, NULL, &dealer));
    ck_assert(bship_dealer_is_exact(dealer) && dealer->frontier);
    assert_uniform(dealer, chart, rounds(50000));
    bship_dealer_free(dealer);
    bship_chart_free(chart);
    bship_rules_free(rules);
}
END_TEST

START_TEST(every_position_of_a_game_with_touching_ships_is_dealt_exactly)
{
    bship_rules *rules = rules_of(_i ? "hasbro reveal=hit" : "hasbro");
    for (int round = 0; round < rounds(150); round++) {
        bship_chart *chart = random_chart(rules, round, 10 + round % 70, BSHIP_NONE);
        bship_dealer *dealer = NULL;
        OK(bship_dealer_new_for_chart(chart, NULL, &dealer));
        trying("round %d", round);
        ck_assert(bship_dealer_is_exact(dealer));
        if (dealer->frontier)
            assert_uniform(dealer, chart, rounds(2000));
        bship_dealer_free(dealer);
        bship_chart_free(chart);
    }
    bship_rules_free(rules);
}
END_TEST

static bship_log weigh_first_cell(const void *context, const bship_chain_state *layout)
{
    const bship_rules *rules = context;
    bool covered = bship_berth_covers(rules, layout->berths[0], 0) ||
                   bship_berth_covers(rules, layout->berths[1], 0);
    return covered ? 2 * BSHIP_LOG_ONE : 0;
}

/* Four of the six layouts cover A1, and so have 16 parts of the weight in 18. */
START_TEST(the_chain_follows_its_weight)
{
    enum { DEALS = 4000 };
    bship_rules *rules = rules_of("size=5x1 fleet=2,1");
    bship_dealer *dealer = NULL;
    bship_fleet fleet;
    bship_fleet_init(&fleet, rules);
    OK(bship_dealer_new(rules, NULL, &dealer));
    int covered = 0;
    for (int seed = 0; seed < DEALS; seed++) {
        bship_deal(dealer, &(bship_chain){100, 2, weigh_first_cell, rules}, seed, &fleet);
        covered += fleet.positions[0].anchor.column == 0 || fleet.positions[1].anchor.column == 0;
    }
    ck_assert_double_eq_tol((double)covered / DEALS, 16.0 / 18, 0.02);
    bship_dealer_free(dealer);
    bship_rules_free(rules);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, presets_are_dealt_exactly_and_uniformly, 0, 4);
    tcase_add_loop_test(tests, fleets_dealt_for_a_chart_are_uniform_by_every_method, 0,
                        COUNT_OF(charted));
    tcase_add_loop_test(tests, rules_past_counting_are_dealt_and_say_that_they_are_not_exact, 0, 2);
    tcase_add_loop_test(tests, filling_keeps_the_ships_that_are_down, 0, 4);
    tcase_add_test(tests, an_impossible_chart_has_no_dealer);
    tcase_add_loop_test(tests, crowded_rules_that_can_be_counted_are_dealt_exactly, 0, 3);
    tcase_add_loop_test(tests, every_position_of_a_game_with_touching_ships_is_dealt_exactly, 0, 2);
    tcase_add_test(tests, the_chain_follows_its_weight);
}
