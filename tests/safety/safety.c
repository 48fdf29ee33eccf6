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
    int count = 0;
    for (char *name = strstr(exports, " bship_"); name; name = strstr(name, " bship_"), count++) {
        char call[100] = "";
        size_t length = strcspn(++name, ";");
        memcpy(call, name, length);
        call[length] = '(';
        ck_assert_msg(strstr(source, call) || strstr(call, "_free("), "every_call.c misses %s)",
                      call);
    }
    ck_assert_int_gt(count, 100);
    free(exports);
    free(source);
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
    tcase_add_loop_test(tests, any_required_pointer_may_be_null_and_nothing_is_changed, 0, 2);
    tcase_add_test(tests, handles_outlive_any_others);
    tcase_add_test(tests, a_default_game_takes_about_four_kilobytes);
    tcase_add_test(tests, a_handle_uses_only_the_allocator_of_its_own_rules);
    tcase_add_test(tests, short_limits_and_numbers_out_of_range_are_refused);
    tcase_add_loop_test(tests, the_readers_stop_at_their_stated_limits, 0, 2);
    add_secrecy_tests(tests);
}
