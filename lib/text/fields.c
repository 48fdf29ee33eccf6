#include "text/fields.h"

/* As far from A1 as a ship's cells can be put. */
enum { LEAST_PLACE = -99, MOST_PLACE = 99 + BSHIP_MAX_SHIP_SIZE - 1 };

/* clang-format off */
static const char *const reply_words[] = {
    "miss",   "hit",   "sunk",
    "missed", "hit",   "sank",
    "мимо",   "ранил", "убил",
    "мимо",   "ранен", "убит",
    "промах", "попал", "потоплен",
    NULL};
/* clang-format on */

bship_span bship_fields_peek(bship_span line)
{
    bship_fields_next(&line);
    const char *start = line.start;
    while (!bship_ends_field(bship_span_peek(line)))
        bship_span_take(&line);
    return (bship_span){start, line.start};
}

bool bship_fields_next_past_dash(bship_span *line)
{
    if (bship_fields_next(line) && bship_is_dash(bship_span_peek(*line)))
        bship_span_take(line);
    return bship_fields_next(line);
}

bool bship_fields_take_count(bship_span *line, int *count)
{
    bship_span rest = *line;
    bool bracketed = bship_span_accept(&rest, '(');
    int number = 0;
    if (!bship_span_number(&rest, &number) || number == 0 ||
        (bship_span_accept(&rest, '.') && !bship_span_accept(&rest, '0')) ||
        (bracketed && !bship_span_accept(&rest, ')')) || !bship_ends_field(bship_span_peek(rest)))
        return false;
    *count = number;
    *line = rest;
    return true;
}

int bship_fields_take_word(bship_span *line, const char *const *words)
{
    bship_span rest = *line;
    if (!bship_span_letters(&rest) || bship_is_digit(bship_span_peek(rest)))
        return BSHIP_NONE;
    int found = bship_span_find((bship_span){line->start, rest.start}, words);
    if (found != BSHIP_NONE)
        *line = rest;
    return found;
}

int bship_fields_take_reply(bship_span *line)
{
    int word = bship_fields_take_word(line, reply_words);
    return word == BSHIP_NONE ? BSHIP_NONE : BSHIP_REPLY_MISS + word % 3;
}

void bship_write_reply_kind(bship_writer *writer, int kind)
{
    bship_write_text(writer, kind == BSHIP_REPLY_PENDING ? "?" : reply_words[kind - 1]);
}

bool bship_fields_take_board_cell(const bship_rules *rules, bship_span *line)
{
    bship_coordinate coordinate;
    if (!bship_coordinate_scan(line, &coordinate))
        return false;
    int column = bship_labels_find(&rules->settings.labels, bship_span_peek(coordinate.letter));
    return bship_cell_at(rules, column, coordinate.number - 1) != BSHIP_NONE;
}

static bship_span name_of_ship(const bship_rules *rules, int ship)
{
    return bship_span_of(rules->settings.ships[ship].name, BSHIP_NUL_TERMINATED);
}

/*
 * Where a name ends, if the line starts with it; or NULL. All separators are alike, so it does not
 * matter how a name that holds some was quoted.
 */
static const char *match_name(bship_span name, bship_span line)
{
    enum { WIDEST_GAP = 8 };
    const char *end = NULL;
    while (bship_fields_next(&name)) {
        for (int gap = 0; gap < WIDEST_GAP && bship_ends_field(bship_span_peek(line)); gap++)
            bship_span_take(&line);
        do {
            if (bship_upper(bship_span_take(&name)) != bship_upper(bship_span_take(&line)))
                return NULL;
        } while (!bship_ends_field(bship_span_peek(name)));
        if (!bship_ends_field(bship_span_peek(line)))
            return NULL;
        end = line.start;
    }
    return end;
}

uint64_t bship_fields_take_ship(const bship_rules *rules, bship_span *line, uint64_t among)
{
    bship_span rest = *line;
    int number = 0;
    if (bship_span_accept(&rest, '#') && bship_span_number(&rest, &number) &&
        bship_ends_field(bship_span_peek(rest)) && bship_rules_has_ship(rules, number - 1)) {
        *line = among & bship_bit(number - 1) ? rest : *line;
        return among & bship_bit(number - 1);
    }

    /* The longest name wins. */
    uint64_t ships = 0;
    const char *longest = line->start;
    for (int ship = 0; ship < rules->ship_count; ship++) {
        bool wanted = among & bship_bit(ship) && rules->settings.ships[ship].name[0];
        const char *end = wanted ? match_name(name_of_ship(rules, ship), *line) : NULL;
        if (end && end >= longest) {
            ships = (end == longest ? ships : 0) | bship_bit(ship);
            longest = end;
        }
    }
    rest = *line;
    if (!ships || (bship_fields_take_board_cell(rules, &rest) && rest.start >= longest))
        return 0;
    line->start = longest;
    return ships;
}

int bship_size_shared_by(const bship_rules *rules, uint64_t ships)
{
    int size = ships ? bship_class_of(rules, bship_bits_lowest(ships))->size : 0;
    for (; ships; ships &= ships - 1)
        if (bship_class_of(rules, bship_bits_lowest(ships))->size != size)
            return 0;
    return size;
}

static bool name_reads_back(const bship_rules *rules, int ship)
{
    bship_span name = name_of_ship(rules, ship);
    bship_span rest = name;
    bship_coordinate coordinate;
    if (!bship_is_letter(bship_span_peek(name)) || bship_coordinate_scan(&rest, &coordinate) ||
        match_name(name, name) != name.end)
        return false;
    for (int other = 0; other < rules->ship_count; other++)
        if (other != ship && match_name(name, name_of_ship(rules, other)))
            return false;
    return true;
}

void bship_write_ship(bship_writer *writer, const bship_rules *rules, int ship)
{
    if (name_reads_back(rules, ship)) {
        bship_write_text(writer, rules->settings.ships[ship].name);
    } else {
        bship_write_byte(writer, '#');
        bship_write_number(writer, ship + 1);
    }
}

static bool take_place_number(bship_span *line, int *place)
{
    bship_fields_next(line);
    int sign = bship_span_accept(line, '-') ? -1 : 1;
    int number = 0;
    if (!bship_span_number(line, &number))
        return false;
    *place = sign * number - 1;
    return *place >= LEAST_PLACE && *place <= MOST_PLACE;
}

bool bship_fields_take_pair(bship_span *line, bship_point *point)
{
    bship_span rest = *line;
    int column = 0;
    int row = 0;
    if (!bship_span_accept(&rest, '(') || !take_place_number(&rest, &column) ||
        !take_place_number(&rest, &row) || !bship_span_accept(&rest, ')'))
        return false;
    *point = bship_point_at(column, row);
    *line = rest;
    return true;
}

/* Takes a coordinate, or a (column,row) that has none, if one comes next. */
static bship_status take_place(const bship_rules *rules, const bship_reader *reader,
                               bship_span *line, bship_point *point)
{
    const char *end = bship_plain_cell(rules, line->start, line->end, point);
    if (end) {
        line->start = end;
        return BSHIP_OK;
    }
    bship_coordinate coordinate;
    if (bship_coordinate_scan(line, &coordinate))
        return bship_coordinate_point(rules, reader, &coordinate, point);
    bship_fields_take_pair(line, point);
    return BSHIP_OK;
}

static bship_status add_typed_cell(bship_typed_cells *cells, const bship_reader *reader,
                                   const char *at, int column, int row)
{
    if (cells->count == BSHIP_MAX_CELLS || bship_max(column, row) > MOST_PLACE)
        return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_TOO_LARGE, "no ship is that long");
    for (int i = 0; i < cells->count; i++)
        if (cells->points[i].column == column && cells->points[i].row == row)
            return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_REPEATED, "this line names a cell twice");
    cells->points[cells->count++] = bship_point_at(column, row);
    return BSHIP_OK;
}

bship_status bship_typed_cells_extend(bship_typed_cells *cells, const bship_reader *reader,
                                      const char *at, bship_point step, int count)
{
    bship_status status = BSHIP_OK;
    for (int i = 0; !status && i < count; i++) {
        bship_point last = cells->points[cells->count - 1];
        status = add_typed_cell(cells, reader, at, last.column + step.column, last.row + step.row);
    }
    return status;
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* Takes the dash of A1-A4, or the colon of a spreadsheet's A1:A4. */
static bool take_span_sign(bship_span *line)
{
    bship_span rest = *line;
    bship_coordinate coordinate;
    if (bship_span_accept(&rest, ':')) {
        bship_span ahead = rest;
        if (bship_coordinate_scan(&ahead, &coordinate)) {
            *line = rest;
            return true;
        }
    }
    bship_fields_next(&rest);
    if (!bship_is_dash(bship_span_take(&rest)))
        return false;
    bship_fields_next(&rest);
    *line = rest;
    return true;
}

/* Takes the end of a span that starts at `at`, and adds the cells on the way to it. */
static bship_status take_span_end(const bship_rules *rules, const bship_reader *reader,
                                  const char *at, bship_span *line, bship_typed_cells *cells)
{
    const char *after_sign = line->start;
    bship_point from = cells->points[cells->count - 1];
    bship_point to = from;
    bship_status status = take_place(rules, reader, line, &to);
    if (status)
        return status;
    if (line->start == after_sign)
        return BSHIP_FAIL_AT(reader, after_sign, BSHIP_ERROR_SYNTAX,
                             "the dash needs a cell after it, where the ship ends");
    int across = to.column - from.column;
    int down = to.row - from.row;
    if (across != 0 && down != 0)
        return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_SYNTAX,
                             "%.*s runs along neither a row nor a column",
                             BSHIP_QUOTE(((bship_span){at, line->start})));
    return bship_typed_cells_extend(
        cells, reader, at, bship_point_at(sign_of(across), sign_of(down)), abs(across + down));
}

bship_status bship_fields_take_cells(const bship_rules *rules, const bship_reader *reader,
                                     bship_span *line, bship_typed_cells *cells)
{
    const char *at = line->start;
    bship_point from = {0};
    bship_status status = take_place(rules, reader, line, &from);
    if (status || line->start == at)
        return status;
    status = add_typed_cell(cells, reader, at, from.column, from.row);
    while (!status && take_span_sign(line))
        status = take_span_end(rules, reader, at, line, cells);
    return status;
}

static void write_place(bship_writer *writer, const bship_rules *rules, bship_point point)
{
    if (point.column >= 0 && point.column < BSHIP_MAX_SIDE &&
        rules->settings.labels.letters[point.column] && point.row >= 0 && point.row < 99) {
        bship_write_point(writer, rules, point);
        return;
    }
    bship_write_byte(writer, '(');
    bship_write_number(writer, point.column + 1);
    bship_write_byte(writer, ',');
    bship_write_number(writer, point.row + 1);
    bship_write_byte(writer, ')');
}

static bool points_make_span(const bship_point *points, int count)
{
    int across = count > 1 && points[1].row == points[0].row;
    for (int i = 1; i < count; i++)
        if (points[i].column != points[0].column + i * across ||
            points[i].row != points[0].row + i * !across)
            return false;
    return count > 1;
}

void bship_write_points(bship_writer *writer, const bship_rules *rules, const bship_point *points,
                        int count)
{
    bool span = points_make_span(points, count);
    for (int i = 0; i < count; i += span ? count - 1 : 1) {
        if (i > 0)
            bship_write_byte(writer, span ? '-' : ' ');
        write_place(writer, rules, points[i]);
    }
}
