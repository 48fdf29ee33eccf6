/* Odds, checks, lists of layouts and deals under random modern rules, against brute force. */

#include "count/enumerate.h"
#include "count/frontier.h"
#include "count/reference.h"
#include "deal/dealer.h"
#include "support/testimony.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    variant played;
    const plain_facts *facts;
    bship_chart *chart;
    plain_odds plain;
} position;

static position *random_position(int round, bool liar)
{
    const bship_width widths[] = {BSHIP_NARROW, BSHIP_WIDE};
    bship_random random = {round};
    position *at = new_memory(sizeof *at);
    at->played = small_modern_variant(&random);
    if (round % 4 < COUNT_OF(widths))
        at->played.rules->width = widths[round % 4];
    trying("round %d: %s", round, at->played.line);
    int moves = bship_random_below(&random, 2 + at->played.cells / 2);
    testimony *heard = random_testimony(&at->played, &random, moves, liar);
    at->chart = chart_with_clues(&at->played, heard, &random, bship_random_below(&random, 6) - 2);
    at->facts = &heard->facts;
    at->plain = plain_count_facts(at->played.rules, at->facts, INT32_MAX);
    ck_assert(at->plain.layouts > 0 || heard->lie != BSHIP_NONE);
    return at;
}

static int plain_certainty(const plain_odds *plain, int cell)
{
    return plain->cells[cell] == 0                ? BSHIP_CERTAIN_WATER
           : plain->cells[cell] == plain->layouts ? BSHIP_CERTAIN_SHIP
                                                  : BSHIP_CERTAIN_NEITHER;
}

static uint64_t count_of(const bship_odds *odds, int cell)
{
    char digits[DIGITS];
    OK(bship_odds_write_count(odds, cell, digits, sizeof digits, NULL));
    return strtoull(digits, NULL, 10);
}

static void check_exact_odds(const position *at, const bship_odds *odds)
{
    const plain_odds *plain = &at->plain;
    ck_assert(bship_odds_is_exact(odds));
    ck_assert_uint_eq(count_of(odds, BSHIP_NONE), plain->layouts);
    for (int cell = 0; cell < at->played.cells; cell++) {
        ck_assert_uint_eq(count_of(odds, cell), plain->cells[cell]);
        ck_assert_int_eq(bship_odds_certainty(odds, cell), plain_certainty(plain, cell));
    }
    for (int ship = BSHIP_NONE; ship < at->played.ships + at->played.mines; ship++) {
        const uint64_t *counts = ship == BSHIP_NONE ? plain->cells : plain->by_ship[ship];
        double heat[PLAIN_CELLS];
        OK(bship_odds_view(odds, ship, heat, PLAIN_CELLS));
        for (int cell = 0; cell < at->played.cells; cell++)
            ck_assert_double_eq_tol(heat[cell], (double)counts[cell] / (double)plain->layouts,
                                    1e-12);
    }
}

START_TEST(odds_and_checks_honour_land_mines_and_clues)
{
    int impossible = 0;
    for (int round = 0; round < 100 + rounds(1500); round++, free_kept()) {
        const position *at = random_position(round, round % 3 == 0);
        bship_status expected = at->plain.layouts ? BSHIP_OK : BSHIP_ERROR_IMPOSSIBLE;
        bship_odds *odds = NULL;
        ck_assert_int_eq(bship_chart_check(at->chart, NULL, NULL), expected);
        ck_assert_int_eq(bship_odds_new(at->chart, NULL, 0, &odds, NULL), expected);
        if (odds)
            check_exact_odds(at, odds);
        impossible += !odds;
        bship_odds_free(odds);
    }
    ck_assert_int_gt(impossible, 0);
}
END_TEST

static void check_counts(const position *at, const bship_problem *problem, bship_counts *counts)
{
    const bship_rules *rules = problem->rules;
    for (int i = 0; i < problem->fixed_count; i++)
        bship_counts_add(counts, rules, problem->fixed[i], counts->layouts);
    ck_assert_uint_eq(counts->layouts.low, at->plain.layouts);
    for (int ship = 0; ship < rules->ship_count; ship++)
        for (int cell = 0; cell < rules->cells; cell++)
            ck_assert_uint_eq(counts->cells[rules->class_of[ship] * rules->cells + cell].low,
                              at->plain.by_ship[ship][cell]);
}

static bship_counts new_counts(void)
{
    return (bship_counts){.cells = new_memory(sizeof(bship_uint128[PLAIN_SHIPS][PLAIN_CELLS]))};
}

/* The odds of so small a board come mostly from a listing, so these are asked for by name. */
START_TEST(enumeration_and_the_frontier_count_honour_them_too)
{
    int by_frontier = 0;
    for (int round = 0; round < 100 + rounds(1000); round++, free_kept()) {
        const position *at = random_position(round + 40000, round % 5 == 0);
        bship_budget budget = {INT32_MAX, INT32_MAX};
        bship_problem *problem = NULL;
        if (bship_problem_of_chart(at->chart, &budget, &problem)) {
            ck_assert_uint_eq(at->plain.layouts, 0);
            continue;
        }
        bship_counts counts = new_counts();
        OK(bship_enumerate(problem, &counts));
        check_counts(at, problem, &counts);

        bship_frontier *frontier = NULL;
        counts = new_counts();
        bship_status status =
            bship_frontier_new(problem, &budget, INT32_MAX / 2, true, &counts, &frontier);
        if (status)
            ck_assert(status == BSHIP_ERROR_UNDECIDED && problem->clue_count > 0);
        else
            check_counts(at, problem, &counts);
        by_frontier += !status && problem->clue_count > 0;
        bship_frontier_free(frontier);
        bship_problem_free(problem);
    }
    ck_assert_int_gt(by_frontier, 0);
}
END_TEST

/* Moving a ship to where it is has the fleet judged afresh. */
static view checked_view(const position *at, bship_fleet *fleet)
{
    int32_t place[3];
    view laid = {0};
    OK(bship_fleet_position(fleet, 0, &place[0], &place[1], &place[2]));
    OK(bship_fleet_place(fleet, 0, place[0], place[1], place[2]));
    OK(bship_fleet_check(fleet));
    ck_assert(fleet_fits_facts(fleet, at->played.rules, at->facts));
    OK(bship_fleet_view(fleet, laid.states, laid.ships, BSHIP_MAX_CELLS));
    return laid;
}

START_TEST(the_layouts_that_are_listed_are_those_that_fit)
{
    enum { ROOM = 40 };
    for (int round = 0; round < rounds(800); round++, free_kept()) {
        const position *at = random_position(round + 10000, round % 3 == 0);
        bship_fleet *fleets[ROOM];
        for (int i = 0; i < ROOM; i++)
            fleets[i] = new_fleet(at->played.rules);
        int32_t count = BSHIP_NONE;
        OK(bship_chart_layouts(at->chart, NULL, fleets, ROOM, &count));
        ck_assert_int_eq(count, at->plain.layouts < ROOM ? at->plain.layouts : ROOM);
        view *laid = new_memory(ROOM * sizeof *laid);
        uint64_t covered[PLAIN_CELLS] = {0};
        for (int i = 0; i < count; i++) {
            laid[i] = checked_view(at, fleets[i]);
            for (int earlier = 0; earlier < i; earlier++)
                ck_assert(memcmp(&laid[i], &laid[earlier], sizeof *laid) != 0);
            for (int cell = 0; cell < at->played.cells; cell++)
                covered[cell] += laid[i].states[cell] == BSHIP_CELL_INTACT;
        }
        if (at->plain.layouts <= ROOM)
            ck_assert_mem_eq(covered, at->plain.cells, sizeof covered);
    }
}
END_TEST

/* Within six standard errors, since there are tens of thousands of these. */
static void check_share(int times, int deals, double chance)
{
    ck_assert_double_le(fabs(times - deals * chance), 6 * sqrt(deals * chance * (1 - chance)) + 3);
}

static void check_deals(const position *at, const bship_dealer *dealer, int deals)
{
    int ships[PLAIN_CELLS] = {0};
    int mines[PLAIN_CELLS] = {0};
    bship_fleet *fleet = new_fleet(at->played.rules);
    for (int seed = 0; seed < deals; seed++) {
        OK(bship_dealer_deal(dealer, seed, fleet));
        view laid = checked_view(at, fleet);
        for (int cell = 0; cell < at->played.cells; cell++) {
            ships[cell] += laid.states[cell] == BSHIP_CELL_INTACT;
            mines[cell] += laid.states[cell] == BSHIP_CELL_LIVE_MINE;
        }
    }
    double layouts = (double)at->plain.layouts;
    for (int cell = 0; cell < at->played.cells && bship_dealer_is_exact(dealer); cell++) {
        check_share(ships[cell], deals, (double)at->plain.cells[cell] / layouts);
        if (at->played.mines > 0)
            check_share(mines[cell], deals,
                        (double)at->plain.by_ship[at->played.ships][cell] / layouts);
    }
}

START_TEST(every_deal_fits_and_an_exact_dealer_is_uniform)
{
    int inexact = 0;
    for (int round = 0; round < rounds(400); round++, free_kept()) {
        const position *at = random_position(round + 20000, round % 4 == 0);
        bship_dealer *dealer = NULL;
        ck_assert_int_eq(bship_dealer_new_for_chart(at->chart, NULL, &dealer),
                         at->plain.layouts ? BSHIP_OK : BSHIP_ERROR_IMPOSSIBLE);
        if (!dealer)
            continue;
        inexact += !bship_dealer_is_exact(keep_dealer(dealer));
        check_deals(at, dealer, bship_dealer_is_exact(dealer) ? 600 : 4);
        bship_dealer chained = *dealer;
        chained.rejection = NULL;
        chained.frontier = NULL;
        check_deals(at, &chained, 2);
        for (bship_limits scant = {sizeof scant, .work = 1}; scant.work < 200; scant.work *= 5) {
            bship_status status = bship_dealer_new_for_chart(at->chart, &scant, &dealer);
            if (status)
                FAILS(status, UNDECIDED);
            else
                check_deals(at, keep_dealer(dealer), 4);
        }
    }
    ck_assert_int_le(inexact, rounds(400) / 50);
}
END_TEST

/* An estimate of a count has no bias, so its relative errors over many charts sum to about 0. */
START_TEST(estimates_are_sure_only_of_what_is_so_and_average_out)
{
    int estimates = 0;
    double sum = 0;
    double squares = 0;
    for (int round = 0; round < 100 + rounds(1000); round++, free_kept()) {
        const position *at = random_position(round + 30000, false);
        bship_odds *odds = NULL;
        bship_limits scant = {sizeof scant, .work = 1 + round % 3};
        bship_status status = bship_odds_new(at->chart, &scant, round, &odds, NULL);
        if (status) {
            FAILS(status, UNDECIDED);
            continue;
        }
        double heat[PLAIN_CELLS];
        OK(bship_odds_view(odds, BSHIP_NONE, heat, PLAIN_CELLS));
        for (int cell = 0; cell < at->played.cells; cell++) {
            int sure = bship_odds_certainty(odds, cell);
            int truth = plain_certainty(&at->plain, cell);
            ck_assert(sure == BSHIP_CERTAIN_NEITHER || sure == truth);
            if (truth != BSHIP_CERTAIN_NEITHER)
                ck_assert_double_eq_tol(heat[cell], truth == BSHIP_CERTAIN_SHIP, 1e-6);
        }
        double error = bship_odds_layouts(odds) / (double)at->plain.layouts - 1;
        estimates += !bship_odds_is_exact(odds);
        sum += error;
        squares += error * error;
        bship_odds_free(odds);
    }
    ck_assert_int_gt(estimates, 0);
    ck_assert_double_le(fabs(sum), 4 * sqrt(squares));
}
END_TEST

void add_clue_tests(TCase *tests)
{
    keep_handles(tests);
    tcase_add_test(tests, odds_and_checks_honour_land_mines_and_clues);
    tcase_add_test(tests, enumeration_and_the_frontier_count_honour_them_too);
    tcase_add_test(tests, the_layouts_that_are_listed_are_those_that_fit);
    tcase_add_test(tests, every_deal_fits_and_an_exact_dealer_is_uniform);
    tcase_add_test(tests, estimates_are_sure_only_of_what_is_so_and_average_out);
}
