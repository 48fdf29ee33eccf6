/* A ship in a list: its cells; or its first cell, a direction and a length, in any order. */

#include "text/import/import.h"

/* In fours: right, down, left and up. The first of them are shown in messages. */
#define COMMON_DIRECTIONS "right", "down", "left", "up", "H", "V"
static const char *const direction_words[] = {COMMON_DIRECTIONS,
                                              "west",
                                              "north",
                                              "horizontal",
                                              "vertical",
                                              "влево",
                                              "вверх",
                                              "east",
                                              "south",
                                              "left",
                                              "up",
                                              "вправо",
                                              "вниз",
                                              "left",
                                              "up",
                                              "across",
                                              NULL};
static const char *const shown_directions[] = {COMMON_DIRECTIONS, "across", NULL};

typedef struct {
    const bship_rules *rules;
    const bship_reader *reader;
    bship_item_line *line;
    bship_typed_ship *ship;
    int direction; /* Or BSHIP_NONE. */
    int length;    /* Or 0. */
    bool spanned;
} ship_reader;

/* In "G4 H-4" the H is not lone, but starts a cell. */
static bool take_direction(bship_span *line, int *direction)
{
    bship_span rest = *line;
    int word = bship_take_word(&rest, direction_words);
    bship_span ahead = rest;
    bship_span_skip_spaces(&ahead);
    if (word == BSHIP_NONE || (bship_is_dash(bship_span_take(&ahead)) && !bship_has_word(ahead)))
        return false;
    *direction = word % 4;
    line->start = rest.start;
    return true;
}

/* Takes what may follow a ship's first cell: a direction, with a length before or after it. */
static void take_heading(ship_reader *read, bool number_first)
{
    bship_span rest = read->line->rest;
    int length = read->length;
    bship_coordinate coordinate;
    bship_token_next(&rest);
    bool another_cell =
        number_first && bship_coordinate_scan(&(bship_span){rest.start, rest.end}, &coordinate);
    if (!another_cell && length == 0 && bship_take_count(&rest, &length))
        bship_token_next(&rest);
    if (take_direction(&rest, &read->direction)) {
        read->length = length;
        read->line->rest = rest;
    }
}

/* A span, or a first cell with a direction, needs no more cells. */
static bool is_whole_ship(const ship_reader *read)
{
    return read->spanned || (read->direction != BSHIP_NONE && read->ship->cells.count > 0);
}

/* Takes a cell or a span, unless it starts the next ship. `gap` is what came before it. */
static bship_status take_ship_cells(ship_reader *read, bship_span gap)
{
    bship_item_line *line = read->line;
    bship_typed_cells *cells = &read->ship->cells;
    int before = cells->count;
    const char *at = line->rest.start;
    size_t length = bship_span_length(gap);
    bool comma = memchr(gap.start, ',', length) || memchr(gap.start, ';', length);
    /* Commas are between ships on a line that has another way of joining cells. */
    if (is_whole_ship(read) ||
        (before > 0 && comma && !read->ship->ships &&
         (!line->by_commas || memchr(gap.start, ']', length) ||
          (line->taken > 0 && line->rest.start[-1] != '"' && line->rest.start[-1] != '\''))))
        return BSHIP_OK;
    bship_status status = bship_take_cells(read->rules, read->reader, &line->rest, cells);
    if (status || cells->count == before)
        return status;
    bship_span next = line->rest;
    bool headed = bship_span_accept(&next, ' ') && take_direction(&next, &(int){0});
    if (before > 0 && comma && !read->ship->ships && (headed || cells->count > before + 1)) {
        cells->count = before;
        line->rest.start = at;
        return BSHIP_OK;
    }
    read->spanned = cells->count > before + 1;
    line->by_commas &= before == 0 ? !read->spanned : comma;
    if (cells->count == 1 && read->direction == BSHIP_NONE)
        take_heading(read, bship_is_digit((unsigned char)*at));
    return BSHIP_OK;
}

/* Takes tokens for as long as they can belong to this ship. */
static bship_status take_ship_tokens(ship_reader *read)
{
    static const char *const stray[] = {"stray", NULL};
    bship_span *rest = &read->line->rest;
    bship_typed_ship *ship = read->ship;
    for (bship_span before = *rest; bship_token_next(rest); before = *rest) {
        const char *at = rest->start;
        if (!ship->ships && (ship->ships = bship_take_ship_name(read->rules, rest))) {
            if (ship->cells.count == 0)
                bship_token_next_past_sign(rest);
            continue;
        }
        bship_status status = take_ship_cells(read, (bship_span){before.start, at});
        if (status)
            return status;
        if (rest->start > at || (read->length == 0 && bship_take_count(rest, &read->length)) ||
            (read->direction == BSHIP_NONE && (ship->cells.count != 1 || read->length > 0) &&
             take_direction(rest, &read->direction)))
            continue;
        if (ship->cells.count > 0 || bship_take_word(rest, stray) == BSHIP_NONE) {
            *rest = before;
            break;
        }
        ship->stray = true;
    }
    return BSHIP_OK;
}

static bship_status refuse_ship_token(const ship_reader *read, bship_span token)
{
    const bship_reader *reader = read->reader;
    const char *names[BSHIP_MAX_SHIPS + 1];
    bship_cell_name first = bship_name_cell(read->rules, 0);
    int cells = read->ship->cells.count;
    if (cells == 1 && read->direction == BSHIP_NONE)
        return BSHIP_REFUSE_AT(reader, token.start, NOT_A_DIRECTION, token, shown_directions);
    if (!read->ship->ships && (cells == 0 || is_whole_ship(read)) &&
        bship_rules_list_names(read->rules, names) > 0)
        return BSHIP_REFUSE_AT(reader, token.start, NOT_A_SHIP, token, first.text, names);
    return BSHIP_REFUSE_AT(reader, token.start, NOT_A_CELL, token, first.text);
}

/* What is left of the line must be the next ship, or a remark that cannot be a slip. */
static bship_status check_after_ship(const ship_reader *read, int size)
{
    const bship_typed_ship *ship = read->ship;
    bship_span rest = read->line->rest;
    if (!bship_token_next(&rest))
        return BSHIP_OK;
    bool whole = is_whole_ship(read) || size == 0 || size == ship->cells.count;
    bool set_off = ship->cells.count > 1 || is_whole_ship(read) || ship->ships ||
                   rest.start != read->line->rest.start + 1 || *read->line->rest.start != ' ' ||
                   !bship_is_letter(bship_span_peek(rest));
    if (ship->cells.count > 0 && whole && set_off &&
        bship_is_remark_beside(read->rules, rest, true) &&
        (ship->ships || !bship_tells_ship(read->rules) ||
         !bship_is_letter(bship_span_peek(rest)))) {
        read->line->remark = rest.start;
        read->line->rest.start = rest.end;
        return BSHIP_OK;
    }
    bship_span next = rest;
    bship_coordinate coordinate;
    int length = 0;
    if (is_whole_ship(read) && bship_take_count(&next, &length))
        bship_token_next(&next);
    bool another = bship_take_ship_name(read->rules, &next) ||
                   bship_coordinate_scan(&next, &coordinate) || bship_span_peek(next) == '(';
    return another && ship->cells.count > 0 ? BSHIP_OK
                                            : refuse_ship_token(read, bship_token_peek(rest));
}

/* Adds the cells that a direction implies, or that lie between the two ends of a named ship. */
static bship_status complete_ship(const ship_reader *read, int size)
{
    const bship_reader *reader = read->reader;
    bship_typed_ship *ship = read->ship;
    bship_typed_cells *cells = &ship->cells;
    bship_span typed = {ship->at, read->line->rest.start};
    int across = cells->points[cells->count - 1].column - cells->points[0].column;
    int down = cells->points[cells->count - 1].row - cells->points[0].row;
    if (cells->count == 1 && read->direction != BSHIP_NONE) {
        if (size == 0)
            return BSHIP_REFUSE_AT(reader, ship->at, LENGTH_NEEDED,
                                   bship_name_cell(read->rules, 0).text);
        int steps = (bship_min(size, BSHIP_MAX_CELLS) - 1) * (read->direction < 2 ? 1 : -1);
        *(read->direction % 2 ? &down : &across) = steps;
    } else if (read->direction != BSHIP_NONE && (read->direction % 2 ? across : down) != 0) {
        return BSHIP_REFUSE_AT(reader, ship->at, DIRECTION_AND_CELLS);
    } else if (cells->count != 2 || ship->stray || across * down != 0 ||
               abs(across + down) != size - 1) {
        if (read->length == 0 || read->length == cells->count)
            return BSHIP_OK;
        return cells->count == 1 ? BSHIP_REFUSE_AT(reader, ship->at, DIRECTION_NEEDED, read->length,
                                                   shown_directions)
                                 : BSHIP_REFUSE_AT(reader, ship->at, LENGTH_OF_OTHER_CELLS,
                                                   read->length, cells->count);
    }
    cells->count = 1;
    read->line->by_commas = false;
    return bship_typed_cells_add(cells, reader, typed, cells->points[0].column + across,
                                 cells->points[0].row + down, true);
}

bship_status bship_take_ship(const bship_rules *rules, const bship_reader *reader,
                             bship_item_line *line, bship_typed_ship *ship)
{
    ship_reader read = {rules, reader, line, ship, .direction = BSHIP_NONE};
    bship_token_next(&line->rest);
    ship->at = line->rest.start;
    ship->ships = 0;
    ship->stray = false;
    ship->cells.count = 0;
    line->by_commas = true;
    bship_status status = take_ship_tokens(&read);
    int size = read.length > 0 ? read.length : bship_size_shared_by(rules, ship->ships);
    if (status || (status = check_after_ship(&read, size)))
        return status;
    line->taken++;
    return ship->cells.count > 0 ? complete_ship(&read, size)
                                 : BSHIP_REFUSE_AT(reader, ship->at, PLACE_NEEDED);
}
