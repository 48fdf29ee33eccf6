/* What master learns, and the text in which it keeps that. */

#include "game/board.h"
#include "strategy/master/placers.h"
#include "strategy/master/suite.h"

#include <ctype.h>
#include <stdio.h>

enum { ROOM = 1 << 17 };

static char *memory_of(const bship_strategy *master)
{
    char *text = new_memory(ROOM);
    OK(bship_strategy_write(master, text, ROOM, NULL));
    return text;
}

static bship_strategy *seasoned_master(const bship_rules *rules, int games)
{
    bship_strategy *master = new_master(rules, 1);
    bship_result *results = new_memory(games * sizeof *results);
    *results = SIZED(bship_result);
    bship_schedule schedule = {sizeof schedule, .games = games, .match = games + 1};
    OK(bship_arena_duel(master, new_strategy(rules, "hard"), &schedule, results));
    return master;
}

/* The shots that it takes to sink a fleet. */
static int shots_to_sink(bship_strategy *master, bship_board *board)
{
    const bship_chart *chart = board->chart;
    for (int32_t cell; chart->afloat > 0; bship_board_resolve(board, cell))
        OK(bship_strategy_aim(master, chart, 1, &cell, 1));
    return chart->replies;
}

static void expect_the_same_play(const variant *played, bship_strategy *one, bship_strategy *other)
{
    bship_fleet *fleets[2] = {new_fleet(played->rules), new_fleet(played->rules)};
    OK(bship_strategy_place(one, 3, fleets[0]));
    OK(bship_strategy_place(other, 3, fleets[1]));
    bship_board *boards[2] = {new_board(fleets[0]), new_board(fleets[1])};
    ck_assert_mem_eq(boards[0]->berths, boards[1]->berths, played->ships * sizeof(bship_berth));
    int shots = shots_to_sink(one, boards[0]);
    ck_assert_int_eq(shots_to_sink(other, boards[1]), shots);
    ck_assert_mem_eq(boards[0]->chart->log, boards[1]->chart->log, shots * sizeof(bship_shot));
}

static const struct {
    const char *habit;
    double saving;
} savings[] = {{"uniform", -2},
               {"no two ships touch", 2},
               {"all within 60% of the board", 5},
               {"every ship at an edge", 5},
               {"three fleets in rotation", 12},
               {"one fleet, turned or mirrored", 10}};

START_TEST(learning_a_habit_saves_shots)
{
    bship_rules *rules = new_rules("hasbro");
    double shots[2];
    for (int learns = 0; learns < 2; learns++)
        shots[learns] =
            mean_shots(new_master(rules, 1), keep_strategy(placer_new(rules, savings[_i].habit)),
                       8 * MATCH, learns ? MATCH : 1);
    ck_assert_double_gt(shots[0] - shots[1], savings[_i].saving);
}
END_TEST

START_TEST(a_fleet_that_is_not_shown_is_learned_from_its_wrecks)
{
    variant played = variant_named("russian");
    const bship_fleet *fleet = fleet_dealt(played.rules, played.dealer, 1);
    bship_strategy *master = new_master(played.rules, 1);
    for (int game = 0; game < 3; game++) {
        bship_board *board = new_board(fleet);
        shots_to_sink(master, board);
        OK(bship_strategy_learn(master, board->chart, new_chart(played.rules), NULL));
    }
    ck_assert_int_lt(shots_to_sink(master, new_board(fleet)), 25);
}
END_TEST

START_TEST(a_memory_read_back_plays_the_same_under_random_variants)
{
    for (int round = 0; round < rounds(60); round++) {
        bship_random random = {round};
        variant played = random_variant(&random, round % 20 ? 9 : BSHIP_MAX_SIDE);
        /* Some play for long enough to forget their first games. */
        bship_strategy *master = seasoned_master(played.rules, played.cells < 30 ? 70 : 2);
        bship_strategy *heir = new_master(played.rules, 1);
        OK(bship_strategy_read(heir, TEXT(memory_of(master)), NULL));
        ck_assert_str_eq(memory_of(heir), memory_of(master));
        expect_the_same_play(&played, master, heir);

        OK(bship_strategy_forget(master));
        bship_strategy *novice = new_master(played.rules, 1);
        ck_assert_str_eq(memory_of(master), memory_of(novice));
        expect_the_same_play(&played, master, novice);
        free_kept();
    }
}
END_TEST

START_TEST(a_memory_cut_short_or_with_a_digit_changed_is_refused_and_changes_nothing)
{
    variant played = variant_named("size=5x4 fleet=3,2");
    char *text = memory_of(seasoned_master(played.rules, 2));
    bship_strategy *master = seasoned_master(played.rules, 3);
    const char *before = memory_of(master);
    for (size_t at = 0; at + 1 < strlen(text); at++) {
        trying("byte %zu", at);
        ck_assert(bship_strategy_read(master, text, at, NULL) != BSHIP_OK);
        if (isdigit(text[at])) {
            text[at] ^= 1;
            ck_assert(bship_strategy_read(master, TEXT(text), NULL) != BSHIP_OK);
            text[at] ^= 1;
        }
    }
    ck_assert_str_eq(memory_of(master), before);
    expect_the_same_play(&played, master, seasoned_master(played.rules, 3));
    OK(bship_strategy_read(master, TEXT(text), NULL));
}
END_TEST

static const struct {
    const char *from, *to; /* An edit to the sample. */
    bship_status status;
    int line;
    const char *cause;
} damages[] = {
    {"master 1", "master 3", BSHIP_ERROR_LATER_VERSION, 1, "version 3"},
    {"master 1", "master 2", BSHIP_ERROR_SYNTAX, 3, "doubts"},
    {"master 1", "master 0", BSHIP_ERROR_SYNTAX, 1, "version 0"},
    {"-master", "-record", BSHIP_ERROR_SYNTAX, 1, "battleship-master"},
    {"doubts ", "doubts 65536 ", BSHIP_ERROR_SYNTAX, 3, "65536"},
    {"fleet ", "fleet 7 ", BSHIP_ERROR_SYNTAX, 4, "cannot stand here"},
    {"fleet ", "fleet 0\nfleet ", BSHIP_ERROR_SYNTAX, 4, "cut short"},
    {"fleet ", "feet ", BSHIP_ERROR_SYNTAX, 4, "feet"},
    {"ours ", "ours 100 ", BSHIP_ERROR_SYNTAX, 12, "100"},
    {"ours ", "ours 1 ", BSHIP_ERROR_SYNTAX, 13, "checksum"},
};

/* Written by the first release, after four games against one fleet. It must never change. */
static char *sample(void)
{
    char *file = test_file("strategy/master/version-1.txt");
    char *text = memcpy(new_memory(ROOM), file, strlen(file));
    free(file);
    return text;
}

START_TEST(damage_is_named_with_its_line)
{
    const char *text = sample();
    const char *at = strstr(text, damages[_i].from);
    char *edited = new_memory(ROOM);
    snprintf(edited, ROOM, "%.*s%s%s", (int)(at - text), text, damages[_i].to,
             at + strlen(damages[_i].from));
    bship_error error = SIZED(bship_error);
    ck_assert_int_eq(bship_strategy_read(new_master(new_rules("hasbro"), 1), TEXT(edited), &error),
                     damages[_i].status);
    ck_assert_int_eq(error.line, damages[_i].line);
    ck_assert_msg(strstr(error.message, damages[_i].cause), "%s", error.message);
}
END_TEST

START_TEST(a_memory_serves_any_rules_with_the_same_berths)
{
    OK(bship_strategy_read(new_master(new_rules("salvo reveal=ship"), 1), TEXT(sample()), NULL));
    const char *const others[] = {"hasbro touch=none", "hasbro size=10x11", "hasbro shape=bent",
                                  "hasbro fleet=5,4,3,2,3"};
    for (int i = 0; i < COUNT_OF(others); i++)
        FAILS(bship_strategy_read(new_master(new_rules(others[i]), 1), TEXT(sample()), NULL),
              OTHER_RULES);
}
END_TEST

START_TEST(a_version_1_memory_still_finds_the_fleet_however_it_was_saved)
{
    char *text = new_memory(ROOM);
    char *end = text + sprintf(text, "%s", _i ? "\xef\xbb\xbfMy opponent\r\n" : "");
    for (const char *next = sample(); *next; next++)
        if (_i && isspace(*next))
            end += sprintf(end, "%s", *next == ' ' ? " \t" : " \r\n\r\n ");
        else
            *end++ = (char)(_i ? toupper(*next) : *next);

    bship_rules *rules = new_rules("hasbro");
    bship_strategy *master = new_master(rules, 100);
    OK(bship_strategy_read(master, TEXT(text), NULL));
    const bship_fleet *fleet =
        fleet_drawn(rules, ".aaaaa . b b..ccc b b.......d ........d ........d . ..ee");
    ck_assert_int_le(shots_to_sink(master, new_board(fleet)), 18);
}
END_TEST

START_TEST(the_numbers_of_version_1_go_to_the_models_that_they_were_for)
{
    bship_strategy *master = new_master(new_rules("hasbro"), 1);
    OK(bship_strategy_read(master, TEXT(sample()), NULL));
    const char *text = memory_of(master);
    ck_assert(strstr(text, "battleship-master 2\nrules 681462186\nmodel anywhere 49152\n") == text);
    ck_assert(strstr(text, "model same-berths 403\n") && strstr(text, "model last-berths 0\n"));
    ck_assert(strstr(text, "model across-mildly 15252\n") &&
              strstr(text, "model never-touching 0\n"));
    const char *games = strstr(sample(), "fleet ");
    ck_assert_mem_eq(strstr(text, "fleet "), games, strstr(games, "end ") - games);
}
END_TEST

/* As a release with other models would write it. */
START_TEST(a_memory_may_lack_models_or_have_unknown_ones)
{
    bship_strategy *master = new_master(new_rules("hasbro"), 1);
    OK(bship_strategy_read(master,
                           TEXT("battleship-master 2\nrules 681462186\nmodel down 7\nmodel spiral "
                                "9\nfleet 0 1 3 20 4 33 5 58 6 92\nend 860676355\n"),
                           NULL));
    const char *text = memory_of(master);
    ck_assert(strstr(text, "model down 7\n") && strstr(text, "model across 20480\n"));
}
END_TEST

void add_memory_tests(TCase *tests)
{
    tcase_add_loop_test(tests, learning_a_habit_saves_shots, 0,
                        rounds(100) < 100 ? 1 : COUNT_OF(savings));
    tcase_add_test(tests, a_fleet_that_is_not_shown_is_learned_from_its_wrecks);
    tcase_add_test(tests, a_memory_read_back_plays_the_same_under_random_variants);
    tcase_add_test(tests,
                   a_memory_cut_short_or_with_a_digit_changed_is_refused_and_changes_nothing);
    tcase_add_loop_test(tests, damage_is_named_with_its_line, 0, COUNT_OF(damages));
    tcase_add_test(tests, a_memory_serves_any_rules_with_the_same_berths);
    tcase_add_loop_test(tests, a_version_1_memory_still_finds_the_fleet_however_it_was_saved, 0, 2);
    tcase_add_test(tests, the_numbers_of_version_1_go_to_the_models_that_they_were_for);
    tcase_add_test(tests, a_memory_may_lack_models_or_have_unknown_ones);
}
