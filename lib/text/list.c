#include "text/list.h"

#include "text/row.h"

void bship_list_take_bullet(const bship_rules *rules, bship_span *line, int *number)
{
    enum { BULLET = 0x2022 };
    bship_fields_next(line);
    bship_span rest = *line;
    bship_span ahead = *line;
    bship_coordinate coordinate;
    int item = *number;
    if (bship_span_number(&rest, &item)) {
        bool in_order = item - 1 == *number || (item == 1 && *number == BSHIP_NONE);
        if (!in_order || bship_coordinate_scan(&ahead, &coordinate))
            return;
        if (!bship_span_accept(&rest, '.'))
            bship_span_accept(&rest, ')');
    } else {
        uint32_t bullet = bship_span_take(&rest);
        if (!bship_is_dash(bullet) && bullet != '*' && bullet != BULLET)
            return;
    }
    if (bship_ends_field(bship_span_peek(rest)) && bship_fields_next(&rest) &&
        !bship_fields_take_ship(rules, &ahead, UINT64_MAX)) {
        *line = rest;
        *number = item;
    }
}

bool bship_list_line(const bship_rules *rules, bship_reader *reader, bship_span *line, int *number)
{
    while (bship_reader_line(reader, line))
        if (!bship_line_is_ruling(rules, *line) && bship_fields_next(line)) {
            bship_list_take_bullet(rules, line, number);
            return true;
        }
    return false;
}
