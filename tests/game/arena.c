/* Many games in one call. */

#include "game/suite.h"
#include "support/variant.h"

#include <string.h>

enum { GAMES = 12 };

typedef struct {
    bship_result of[GAMES];
} results;

static results blank_results(void)
{
    return (results){{SIZED(bship_result)}};
}

/* A host's own loop, by the seeds that the arena uses. */
static bship_result play_by_hand(const bship_rules *rules, bship_strategy *const sides[2],
                                 uint64_t seed, int number)
{
    bship_fleet *fleets[2] = {new_fleet(rules), new_fleet(rules)};
    for (int side = 0; side < 2; side++)
        OK(bship_strategy_place(
            sides[side], bship_seed_derive(seed, number, side, BSHIP_PURPOSE_PLACE), fleets[side]));
    bship_game *game = new_game(rules, NULL, NULL);
    OK(bship_game_reset(game, fleets[0], fleets[1], number % 2));
    for (int side; (side = bship_game_turn(game)) != BSHIP_NONE;) {
        cell_list call;
        OK(bship_game_aim(game, sides[side],
                          bship_seed_derive(seed, number, side, BSHIP_PURPOSE_AIM), call.cell,
                          BSHIP_MAX_CELLS, &call.count));
        OK(bship_game_fire_salvo(game, side, call.cell, call.count));
    }
    return (bship_result){sizeof(bship_result),
                          BSHIP_OUTCOME_SUNK,
                          bship_game_winner(game),
                          {bship_game_shots(game, 0), bship_game_shots(game, 1)}};
}

static int shoot_by_hand(const bship_rules *rules, bship_strategy *shooter,
                         const bship_fleet *fleet, uint64_t seed)
{
    bship_board *board = new_board(fleet);
    bship_chart *chart = new_chart(rules);
    int salvo = bship_rules_get(rules, BSHIP_RULE_SALVO);
    if (salvo == 0)
        salvo = bship_rules_get(rules, BSHIP_RULE_TURN) == BSHIP_TURN_SALVO
                    ? bship_rules_ships(rules)
                    : 1;
    while (bship_chart_afloat(chart) > 0) {
        cell_list call = {salvo};
        while (bship_strategy_aim(shooter, chart, seed, call.cell, call.count) == BSHIP_ERROR_EMPTY)
            call.count--;
        OK(bship_board_call_salvo(board, call.cell, call.count));
        OK(bship_chart_call_salvo(chart, call.cell, call.count));
        for (int i = 0; i < call.count && bship_chart_afloat(chart) > 0; i++) {
            bship_reply reply = SIZED(bship_reply);
            OK(bship_board_fire(board, call.cell[i], &reply));
            OK(bship_chart_record(chart, &reply));
        }
    }
    return bship_chart_shots(chart);
}

START_TEST(the_arena_plays_the_games_of_a_hosts_own_loop)
{
    for (int round = 0; round < rounds(100); round++) {
        bship_random random = {round};
        variant played =
            round < 4 ? variant_named(bship_preset_name(round)) : random_variant(&random, 13);
        bship_strategy *sides[2] = {new_strategy(played.rules, bship_strategy_name(4 - round % 5)),
                                    new_strategy(played.rules, "hard")};
        const bship_fleet *given[] = {fleet_dealt(played.rules, played.dealer, 1),
                                      fleet_dealt(played.rules, played.dealer, 2),
                                      fleet_dealt(played.rules, played.dealer, 3)};
        bship_schedule schedule = {sizeof schedule, .games = 4, .seed = round, .first_game = 7};
        results duels = blank_results();
        results alone = blank_results();
        OK(bship_arena_duel(sides[0], sides[1], &schedule, duels.of));
        OK(bship_arena_shoot(sides[0], NULL, given, 3, &schedule, alone.of));
        for (int i = 0; i < schedule.games; i++) {
            bship_result expected = play_by_hand(played.rules, sides, round, 7 + i);
            ck_assert(memcmp(&duels.of[i], &expected, sizeof expected) == 0);
            ck_assert_int_eq(alone.of[i].shots[0],
                             shoot_by_hand(played.rules, sides[0], given[(7 + i) % 3],
                                           bship_seed_derive(round, 7 + i, 0, BSHIP_PURPOSE_AIM)));
            ck_assert(alone.of[i].winner == 0 && alone.of[i].shots[1] == 0);
        }
        free_kept();
    }
}
END_TEST

static void play_slice(const char *name, int sort, int first, int games, bship_result *into)
{
    bship_rules *rules = new_rules("hasbro size=7x7");
    bship_strategy *sides[2] = {new_strategy(rules, name), new_strategy(rules, name)};
    bship_schedule schedule = {sizeof schedule, games, .seed = 3, .first_game = first, .match = 3};
    into->struct_size = sizeof *into;
    for (int side = 0; side < 2; side++)
        OK(bship_strategy_set(sides[side], BSHIP_OPTION_EFFORT, 1));
    if (sort == 2)
        OK(bship_arena_duel(sides[0], sides[1], &schedule, into));
    else
        OK(bship_arena_shoot(sides[0], sort ? sides[1] : NULL, NULL, 0, &schedule, into));
}

START_TEST(slicing_at_whole_matches_changes_nothing)
{
    for (int i = 0; bship_strategy_name(i); i++) {
        results whole;
        results sliced;
        play_slice(bship_strategy_name(i), _i, 0, GAMES, whole.of);
        play_slice(bship_strategy_name(i), _i, 9, 3, sliced.of + 9);
        play_slice(bship_strategy_name(i), _i, 0, 3, sliced.of);
        play_slice(bship_strategy_name(i), _i, 3, 6, sliced.of + 3);
        ck_assert_mem_eq(&whole, &sliced, sizeof whole);
    }
}
END_TEST

/* Fires in reading order, writes down what it is told, and fails in one game. */
typedef struct {
    int games, failing_game;
    char failing_call;
    char diary[64];
} plodder;

static bship_status note(plodder *player, char call)
{
    if (call != 'a')
        player->diary[strlen(player->diary)] = call;
    return call == player->failing_call && player->games == player->failing_game;
}

static bship_status plod(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,
                         int32_t count)
{
    (void)seed;
    (void)count;
    bool failing = bship_chart_shots(chart) == 1 && note(user, 'a');
    cells[0] = failing ? 0 : bship_chart_shots(chart);
    return BSHIP_OK;
}

static bship_status place_last(void *user, uint64_t seed, bship_fleet *fleet)
{
    (void)seed;
    ((plodder *)user)->games++;
    return bship_fleet_place(fleet, 0, 0, note(user, 'p') ? 9 : 2, 0);
}

static bship_status note_learning(void *user, const bship_chart *own_shots,
                                  const bship_chart *their_shots, const bship_fleet *their_fleet)
{
    ck_assert(bship_chart_afloat(own_shots) != bship_chart_afloat(their_shots));
    return note(user, their_fleet ? 'L' : 'l');
}

static void note_forgetting(void *user)
{
    note(user, 'f');
}

static bship_strategy *new_plodder(plodder *player)
{
    static const bship_plugin plugin = {sizeof plugin, plod, place_last, note_learning,
                                        note_forgetting};
    bship_strategy *strategy;
    OK(bship_strategy_new_plugin(new_rules("size=3x1 fleet=1"), &plugin, player, &strategy));
    return keep_strategy(strategy);
}

START_TEST(a_failure_forfeits_one_game_and_the_run_goes_on)
{
    int culprit = _i % 2;
    plodder players[2] = {0};
    players[culprit] = (plodder){.failing_game = 1, .failing_call = "paL"[_i / 2]};
    bship_schedule schedule = {sizeof schedule, .games = 3, .match = 3};
    results played = blank_results();
    OK(bship_arena_duel(new_plodder(&players[0]), new_plodder(&players[1]), &schedule, played.of));
    ck_assert_int_eq(played.of[0].outcome, BSHIP_OUTCOME_FORFEIT);
    ck_assert_int_eq(played.of[0].winner, !culprit);
    for (int i = 1; i < 3; i++) {
        ck_assert_int_eq(played.of[i].outcome, BSHIP_OUTCOME_SUNK);
        ck_assert_int_eq(played.of[i].winner, i % 2);
    }
}
END_TEST

START_TEST(a_shooter_or_a_placer_forfeits_alone)
{
    plodder shooter = {.failing_call = _i ? 0 : 'a'};
    plodder placer = {.failing_game = 1, .failing_call = _i ? 'p' : 0};
    bship_schedule schedule = {sizeof schedule, .games = 1};
    bship_result result = SIZED(bship_result);
    OK(bship_arena_shoot(new_plodder(&shooter), new_plodder(&placer), NULL, 0, &schedule, &result));
    ck_assert_int_eq(result.outcome, BSHIP_OUTCOME_FORFEIT);
    ck_assert_int_eq(result.winner, !_i);
    ck_assert_int_eq(result.shots[0], !_i);
}
END_TEST

START_TEST(strategies_learn_within_a_match_and_forget_between)
{
    plodder shooter = {0};
    plodder placer = {0};
    bship_schedule schedule = {sizeof schedule, .games = 4, .first_game = 1, .match = 2};
    results played = blank_results();
    OK(bship_arena_shoot(new_plodder(&shooter), new_plodder(&placer), NULL, 0, &schedule,
                         played.of));
    ck_assert_str_eq(shooter.diary, "LfLLfL");
    ck_assert_str_eq(placer.diary, "plfplplfpl");
}
END_TEST

START_TEST(results_of_a_later_release_are_filled_at_their_own_stride)
{
    struct {
        bship_result result;
        int32_t added;
    } later[2] = {{{sizeof *later}, 7}, {{0}, 7}};
    bship_schedule schedule = {sizeof schedule, .games = 2};
    OK(bship_arena_shoot(new_strategy(new_rules("size=1x1 fleet=1"), "easy"), NULL, NULL, 0,
                         &schedule, &later->result));
    ck_assert(later[0].added == 7 && later[1].added == 7 && later[1].result.shots[0] == 1);
}
END_TEST

START_TEST(a_run_that_cannot_be_played_is_refused)
{
    bship_rules *rules = new_rules("russian");
    bship_strategy *expert = new_strategy(rules, "expert");
    bship_strategy *foreign = new_strategy(new_rules("size=4x4 fleet=1,1,1,1,1"), "easy");
    const bship_fleet *empty = new_fleet(rules);
    bship_schedule schedule = {sizeof schedule, .games = 1};
    bship_result result = SIZED(bship_result);
    FAILS(bship_arena_duel(expert, foreign, &schedule, &result), OTHER_RULES);
    FAILS(bship_arena_shoot(foreign, NULL, &empty, 1, &schedule, &result), OTHER_RULES);
    FAILS(bship_arena_shoot(expert, NULL, &empty, 1, &schedule, &result), ILLEGAL_FLEET);
    FAILS(bship_arena_shoot(expert, NULL, &empty, 0, &schedule, &result), RANGE);
    FAILS(bship_arena_shoot(foreign, NULL, NULL, 0, &schedule, &result), DOES_NOT_FIT);
    FAILS(bship_arena_duel(foreign, foreign, &schedule, &result), DOES_NOT_FIT);
    result.struct_size++;
    FAILS(bship_arena_duel(expert, expert, &schedule, &result), RANGE);
    result.struct_size--;
    schedule.games = -1;
    FAILS(bship_arena_duel(expert, expert, &schedule, &result), RANGE);
}
END_TEST

void add_arena_tests(TCase *tests)
{
    tcase_add_test(tests, the_arena_plays_the_games_of_a_hosts_own_loop);
    tcase_add_loop_test(tests, slicing_at_whole_matches_changes_nothing, 0, 3);
    tcase_add_loop_test(tests, a_failure_forfeits_one_game_and_the_run_goes_on, 0, 6);
    tcase_add_loop_test(tests, a_shooter_or_a_placer_forfeits_alone, 0, 2);
    tcase_add_test(tests, strategies_learn_within_a_match_and_forget_between);
    tcase_add_test(tests, results_of_a_later_release_are_filled_at_their_own_stride);
    tcase_add_test(tests, a_run_that_cannot_be_played_is_refused);
}
