/*
 * A program built on the header of 1.0, which passes every public struct to a later library.
 *
 * Each test runs four ways: with `struct_size` true or 0, and with each struct followed by guard
 * bytes, which show a write past its end, or by a page that may not even be read.
 */

#include "support/support.h"

#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { WAYS = 4, GUARD_BYTES = 256, GUARD_VALUE = 0xA5, MOST_STRUCTS = 16 };

#define RULES "size=5x4 fleet=2,1"
#define SHIPS "A1-B1\nE4"

static bool states_size;
static size_t guard_size;
static const unsigned char *guards[MOST_STRUCTS];
static int guard_count;

static bship_rules *rules;
static bship_fleet *fleet;
static bship_chart *chart;
static bship_game *game; /* Side 0 fires first, at an unknown fleet. */

static void set_up(int way)
{
    states_size = way & 1;
    guard_size = way & 2 ? GUARD_BYTES : 0;
    guard_count = 0;
    rules = rules_of(RULES);
    OK(bship_fleet_new(rules, &fleet));
    OK(bship_fleet_read(fleet, TEXT(SHIPS), NULL, NULL));
    OK(bship_chart_new(rules, &chart));
    OK(bship_game_new(rules, fleet, NULL, 0, &game));
}

static void check_guards_and_free(void)
{
    ck_assert_int_gt(guard_count, 0);
    for (int i = 0; i < guard_count; i++)
        for (size_t at = 0; at < guard_size; at++)
            ck_assert_uint_eq(guards[i][at], GUARD_VALUE);
    bship_game_free(game);
    bship_chart_free(chart);
    bship_fleet_free(fleet);
    bship_rules_free(rules);
}

static void *guarded_zeros(size_t size)
{
    size_t page = sysconf(_SC_PAGESIZE);
    unsigned char *pages =
        mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    ck_assert(pages != MAP_FAILED && guard_count < MOST_STRUCTS);
    ck_assert_int_eq(mprotect(pages + page, page, PROT_NONE), 0);
    unsigned char *guard = pages + page - guard_size;
    guards[guard_count++] = memset(guard, GUARD_VALUE, guard_size);
    return guard - size;
}

static bool same_bytes(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

#define STATED_SIZE(type) (states_size ? sizeof(type) : 0)
#define GUARDED(type, ...)                                                                         \
    ((type *)memcpy(guarded_zeros(sizeof(type)), &(type){STATED_SIZE(type), __VA_ARGS__},          \
                    sizeof(type)))

/* No struct of 1.0 has padding. An output must keep its `struct_size`. */
#define HOLDS(type, actual, ...)                                                                   \
    ck_assert(same_bytes(actual, &(type){STATED_SIZE(type), __VA_ARGS__}, sizeof(type)))

START_TEST(errors_give_their_place_and_message)
{
    set_up(_i);
    bship_error *error = GUARDED(bship_error, 0);
    FAILS(bship_chart_read(chart, TEXT("A1 miss\nB4 mis"), error), SYNTAX);
    ck_assert_uint_eq(error->struct_size, STATED_SIZE(bship_error));
    ck_assert_int_eq(error->status, BSHIP_ERROR_SYNTAX);
    ck_assert_int_eq(error->line, 2);
    ck_assert_int_eq(error->column, 4);
    ck_assert_ptr_nonnull(strstr(error->message, "mis"));

    OK(bship_chart_read(chart, TEXT("A1 hit\nE4 hit"), error));
    FAILS(bship_chart_check(chart, NULL, error), IMPOSSIBLE);
    ck_assert_int_eq(error->status, BSHIP_ERROR_IMPOSSIBLE);
    ck_assert_int_eq(error->cell, 19);
    ck_assert_int_eq(error->shot, 1);
    ck_assert_ptr_nonnull(strstr(error->message, "E4"));

    FAILS(bship_chart_check(NULL, NULL, error), NULL);
    ck_assert_str_eq(error->message, bship_status_text(BSHIP_ERROR_NULL));
}
END_TEST

START_TEST(every_call_that_takes_an_error_fills_it)
{
    set_up(_i);
    bship_settings *settings;
    bship_strategy *master;
    bship_rules *other;
    bship_game *read;
    bship_odds *odds;
    bship_review *review;
    int32_t cell;
    OK(bship_settings_new(&settings));
    OK(bship_settings_set(settings, BSHIP_RULE_COLUMNS, 1));
    OK(bship_strategy_new(rules, TEXT("master"), &master));
    OK(bship_chart_read(chart, TEXT("A1 hit\nE4 hit"), NULL));
    enum { CALLS = 12 };
    bship_error *errors[CALLS];
    for (int i = 0; i < CALLS; i++)
        errors[i] = GUARDED(bship_error, 0);
    const bship_status statuses[CALLS] = {
        bship_settings_set_labels(settings, TEXT("AA"), errors[0]),
        bship_settings_add_ship(settings, 2, TEXT(" Tug"), errors[1]),
        bship_settings_add_picture(settings, TEXT("#.#"), NULL, 0, errors[2]),
        bship_settings_read(settings, TEXT("colour=red"), errors[3]),
        bship_rules_new(settings, &other, errors[4]),
        bship_rules_read(TEXT("size=0"), &other, errors[5]),
        bship_rules_read_cell(rules, TEXT("Z99"), &cell, errors[6]),
        bship_fleet_read(fleet, TEXT("#..\n#"), NULL, errors[7]),
        bship_odds_new(chart, NULL, 0, &odds, errors[8]),
        bship_strategy_read(master, TEXT("nonsense"), errors[9]),
        bship_game_read(NULL, TEXT("nonsense"), &read, errors[10]),
        bship_review_new(game, 2, NULL, &review, errors[11]),
    };
    for (int i = 0; i < CALLS; i++) {
        trying("call %d", i);
        ck_assert_int_ne(statuses[i], BSHIP_OK);
        ck_assert_int_eq(errors[i]->status, statuses[i]);
        ck_assert_str_ne(errors[i]->message, "");
    }
    bship_strategy_free(master);
    bship_settings_free(settings);
}
END_TEST

START_TEST(limits_bound_a_search)
{
    set_up(_i);
    const bship_limits *defaults = GUARDED(bship_limits, 0);
    bship_dealer *dealers[3];
    OK(bship_chart_check(chart, defaults, NULL));
    OK(bship_dealer_new(rules, defaults, &dealers[0]));
    OK(bship_dealer_new_for_fleet(fleet, defaults, &dealers[1]));
    OK(bship_dealer_new_for_chart(chart, defaults, &dealers[2]));
    for (int i = 0; i < 3; i++)
        bship_dealer_free(dealers[i]);

    bship_rules *hasbro = rules_of("hasbro");
    bship_chart *empty;
    OK(bship_chart_new(hasbro, &empty));
    for (int exact = 0; exact <= 1; exact++) {
        bship_odds *odds;
        OK(bship_odds_new(empty, exact ? defaults : GUARDED(bship_limits, 0, 100), 0, &odds, NULL));
        ck_assert_int_eq(bship_odds_is_exact(odds), exact);
        bship_odds_free(odds);
    }
    bship_chart_free(empty);
    bship_rules_free(hasbro);
}
END_TEST

START_TEST(a_violation_comes_out)
{
    set_up(_i);
    bship_legality *legality;
    bship_violation *violation = GUARDED(bship_violation, 0);
    OK(bship_fleet_place(fleet, 1, 0, 2, 0));
    OK(bship_legality_new(fleet, &legality));
    OK(bship_legality_violation(legality, 0, violation));
    HOLDS(bship_violation, violation, BSHIP_VIOLATION_SIDE_CONTACT, 0, 1);
    bship_legality_free(legality);
}
END_TEST

START_TEST(replies_and_events_go_in_and_come_out)
{
    set_up(_i);
    bship_board *board;
    bship_reply *reply = GUARDED(bship_reply, 0);
    OK(bship_board_new(fleet, &board));
    for (int cell = 0; cell < 2; cell++) {
        OK(bship_board_fire(board, cell, reply));
        OK(bship_chart_record(chart, reply));
        OK(bship_game_fire(game, 0, cell, NULL));
        OK(bship_game_answer(game, reply));
    }
    bship_reply *sinkings[3] = {reply, GUARDED(bship_reply, 0), GUARDED(bship_reply, 0)};
    OK(bship_chart_reply(chart, 1, sinkings[1]));
    OK(bship_game_reply(game, 1, sinkings[2]));
    for (int i = 0; i < 3; i++)
        HOLDS(bship_reply, sinkings[i], 1, BSHIP_REPLY_SUNK, BSHIP_NONE, 2, 2, {0, 1});

    bship_event *event = GUARDED(bship_event, .repeated = 7, .next = 7);
    OK(bship_game_event(game, 1, event));
    HOLDS(bship_event, event, 0, 1, BSHIP_REPLY_SUNK, BSHIP_NONE, 2, 0, 0);
    bship_board_free(board);
}
END_TEST

START_TEST(a_finding_and_a_grade_come_out)
{
    set_up(_i);
    OK(bship_game_fire(game, 0, 1, NULL));
    OK(bship_game_answer(game, GUARDED(bship_reply, 1, BSHIP_REPLY_MISS)));
    OK(bship_game_show_fleet(game, 1, fleet));

    bship_audit *audit;
    bship_finding *finding = GUARDED(bship_finding, .event = 7);
    bship_reply *truth = GUARDED(bship_reply, 0);
    OK(bship_audit_new(game, NULL, GUARDED(bship_limits, 0), &audit));
    OK(bship_audit_finding(audit, 0, finding, truth));
    HOLDS(bship_finding, finding, BSHIP_FINDING_FALSE_REPLY, 1, 0);
    HOLDS(bship_reply, truth, 1, BSHIP_REPLY_HIT, BSHIP_NONE);
    bship_audit_free(audit);

    bship_odds *odds;
    bship_review *review;
    bship_grade *grade = GUARDED(bship_grade, 0);
    double chances[BSHIP_MAX_CELLS];
    OK(bship_odds_new(chart, NULL, 0, &odds, NULL));
    OK(bship_odds_view(odds, BSHIP_NONE, chances, COUNT_OF(chances)));
    int best = bship_odds_best(odds);
    OK(bship_review_new(game, 0, GUARDED(bship_limits, 0), &review, NULL));
    OK(bship_review_grade(review, 0, grade));
    HOLDS(bship_grade, grade, 0, 1, best, BSHIP_MISTAKE_NONE, 1, chances[1], chances[best]);
    bship_review_free(review);
    bship_odds_free(odds);
}
END_TEST

typedef struct {
    int placed, learned, forgot, destroyed;
} call_counts;

static bship_status aim_in_order(void *user, const bship_chart *shots, uint64_t seed,
                                 int32_t *cells, int32_t count)
{
    (void)user, (void)seed, (void)count;
    uint8_t states[BSHIP_MAX_CELLS];
    OK(bship_chart_view(shots, states, NULL, COUNT_OF(states)));
    for (*cells = 0; states[*cells] != BSHIP_CELL_UNKNOWN;)
        ++*cells;
    return BSHIP_OK;
}

static bship_status place(void *user, uint64_t seed, bship_fleet *empty)
{
    (void)seed;
    ((call_counts *)user)->placed++;
    return bship_fleet_read(empty, TEXT(SHIPS), NULL, NULL);
}

static bship_status learn(void *user, const bship_chart *own_shots, const bship_chart *their_shots,
                          const bship_fleet *their_fleet)
{
    (void)own_shots, (void)their_shots, (void)their_fleet;
    ((call_counts *)user)->learned++;
    return BSHIP_OK;
}

static void forget(void *user)
{
    ((call_counts *)user)->forgot++;
}

static void destroy(void *user)
{
    ((call_counts *)user)->destroyed++;
}

START_TEST(plug_ins_play_a_schedule_into_an_array_of_results)
{
    /* Firing in order takes every cell but the four that the first wreck marks. */
    enum { GAMES = 4, FIRST_GAME = 3, MATCH = 3, SHOTS = 16 };
    set_up(_i);
    const bship_plugin *plugin = GUARDED(bship_plugin, aim_in_order, place, learn, forget, destroy);
    const bship_schedule *schedule = GUARDED(bship_schedule, GAMES, 1, FIRST_GAME, MATCH);
    bship_result *results = guarded_zeros(GAMES * sizeof *results);
    results->struct_size = STATED_SIZE(bship_result);
    bship_strategy *sides[2];
    call_counts calls[2] = {{0}};
    for (int side = 0; side < 2; side++)
        OK(bship_strategy_new_plugin(rules, plugin, &calls[side], &sides[side]));

    OK(bship_arena_duel(sides[0], sides[1], schedule, results));
    for (int i = 0; i < GAMES; i++) {
        int first = (FIRST_GAME + i) % 2;
        ck_assert_int_eq(results[i].outcome, BSHIP_OUTCOME_SUNK);
        ck_assert_int_eq(results[i].winner, first);
        ck_assert_int_eq(results[i].shots[first], SHOTS);
        ck_assert_int_eq(results[i].shots[!first], SHOTS - 1);
    }
    bship_strategy_free(sides[1]);
    ck_assert(same_bytes(&calls[1], &(call_counts){GAMES, GAMES, 2, 1}, sizeof(call_counts)));

    OK(bship_arena_shoot(sides[0], NULL, (const bship_fleet *[]){fleet}, 1, schedule, results));
    HOLDS(bship_result, results, BSHIP_OUTCOME_SUNK, 0, {SHOTS, 0});
    for (int i = 1; i < GAMES; i++) {
        ck_assert_int_eq(results[i].winner, 0);
        ck_assert_mem_eq(results[i].shots, results->shots, sizeof results->shots);
    }
    bship_strategy_free(sides[0]);
}
END_TEST

START_TEST(a_plug_in_plays_under_arcade_with_plain_shots)
{
    enum { GAMES = 4 };
    set_up(_i);
    bship_rules *arcade = rules_of("arcade");
    bship_strategy *old;
    bship_strategy *expert;
    OK(bship_strategy_new_plugin(arcade, GUARDED(bship_plugin, aim_in_order), NULL, &old));
    OK(bship_strategy_new(arcade, TEXT("expert"), &expert));
    const bship_schedule *schedule = GUARDED(bship_schedule, GAMES, 1);
    bship_result results[GAMES] = {{STATED_SIZE(bship_result)}};
    OK(bship_arena_duel(old, expert, schedule, results));
    for (int i = 0; i < GAMES; i++)
        ck_assert_int_eq(results[i].outcome, BSHIP_OUTCOME_SUNK);

    /* Alone, it takes in the arena just the shots that it takes when fired one by one. */
    bship_fleet *target;
    bship_game *by_hand;
    OK(bship_fleet_new(arcade, &target));
    OK(bship_fleet_fill(target, 1));
    OK(bship_arena_shoot(old, NULL, (const bship_fleet *[]){target}, 1, schedule, results));
    OK(bship_game_new(arcade, target, target, 0, &by_hand));
    while (bship_game_turn(by_hand) != BSHIP_NONE) {
        int32_t cell;
        OK(bship_game_aim(by_hand, old, 0, &cell, 1, NULL));
        OK(bship_game_fire(by_hand, bship_game_turn(by_hand), cell, NULL));
    }
    ck_assert_int_eq(results[0].shots[0], bship_game_shots(by_hand, 0));
    bship_game_free(by_hand);
    bship_fleet_free(target);
    bship_strategy_free(expert);
    bship_strategy_free(old);
    bship_rules_free(arcade);
}
END_TEST

/* The count lies past the end of a reply of 1.0, and is neither written nor read there. */
START_TEST(a_blind_reply_stays_inside_its_struct)
{
    enum { REPLY_BLIND = 5 };
    set_up(_i);
    bship_rules *blind = rules_of(RULES " turn=salvo:1 reveal=count");
    bship_fleet *ships;
    bship_chart *shots;
    bship_game *played;
    OK(bship_fleet_new(blind, &ships));
    OK(bship_fleet_read(ships, TEXT(SHIPS), NULL, NULL));
    OK(bship_chart_new(blind, &shots));
    OK(bship_game_new(blind, ships, ships, 0, &played));
    OK(bship_game_fire(played, 0, 2, NULL));

    bship_reply *reply = GUARDED(bship_reply, 0);
    bship_event *event = GUARDED(bship_event, 0);
    OK(bship_game_reply(played, 0, reply));
    OK(bship_game_event(played, 0, event));
    HOLDS(bship_reply, reply, 2, REPLY_BLIND, BSHIP_NONE);
    HOLDS(bship_event, event, 0, 2, REPLY_BLIND, BSHIP_NONE, 0, 0, 1);
    OK(bship_chart_record(shots, reply));
    bship_game_free(played);
    bship_chart_free(shots);
    bship_fleet_free(ships);
    bship_rules_free(blind);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, check_guards_and_free);
    tcase_add_loop_test(tests, errors_give_their_place_and_message, 0, WAYS);
    tcase_add_loop_test(tests, every_call_that_takes_an_error_fills_it, 0, WAYS);
    tcase_add_loop_test(tests, limits_bound_a_search, 0, WAYS);
    tcase_add_loop_test(tests, a_violation_comes_out, 0, WAYS);
    tcase_add_loop_test(tests, replies_and_events_go_in_and_come_out, 0, WAYS);
    tcase_add_loop_test(tests, a_finding_and_a_grade_come_out, 0, WAYS);
    tcase_add_loop_test(tests, plug_ins_play_a_schedule_into_an_array_of_results, 0, WAYS);
    tcase_add_loop_test(tests, a_plug_in_plays_under_arcade_with_plain_shots, 0, WAYS);
    tcase_add_loop_test(tests, a_blind_reply_stays_inside_its_struct, 0, WAYS);
}
