/* How master shoots and hides. Margins are wide: doc/master.md has the true figures. */

#include "game/board.h"
#include "safety/allocator.h"
#include "strategy/master/suite.h"

enum { DEFAULT_EFFORT = 100 };

bship_strategy *new_master(const bship_rules *rules, int effort)
{
    bship_strategy *master = new_strategy(rules, "master");
    OK(bship_strategy_set(master, BSHIP_OPTION_EFFORT, effort));
    return master;
}

double mean_shots(bship_strategy *shooter, bship_strategy *placer, int games, int match)
{
    bship_result *results = new_memory(games * sizeof *results);
    *results = SIZED(bship_result);
    bship_schedule schedule = {sizeof schedule, .games = games, .seed = 1, .match = match};
    OK(bship_arena_shoot(shooter, placer, NULL, 0, &schedule, results));
    double shots = 0;
    for (int game = 0; game < games; game++) {
        ck_assert_int_eq(results[game].outcome, BSHIP_OUTCOME_SUNK);
        shots += results[game].shots[0];
    }
    return shots / games;
}

START_TEST(it_shoots_hides_and_learns_legally_under_random_variants)
{
    for (int round = 0; round < rounds(100); round++) {
        bship_random random = {round};
        variant played = random_variant(&random, round % 20 ? 9 : BSHIP_MAX_SIDE);
        bship_strategy *rival = new_master(played.rules, 1);
        OK(bship_strategy_set(rival, BSHIP_OPTION_SKILL, round % 101));
        bship_result results[3] = {SIZED(bship_result)};
        bship_schedule schedule = {sizeof schedule, .games = 3, .seed = round, .match = 3};
        OK(bship_arena_duel(new_master(played.rules, DEFAULT_EFFORT), rival, &schedule, results));
        for (int game = 0; game < 3; game++)
            ck_assert_int_eq(results[game].outcome, BSHIP_OUTCOME_SUNK);
        free_kept();
    }
}
END_TEST

START_TEST(it_plays_on_through_replies_that_no_fleet_could_give)
{
    int heard = 0;
    for (int round = 0; round < rounds(200); round++) {
        bship_random random = {round};
        variant played = random_variant(&random, 9);
        bship_strategy *master = new_master(played.rules, DEFAULT_EFFORT);
        bship_chart *chart = new_chart(played.rules);
        for (int tries = 0; tries < 99 && chart->afloat > 0 && bship_chart_unknown(chart);
             tries++) {
            bship_reply reply = SIZED(bship_reply);
            OK(bship_strategy_aim(master, chart, round, &reply.cell, 1));
            reply.kind = BSHIP_REPLY_MISS + bship_random_below(&random, 3);
            heard += bship_chart_record(chart, &reply) == BSHIP_OK;
        }
        free_kept();
    }
    ck_assert(heard > rounds(200));
}
END_TEST

static const char *const lines[] = {"russian", "hasbro", "salvo", "german",
                                    "hasbro shape=bent reveal=hit"};

START_TEST(a_used_master_aims_as_a_new_one_does)
{
    variant played = variant_named(lines[_i]);
    bship_strategy *used = new_master(played.rules, DEFAULT_EFFORT);
    mean_shots(used, used, 2, 2);
    OK(bship_strategy_forget(used));
    bship_board *board = new_board(fleet_dealt(played.rules, played.dealer, 5));
    const bship_chart *chart = board->chart;
    while (chart->afloat > 0) {
        int32_t cells[2][BSHIP_MAX_SHIPS];
        int count = bship_chart_shots_in_call(chart, bship_shots_in_call(played.rules, 0));
        OK(bship_strategy_aim(used, chart, 9, cells[0], count));
        OK(bship_strategy_aim(new_strategy(played.rules, "master"), chart, 9, cells[1], count));
        ck_assert_mem_eq(cells[0], cells[1], count * sizeof **cells);
        bship_board_resolve(board, cells[0][0]);
    }
}
END_TEST

START_TEST(its_opening_varies_with_the_seed)
{
    enum { GAMES = 400, SHOTS = 6 };
    bship_rules *rules = new_rules(lines[_i]);
    bship_strategy *master = new_master(rules, DEFAULT_EFFORT);
    int fired[BSHIP_MAX_CELLS] = {0};
    for (int seed = 0; seed < GAMES; seed++) {
        bship_chart *chart = new_chart(rules);
        for (int shot = 0; shot < SHOTS; shot++) {
            bship_reply reply = {sizeof reply, .kind = BSHIP_REPLY_MISS};
            OK(bship_strategy_aim(master, chart, seed, &reply.cell, 1));
            OK(bship_chart_record(chart, &reply));
            ck_assert(++fired[reply.cell] < GAMES * 2 / 3);
        }
    }
}
END_TEST

static const struct {
    const char *line;
    double lead;
} leads[] = {{"russian", 1},
             {"german", 1.5},
             {"salvo", 4},
             {"russian turn=salvo", 5},
             {"hasbro reveal=hit", 7},
             {"hasbro reveal=sunk", 2.5}};

START_TEST(it_needs_fewer_shots_than_expert)
{
    bship_rules *rules = new_rules(leads[_i].line);
    ck_assert_double_lt(mean_shots(new_master(rules, 10), NULL, 300, 1) + leads[_i].lead,
                        mean_shots(new_strategy(rules, "expert"), NULL, 3000, 1));
}
END_TEST

/* One ship has few enough layouts to be played out from the first shot, against each in turn. */
static int shots_at_every_layout(const char *line, int effort)
{
    bship_rules *rules = new_rules(line);
    bship_strategy *master = new_master(rules, effort);
    OK(bship_strategy_set(master, BSHIP_OPTION_WARINESS, 0));
    int shots = 0;
    for (int o = 0; o < rules->orientation_count; o++)
        FOR_EACH_CELL (anchor, rules->orientations[o].anchors, rules->words) {
            bship_fleet *fleet = new_fleet(rules);
            bship_berth berth = bship_berth_at(o, anchor);
            bship_fleet_lay(fleet, &berth);
            bship_board *board = new_board(fleet);
            for (int32_t cell; board->afloat > 0; shots++) {
                OK(bship_strategy_aim(master, board->chart, 1, &cell, 1));
                bship_board_resolve(board, cell);
            }
        }
    return shots;
}

START_TEST(playing_out_the_endgame_saves_shots)
{
    const char *const small[] = {"size=5x5 fleet=3 shape=bent", "size=6x5 fleet=3",
                                 "size=7x5 fleet=4", "size=5x4 fleet=4 shape=bent reveal=hit"};
    int saved = 0;
    for (int i = 0; i < COUNT_OF(small); i++)
        saved += shots_at_every_layout(small[i], 2) -
                 shots_at_every_layout(small[i], 5 * DEFAULT_EFFORT);
    ck_assert_int_gt(saved, 0);
}
END_TEST

START_TEST(an_endgame_survives_any_failed_allocation)
{
    counting_allocator allocator = {0};
    bship_rules *rules;
    OK(counted_rules(&allocator, TEXT("size=4x4 fleet=2"), &rules, NULL));
    bship_strategy *master = new_master(keep_rules(rules), DEFAULT_EFFORT);
    OK(bship_strategy_set(master, BSHIP_OPTION_WARINESS, 0));
    const bship_chart *chart = new_chart(rules);
    long blocks = allocator.blocks;
    long before = allocator.requests;
    int32_t cell;
    OK(bship_strategy_aim(master, chart, 1, &cell, 1));
    long requests = allocator.requests - before;
    ck_assert_int_gt(requests, 0);
    for (long i = 1; i <= requests; i++) {
        int32_t again;
        allocator.refused = allocator.requests + i;
        FAILS(bship_strategy_aim(master, chart, 1, &again, 1), MEMORY);
        ck_assert_int_eq(allocator.blocks, blocks);
        OK(bship_strategy_aim(master, chart, 1, &again, 1));
        ck_assert_int_eq(again, cell);
    }
    free_kept();
}
END_TEST

START_TEST(shots_fall_steadily_with_skill_from_those_of_random)
{
    bship_rules *rules = new_rules(lines[_i]);
    bship_strategy *master = new_master(rules, 1);
    double shots[5];
    for (int step = 0; step < 5; step++) {
        OK(bship_strategy_set(master, BSHIP_OPTION_SKILL, step * 25));
        shots[step] = mean_shots(master, NULL, 300, 1);
    }
    ck_assert_double_eq_tol(shots[0], mean_shots(new_strategy(rules, "random"), NULL, 3000, 1), 1);
    for (int step = 1; step < 5; step++)
        ck_assert_double_eq_tol((shots[step - 1] - shots[step]) / (shots[0] - shots[4]), 0.25,
                                0.12);
}
END_TEST

START_TEST(its_fleets_take_expert_longer_to_sink)
{
    bship_rules *rules = new_rules(lines[_i]);
    bship_strategy *expert = new_strategy(rules, "expert");
    ck_assert_double_gt(mean_shots(expert, new_master(rules, 1), 400, 1),
                        mean_shots(expert, NULL, 3000, 1) + (_i ? 1 : 8));
}
END_TEST

START_TEST(its_fleets_do_not_give_themselves_away_to_a_learner)
{
    bship_rules *rules = new_rules(lines[_i]);
    ck_assert_double_gt(mean_shots(new_master(rules, 1), new_master(rules, 1), 200, 100),
                        _i ? 42 : 56);
}
END_TEST

START_TEST(it_fires_where_a_clue_finds_ships_and_not_where_it_finds_none)
{
    static const int32_t corner[] = {0, 1, 2, 10, 11, 12, 20, 21, 22};
    bship_rules *rules = new_rules("hasbro");
    bship_strategy *master = new_master(rules, DEFAULT_EFFORT);
    bship_strategy *wary = new_master(rules, DEFAULT_EFFORT);
    OK(bship_strategy_set(master, BSHIP_OPTION_WARINESS, 0));
    for (int ships = 0; ships <= 5; ships += 5) {
        int warily_within = 0;
        bship_chart *chart = new_chart(rules);
        OK(bship_chart_add_clue(chart, corner, COUNT_OF(corner), ships, ships));
        for (int seed = 0; seed < 20; seed++) {
            int32_t cell;
            OK(bship_strategy_aim(master, chart, seed, &cell, 1));
            ck_assert_int_eq(cell < 30 && cell % 10 < 3, ships > 0);
            OK(bship_strategy_aim(wary, chart, seed, &cell, 1));
            warily_within += cell < 30 && cell % 10 < 3;
        }
        ck_assert(ships > 0 ? warily_within > 10 : warily_within == 0);
    }
}
END_TEST

START_TEST(it_beats_expert_under_modern_rules)
{
    static const char *const modern[] = {"arcade", "hasbro turn=salvo:5 reveal=count",
                                         "russian mines=3"};
    bship_rules *rules = new_rules(modern[_i]);
    bship_result results[200] = {SIZED(bship_result)};
    bship_schedule schedule = {sizeof schedule, .games = COUNT_OF(results), .seed = 1, .match = 1};
    OK(bship_arena_duel(new_master(rules, 10), new_strategy(rules, "expert"), &schedule, results));
    int wins = 0;
    for (int game = 0; game < COUNT_OF(results); game++)
        wins += results[game].winner == 0;
    ck_assert_int_gt(wins, 120);
}
END_TEST

void add_tests(TCase *tests)
{
    keep_handles(tests);
    tcase_add_test(tests, it_shoots_hides_and_learns_legally_under_random_variants);
    tcase_add_test(tests, it_plays_on_through_replies_that_no_fleet_could_give);
    tcase_add_loop_test(tests, a_used_master_aims_as_a_new_one_does, 0, COUNT_OF(lines));
    tcase_add_test(tests, playing_out_the_endgame_saves_shots);
    tcase_add_test(tests, an_endgame_survives_any_failed_allocation);
    tcase_add_test(tests, it_fires_where_a_clue_finds_ships_and_not_where_it_finds_none);
    add_part_tests(tests);
    add_memory_tests(tests);
    add_wariness_tests(tests);

    /* Averages cannot be shortened, and show a slow checker nothing new. */
    if (rounds(100) < 100)
        return;
    tcase_add_loop_test(tests, its_opening_varies_with_the_seed, 0, COUNT_OF(lines));
    tcase_add_loop_test(tests, it_needs_fewer_shots_than_expert, 0, COUNT_OF(leads));
    tcase_add_loop_test(tests, it_beats_expert_under_modern_rules, 0, 3);
    tcase_add_loop_test(tests, shots_fall_steadily_with_skill_from_those_of_random, 0, 2);
    tcase_add_loop_test(tests, its_fleets_take_expert_longer_to_sink, 0, 2);
    tcase_add_loop_test(tests, its_fleets_do_not_give_themselves_away_to_a_learner, 0, 2);
}
