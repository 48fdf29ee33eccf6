/* The classic strategies against their plain versions, and against their stated means. */

#include "rules/rules.h"
#include "strategy/classic/plain.h"
#include "strategy/suite.h"

#include <math.h>

/* Each cell that may be chosen must be, about as often as it should; no other ever. */
static void check_spread(bship_strategy *strategy, const bship_chart *chart, int cells,
                         const chances *expected, int fewest)
{
    double least = 1;
    for (int cell = 0; cell < cells; cell++)
        least = expected->of[cell] > 0 ? fmin(least, expected->of[cell]) : least;
    int aims = (int)(fewest / least);
    int chosen[BSHIP_MAX_CELLS] = {0};
    for (int seed = 0; seed < aims; seed++) {
        int32_t cell;
        OK(bship_strategy_aim(strategy, chart, seed, &cell, 1));
        chosen[cell]++;
    }
    for (int cell = 0; cell < cells; cell++) {
        double mean = aims * expected->of[cell];
        ck_assert_int_eq(chosen[cell] > 0, mean > 0);
        ck_assert(fabs(chosen[cell] - mean) <= 8 * sqrt(mean));
    }
}

/* Stray shots leave several ships wounded, as a player who asks for a hint may. */
static void check_game(const variant *played, const char *name, bship_strategy *strategy,
                       bship_random *random, bool stray_shots)
{
    const bship_rules *rules = played->rules;
    bship_board *board = new_board(fleet_dealt(rules, played->dealer, bship_random_next(random)));
    bship_chart *chart = new_chart(rules);
    int seldom = 1 + played->cells / 50;
    while (bship_chart_afloat(chart) > 0) {
        int32_t cell;
        OK(bship_strategy_aim(strategy, chart, bship_random_next(random), &cell, 1));
        if (played->cells <= 128 || bship_random_below(random, seldom) == 0) {
            chances expected = plain_choices(name, played, chart);
            ck_assert(expected.of[cell] > 0);
            if (bship_random_below(random, seldom) == 0)
                check_spread(strategy, chart, played->cells, &expected, 25);
        }
        int stray = bship_random_below(random, played->cells);
        if (stray_shots && view_of_chart(chart).states[stray] == BSHIP_CELL_UNKNOWN)
            cell = stray;
        bship_reply reply = SIZED(bship_reply);
        OK(bship_board_fire(board, cell, &reply));
        OK(bship_chart_record(chart, &reply));
    }
}

START_TEST(classics_choose_as_their_plain_versions_under_the_presets)
{
    bship_random random = {_i};
    for (int preset = 0; bship_preset_name(preset); preset++) {
        variant played = variant_named(bship_preset_name(preset));
        trying("%s under %s", classic_names[_i], played.line);
        bship_strategy *strategy = new_strategy(played.rules, classic_names[_i]);
        for (int round = 0; round < rounds(preset == 0 ? 60 : 10); round++)
            check_game(&played, classic_names[_i], strategy, &random, round % 2);
    }
}
END_TEST

START_TEST(classics_choose_as_their_plain_versions_under_random_variants)
{
    for (int round = 0; round < rounds(200); round++) {
        bship_random random = {round};
        variant played = random_variant(&random, BSHIP_MAX_SIDE);
        for (int i = 0; i < COUNT_OF(classic_names); i++) {
            trying("%s in round %d: %s", classic_names[i], round, played.line);
            check_game(&played, classic_names[i], new_strategy(played.rules, classic_names[i]),
                       &random, round % 2);
        }
        free_kept();
    }
}
END_TEST

static bship_fleet *four_in_the_middle(const bship_rules *rules)
{
    return fleet_drawn(rules, "bbb.ccc.dd "
                              ".......... "
                              "ee.ff....g "
                              ".......... "
                              "....aaaa.. "
                              ".......... "
                              "h.i.j.....");
}

START_TEST(classics_choose_evenly_among_equals)
{
    variant played = variant_named("russian");
    bship_fleet *fleet = four_in_the_middle(played.rules);
    bship_strategy *strategy = new_strategy(played.rules, classic_names[_i]);
    /* In the last, one wounded cell has one unknown side and the other three. */
    const char *const positions[] = {"", "A7 J10", "E5", "E5 E4 E6 D5 F5"};
    for (int i = 0; i < COUNT_OF(positions); i++) {
        bship_chart *chart = chart_after(played.rules, fleet, positions[i]);
        chances expected = plain_choices(classic_names[_i], &played, chart);
        check_spread(strategy, chart, played.cells, &expected, rounds(2000));
    }
}
END_TEST

static const char *choices_of(const char *line, const char *name, const char *shots)
{
    bship_rules *rules = new_rules(line);
    bship_strategy *strategy = new_strategy(rules, name);
    bship_chart *chart = chart_after(rules, four_in_the_middle(rules), shots);
    bool chosen[BSHIP_MAX_CELLS] = {false};
    for (int seed = 0; seed < 200; seed++) {
        int32_t cell;
        OK(bship_strategy_aim(strategy, chart, seed, &cell, 1));
        chosen[cell] = true;
    }
    cell_list cells = {0};
    for (int cell = 0; cell < BSHIP_MAX_CELLS; cell++)
        if (chosen[cell])
            cells.cell[cells.count++] = cell;
    return names_of(rules, &cells);
}

START_TEST(hard_tries_the_sides_of_one_hit_and_the_ends_of_a_run)
{
    ck_assert_str_eq(choices_of("russian", "hard", "E5"), "E4 D5 F5 E6");
    ck_assert_str_eq(choices_of("russian", "hard", "E5 F5"), "D5 G5");
    ck_assert_str_eq(choices_of("russian", "hard", "E5 F5 D5"), "G5");
    ck_assert_str_eq(choices_of("russian", "checkerboard", "E5 F5"), "D5 G5");
}
END_TEST

START_TEST(easy_has_no_sense_of_direction)
{
    ck_assert_str_eq(choices_of("russian", "easy", "E5 F5"), "E4 F4 D5 G5 E6 F6");
}
END_TEST

START_TEST(expert_opens_in_the_middle)
{
    ck_assert_str_eq(choices_of("russian", "expert", ""),
                     "D4 E4 F4 G4 D5 E5 F5 G5 D6 E6 F6 G6 D7 E7 F7 G7");
}
END_TEST

START_TEST(classics_need_their_stated_mean_shots)
{
    static const double means[] = {63.22, 59.45, 58.45, 57.57};
    enum { GAMES = 300000 };
    bship_schedule schedule = {sizeof schedule, .games = rounds(rounds(GAMES)), .seed = 2};
    bship_result *results = new_memory(GAMES * sizeof *results);
    results->struct_size = sizeof *results;
    bship_strategy *strategy = new_strategy(new_rules("russian"), classic_names[_i + 1]);
    OK(bship_arena_shoot(strategy, NULL, NULL, 0, &schedule, results));
    double shots = 0;
    for (int i = 0; i < schedule.games; i++)
        shots += results[i].shots[0];
    ck_assert_double_eq_tol(shots / schedule.games, means[_i],
                            0.07 * sqrt((double)GAMES / schedule.games));
}
END_TEST

static uint64_t hash_of_games(const char *line, const char *name, bship_width width, int games)
{
    bship_rules *rules = new_rules(line);
    rules->width = width;
    bship_strategy *strategy = new_strategy(rules, name);
    bship_fleet *fleets[2] = {new_fleet(rules), new_fleet(rules)};
    uint64_t hash = 0;
    for (int number = 0; number < games; number++) {
        for (int side = 0; side < 2; side++)
            OK(bship_strategy_place(strategy, 2 * number + side, fleets[side]));
        bship_game *game = new_game(rules, fleets[0], fleets[1]);
        while (bship_game_turn(game) != BSHIP_NONE) {
            cell_list call;
            OK(bship_game_aim(game, strategy, number, call.cell, BSHIP_MAX_CELLS, &call.count));
            OK(bship_game_fire_salvo(game, bship_game_turn(game), call.cell, call.count));
            for (int i = 0; i < call.count; i++)
                hash = bship_seed_branch(hash, call.cell[i]);
        }
    }
    return hash;
}

START_TEST(every_kernel_width_plays_the_same_games)
{
    const char *const lines[] = {"russian", "salvo", "size=16x8 fleet=5,4,###/.#.,2 touch=corners"};
    for (int i = 0; bship_strategy_name(i); i++) {
        const char *name = bship_strategy_name(i);
        int games = i < COUNT_OF(classic_names) ? rounds(100) : rounds(2);
        trying("%s under %s", name, lines[_i]);
        uint64_t narrow = hash_of_games(lines[_i], name, BSHIP_NARROW, games);
        ck_assert(hash_of_games(lines[_i], name, BSHIP_WIDE, games) == narrow);
        ck_assert(hash_of_games(lines[_i], name, bship_width_for(100), games) == narrow);
    }
}
END_TEST

void add_classic_tests(TCase *tests)
{
    tcase_add_loop_test(tests, classics_choose_as_their_plain_versions_under_the_presets, 0, 5);
    tcase_add_test(tests, classics_choose_as_their_plain_versions_under_random_variants);
    tcase_add_loop_test(tests, classics_choose_evenly_among_equals, 0, 5);
    tcase_add_test(tests, hard_tries_the_sides_of_one_hit_and_the_ends_of_a_run);
    tcase_add_test(tests, easy_has_no_sense_of_direction);
    tcase_add_test(tests, expert_opens_in_the_middle);
    tcase_add_loop_test(tests, classics_need_their_stated_mean_shots, 0, 4);
    tcase_add_loop_test(tests, every_kernel_width_plays_the_same_games, 0, 3);
}
