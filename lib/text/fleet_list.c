/* A fleet as a list, a ship a line. */

#include "text/fields.h"
#include "text/fleet_text.h"

static const char *const direction_words[] = {"H",     "V",    "horizontal", "vertical",
                                              "right", "down", NULL};
static const char *const stray_words[] = {"stray", NULL};

typedef struct {
    uint64_t ships; /* Those that its name could mean. */
    bool stray;     /* Said to be no ship of the fleet, whatever its shape. */
    int direction;  /* 0 to the right, 1 down, or BSHIP_NONE. */
    int length;     /* Or 0. */
    bship_typed_cells cells;
} ship_line;

/* In "G4 H-4" the H is not lone, but starts a cell. */
static int take_direction(bship_span *line)
{
    bship_span rest = *line;
    int word = bship_fields_take_word(&rest, direction_words);
    bship_span ahead = rest;
    bship_span_skip_spaces(&ahead);
    if (word == BSHIP_NONE || bship_is_dash(bship_span_peek(ahead)))
        return BSHIP_NONE;
    *line = rest;
    return word % 2;
}

/* Takes what may follow a ship's first cell: a direction, with a length before or after it. */
static void take_heading(bship_span *line, bool number_first, ship_line *ship)
{
    bship_span rest = *line;
    int length = ship->length;
    bship_coordinate coordinate;
    bship_span ahead = rest;
    bool another_cell = number_first && bship_coordinate_scan(&ahead, &coordinate);
    if (!another_cell && length == 0 && bship_fields_take_count(&rest, &length))
        bship_fields_next(&rest);
    ship->direction = take_direction(&rest);
    if (ship->direction == BSHIP_NONE)
        return;
    if (length == 0 && bship_fields_next(&rest))
        bship_fields_take_count(&rest, &length);
    ship->length = length;
    *line = rest;
}

/* Once a ship has a first cell and a direction, it takes no more cells. */
static bool is_headed(const ship_line *ship)
{
    return ship->direction != BSHIP_NONE && ship->cells.count > 0;
}

static bship_status refuse_field(const bship_rules *rules, const bship_reader *reader,
                                 bship_span line, const ship_line *ship)
{
    bship_span field = bship_fields_peek(line);
    bool may_be_name = !ship->ships && ship->cells.count == 0;
    return BSHIP_FAIL_AT(
        reader, field.start, BSHIP_ERROR_SYNTAX,
        is_headed(ship) ? "\"%.*s\" is out of place: a ship that has a direction is written as "
                          "%s H 4"
        : may_be_name   ? "\"%.*s\" is neither a cell, such as %s, nor a ship of these rules"
                        : "\"%.*s\" is not a cell such as %s",
        BSHIP_QUOTE(field), bship_name_cell(rules, 0).text);
}

/* Takes any field but a cell. A spreadsheet's columns may come in any order. */
static bool take_particular(bship_span *line, ship_line *ship)
{
    if (ship->length == 0 && bship_fields_take_count(line, &ship->length))
        return true;
    if (ship->cells.count > 0)
        return false;
    if (bship_fields_take_word(line, stray_words) == 0)
        return ship->stray = true;
    return ship->direction == BSHIP_NONE && (ship->direction = take_direction(line)) != BSHIP_NONE;
}

static bship_status parse_ship_line(const bship_rules *rules, const bship_reader *reader,
                                    bship_span line, ship_line *ship)
{
    while (bship_fields_next(&line)) {
        const char *at = line.start;
        if (!ship->ships && (ship->ships = bship_fields_take_ship(rules, &line, UINT64_MAX))) {
            bship_fields_next_past_dash(&line);
            continue;
        }
        bship_status status = is_headed(ship)
                                  ? BSHIP_OK
                                  : bship_fields_take_cells(rules, reader, &line, &ship->cells);
        if (status)
            return status;
        if (line.start == at && !take_particular(&line, ship))
            return refuse_field(rules, reader, line, ship);
        if (ship->cells.count == 1 && !is_headed(ship) && bship_fields_next(&line))
            take_heading(&line, bship_is_digit((unsigned char)*at), ship);
    }
    return BSHIP_OK;
}

static bship_status follow_heading(const bship_rules *rules, const bship_reader *reader,
                                   const char *at, ship_line *ship)
{
    int cells = ship->cells.count;
    if (ship->direction == BSHIP_NONE && ship->length > 0 && ship->length != cells)
        return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_SYNTAX,
                             "this ship is %d long, but has %d %s and no direction, H or V",
                             ship->length, cells, cells == 1 ? "cell" : "cells");
    if (ship->direction == BSHIP_NONE)
        return BSHIP_OK;
    if (cells > 1)
        return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_SYNTAX,
                             "a ship that has a direction needs only its first cell");
    int length = ship->length > 0 ? ship->length : bship_size_shared_by(rules, ship->ships);
    if (length == 0)
        return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_SYNTAX,
                             "this does not say how long the ship is; write it as %s H 4",
                             bship_name_cell(rules, 0).text);
    return bship_typed_cells_extend(&ship->cells, reader, at,
                                    bship_point_at(!ship->direction, ship->direction), length - 1);
}

/* A line with no name may have taken the ship already, and then makes way. */
static bship_status add_named_ship(bship_fleet *fleet, const ship_line *ship, uint64_t *named)
{
    const bship_rules *rules = fleet->rules;
    const bship_typed_cells *cells = &ship->cells;
    bship_point anchor = {0};
    int orientation = bship_orientation_find(rules, cells->points, cells->count, &anchor);
    uint64_t unused = ship->ships & ~*named;
    uint64_t suited =
        orientation == BSHIP_NONE || ship->stray
            ? 0
            : unused & rules->classes[rules->orientations[orientation].ship_class].ships;
    if (!suited)
        return bship_fleet_add_stray(fleet, bship_bits_lowest(unused ? unused : ship->ships),
                                     cells->points, cells->count);

    int taker = bship_bits_lowest(suited);
    bship_point displaced[BSHIP_MAX_SHIP_SIZE];
    int count = bship_position_points(rules, fleet->positions[taker], displaced);
    fleet->positions[taker] = (bship_position){(int16_t)orientation, anchor};
    *named |= bship_bit(taker);
    return count > 0 ? bship_fleet_draw_points(fleet, BSHIP_NONE, displaced, count) : BSHIP_OK;
}

static bship_status add_ship_line(bship_fleet *fleet, const ship_line *ship, uint64_t *named)
{
    const bship_typed_cells *cells = &ship->cells;
    if (!ship->ships && !ship->stray)
        return bship_fleet_draw_points(fleet, BSHIP_NONE, cells->points, cells->count);
    bship_status status =
        ship->ships ? add_named_ship(fleet, ship, named)
                    : bship_fleet_add_stray(fleet, BSHIP_NONE, cells->points, cells->count);
    bship_fleet_note_change(fleet);
    return status;
}

bship_status bship_ship_line_read(const bship_reader *reader, bship_span line, bship_fleet *fleet,
                                  uint64_t *named)
{
    const bship_rules *rules = fleet->rules;
    ship_line ship;
    ship.ships = 0;
    ship.stray = false;
    ship.direction = BSHIP_NONE;
    ship.length = ship.cells.count = 0;
    bship_status status = parse_ship_line(rules, reader, line, &ship);
    if (!status && ship.cells.count == 0)
        return BSHIP_FAIL_AT(reader, line.start, BSHIP_ERROR_SYNTAX,
                             "this does not say where the ship is");
    if (!status)
        status = follow_heading(rules, reader, line.start, &ship);
    if (status)
        return status;
    status = add_ship_line(fleet, &ship, named);
    if (status == BSHIP_ERROR_TOO_LARGE)
        return BSHIP_FAIL_AT(reader, line.start, status,
                             "this list has over %d ships more than the rules", BSHIP_MAX_STRAYS);
    return bship_report(reader->error, status);
}

/* Unlabelled lines take the ships of their shape in order, which is enough for a legal fleet. */
static void write_piece_label(bship_writer *writer, const bship_fleet *fleet, int piece)
{
    const bship_rules *rules = fleet->rules;
    int ship = piece;
    if (piece >= rules->ship_count) {
        ship = bship_fleet_stray(fleet, piece)->ship;
        if (ship != BSHIP_NONE) {
            bship_write_ship(writer, rules, ship);
            bship_write_byte(writer, ' ');
        }
        bship_write_text(writer, "stray ");
        return;
    }
    bool needed = rules->settings.ships[ship].name[0];
    for (int before = 0; before < ship; before++)
        needed |=
            rules->class_of[before] == rules->class_of[ship] && !bship_fleet_is_down(fleet, before);
    if (needed) {
        bship_write_ship(writer, rules, ship);
        bship_write_byte(writer, ' ');
    }
}

void bship_fleet_list_write(bship_writer *writer, const bship_fleet *fleet, const char *prefix)
{
    for (int piece = 0; piece < bship_fleet_pieces(fleet); piece++) {
        bship_point points[BSHIP_MAX_CELLS];
        int count = bship_fleet_points(fleet, piece, points);
        if (count == 0)
            continue;
        bship_write_text(writer, prefix);
        if (!fleet->legal)
            write_piece_label(writer, fleet, piece);
        bship_write_points(writer, fleet->rules, points, count);
        bship_write_byte(writer, '\n');
    }
}
