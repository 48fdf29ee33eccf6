#include "text/format/format.h"

/* As far from A1 as a ship's cells can be put. */
enum { LEAST_PLACE = -99, MOST_PLACE = 99 + BSHIP_MAX_SHIP_SIZE - 1 };

static int step_towards(int from, int to)
{
    return from + (to > from) - (to < from);
}

bship_status bship_typed_cells_add(bship_typed_cells *cells, const bship_reader *reader,
                                   bship_span typed, int column, int row, bool span)
{
    if (bship_min(column, row) < LEAST_PLACE || bship_max(column, row) > MOST_PLACE)
        return BSHIP_REFUSE_AT(reader, typed.start, SHIP_TOO_LONG);
    bship_point at = span ? cells->points[cells->count - 1] : bship_point_at(column, row);
    if (at.column != column && at.row != row)
        return BSHIP_REFUSE_AT(reader, typed.start, SPAN_NOT_STRAIGHT, typed);
    for (; !span || at.column != column || at.row != row; span = true) {
        at = bship_point_at(step_towards(at.column, column), step_towards(at.row, row));
        if (cells->count == BSHIP_MAX_CELLS)
            return BSHIP_REFUSE_AT(reader, typed.start, SHIP_TOO_LONG);
        for (int i = 0; i < cells->count; i++)
            if (cells->points[i].column == at.column && cells->points[i].row == at.row)
                return BSHIP_REFUSE_AT(reader, typed.start, CELL_NAMED_TWICE);
        cells->points[cells->count++] = at;
    }
    return BSHIP_OK;
}

static bool take_half_of_pair(bship_span *line, int *place, uint32_t after)
{
    bship_span_skip_spaces(line);
    int sign = bship_span_accept(line, '-') ? -1 : 1;
    if (!bship_span_number(line, place))
        return false;
    *place = sign * *place - 1;
    return *place >= LEAST_PLACE && *place <= MOST_PLACE &&
           (bship_span_accept(line, after) ||
            (after == ',' && (bship_span_accept(line, ';') || bship_span_accept(line, '\t'))));
}

bool bship_take_pair(bship_span *line, bship_point *point)
{
    bship_span rest = *line;
    int column = 0;
    int row = 0;
    if (!bship_span_accept(&rest, '(') || !take_half_of_pair(&rest, &column, ',') ||
        !take_half_of_pair(&rest, &row, ')'))
        return false;
    *point = bship_point_at(column, row);
    line->start = rest.start;
    return true;
}

static void write_place(bship_writer *writer, const bship_rules *rules, bship_point point)
{
    bship_point named = bship_by_letters(&rules->settings, point);
    if (named.column >= 0 && named.column < BSHIP_MAX_SIDE &&
        rules->settings.labels.letters[named.column] && named.row >= 0 &&
        named.row < BSHIP_FARTHEST_ROW) {
        bship_write_point(writer, &rules->settings, point);
        return;
    }
    bship_write_byte(writer, '(');
    bship_write_number(writer, point.column + 1);
    bship_write_byte(writer, ',');
    bship_write_number(writer, point.row + 1);
    bship_write_byte(writer, ')');
}

void bship_write_points(bship_writer *writer, const bship_rules *rules, const bship_point *points,
                        int count)
{
    bool span = count > 1;
    for (int i = 1, across = span && points[1].row == points[0].row; i < count; i++)
        span &= points[i].column == points[0].column + i * across &&
                points[i].row == points[0].row + i * !across;
    for (int i = 0; i < count; i += span ? count - 1 : 1) {
        if (i > 0)
            bship_write_byte(writer, span ? '-' : ' ');
        write_place(writer, rules, points[i]);
    }
}

uint64_t bship_take_ship_number(const bship_rules *rules, bship_span *line)
{
    bship_span rest = *line;
    int number = 0;
    if (!bship_span_accept(&rest, '#') || !bship_span_number(&rest, &number) ||
        !bship_rules_has_ship(rules, number - 1) || bship_is_letter(bship_span_peek(rest)))
        return 0;
    line->start = rest.start;
    return bship_bit(number - 1);
}

bool bship_take_exact_name(bship_span *line, bship_span name)
{
    bship_span rest = *line;
    do
        if (bship_upper(bship_span_take(&name)) != bship_upper(bship_span_take(&rest)))
            return false;
    while (!bship_span_empty(name));
    if (bship_is_letter(bship_span_peek(rest)) || bship_is_digit(bship_span_peek(rest)))
        return false;
    line->start = rest.start;
    return true;
}

/* Whether no reader could take a ship's name for anything else. */
static bool name_reads_back(const bship_rules *rules, int ship)
{
    bship_span name = bship_ship_name(rules, ship);
    bship_span rest = name;
    bship_coordinate coordinate;
    if (!bship_is_letter(bship_span_peek(name)) || bship_coordinate_scan(&rest, &coordinate) ||
        bship_take_exact_name(&rest, bship_span_of("stray", BSHIP_NUL_TERMINATED)) ||
        (bship_mines(rules) &&
         bship_take_exact_name(&rest, bship_span_of("mine", BSHIP_NUL_TERMINATED))) ||
        strpbrk(name.start, "\",;:|[]{}()"))
        return false;
    for (int other = 0; other < rules->ship_count; other++) {
        rest = bship_ship_name(rules, other);
        if (other != ship && bship_take_exact_name(&rest, name))
            return false;
    }
    return true;
}

uint64_t bship_take_strict_ship(const bship_rules *rules, bship_span *line)
{
    for (int ship = 0; ship < rules->ship_count; ship++) {
        bship_span rest = *line;
        if (rules->settings.ships[ship].name[0] &&
            bship_take_exact_name(&rest, bship_ship_name(rules, ship)) &&
            name_reads_back(rules, ship)) {
            line->start = rest.start;
            return bship_bit(ship);
        }
    }
    if (bship_mines(rules) &&
        bship_take_exact_name(line, bship_span_of("mine", BSHIP_NUL_TERMINATED)))
        return bship_mines(rules);
    return bship_take_ship_number(rules, line);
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

int bship_size_shared_by(const bship_rules *rules, uint64_t ships)
{
    int size = ships ? bship_class_of(rules, bship_bits_lowest(ships))->size : 0;
    for (; ships; ships &= ships - 1)
        if (bship_class_of(rules, bship_bits_lowest(ships))->size != size)
            return 0;
    return size;
}
