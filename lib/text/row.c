#include "text/row.h"

#include "text/fields.h"

enum { ELLIPSIS = 0x2026, FIRST_BOX_LINE = 0x2500, LAST_BOX_LINE = 0x257f };

uint32_t bship_mark_fold(uint32_t character)
{
    switch (character = bship_upper(character)) {
    case 0xb7:   /* · */
    case 0x25a1: /* □ */
        return '.';
    case 0x2588: /* █ */
    case 0x25a0: /* ■ */
        return '#';
    case 0x41e: /* Cyrillic О */
        return 'O';
    case 0xd7:  /* × */
    case 0x425: /* Cyrillic Х */
        return 'X';
    default:
        return bship_is_dash(character) ? '-' : character;
    }
}

bool bship_line_is_ruling(const bship_rules *rules, bship_span line)
{
    bship_span_skip_spaces(&line);
    if (bship_span_length(line) >= 3 && memcmp(line.start, "```", 3) == 0)
        return true;
    /* Dashes are water, even between a pair of bars, unless there are far too many. */
    bool drawn = false;
    bool long_dash = false;
    int bars = 0;
    int dashes = 0;
    for (uint32_t last = 0; !bship_span_empty(line);) {
        uint32_t character = bship_span_take(&line);
        if (bship_is_bar(character))
            bars++;
        else if (character == '+' || character == '=' ||
                 (character >= FIRST_BOX_LINE && character <= LAST_BOX_LINE))
            drawn = true;
        else if (character == '-' || character == '_')
            dashes++;
        else if (character != ':' && !bship_is_space(character))
            return false;
        long_dash |= character == '-' && (last == '-' || last == ':');
        last = character;
    }
    return drawn || (long_dash && bars > 2) || dashes > rules->columns + 1;
}

static bool is_table_separator(char byte)
{
    return byte == ',' || byte == ';' || byte == '\t';
}

/* Programs that keep a table as fractions write 1 as 1.0. `rest` comes after the digit. */
static bool ends_whole_number(bship_span line, bship_span rest)
{
    if (bship_span_length(rest) < 2 || memcmp(rest.start, ".0", 2) != 0)
        return false;
    const char *start = rest.start - 1;
    start -= start > line.start && bship_is_digit((unsigned char)start[-1]);
    bool opened = start > line.start && is_table_separator(start[-1]);
    bool closed = rest.start + 2 < rest.end && is_table_separator(rest.start[2]);
    return opened ? closed || rest.start + 2 == rest.end : closed && start == line.start;
}

static void add_mark(bship_row *row, bship_mark *mark, uint32_t character)
{
    if (row->count < BSHIP_MAX_ROW_MARKS) {
        row->marks[row->count] = *mark;
        row->marks[row->count].character = character;
    }
    row->count++;
    mark->glued = true;
}

void bship_row_split(bship_span line, bship_row *row)
{
    bship_mark mark = {0};
    row->line = line;
    row->count = 0;
    while (!bship_span_empty(line)) {
        mark.at = line.start;
        uint32_t character = bship_span_take(&line);
        if (character == '.' || character == '#') { /* The commonest, for speed. */
            add_mark(row, &mark, character);
        } else if (bship_is_separator(character)) {
            mark.fields[BSHIP_BY_COMMA] += character == ',' || character == ';';
            mark.fields[BSHIP_BY_BAR] += bship_is_bar(character);
            mark.fields[BSHIP_BY_TAB] += character == '\t';
            mark.glued = false;
        } else if (character == ELLIPSIS) { /* What a word processor makes of three dots. */
            for (int dot = 0; dot < 3; dot++)
                add_mark(row, &mark, '.');
        } else {
            add_mark(row, &mark, bship_mark_fold(character));
            line.start += bship_is_digit(character) && ends_whole_number(row->line, line) ? 2 : 0;
        }
    }
    row->separator = 0;
    for (int kind = 1; kind < BSHIP_SEPARATOR_KINDS; kind++)
        if (mark.fields[kind] > mark.fields[row->separator])
            row->separator = kind;
    row->fields = mark.fields[row->separator] + 1;
}

bool bship_row_take(const bship_rules *rules, bship_reader *reader, bship_row *row)
{
    bship_span line;
    do {
        if (!bship_reader_line(reader, &line))
            return false;
    } while (bship_line_is_ruling(rules, line));
    bship_row_split(line, row);
    return true;
}

bool bship_row_take_marked(const bship_rules *rules, bship_reader *reader, bship_row *row)
{
    while (bship_row_take(rules, reader, row))
        if (row->count > 0)
            return true;
    return false;
}

int bship_row_number(const bship_rules *rules, const bship_row *row, int number)
{
    int marks = bship_row_mark(row, 0) == (uint32_t)('0' + number / 10) && bship_row_glued(row, 1);
    if ((number >= 10 && marks == 0) || bship_row_mark(row, marks) != (uint32_t)('0' + number % 10))
        return 0;
    uint32_t after = bship_row_mark(row, ++marks);
    bool full_stop = after == '.' && bship_row_glued(row, marks) &&
                     !bship_row_glued(row, marks + 1) && row->count - marks == rules->columns + 1;
    return marks + (full_stop || after == ':' || after == ')');
}

int bship_row_crowded(const bship_row *row, int from)
{
    for (int i = from + 1; i < bship_row_kept(row); i++)
        if (bship_row_field(row, i) == bship_row_field(row, i - 1))
            return i;
    return BSHIP_NONE;
}

bool bship_row_fits(const bship_rules *rules, const bship_row *row, int from)
{
    int cells = row->count - from;
    if (cells > rules->columns)
        return false;
    for (int i = from; i < row->count; i++)
        if (!bship_mark_is_plain(bship_row_mark(row, i)) &&
            !bship_is_letter(bship_row_mark(row, i)))
            return false;
    return cells == rules->columns ||
           (row->fields >= rules->columns && bship_row_crowded(row, from) == BSHIP_NONE);
}

static int leading_digits(const bship_row *row)
{
    int digits = 0;
    while (bship_is_digit(bship_row_mark(row, digits)) &&
           (digits == 0 || bship_row_glued(row, digits)))
        digits++;
    return digits;
}

bool bship_row_is_misnumbered(const bship_rules *rules, const bship_row *row)
{
    int digits = leading_digits(row);
    /* A row of 0 and 1 with a cell too many is only that. */
    bool could_be_cell = digits == 1 && bship_row_mark(row, 0) <= '1' &&
                         (bship_row_mark(row, 0) == '1' || bship_is_digit(bship_row_mark(row, 1)));
    return digits >= 1 && digits <= 2 && !could_be_cell && !bship_row_fits(rules, row, 0) &&
           bship_row_fits(rules, row, digits);
}

bool bship_row_is_header(const bship_rules *rules, const bship_row *row)
{
    int corner = row->count - rules->columns;
    if (corner < 0 || (corner > 0 && (rules->columns < 3 || bship_row_glued(row, corner) ||
                                      bship_row_mark(row, 0) == '1')))
        return false;
    for (int column = 0; column < rules->columns; column++)
        if (bship_row_mark(row, corner + column) !=
            bship_mark_fold(rules->settings.labels.letters[column]))
            return false;
    return true;
}

int bship_rows_ahead(const bship_rules *rules, bship_reader reader, int most, uint64_t *blanks)
{
    enum { FARTHEST_LOOK = 1 << 16 };
    if (reader.text.end - reader.next > FARTHEST_LOOK)
        reader.text.end = reader.next + FARTHEST_LOOK;
    bship_row row;
    int rows = 0;
    *blanks = 0;
    while (rows < most && bship_row_take(rules, &reader, &row)) {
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

bship_status bship_row_refuse_header(const bship_rules *rules, const bship_reader *reader,
                                     const bship_row *row)
{
    for (int column = 0; column < bship_min(row->count, rules->columns); column++) {
        if (bship_row_mark(row, column) == bship_mark_fold(rules->settings.labels.letters[column]))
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
