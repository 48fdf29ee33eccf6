/* Seeded games under random mixes of the old rules and the modern, written and read back. */

#include "suite.h"

#include <stdio.h>

#define STRICT BSHIP_GRAMMAR_STRICT
#define PICK(random, ...)                                                                          \
    ((const char *[]){__VA_ARGS__})[bship_random_below(                                            \
        random, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))]

/* NULL if the settings contradict each other. Every board has room for every fleet. */
static bship_rules *random_waters(bship_random *random, const char *shared)
{
    const char *size = PICK(random, "5x5", "6x5", "5x7");
    const char *fleet = PICK(random, "2,1", "Tug:2,mine:2", "3,1", "Ark:##/#.,Tug:2");
    const char *land = PICK(random, "none", "C3", "A1-B1,E5");
    const char *mines = PICK(random, "0", "1", "2");
    const char *guns = strstr(shared, "salvo ") ? PICK(random, "one", "largest", "3,1") : "one";
    const char *weapons = PICK(random, "none", "pass:blast:##/#.:2,\"pass A1\":torpedo:3",
                               "B2:count:###/###:2,\"A \"\"b\"\", c\":any:#.#:2,Spy:show:##:2");
    char line[512];
    (void)snprintf(line, sizeof line, "%s size=%s fleet=%s land=%s mines=%s guns=%s weapons=%s",
                   shared, size, fleet, land, mines, guns, weapons);
    bship_rules *rules = NULL;
    bship_status status = bship_rules_read(TEXT(line), &rules, NULL);
    if (status == BSHIP_ERROR_CONFLICT)
        return NULL;
    OK(status);
    return keep_rules(rules);
}

static const char *random_shared_keys(bship_random *random)
{
    const char *touch = PICK(random, "none", "corners", "sides");
    const char *turn = PICK(random, "streak", "alternate", "salvo", "salvo:3", "free");
    const char *reveal = PICK(random, "hit", "sunk", "size", "wreck", "ship", "name", "count");
    const char *border = PICK(random, "marked", "open");
    const char *repeat = PICK(random, "refuse", "echo", "waste");
    const char *last = PICK(random, "wins", "equal");
    const char *letters = PICK(random, "columns", "rows");
    char *keys = new_memory(128);
    (void)snprintf(keys, 128, "touch=%s turn=%s reveal=%s border=%s repeat=%s last=%s letters=%s",
                   touch, turn, reveal, border, repeat, last, letters);
    return keys;
}

static void expect_fleet_to_read_back(const bship_rules *rules, const bship_fleet *fleet)
{
    for (int format = BSHIP_FORMAT_GRID; format <= BSHIP_FORMAT_LIST; format++) {
        bship_fleet *again = new_fleet(rules);
        OK(bship_fleet_read_as(again, STRICT, TEXT(fleet_text(fleet, format)), NULL, NULL, NULL));
        ck_assert_str_eq(fleet_text(again, BSHIP_FORMAT_LIST),
                         fleet_text(fleet, BSHIP_FORMAT_LIST));
    }
}

static void expect_same_clues(const bship_chart *chart, const bship_chart *again)
{
    ck_assert_int_eq(bship_chart_clues(again), bship_chart_clues(chart));
    for (int i = 0; i < bship_chart_clues(chart); i++) {
        struct {
            cell_list cells;
            int32_t least, most;
        } clues[2] = {0};
        for (int j = 0; j < 2; j++)
            OK(bship_chart_clue(j ? again : chart, i, clues[j].cells.cell, BSHIP_MAX_CELLS,
                                &clues[j].cells.count, &clues[j].least, &clues[j].most));
        ck_assert_mem_eq(&clues[0], &clues[1], sizeof *clues);
    }
}

static void expect_chart_to_read_back(const bship_rules *rules, const bship_chart *chart,
                                      int events)
{
    const char *list = chart_text(chart, BSHIP_FORMAT_LIST);
    char *titled = new_memory(strlen(list) + 16);
    (void)snprintf(titled, strlen(list) + 16, "%s%s", *list ? "Sunday\n" : "", list);
    for (int grammar = BSHIP_GRAMMAR_TYPED; grammar <= STRICT; grammar++) {
        bship_chart *again = new_chart(rules);
        bship_error error = SIZED(bship_error);
        bship_status status = bship_chart_read_as(
            again, grammar, TEXT(grammar == STRICT ? list : titled), NULL, &error);
        trying("%s\n%s%d: %s", line_of(rules), list, error.line, error.message);
        OK(status);
        ck_assert_mem_eq(view_of_chart(again).states, view_of_chart(chart).states,
                         (size_t)bship_rules_cells(rules));
        ck_assert_int_eq(bship_chart_shots(again), bship_chart_shots(chart));
        ck_assert_int_eq(bship_chart_pending(again), bship_chart_pending(chart));
        /* A chart has room for only so many repeats. */
        if (events <= 2 * bship_rules_cells(rules)) {
            ck_assert_str_eq(chart_text(again, BSHIP_FORMAT_LIST), list);
            expect_same_clues(chart, again);
        }
    }
    char grid[128];
    bship_chart *drawn = new_chart(rules);
    if (bship_chart_write(chart, BSHIP_FORMAT_GRID, grid, sizeof grid, NULL) == BSHIP_OK &&
        bship_rules_get(rules, BSHIP_RULE_REVEAL) == BSHIP_REVEAL_WRECK &&
        bship_rules_get(rules, BSHIP_RULE_TOUCH) != BSHIP_TOUCH_SIDES &&
        bship_chart_pending(chart) == BSHIP_NONE) {
        OK(bship_chart_read_as(drawn, STRICT, TEXT(grid), NULL, NULL));
        ck_assert_str_eq(chart_text(drawn, BSHIP_FORMAT_GRID), grid);
    }
}

static void expect_record_to_read_back(const bship_game *game)
{
    const char *text = record_text(game, BSHIP_VIEWER_HOST);
    bship_game *again = NULL;
    bship_error error = SIZED(bship_error);
    bship_status status = bship_game_read_as(NULL, STRICT, TEXT(text), &again, NULL, &error);
    trying("%s%d: %s", text, error.line, error.message);
    OK(status);
    ck_assert_str_eq(record_text(keep_game(again), BSHIP_VIEWER_HOST), text);
    ck_assert_str_eq(record_text(game_loaded(text), BSHIP_VIEWER_HOST), text);
    ck_assert_int_eq(bship_game_turn(again), bship_game_turn(game));
    ck_assert_int_eq(bship_game_pending(again), bship_game_pending(game));
    ck_assert_int_eq(bship_game_events(again), bship_game_events(game));
    for (int i = 0; i < bship_game_events(game); i++) {
        bship_event events[2] = {SIZED(bship_event), SIZED(bship_event)};
        OK(bship_game_event(game, i, &events[0]));
        OK(bship_game_event(again, i, &events[1]));
        ck_assert_mem_eq(&events[0], &events[1], sizeof *events);
    }
}

/* Tries a random call in both games. One that the rules refuse changes neither. */
static void try_call(const match *both, bship_rules *const waters[2], bship_random *random)
{
    bool free_turns = bship_rules_get(waters[0], BSHIP_RULE_TURN) == BSHIP_TURN_FREE;
    int side = free_turns ? bship_random_below(random, 2) : bship_game_turn(both->host);
    int count = free_turns ? 1 + bship_random_below(random, 3) : bship_game_shots_due(both->host);
    int choice = bship_random_below(random, 24);
    int32_t cells[BSHIP_MAX_CELLS];
    for (int i = 0; i <= count; i++)
        cells[i] = bship_random_below(random, bship_rules_cells(waters[!side]));
    bship_launch launch = {sizeof launch, choice % 3, cells[0], bship_random_below(random, 4)};
    for (int i = 0; i < 2; i++) {
        bship_game *game = i ? both->trusting : both->host;
        if (choice == 0)
            bship_game_pass(game, side);
        else if (choice <= 6)
            bship_game_launch(game, side, &launch);
        else
            bship_game_fire_salvo(game, side, cells, count);
    }
}

/* A step is a call or one reply, so the trusting game may be left in the middle of a call. */
static void play_steps(const match *both, bship_rules *const waters[2], bship_random *random)
{
    int answered = 0;
    for (int steps = 1 << bship_random_below(random, 11);
         steps > 0 && bship_game_turn(both->trusting) != BSHIP_NONE; steps--) {
        bship_reply reply = SIZED(bship_reply);
        if (bship_game_pending(both->trusting) == BSHIP_NONE) {
            answered = bship_game_events(both->host);
            try_call(both, waters, random);
            continue;
        }
        do
            OK(bship_game_reply(both->host, answered++, &reply));
        while (reply.kind == BSHIP_REPLY_LAUNCH);
        OK(bship_game_answer(both->trusting, &reply));
    }
}

START_TEST(whatever_is_written_of_a_modern_game_reads_back)
{
    bship_random random = {14};
    for (int round = 0; round < rounds(2000); round++, free_kept()) {
        const char *shared = random_shared_keys(&random);
        bship_rules *waters[2] = {random_waters(&random, shared)};
        waters[1] = round % 2 ? waters[0] : random_waters(&random, shared);
        if (!waters[0] || !waters[1])
            continue;
        match both;
        for (int side = 0; side < 2; side++) {
            /* A fleet suits a game only if their rules are equal. */
            const bship_rules *again = new_rules(line_of(waters[side]));
            trying("%s", line_of(again));
            both.fleets[side] =
                fleet_dealt(again, new_dealer(again), 2 * (uint64_t)round + (uint64_t)side);
            expect_fleet_to_read_back(again, both.fleets[side]);
        }
        OK(bship_game_new_uneven(waters[0], waters[1], both.fleets[0], both.fleets[1], 1,
                                 &both.host));
        OK(bship_game_new_uneven(waters[0], waters[1], NULL, NULL, 1, &both.trusting));
        keep_game(both.host);
        keep_game(both.trusting);
        play_steps(&both, waters, &random);
        expect_record_to_read_back(both.host);
        expect_record_to_read_back(both.trusting);
        /* The public is told no more than a referee who never saw the fleets. */
        if (bship_game_turn(both.host) != BSHIP_NONE &&
            bship_game_pending(both.trusting) == BSHIP_NONE)
            ck_assert_str_eq(record_text(both.host, BSHIP_VIEWER_PUBLIC),
                             record_text(both.trusting, BSHIP_VIEWER_PUBLIC));
        for (int side = 0; side < 2; side++) {
            bship_chart *chart = new_chart(waters[!side]);
            OK(bship_game_chart(both.trusting, side, chart));
            if (round % 3 == 0 && bship_chart_pending(chart) == BSHIP_NONE)
                OK(bship_chart_add_clue(chart, (int32_t[]){7, 0, 1}, 3, side, 1 + round % 4));
            expect_chart_to_read_back(waters[!side], chart, bship_game_events(both.trusting));
        }
    }
}
END_TEST

void add_round_trip_tests(TCase *tests)
{
    tcase_add_test(tests, whatever_is_written_of_a_modern_game_reads_back);
}
