/* What a host may count on, whatever it does to the library. */

#include "safety/every_call.h"
#include "safety/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

START_TEST(every_export_is_called)
{
    char *exports = test_file("../lib/libbattleship.map");
    char *source = test_file("safety/every_call.c");
    char *modern = test_file("safety/modern_calls.c");
    int count = 0;
    for (char *name = strstr(exports, " bship_"); name; name = strstr(name, " bship_"), count++) {
        char call[100] = "";
        size_t length = strcspn(++name, ";");
        memcpy(call, name, length);
        call[length] = '(';
        ck_assert_msg(strstr(source, call) || strstr(modern, call) || strstr(call, "_free("),
                      "every_call.c misses %s)", call);
    }
    ck_assert_int_gt(count, 100);
    free(exports);
    free(source);
    free(modern);
}
END_TEST

START_TEST(any_allocation_may_fail_and_nothing_is_lost_or_changed)
{
    call_run *t = new_run(short_plans[_i]);
    t->plan.fails_allocations = true;
    make_every_call(t);
    ck_assert_int_gt(t->refusals, 100);
    ck_assert_uint_eq(finish_run(t), digest_of_run(short_plans[_i]));
}
END_TEST

START_TEST(any_required_pointer_may_be_null_and_nothing_is_changed)
{
    call_run *t = new_run(short_plans[_i]);
    t->plan.passes_nulls = true;
    make_every_call(t);
    ck_assert_int_gt(t->refusals, 300);
    ck_assert_uint_eq(finish_run(t), digest_of_run(short_plans[_i]));
}
END_TEST

/* Every order of freeing passes only through these states: a set of kinds gone, the rest alive. */
START_TEST(handles_outlive_any_others)
{
    call_run *t = new_run((run_plan){"size=4x3 fleet=2,1,1 touch=sides", 1000, 2});
    for (int round = 0; round < rounds(1 << KINDS); round++) {
        int gone = round * 1021 % (1 << KINDS);
        uint64_t digests[KINDS];
        make_every_call(t);
        for (int kind = 0; kind < KINDS; kind++)
            digests[kind] = digest_of_kind(&t->made, kind);
        for (int kind = 0; kind < KINDS; kind++)
            if (gone >> kind & 1)
                free_kind(&t->made, kind);
        for (int kind = 0; kind < KINDS; kind++)
            ck_assert(gone >> kind & 1 || digest_of_kind(&t->made, kind) == digests[kind]);
        finish_run(t);
    }
}
END_TEST

START_TEST(a_default_game_takes_about_four_kilobytes)
{
    counting_allocator allocator = {0};
    bship_rules *rules;
    OK(counted_rules(&allocator, TEXT("russian"), &rules, NULL));
    size_t before = allocator.bytes;
    new_game(keep_rules(rules), NULL, NULL);
    ck_assert_uint_lt(allocator.bytes - before, 5000);
    free_kept();
}
END_TEST

START_TEST(a_handle_uses_only_the_allocator_of_its_own_rules)
{
    counting_allocator allocator[2] = {{0}};
    handle_set made = {0};
    for (int i = 0; i < 2; i++) {
        OK(counted_rules(&allocator[i], TEXT("fleet=1"), &made.rules[i], NULL));
        OK(bship_game_new(made.rules[i], NULL, NULL, 0, &made.game[i]));
    }
    OK(bship_game_show_fleet(made.game[0], 0, fleet_drawn(made.rules[1], "a.b")));
    OK(bship_game_show_fleet(made.game[1], 1, fleet_drawn(made.rules[1], "a.b")));
    OK(bship_fleet_new(made.rules[0], &made.fleet[0]));
    OK(bship_game_fleet(made.game[1], BSHIP_VIEWER_HOST, 1, made.fleet[0]));
    free_kept();
    bship_game_free(made.game[1]);
    made.game[1] = NULL;
    free_kind(&made, KIND_rules);
    ck_assert_int_eq(allocator[1].blocks, 0);
    free_handles(&made);
    ck_assert_int_eq(allocator[0].blocks, 0);
}
END_TEST

START_TEST(short_limits_and_numbers_out_of_range_are_refused)
{
    const bship_limits old = {.struct_size = sizeof old - 1};
    bship_rules *rules = new_rules("size=2x1 fleet=1");
    bship_chart *chart = new_chart(rules);
    bship_game *game = new_game(rules, NULL, NULL);
    handle_set made = {0};
    FAILS(bship_dealer_new(rules, &old, made.dealer), RANGE);
    FAILS(bship_chart_check(chart, &old, NULL), RANGE);
    FAILS(bship_odds_new(chart, &old, 0, made.odds, NULL), RANGE);
    FAILS(bship_audit_new(game, NULL, &old, made.audit), RANGE);
    FAILS(bship_review_new(game, 0, &old, made.review, NULL), RANGE);
    FAILS(bship_game_write(game, BSHIP_VIEWER_HOST + 1, NULL, 0, NULL), RANGE);
    FAILS(bship_fleet_write(new_fleet(rules), BSHIP_FORMAT_LIST + 1, NULL, 0, NULL), RANGE);
    FAILS(bship_dealer_deal(new_dealer(rules), 0, new_fleet(new_rules("russian"))), OTHER_RULES);
}
END_TEST

static const int32_t wild_numbers[] = {INT32_MIN, -2, 1000, 1 << 16, INT32_MAX};

START_TEST(wild_modern_settings_are_refused_and_change_nothing)
{
    const int32_t wild = wild_numbers[_i];
    bship_settings *settings = new_settings();
    OK(bship_settings_read(settings, TEXT("arcade"), NULL));
    uint64_t before = digest_of_settings(settings);
    FAILS(bship_settings_add_land(settings, wild, 0, 1, 1), RANGE);
    FAILS(bship_settings_add_land(settings, 0, wild, 1, 1), RANGE);
    FAILS(bship_settings_add_land(settings, 1, 1, wild, 1), RANGE);
    FAILS(bship_settings_add_land(settings, 1, 1, 1, wild), RANGE);
    FAILS(bship_settings_set_guns(settings, (int32_t[]){1, wild}, 2), RANGE);
    FAILS(bship_settings_set_guns(settings, (int32_t[]){1}, wild), RANGE);
    FAILS(bship_settings_add_weapon(settings, TEXT("Eel"), wild, NULL, 0, 1, NULL), RANGE);
    FAILS(
        bship_settings_add_weapon(settings, TEXT("Eel"), BSHIP_WEAPON_TORPEDO, NULL, 0, wild, NULL),
        RANGE);
    for (int rule = BSHIP_RULE_MINES; rule <= BSHIP_RULE_LETTERS; rule++)
        FAILS(bship_settings_set(settings, rule, wild), RANGE);
    ck_assert_uint_eq(digest_of_settings(settings), before);
}
END_TEST

START_TEST(wild_launches_and_clues_are_refused_and_change_nothing)
{
    const int32_t wild = wild_numbers[_i];
    bship_rules *rules = new_rules("arcade");
    bship_fleet *fleet = fleet_dealt(rules, new_dealer(rules), 1);
    handle_set made = {.fleet = {fleet},
                       .chart = {new_chart(rules)},
                       .board = {new_board(fleet)},
                       .game = {new_game(rules, fleet, fleet)}};
    bship_chart *chart = made.chart[0];
    OK(bship_chart_add_clue(chart, (int32_t[]){0, 1}, 2, 0, 1));
    uint64_t before = digest_of_handles(&made);

    const struct {
        bship_launch launch;
        bship_status status;
    } cases[] = {
        {{sizeof(bship_launch), .weapon = wild}, BSHIP_ERROR_UNKNOWN_NAME},
        {{sizeof(bship_launch), .cell = wild}, BSHIP_ERROR_OFF_BOARD},
        {{sizeof(bship_launch), .orientation = wild}, BSHIP_ERROR_RANGE},
        {{sizeof(bship_launch) - 1}, BSHIP_ERROR_RANGE},
    };
    cell_list list = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const bship_launch *launch = &cases[i].launch;
        trying("launch %d", i);
        ck_assert_int_eq(bship_chart_launch(chart, launch), cases[i].status);
        ck_assert_int_eq(bship_board_launch(made.board[0], launch), cases[i].status);
        ck_assert_int_eq(bship_game_launch(made.game[0], 0, launch), cases[i].status);
        ck_assert_int_eq(bship_chart_preview(chart, launch, list.cell, 26, NULL), cases[i].status);
    }
    FAILS(bship_game_launch(made.game[0], wild, &SIZED(bship_launch)), RANGE);
    FAILS(bship_game_pass(made.game[0], wild), RANGE);
    FAILS(bship_game_waters(made.game[0], wild, made.rules), RANGE);
    FAILS(bship_game_new_uneven(rules, rules, NULL, NULL, wild, &made.game[1]), RANGE);
    FAILS(bship_fleet_turn_to_fit(fleet, wild), RANGE);
    FAILS(bship_chart_wreck_position(chart, wild, NULL, NULL, NULL), RANGE);
    FAILS(bship_rules_write_weapon_name(rules, wild, NULL, 0, NULL), RANGE);
    ck_assert_int_eq(bship_rules_weapon_kind(rules, wild), BSHIP_NONE);
    ck_assert_int_eq(bship_chart_uses_left(chart, wild), 0);

    int32_t least;
    FAILS(bship_chart_clue(chart, wild, list.cell, 2, NULL, &least, &least), RANGE);
    FAILS(bship_chart_add_clue(chart, (int32_t[]){0, wild}, 2, 0, 1), OFF_BOARD);
    ck_assert_int_eq(bship_chart_add_clue(chart, list.cell, 1, wild, INT32_MAX),
                     wild < 0 ? BSHIP_ERROR_RANGE : BSHIP_ERROR_CONFLICT);
    ck_assert_int_eq(bship_chart_add_clue(chart, list.cell, wild, 0, 1),
                     wild < 0 ? BSHIP_ERROR_RANGE : BSHIP_ERROR_REPEATED);
    ck_assert_uint_eq(digest_of_handles(&made), before);
}
END_TEST

START_TEST(short_buffers_and_other_rules_are_refused_by_the_modern_calls)
{
    bship_rules *rules = new_rules("arcade");
    bship_chart *chart = new_chart(rules);
    bship_launch bomb = {sizeof bomb, .cell = 55};
    bship_fleet *fleets[] = {new_fleet(rules), new_fleet(new_rules("russian"))};
    int32_t cells[2] = {0, 1};
    int32_t count;
    int32_t least;
    OK(bship_chart_add_clue(chart, cells, 2, 1, 1));
    FAILS(bship_chart_preview(chart, &bomb, cells, 2, &count), BUFFER);
    ck_assert_int_eq(count, 9);
    FAILS(bship_chart_clue(chart, 0, cells, 1, &count, &least, &least), BUFFER);
    ck_assert_int_eq(count, 2);
    FAILS(bship_chart_layouts(chart, NULL, fleets, -1, &count), RANGE);
    FAILS(bship_chart_layouts(chart, NULL, fleets, 2, &count), OTHER_RULES);
    FAILS(bship_fleet_position(fleets[0], 0, NULL, NULL, NULL), NOT_PLACED);
    FAILS(bship_strategy_arm(new_strategy(new_rules("russian"), "easy"), chart, 0, &bomb),
          OTHER_RULES);
}
END_TEST

/* As doc/limits.md states them: the last size that is read, then the first that is not. */
START_TEST(the_readers_stop_at_their_stated_limits)
{
    enum { RULE_LINE = 64 << 10, TITLES = 256 };
    char *text = new_memory(RULE_LINE + 2);
    bship_settings *settings = new_settings();
    bship_chart *chart = new_chart(new_rules("russian"));
    (void)snprintf(text, RULE_LINE + 2, "fleet=%*d", RULE_LINE - 6 + _i, 1);
    ck_assert_int_eq(bship_settings_read(settings, TEXT(text), NULL),
                     _i ? BSHIP_ERROR_TOO_LARGE : BSHIP_OK);
    int length = 0;
    for (int line = 0; line <= TITLES + _i; line++)
        length += snprintf(text + length, 20, line < TITLES + _i ? "a title\n" : "B4 miss\n");
    ck_assert_int_eq(bship_chart_read(chart, TEXT(text), NULL), _i ? BSHIP_ERROR_SYNTAX : BSHIP_OK);
}
END_TEST

void add_tests(TCase *tests)
{
    const int plans = COUNT_OF(short_plans);
    keep_handles(tests);
    tcase_add_test(tests, every_export_is_called);
    tcase_add_loop_test(tests, any_allocation_may_fail_and_nothing_is_lost_or_changed, 0, plans);
    tcase_add_loop_test(tests, any_required_pointer_may_be_null_and_nothing_is_changed, 0, 3);
    tcase_add_test(tests, handles_outlive_any_others);
    tcase_add_test(tests, a_default_game_takes_about_four_kilobytes);
    tcase_add_test(tests, a_handle_uses_only_the_allocator_of_its_own_rules);
    tcase_add_test(tests, short_limits_and_numbers_out_of_range_are_refused);
    tcase_add_loop_test(tests, wild_modern_settings_are_refused_and_change_nothing, 0,
                        COUNT_OF(wild_numbers));
    tcase_add_loop_test(tests, wild_launches_and_clues_are_refused_and_change_nothing, 0,
                        COUNT_OF(wild_numbers));
    tcase_add_test(tests, short_buffers_and_other_rules_are_refused_by_the_modern_calls);
    tcase_add_loop_test(tests, the_readers_stop_at_their_stated_limits, 0, 2);
    add_secrecy_tests(tests);
}
