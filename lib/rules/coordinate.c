#include "rules/coordinate.h"

const char *const bship_reply_words[] = {"?",     "miss", "hit",   "sunk", "mine",
                                         "blind", "seen", "clear", NULL};

static bool scan_letter(bship_span *span, bship_span *letter)
{
    letter->start = span->start;
    bool found = bship_is_letter(bship_span_take(span));
    letter->end = span->start;
    return found;
}

/* A run of zeros is part of a grid's row. */
static bool scan_row_number(bship_span *span, int *number)
{
    return !(bship_span_length(*span) > 1 && memcmp(span->start, "00", 2) == 0) &&
           bship_span_number(span, number);
}

static void skip_gap(bship_span *span)
{
    bship_span_skip_spaces(span);
    if (bship_is_dash(bship_span_peek(*span))) {
        bship_span_take(span);
        bship_span_skip_spaces(span);
    }
}

bool bship_coordinate_scan(bship_span *span, bship_coordinate *coordinate)
{
    bship_span rest = *span;
    bool number_first = scan_row_number(&rest, &coordinate->number);
    if (!number_first && !scan_letter(&rest, &coordinate->letter))
        return false;
    skip_gap(&rest);
    if (number_first ? !scan_letter(&rest, &coordinate->letter)
                     : !scan_row_number(&rest, &coordinate->number))
        return false;
    uint32_t after = bship_span_peek(rest);
    if (bship_is_letter(after) || bship_is_digit(after))
        return false;
    coordinate->text = (bship_span){span->start, rest.start};
    span->start = rest.start;
    return true;
}

typedef enum { LATIN_LETTERS, GREEK_LETTERS, CYRILLIC_LETTERS, OTHER_LETTERS } alphabet;

static alphabet alphabet_of(uint32_t letter)
{
    if (letter < 0x2b0 || (letter >= 0x1e00 && letter < 0x1f00))
        return LATIN_LETTERS;
    if (letter >= 0x370 && letter < 0x400)
        return GREEK_LETTERS;
    return bship_is_cyrillic(letter) ? CYRILLIC_LETTERS : OTHER_LETTERS;
}

static bship_status refuse_letter(const bship_settings *settings, const bship_reader *reader,
                                  bship_span letter)
{
    alphabet given = alphabet_of(bship_span_peek(letter));
    alphabet used = alphabet_of(settings->labels.letters[0]);
    if (given == CYRILLIC_LETTERS && used == LATIN_LETTERS)
        return BSHIP_REFUSE_AT(reader, letter.start, CYRILLIC_FOR_LATIN, letter);
    if (given == LATIN_LETTERS && used == CYRILLIC_LETTERS)
        return BSHIP_REFUSE_AT(reader, letter.start, LATIN_FOR_CYRILLIC, letter);
    if (given != used) {
        char labels[BSHIP_MAX_SIDE * BSHIP_MAX_UTF8 + 1];
        bship_writer writer = bship_writer_on(labels, sizeof labels);
        for (int i = 0; i < bship_letters_used(settings); i++)
            bship_write_character(&writer, settings->labels.letters[i]);
        bship_writer_cut(&writer);
        return BSHIP_REFUSE_AT(reader, letter.start, OTHER_ALPHABET, letter, labels);
    }
    if (bship_rows_lettered(settings))
        return BSHIP_REFUSE_AT(reader, letter.start, NO_SUCH_ROW, letter);
    return BSHIP_REFUSE_AT(reader, letter.start, NO_SUCH_COLUMN, letter);
}

bship_status bship_coordinate_letter(const bship_settings *settings, const bship_reader *reader,
                                     const bship_coordinate *coordinate, int *index)
{
    *index = bship_labels_find(&settings->labels, bship_span_peek(coordinate->letter));
    return *index == BSHIP_NONE ? refuse_letter(settings, reader, coordinate->letter) : BSHIP_OK;
}

static bship_status refuse_off_board(const bship_rules *rules, const bship_reader *reader,
                                     bship_span text)
{
    return BSHIP_REFUSE_AT(reader, text.start, CELL_OFF_BOARD, text, bship_name_cell(rules, 0).text,
                           bship_name_cell(rules, rules->cells - 1).text);
}

bship_status bship_coordinate_point(const bship_rules *rules, const bship_reader *reader,
                                    const bship_coordinate *coordinate, bship_point *point)
{
    int letter;
    bship_status status = bship_coordinate_letter(&rules->settings, reader, coordinate, &letter);
    if (status)
        return status;
    if (coordinate->number > BSHIP_FARTHEST_ROW)
        return refuse_off_board(rules, reader, coordinate->text);
    *point = bship_by_letters(&rules->settings, bship_point_at(letter, coordinate->number - 1));
    return BSHIP_OK;
}

bship_status bship_coordinate_cell(const bship_rules *rules, const bship_reader *reader,
                                   const bship_coordinate *coordinate, int *cell)
{
    bship_point point = {0};
    bship_status status = bship_coordinate_point(rules, reader, coordinate, &point);
    if (status)
        return status;
    *cell = bship_cell_at(rules, point.column, point.row);
    return *cell == BSHIP_NONE ? refuse_off_board(rules, reader, coordinate->text) : BSHIP_OK;
}

void bship_write_point(bship_writer *writer, const bship_settings *settings, bship_point point)
{
    const uint32_t *letters = settings->labels.letters;
    point = bship_by_letters(settings, point);
    bool labelled = point.column >= 0 && point.column < BSHIP_MAX_SIDE && letters[point.column];
    bship_write_character(writer, labelled ? letters[point.column] : '?');
    bship_write_number(writer, point.row + 1);
}

void bship_write_cell(bship_writer *writer, const bship_rules *rules, int cell)
{
    bship_write_point(writer, &rules->settings, bship_point_of(rules, cell));
}

void bship_write_area(bship_writer *writer, const bship_settings *settings, const bship_area area,
                      const char *separator)
{
    bship_area left;
    memcpy(left, area, sizeof left);
    const char *before = "";
    for (int top = 0; top < BSHIP_MAX_SIDE; top++)
        while (left[top]) {
            int first = bship_bits_lowest(left[top]);
            int width = bship_bits_lowest(~(left[top] >> first));
            uint32_t run = ((1U << width) - 1) << first;
            int end = top;
            while (end < BSHIP_MAX_SIDE && (left[end] & run) == run)
                left[end++] &= ~run;
            bship_write_text(writer, before);
            before = separator;
            bship_write_point(writer, settings, bship_point_at(first, top));
            if (width > 1 || end - top > 1) {
                bship_write_byte(writer, '-');
                bship_write_point(writer, settings, bship_point_at(first + width - 1, end - 1));
            }
        }
}

bool bship_scan_corners(bship_span *line, bship_coordinate corners[2])
{
    if (!bship_coordinate_scan(line, &corners[0]))
        return false;
    bship_span rest = *line;
    bship_span_skip_spaces(&rest);
    /* A spreadsheet's A1:C3 has no spaces. */
    bool dash = bship_is_dash(bship_span_take(&rest)) ||
                (bship_span_peek(*line) == ':' && !bship_is_space(bship_span_peek(rest)));
    bship_span_skip_spaces(&rest);
    if (dash && bship_coordinate_scan(&rest, &corners[1]))
        *line = rest;
    else
        corners[1] = corners[0];
    return true;
}

void bship_area_add(bship_area area, bship_point a, bship_point b)
{
    for (int row = bship_min(a.row, b.row); row <= bship_max(a.row, b.row); row++)
        area[row] |= (2U << bship_max(a.column, b.column)) - (1U << bship_min(a.column, b.column));
}

bship_cell_name bship_name_cell(const bship_rules *rules, int cell)
{
    bship_cell_name name = {""};
    bship_rules_write_cell(rules, cell, name.text, sizeof name.text, NULL);
    return name;
}

int bship_rules_list_names(const bship_rules *rules, const char *names[BSHIP_MAX_SHIPS + 1])
{
    int count = 0;
    for (int ship = 0; ship < rules->ship_count; ship++) {
        names[count] = rules->settings.ships[ship].name;
        int first = 0;
        while (names[count][0] && strcmp(names[first], names[count]) != 0)
            first++;
        count += first == count && names[count][0];
    }
    names[count] = NULL;
    return count;
}

bship_status bship_rules_read_cell(const bship_rules *rules, const char *text, size_t text_length,
                                   int32_t *cell, bship_error *error)
{
    if (!rules || !cell)
        return bship_report(error, BSHIP_ERROR_NULL);
    bship_reader reader;
    bship_status status = bship_reader_open(&reader, text, text_length, error);
    if (status)
        return status;

    bship_span typed = bship_span_trim(reader.text);
    bship_span rest = typed;
    bship_coordinate coordinate;
    if (!bship_coordinate_scan(&rest, &coordinate) || !bship_span_empty(rest))
        return BSHIP_REFUSE_AT(&reader, typed.start, NOT_A_COORDINATE, typed,
                               bship_name_cell(rules, 0).text);
    int found = BSHIP_NONE;
    status = bship_coordinate_cell(rules, &reader, &coordinate, &found);
    if (!status)
        *cell = found;
    return status;
}

bship_status bship_rules_write_cell(const bship_rules *rules, int32_t cell, char *buffer,
                                    size_t capacity, size_t *length)
{
    if (!rules)
        return BSHIP_ERROR_NULL;
    if (!bship_rules_has_cell(rules, cell))
        return BSHIP_ERROR_OFF_BOARD;
    bship_writer writer = bship_writer_on(buffer, capacity);
    bship_write_cell(&writer, rules, cell);
    return bship_writer_close(&writer, length);
}

bship_status bship_rules_write_label(const bship_rules *rules, int32_t column, char *buffer,
                                     size_t capacity, size_t *length)
{
    if (!rules)
        return BSHIP_ERROR_NULL;
    if (column < 0 || column >= bship_letters_used(&rules->settings))
        return BSHIP_ERROR_RANGE;
    bship_writer writer = bship_writer_on(buffer, capacity);
    bship_write_character(&writer, rules->settings.labels.letters[column]);
    return bship_writer_close(&writer, length);
}
