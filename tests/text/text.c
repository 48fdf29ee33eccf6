/* Samples of the files that people have, and what is said of their remarks. */

#include "suite.h"

#include <stdio.h>

void expect_refusal(const refusal *expected, bship_status status, const bship_error *error)
{
    ck_assert_msg(status == expected->status && error->status == status &&
                      error->line == expected->line && error->column == expected->column &&
                      strstr(error->message, expected->cause),
                  "expected \"%s\", but got status %d at %d:%d: %s", expected->cause, status,
                  error->line, error->column, error->message);
    char again[sizeof error->arguments * 2];
    OK(bship_message_write(TEXT(bship_message_english(TEXT(error->reason))), error->arguments,
                           again, sizeof again, NULL));
    ck_assert_str_eq(again, error->message);
}

const char *line_of(const bship_rules *rules)
{
    char *line = new_memory(1024);
    OK(bship_rules_write(rules, line, 1024, NULL));
    return line;
}

#define RUSSIAN "russian", "A1-D1\nF1-H1\nA3-A5\nC3-D3\nF3-F4\nJ3-J4\nC7\nE7\nG9\nJ10\n"
#define HASBRO "hasbro", "A1-E1\nC3-C6\nJ2-J4\nE5-G5\nG9-H9\n"
#define CHART "hasbro", "B4 miss\nC4 hit\nG7 miss\n"
#define UNORDERED_CHART "hasbro", "B4 miss\nG7 miss\nC4 hit\n"

static const struct {
    const char *name, *rules, *list;
    const char *remarks; /* Each as line:column. */
} samples[] = {
    {"fleet-assigned.txt", RUSSIAN, ""},
    {"fleet-closing-line.txt", RUSSIAN, "11:1 "},
    {"fleet-indented.json", RUSSIAN, ""},
    {"fleet-one-line.json", RUSSIAN, ""},
    {"fleet-one-line.txt", RUSSIAN, ""},
    {"fleet-remark-on-row-1.txt", RUSSIAN, "1:14 "},
    {"fleet-rows-from-0.csv", RUSSIAN, ""},
    {"fleet-short-title.txt", RUSSIAN, "1:1 "},
    {"fleet-size-digits.txt", RUSSIAN, ""},
    {"fleet-four-directions.csv", HASBRO, ""},
    {"fleet-remarks.csv", HASBRO, ""},
    {"fleet-spans-one-line.txt", HASBRO, ""},
    {"fleet-start-end.csv", HASBRO, ""},
    {"fleet-lettered-rows.csv", "letters=rows",
     "A1-A4\nA6-A8\nC1-E1\nC3-C4\nC6-D6\nC10-D10\nG3\nG5\nI7\nJ10\n", ""},
    {"fleet-letters-are-rows.csv", "boxed", "A3-A7\nC5-C8\nE7-E9\nG1-G3\nH9-H10\n", ""},
    {"chart-grouped.txt", "hasbro", "C4 hit\nB4 miss\nG7 miss\n", ""},
    {"chart-log-columns.csv", CHART, ""},
    {"chart-remarks.csv", CHART, ""},
    {"chart-tilde.txt", UNORDERED_CHART, ""},
};

static const char *sample_text(const char *name)
{
    char path[64];
    (void)snprintf(path, sizeof path, "text/typed/%s", name);
    return kept_file(path);
}

static const char *places_of(const bship_remarks *remarks)
{
    char *places = new_memory(1024);
    for (int i = 0; i < remarks->count && i < BSHIP_MAX_REMARKS; i++)
        (void)snprintf(places + strlen(places), 16, "%d:%d ", remarks->lines[i],
                       remarks->columns[i]);
    return places;
}

START_TEST(each_sample_reads_as_it_should)
{
    const bship_rules *rules = new_rules(samples[_i].rules);
    reading read = read_either(rules, *samples[_i].name == 'f', sample_text(samples[_i].name));
    trying("%s: %s", samples[_i].name, read.error.message);
    OK(read.status);
    ck_assert_str_eq(read.list, samples[_i].list);
    ck_assert_str_eq(places_of(&read.remarks), samples[_i].remarks);
}
END_TEST

static const refusal refused_samples[] = {
    {"hasbro", "chart-bad-first-line.txt", BSHIP_ERROR_SYNTAX, 1, 1, "not a cell"},
    {"hasbro", "chart-one-line.json", BSHIP_ERROR_SYNTAX, 1, 4, "a shot is written as A1 miss"},
    {"russian", "fleet-lettered-rows.csv", BSHIP_ERROR_SYNTAX, 2, 1, "letters=rows"},
    {"hasbro", "fleet-other-names.csv", BSHIP_ERROR_SYNTAX, 1, 1,
     "Carrier, Battleship, Cruiser, Submarine, Destroyer"},
    {"hasbro", "fleet-xy-tuples.txt", BSHIP_ERROR_SYNTAX, 1, 1, "a cell is written as A1"},
    {"russian", "fleet-utf16.txt", BSHIP_ERROR_ENCODING, 1, 1, "not UTF-8"},
    {"labels=cyrillic", "fleet-1251.csv", BSHIP_ERROR_ENCODING, 1, 2, "not UTF-8"},
};

START_TEST(each_bad_sample_is_refused_with_what_would_help)
{
    const refusal *sample = &refused_samples[_i];
    reading read =
        read_either(new_rules(sample->rules), *sample->text == 'f', sample_text(sample->text));
    expect_refusal(sample, read.status, &read.error);
}
END_TEST

START_TEST(remarks_add_up_over_the_fleets_of_a_text)
{
    const char *text = "First\r\n###..\r\n.....\n.....  all calm\n....#\n\nSecond\n"
                       "sea = [[0,1,1,1,0], [0,0,0,0,0], [0,0,0,0,0], [0,0,0,0,1]] # and then\n"
                       "..###\n.....\n.....\n....#\n\nThat is all\n";
    bship_fleet *fleet = new_fleet(new_rules("size=5x4 fleet=3,1"));
    bship_remarks remarks = {.struct_size = sizeof remarks, .count = 9, .lines_read = 9};
    size_t offset = 0;
    for (int i = 0; i < 3; i++)
        OK(bship_fleet_read_as(fleet, BSHIP_GRAMMAR_TYPED, TEXT(text), &offset, &remarks, NULL));
    ck_assert_uint_eq(offset, strlen(text));
    ck_assert_str_eq(places_of(&remarks), "1:1 4:8 7:1 8:59 14:1 ");
}
END_TEST

START_TEST(remarks_past_the_first_are_only_counted)
{
    char *text = new_memory(4096);
    for (int cell = 0; cell < 100; cell++)
        (void)snprintf(text + strlen(text), 32, "%c%d miss # again\n", 'A' + cell % 10,
                       cell / 10 + 1);
    reading read = read_either(new_rules("russian"), false, text);
    OK(read.status);
    ck_assert_int_eq(read.remarks.count, 100);
    ck_assert_int_eq(read.remarks.lines[BSHIP_MAX_REMARKS - 1], BSHIP_MAX_REMARKS);
}
END_TEST

START_TEST(the_title_of_a_record_is_a_remark)
{
    const char *text =
        "\nSunday\nbattleship record 1\nrules russian\nviewer 0\nfirst 0\nresult playing\nend\n";
    bship_remarks remarks = SIZED(bship_remarks);
    bship_game *game = NULL;
    OK(bship_game_read_as(NULL, BSHIP_GRAMMAR_TYPED, TEXT(text), &game, &remarks, NULL));
    keep_game(game);
    ck_assert_str_eq(places_of(&remarks), "2:1 ");
}
END_TEST

void add_tests(TCase *tests)
{
    keep_handles(tests);
    tcase_add_loop_test(tests, each_sample_reads_as_it_should, 0, COUNT_OF(samples));
    tcase_add_loop_test(tests, each_bad_sample_is_refused_with_what_would_help, 0,
                        COUNT_OF(refused_samples));
    tcase_add_test(tests, remarks_add_up_over_the_fleets_of_a_text);
    tcase_add_test(tests, remarks_past_the_first_are_only_counted);
    tcase_add_test(tests, the_title_of_a_record_is_a_remark);
    add_fleet_tests(tests);
    add_split_tests(tests);
    add_form_tests(tests);
    add_chart_tests(tests);
    add_record_tests(tests);
    add_slip_tests(tests);
    add_strict_tests(tests);
    add_modern_tests(tests);
    add_round_trip_tests(tests);
}
