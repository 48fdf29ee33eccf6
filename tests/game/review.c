/* Shots graded against the odds at the time. */

#include "game/suite.h"
#include "support/brute_force.h"
#include "support/moves.h"

#include <string.h>

/* Side 1 has a three at A1-C1 and a single at E5; side 0 has the same, and is fired at in row 3. */
static bship_game *game_of(const bship_rules *rules, const char *shots)
{
    bship_fleet *fleet = NULL;
    bship_game *game = NULL;
    OK(bship_fleet_new(rules, &fleet));
    OK(bship_fleet_place(fleet, 0, 0, 0, 0));
    OK(bship_fleet_place(fleet, 1, 0, 4, 4));
    OK(bship_game_new(rules, fleet, fleet, 0, &game));
    for (int water = 10; *shots;) {
        int32_t cells[2];
        int side = bship_game_turn(game);
        int count = bship_game_shots_due(game);
        for (int i = 0; i < count; i++) {
            cells[i] = water;
            if (side == 0)
                OK(bship_rules_read_cell(rules, shots, 2, &cells[i], NULL));
            shots += side == 0 ? 3 : 0;
            water += side;
        }
        OK(bship_game_fire_salvo(game, side, cells, count));
    }
    bship_fleet_free(fleet);
    return game;
}

static const struct {
    const char *rules, *shots;
    const char *mistakes; /* A letter a grade: none, no chance, or left wounded. */
} reviews[] = {
    {"size=5x5 fleet=3,1", "B1 A2 D4 A1 C1 E5 ", ".nw..."},
    {"size=5x5 fleet=3,1 repeat=waste", "B1 B1 A1 ", ".n."},
    {"size=5x5 fleet=3,1 repeat=echo", "B1 B1 A1 ", ".."},
    {"size=5x5 fleet=3,1 turn=salvo:2", "B1 A2 C1 D4 E4 A5 ", ".....w"},
    {"size=5x5 fleet=3,1", "A1 C1 A2 ", "..n"},
    {"size=5x5 fleet=3,1", "A1 A3 ", ".."},
};

START_TEST(the_usual_mistakes_are_named)
{
    bship_rules *rules = rules_of(reviews[_i].rules);
    bship_game *game = game_of(rules, reviews[_i].shots);
    bship_review *review = NULL;
    bship_grade grade = SIZED(bship_grade);
    char found[16] = "";
    OK(bship_review_new(game, 0, NULL, &review, NULL));
    for (int i = 0; i < bship_review_grades(review); i++) {
        bship_event event = SIZED(bship_event);
        OK(bship_review_grade(review, i, &grade));
        OK(bship_game_event(game, grade.event, &event));
        ck_assert(event.side == 0 && event.cell == grade.cell && grade.exact);
        ck_assert_double_le(grade.probability, grade.best_probability);
        found[i] = ".nw"[grade.mistake];
    }
    ck_assert_str_eq(found, reviews[_i].mistakes);
    FAILS(bship_review_grade(review, strlen(found), &grade), RANGE);
    bship_review_free(review);
    bship_game_free(game);
    bship_rules_free(rules);
}
END_TEST

START_TEST(a_grade_has_the_odds_before_its_shot)
{
    bship_rules *rules = rules_of(reviews[0].rules);
    bship_game *game = game_of(rules, reviews[0].shots);
    bship_chart *chart = chart_of(rules, "");
    bship_review *review = NULL;
    OK(bship_game_chart(game, 0, chart));
    OK(bship_review_new(game, 0, NULL, &review, NULL));
    for (int i = 0; i < bship_chart_replies(chart); i++) {
        bship_grade grade = SIZED(bship_grade);
        plain_odds plain = plain_count(rules, chart, i);
        OK(bship_review_grade(review, i, &grade));
        ck_assert_double_eq_tol(grade.probability, (double)plain.cells[grade.cell] / plain.layouts,
                                1e-12);
        ck_assert_double_eq_tol(grade.best_probability,
                                (double)plain.cells[grade.best] / plain.layouts, 1e-12);
    }
    bship_review_free(review);
    bship_chart_free(chart);
    bship_game_free(game);
    bship_rules_free(rules);
}
END_TEST

START_TEST(shots_after_an_impossible_reply_cannot_be_graded)
{
    static const int cells[] = {0, 11, 50};
    bship_rules *rules = rules_of("russian");
    bship_game *game = NULL;
    bship_review *review = NULL;
    bship_error error = SIZED(bship_error);
    OK(bship_game_new(rules, NULL, NULL, 0, &game));
    for (int i = 0; i < COUNT_OF(cells); i++) {
        OK(bship_game_fire(game, 0, cells[i], NULL));
        OK(bship_game_answer(game, &(bship_reply){.struct_size = sizeof(bship_reply),
                                                  .cell = cells[i],
                                                  .kind = BSHIP_REPLY_HIT}));
    }
    FAILS(bship_review_new(game, 0, NULL, &review, &error), IMPOSSIBLE);
    ck_assert_int_eq(error.cell, 11);
    FAILS(bship_review_new(game, 2, NULL, &review, NULL), RANGE);
    bship_game_free(game);
    bship_rules_free(rules);
}
END_TEST

static int count_of_kind(const bship_game *game, int side, int mistake)
{
    bship_review *review = NULL;
    bship_grade grade = {0};
    int mistakes = 0;
    OK(bship_review_new(game, side, &(bship_limits){.work = 100000}, &review, NULL));
    for (int i = 0; i < bship_review_grades(review); i++) {
        OK(bship_review_grade(review, i, &grade));
        mistakes += grade.mistake == mistake;
    }
    bship_review_free(review);
    return mistakes;
}

static int count_mistakes(const bship_game *game, int side)
{
    return count_of_kind(game, side, BSHIP_MISTAKE_NO_CHANCE) +
           count_of_kind(game, side, BSHIP_MISTAKE_LEFT_WOUNDED);
}

static bship_game *duel(const variant *played, const char *name, int effort, uint64_t seed)
{
    bship_strategy *strategy = new_strategy(played->rules, name);
    bship_game *game = new_game(played->rules, fleet_dealt(played->rules, played->dealer, seed),
                                fleet_dealt(played->rules, played->dealer, ~seed));
    OK(bship_strategy_set(strategy, BSHIP_OPTION_EFFORT, effort));
    while (bship_game_turn(game) != BSHIP_NONE) {
        move made = strategy_move(game, strategy, seed);
        OK(make_move(game, &made));
    }
    return game;
}

START_TEST(what_master_advises_is_never_a_mistake)
{
    for (int round = 0; round < rounds(300); round++) {
        bship_random random = {round};
        variant played =
            round < 12 ? variant_named(bship_preset_name(round % 4)) : random_variant(&random, 7);
        trying("round %d: %s", round, played.line);
        ck_assert_int_eq(count_mistakes(duel(&played, "master", round % 3 ? 100 : 1, round), 0), 0);
        free_kept();
    }
    variant russian = variant_named("russian");
    ck_assert_int_gt(count_mistakes(duel(&russian, "random", 1, 1), 0), 10);
}
END_TEST

START_TEST(nor_is_it_under_modern_rules)
{
    for (int round = 0; round < rounds(150); round++, free_kept()) {
        bship_random random = {round};
        variant played = random_modern_variant(&random, 6);
        trying("round %d: %s", round, played.line);
        const bship_game *game = duel(&played, "master", round % 3 ? 100 : 1, round);
        ck_assert_int_eq(count_mistakes(game, 0), 0);
    }
}
END_TEST

/* After the hit, only the cell beside it can hold a ship, but two shots are due. */
START_TEST(a_shot_that_a_salvo_forces_is_no_mistake)
{
    bship_rules *rules = new_rules("size=6x1 fleet=2 turn=salvo:2");
    bship_game *game = new_game(rules, fleet_drawn(rules, "aa"), fleet_drawn(rules, "aa"));
    OK(bship_game_fire_salvo(game, 0, (int32_t[]){0, 5}, 2));
    OK(bship_game_fire_salvo(game, 1, (int32_t[]){4, 5}, 2));
    OK(bship_game_fire_salvo(game, 0, _i ? (int32_t[]){3, 4} : (int32_t[]){3, 1}, 2));
    ck_assert_int_eq(count_mistakes(game, 0), _i);
}
END_TEST

START_TEST(the_largest_board_of_bent_ships_is_reviewed_at_the_default_limits)
{
    variant played = variant_named("hasbro size=26x26 shape=bent");
    bship_game *game = duel(&played, _i ? "easy" : "expert", 1, 1);
    bship_review *review = NULL;
    OK(bship_review_new(game, 0, NULL, &review, NULL));
    ck_assert_int_eq(bship_review_grades(review), bship_game_shots(game, 0));
    bship_review_free(review);
}
END_TEST

void add_review_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_usual_mistakes_are_named, 0, COUNT_OF(reviews));
    tcase_add_test(tests, a_grade_has_the_odds_before_its_shot);
    tcase_add_test(tests, shots_after_an_impossible_reply_cannot_be_graded);
    tcase_add_test(tests, what_master_advises_is_never_a_mistake);
    tcase_add_test(tests, nor_is_it_under_modern_rules);
    tcase_add_loop_test(tests, a_shot_that_a_salvo_forces_is_no_mistake, 0, 2);
    tcase_add_loop_test(tests, the_largest_board_of_bent_ships_is_reviewed_at_the_default_limits, 0,
                        2);
}
