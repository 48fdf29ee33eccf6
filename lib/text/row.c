#include "text/row.h"

#include "text/fields.h"

enum {
    MIDDLE_DOT = 0xb7,
    CYRILLIC_O = 0x41e,
    CYRILLIC_X = 0x425,
    FIRST_BOX_LINE = 0x2500,
    BOX_BAR = 0x2502,
    LAST_BOX_LINE = 0x257f,
    BLACK_SQUARE = 0x25a0
};

static uint32_t fold_mark(uint32_t character)
{
    character = bship_upper(character);
    if (character < 0x80)
        return character;
    if (character == CYRILLIC_O || character == CYRILLIC_X)
        return character == CYRILLIC_O ? 'O' : 'X';
    return character == MIDDLE_DOT ? '.' : bship_is_dash(character) ? '-' : character;
}

bool bship_mark_is_water(uint32_t character)
{
    return character == '.' || character == '_' || character == '-' || character == '~' ||
           character == '0' || character == 'O';
}

bool bship_mark_is_ship(uint32_t character)
{
    return character == '#' || character == '*' || character == 'X' || character == '1' ||
           character == BLACK_SQUARE;
}

bool bship_line_is_ruling(bship_span line)
{
    bship_span_skip_spaces(&line);
    if (bship_span_length(line) >= 3 && memcmp(line.start, "```", 3) == 0)
        return true;
    /* Dashes alone are water, even between a pair of bars. */
    bool drawn = false;
    bool long_dash = false;
    int bars = 0;
    for (uint32_t last = 0; !bship_span_empty(line);) {
        uint32_t character = bship_span_take(&line);
        if (character == '|' || character == BOX_BAR)
            bars++;
        else if (character == '+' || character == '=' ||
                 (character >= FIRST_BOX_LINE && character <= LAST_BOX_LINE))
            drawn = true;
        else if (character != '-' && character != ':' && !bship_is_space(character))
            return false;
        long_dash |= character == '-' && (last == '-' || last == ':');
        last = character;
    }
    return drawn || (long_dash && bars > 2);
}

void bship_row_split(bship_span line, bship_row *row)
{
    bship_mark mark = {0};
    row->line = line;
    row->count = 0;
    while (!bship_span_empty(line)) {
        mark.at = line.start;
        uint32_t character = bship_span_take(&line);
        if (bship_is_separator(character) || character == BOX_BAR) {
            mark.fields[BSHIP_BY_COMMA] += character == ',' || character == ';';
            mark.fields[BSHIP_BY_BAR] += character == '|' || character == BOX_BAR;
            mark.fields[BSHIP_BY_TAB] += character == '\t';
            mark.glued = false;
            continue;
        }
        if (row->count < BSHIP_MAX_ROW_MARKS) {
            row->marks[row->count] = mark;
            row->marks[row->count].character = fold_mark(character);
        }
        row->count++;
        mark.glued = true;
    }
    row->separator = 0;
    for (int kind = 1; kind < BSHIP_SEPARATOR_KINDS; kind++)
        if (mark.fields[kind] > mark.fields[row->separator])
            row->separator = kind;
    row->fields = mark.fields[row->separator] + 1;
}

bool bship_row_take(bship_reader *reader, bship_row *row)
{
    bship_span line;
    do {
        if (!bship_reader_line(reader, &line))
            return false;
    } while (bship_line_is_ruling(line));
    bship_row_split(line, row);
    return true;
}

bool bship_row_take_marked(bship_reader *reader, bship_row *row)
{
    while (bship_row_take(reader, row))
        if (row->count > 0)
            return true;
    return false;
}

static int marks_kept(const bship_row *row)
{
    return bship_min(row->count, BSHIP_MAX_ROW_MARKS);
}

/* The character of a mark, or 0 past the last. */
static uint32_t mark_at(const bship_row *row, int index)
{
    return index < marks_kept(row) ? row->marks[index].character : 0;
}

static bool mark_is_glued(const bship_row *row, int index)
{
    return index < marks_kept(row) && row->marks[index].glued;
}

int bship_row_number(const bship_rules *rules, const bship_row *row, int number)
{
    int marks = mark_at(row, 0) == (uint32_t)('0' + number / 10) && mark_is_glued(row, 1);
    if ((number >= 10 && marks == 0) || mark_at(row, marks) != (uint32_t)('0' + number % 10))
        return 0;
    uint32_t after = mark_at(row, ++marks);
    bool full_stop = after == '.' && mark_is_glued(row, marks) && !mark_is_glued(row, marks + 1) &&
                     row->count - marks == rules->columns + 1;
    return marks + (full_stop || after == ':' || after == ')');
}

bool bship_row_is_spread(const bship_row *row, int from)
{
    for (int i = from + 1; i < marks_kept(row); i++)
        if (bship_row_field(row, i) == bship_row_field(row, i - 1))
            return false;
    return true;
}

static bool is_plain_mark(uint32_t character)
{
    return bship_mark_is_water(character) || bship_mark_is_ship(character);
}

bool bship_row_fits(const bship_rules *rules, const bship_row *row, int from)
{
    int cells = row->count - from;
    if (cells > rules->columns)
        return false;
    for (int i = from; i < row->count; i++)
        if (!is_plain_mark(mark_at(row, i)) && !bship_is_letter(mark_at(row, i)))
            return false;
    return cells == rules->columns ||
           (row->fields >= rules->columns && bship_row_is_spread(row, from));
}

static int leading_digits(const bship_row *row)
{
    int digits = 0;
    while (bship_is_digit(mark_at(row, digits)) && (digits == 0 || mark_is_glued(row, digits)))
        digits++;
    return digits;
}

bool bship_row_is_misnumbered(const bship_rules *rules, const bship_row *row)
{
    int digits = leading_digits(row);
    /* A row of 0 and 1 with a cell too many is only that. */
    bool could_be_cell = digits == 1 && mark_at(row, 0) <= '1' &&
                         (mark_at(row, 0) == '1' || bship_is_digit(mark_at(row, 1)));
    return digits >= 1 && digits <= 2 && !could_be_cell && !bship_row_fits(rules, row, 0) &&
           bship_row_fits(rules, row, digits);
}

/* What a line's marks are, from one on. */
typedef struct {
    int plain, water, dots, ones; /* Dots are the water that prose has little of. */
    int letters, different_letters;
    int gaps;  /* Between letters. */
    bool word; /* Three letters together, no two neighbours alike. */
} mark_census;

static mark_census count_marks(const bship_row *row, int from)
{
    mark_census census = {0};
    for (int i = from, changes = 0; i < marks_kept(row); i++) {
        uint32_t character = mark_at(row, i);
        census.plain += is_plain_mark(character);
        census.water += bship_mark_is_water(character);
        census.dots += character == '.' || character == '_' || character == '~';
        census.ones += character == '1';
        bool pair = i > from && bship_is_letter(character) && bship_is_letter(mark_at(row, i - 1));
        bool in_word = pair && mark_is_glued(row, i);
        census.gaps += pair && !in_word;
        changes = in_word ? changes + (character != mark_at(row, i - 1)) : 0;
        census.word |= changes >= 2;
        if (!bship_mark_is_letter(character))
            continue;
        int first = from;
        while (mark_at(row, first) != character)
            first++;
        census.letters++;
        census.different_letters += first == i;
    }
    census.word &= census.letters > 0;
    return census;
}

static bool ends_with_labels(const bship_rules *rules, const bship_row *row)
{
    int corner = row->count - rules->columns;
    if (corner < 0 || (corner > 0 && (rules->columns < 3 || mark_is_glued(row, corner) ||
                                      bship_is_digit(mark_at(row, 0)))))
        return false;
    for (int column = 0; column < rules->columns; column++)
        if (mark_at(row, corner + column) != fold_mark(rules->settings.labels.letters[column]))
            return false;
    return true;
}

/* A header with the wrong letters must not pass for a title. */
static bool spells_other_labels(const bship_row *row)
{
    bool apart = true;
    for (int i = 0; i < row->count; i++) {
        if (!bship_is_letter(mark_at(row, i)))
            return false;
        for (int before = 0; before < i; before++)
            if (mark_at(row, before) == mark_at(row, i))
                return false;
        apart &= !mark_is_glued(row, i);
    }
    return row->count >= 3 && (apart || (mark_at(row, 1) == mark_at(row, 0) + 1 &&
                                         mark_at(row, 2) == mark_at(row, 0) + 2));
}

int bship_rows_ahead(const bship_rules *rules, bship_reader reader, int most, uint64_t *blanks)
{
    enum { FARTHEST_LOOK = 1 << 16 };
    if (reader.text.end - reader.next > FARTHEST_LOOK)
        reader.text.end = reader.next + FARTHEST_LOOK;
    bship_row row;
    int rows = 0;
    *blanks = 0;
    while (rows < most && bship_row_take(&reader, &row)) {
        if (bship_row_is_blank(rules, &row))
            *blanks |= bship_bit(rows);
        else if (bship_row_fits(rules, &row, 0) ||
                 bship_row_fits(rules, &row, bship_row_number(rules, &row, rows + 2)))
            rows++;
        else
            return bship_row_fits(rules, &row, leading_digits(&row)) ? BSHIP_NONE : rows;
    }
    return rows;
}

/* Letters that could be a title or a header are the first row only if the grid needs them. */
static bool is_needed_as_row(const bship_rules *rules, mark_census census, bship_reader after)
{
    int most_letters = rules->touch == BSHIP_TOUCH_SIDES ? rules->ship_count : 1;
    bool prose = (census.word && census.gaps > 0) ||
                 (census.water < 2 && census.different_letters > most_letters);
    if (census.dots == 0 && prose)
        return false;
    uint64_t blanks = 0;
    int rows = 1 + bship_rows_ahead(rules, after, 2 * rules->rows - 1, &blanks);
    bool another_follows =
        rows == 2 * rules->rows && (census.dots > 0 || blanks & bship_bit(rules->rows - 1));
    return rows == rules->rows || another_follows;
}

static bool is_underline(const bship_row *row)
{
    for (int i = 0; i < marks_kept(row); i++)
        if (mark_at(row, i) != '-')
            return false;
    return true;
}

bship_line_kind bship_row_classify(const bship_rules *rules, const bship_row *row,
                                   const bship_reader *after)
{
    int from = bship_row_number(rules, row, 1);
    bool fits = from > 0 && bship_row_fits(rules, row, from);
    if (!fits && bship_row_fits(rules, row, 0)) {
        fits = true;
        from = 0;
    }
    mark_census census = count_marks(row, from);
    if (ends_with_labels(rules, row) || spells_other_labels(row))
        return fits && is_needed_as_row(rules, census, *after) ? BSHIP_LINE_ROW : BSHIP_LINE_HEADER;

    /* A1-B1 on a narrow board, or 1B with a spreadsheet's padding, has the marks of a row. */
    bool lone_cell =
        from == 1 && row->count == 2 && rules->columns > 1 && !bship_row_is_spread(row, 0);
    if (fits && !census.word && (census.letters == 0 || (census.ones == 0 && !lone_cell)))
        return BSHIP_LINE_ROW;
    if (census.dots < 2 && bship_fields_look_like_data(rules, row->line))
        return BSHIP_LINE_LIST;
    if (fits ? !census.word || is_needed_as_row(rules, census, *after)
             : !census.word && bship_row_is_misnumbered(rules, row))
        return BSHIP_LINE_ROW;

    uint32_t first = mark_at(row, 0);
    if (!census.word && !is_underline(row) && (is_plain_mark(first) || bship_is_letter(first)) &&
        (census.dots >= 2 || 2 * census.plain >= marks_kept(row) - from))
        return BSHIP_LINE_ROW;
    return bship_fields_look_like_data(rules, row->line) ? BSHIP_LINE_LIST : BSHIP_LINE_TITLE;
}

bship_status bship_row_check_header(const bship_rules *rules, const bship_reader *reader,
                                    const bship_row *row)
{
    if (ends_with_labels(rules, row))
        return BSHIP_OK;
    for (int column = 0; column < bship_min(row->count, rules->columns); column++) {
        if (mark_at(row, column) == fold_mark(rules->settings.labels.letters[column]))
            continue;
        bship_span rest = {row->marks[column].at, row->line.end};
        bship_span_take(&rest);
        bship_coordinate top = {.letter = {row->marks[column].at, rest.start}, .number = 1};
        bship_point point;
        if (bship_coordinate_point(rules, reader, &top, &point) == BSHIP_ERROR_ALPHABET)
            return BSHIP_ERROR_ALPHABET;
        char label[BSHIP_MAX_CELL_TEXT];
        bship_rules_write_label(rules, column, label, sizeof label, NULL);
        return BSHIP_FAIL_AT(reader, top.letter.start, BSHIP_ERROR_SYNTAX,
                             "column %d is headed %.*s, but these rules call it %s", column + 1,
                             BSHIP_QUOTE(top.letter), label);
    }
    return BSHIP_FAIL_AT(reader, row->marks[0].at, BSHIP_ERROR_SYNTAX,
                         "the header has %d letters, but the board has %d columns", row->count,
                         rules->columns);
}
