/* Shot resolution without turns. */

#include "game/suite.h"

static bship_reply fire(bship_board *board, const bship_rules *rules, const char *coordinate)
{
    bship_reply reply = SIZED(bship_reply);
    OK(bship_board_fire(board, cell_of(rules, coordinate), &reply));
    return reply;
}

START_TEST(repeated_hits_on_one_cell_do_not_sink)
{
    bship_rules *rules = new_rules("fleet=3 repeat=echo");
    bship_board *board = new_board(fleet_drawn(rules, "aaa"));
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(fire(board, rules, "B1").kind, BSHIP_REPLY_HIT);
    ck_assert_int_eq(bship_board_afloat(board), 1);
    view seen;
    OK(bship_board_view(board, seen.states, NULL, 100));
    expect_view(rules, seen, "+x+");
}
END_TEST

START_TEST(a_reply_tells_what_the_rules_reveal_and_no_more)
{
    static const struct {
        const char *line;
        int kind, ship, size, wreck_count;
    } sinkings[] = {
        {"fleet=1,2 reveal=hit", BSHIP_REPLY_HIT, BSHIP_NONE, 0, 0},
        {"fleet=1,2 reveal=sunk", BSHIP_REPLY_SUNK, BSHIP_NONE, 0, 0},
        {"fleet=1,2 reveal=size", BSHIP_REPLY_SUNK, BSHIP_NONE, 2, 0},
        {"fleet=1,2 reveal=wreck", BSHIP_REPLY_SUNK, BSHIP_NONE, 2, 2},
        {"fleet=1,2 reveal=ship", BSHIP_REPLY_SUNK, 1, 2, 0},
    };
    bship_rules *rules = new_rules(sinkings[_i].line);
    bship_board *board = new_board(fleet_drawn(rules, "bb.a"));
    bship_reply hit = fire(board, rules, "B1");
    ck_assert(hit.kind == BSHIP_REPLY_HIT && hit.ship == sinkings[_i].ship && hit.size == 0);
    bship_reply sunk = fire(board, rules, "A1");
    ck_assert_int_eq(sunk.kind, sinkings[_i].kind);
    ck_assert_int_eq(sunk.ship, sinkings[_i].ship);
    ck_assert_int_eq(sunk.size, sinkings[_i].size);
    ck_assert_int_eq(sunk.wreck_count, sinkings[_i].wreck_count);
    ck_assert_int_eq(sunk.wreck[1], sunk.wreck_count ? 1 : 0);
    ck_assert_int_eq(bship_board_afloat(board), 1);
    ck_assert_int_eq(fire(board, rules, "D1").kind, BSHIP_REPLY_SUNK);
    FAILS(bship_board_fire(board, 99, &sunk), GAME_OVER);
}
END_TEST

START_TEST(a_board_fires_only_the_salvo_that_was_called)
{
    bship_rules *rules = new_rules("fleet=1,2 turn=salvo");
    bship_board *board = new_board(fleet_drawn(rules, "bb.a"));
    bship_reply reply = SIZED(bship_reply);
    cell_list salvo = cells_named(rules, "D1 E1 F1");
    FAILS(bship_board_call_salvo(board, salvo.cell, 3), SALVO);
    OK(bship_board_call_salvo(board, salvo.cell, 2));
    FAILS(bship_board_call_salvo(board, salvo.cell, 2), OUT_OF_TURN);
    FAILS(bship_board_fire(board, 0, &reply), SALVO);
    fire(board, rules, "D1");
    FAILS(bship_board_fire(board, salvo.cell[0], &reply), SALVO);
    ck_assert_int_eq(fire(board, rules, "E1").kind, BSHIP_REPLY_MISS);
    FAILS(bship_board_fire(board, cell_of(rules, "E2"), &reply), REPEATED);
    FAILS(bship_board_fire(board, 100, &reply), OFF_BOARD);
}
END_TEST

START_TEST(a_board_takes_only_a_legal_fleet_of_its_rules)
{
    bship_rules *rules = new_rules("fleet=1,2");
    bship_board *board = NULL;
    FAILS(bship_board_new(fleet_drawn(rules, "bba"), &board), ILLEGAL_FLEET);
    ck_assert_ptr_null(board);
    board = new_board(fleet_drawn(rules, "bb.a"));
    fire(board, rules, "D1");
    FAILS(bship_board_reset(board, new_fleet(rules)), ILLEGAL_FLEET);
    FAILS(bship_board_reset(board, fleet_drawn(new_rules("fleet=2,1"), "bb.a")), OTHER_RULES);
    ck_assert_int_eq(bship_board_afloat(board), 1);
}
END_TEST

void add_board_tests(TCase *tests)
{
    tcase_add_test(tests, repeated_hits_on_one_cell_do_not_sink);
    tcase_add_loop_test(tests, a_reply_tells_what_the_rules_reveal_and_no_more, 0, 5);
    tcase_add_test(tests, a_board_fires_only_the_salvo_that_was_called);
    tcase_add_test(tests, a_board_takes_only_a_legal_fleet_of_its_rules);
}
