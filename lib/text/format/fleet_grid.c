/* A fleet as a grid. */

#include "solver/split.h"
#include "text/format/format.h"

/* A letter for each ship, ascending. O is water and X is any ship. */
static const uint_least16_t ship_letters[BSHIP_MAX_SHIPS + 1] =
    u"ABCDEFGHIJKLMNPQRSTUVWYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞБГДЖЗИЛПФЦ";

static uint32_t ship_initial(const bship_rules *rules, int ship)
{
    return bship_upper(bship_span_peek(bship_ship_name(rules, ship)));
}

/* Ships of one shape take their letters in the order of their initials, so initials work too. */
static int first_by_initial(const bship_rules *rules, uint64_t ships)
{
    int first = BSHIP_NONE;
    for (; ships; ships &= ships - 1) {
        int ship = bship_bits_lowest(ships);
        if (first == BSHIP_NONE || ship_initial(rules, ship) < ship_initial(rules, first))
            first = ship;
    }
    return first;
}

/* Makes a ship, or a stray, of each group of cells that are joined at their sides. */
static bship_status draw_groups(bship_fleet *fleet, uint64_t *cells, bool lettered)
{
    const bship_rules *rules = fleet->rules;
    FOR_EACH_CELL (first, cells, rules->words) {
        bship_cellset group;
        bship_flood_fill(rules, cells, first, group);
        bship_cells_subtract(cells, group, rules->words);
        bship_point points[BSHIP_MAX_CELLS];
        int count = bship_points_of(rules, group, points);
        uint64_t ships = bship_ships_shaped(rules, points, count) & bship_fleet_lifted(fleet) &
                         ~bship_mines(rules);
        bship_status status =
            !ships ? bship_fleet_add_stray(fleet, BSHIP_NONE, points, count)
                   : bship_fleet_draw_points(fleet,
                                             lettered ? first_by_initial(rules, ships) : BSHIP_NONE,
                                             points, count);
        if (status)
            return status;
    }
    bship_fleet_note_change(fleet);
    return BSHIP_OK;
}

static bship_status draw_mines(bship_fleet *fleet, const bship_glyph *grid)
{
    const bship_rules *rules = fleet->rules;
    bship_status status = BSHIP_OK;
    for (int cell = 0, mine = rules->must_sink;
         !status && bship_mines(rules) && cell < rules->cells; cell++) {
        bship_point point = bship_point_of(rules, cell);
        if (grid[cell].character == BSHIP_MINE_GLYPH)
            status = mine < rules->ship_count ? bship_fleet_draw_points(fleet, mine++, &point, 1)
                                              : bship_fleet_add_stray(fleet, mine - 1, &point, 1);
    }
    return status;
}

/* Takes from `lettered` the cells that have the first of its letters. */
static void take_first_letter(const bship_rules *rules, const bship_glyph *grid, uint64_t *lettered,
                              bship_cellset cells)
{
    int first = UINT16_MAX;
    FOR_EACH_CELL (cell, lettered, rules->words)
        first = bship_min(first, grid[cell].character);
    memset(cells, 0, sizeof(bship_cellset));
    FOR_EACH_CELL (cell, lettered, rules->words)
        if (grid[cell].character == first)
            bship_cells_add(cells, cell);
    bship_cells_subtract(lettered, cells, rules->words);
}

static bship_status draw_lettered(bship_fleet *fleet, const bship_glyph *grid, const uint64_t *all)
{
    bship_status status = BSHIP_OK;
    bship_cellset left;
    memcpy(left, all, sizeof left);
    while (!status && bship_cells_count(left, fleet->rules->words) > 0) {
        bship_cellset cells;
        take_first_letter(fleet->rules, grid, left, cells);
        status = draw_groups(fleet, cells, true);
    }
    return status;
}

/* One letter on several ships, and no other, tells nothing apart: it is a # by another name. */
static bool letters_tell_nothing(const bship_rules *rules, const bship_glyph *grid,
                                 const uint64_t *lettered)
{
    int first = bship_cells_next(lettered, rules->words, 0);
    FOR_EACH_CELL (cell, lettered, rules->words)
        if (grid[cell].character != grid[first].character)
            return false;
    bship_cellset group;
    bship_flood_fill(rules, lettered, first, group);
    return !bship_cells_within(lettered, group, rules->words);
}

/* Leaves `split` with no ways unless the cells could be all of the ships, and only those. */
static bship_status split_into_ships(const bship_rules *rules, const uint64_t *cells,
                                     uint64_t ships, bship_split *split)
{
    int needed = 0;
    ships &= ~bship_mines(rules);
    for (int c = 0; c < rules->class_count; c++)
        needed += rules->classes[c].size * bship_bits_count(rules->classes[c].ships & ships);
    split->ways = 0;
    if (rules->touch == BSHIP_TOUCH_SIDES && needed == bship_cells_count(cells, rules->words))
        return bship_split_cells(rules, cells, ships, split);
    return BSHIP_OK;
}

static bship_status draw_unlettered(bship_fleet *fleet, uint64_t *cells)
{
    const bship_rules *rules = fleet->rules;
    bship_split split;
    if (split_into_ships(rules, cells, bship_fleet_lifted(fleet), &split))
        return BSHIP_ERROR_MEMORY;
    if (split.ways <= 0)
        return split.ways == 0 ? draw_groups(fleet, cells, false) : BSHIP_ERROR_UNDECIDED;
    bship_fleet_complete(fleet, split.berths, split.count, split.ways > 1);
    return BSHIP_OK;
}

/* A digit is a ship's own number, or else its size, which ships that touch may share. */
static bship_status draw_numbered(bship_fleet *fleet, const bship_glyph *grid, uint64_t *cells)
{
    bship_status status = draw_lettered(fleet, grid, cells);
    if (status || fleet->legal)
        return status;
    bship_fleet_reset(fleet);
    status = draw_mines(fleet, grid);
    return status ? status : draw_unlettered(fleet, cells);
}

bship_status bship_fleet_from_grid(bship_fleet *fleet, const bship_reader *reader,
                                   const bship_glyph *grid)
{
    const bship_rules *rules = fleet->rules;
    bship_cellset plain = {0};
    bship_cellset lettered = {0};
    int first = BSHIP_NONE;
    int digit = BSHIP_NONE;
    int wrong = BSHIP_NONE;
    bool only_digits = true;
    for (int cell = rules->cells; cell-- > 0;) {
        uint32_t glyph = grid[cell].character;
        if (glyph == 0 || bship_glyph_is_water(glyph))
            continue;
        first = cell;
        if (bship_glyph_is_land_or_mine(rules, glyph))
            continue;
        only_digits &= bship_is_digit(glyph);
        if (bship_glyph_is_ship(glyph) || bship_is_digit(glyph))
            bship_cells_add(plain, cell);
        else if (bship_is_letter(glyph))
            bship_cells_add(lettered, cell);
        else
            wrong = cell;
        digit = glyph >= '2' && glyph <= '9' ? cell : digit;
    }
    int letter = bship_cells_next(lettered, rules->words, 0);
    bool any_plain = bship_cells_count(plain, rules->words) > 0;
    /* A digit among the # is a slip, and so is a letter where no ship needs one. */
    if (wrong == BSHIP_NONE && any_plain && rules->touch == BSHIP_TOUCH_NONE)
        wrong = letter;
    if (wrong == BSHIP_NONE && !only_digits)
        wrong = digit;
    if (wrong != BSHIP_NONE)
        return BSHIP_REFUSE_AT(reader, bship_glyph_text(reader, grid[wrong]).start, FLEET_GLYPH,
                               bship_glyph_text(reader, grid[wrong]),
                               bship_name_cell(rules, wrong).text);

    bship_status status = draw_mines(fleet, grid);
    if (!status && digit != BSHIP_NONE)
        status = draw_numbered(fleet, grid, plain);
    else if (!status && letter != BSHIP_NONE && !any_plain &&
             letters_tell_nothing(rules, grid, lettered))
        status = draw_unlettered(fleet, lettered);
    else if (!status && !(status = draw_lettered(fleet, grid, lettered)))
        status = draw_unlettered(fleet, plain);
    if (status != BSHIP_ERROR_TOO_LARGE && status != BSHIP_ERROR_UNDECIDED)
        return bship_report(reader->error, status);
    const char *at = bship_glyph_text(reader, grid[first]).start;
    return status == BSHIP_ERROR_UNDECIDED
               ? BSHIP_REFUSE_AT(reader, at, SHIPS_TANGLED)
               : BSHIP_REFUSE_AT(reader, at, TOO_MANY_STRAYS, BSHIP_MAX_STRAYS);
}

/* Whether a grid of # would be read as something else. */
static bool needs_letters(const bship_fleet *fleet)
{
    const bship_rules *rules = fleet->rules;
    bool alike_are_named = bship_names_ships(rules) &&
                           rules->class_count - (bship_mines(rules) != 0) < rules->must_sink;
    if (fleet->legal)
        return !fleet->ambiguous && (rules->touch == BSHIP_TOUCH_SIDES || alike_are_named);
    bship_cellset all = {0};
    for (int piece = 0; piece < bship_fleet_pieces(fleet); piece++) {
        if (bship_fleet_is_mine(fleet, piece))
            continue;
        bship_cellset body;
        bship_cellset beside = {0};
        bship_fleet_body(fleet, piece, body);
        bship_add_side_neighbours(rules, body, beside);
        if (bship_cells_meet(beside, all, rules->words))
            return true;
        bship_cells_unite(all, body, rules->words);
    }
    bship_split split;
    split_into_ships(rules, all, UINT64_MAX, &split);
    return split.ways != 0;
}

/* The letter that first_by_initial() gives back to a ship or a stray. */
static uint16_t own_letter(const bship_rules *rules, int piece)
{
    if (piece >= rules->ship_count)
        return ship_letters[piece % BSHIP_MAX_SHIPS];
    uint64_t letters = bship_class_of(rules, piece)->ships;
    for (uint64_t ships = letters; first_by_initial(rules, ships) != piece; letters &= letters - 1)
        ships &= ~bship_bit(first_by_initial(rules, ships));
    return ship_letters[bship_bits_lowest(letters)];
}

void bship_fleet_grid_write(bship_writer *writer, const bship_fleet *fleet)
{
    const bship_rules *rules = fleet->rules;
    bool lettered = needs_letters(fleet);
    uint16_t glyphs[BSHIP_MAX_CELLS];
    for (int cell = 0; cell < rules->cells; cell++)
        glyphs[cell] = bship_is_land(rules, cell) ? BSHIP_LAND_GLYPH : '.';
    for (int piece = 0; piece < bship_fleet_pieces(fleet); piece++) {
        bship_cellset body;
        bship_fleet_body(fleet, piece, body);
        uint16_t glyph = bship_fleet_is_mine(fleet, piece) ? BSHIP_MINE_GLYPH
                         : lettered                        ? own_letter(rules, piece)
                                                           : '#';
        FOR_EACH_CELL (cell, body, rules->words)
            glyphs[cell] = glyph;
    }
    bship_grid_write(writer, rules, glyphs);
}
