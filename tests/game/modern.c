/* Worked cases of the modern rules, and their bad input. agreement.c has them at random. */

#include "game/suite.h"

static bship_rules *rules;

/* Both sides have the same fleet. */
static bship_game *game_drawn(const char *line, const char *picture)
{
    rules = new_rules(line);
    return new_game(rules, fleet_drawn(rules, picture), fleet_drawn(rules, picture));
}

static bship_status fire(bship_game *game, int side, const char *coordinates)
{
    cell_list call = cells_named(rules, coordinates);
    return bship_game_fire_salvo(game, side, call.cell, call.count);
}

static bship_launch launch_at(int weapon, const char *coordinate, int orientation)
{
    return (bship_launch){sizeof(bship_launch), weapon, cell_of(rules, coordinate), orientation};
}

static bship_status launch(bship_game *game, int side, int weapon, const char *coordinate)
{
    bship_launch made = launch_at(weapon, coordinate, 0);
    return bship_game_launch(game, side, &made);
}

static void expect_chart(const bship_game *game, const char *picture)
{
    expect_view(rules, view_of_game(game, BSHIP_VIEWER_PUBLIC, 1), picture);
}

START_TEST(a_mine_is_marked_round_and_costs_the_next_turn)
{
    bship_game *game = game_drawn("size=5x3 fleet=2 mines=1 land=E3", "aa... ..... ..b..");
    expect_view(rules, view_of_game(game, 1, 1), "++... ..... ..@.^");
    FAILS(fire(game, 0, "E3"), LAND);
    OK(fire(game, 0, "C3"));
    expect_chart(game, "..... .---. .-*-^");
    OK(fire(game, 1, "E1"));
    FAILS(fire(game, 0, "A1"), OUT_OF_TURN);
    OK(fire(game, 1, "E2"));
    OK(fire(game, 0, "A1"));
}
END_TEST

START_TEST(a_picture_turns_clockwise_and_may_hang_over_the_edge_and_land)
{
    static const char *const touched[] = {"A1 B1 C1 C2", "B1 A2", "A1 B1 C1", "B1"};
    rules = new_rules("size=4x3 fleet=1 land=B2 weapons=Hook:blast:###/..#:1");
    bship_launch made = launch_at(0, "B1", _i);
    cell_list cells;
    FAILS(bship_chart_preview(new_chart(rules), &made, NULL, 0, NULL), BUFFER);
    OK(bship_chart_preview(new_chart(rules), &made, cells.cell, 4, &cells.count));
    ck_assert_str_eq(names_of(rules, &cells), touched[_i]);
}
END_TEST

START_TEST(a_torpedo_runs_on_past_old_hits_and_stops_at_a_new_one_or_at_land)
{
    bship_game *game =
        game_drawn("size=6x2 fleet=3 land=C2 turn=free weapons=Fish:torpedo:3", ".aaa..");
    OK(launch(game, 0, 0, "F1"));
    OK(launch(game, 0, 0, "F1"));
    OK(launch(game, 0, 0, "F2"));
    expect_chart(game, "oxx... oo^...");
    FAILS(launch(game, 0, 0, "F1"), SPENT);
    OK(bship_game_undo(game));
    expect_chart(game, "oxx... ..^...");
}
END_TEST

START_TEST(a_blind_salvo_shows_only_what_its_count_settles)
{
    bship_game *game = game_drawn("size=6x1 fleet=3 turn=free reveal=count repeat=echo", "aaa...");
    OK(fire(game, 0, "C1 D1"));
    OK(fire(game, 0, "E1 F1"));
    FAILS(fire(game, 0, "A1 C1"), REPEATED);
    OK(fire(game, 0, "A1"));
    expect_chart(game, "x.??oo");
}
END_TEST

START_TEST(the_equalising_turn_has_the_guns_from_before_the_last_call)
{
    bship_game *game = game_drawn("size=5x1 fleet=1,1 turn=salvo last=equal", "a.b");
    OK(fire(game, 0, "A1 C1"));
    ck_assert(bship_game_turn(game) == 1 && bship_game_shots_due(game) == 2);
    OK(fire(game, 1, "A1 E1"));
    ck_assert(bship_game_outcome(game) == BSHIP_OUTCOME_SUNK && bship_game_winner(game) == 0);
    OK(bship_game_undo(game));
    OK(fire(game, 1, "A1 C1"));
    ck_assert(bship_game_outcome(game) == BSHIP_OUTCOME_DRAW);
    ck_assert_int_eq(bship_game_winner(game), BSHIP_NONE);
}
END_TEST

START_TEST(sides_may_differ_only_in_their_waters)
{
    static const char *const others[] = {"touch=sides", "turn=free",    "reveal=name",
                                         "last=equal",  "letters=rows", "labels=cyrillic",
                                         "repeat=echo"};
    bship_game *game = NULL;
    bship_rules *small = new_rules("size=4x4 fleet=2 mines=1 land=A1 weapons=Fish:torpedo:1");
    rules = new_rules("russian");
    for (int i = 0; i < COUNT_OF(others); i++)
        FAILS(bship_game_new_uneven(rules, new_rules(others[i]), NULL, NULL, 0, &game), CONFLICT);
    FAILS(bship_game_new_uneven(rules, small, NULL, new_fleet(rules), 0, &game), OTHER_RULES);
    ck_assert_ptr_null(game);
    OK(bship_game_new_uneven(rules, small, NULL, NULL, 1, &game));
    FAILS(bship_game_chart(keep_game(game), 0, new_chart(rules)), OTHER_RULES);
    FAILS(launch(game, 1, 0, "B1"), UNKNOWN_NAME);
    OK(bship_game_pass(game, 1));
    OK(bship_game_launch(game, 0, &(bship_launch){sizeof(bship_launch), 0, 5, 0}));
}
END_TEST

START_TEST(a_refused_clue_changes_nothing)
{
    rules = new_rules("size=3x1 fleet=1 weapons=Eye:any:#:1");
    bship_chart *chart = new_chart(rules);
    const int32_t cells[] = {0, 1, 1, 3};
    bship_launch scan = launch_at(0, "A1", 0);
    FAILS(bship_chart_add_clue(chart, cells, 2, 2, 1), CONFLICT);
    FAILS(bship_chart_add_clue(chart, cells, 2, 3, 3), CONFLICT);
    FAILS(bship_chart_add_clue(chart, cells, 2, 0, -1), CONFLICT);
    FAILS(bship_chart_add_clue(chart, cells, 2, -1, 1), RANGE);
    FAILS(bship_chart_add_clue(chart, cells, 0, 0, 0), RANGE);
    FAILS(bship_chart_add_clue(chart, cells, 3, 0, 0), REPEATED);
    FAILS(bship_chart_add_clue(chart, cells + 2, 2, 0, 0), OFF_BOARD);
    ck_assert_int_eq(bship_chart_clues(chart), 0);
    expect_view(rules, view_of_chart(chart), "...");

    for (int i = 0; i < BSHIP_MAX_CLUES; i++)
        OK(bship_chart_add_clue(chart, cells, 2, 1, INT32_MAX));
    FAILS(bship_chart_add_clue(chart, cells, 1, 0, 0), TOO_LARGE);
    FAILS(bship_chart_launch(chart, &scan), TOO_LARGE);
    ck_assert(bship_chart_clues(chart) == BSHIP_MAX_CLUES && bship_chart_uses_left(chart, 0) == 1);
    OK(bship_chart_check(chart, NULL, NULL));

    cell_list listed;
    int32_t bounds[2];
    OK(bship_chart_clue(chart, BSHIP_MAX_CLUES - 1, listed.cell, 2, &listed.count, &bounds[0],
                        &bounds[1]));
    ck_assert_str_eq(names_of(rules, &listed), "A1 B1");
    ck_assert(bounds[0] == 1 && bounds[1] == 2);
    FAILS(bship_chart_clue(chart, BSHIP_MAX_CLUES, listed.cell, 2, NULL, &bounds[0], &bounds[1]),
          RANGE);
}
END_TEST

START_TEST(a_reply_that_does_not_answer_the_launch_is_refused)
{
    static const struct {
        int weapon, kind, count;
    } wrong[] = {
        {0, BSHIP_REPLY_BLIND},    {0, BSHIP_REPLY_SEEN},      {0, BSHIP_REPLY_MINE},
        {0, BSHIP_REPLY_LAUNCH},   {1, BSHIP_REPLY_HIT},       {1, BSHIP_REPLY_SUNK},
        {1, BSHIP_REPLY_BLIND, 2}, {1, BSHIP_REPLY_BLIND, -1}, {2, BSHIP_REPLY_BLIND, 2},
        {3, BSHIP_REPLY_MISS},     {3, BSHIP_REPLY_BLIND},     {3, BSHIP_REPLY_PASS},
    };
    rules = new_rules("size=3x1 fleet=1 weapons=A:blast:#:1,B:count:#:1,C:any:#:1,D:show:#:1");
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        bship_chart *chart = new_chart(rules);
        bship_launch made = launch_at(wrong[i].weapon, "A1", 0);
        bship_reply reply = {sizeof reply, 0, wrong[i].kind, .count = wrong[i].count};
        trying("case %d", i);
        OK(bship_chart_launch(chart, &made));
        FAILS(bship_chart_record(chart, &reply), REPLY);
        FAILS(bship_chart_launch(chart, &made), OUT_OF_TURN);
        FAILS(bship_chart_add_clue(chart, &made.cell, 1, 0, 0), OUT_OF_TURN);
        ck_assert(bship_chart_pending(chart) == 0 && bship_chart_clues(chart) == 0);
    }
}
END_TEST

void add_modern_tests(TCase *tests)
{
    tcase_add_test(tests, a_mine_is_marked_round_and_costs_the_next_turn);
    tcase_add_loop_test(tests, a_picture_turns_clockwise_and_may_hang_over_the_edge_and_land, 0, 4);
    tcase_add_test(tests, a_torpedo_runs_on_past_old_hits_and_stops_at_a_new_one_or_at_land);
    tcase_add_test(tests, a_blind_salvo_shows_only_what_its_count_settles);
    tcase_add_test(tests, the_equalising_turn_has_the_guns_from_before_the_last_call);
    tcase_add_test(tests, sides_may_differ_only_in_their_waters);
    tcase_add_test(tests, a_refused_clue_changes_nothing);
    tcase_add_test(tests, a_reply_that_does_not_answer_the_launch_is_refused);
}
