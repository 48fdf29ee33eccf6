/* What every built-in strategy must do. */

#include "strategy/suite.h"
#include "support/moves.h"

#include <string.h>

static bship_strategy *hasty_strategy(const bship_rules *rules, const char *name)
{
    bship_strategy *strategy = new_strategy(rules, name);
    OK(bship_strategy_set(strategy, BSHIP_OPTION_EFFORT, 1));
    return strategy;
}

START_TEST(strategies_are_listed_and_found_by_name)
{
    const char *const names[] = {"random", "easy", "hard", "checkerboard", "expert", "master"};
    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(bship_strategy_name(i), names[i]);
    ck_assert_ptr_null(bship_strategy_name(-1));
    ck_assert_ptr_null(bship_strategy_name(COUNT_OF(names)));

    bship_rules *rules = new_rules("russian");
    bship_strategy *strategy = NULL;
    FAILS(bship_strategy_new(rules, TEXT("admiral"), &strategy), UNKNOWN_NAME);
    ck_assert_ptr_null(strategy);
    OK(bship_strategy_new(rules, "HARDER", 4, &strategy));
    keep_strategy(strategy);
}
END_TEST

START_TEST(every_strategy_finishes_under_random_variants)
{
    for (int round = 0; round < rounds(150); round++) {
        bship_random random = {round + 1000};
        variant played = random_variant(&random, BSHIP_MAX_SIDE);
        const bship_fleet *fleet = fleet_dealt(played.rules, played.dealer, round);
        for (int i = 0; bship_strategy_name(i); i++) {
            trying("%s in round %d: %s", bship_strategy_name(i), round, played.line);
            bship_strategy *strategy = hasty_strategy(played.rules, bship_strategy_name(i));
            bship_schedule schedule = {sizeof schedule, .games = 1, .seed = round};
            bship_result result = SIZED(bship_result);
            OK(bship_arena_shoot(strategy, NULL, &fleet, 1, &schedule, &result));
            ck_assert_int_eq(result.outcome, BSHIP_OUTCOME_SUNK);
            ck_assert(result.shots[0] >= played.ships && result.shots[0] <= played.cells);
        }
        free_kept();
    }
}
END_TEST

/* Returns how many launches there were. */
static int duel_by_hand(const variant played[2], const char *name, uint64_t seed)
{
    bship_strategy *shooters[2];
    bship_fleet *fleets[2];
    bship_game *game;
    for (int side = 0; side < 2; side++) {
        shooters[!side] = hasty_strategy(played[side].rules, name);
        fleets[side] = fleet_dealt(played[side].rules, played[side].dealer, seed + side);
    }
    OK(bship_game_new_uneven(played[0].rules, played[1].rules, fleets[0], fleets[1], 0, &game));
    keep_game(game);
    int launches = 0;
    for (int side, moves = 0; (side = bship_game_turn(game)) != BSHIP_NONE; moves++) {
        move made = strategy_move(game, shooters[side], seed);
        launches += made.kind == MOVE_LAUNCH;
        ck_assert_int_le(moves - launches, played[0].cells + played[1].cells);
        OK(make_move(game, &made));
        if (played->turn == BSHIP_TURN_FREE && bship_game_turn(game) == side)
            OK(bship_game_pass(game, side));
    }
    return launches;
}

START_TEST(every_strategy_finishes_under_modern_rules_and_uses_its_weapons)
{
    int launches = 0;
    for (int round = 0; round < 10 + rounds(150); round++, free_kept()) {
        bship_random random = {round + 2000};
        int longest = round % 16 ? 9 : BSHIP_MAX_SIDE;
        variant played[2] = {random_modern_variant(&random, longest)};
        played[1] = round % 3 ? played[0] : random_other_waters(played, &random, 9);
        trying("%s in round %d: %s", bship_strategy_name(_i), round, played->line);
        launches += duel_by_hand(played, bship_strategy_name(_i), round);

        bship_strategy *strategy = hasty_strategy(played[1].rules, bship_strategy_name(_i));
        bship_schedule schedule = {sizeof schedule, .games = 2, .seed = round, .match = 2};
        bship_result results[4] = {SIZED(bship_result), [2] = SIZED(bship_result)};
        OK(bship_arena_shoot(strategy, strategy, NULL, 0, &schedule, &results[0]));
        OK(bship_arena_duel(strategy, new_strategy(played[1].rules, "easy"), &schedule,
                            &results[2]));
        for (int i = 0; i < COUNT_OF(results); i++)
            ck_assert(
                results[i].outcome == BSHIP_OUTCOME_SUNK ||
                (results[i].outcome == BSHIP_OUTCOME_DRAW && played->last == BSHIP_LAST_EQUAL));
    }
    ck_assert_int_gt(launches, 0);
}
END_TEST

START_TEST(a_ship_that_is_seen_is_fired_at_and_clear_water_is_not)
{
    bship_rules *rules = new_rules("size=5x1 fleet=1");
    bship_strategy *strategy = hasty_strategy(rules, bship_strategy_name(_i));
    bship_chart *seen = new_chart(rules);
    bship_chart *clear = new_chart(rules);
    OK(bship_chart_add_clue(seen, (int32_t[]){3}, 1, 1, 1));
    OK(bship_chart_add_clue(clear, (int32_t[]){0, 1, 2}, 3, 0, 0));
    for (int seed = 0; seed < 30; seed++) {
        int32_t cells[2];
        OK(bship_strategy_aim(strategy, seen, seed, &cells[0], 1));
        OK(bship_strategy_aim(strategy, clear, seed, &cells[1], 1));
        ck_assert(cells[0] == 3 && cells[1] >= 3);
    }
}
END_TEST

START_TEST(only_random_fires_round_an_unmarked_wreck)
{
    variant played = variant_named(_i ? "russian border=open" : "russian");
    bship_chart *chart = new_chart(played.rules);
    int wreck = cell_of(played.rules, "E5");
    OK(bship_chart_record(chart, &(bship_reply){sizeof(bship_reply), wreck, BSHIP_REPLY_SUNK}));
    for (int i = 0; bship_strategy_name(i); i++) {
        bship_strategy *strategy = hasty_strategy(played.rules, bship_strategy_name(i));
        bool fired_round = false;
        for (int seed = 0; seed < 300; seed++) {
            int32_t cell;
            OK(bship_strategy_aim(strategy, chart, seed, &cell, 1));
            fired_round |= within_reach(&played, wreck, cell);
        }
        ck_assert_int_eq(fired_round, _i && strcmp(bship_strategy_name(i), "random") == 0);
    }
}
END_TEST

START_TEST(a_wounded_ship_is_not_lost_among_touching_ships)
{
    bship_rules *rules = new_rules("hasbro");
    bship_fleet *fleet = fleet_drawn(rules, "ccc....... "
                                            "ddd....... "
                                            ".......... "
                                            ".......... "
                                            ".......... "
                                            ".......... "
                                            ".......... "
                                            ".....aaaaa "
                                            ".......... "
                                            "bbbb....ee");
    for (int i = 1; bship_strategy_name(i); i++) {
        bship_strategy *strategy = new_strategy(rules, bship_strategy_name(i));
        for (int seed = 0; seed < rounds(20); seed++) {
            trying("%s with seed %d", bship_strategy_name(i), seed);
            bship_board *board = new_board(fleet);
            bship_chart *chart = new_chart(rules);
            cell_list opening = cells_named(rules, "B1 B2 B3");
            /* There are only the two ships and five cells beside them to try. Master may put off a
             * guess about the second until the rest of the fleet has settled it. */
            int afloat = strcmp(bship_strategy_name(i), "master") == 0 ? 4 : 3;
            for (int shot = 0; bship_chart_afloat(chart) > afloat; shot++) {
                ck_assert(shot < 11);
                int32_t cell = opening.cell[shot];
                if (shot >= opening.count)
                    OK(bship_strategy_aim(strategy, chart, seed, &cell, 1));
                bship_reply reply = SIZED(bship_reply);
                OK(bship_board_fire(board, cell, &reply));
                OK(bship_chart_record(chart, &reply));
            }
        }
    }
}
END_TEST

START_TEST(the_last_unknown_cell_is_returned_even_if_no_ship_can_be_there)
{
    bship_rules *rules = new_rules(_i ? "hasbro" : "russian");
    bship_chart *chart = new_chart(rules);
    bship_reply miss = {sizeof miss, .kind = BSHIP_REPLY_MISS};
    for (miss.cell = 0; miss.cell < 100; miss.cell++)
        if (miss.cell != 37)
            OK(bship_chart_record(chart, &miss));
    int32_t cells[2];
    for (int i = 0; bship_strategy_name(i); i++) {
        bship_strategy *strategy = new_strategy(rules, bship_strategy_name(i));
        OK(bship_strategy_aim(strategy, chart, i, cells, 1));
        ck_assert_int_eq(cells[0], 37);
        FAILS(bship_strategy_aim(strategy, chart, i, cells, 2), EMPTY);
    }
    miss.cell = 37;
    OK(bship_chart_record(chart, &miss));
    FAILS(bship_strategy_aim(new_strategy(rules, "expert"), chart, 0, cells, 1), EMPTY);
}
END_TEST

START_TEST(a_move_depends_only_on_the_chart_and_the_seed)
{
    variant played = variant_named(bship_preset_name(_i));
    for (int i = 0; bship_strategy_name(i); i++) {
        bship_strategy *veteran = hasty_strategy(played.rules, bship_strategy_name(i));
        bship_fleet *fleet = fleet_dealt(played.rules, played.dealer, i);
        bship_game *game = new_game(played.rules, fleet, fleet);
        for (int turn = 0; bship_game_turn(game) != BSHIP_NONE; turn++) {
            cell_list call = {0};
            cell_list again = {0};
            OK(bship_game_aim(game, veteran, 5, call.cell, BSHIP_MAX_CELLS, &call.count));
            bship_strategy *other =
                turn % 8 ? veteran : hasty_strategy(played.rules, bship_strategy_name(i));
            OK(bship_game_aim(game, other, 5, again.cell, BSHIP_MAX_CELLS, &again.count));
            ck_assert(memcmp(&call, &again, sizeof call) == 0);
            OK(bship_game_fire_salvo(game, bship_game_turn(game), call.cell, call.count));
        }
    }
}
END_TEST

START_TEST(aiming_is_refused_after_a_win_and_under_other_rules)
{
    bship_rules *rules = new_rules("size=2x1 fleet=1");
    bship_strategy *strategy = new_strategy(rules, "hard");
    int32_t cell;
    FAILS(bship_strategy_aim(strategy, chart_after(rules, fleet_drawn(rules, "a"), "A1"), 0, &cell,
                             1),
          GAME_OVER);
    FAILS(bship_strategy_aim(strategy, new_chart(rules), 0, &cell, 0), RANGE);
    FAILS(bship_strategy_aim(strategy, new_chart(new_rules("russian")), 0, &cell, 1), OTHER_RULES);
    FAILS(bship_strategy_place(strategy, 0, new_fleet(new_rules("russian"))), OTHER_RULES);
    OK(bship_strategy_aim(strategy, new_chart(new_rules("size=2x1 fleet=1")), 0, &cell, 1));
}
END_TEST

START_TEST(options_have_ranges)
{
    bship_strategy *strategy = new_strategy(new_rules("russian"), "easy");
    OK(bship_strategy_set(strategy, BSHIP_OPTION_EFFORT, 1000000));
    OK(bship_strategy_set(strategy, BSHIP_OPTION_SKILL, 0));
    OK(bship_strategy_set(strategy, BSHIP_OPTION_SKILL, 100));
    FAILS(bship_strategy_set(strategy, BSHIP_OPTION_EFFORT, 0), RANGE);
    FAILS(bship_strategy_set(strategy, BSHIP_OPTION_EFFORT, 1000001), RANGE);
    FAILS(bship_strategy_set(strategy, BSHIP_OPTION_SKILL, -1), RANGE);
    FAILS(bship_strategy_set(strategy, BSHIP_OPTION_SKILL, 101), RANGE);
    OK(bship_strategy_set(strategy, BSHIP_OPTION_WARINESS, 0));
    OK(bship_strategy_set(strategy, BSHIP_OPTION_WARINESS, 100));
    FAILS(bship_strategy_set(strategy, BSHIP_OPTION_WARINESS, -1), RANGE);
    FAILS(bship_strategy_set(strategy, BSHIP_OPTION_WARINESS, 101), RANGE);
    FAILS(bship_strategy_set(strategy, 3, 1), RANGE);
}
END_TEST

START_TEST(classics_keep_nothing_in_text)
{
    bship_strategy *strategy = new_strategy(new_rules("russian"), "expert");
    char text[8] = "old";
    size_t length = 1;
    OK(bship_strategy_write(strategy, text, sizeof text, &length));
    ck_assert_str_eq(text, "");
    ck_assert_uint_eq(length, 0);
    OK(bship_strategy_read(strategy, TEXT(" \n"), NULL));
    FAILS(bship_strategy_read(strategy, TEXT("habits"), NULL), SYNTAX);
    FAILS(bship_strategy_read(strategy, TEXT("\xff"), NULL), ENCODING);
}
END_TEST

void add_tests(TCase *tests)
{
    keep_handles(tests);
    tcase_add_test(tests, strategies_are_listed_and_found_by_name);
    tcase_add_test(tests, every_strategy_finishes_under_random_variants);
    tcase_add_loop_test(tests, every_strategy_finishes_under_modern_rules_and_uses_its_weapons, 0,
                        6);
    tcase_add_loop_test(tests, a_ship_that_is_seen_is_fired_at_and_clear_water_is_not, 1, 6);
    tcase_add_loop_test(tests, only_random_fires_round_an_unmarked_wreck, 0, 2);
    tcase_add_test(tests, a_wounded_ship_is_not_lost_among_touching_ships);
    tcase_add_loop_test(tests, the_last_unknown_cell_is_returned_even_if_no_ship_can_be_there, 0,
                        2);
    tcase_add_loop_test(tests, a_move_depends_only_on_the_chart_and_the_seed, 0, 4);
    tcase_add_test(tests, aiming_is_refused_after_a_win_and_under_other_rules);
    tcase_add_test(tests, options_have_ranges);
    tcase_add_test(tests, classics_keep_nothing_in_text);
    add_classic_tests(tests);
    add_plugin_tests(tests);
}
