/*
 * Input that is well formed but meant to hurt. At the default limits every call must answer or
 * refuse within 256 MB. `make check` tries a sample; `make check-limits` sets TEST_SECONDS, and
 * then everything is tried and each call must also return within that much processor time.
 */

#include "safety/allocator.h"
#include "safety/digest.h"
#include "support/variant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static counting_allocator allocator;
static handle_set made;
static char input[200];
static clock_t started;
static int overruns;

#define DESCRIBE(...) ((void)snprintf(input, sizeof input, __VA_ARGS__), trying("%s", input))
#define BOUNDED(call) (start_watch(), stop_watch(call, #call))

/* A call must succeed, or fail with one of a set of statuses. This gives whether it succeeded. */
#define OK_OR(call, refusals) is_ok_or(call, refusals, #call)
#define MAY_BE(code) (UINT64_C(1) << BSHIP_ERROR_##code)
#define BAD_TEXT                                                                                   \
    (MAY_BE(SYNTAX) | MAY_BE(ALPHABET) | MAY_BE(TRUNCATED) | MAY_BE(TOO_LARGE) |                   \
     MAY_BE(UNKNOWN_NAME) | MAY_BE(EMPTY) | MAY_BE(OFF_BOARD) | MAY_BE(REPEATED) | MAY_BE(REPLY))
#define NO_LAYOUT (MAY_BE(UNDECIDED) | MAY_BE(DOES_NOT_FIT) | MAY_BE(IMPOSSIBLE))

static bool is_ok_or(bship_status status, uint64_t refusals, const char *call)
{
    ck_assert_msg(status == BSHIP_OK || (status > 0 && status < 64 && refusals >> status & 1),
                  "%s gave status %d: %s", call, status, bship_status_text(status));
    return status == BSHIP_OK;
}

static void start_watch(void)
{
    allocator.peak = allocator.bytes;
    started = clock();
}

static bship_status stop_watch(bship_status status, const char *call)
{
    double seconds = (double)(clock() - started) / CLOCKS_PER_SEC;
    double megabytes = (double)allocator.peak / 1e6;
    const char *allowed = getenv("TEST_SECONDS");
    bool over = megabytes > 256 || (allowed && seconds > strtod(allowed, NULL));
    overruns += over;
    if (over || seconds > 1)
        (void)fprintf(stderr, "%s %5.2f s %4.0f MB  %.*s: %s; %s\n", over ? "OVER" : "    ",
                      seconds, megabytes, (int)strcspn(call, "("), call, bship_status_text(status),
                      input);
    return status;
}

static void tidy_up(void)
{
    free_kept();
    free_handles(&made);
    ck_assert_int_eq(allocator.blocks, 0);
    ck_assert_int_eq(overruns, 0);
}

static void set_rules(const char *line)
{
    free_handles(&made);
    DESCRIBE("%s", line);
    OK(BOUNDED(counted_rules(&allocator, TEXT(line), &made.rules[0], NULL)));
    OK(bship_fleet_new(made.rules[0], &made.fleet[0]));
    OK(bship_chart_new(made.rules[0], &made.chart[0]));
}

/* The start, then as many copies of the piece as fit in `size` bytes with the end. */
static char *repeated(const char *start, const char *piece, const char *end, size_t size)
{
    char *text = new_memory(size + 1);
    char *at = stpcpy(text, start);
    for (size_t count = (size - strlen(start) - strlen(end)) / strlen(piece); count > 0; count--)
        at = stpcpy(at, piece);
    stpcpy(at, end);
    return text;
}

static const char *fleet_of_many(const char *start, const char *ships, int times)
{
    char *line = repeated(start, ships, "", strlen(start) + times * strlen(ships));
    line[strlen(line) - 1] = '\0';
    return line;
}

/* `refusals` are what a search for one layout may give. Counting them may always be undecided. */
static void search_chart(const bship_chart *chart, uint64_t refusals)
{
    /* Once a layout has been found, no search may say that there is none. */
    if (OK_OR(BOUNDED(bship_chart_check(chart, NULL, NULL)), refusals))
        refusals &= MAY_BE(UNDECIDED);
    OK_OR(BOUNDED(bship_odds_new(chart, NULL, 0, &made.odds[0], NULL)),
          refusals | MAY_BE(UNDECIDED));
    free_kind(&made, KIND_odds);
    if (OK_OR(BOUNDED(bship_dealer_new_for_chart(chart, NULL, &made.dealer[0])), refusals))
        OK(BOUNDED(bship_dealer_deal(made.dealer[0], 0, made.fleet[0])));
    free_kind(&made, KIND_dealer);

    cell_list salvo = {0};
    view seen = view_of_chart(chart);
    for (int cell = 0; cell < bship_rules_cells(made.rules[0]); cell++)
        salvo.count += seen.states[cell] == BSHIP_CELL_UNKNOWN;
    for (int i = 0; bship_strategy_name(i) && salvo.count > 0 && bship_chart_afloat(chart); i++) {
        OK(BOUNDED(bship_strategy_new(made.rules[0], TEXT(bship_strategy_name(i)), made.strategy)));
        OK(BOUNDED(bship_strategy_aim(made.strategy[0], chart, 0, salvo.cell, 1)));
        OK(BOUNDED(bship_strategy_aim(made.strategy[0], chart, 0, salvo.cell, salvo.count)));
        if (bship_chart_replies(chart) == 0 && !bship_strategy_name(i + 1))
            OK_OR(BOUNDED(bship_strategy_place(made.strategy[0], 0, made.fleet[0])), refusals);
        free_kind(&made, KIND_strategy);
    }
}

static const struct {
    const char *start, *ships;
    int times;
} crowds[] = {
    {"size=26x26 fleet=", "4,3,2,1,", 10},
    {"size=26x26 fleet=", "4,", 64},
    {"size=26x26 shape=bent touch=sides reveal=sunk fleet=", "5,", 64},
    {"size=18x18 shape=bent touch=sides reveal=hit fleet=", "5,", 64},
    {"size=16x16 touch=sides reveal=sunk fleet=", "###/.#.,", 64},
    {"size=26x26 touch=sides reveal=sunk fleet=", "26,25,24,23,22,21,20,19,18,17,16,15,14,", 2},
    {"size=26x26 touch=sides reveal=sunk fleet=", "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,", 4},
    {"size=12x12 touch=sides reveal=ship fleet=", "5,4,3,2,", 3},
    {"size=26x26 touch=sides fleet=", "5,4,3,2,", 1},

    {"size=26x26 touch=sides reveal=hit fleet=", "13,11,10,8,", 16},
    {"size=20x20 shape=bent touch=corners reveal=size fleet=", "5,4,3,", 18},
    {"size=14x14 touch=sides reveal=sunk fleet=", "4,", 49},
    {"size=14x14 reveal=hit fleet=", "1,", 50},
    {"size=11x11 touch=corners fleet=", "5,4,3,2,1,", 4},
};

/* A layout must be found for this many of them. The rest have none, or too few to find. */
enum { DEALT_CROWDS = 9 };

static void set_crowd(int index)
{
    set_rules(fleet_of_many(crowds[index].start, crowds[index].ships, crowds[index].times));
}

START_TEST(crowded_rules_are_answered_or_refused)
{
    uint64_t refusals = _i < DEALT_CROWDS ? 0 : NO_LAYOUT;
    set_crowd(_i);
    OK_OR(BOUNDED(bship_fleet_fill(made.fleet[0], 0)), refusals);
    search_chart(made.chart[0], refusals);
}
END_TEST

/* Scattered hits have the most explanations, and a sea of them makes each sinking hard to place. */
START_TEST(huge_charts_are_answered_or_refused)
{
    static const int hits_in_100[] = {4, 30, 100};
    for (int i = 0; i < COUNT_OF(hits_in_100); i++) {
        set_crowd(_i);
        bship_random random = {_i};
        int cells = bship_rules_cells(made.rules[0]);
        int ships = bship_rules_ships(made.rules[0]);
        DESCRIBE("%d%% hits under %s%s x %d", hits_in_100[i], crowds[_i].start, crowds[_i].ships,
                 crowds[_i].times);
        start_watch();
        for (int shot = 0; shot < 2 * cells + ships - 1; shot++) {
            int ship = bship_random_below(&random, ships);
            bship_reply reply = {sizeof reply, bship_random_below(&random, cells),
                                 shot < 2 * cells ? BSHIP_REPLY_HIT : BSHIP_REPLY_SUNK, ship,
                                 bship_rules_ship_size(made.rules[0], ship)};
            if (bship_random_below(&random, 200) < hits_in_100[i] + 100 * (i == 2))
                OK_OR(bship_chart_record(made.chart[0], &reply),
                      MAY_BE(REPEATED) | MAY_BE(REPLY) | MAY_BE(GAME_OVER));
        }
        stop_watch(BSHIP_OK, "all of bship_chart_record");
        ck_assert_int_gt(bship_chart_replies(made.chart[0]), 0);
        search_chart(made.chart[0], NO_LAYOUT);
    }
}
END_TEST

static void study_game(void)
{
    size_t length = 0;
    FAILS(BOUNDED(bship_game_write(made.game[0], BSHIP_VIEWER_HOST, NULL, 0, &length)), BUFFER);
    ck_assert_uint_le(length, BSHIP_MAX_TEXT);
    char *record = new_memory(length + 1);
    OK(bship_game_write(made.game[0], BSHIP_VIEWER_HOST, record, length + 1, NULL));
    OK(BOUNDED(bship_game_read(made.rules[0], record, length, &made.game[1], NULL)));
    OK(BOUNDED(bship_game_undo(made.game[1])));
    OK(BOUNDED(bship_audit_new(made.game[0], made.game[1], NULL, &made.audit[0])));
    OK_OR(BOUNDED(bship_review_new(made.game[0], 0, NULL, &made.review[0], NULL)),
          MAY_BE(UNDECIDED));
    start_watch();
    digest_of_play(made.game[0]);
    stop_watch(BSHIP_OK, "all of bship_game_event");
}

/* True replies, from fleets that are never shown. */
START_TEST(games_under_crowded_rules_are_audited_and_reviewed)
{
    set_crowd(_i);
    OK(BOUNDED(bship_fleet_fill(made.fleet[0], 0)));
    const bship_rules *rules = made.rules[0];
    bship_random random = {0};
    OK(bship_game_new(rules, NULL, NULL, 0, &made.game[0]));
    for (int side = 0; side < 2; side++)
        OK(bship_board_new(made.fleet[0], &made.board[side]));
    for (int shot = 0; shot < 3 * bship_rules_cells(rules); shot++) {
        int side = bship_game_turn(made.game[0]);
        if (side == BSHIP_NONE)
            break;
        int cell = bship_random_below(&random, bship_rules_cells(rules));
        bship_reply reply = SIZED(bship_reply);
        if (OK_OR(bship_game_fire(made.game[0], side, cell, NULL), MAY_BE(REPEATED))) {
            OK(bship_board_fire(made.board[side], cell, &reply));
            OK(bship_game_answer(made.game[0], &reply));
        }
    }
    study_game();
}
END_TEST

/* Neither record can be settled, and they differ from the start, so all four charts are searched.
 */
START_TEST(two_false_records_are_audited)
{
    set_crowd(_i);
    const bship_rules *rules = made.rules[0];
    bship_random random = {_i};
    for (int record = 0; record < 2; record++) {
        OK(bship_game_new(rules, NULL, NULL, record, &made.game[record]));
        bship_game *game = made.game[record];
        for (int shot = 0; shot < bship_rules_cells(rules) / 4; shot++) {
            int cell = bship_random_below(&random, bship_rules_cells(rules));
            bool hit = bship_random_below(&random, 3) > 0;
            bship_reply reply = {sizeof reply, cell, hit ? BSHIP_REPLY_HIT : BSHIP_REPLY_MISS};
            if (OK_OR(bship_game_fire(game, bship_game_turn(game), cell, NULL), MAY_BE(REPEATED)))
                OK(bship_game_answer(game, &reply));
        }
    }
    OK(BOUNDED(bship_audit_new(made.game[0], made.game[1], NULL, &made.audit[0])));
}
END_TEST

START_TEST(the_longest_games_are_saved_audited_and_reviewed)
{
    static const char *const lines[] = {"russian repeat=waste", "russian repeat=echo",
                                        "size=26x26 labels=cyrillic repeat=waste turn=salvo:300"};
    set_rules(lines[_i]);
    OK(bship_fleet_fill(made.fleet[0], 0));
    OK(bship_game_new(made.rules[0], made.fleet[0], made.fleet[0], 0, &made.game[0]));
    bship_status status = BSHIP_OK;
    for (int turn = 0; !status; turn++) {
        cell_list call = {bship_game_shots_due(made.game[0])};
        for (int i = 0; i < call.count; i++)
            call.cell[i] = (turn / 2 + i) % (call.count + 20);
        status = bship_game_fire_salvo(made.game[0], bship_game_turn(made.game[0]), call.cell,
                                       call.count);
    }
    FAILS(status, TOO_LARGE);
    study_game();
}
END_TEST

/* Each is true, and is about cells from all over the board, so that no part can be solved alone. */
START_TEST(the_most_clues_are_answered_or_refused)
{
    set_crowd(_i);
    OK(bship_fleet_fill(made.fleet[0], 0));
    view truth;
    OK(bship_fleet_view(made.fleet[0], truth.states, NULL, BSHIP_MAX_CELLS));
    bship_random random = {_i};
    for (int clue = 0; clue <= BSHIP_MAX_CLUES; clue++) {
        cell_list about = {0};
        int ships = 0;
        for (int cell = 0; cell < bship_rules_cells(made.rules[0]); cell++)
            if (bship_random_below(&random, 2)) {
                about.cell[about.count++] = cell;
                ships += truth.states[cell] == BSHIP_CELL_INTACT;
            }
        ck_assert_int_eq(bship_chart_add_clue(made.chart[0], about.cell, about.count, ships, ships),
                         clue < BSHIP_MAX_CLUES ? BSHIP_OK : BSHIP_ERROR_TOO_LARGE);
    }
    int32_t count;
    if (OK_OR(BOUNDED(bship_chart_layouts(made.chart[0], NULL, made.fleet, 1, &count)),
              MAY_BE(UNDECIDED)))
        ck_assert_int_eq(count, 1);
    search_chart(made.chart[0], MAY_BE(UNDECIDED));
}
END_TEST

START_TEST(the_most_scans_and_passes_are_saved_audited_and_reviewed)
{
    set_rules("russian weapons=Radar:count:#####/#####/#####/#####/#####:999");
    OK(bship_fleet_fill(made.fleet[0], 0));
    OK(bship_game_new(made.rules[0], made.fleet[0], made.fleet[0], 0, &made.game[0]));
    bship_game *game = made.game[0];
    bship_launch scan = SIZED(bship_launch);
    start_watch();
    while (OK_OR(bship_game_launch(game, bship_game_turn(game), &scan), MAY_BE(TOO_LARGE)))
        scan.cell = (scan.cell + 7) % bship_rules_cells(made.rules[0]);
    OK(bship_game_fire(game, 0, 0, NULL));
    while (OK_OR(bship_game_pass(game, bship_game_turn(game)), MAY_BE(TOO_LARGE)))
        continue;
    stop_watch(BSHIP_OK, "all of bship_game_launch and bship_game_pass");
    ck_assert_int_eq(bship_game_events(game), BSHIP_MAX_EVENTS);
    study_game();
}
END_TEST

START_TEST(the_most_notes_are_saved_and_loaded)
{
    set_rules("russian");
    OK(bship_game_new(made.rules[0], NULL, NULL, 0, &made.game[0]));
    OK(bship_game_fire(made.game[0], 0, 0, NULL));
    bship_status status = BSHIP_OK;
    for (int note = 0; !status; note++) {
        char key[12];
        (void)snprintf(key, sizeof key, "%x", note);
        status = bship_game_set_note(made.game[0], BSHIP_VIEWER_HOST, TEXT(key), TEXT(""));
    }
    FAILS(status, TOO_LARGE);
    study_game();
}
END_TEST

START_TEST(the_longest_habits_are_read_or_refused)
{
    char heading[100];
    set_crowd(0);
    bship_strategy *master = new_strategy(made.rules[0], "master");
    OK(bship_strategy_write(master, heading, sizeof heading, NULL));
    *strstr(heading, "end") = '\0';
    char *text = repeated(heading, "theirs 1\n", "", BSHIP_MAX_TEXT);
    ck_assert(!OK_OR(BOUNDED(bship_strategy_read(master, TEXT(text), NULL)), BAD_TEXT));
}
END_TEST

START_TEST(a_master_with_a_full_memory_still_plays)
{
    set_crowd(_i);
    OK(bship_dealer_new(made.rules[0], NULL, &made.dealer[0]));
    bship_strategy *master = new_strategy(made.rules[0], "master");
    bship_chart *shots = new_chart(made.rules[0]);
    bship_reply reply = SIZED(bship_reply);
    OK(bship_dealer_deal(made.dealer[0], 0, made.fleet[0]));
    bship_board *board = new_board(made.fleet[0]);
    for (int cell = 0; cell < bship_rules_cells(made.rules[0]); cell++)
        if (OK_OR(bship_board_fire(board, cell, &reply), MAY_BE(REPEATED) | MAY_BE(GAME_OVER)))
            OK(bship_chart_record(shots, &reply));
    for (int game = 0; game < 64; game++)
        OK(BOUNDED(bship_strategy_learn(master, shots, shots, made.fleet[0])));

    char *habits = new_memory(1 << 20);
    OK(bship_strategy_write(master, habits, 1 << 20, NULL));
    OK(BOUNDED(bship_strategy_read(master, TEXT(habits), NULL)));
    OK(BOUNDED(bship_strategy_aim(master, made.chart[0], 0, &reply.cell, 1)));
    OK(BOUNDED(bship_strategy_place(master, 0, made.fleet[0])));
}
END_TEST

/* No two are alike. They are four lattices that meet all over the board, or else nearly fill it. */
START_TEST(the_most_strays_are_judged_saved_and_audited)
{
    set_rules(fleet_of_many("size=26x26 fleet=", "1,", BSHIP_MAX_SHIPS));
    for (int ship = 0; ship < BSHIP_MAX_SHIPS; ship++)
        OK(bship_fleet_place(made.fleet[0], ship, 0, 0, 0));
    start_watch();
    for (int stray = 0; stray < BSHIP_MAX_STRAYS; stray++) {
        cell_list body = {0};
        for (int cell = 0; cell < BSHIP_MAX_CELLS; cell++)
            if (_i || cell % 2 + cell / 26 % 2 * 2 == stray % 4)
                body.cell[body.count++] = cell;
        body.count--;
        body.cell[_i ? stray : stray / 4] = body.cell[body.count];
        OK(bship_fleet_draw(made.fleet[0], BSHIP_NONE, body.cell, body.count));
    }
    stop_watch(BSHIP_OK, "all of bship_fleet_draw");
    OK(BOUNDED(bship_legality_new(made.fleet[0], &made.legality[0])));
    ck_assert_int_gt(bship_legality_violations(made.legality[0]), 100000);

    OK(bship_game_new(made.rules[0], NULL, NULL, 0, &made.game[0]));
    OK(bship_game_fire(made.game[0], 0, 0, NULL));
    for (int side = 0; side < 2; side++)
        OK(bship_game_show_fleet(made.game[0], side, made.fleet[0]));
    study_game();
}
END_TEST

static void read_as_everything(const char *text, size_t length, bship_status expected)
{
    bship_error error = SIZED(bship_error);
    int32_t cell;
    const bship_status statuses[] = {
        BOUNDED(counted_rules(&allocator, text, length, &made.rules[1], &error)),
        BOUNDED(bship_rules_read_cell(made.rules[0], text, length, &cell, &error)),
        BOUNDED(bship_fleet_read(made.fleet[0], text, length, NULL, &error)),
        BOUNDED(bship_chart_read(made.chart[0], text, length, &error)),
        BOUNDED(bship_game_read(made.rules[0], text, length, &made.game[0], &error)),
        BOUNDED(bship_strategy_read(new_strategy(made.rules[0], "master"), text, length, &error)),
    };
    for (int i = 0; i < COUNT_OF(statuses); i++) {
        trying("reader %d of %s", i, input);
        OK_OR(statuses[i], BAD_TEXT);
        ck_assert(!expected || statuses[i] == expected);
    }
    free_kept();
}

#define RECORD "battleship record 1\nrules repeat=echo\nviewer host\nfirst 0\n"
#define RECORD_END "\nresult playing\nend\n"

static const char *const long_texts[][3] = {
    {"", "\n", ""},
    {"", " ", "x"},
    {"", "я", ""},
    {"", "1", ""},
    {"", "\"", ""},
    {"fleet=", "\"", ""},
    {"", ",", ""},
    {"", ",,,,,,,,,\n", ""},
    {"", "#.", ""},
    {"", "#.#.#.#.#.\n", ""},
    {"", "A1 ", ""},
    {"", "A1-A4\n", ""},
    {"", "A1 miss\n", ""},
    {"A1 sunk", " A1", ""},
    {"", "a title\n", ""},
    {RECORD, "\n", RECORD_END},
    {RECORD "note host key \"", "\\u0001", "\"" RECORD_END},
    {RECORD "fleet 0\n", "ship A1\n", RECORD_END},
    {RECORD, "shot 0 A1 hit\n", RECORD_END},
    {"battleship record 1,\n", "\"\"\"a,", RECORD_END},
};

START_TEST(the_longest_texts_are_read_or_refused)
{
    const char *const *parts = long_texts[_i];
    set_rules("russian repeat=waste");
    DESCRIBE("text %d", _i);
    char *text = repeated(parts[0], parts[1], parts[2], rounds(BSHIP_MAX_TEXT));
    read_as_everything(TEXT(text), BSHIP_OK);
}
END_TEST

START_TEST(a_text_past_the_limit_is_refused_unread)
{
    set_rules("russian");
    read_as_everything(new_memory(1), BSHIP_MAX_TEXT + 1, BSHIP_ERROR_TOO_LARGE);
}
END_TEST

/* A board full of touching ships can be split in more ways than can be tried. */
START_TEST(tangled_grids_are_read_or_refused)
{
    set_crowd(_i);
    int columns = bship_rules_get(made.rules[0], BSHIP_RULE_COLUMNS);
    int left = 0;
    for (int ship = 0; ship < bship_rules_ships(made.rules[0]); ship++)
        left += bship_rules_ship_size(made.rules[0], ship);
    char *grid = new_memory((size_t)2 * BSHIP_MAX_CELLS);
    for (int cell = 0, used = 0; cell < bship_rules_cells(made.rules[0]); cell++) {
        grid[used++] = cell < left ? '#' : '.';
        if (cell % columns == columns - 1)
            grid[used++] = '\n';
    }
    OK_OR(BOUNDED(bship_fleet_read(made.fleet[0], TEXT(grid), NULL, NULL)), MAY_BE(UNDECIDED));
    *strrchr(grid, '#') = 'x';
    bool has_sinkings = bship_rules_get(made.rules[0], BSHIP_RULE_REVEAL) != BSHIP_REVEAL_HIT;
    OK_OR(BOUNDED(bship_chart_read(made.chart[0], TEXT(grid), NULL)),
          has_sinkings ? MAY_BE(AMBIGUOUS) | MAY_BE(IMPOSSIBLE) | MAY_BE(UNDECIDED)
                       : MAY_BE(REPLY) | MAY_BE(IMPOSSIBLE));
}
END_TEST

void add_tests(TCase *tests)
{
    bool all = getenv("TEST_SECONDS") != NULL;
    int crowd_count = all ? COUNT_OF(crowds) : 1;
    tcase_add_checked_fixture(tests, NULL, tidy_up);
    tcase_add_test(tests, a_text_past_the_limit_is_refused_unread);
    tcase_add_loop_test(tests, crowded_rules_are_answered_or_refused, 0, crowd_count);
    tcase_add_loop_test(tests, huge_charts_are_answered_or_refused, 0, crowd_count);
    tcase_add_loop_test(tests, tangled_grids_are_read_or_refused, 0, crowd_count);
    tcase_add_loop_test(tests, the_longest_games_are_saved_audited_and_reviewed, 0, all ? 3 : 1);
    if (!all)
        return;
    tcase_add_loop_test(tests, the_most_clues_are_answered_or_refused, 0, DEALT_CROWDS);
    tcase_add_test(tests, the_most_scans_and_passes_are_saved_audited_and_reviewed);
    tcase_add_test(tests, the_most_notes_are_saved_and_loaded);
    tcase_add_test(tests, the_longest_habits_are_read_or_refused);
    tcase_add_loop_test(tests, the_most_strays_are_judged_saved_and_audited, 0, 2);
    tcase_add_loop_test(tests, a_master_with_a_full_memory_still_plays, 0, DEALT_CROWDS);
    tcase_add_loop_test(tests, two_false_records_are_audited, 0, crowd_count);
    tcase_add_loop_test(tests, games_under_crowded_rules_are_audited_and_reviewed, 0, DEALT_CROWDS);
    tcase_add_loop_test(tests, the_longest_texts_are_read_or_refused, 0, COUNT_OF(long_texts));
}
