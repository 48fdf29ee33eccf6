/* Audits and reviews under random modern rules, against brute force. */

#include "game/suite.h"
#include "support/testimony.h"

/* Its event is BSHIP_NONE if the audit finds nothing. */
static bship_finding only_finding(const bship_game *game, bship_reply *truth)
{
    bship_finding finding = {.struct_size = sizeof finding, .event = BSHIP_NONE};
    bship_audit *audit;
    OK(bship_audit_new(game, NULL, NULL, &audit));
    ck_assert_int_le(bship_audit_findings(audit), 1);
    if (bship_audit_findings(audit) > 0) {
        char words[1024];
        bship_game *replay;
        OK(bship_audit_finding(audit, 0, &finding, truth));
        ck_assert(finding.side == 1 && finding.event != BSHIP_NONE);
        OK(bship_audit_write(audit, 0, words, sizeof words, NULL));
        OK(bship_audit_replay(audit, &replay));
        ck_assert_int_le(bship_game_events(keep_game(replay)), finding.event);
        ck_assert(bship_game_turn(replay) == 0 && bship_game_pending(replay) == BSHIP_NONE);
    }
    bship_audit_free(audit);
    return finding;
}

static uint64_t layouts_after(const variant *played, const testimony *heard, int events)
{
    return plain_count_facts(played->rules, &heard->facts, events).layouts;
}

START_TEST(a_lie_about_a_scan_a_count_or_a_mine_is_found_and_honest_play_never_is)
{
    int found_unaided[BSHIP_REPLY_CLEAR + 1] = {0};
    for (int round = 0; round < 400 + rounds(1000); round++, free_kept()) {
        bship_random random = {round};
        variant played = small_modern_variant(&random);
        trying("round %d: %s", round, played.line);
        testimony *heard = random_testimony(&played, &random, played.cells, round % 4 > 0);

        bship_finding finding = only_finding(heard->game, NULL);
        if (finding.event == BSHIP_NONE) {
            ck_assert_uint_gt(layouts_after(&played, heard, INT32_MAX), 0);
        } else {
            ck_assert_int_eq(finding.kind, BSHIP_FINDING_IMPOSSIBLE_REPLY);
            ck_assert_uint_gt(layouts_after(&played, heard, finding.event), 0);
            ck_assert_uint_eq(layouts_after(&played, heard, finding.event + 1), 0);
            found_unaided[heard->truth.kind]++;
        }

        bship_reply truth = SIZED(bship_reply);
        OK(bship_game_show_fleet(heard->game, 1, heard->fleet));
        finding = only_finding(heard->game, &truth);
        ck_assert_int_eq(finding.event, heard->lie);
        if (heard->lie != BSHIP_NONE) {
            ck_assert_int_eq(finding.kind, BSHIP_FINDING_FALSE_REPLY);
            ck_assert_mem_eq(&truth, &heard->truth, sizeof truth);
        }
    }
    for (int kind = BSHIP_REPLY_MINE; kind <= BSHIP_REPLY_CLEAR; kind++)
        ck_assert_int_gt(found_unaided[kind], 0);
}
END_TEST

START_TEST(more_mines_than_the_rules_have_are_taken_on_trust_and_then_found_out)
{
    bship_rules *rules = new_rules("size=8x8 fleet=1 touch=sides turn=free mines=1");
    bship_game *game = new_game(rules, NULL, NULL);
    for (int cell = 0; cell < bship_rules_cells(rules); cell++) {
        OK(bship_game_fire(game, 0, cell, NULL));
        OK(bship_game_answer(game, &(bship_reply){sizeof(bship_reply), cell, BSHIP_REPLY_MINE}));
        ck_assert_int_eq(view_of_game(game, 0, 1).states[cell], BSHIP_CELL_MINE);
    }
    ck_assert_int_eq(only_finding(game, NULL).event, 1);
}
END_TEST

/* The first event of the move that holds one, which only undoing can tell. */
static int start_of_move(const bship_game *game, int event)
{
    bship_game *earlier;
    OK(bship_game_copy(game, &earlier));
    while (bship_game_events(earlier) > event)
        OK(bship_game_undo(earlier));
    return bship_game_events(keep_game(earlier));
}

START_TEST(a_review_grades_each_shot_by_the_odds_before_its_move)
{
    for (int round = 0; round < rounds(150); round++, free_kept()) {
        bship_random random = {round + 5000};
        variant played = small_modern_variant(&random);
        trying("round %d: %s", round, played.line);
        testimony *heard = random_testimony(&played, &random, played.cells, false);
        bship_review *review;
        OK(bship_review_new(heard->game, 0, NULL, &review, NULL));
        ck_assert_int_eq(bship_review_grades(review), bship_game_shots(heard->game, 0));
        for (int i = 0; i < bship_review_grades(review); i++) {
            bship_grade grade = SIZED(bship_grade);
            bship_event shot = SIZED(bship_event);
            OK(bship_review_grade(review, i, &grade));
            OK(bship_game_event(heard->game, grade.event, &shot));
            plain_odds plain = plain_count_facts(played.rules, &heard->facts,
                                                 start_of_move(heard->game, grade.event));
            double chance =
                shot.repeated ? 0 : (double)plain.cells[shot.cell] / (double)plain.layouts;
            ck_assert(grade.exact && grade.cell == shot.cell);
            ck_assert_double_eq_tol(grade.probability, chance, 1e-12);
            ck_assert_double_ge(grade.best_probability, grade.probability);
            ck_assert(grade.mistake != BSHIP_MISTAKE_NO_CHANCE || chance == 0);
            ck_assert(grade.mistake == BSHIP_MISTAKE_NONE || shot.weapon == BSHIP_NONE);
        }
        bship_review_free(review);
    }
}
END_TEST

void add_lie_tests(TCase *tests)
{
    tcase_add_test(tests, a_lie_about_a_scan_a_count_or_a_mine_is_found_and_honest_play_never_is);
    tcase_add_test(tests, more_mines_than_the_rules_have_are_taken_on_trust_and_then_found_out);
    tcase_add_test(tests, a_review_grades_each_shot_by_the_odds_before_its_move);
}
