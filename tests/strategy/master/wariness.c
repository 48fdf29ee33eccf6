/* That master has no blind spot, and what that costs. doc/master.md has the true figures. */

#include "game/board.h"
#include "strategy/master/aim/level_prior.h"
#include "strategy/master/learn/packing_model.h"
#include "strategy/master/master.h"
#include "strategy/master/placers.h"
#include "strategy/master/suite.h"

#include <math.h>

enum { EFFORT = 4 };

static bship_strategy *master_with_wariness(const bship_rules *rules, int wariness)
{
    bship_strategy *master = new_master(rules, EFFORT);
    OK(bship_strategy_set(master, BSHIP_OPTION_WARINESS, wariness));
    return master;
}

static bship_fleet *fleet_listed(const bship_rules *rules, const char *list)
{
    bship_fleet *fleet = new_fleet(rules);
    OK(bship_fleet_read(fleet, TEXT(list), NULL, NULL));
    return fleet;
}

static double mean_shots_at(bship_strategy *master, const bship_fleet *fleet)
{
    enum { GAMES = 200 };
    bship_result results[GAMES] = {SIZED(bship_result)};
    bship_schedule schedule = {sizeof schedule, .games = GAMES, .seed = 1, .match = 1};
    OK(bship_arena_shoot(master, NULL, &fleet, 1, &schedule, results));
    double shots = 0;
    for (int game = 0; game < GAMES; game++)
        shots += results[game].shots[0];
    return shots / GAMES;
}

static const struct {
    const char *line, *fleet;
    double trusting, wary; /* At least, and at most. */
} bred[] = {
    {"hasbro", "B5-B9; C7-F7; A4-A6; A10-C10; A8-A9", 58, 53},
    {"hasbro", "C7-G7; E3-H3; J1-J3; A9-C9; A10-B10", 60, 53},
    {"russian", "A6-D6; A4-C4; H10-J10; J1-J2; A8-B8; I8-J8; F3; H4; D9; B10", 64, 62.5},
};

START_TEST(fleets_bred_against_a_trusting_master_do_not_beat_a_wary_one)
{
    bship_rules *rules = new_rules(bred[_i].line);
    const bship_fleet *fleet = fleet_listed(rules, bred[_i].fleet);
    ck_assert_double_gt(mean_shots_at(master_with_wariness(rules, 0), fleet), bred[_i].trusting);
    ck_assert_double_lt(mean_shots_at(new_master(rules, EFFORT), fleet), bred[_i].wary);
}
END_TEST

static int32_t suspicion_after_match(const bship_rules *rules, bship_strategy *placer)
{
    bship_strategy *master = new_master(rules, 1);
    mean_shots(master, placer, 20, 21);
    int32_t suspicion = ((bship_master *)master->user)->learner->suspicion;
    OK(bship_strategy_forget(master));
    ck_assert_int_eq(((bship_master *)master->user)->learner->suspicion, BSHIP_CERTAIN);
    return suspicion;
}

START_TEST(wariness_fades_against_uniform_fleets_but_not_against_hidden_ones)
{
    bship_rules *rules = new_rules(_i ? "hasbro" : "russian");
    ck_assert_int_lt(suspicion_after_match(rules, NULL), BSHIP_CERTAIN / 10);
    bship_strategy *hider =
        _i ? keep_strategy(placer_new(rules, "every ship at an edge")) : new_master(rules, 1);
    ck_assert_int_gt(suspicion_after_match(rules, hider), BSHIP_CERTAIN / 2);
}
END_TEST

START_TEST(the_packing_of_masters_own_fleets_is_learned)
{
    bship_rules *rules = new_rules("russian");
    bship_strategy *master = new_master(rules, 1);
    mean_shots(master, new_master(rules, 1), 5, 6);
    ck_assert_int_gt(((bship_master *)master->user)->learner->prior.packing, BSHIP_LOG_ONE / 2);
}
END_TEST

START_TEST(the_tilts_last_a_game_and_stay_in_range)
{
    for (int round = 0; round < rounds(50); round++) {
        bship_random random = {round};
        variant played = random_variant(&random, BSHIP_MAX_SIDE);
        const bship_master *master = new_master(played.rules, 1)->user;
        bship_board *board = new_board(fleet_dealt(played.rules, played.dealer, 1));
        bship_wariness *moves = new_memory(2 * sizeof *moves);
        bship_wariness_survey(&moves[0], 1, master->padded, board->chart, round);
        bship_board_resolve(board, bship_cells_next(board->chart->unknown, played.rules->words, 0));
        bship_wariness_survey(&moves[1], 1, master->padded, board->chart, round);
        for (int cell = 0; cell < played.cells; cell++) {
            int place = master->padded->place_of[cell];
            ck_assert_int_eq(moves[0].tilt[place], moves[1].tilt[place]);
            ck_assert_int_eq(moves[0].grain[place], moves[1].grain[place]);
            ck_assert_int_le(abs(moves[0].tilt[place]), BSHIP_WARY_UNIT);
        }
        free_kept();
    }
}
END_TEST

/* Under a uniform prior, a ship of five cells is five times as often in the middle as a corner. */
START_TEST(the_level_prior_evens_out_the_cells)
{
    bship_rules *rules = new_rules("hasbro fleet=5");
    const bship_padded_board *padded = ((bship_master *)new_master(rules, 1)->user)->padded;
    bship_log *weights = new_memory(bship_berth_table_size(rules) * sizeof *weights);
    bship_cell_array scratch;
    bship_level_prior(padded, weights, scratch);
    double density[BSHIP_MAX_CELLS] = {0};
    for (const bship_berth *berth = padded->berths; berth < padded->berths + padded->berth_count;
         berth++)
        for (int i = 0; i < bship_berth_size(rules, *berth); i++)
            density[bship_berth_cell(rules, *berth, i)] +=
                exp2((double)weights[bship_berth_index(rules, *berth)] / BSHIP_LOG_ONE);
    for (int cell = 0; cell < rules->cells; cell++)
        ck_assert_double_eq_tol(density[cell], 1, 0.45);
}
END_TEST

static double likelihood_of_packing(const char *line, const char *list)
{
    bship_rules *rules = new_rules(line);
    const bship_master *master = new_master(rules, 1)->user;
    bship_cell_array scratch;
    return exp2((double)bship_likelihood_of_packing(master->padded,
                                                    new_board(fleet_listed(rules, list))->berths,
                                                    BSHIP_LOG_ONE, scratch) /
                BSHIP_LOG_ONE);
}

START_TEST(packing_is_judged_as_worked_by_hand)
{
    ck_assert_double_eq_tol(likelihood_of_packing("size=4x1 fleet=2", "A1-B1"), 1.2, 0.01);
    ck_assert_double_eq_tol(likelihood_of_packing("size=4x1 fleet=2", "B1-C1"), 0.6, 0.01);
    /* The single is not judged, but its reach makes E1 a wall, and leaves the two A1 to D1. */
    ck_assert_double_eq_tol(likelihood_of_packing("size=6x1 fleet=2,1", "C1-D1; F1"), 1.2, 0.01);
}
END_TEST

void add_wariness_tests(TCase *tests)
{
    tcase_add_test(tests, the_tilts_last_a_game_and_stay_in_range);
    tcase_add_test(tests, the_packing_of_masters_own_fleets_is_learned);
    tcase_add_test(tests, the_level_prior_evens_out_the_cells);
    tcase_add_test(tests, packing_is_judged_as_worked_by_hand);
    tcase_add_loop_test(tests, wariness_fades_against_uniform_fleets_but_not_against_hidden_ones, 0,
                        2);
    if (rounds(100) == 100)
        tcase_add_loop_test(tests, fleets_bred_against_a_trusting_master_do_not_beat_a_wary_one, 0,
                            COUNT_OF(bred));
}
