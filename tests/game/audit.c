#include "suite.h"
#include "support/texts.h"

#include <stdio.h>

/* An audit, copied out. */
typedef struct {
    int count;
    bship_finding findings[8];
    bship_reply truths[8];
    char words[2048];
    bship_game *replay;
} verdict;

static verdict audit_of(const bship_game *game, const bship_game *other, const bship_limits *limits)
{
    bship_audit *audit = NULL;
    OK(bship_audit_new(game, other, limits, &audit));
    verdict found = {.count = bship_audit_findings(audit)};
    for (size_t i = 0, at = 0, length = 0; i < (size_t)found.count; i++) {
        found.findings[i] = SIZED(bship_finding);
        found.truths[i] = SIZED(bship_reply);
        OK(bship_audit_finding(audit, i, &found.findings[i], &found.truths[i]));
        OK(bship_audit_write(audit, i, found.words + at, sizeof found.words - at - 1, &length));
        at += length;
        found.words[at++] = '\n';
    }
    ck_assert_int_eq(bship_audit_write(audit, found.count, NULL, 0, NULL), BSHIP_ERROR_RANGE);
    OK(bship_audit_replay(audit, &found.replay));
    keep_game(found.replay);
    bship_audit_free(audit);
    return found;
}

static bship_game *shown(const bship_game *game, const match *both, int side)
{
    bship_game *copy = game_loaded(record_text(game, BSHIP_VIEWER_HOST));
    OK(bship_game_show_fleet(copy, side, both->fleets[side]));
    return copy;
}

START_TEST(an_honest_match_has_no_findings)
{
    bship_random random = {13};
    for (int round = 0; round < rounds(600); round++, free_kept()) {
        variant played = random_variant(&random, 7);
        match both = start_match(&played, &random);
        play_match(&played, &both, &random, bship_random_below(&random, 3 * played.cells));
        verdict found =
            audit_of(shown(both.trusting, &both, 0), shown(both.trusting, &both, 1), NULL);
        ck_assert_str_eq(found.words, "");
        ck_assert_int_eq(bship_game_events(found.replay), bship_game_events(both.trusting));
        ck_assert_str_eq(audit_of(both.trusting, NULL, NULL).words, "");
    }
}
END_TEST

/* Tries random replies until the game takes one that is not the truth. */
static void lie(const variant *played, bship_game *game, const bship_reply *truth, int event,
                bship_random *random)
{
    for (;;) {
        bship_reply reply = {.struct_size = sizeof reply,
                             .cell = truth->cell,
                             .kind = BSHIP_REPLY_MISS + bship_random_below(random, 3),
                             .ship = bship_random_below(random, played->ships),
                             .size = 1 + bship_random_below(random, 3),
                             .wreck_count = bship_random_below(random, 2),
                             .wreck = {truth->cell}};
        bship_game *trial = NULL;
        bship_reply heard = SIZED(bship_reply);
        OK(bship_game_copy(game, &trial));
        if (bship_game_answer(keep_game(trial), &reply) == BSHIP_OK &&
            bship_game_reply(trial, event, &heard) == BSHIP_OK &&
            memcmp(&heard, truth, sizeof heard) != 0) {
            OK(bship_game_answer(game, &reply));
            return;
        }
    }
}

/* The liar, and the other side, go on answering truthfully from their fleets. */
static void play_on(const variant *played, bship_game *game, bship_random *random)
{
    while (bship_game_pending(game) != BSHIP_NONE)
        OK(bship_game_answer(game, NULL));
    for (int calls = 0; calls < 10 && bship_game_shots_due(game) > 0; calls++) {
        view seen = view_of_game(game, BSHIP_VIEWER_PUBLIC, !bship_game_turn(game));
        if (!memchr(seen.states, BSHIP_CELL_UNKNOWN, played->cells))
            return;
        cell_list call = random_call(played, game, random);
        OK(bship_game_fire_salvo(game, bship_game_turn(game), call.cell, call.count));
    }
}

START_TEST(a_lie_planted_at_a_random_turn_is_found_at_that_turn)
{
    bship_random random = {14};
    int caught_blind = 0;
    for (int round = 0; round < rounds(2000); round++, free_kept()) {
        variant played = random_variant(&random, 7);
        match both = start_match(&played, &random);
        play_match(&played, &both, &random, bship_random_below(&random, played.cells));
        if (bship_game_turn(both.trusting) == BSHIP_NONE)
            continue;
        if (bship_game_pending(both.trusting) == BSHIP_NONE)
            call_in_match(&played, &both, &random);
        int liar = !bship_game_turn(both.trusting);
        int event = 0;
        bship_reply truth = reply_due(&both, &event);
        lie(&played, both.trusting, &truth, event, &random);
        bship_game *before = game_loaded(record_text(both.trusting, BSHIP_VIEWER_HOST));
        OK(bship_game_undo(before));

        verdict blind = audit_of(both.trusting, NULL, NULL);
        ck_assert(blind.count == 0 ||
                  (blind.count == 1 && blind.findings[0].kind == BSHIP_FINDING_IMPOSSIBLE_REPLY &&
                   blind.findings[0].event == event && blind.findings[0].side == liar));
        caught_blind += blind.count;

        bship_game *game = shown(shown(both.trusting, &both, 0), &both, 1);
        play_on(&played, game, &random);
        verdict found = audit_of(game_loaded(record_text(game, BSHIP_VIEWER_HOST)), NULL, NULL);
        ck_assert_int_eq(found.count, 1);
        ck_assert_int_eq(found.findings[0].kind, BSHIP_FINDING_FALSE_REPLY);
        ck_assert_int_eq(found.findings[0].side, liar);
        ck_assert_int_eq(found.findings[0].event, event);
        ck_assert(memcmp(&found.truths[0], &truth, sizeof truth) == 0);
        ck_assert_str_eq(record_text(found.replay, BSHIP_VIEWER_HOST),
                         record_text(shown(shown(before, &both, 0), &both, 1), BSHIP_VIEWER_HOST));

        verdict against_host = audit_of(both.host, both.trusting, NULL);
        ck_assert_int_eq(against_host.findings[0].kind, BSHIP_FINDING_RECORDS_DIFFER);
        ck_assert_int_eq(against_host.findings[0].event, event);
    }
    ck_assert(caught_blind > 0);
}
END_TEST

#define FLEET_0 "fleet 0\nship A1-C1\nship E4\n"
#define FLEET_1 "fleet 1\nship B2-B4\nship E1\n"
#define PLAYING "result playing\n"

static const struct {
    const char *first, *second, *words;
    int replayed;
} disputes[] = {
    {FLEET_0 "shot 0 E1 miss\nshot 1 A1 hit\n" PLAYING,
     FLEET_1 "shot 0 E1 miss\nshot 1 A1 hit\n" PLAYING,
     "at shot 1, side 1 answered E1 with \"miss\", but the true reply is \"sunk E1\"\n", 0},
    {FLEET_0 "shot 0 B2 hit\nshot 0 B3 miss\n" PLAYING,
     FLEET_1 "shot 0 B2 hit\nshot 0 B3 hit\n" PLAYING,
     "the records differ at shot 2: the first has \"shot 0 B3 miss\", and the second has "
     "\"shot 0 B3 hit\"\n"
     "at shot 2 of the first record, side 1 answered B3 with \"miss\", but the true reply is "
     "\"hit\"\n",
     1},
    {"shot 0 A1 miss\n" PLAYING, "shot 0 A1 miss\nshot 1 A1 ?\n" PLAYING,
     "the records differ at shot 2: the first has \"result playing\", and the second has "
     "\"shot 1 A1 ?\"\n",
     1},
    {"result 0 resigned\n", "result draw\n",
     "the records differ at shot 1: the first has \"result 0 resigned\", and the second has "
     "\"result draw\"\n",
     0},
    {FLEET_1 PLAYING, "fleet 1\nship E1\nship B4-B2\n" PLAYING, "", 0},
    {FLEET_1 PLAYING, "fleet 1\nship E2\nship B2-B4\n" PLAYING,
     "the records show different fleets for side 1\n", 0},
    {"fleet 0\nship A1-C1\nfleet 1\nship B2-B4\nship C1\nshot 0 A1 miss\nshot 1 A1 miss\n" PLAYING,
     NULL,
     "side 0 showed an illegal fleet\nside 1 showed an illegal fleet\n"
     "at shot 2, side 0 answered A1 with \"miss\", but the true reply is \"hit\"\n",
     1},
    {"shot 0 A1 miss\nshot 1 A1 miss\nshot 0 B2 hit\nshot 0 C3 hit\nshot 0 E4 miss\n" PLAYING, NULL,
     "at shot 4, side 1 answered C3 with \"hit\", which no legal fleet could have done after its "
     "earlier replies\n",
     3},
};

static bship_game *small_match(const char *body)
{
    char record[512];
    (void)snprintf(record, sizeof record,
                   "battleship record 1\nrules size=5x4 fleet=3,1\nviewer host\nfirst 0\n%send\n",
                   body);
    return game_loaded(record);
}

START_TEST(a_dispute_is_settled_in_words)
{
    const char *second = disputes[_i].second;
    verdict found =
        audit_of(small_match(disputes[_i].first), second ? small_match(second) : NULL, NULL);
    ck_assert_str_eq(found.words, disputes[_i].words);
    ck_assert_int_eq(bship_game_events(found.replay), disputes[_i].replayed);
}
END_TEST

START_TEST(the_manuals_match_on_paper_is_settled_as_it_says)
{
    ck_assert_str_eq(
        audit_of(game_loaded(kept_file("text/records/paper.txt")), NULL, NULL).words,
        "at shot 4, side 1 answered B3 with \"miss\", but the true reply is \"hit\"\n");
}
END_TEST

START_TEST(records_that_start_with_different_sides_differ_from_the_start)
{
    const bship_rules *rules = new_rules("russian");
    bship_game *games[2];
    for (int first = 0; first < 2; first++) {
        OK(bship_game_new(rules, NULL, NULL, first, &games[first]));
        keep_game(games[first]);
    }
    ck_assert_str_eq(audit_of(games[0], games[1], NULL).words,
                     "the records differ on who fired first\n");
}
END_TEST

START_TEST(a_search_that_runs_out_accuses_nobody)
{
    /* Dominoes cannot cover a board less two cells of one colour, but no search sees why. */
    char record[512] = "battleship record 1\nrules size=16x8 touch=sides fleet=2";
    for (int ship = 1; ship < 63; ship++)
        memcpy(record + strlen(record), ",2", 3);
    (void)snprintf(record + strlen(record), 128,
                   "\nviewer 0\nfirst 0\nshot 0 A1 miss\nshot 1 A1 miss\nshot 0 P8 miss\n" PLAYING
                   "end\n");
    verdict found =
        audit_of(game_loaded(record), NULL, &(bship_limits){sizeof(bship_limits), 1, 1});
    ck_assert(found.count > 0);
    for (int i = 0; i < found.count; i++)
        ck_assert_int_eq(found.findings[i].kind, BSHIP_FINDING_UNDECIDED);
    ck_assert_int_eq(bship_game_events(found.replay), 3);
}
END_TEST

#define UNEVEN                                                                                     \
    "battleship record 2\nrules size=3x3 fleet=1\nrules size=5x4 fleet=3,1 mines=1 "               \
    "weapons=Radar:count:###:1,Ping:any:###:1,Spy:show:#:1\nviewer host\nfirst 0\n"
#define MINED UNEVEN "fleet 1\nship A1-C1\nship E4\nship mine A4\n"
#define UNFINISHED(text) text "result playing\nend\n"

static const struct {
    const char *first, *second, *words;
} modern_disputes[] = {
    {UNFINISHED(MINED "launch 0 Radar C1\nscan 0 B1-D1 1\n"), NULL,
     "at shot 4, side 1 answered B1-D1 with \"1\", but the true reply is \"2\"\n"},
    {UNFINISHED(MINED "launch 0 Ping E3 down\nscan 0 E2-E4 0\n"), NULL,
     "at shot 4, side 1 answered E2-E4 with \"0\", but the true reply is \"1+\"\n"},
    {UNFINISHED(MINED "launch 0 Spy E4\nshot 0 E4 clear\n"), NULL,
     "at shot 2, side 1 answered E4 with \"clear\", but the true reply is \"seen\"\n"},
    {UNFINISHED(MINED "shot 0 A4 miss\n"), NULL,
     "at shot 1, side 1 answered A4 with \"miss\", but the true reply is \"mine\"\n"},
    {UNFINISHED("battleship record 2\nrules size=4x1 fleet=2 turn=salvo:2 reveal=count\n"
                "viewer 1\nfirst 0\nfleet 1\nship A1-B1\nblind 0 D1 A1 0\n"),
     NULL, "at shot 2, side 1 answered D1 A1 with \"0\", but the true reply is \"1\"\n"},
    {UNFINISHED(UNEVEN "pass 0\n"), UNFINISHED(UNEVEN "launch 0 Spy E4 up\n"),
     "the records differ at shot 1: the first has \"pass 0\", and the second has \"launch 0 Spy E4 "
     "up\"\n"},
    {UNFINISHED(UNEVEN "launch 0 Ping B1\nscan 0 A1-C1 0\n"),
     UNFINISHED(UNEVEN "launch 0 Ping B1\nscan 0 A1-C1 1+\n"),
     "the records differ at shot 4: the first has \"scan 0 A1-C1 0\", and the second has \"scan 0 "
     "A1-C1 1+\"\n"},
    {UNFINISHED(MINED), UNFINISHED(UNEVEN "fleet 1\nship A1-C1\nship A4\nship mine E4\n"),
     "the records show different fleets for side 1\n"},
};

START_TEST(a_false_scan_count_or_mine_is_put_in_words)
{
    const char *second = modern_disputes[_i].second;
    verdict found =
        audit_of(game_loaded(modern_disputes[_i].first), second ? game_loaded(second) : NULL, NULL);
    ck_assert_str_eq(found.words, modern_disputes[_i].words);
}
END_TEST

START_TEST(records_under_other_rules_are_not_compared)
{
    bship_audit *audit = NULL;
    FAILS(bship_audit_new(small_match(PLAYING), new_game(new_rules("hasbro"), NULL, NULL), NULL,
                          &audit),
          OTHER_RULES);
}
END_TEST

void add_audit_tests(TCase *tests)
{
    tcase_add_test(tests, an_honest_match_has_no_findings);
    tcase_add_test(tests, a_lie_planted_at_a_random_turn_is_found_at_that_turn);
    tcase_add_loop_test(tests, a_dispute_is_settled_in_words, 0, COUNT_OF(disputes));
    tcase_add_loop_test(tests, a_false_scan_count_or_mine_is_put_in_words, 0,
                        COUNT_OF(modern_disputes));
    tcase_add_test(tests, the_manuals_match_on_paper_is_settled_as_it_says);
    tcase_add_test(tests, records_that_start_with_different_sides_differ_from_the_start);
    tcase_add_test(tests, a_search_that_runs_out_accuses_nobody);
    tcase_add_test(tests, records_under_other_rules_are_not_compared);
}
