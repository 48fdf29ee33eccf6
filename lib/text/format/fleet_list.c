/* A fleet as a list, a ship a line. */

#include "text/format/format.h"

bship_status bship_ship_line_read(const bship_rules *rules, const bship_reader *reader,
                                  bship_span line, bship_typed_ship *ship)
{
    bship_span_skip_spaces(&line);
    ship->at = line.start;
    ship->cells.count = 0;
    ship->ships = bship_take_strict_ship(rules, &line);
    bool apart = !ship->ships || bship_span_gap(&line);
    ship->stray = apart && bship_span_keyword(&line, "stray");
    bool span = false;
    for (bship_point point; apart && bship_take_strict_place(rules, &line, &point);) {
        bship_status status =
            bship_typed_cells_add(&ship->cells, reader, (bship_span){ship->at, line.start},
                                  point.column, point.row, span);
        if (status || bship_span_empty(line))
            return status;
        apart = !span && ((span = ship->cells.count == 1 && bship_span_accept(&line, '-')) ||
                          bship_span_gap(&line));
    }
    return BSHIP_REFUSE_AT(reader, line.start, NOT_STRICT_SHIP, bship_name_cell(rules, 0).text);
}

/* A line with no name may have taken the ship already, and then makes way. */
static bship_status add_named_ship(bship_fleet *fleet, const bship_typed_ship *ship,
                                   uint64_t *named)
{
    const bship_typed_cells *cells = &ship->cells;
    uint64_t unused = ship->ships & ~*named;
    uint64_t suited = unused & (bship_ships_shaped(fleet->rules, cells->points, cells->count) |
                                (cells->count == 1 ? bship_mines(fleet->rules) : 0));
    if (ship->stray || !suited) {
        int meant = ship->ships ? bship_bits_lowest(unused ? unused : ship->ships) : BSHIP_NONE;
        bship_status status = bship_fleet_add_stray(fleet, meant, cells->points, cells->count);
        bship_fleet_note_change(fleet);
        return status;
    }
    int taker = bship_bits_lowest(suited);
    bship_point displaced[BSHIP_MAX_CELLS];
    int count = bship_fleet_points(fleet, taker, displaced);
    *named |= bship_bit(taker);
    bship_status status = bship_fleet_draw_points(fleet, taker, cells->points, cells->count);
    return count > 0 ? bship_fleet_draw_points(fleet, BSHIP_NONE, displaced, count) : status;
}

bship_status bship_fleet_add_typed(bship_fleet *fleet, const bship_reader *reader,
                                   const bship_typed_ship *ship, uint64_t *named)
{
    bship_status status =
        ship->ships || ship->stray
            ? add_named_ship(fleet, ship, named)
            : bship_fleet_draw_points(fleet, BSHIP_NONE, ship->cells.points, ship->cells.count);
    if (status == BSHIP_ERROR_TOO_LARGE)
        return BSHIP_REFUSE_AT(reader, ship->at, TOO_MANY_STRAYS, BSHIP_MAX_STRAYS);
    return bship_report(reader->error, status);
}

bship_status bship_fleet_list_read(bship_reader *reader, bship_fleet *fleet)
{
    bship_status status = BSHIP_OK;
    uint64_t named = 0;
    bship_typed_ship ship;
    for (bship_span line; !status && bship_reader_filled_line(reader, &line);)
        if (!(status = bship_ship_line_read(fleet->rules, reader, line, &ship)))
            status = bship_fleet_add_typed(fleet, reader, &ship, &named);
    return status;
}

/* Lines with no name take the ships of their shape in order, which is enough for a legal fleet. */
static void write_name_in_illegal(bship_writer *writer, const bship_fleet *fleet, int piece)
{
    const bship_rules *rules = fleet->rules;
    bool stray = piece >= rules->ship_count;
    int ship = stray ? bship_fleet_stray(fleet, piece)->ship : piece;
    if (stray ? ship != BSHIP_NONE
              : rules->settings.ships[ship].name[0] || bship_class_of(rules, ship)->ships &
                                                           bship_fleet_lifted(fleet) &
                                                           (bship_bit(ship) - 1)) {
        bship_write_ship(writer, rules, ship);
        bship_write_byte(writer, ' ');
    }
    bship_write_text(writer, stray ? "stray " : "");
}

static bool is_next_mine(const bship_fleet *fleet, int piece)
{
    return piece >= fleet->rules->must_sink && piece < fleet->rules->ship_count &&
           !(bship_mines(fleet->rules) & bship_fleet_lifted(fleet) & (bship_bit(piece) - 1));
}

void bship_fleet_list_write(bship_writer *writer, const bship_fleet *fleet, const char *prefix)
{
    for (int piece = 0; piece < bship_fleet_pieces(fleet); piece++) {
        bship_point points[BSHIP_MAX_CELLS];
        int count = bship_fleet_points(fleet, piece, points);
        if (count == 0)
            continue;
        bship_write_text(writer, prefix);
        if (is_next_mine(fleet, piece))
            bship_write_text(writer, "mine ");
        else if (!fleet->legal)
            write_name_in_illegal(writer, fleet, piece);
        bship_write_points(writer, fleet->rules, points, count);
        bship_write_byte(writer, '\n');
    }
}
