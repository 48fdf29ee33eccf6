/* Games, in positions that are worth naming. */

#include "game/suite.h"

#include <string.h>

#define SMALL "size=5x3 fleet=3,1 "

static bship_rules *rules;
static bship_fleet *fleets[2];

/* Side 0 fires at A1-C1 and E3, and side 1 at C3-E3 and A1. */
static void lay_fleets(const char *line)
{
    rules = new_rules(line);
    fleets[0] = fleet_drawn(rules, "b.... "
                                   "..... "
                                   "..aaa");
    fleets[1] = fleet_drawn(rules, "aaa.. "
                                   "..... "
                                   "....b");
}

static bship_game *small_game(const char *line)
{
    lay_fleets(line);
    return new_game(rules, fleets[0], fleets[1]);
}

static bship_status call(bship_game *game, const char *salvo)
{
    cell_list cells = cells_named(rules, salvo);
    return bship_game_fire_salvo(game, bship_game_turn(game) == 1, cells.cell, cells.count);
}

static void fire_each(bship_game *game, const char *shots)
{
    cell_list cells = cells_named(rules, shots);
    for (int i = 0; i < cells.count; i++)
        OK(bship_game_fire(game, bship_game_turn(game), cells.cell[i], NULL));
}

static bship_status answer(bship_game *game, int kind)
{
    return bship_game_answer(game,
                             &(bship_reply){sizeof(bship_reply), bship_game_pending(game), kind});
}

static const char *marks_of(const bship_game *game, int index)
{
    cell_list marks;
    OK(bship_game_marks(game, index, marks.cell, BSHIP_MAX_CELLS, &marks.count));
    return names_of(rules, &marks);
}

START_TEST(on_the_smallest_board_the_first_shot_wins)
{
    rules = new_rules("size=1x1 fleet=1");
    bship_fleet *fleet = new_fleet(rules);
    OK(bship_fleet_fill(fleet, 1));
    bship_game *game = new_game(rules, fleet, fleet);
    expect_view(rules, view_of_game(game, BSHIP_VIEWER_HOST, 1), "+");
    int32_t kind;
    OK(bship_game_fire(game, 0, 0, &kind));
    ck_assert_int_eq(kind, BSHIP_REPLY_SUNK);
    ck_assert_int_eq(bship_game_winner(game), 0);
}
END_TEST

START_TEST(a_miss_passes_the_turn_and_a_hit_keeps_it)
{
    bship_game *game = small_game(SMALL);
    fire_each(game, "A1 E3");
    ck_assert_int_eq(bship_game_turn(game), 0);
    fire_each(game, "A3");
    ck_assert_int_eq(bship_game_turn(game), 1);
    expect_view(rules, view_of_game(game, BSHIP_VIEWER_SIDE_0, 1), "x.... ...-- o..-#");
    expect_view(rules, view_of_game(game, BSHIP_VIEWER_SIDE_1, 1), "x++.. ...-- o..-#");
    ck_assert_str_eq(marks_of(game, 1), "D2 E2 D3");
}
END_TEST

START_TEST(a_refused_shot_costs_nothing)
{
    bship_game *game = small_game(SMALL);
    fire_each(game, "E3");
    int32_t kind = -5;
    FAILS(bship_game_fire(game, 1, 0, &kind), OUT_OF_TURN);
    FAILS(bship_game_fire(game, 2, 0, &kind), RANGE);
    FAILS(bship_game_fire(game, 0, 15, &kind), OFF_BOARD);
    FAILS(bship_game_fire(game, 0, -1, &kind), OFF_BOARD);
    FAILS(bship_game_fire(game, 0, cell_of(rules, "E3"), &kind), REPEATED);
    FAILS(bship_game_fire(game, 0, cell_of(rules, "D2"), &kind), REPEATED);
    FAILS(call(game, "A1 B1"), SALVO);
    ck_assert_int_eq(kind, -5);
    ck_assert_int_eq(bship_game_turn(game), 0);
    ck_assert_int_eq(bship_game_shots(game, 0), 1);
    ck_assert_int_eq(bship_game_events(game), 1);
}
END_TEST

START_TEST(no_game_starts_with_an_illegal_or_foreign_fleet)
{
    bship_game *game = small_game(SMALL);
    fire_each(game, "A1");
    bship_fleet *crowded = fleet_drawn(rules, "aaa.b ..... c....");
    bship_fleet *foreign = fleet_drawn(new_rules(SMALL "border=open"), "aaa.b");
    bship_game *other = NULL;
    FAILS(bship_game_new(rules, crowded, fleets[1], 0, &other), ILLEGAL_FLEET);
    FAILS(bship_game_new(rules, NULL, new_fleet(rules), 0, &other), ILLEGAL_FLEET);
    FAILS(bship_game_new(rules, foreign, NULL, 0, &other), OTHER_RULES);
    FAILS(bship_game_new(rules, NULL, NULL, 2, &other), RANGE);
    ck_assert_ptr_null(other);
    FAILS(bship_game_reset(game, fleets[0], crowded, 0), ILLEGAL_FLEET);
    FAILS(bship_game_reset(game, fleets[0], foreign, 0), OTHER_RULES);
    FAILS(bship_game_fleet(game, BSHIP_VIEWER_HOST, 0, foreign), OTHER_RULES);
    FAILS(bship_game_chart(game, 0, new_chart(new_rules("russian"))), OTHER_RULES);
    ck_assert_int_eq(bship_game_events(game), 1);
    OK(bship_game_reset(game, fleet_drawn(new_rules(SMALL), "aaa.b"), NULL, 0));
}
END_TEST

START_TEST(editing_a_fleet_does_not_move_it_in_a_game)
{
    bship_game *game = small_game(SMALL);
    OK(bship_fleet_reset(fleets[1]));
    expect_view(rules, view_of_game(game, BSHIP_VIEWER_HOST, 1), "+++.. ..... ....+");
    FAILS(bship_game_show_fleet(game, 1, fleets[0]), FLEET_FIXED);
}
END_TEST

START_TEST(a_wreck_scores_once)
{
    bship_game *game = small_game(SMALL "repeat=waste");
    fire_each(game, "E3");
    int32_t kind;
    OK(bship_game_fire(game, 0, cell_of(rules, "E3"), &kind));
    ck_assert_int_eq(kind, BSHIP_REPLY_HIT);
    ck_assert_int_eq(bship_game_afloat(game, 1), 1);
    ck_assert_int_eq(bship_game_shots(game, 0), 2);
    ck_assert_int_eq(bship_game_turn(game), 1);
    bship_chart *chart = new_chart(rules);
    OK(bship_game_chart(game, 0, chart));
    ck_assert_int_eq(bship_chart_afloat(chart), 1);
    ck_assert_int_eq(bship_chart_replies(chart), 1);
    ck_assert(!bship_chart_is_sunk(chart, 0) && bship_chart_is_sunk(chart, 1));
}
END_TEST

START_TEST(a_salvo_is_refused_whole)
{
    bship_game *game = small_game(SMALL "turn=salvo:3 repeat=echo");
    FAILS(call(game, "A1 A1 B2"), REPEATED);
    FAILS(call(game, "A1 B2"), SALVO);
    FAILS(bship_game_fire(game, 0, 0, NULL), SALVO);
    ck_assert_int_eq(bship_game_events(game), 0);
    OK(call(game, "A1 A2 A3"));
    OK(call(game, "E1 E2 D1"));
    FAILS(call(game, "B1 C1 A1"), REPEATED);
    expect_view(rules, view_of_game(game, BSHIP_VIEWER_PUBLIC, 1), "x.... o.... o....");
}
END_TEST

START_TEST(a_salvo_of_one_holds_no_echo_either)
{
    bship_game *game = small_game(SMALL "turn=salvo repeat=echo");
    OK(call(game, "E3 A3"));
    ck_assert_int_eq(bship_game_shots_due(game), 1);
    OK(call(game, "E1"));
    OK(call(game, "B3 A2"));
    FAILS(call(game, "E1"), REPEATED);
}
END_TEST

START_TEST(borders_are_marked_after_the_last_reply_of_a_salvo)
{
    bship_game *game = small_game(SMALL "turn=salvo:3");
    OK(call(game, "E3 D3 A1"));
    expect_view(rules, view_of_game(game, BSHIP_VIEWER_PUBLIC, 1), "x.... ...-- ...o#");
    ck_assert_str_eq(marks_of(game, 0), "");
    ck_assert_str_eq(marks_of(game, 2), "D2 E2");

    OK(call(game, "E1 E2 D1"));
    OK(call(game, "B1 C1 A3"));
    ck_assert_int_eq(bship_game_events(game), 8);
    expect_view(rules, view_of_game(game, BSHIP_VIEWER_PUBLIC, 1), "###-. ----- ...o#");
}
END_TEST

START_TEST(every_query_works_after_the_end)
{
    bship_game *game = small_game(SMALL);
    bship_fleet *shown = new_fleet(rules);
    FAILS(bship_game_fleet(game, BSHIP_VIEWER_SIDE_1, 0, shown), HIDDEN);
    FAILS(bship_game_fleet(game, BSHIP_VIEWER_PUBLIC, 0, shown), HIDDEN);
    fire_each(game, "A1 B1 C1 E3");
    ck_assert_int_eq(bship_game_outcome(game), BSHIP_OUTCOME_SUNK);
    ck_assert_int_eq(bship_game_turn(game), BSHIP_NONE);
    for (int viewer = 0; viewer <= BSHIP_VIEWER_HOST; viewer++) {
        expect_view(rules, view_of_game(game, viewer, 0), "+.... ..... ..+++");
        expect_view(rules, view_of_game(game, viewer, 1), "###-. ----- ...-#");
        OK(bship_game_fleet(game, viewer, 0, shown));
        OK(bship_fleet_check(shown));
    }
    int32_t cell;
    FAILS(bship_game_fire(game, 1, 0, NULL), GAME_OVER);
    FAILS(bship_game_aim(game, new_strategy(rules, "easy"), 0, &cell, 1, NULL), GAME_OVER);
    FAILS(bship_game_answer(game, NULL), GAME_OVER);
    FAILS(bship_game_end(game, BSHIP_OUTCOME_DRAW, 0), GAME_OVER);
}
END_TEST

START_TEST(starting_again_zeroes_every_counter)
{
    bship_game *game = small_game(SMALL "repeat=waste");
    for (int i = 0; i < 40; i++)
        fire_each(game, "A1");
    OK(bship_game_end(game, BSHIP_OUTCOME_RESIGNED, 0));
    OK(bship_game_reset(game, fleets[1], fleets[0], 1));
    ck_assert_int_eq(bship_game_turn(game), 1);
    ck_assert_int_eq(bship_game_winner(game), BSHIP_NONE);
    ck_assert_int_eq(bship_game_events(game), 0);
    for (int side = 0; side < 2; side++) {
        ck_assert_int_eq(bship_game_shots(game, side), 0);
        ck_assert_int_eq(bship_game_afloat(game, side), 2);
        expect_view(rules, view_of_game(game, BSHIP_VIEWER_PUBLIC, side), "");
    }
    FAILS(bship_game_undo(game), EMPTY);
}
END_TEST

START_TEST(the_host_ends_a_game_and_takes_that_back)
{
    static const int winners[] = {[BSHIP_OUTCOME_RESIGNED] = 0,
                                  [BSHIP_OUTCOME_FORFEIT] = 0,
                                  [BSHIP_OUTCOME_DRAW] = BSHIP_NONE};
    bship_game *game = small_game(SMALL);
    FAILS(bship_game_end(game, BSHIP_OUTCOME_PLAYING, 0), RANGE);
    FAILS(bship_game_end(game, BSHIP_OUTCOME_SUNK, 0), RANGE);
    FAILS(bship_game_end(game, BSHIP_OUTCOME_RESIGNED, BSHIP_NONE), RANGE);
    fire_each(game, "A3");
    OK(bship_game_end(game, _i, 1));
    ck_assert_int_eq(bship_game_outcome(game), _i);
    ck_assert_int_eq(bship_game_winner(game), winners[_i]);
    ck_assert_int_eq(bship_game_shots_due(game), 0);
    FAILS(bship_game_fire(game, 1, 0, NULL), GAME_OVER);
    OK(bship_game_undo(game));
    ck_assert_int_eq(bship_game_turn(game), 1);
    ck_assert_int_eq(bship_game_events(game), 1);
}
END_TEST

START_TEST(a_shot_at_an_unknown_fleet_waits_for_its_reply)
{
    lay_fleets(SMALL);
    bship_game *game = new_game(rules, NULL, NULL);
    int32_t cell;
    int32_t kind;
    FAILS(answer(game, BSHIP_REPLY_MISS), OUT_OF_TURN);
    OK(bship_game_fire(game, 0, 1, &kind));
    ck_assert_int_eq(kind, BSHIP_REPLY_PENDING);
    bship_event event = SIZED(bship_event);
    OK(bship_game_event(game, 0, &event));
    ck_assert(event.kind == BSHIP_REPLY_PENDING && event.next == 0);
    ck_assert_str_eq(marks_of(game, 0), "");

    FAILS(bship_game_fire(game, 0, 2, NULL), OUT_OF_TURN);
    FAILS(bship_game_aim(game, new_strategy(rules, "easy"), 0, &cell, 1, NULL), OUT_OF_TURN);
    FAILS(bship_game_answer(game, &(bship_reply){sizeof(bship_reply), 2, BSHIP_REPLY_MISS}),
          OUT_OF_TURN);
    FAILS(answer(game, BSHIP_REPLY_PENDING), REPLY);
    FAILS(bship_game_answer(game, NULL), HIDDEN);
    FAILS(bship_game_fleet(game, BSHIP_VIEWER_HOST, 1, new_fleet(rules)), HIDDEN);
    OK(answer(game, BSHIP_REPLY_HIT));

    OK(bship_game_fire(game, 0, 0, NULL));
    OK(bship_game_show_fleet(game, 1, fleets[1]));
    OK(bship_game_answer(game, NULL));
    OK(bship_game_fire(game, 0, 2, &kind));
    ck_assert_int_eq(kind, BSHIP_REPLY_SUNK);
}
END_TEST

START_TEST(undo_takes_back_a_half_answered_salvo)
{
    lay_fleets(SMALL "turn=salvo:3");
    bship_game *game = new_game(rules, NULL, NULL);
    OK(call(game, "E3 D3 A1"));
    OK(answer(game, BSHIP_REPLY_SUNK));
    expect_view(rules, view_of_game(game, BSHIP_VIEWER_HOST, 1), "..... ..... ....#");
    OK(bship_game_undo(game));
    expect_view(rules, view_of_game(game, BSHIP_VIEWER_HOST, 1), "");
    ck_assert_int_eq(bship_game_shots_due(game), 3);
    OK(call(game, "A1 B1 C1"));
}
END_TEST

START_TEST(an_illegal_fleet_is_kept_but_answers_nothing)
{
    lay_fleets(SMALL);
    bship_game *game = new_game(rules, fleets[0], NULL);
    OK(bship_game_show_fleet(game, 1, fleet_drawn(rules, "aaab. ..... c....")));
    FAILS(bship_game_show_fleet(game, 1, fleets[1]), FLEET_FIXED);
    OK(bship_game_fire(game, 0, 0, NULL));
    FAILS(bship_game_answer(game, NULL), HIDDEN);
    expect_view(rules, view_of_game(game, BSHIP_VIEWER_HOST, 1), "");

    OK(bship_game_copy(game, &game));
    bship_fleet *shown = new_fleet(rules);
    FAILS(bship_game_fleet(keep_game(game), BSHIP_VIEWER_SIDE_0, 1, shown), HIDDEN);
    OK(bship_game_fleet(game, BSHIP_VIEWER_SIDE_1, 1, shown));
    ck_assert_int_eq(bship_legality_violations(new_legality(shown)), 2);
}
END_TEST

START_TEST(a_false_wreck_of_the_right_size_is_a_false_reply)
{
    rules = new_rules("size=2x2 fleet=2,2 touch=sides");
    bship_game *game = new_game(rules, NULL, NULL);
    for (int i = 0; i < 2; i++) {
        OK(call(game, i ? "B2" : "A1"));
        OK(answer(game, BSHIP_REPLY_HIT));
    }
    OK(call(game, "A2"));
    bship_reply reply = {sizeof reply, 2, BSHIP_REPLY_SUNK, .wreck_count = 2, .wreck = {0, 2}};
    OK(bship_game_answer(game, &reply));
    OK(bship_game_show_fleet(game, 1, fleet_drawn(rules, "aa bb")));

    bship_audit *audit;
    bship_finding finding = SIZED(bship_finding);
    OK(bship_audit_new(game, NULL, NULL, &audit));
    OK(bship_audit_finding(audit, 0, &finding, &reply));
    ck_assert(finding.kind == BSHIP_FINDING_FALSE_REPLY && finding.event == 2);
    ck_assert(reply.wreck[0] == 2 && reply.wreck[1] == 3);
    bship_audit_free(audit);
}
END_TEST

START_TEST(false_misses_can_leave_nothing_to_fire_at)
{
    rules = new_rules("size=2x1 fleet=1 turn=salvo:2");
    bship_game *game = new_game(rules, NULL, NULL);
    for (int side = 0; side < 2; side++) {
        OK(call(game, "A1 B1"));
        OK(answer(game, BSHIP_REPLY_MISS));
        OK(answer(game, BSHIP_REPLY_MISS));
    }
    int32_t cells[2];
    ck_assert_int_eq(bship_game_shots_due(game), 0);
    FAILS(call(game, ""), SALVO);
    FAILS(bship_game_aim(game, new_strategy(rules, "hard"), 0, cells, 2, NULL), EMPTY);
    OK(bship_game_end(game, BSHIP_OUTCOME_FORFEIT, 1));
}
END_TEST

START_TEST(echoes_fill_the_log_only_to_its_limit)
{
    bship_game *game = small_game(SMALL "repeat=echo");
    for (int i = 0; i < BSHIP_MAX_EVENTS; i++)
        OK(bship_game_fire(game, 0, 0, NULL));
    FAILS(bship_game_fire(game, 0, 0, NULL), TOO_LARGE);
    OK(bship_game_copy(game, &game));
    OK(bship_game_undo(keep_game(game)));
    fire_each(game, "B1");
    ck_assert_int_eq(bship_game_shots(game, 0), 2);
    ck_assert_int_eq(bship_game_events(game), BSHIP_MAX_EVENTS);
}
END_TEST

START_TEST(indexes_and_sizes_are_checked)
{
    bship_game *game = small_game(SMALL "turn=salvo");
    OK(call(game, "A1 E3"));
    view seen;
    bship_event event = SIZED(bship_event);
    bship_reply reply = SIZED(bship_reply);
    cell_list cells;
    FAILS(bship_game_view(game, 4, 0, seen.states, NULL, 15), RANGE);
    FAILS(bship_game_view(game, -1, 0, seen.states, NULL, 15), RANGE);
    FAILS(bship_game_view(game, 0, 2, seen.states, NULL, 15), RANGE);
    FAILS(bship_game_view(game, 0, 0, seen.states, NULL, 14), BUFFER);
    FAILS(bship_game_view(game, 0, 1, seen.states, NULL, 14), BUFFER);
    FAILS(bship_game_fleet(game, 4, 0, fleets[0]), RANGE);
    FAILS(bship_game_show_fleet(game, 2, fleets[0]), RANGE);
    FAILS(bship_game_chart(game, -1, new_chart(rules)), RANGE);
    FAILS(bship_game_event(game, 2, &event), RANGE);
    FAILS(bship_game_reply(game, -1, &reply), RANGE);
    FAILS(bship_game_marks(game, 2, cells.cell, 9, NULL), RANGE);
    FAILS(bship_game_marks(game, 1, NULL, 0, &cells.count), BUFFER);
    ck_assert_int_eq(cells.count, 3);
    FAILS(bship_game_aim(game, new_strategy(rules, "easy"), 0, NULL, 0, &cells.count), BUFFER);
    ck_assert_int_eq(cells.count, 1);
    event.struct_size = offsetof(bship_event, weapon) - 1;
    reply.struct_size = offsetof(bship_reply, count) - 1;
    FAILS(bship_game_event(game, 0, &event), RANGE);
    FAILS(bship_game_reply(game, 0, &reply), RANGE);
    FAILS(bship_game_answer(game, &reply), RANGE);
    ck_assert(bship_game_shots(game, 2) == 0 && bship_game_afloat(game, -1) == 0);
}
END_TEST

void add_tests(TCase *tests)
{
    keep_handles(tests);
    tcase_add_test(tests, on_the_smallest_board_the_first_shot_wins);
    tcase_add_test(tests, a_miss_passes_the_turn_and_a_hit_keeps_it);
    tcase_add_test(tests, a_refused_shot_costs_nothing);
    tcase_add_test(tests, no_game_starts_with_an_illegal_or_foreign_fleet);
    tcase_add_test(tests, editing_a_fleet_does_not_move_it_in_a_game);
    tcase_add_test(tests, a_wreck_scores_once);
    tcase_add_test(tests, a_salvo_is_refused_whole);
    tcase_add_test(tests, a_salvo_of_one_holds_no_echo_either);
    tcase_add_test(tests, borders_are_marked_after_the_last_reply_of_a_salvo);
    tcase_add_test(tests, every_query_works_after_the_end);
    tcase_add_test(tests, starting_again_zeroes_every_counter);
    tcase_add_loop_test(tests, the_host_ends_a_game_and_takes_that_back, BSHIP_OUTCOME_RESIGNED,
                        BSHIP_OUTCOME_DRAW + 1);
    tcase_add_test(tests, a_shot_at_an_unknown_fleet_waits_for_its_reply);
    tcase_add_test(tests, undo_takes_back_a_half_answered_salvo);
    tcase_add_test(tests, an_illegal_fleet_is_kept_but_answers_nothing);
    tcase_add_test(tests, a_false_wreck_of_the_right_size_is_a_false_reply);
    tcase_add_test(tests, false_misses_can_leave_nothing_to_fire_at);
    tcase_add_test(tests, echoes_fill_the_log_only_to_its_limit);
    tcase_add_test(tests, indexes_and_sizes_are_checked);
    add_board_tests(tests);
    add_agreement_tests(tests);
    add_arena_tests(tests);
    add_audit_tests(tests);
    add_modern_tests(tests);
    add_lie_tests(tests);
    add_review_tests(tests);
}
