/* Valid texts with one line mistyped, or with remarks added. */

#include "suite.h"

#include <stdio.h>

enum { MOST_LINES = 128, LONGEST_LINE = 128 };

typedef struct {
    const bship_rules *rules;
    bool of_fleet;
    int headers;  /* Lines at the top that hold no data. */
    bool tabular; /* Whether a remark beside a line would be in one of its fields. */
    int count;
    char lines[MOST_LINES][LONGEST_LINE];
} typed_text;

#define ADD(line, ...)                                                                             \
    (void)snprintf((line) + strlen(line), LONGEST_LINE - strlen(line), __VA_ARGS__)

static int one_of(bship_random *random, int choices)
{
    return bship_random_below(random, choices);
}

static void type_grid(typed_text *text, const char *grid, bship_random *random)
{
    const char *gap = (const char *[]){"", "", " ", ",", ";", "\t"}[one_of(random, 6)];
    bool labelled = one_of(random, 2);
    bool empties = *gap && *gap != ' ' && one_of(random, 2);
    bool digits = text->of_fleet && !empties && one_of(random, 3) == 0;
    text->tabular = empties;
    text->headers = labelled && one_of(random, 2);
    for (int row = -text->headers; row < 10; row++) {
        char *line = text->lines[text->count++];
        if (labelled)
            ADD(line, "%.0d%s", row + 1, *gap ? gap : " ");
        for (int column = 0; column < 10; column++) {
            int glyph = row < 0 ? 'A' + column : grid[row * 11 + column];
            glyph = digits && glyph == '.' ? '0' : digits && glyph == '#' ? '1' : glyph;
            ADD(line, "%s%.*s", column ? gap : "", !(empties && glyph == '.'),
                (char[]){(char)glyph});
        }
    }
}

static void type_ships(typed_text *text, const bship_fleet *fleet, bship_random *random)
{
    int style = one_of(random, 5);
    bool named = bship_rules_ships(text->rules) == 5 && (style == 4 || one_of(random, 2));
    const char *gap = style == 4 || one_of(random, 2) ? "," : " ";
    text->headers = text->tabular = style == 4;
    if (text->headers)
        ADD(text->lines[0], "%sStart,End", named ? "Ship," : "");
    text->count = text->headers;
    for (int ship = 0; ship < bship_rules_ships(text->rules); ship++) {
        char *line = text->lines[text->count++];
        int32_t down = 0;
        int32_t column = 0;
        int32_t row = 0;
        int size = bship_rules_ship_size(text->rules, ship);
        OK(bship_fleet_position(fleet, ship, &down, &column, &row));
        if (named)
            OK(bship_rules_write_ship_name(text->rules, ship, line, LONGEST_LINE, NULL));
        ADD(line, "%s%c%d", named ? gap : "", 'A' + column, row + 1);
        if (style == 0)
            ADD(line, "%s%c%s%.0d", gap, "HV"[down], named ? "" : gap, named ? 0 : size);
        for (int i = style == 1 ? 1 : size - 1; style > 0 && i < size && (i > 0 || style == 4); i++)
            ADD(line, "%s%c%d", style == 1 || style == 4 ? gap : "-", 'A' + column + i * !down,
                row + 1 + i * down);
    }
}

static void type_shots(typed_text *text, const char *list, bship_random *random)
{
    int style = one_of(random, 4);
    text->count = text->headers = text->tabular = style == 3;
    if (text->headers)
        ADD(text->lines[0], "Turn,Cell,Result,Notes");
    for (int shot = 1; *list; list += strcspn(list, "\n") + 1, shot++) {
        char *line = text->lines[text->count++];
        int cell = (int)strcspn(list, " ");
        if (style >= 2)
            ADD(line, "%d%s", shot, style == 2 ? ". " : ",");
        ADD(line, "%.*s%c%.*s%s", cell, list, style % 2 ? ',' : ' ',
            (int)strcspn(list, "\n") - cell - 1, list + cell + 1, style == 3 ? "," : "");
    }
}

static typed_text *random_text(bship_random *random)
{
    variant played = variant_named(one_of(random, 2) ? "russian" : "hasbro");
    typed_text *text = new_memory(sizeof *text);
    text->rules = played.rules;
    text->of_fleet = one_of(random, 2);
    match both = start_match(&played, random);
    bool as_grid = one_of(random, 2);
    if (text->of_fleet && as_grid) {
        type_grid(text, fleet_text(both.fleets[0], BSHIP_FORMAT_GRID), random);
    } else if (text->of_fleet) {
        type_ships(text, both.fleets[0], random);
    } else {
        bship_chart *chart = new_chart(played.rules);
        char grid[128];
        play_match(&played, &both, random, 10 + one_of(random, 50));
        OK(bship_game_chart(both.host, 0, chart));
        if (as_grid && !bship_chart_write(chart, BSHIP_FORMAT_GRID, grid, sizeof grid, NULL) &&
            !read_either(played.rules, false, grid).status)
            type_grid(text, grid, random);
        else
            type_shots(text, chart_text(chart, BSHIP_FORMAT_LIST), random);
    }
    return text;
}

/* The first `count` lines, with another in place of one of them. */
static char *joined(const typed_text *text, int count, int index, const char *instead)
{
    char *all = new_memory(sizeof text->lines + 1);
    for (int i = 0, at = 0; i < count; i++)
        at += snprintf(all + at, LONGEST_LINE + 1, "%s\n", i == index ? instead : text->lines[i]);
    return all;
}

/* Drops a character, adds one, or types another. */
static void mistype(const char *line, char *slipped, bship_random *random)
{
    int kind = one_of(random, 3);
    int at = one_of(random, (int)strlen(line) + (kind == 1));
    char wrong = (char)(' ' + one_of(random, '~' - ' ' + 1));
    (void)snprintf(slipped, LONGEST_LINE, "%.*s%.*s%s", at, line, kind > 0, &wrong,
                   line + at + (kind != 1));
}

static bool is_passed_over(const bship_remarks *remarks, int line)
{
    for (int i = 0; i < remarks->count; i++)
        if (remarks->lines[i] == line && remarks->columns[i] == 1)
            return true;
    return false;
}

START_TEST(a_mistyped_line_is_never_dropped_and_no_other_is_blamed)
{
    bship_random random = {13};
    int refused = 0;
    int tries = 0;
    for (int round = 0; round < rounds(3000); round++, free_kept()) {
        const typed_text *text = random_text(&random);
        for (int i = 0; i < 12; i++, tries++) {
            int data = text->count - text->headers;
            int index = text->headers + (i % 3 == 0   ? 0
                                         : i % 3 == 1 ? data - 1
                                                      : one_of(&random, data));
            char slipped[LONGEST_LINE];
            mistype(text->lines[index], slipped, &random);
            const char *typed = joined(text, text->count, index, slipped);
            reading read = read_either(text->rules, text->of_fleet, typed);
            trying("line %d, but %d: %s, in\n%s", index + 1, read.error.line, read.error.message,
                   typed);
            refused += read.status != BSHIP_OK;
            if (read.status == BSHIP_OK) {
                reading without =
                    read_either(text->rules, text->of_fleet, joined(text, text->count, index, ""));
                ck_assert(!is_passed_over(&read.remarks, index + 1));
                ck_assert(without.status || strcmp(read.list, without.list) != 0);
            } else if (read.error.line != index + 1) {
                /* A slip may make another valid line, which only a later one contradicts. */
                ck_assert(!text->of_fleet && read.status != BSHIP_ERROR_SYNTAX);
            }
        }
    }
    ck_assert_int_gt(refused, tries / 2);
}
END_TEST

static const char *remark_at(int index)
{
    static const char *const remarks[] = {"My fleet",
                                          "Battleship 2",
                                          "No 1",
                                          "Your move!",
                                          "# Player 1",
                                          "2024-05-01",
                                          "*** Round 2 ***",
                                          "Мой флот",
                                          "10x10 fleet",
                                          "Good luck, Sam",
                                          "(draft)",
                                          "A fine fleet",
                                          "Game 1;;;;;;;;;;",
                                          "sep=;",
                                          "Oxford",
                                          "OK",
                                          "// saved on Sunday",
                                          "Battleships"};
    return remarks[index % COUNT_OF(remarks)];
}

START_TEST(remarks_above_below_and_beside_change_nothing_and_are_reported)
{
    static const char *const asides[] = {"  my big one", " # lucky",     " // said Sam",
                                         " (in haste)",  " - well done", "\tвот так"};
    bship_random random = {14};
    for (int round = 0; round < rounds(6000); round++, free_kept()) {
        const typed_text *text = random_text(&random);
        reading plain = read_either(text->rules, text->of_fleet, joined(text, text->count, -1, ""));
        int index = text->headers + one_of(&random, text->count - text->headers);
        bool beside = !text->tabular && one_of(&random, 2);
        char line[LONGEST_LINE] = "";
        ADD(line, "%s%s", text->lines[index],
            beside ? asides[one_of(&random, COUNT_OF(asides))] : "");

        int above = one_of(&random, 3);
        int below = one_of(&random, 3);
        char *typed = new_memory(2 * sizeof text->lines);
        for (int i = 0, at = 0; i <= above + below; i++)
            at += snprintf(typed + at, sizeof text->lines, "%s%s",
                           i == above ? joined(text, text->count, index, line)
                                      : remark_at(round + 5 * i),
                           i == above ? "" : "\n");
        reading read = read_either(text->rules, text->of_fleet, typed);
        trying("%d: %s, in\n%s", read.error.line, read.error.message, typed);
        OK(plain.status);
        OK(read.status);
        ck_assert_str_eq(read.list, plain.list);
        ck_assert_int_eq(read.remarks.count, above + beside + below);
        for (int i = 0; i < above + below; i++)
            ck_assert(is_passed_over(&read.remarks, i + 1 + (i < above ? 0 : text->count)));
    }
}
END_TEST

void add_slip_tests(TCase *tests)
{
    tcase_add_test(tests, a_mistyped_line_is_never_dropped_and_no_other_is_blamed);
    tcase_add_test(tests, remarks_above_below_and_beside_change_nothing_and_are_reported);
}
