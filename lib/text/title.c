/*
 * To take data for a title would lose it without a word, while to take a title for data only
 * brings an error. So a line that is in doubt is data.
 */

#include "text/title.h"

#include "text/list.h"

/* B4, and slips such as BB4, B4miss and B,4. */
static bool starts_like_cell(bship_span line)
{
    bship_coordinate coordinate;
    if (bship_coordinate_scan(&line, &coordinate))
        return true;
    int letters = bship_span_letters(&line);
    if (letters == 1)
        bship_fields_next(&line);
    int number = 0;
    return (letters == 1 || letters == 2) && bship_span_number(&line, &number) && number < 100;
}

/* A cell that no sentence follows ("Carier C1 down"), or a reply after something like a cell. */
static bool ends_like_data(const bship_rules *rules, bship_span line)
{
    bool cell_seen = false;
    bool scrap_last = false;
    int words_after = 0;
    while (bship_fields_next(&line) && *line.start) {
        bship_span field = bship_fields_peek(line);
        bship_span rest = line;
        if ((cell_seen || scrap_last) && bship_fields_take_reply(&rest) != BSHIP_NONE)
            return true;
        rest.start += *rest.start == '(' || *rest.start == '*';
        bool cell = bship_fields_take_board_cell(rules, &rest);
        rest = field;
        int letters = bship_span_letters(&rest);
        cell_seen |= cell;
        scrap_last = letters < 3 && bship_span_length(field) < 6;
        words_after = cell ? 0 : words_after + (letters >= 2);
        line.start = field.end;
    }
    return cell_seen && words_after < 3;
}

/* Whether a line is a ship or a shot, however badly typed. */
static bool is_like_list(const bship_rules *rules, bship_span line)
{
    int number = BSHIP_NONE;
    bship_list_take_bullet(rules, &line, &number);
    if (starts_like_cell(line))
        return true;
    /* A ship's name alone may be a title: "Battleship". */
    bship_span rest = line;
    bship_fields_take_ship(rules, &rest, UINT64_MAX);
    bship_fields_next(&rest);
    bship_coordinate coordinate;
    bship_point point;
    return bship_coordinate_scan(&rest, &coordinate) || bship_fields_take_pair(&rest, &point) ||
           ends_like_data(rules, line);
}

/* What a line's marks are, from one on. */
typedef struct {
    int plain, water, dots, ones;   /* Dots are the water that prose has little of. */
    int letters, different_letters; /* Other than O and X. */
    int groups, lone_plain;         /* Runs of glued marks, and those that are one plain mark. */
    int gaps;                       /* Between letters. */
    bool word;                      /* Three letters together, no two neighbours alike. */
} mark_census;

static bool is_first_of_its_kind(const bship_row *row, int from, int mark)
{
    while (bship_row_mark(row, from) != bship_row_mark(row, mark))
        from++;
    return from == mark;
}

static mark_census count_marks(const bship_row *row, int from)
{
    mark_census census = {0};
    for (int i = from, changes = 0; i < bship_row_kept(row); i++) {
        uint32_t character = bship_row_mark(row, i);
        uint32_t before = i > from ? bship_row_mark(row, i - 1) : 0;
        bool plain = bship_mark_is_plain(character);
        bool glued = bship_row_glued(row, i);
        census.plain += plain;
        census.water += bship_mark_is_water(character);
        census.dots += character == '.' || character == '_' || character == '~';
        census.ones += character == '1';
        census.groups += !glued;
        census.lone_plain += plain && !glued && !bship_row_glued(row, i + 1);
        bool letter = bship_is_letter(character);
        bool pair = letter && bship_is_letter(before);
        census.gaps += pair && !glued;
        changes = pair && glued ? changes + (character != before) : 0;
        census.word |= changes >= 2;
        census.letters += letter && !plain;
        census.different_letters += letter && !plain && is_first_of_its_kind(row, from, i);
    }
    census.word &= census.letters > 0;
    return census;
}

/* A header with the wrong letters must not pass for a title. */
static bool spells_other_labels(const bship_row *row)
{
    bool apart = true;
    for (int i = 0; i < row->count; i++) {
        if (!bship_is_letter(bship_row_mark(row, i)))
            return false;
        for (int before = 0; before < i; before++)
            if (bship_row_mark(row, before) == bship_row_mark(row, i))
                return false;
        apart &= !bship_row_glued(row, i);
    }
    return row->count >= 3 && (apart || (bship_row_mark(row, 1) == bship_row_mark(row, 0) + 1 &&
                                         bship_row_mark(row, 2) == bship_row_mark(row, 0) + 2));
}

/* Letters that could be a title or a header are the first row only if the grid needs them. */
static bool is_needed_as_row(const bship_rules *rules, mark_census census, bship_reader after)
{
    int most_letters = rules->touch == BSHIP_TOUCH_SIDES ? rules->ship_count : 1;
    bool prose = (census.word && census.gaps > 0) ||
                 (census.water < 2 && census.different_letters > most_letters);
    if (prose && census.dots == 0)
        return false;
    uint64_t blanks = 0;
    int rows = 1 + bship_rows_ahead(rules, after, 2 * rules->rows - 1, &blanks);
    bool another_follows =
        rows == 2 * rules->rows && (census.dots > 0 || blanks & bship_bit(rules->rows - 1));
    return rows == rules->rows || another_follows;
}

/* Dashes as wide as the board are water, unless what follows is whole without them. */
static bool is_underline(const bship_rules *rules, const bship_row *row, bship_reader after)
{
    uint32_t dash = bship_row_mark(row, 0);
    if (dash != '-' && dash != '_')
        return false;
    for (int i = 1; i < bship_row_kept(row); i++)
        if (bship_row_mark(row, i) != dash || !bship_row_glued(row, i))
            return false;
    uint64_t blanks = 0;
    int rows = bship_rows_ahead(rules, after, rules->rows + 1, &blanks);
    bship_row next;
    if (row->count < 3 || !bship_row_take_marked(rules, &after, &next))
        return false;
    if (rows < rules->rows - 1 && is_like_list(rules, next.line))
        return true;
    for (int i = 0; i < bship_row_kept(&next); i++)
        if (bship_row_mark(&next, i) == dash)
            return false;
    return row->count != rules->columns || rows == BSHIP_NONE ||
           (rows == rules->rows && row->fields == 1);
}

/* Whether a line that does not fit is near enough to a row to be refused as one. */
static bool is_like_row(const bship_rules *rules, const bship_row *row, mark_census census)
{
    if (row->fields >= bship_max(rules->columns, 3) && 2 * census.lone_plain > census.groups)
        return true;
    uint32_t first = bship_row_mark(row, 0);
    return !census.word && (bship_row_is_misnumbered(rules, row) ||
                            ((bship_mark_is_plain(first) || bship_is_letter(first)) &&
                             (census.dots >= 2 || 2 * census.plain >= bship_row_kept(row))));
}

bship_line_kind bship_row_classify(const bship_rules *rules, const bship_row *row,
                                   const bship_reader *after)
{
    if (is_underline(rules, row, *after))
        return BSHIP_LINE_TITLE;
    int from = bship_row_number(rules, row, 1);
    from = bship_row_fits(rules, row, from) ? from : 0;
    bool fits = bship_row_fits(rules, row, from);
    mark_census census = count_marks(row, from);
    bool sparse = fits && row->count < rules->columns - 1;
    if (bship_row_is_header(rules, row) || (!sparse && spells_other_labels(row)))
        return fits && is_needed_as_row(rules, census, *after) ? BSHIP_LINE_ROW : BSHIP_LINE_HEADER;

    /* A1-B1 on a narrow board, or 1B with a spreadsheet's padding, has the marks of a row. */
    bool lone_cell = from == 1 && row->count == 2 && rules->columns > 1 &&
                     bship_row_crowded(row, 0) != BSHIP_NONE;
    if (fits && !census.word && (census.letters == 0 || (census.ones == 0 && !lone_cell)))
        return BSHIP_LINE_ROW;
    bool like_row = fits ? !census.word || is_needed_as_row(rules, census, *after)
                         : is_like_row(rules, row, census);
    bool like_list = is_like_list(rules, row->line);
    bool watery = census.dots >= 2 || (fits && census.water >= 4 && census.ones == 0);
    if (like_row && (!like_list || watery))
        return BSHIP_LINE_ROW;
    return like_list ? BSHIP_LINE_LIST : BSHIP_LINE_TITLE;
}

bship_data_start bship_find_data(const bship_rules *rules, bship_reader *reader)
{
    bship_data_start found = {.format = BSHIP_NONE};
    /* Empty rows above a grid may be part of it. */
    const char *top = reader->next;
    bship_row row;
    while (found.titles <= BSHIP_MAX_TITLES && bship_row_take_marked(rules, reader, &row)) {
        bship_line_kind kind = bship_row_classify(rules, &row, reader);
        if (kind != BSHIP_LINE_TITLE) {
            reader->next = kind == BSHIP_LINE_ROW ? top : row.line.start;
            found.format = kind == BSHIP_LINE_LIST ? BSHIP_FORMAT_LIST : BSHIP_FORMAT_GRID;
            break;
        }
        if (found.titles++ < 2)
            found.doubtful = (bship_span){row.marks[0].at, row.line.end};
        top = reader->next;
    }
    return found;
}
