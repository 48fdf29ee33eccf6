/* Fleets and charts typed in random mixes of the forms that people use. */

#include "base/span.h"
#include "suite.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct {
    bship_random *random;
    const bship_rules *rules;
    const char *newline;
    bool titled;
    bool untidy; /* With stray spaces and blank lines. */
    size_t length;
    char text[1 << 16];
} typist;

#define CHOOSE(who, ...)                                                                           \
    ((const char *[]){__VA_ARGS__})[bship_random_below((who)->random,                              \
                                                       COUNT_OF(((const char *[]){__VA_ARGS__})))]

static bool one_in(const typist *who, int chances)
{
    return bship_random_below(who->random, chances) == 0;
}

__attribute__((format(printf, 2, 3))) static void type(typist *who, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    who->length +=
        vsnprintf(who->text + who->length, sizeof who->text - who->length, format, values);
    va_end(values);
    ck_assert(who->length < sizeof who->text);
}

static void end_line(typist *who)
{
    type(who, "%s%s", who->untidy && one_in(who, 3) ? "  " : "", who->newline);
    if (who->untidy && one_in(who, 6))
        type(who, "%s%s", CHOOSE(who, "", "  "), who->newline);
    if (who->untidy && one_in(who, 4))
        type(who, "%s", CHOOSE(who, " ", "\xc2\xa0"));
}

static typist *start_typing(const bship_rules *rules, bship_random *random)
{
    /* With a single row, a title or a header that is set apart could as well be a grid. */
    bool tall = bship_rules_get(rules, BSHIP_RULE_ROWS) > 1;
    typist *who = new_memory(sizeof *who);
    who->random = random;
    who->rules = rules;
    who->newline = CHOOSE(who, "\n", "\r\n", "\r");
    who->untidy = tall && one_in(who, 3);
    type(who, "%s", one_in(who, 4) ? "\xef\xbb\xbf" : "");
    who->titled = tall && one_in(who, 2);
    if (who->titled) {
        type(who, "%s",
             CHOOSE(who, "My fleet", "Battleship", "# Player 1", "Мой флот", "*** Round 2 ***",
                    "10x10 fleet", "Saved 2024-05-01", "Our own navy", "Game 1;;;;;;;;;;", "sep=;",
                    "Ship,Start,Direction", "Oxford", "A fine fleet", "1. Home waters"));
        end_line(who);
    }
    return who;
}

static const char *finish_typing(typist *who)
{
    size_t tail = strlen(who->newline);
    if (one_in(who, 4) && who->length >= tail &&
        strcmp(who->text + who->length - tail, who->newline) == 0)
        who->text[who->length -= tail] = '\0';
    return who->text;
}

typedef struct {
    const char *separator, *frame, *quote;
    bool fielded; /* Its separator can leave a cell empty. */
    bool headed, numbered;
    int left, right, above, below; /* A spreadsheet's padding. */
} table;

static table choose_table(typist *who)
{
    table style = {.separator = CHOOSE(who, "", "", " ", "  ", "\t", ",", ", ", ";", "|", " | ")};
    style.fielded = strspn(style.separator, " ") < strlen(style.separator);
    style.frame = one_in(who, 4) && !strpbrk(style.separator, ",;\t") ? "|" : "";
    style.quote = strpbrk(style.separator, ",;\t") && one_in(who, 4) ? "\"" : "";
    style.headed = one_in(who, 2);
    style.numbered = one_in(who, 2);
    if (strpbrk(style.separator, ",;\t") && one_in(who, 3)) {
        style.left = bship_random_below(who->random, 2);
        style.right = bship_random_below(who->random, 3);
        style.above = bship_random_below(who->random, 2);
        style.below = bship_random_below(who->random, 3);
    }
    return style;
}

static void type_row(typist *who, const table *style, const char *number, const char **cells)
{
    int columns = bship_rules_get(who->rules, BSHIP_RULE_COLUMNS);
    int first = -style->left - style->numbered;
    type(who, "%s", style->frame);
    for (int column = first; column < columns + style->right; column++) {
        const char *cell = column >= 0 && column < columns   ? cells[column]
                           : column == -1 && style->numbered ? number
                                                             : "";
        const char *before = column == 0 && !*style->separator ? " " : style->separator;
        type(who, "%s%s%s%s", column > first ? before : "", style->quote, cell ? cell : "",
             style->quote);
    }
    type(who, "%s", style->frame);
    end_line(who);
}

static void type_table(typist *who, const table *style, const char **cells)
{
    int columns = bship_rules_get(who->rules, BSHIP_RULE_COLUMNS);
    const char *nothing[BSHIP_MAX_SIDE] = {NULL};
    for (int i = 0; i < style->above; i++)
        type_row(who, style, "", nothing);
    if (style->headed) {
        char labels[BSHIP_MAX_SIDE][BSHIP_MAX_CELL_TEXT];
        const char *header[BSHIP_MAX_SIDE] = {NULL};
        for (int column = 0; column < columns; column++) {
            OK(bship_rules_write_label(who->rules, column, labels[column], sizeof *labels, NULL));
            header[column] = labels[column];
        }
        type_row(who, style, "", header);
    }
    for (int row = 0; row < bship_rules_get(who->rules, BSHIP_RULE_ROWS); row++) {
        char number[12];
        (void)snprintf(number, sizeof number, "%d", row + 1);
        type_row(who, style, number, cells + (ptrdiff_t)row * columns);
    }
    for (int i = 0; i < style->below; i++)
        type_row(who, style, "", nothing);
}

/* Empty cells leave padding in doubt, unless labels say where the board is. */
static bool is_fair_refusal(const typist *who, const table *style, bool empties,
                            bship_status status)
{
    bool across = (style->left || style->right) && !style->headed && !style->numbered;
    bool down = (style->above || style->below) && !style->headed && !style->numbered;
    bool lone_row = bship_rules_get(who->rules, BSHIP_RULE_ROWS) == 1 && !style->headed;
    /* Where each row is a number and one letter, it is a coordinate too. */
    bool like_cells =
        style->numbered && !style->headed && bship_rules_get(who->rules, BSHIP_RULE_COLUMNS) <= 2;
    if (status == BSHIP_ERROR_AMBIGUOUS)
        return (empties && (across || down)) || lone_row || like_cells;
    /* A stray blank line may cut a padded grid into what look like two. */
    return status == BSHIP_ERROR_SYNTAX && empties && down && who->untidy;
}

/* Under two columns there is nothing to separate, so no cell can be left empty. */
static bool may_leave_empty(const variant *played, const table *style)
{
    return style->fielded && played->columns > 1;
}

static void type_fleet_grid(const variant *played, bship_random *random, const bship_fleet *fleet)
{
    typist *who = start_typing(played->rules, random);
    table style = choose_table(who);
    bool empties = may_leave_empty(played, &style) && one_in(who, 2);
    bool mixed = one_in(who, 4);
    const char *water = NULL;
    const char *ship = NULL;
    const char *grid = fleet_text(fleet, BSHIP_FORMAT_GRID);
    bship_span glyphs = bship_span_of(TEXT(grid));
    char letters[BSHIP_MAX_CELLS][BSHIP_MAX_UTF8] = {{0}};
    const char *cells[BSHIP_MAX_CELLS] = {NULL};
    for (int cell = 0; cell < played->cells; cell++) {
        if (cell == 0 || mixed) {
            water = empties && (!mixed || one_in(who, 2))
                        ? ""
                        : CHOOSE(who, ".", "_", "-", "~", "0", "o", "O", "о");
            ship = CHOOSE(who, "#", "*", "x", "X", "1", "■", "х");
        }
        bship_span_accept(&glyphs, '\n');
        uint32_t mark = bship_span_take(&glyphs);
        bship_utf8_encode(one_in(who, 4) && mark < 0x100 ? mark | 0x20 : mark, letters[cell]);
        cells[cell] = mark == '.' ? water : mark == '#' ? ship : letters[cell];
    }
    type_table(who, &style, cells);
    const char *text = finish_typing(who);
    trying("%s\n%s", played->line, text);
    if (is_fair_refusal(who, &style, empties,
                        bship_fleet_read(new_fleet(played->rules), TEXT(text), NULL, NULL)))
        return;
    ck_assert_str_eq(fleet_text(fleet_typed(played->rules, text), BSHIP_FORMAT_LIST),
                     fleet_text(fleet_typed(played->rules, grid), BSHIP_FORMAT_LIST));
}

static void type_cell(typist *who, int cell, bool may_be_apart)
{
    int columns = bship_rules_get(who->rules, BSHIP_RULE_COLUMNS);
    char label[BSHIP_MAX_CELL_TEXT];
    OK(bship_rules_write_label(who->rules, cell % columns, label, sizeof label, NULL));
    if (label[1] == '\0' && one_in(who, 3))
        label[0] |= 0x20;
    if (one_in(who, 6))
        type(who, "%d%s", cell / columns + 1, label);
    else
        type(who, "%s%s%d", label, CHOOSE(who, "", "", "-", may_be_apart ? " " : ""),
             cell / columns + 1);
}

static void type_ship(typist *who, const char *gap, const bship_fleet *fleet, int ship)
{
    view seen;
    OK(bship_fleet_view(fleet, seen.states, seen.ships, BSHIP_MAX_CELLS));
    cell_list body = {0};
    for (int cell = 0; cell < bship_rules_cells(who->rules); cell++)
        if (seen.ships[cell] == ship)
            body.cell[body.count++] = cell;
    int columns = bship_rules_get(who->rules, BSHIP_RULE_COLUMNS);
    int first = body.cell[0];
    int last = body.cell[body.count - 1];
    bool across = first / columns == last / columns;
    bool straight =
        across || (last - first == (body.count - 1) * columns && first % columns == last % columns);
    char name[BSHIP_MAX_NAME + 1];
    OK(bship_rules_write_ship_name(who->rules, ship, name, sizeof name, NULL));
    bool named = name[0] && one_in(who, 2);
    if (named)
        type(who, "%s%s", name, gap);

    if (straight && one_in(who, 3)) {
        bool backwards = one_in(who, 2);
        type_cell(who, backwards ? last : first, true);
        type(who, "%s", CHOOSE(who, "-", " - ", "–"));
        type_cell(who, backwards ? first : last, true);
    } else if (straight && one_in(who, 2)) {
        type_cell(who, first, true);
        type(who, "%s%s", gap, across ? CHOOSE(who, "H", "h") : CHOOSE(who, "V", "v"));
        if (!named || one_in(who, 2))
            type(who, "%s%d", gap, body.count);
    } else {
        for (int i = 0; i < body.count; i++) {
            type(who, "%s", i > 0 ? gap : "");
            type_cell(who, body.cell[i], i != 1);
        }
    }
}

static void type_fleet_list(const variant *played, bship_random *random, const bship_fleet *fleet)
{
    typist *who = start_typing(played->rules, random);
    const char *gap = CHOOSE(who, " ", "\t", ",", ", ", ";", " | ", "\",\"");
    const char *edge = gap[0] == '"' ? "\"" : gap[1] == '|' ? "|" : "";
    for (int ship = 0; ship < played->ships; ship++) {
        type(who, "%s", edge);
        type_ship(who, gap, fleet, ship);
        type(who, "%s%s", edge, one_in(who, 4) ? gap : "");
        end_line(who);
    }
    const char *text = finish_typing(who);
    trying("%s\n%s", played->line, text);
    ck_assert_str_eq(fleet_text(fleet_typed(played->rules, text), BSHIP_FORMAT_LIST),
                     fleet_text(fleet, BSHIP_FORMAT_LIST));
}

static variant usual_or_random(bship_random *random, int round)
{
    static const char *const usual[] = {"russian", "hasbro", "labels=cyrillic",
                                        "german labels=РЕСПУБЛИКА"};
    return round % 2 ? variant_named(usual[round / 2 % COUNT_OF(usual)])
                     : random_variant(random, BSHIP_MAX_SIDE);
}

START_TEST(any_mix_of_forms_reads_as_the_same_fleet)
{
    bship_random random = {1};
    for (int round = 0; round < rounds(600); round++, free_kept()) {
        variant played = usual_or_random(&random, round);
        for (int i = 0; i < 20; i++) {
            bship_fleet *fleet =
                fleet_dealt(played.rules, played.dealer, bship_random_next(&random));
            type_fleet_grid(&played, &random, fleet);
            type_fleet_list(&played, &random, fleet);
        }
    }
}
END_TEST

static void type_chart_grid(const variant *played, bship_random *random, const char *grid)
{
    typist *who = start_typing(played->rules, random);
    table style = choose_table(who);
    bool empties = may_leave_empty(played, &style) && one_in(who, 2);
    const char *cells[BSHIP_MAX_CELLS] = {NULL};
    for (int cell = 0; cell < played->cells; cell++) {
        char mark = grid[cell + cell / played->columns];
        cells[cell] = mark == 'o'   ? CHOOSE(who, "o", "O", "о")
                      : mark == 'x' ? CHOOSE(who, "x", "X", "Х")
                      : mark == '#' ? "#"
                      : empties     ? ""
                                    : ".";
    }
    type_table(who, &style, cells);
    const char *text = finish_typing(who);
    trying("%s\n%s", played->line, text);
    if (is_fair_refusal(who, &style, empties,
                        bship_chart_read(new_chart(played->rules), TEXT(text), NULL)))
        return;
    ck_assert_str_eq(chart_text(chart_typed(played->rules, text), BSHIP_FORMAT_GRID), grid);
}

static void type_chart_list(const variant *played, bship_random *random, const bship_chart *chart)
{
    typist *who = start_typing(played->rules, random);
    const char *gap = CHOOSE(who, " ", "\t", ",", ", ", ";", " | ", "\",\"");
    bship_reply reply = SIZED(bship_reply);
    for (int shot = 0; bship_chart_reply(chart, shot, &reply) == BSHIP_OK; shot++) {
        type_cell(who, reply.cell, true);
        type(who, "%s%s", gap,
             reply.kind == BSHIP_REPLY_MISS  ? CHOOSE(who, "miss", "MISS", "мимо")
             : reply.kind == BSHIP_REPLY_HIT ? CHOOSE(who, "hit", "Hit", "Ранил")
                                             : CHOOSE(who, "sunk", "Sunk", "УБИЛ"));
        bool bare = played->touch != BSHIP_TOUCH_SIDES && one_in(who, 2);
        if (reply.ship != BSHIP_NONE)
            type(who, "%s#%d", gap, reply.ship + 1);
        if (reply.size > 0 && !bare && (reply.wreck_count == 0 || one_in(who, 2)))
            type(who, "%s%d", gap, reply.size);
        for (int i = 0; !bare && i < reply.wreck_count; i++) {
            type(who, "%s", gap);
            type_cell(who, reply.wreck[i], true);
        }
        end_line(who);
    }
    const char *text = finish_typing(who);
    trying("%s\n%s", played->line, text);
    if (bship_chart_replies(chart) == 0) {
        ck_assert_int_eq(bship_chart_read(new_chart(played->rules), TEXT(text), NULL),
                         who->titled ? BSHIP_ERROR_SYNTAX : BSHIP_OK);
        return;
    }
    const bship_chart *read = chart_typed(played->rules, text);
    ck_assert_int_eq(bship_chart_replies(read), bship_chart_replies(chart));
    bship_reply again = SIZED(bship_reply);
    for (int shot = 0; bship_chart_reply(chart, shot, &reply) == BSHIP_OK; shot++) {
        OK(bship_chart_reply(read, shot, &again));
        ck_assert(memcmp(&reply, &again, sizeof reply) == 0);
    }
}

START_TEST(any_mix_of_forms_reads_as_the_same_chart)
{
    bship_random random = {2};
    for (int round = 0; round < rounds(600); round++, free_kept()) {
        variant played = usual_or_random(&random, round);
        match both = start_match(&played, &random);
        bship_chart *chart = new_chart(played.rules);
        for (int i = 0; i < 6; i++) {
            OK(bship_game_chart(both.host, 0, chart));
            type_chart_list(&played, &random, chart);
            char grid[2 * BSHIP_MAX_CELLS + 1];
            if (bship_chart_write(chart, BSHIP_FORMAT_GRID, grid, sizeof grid, NULL) == BSHIP_OK &&
                bship_chart_read(chart, TEXT(grid), NULL) == BSHIP_OK)
                type_chart_grid(&played, &random, chart_text(chart, BSHIP_FORMAT_GRID));
            play_match(&played, &both, &random, 1 + played.cells / 4);
        }
    }
}
END_TEST

START_TEST(ships_in_a_rule_line_stay_apart_whatever_is_between_them)
{
    static const char *const lines[] = {"fleet=Big Tug:3,2,Raft:1", "fleet = Big Tug : 3; 2;Raft:1",
                                        "fleet=Big Tug:3\t2\tRaft:1"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char written[256];
        OK(bship_rules_write(new_rules(lines[i]), written, sizeof written, NULL));
        ck_assert(strstr(written, " fleet=\"Big Tug\":3,2,Raft:1 "));
    }
    bship_rules *rules = NULL;
    FAILS(bship_rules_read(TEXT("fleet=Tug:3 Raft:1"), &rules, NULL), SYNTAX);
    FAILS(bship_rules_read(TEXT("fleet=3 Raft:1"), &rules, NULL), SYNTAX);
    FAILS(bship_rules_read(memset(new_memory(65537), '"', 65537), 65537, &rules, NULL), TOO_LARGE);
}
END_TEST

void add_form_tests(TCase *tests)
{
    tcase_add_test(tests, ships_in_a_rule_line_stay_apart_whatever_is_between_them);
    tcase_add_test(tests, any_mix_of_forms_reads_as_the_same_fleet);
    tcase_add_test(tests, any_mix_of_forms_reads_as_the_same_chart);
}
