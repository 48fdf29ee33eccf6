/* The strict grammar: it takes all that the library writes, and none of the other forms. */

#include "suite.h"

#include <stdio.h>

/* Labels and names that look like water, directions, cells, keywords or each other. */
static variant awkward_variant(bship_random *random)
{
    static const char *const labels[] = {"XOHVAB", "OXABCD", "HVXOSE", "ХОАБВГ",
                                         "STRAYM", "ΣÉŐĹÀÞ", "ABCDEF"};
    static const char *const names[] = {"",           "",         "H",        "V",      "x",
                                        "stray",      "stray A1", "salvo",    "hit",    "miss",
                                        "sunk",       "A1",       "B2 C3",    "X1-O1",  "3",
                                        "#1",         "#2",       "Tug",      "tug",    "Tug A1",
                                        "Tug 2",      "Tug-2",    "Tug, big", "Tug:",   "Tug big",
                                        "\"\"",       "Queen's",  "(1,1)",    "down",   "-",
                                        "?",          "end",      "Ship",     "# note", "Ёрш",
                                        "a=b size=1", "none"};
    static const char *const reveals[] = {"ship", "ship", "ship", "wreck", "size"};
    char line[512];
    int columns = 4 + bship_random_below(random, 3);
    int at =
        snprintf(line, sizeof line,
                 "size=%dx%d labels=%s touch=%s reveal=%s turn=%s repeat=waste fleet=", columns,
                 (int[]){1, 2, 5}[bship_random_below(random, 3)],
                 labels[bship_random_below(random, COUNT_OF(labels))],
                 bship_random_below(random, 2) ? "sides" : "corners",
                 reveals[bship_random_below(random, COUNT_OF(reveals))],
                 bship_random_below(random, 2) ? "streak" : "salvo:2");
    bool tall = strstr(line, "x5 ");
    for (int ship = 0; ship < (tall ? 4 : 2); ship++) {
        const char *name = names[bship_random_below(random, COUNT_OF(names))];
        at += snprintf(line + at, 128, "%s%s%s%s%d", ship ? "," : "", *name ? "\"" : "", name,
                       *name ? "\":" : "", tall || ship ? 1 + bship_random_below(random, 2) : 1);
    }
    return variant_named(line);
}

static void expect_fleet_reads_back(const variant *played, const bship_fleet *fleet, int format,
                                    int grammar)
{
    const char *text = fleet_text(fleet, format);
    bship_fleet *read = new_fleet(played->rules);
    trying("%s\n%s", played->line, text);
    OK(bship_fleet_read_as(read, grammar, TEXT(text), NULL, NULL, NULL));
    ck_assert_str_eq(fleet_text(read, BSHIP_FORMAT_LIST), fleet_text(fleet, BSHIP_FORMAT_LIST));
    ck_assert_str_eq(violations_text(read), violations_text(fleet));
}

START_TEST(whatever_is_written_reads_back_under_any_labels_and_names)
{
    bship_random random = {15};
    for (int round = 0; round < rounds(4000); round++, free_kept()) {
        variant played =
            round % 4 ? awkward_variant(&random) : random_variant(&random, BSHIP_MAX_SIDE);
        int grammar = bship_random_below(&random, 2);
        match both = start_match(&played, &random);
        expect_fleet_reads_back(&played, both.fleets[0], BSHIP_FORMAT_GRID, grammar);
        expect_fleet_reads_back(&played, both.fleets[0], BSHIP_FORMAT_LIST, grammar);

        bship_fleet *illegal = both.fleets[1];
        int ship = bship_random_below(&random, played.ships);
        OK(bship_fleet_place(illegal, ship, 0, bship_random_below(&random, 40) - 9, -2));
        OK(bship_fleet_draw(illegal,
                            bship_random_below(&random, 2) ? BSHIP_NONE : (ship + 1) % played.ships,
                            (int32_t[]){0, played.cells - 1}, played.cells > 1 ? 2 : 1));
        expect_fleet_reads_back(&played, illegal, BSHIP_FORMAT_LIST, grammar);

        play_match(&played, &both, &random, bship_random_below(&random, 2 * played.cells));
        bship_chart *chart = new_chart(played.rules);
        OK(bship_game_chart(both.trusting, 0, chart));
        const char *text = chart_text(chart, BSHIP_FORMAT_LIST);
        trying("%s\n%s", played.line, text);
        OK(bship_chart_read_as(chart, grammar, TEXT(text), NULL, NULL));
        ck_assert_str_eq(chart_text(chart, BSHIP_FORMAT_LIST), text);

        OK(bship_game_show_fleet(both.trusting, 0, both.fleets[0]));
        OK(bship_game_show_fleet(both.trusting, 1, illegal));
        text = record_text(both.trusting, BSHIP_VIEWER_HOST);
        bship_game *game = NULL;
        trying("%s", text);
        OK(bship_game_read_as(NULL, grammar, TEXT(text), &game, NULL, NULL));
        ck_assert_str_eq(record_text(keep_game(game), BSHIP_VIEWER_HOST), text);
    }
}
END_TEST

/* A title keeps a text from the strict reader, so this holds that against the importer. */
START_TEST(the_importer_reads_a_strict_text_as_the_strict_reader_does)
{
    bship_random random = {16};
    for (int round = 0; round < rounds(1500); round++, free_kept()) {
        variant played = random_variant(&random, BSHIP_MAX_SIDE);
        match both = start_match(&played, &random);
        play_match(&played, &both, &random, 8 + bship_random_below(&random, played.cells));
        bship_chart *chart = new_chart(played.rules);
        OK(bship_game_chart(both.trusting, 0, chart));
        const char *texts[] = {fleet_text(both.fleets[0], BSHIP_FORMAT_GRID),
                               fleet_text(both.fleets[0], BSHIP_FORMAT_LIST),
                               chart_text(chart, BSHIP_FORMAT_LIST)};
        for (int i = 0; i < COUNT_OF(texts) && *texts[i]; i++) {
            char *titled = new_memory(strlen(texts[i]) + 32);
            (void)snprintf(titled, strlen(texts[i]) + 32, "Here they are\n%s", texts[i]);
            reading read = read_either(played.rules, i < 2, titled);
            trying("%s\n%s%s", played.line, titled, read.error.message);
            OK(read.status);
            ck_assert_str_eq(read.list, read_either(played.rules, i < 2, texts[i]).list);
        }
    }
}
END_TEST

#define SMALL "size=5x4 fleet=Tug:3,1"
#define RECORD(body)                                                                               \
    "battleship record 1\nrules " SMALL "\nviewer 0\nfirst 0\n" body "result playing\nend\n"

/* Each is read when it may be as typed. In place of rules, these say what the text is. */
static const refusal only_typed[] = {
    {"fleet", "Mine\n###..\n.....\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 1, 5,
     "a row is 5 characters"},
    {"fleet", "xxx..\n.....\n.....\n....x\n", BSHIP_ERROR_SYNTAX, 1, 1, "a row is 5 characters"},
    {"fleet", "###..\n.....  calm\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 2, 6,
     "a row is 5 characters"},
    {"fleet", "###..\n.....\n.....\n....#\nGood luck\n", BSHIP_ERROR_SYNTAX, 5, 1,
     "would be row 5"},
    {"fleet", "###..\n.....\n.....\n....#\n\nGood luck\n", BSHIP_ERROR_SYNTAX, 6, 1,
     "more follows"},
    {"fleet", "A1 H 3\nE4\n", BSHIP_ERROR_SYNTAX, 1, 4, "a ship is a span"},
    {"fleet", "A1-C1, E4\n", BSHIP_ERROR_SYNTAX, 1, 6, "a ship is a span"},
    {"fleet", "Tug,A1-C1\nE4\n", BSHIP_ERROR_SYNTAX, 1, 4, "a ship is a span"},
    {"chart", "~~~~~\n.....\n.....\n.....\n", BSHIP_ERROR_SYNTAX, 1, 1, "a row is 5 characters"},
    {"chart", "A1 miss\nB2 мимо\n", BSHIP_ERROR_SYNTAX, 2, 4, "a shot is a cell"},
    {"chart", "A1 miss # again\n", BSHIP_ERROR_SYNTAX, 1, 9, "a shot is a cell"},
    {"chart", "salvo A1,\n", BSHIP_ERROR_SYNTAX, 1, 7, "not a cell"},
    {"record", "Sunday\n" RECORD(""), BSHIP_ERROR_SYNTAX, 1, 1, "not a record"},
    {"record", RECORD("shot 0 4B miss\n"), BSHIP_ERROR_SYNTAX, 5, 8, "a shot is a cell"},
    {"record", RECORD("fleet 0\nship A1 H 3\n"), BSHIP_ERROR_SYNTAX, 6, 9, "a ship is a span"},
};

static bship_status read_as(const refusal *sample, int grammar, bship_error *error)
{
    const bship_rules *rules = new_rules(SMALL);
    bship_game *game = NULL;
    if (*sample->rules == 'f')
        return bship_fleet_read_as(new_fleet(rules), grammar, TEXT(sample->text), NULL, NULL,
                                   error);
    if (*sample->rules == 'c')
        return bship_chart_read_as(new_chart(rules), grammar, TEXT(sample->text), NULL, error);
    bship_status status =
        bship_game_read_as(rules, grammar, TEXT(sample->text), &game, NULL, error);
    bship_game_free(game);
    return status;
}

START_TEST(the_strict_grammar_refuses_what_only_people_type)
{
    bship_error error = SIZED(bship_error);
    OK(read_as(&only_typed[_i], BSHIP_GRAMMAR_TYPED, NULL));
    expect_refusal(&only_typed[_i], read_as(&only_typed[_i], BSHIP_GRAMMAR_STRICT, &error), &error);
    FAILS(read_as(&only_typed[_i], BSHIP_GRAMMAR_STRICT + 1, NULL), RANGE);
}
END_TEST

void add_strict_tests(TCase *tests)
{
    tcase_add_test(tests, whatever_is_written_reads_back_under_any_labels_and_names);
    tcase_add_test(tests, the_importer_reads_a_strict_text_as_the_strict_reader_does);
    tcase_add_loop_test(tests, the_strict_grammar_refuses_what_only_people_type, 0,
                        COUNT_OF(only_typed));
}
