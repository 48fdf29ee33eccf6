/* A fleet as a grid. */

#include "rules/coordinate.h"
#include "text/fleet_text.h"
#include "text/grid.h"
#include "text/split.h"

/* O is water and X is any ship. */
static const char ship_letters[] = "ABCDEFGHIJKLMNPQRSTUVWYZ";
enum { SHIP_LETTERS = sizeof ship_letters - 1 };

static uint32_t ship_initial(const bship_rules *rules, int ship)
{
    return bship_upper(
        bship_span_peek(bship_span_of(rules->settings.ships[ship].name, BSHIP_NUL_TERMINATED)));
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

static uint64_t lifted_ships(const bship_fleet *fleet)
{
    uint64_t lifted = 0;
    for (int ship = 0; ship < fleet->rules->ship_count; ship++)
        lifted |= bship_fleet_is_down(fleet, ship) ? 0 : bship_bit(ship);
    return lifted;
}

static bship_status draw_clump(bship_fleet *fleet, const uint64_t *clump, bool lettered)
{
    const bship_rules *rules = fleet->rules;
    bship_point points[BSHIP_MAX_CELLS];
    int count = bship_points_of(rules, clump, points);
    bship_point anchor;
    int orientation = lettered ? bship_orientation_find(rules, points, count, &anchor) : BSHIP_NONE;
    uint64_t alike = orientation == BSHIP_NONE
                         ? 0
                         : rules->classes[rules->orientations[orientation].ship_class].ships;
    int ship = alike ? first_by_initial(rules, alike & lifted_ships(fleet)) : BSHIP_NONE;
    return bship_fleet_draw_points(fleet, ship, points, count);
}

/* Makes a ship, or a stray, of each group of cells that are joined at their sides. */
static bship_status draw_clumps(bship_fleet *fleet, uint64_t *cells, bool lettered)
{
    const bship_rules *rules = fleet->rules;
    FOR_EACH_CELL (first, cells, rules->words) {
        bship_cellset clump;
        bship_flood_fill(rules, cells, first, clump);
        bship_cells_subtract(cells, clump, rules->words);
        bship_status status = draw_clump(fleet, clump, lettered);
        if (status)
            return status;
    }
    return BSHIP_OK;
}

/* Takes from `lettered` the cells that have the first of its letters. */
static void take_first_letter(const bship_rules *rules, const bship_typed_grid *grid,
                              uint64_t *lettered, bship_cellset cells)
{
    uint32_t first = UINT32_MAX;
    FOR_EACH_CELL (cell, lettered, rules->words)
        first = grid->marks[cell] < first ? grid->marks[cell] : first;
    memset(cells, 0, sizeof(bship_cellset));
    FOR_EACH_CELL (cell, lettered, rules->words)
        if (grid->marks[cell] == first)
            bship_cells_add(cells, cell);
    bship_cells_subtract(lettered, cells, rules->words);
}

/* One letter on several ships, and no other, tells nothing apart: it is a # by another name. */
static bool letters_tell_nothing(const bship_rules *rules, const bship_typed_grid *grid,
                                 const uint64_t *lettered)
{
    int first = bship_cells_next(lettered, rules->words, 0);
    FOR_EACH_CELL (cell, lettered, rules->words)
        if (grid->marks[cell] != grid->marks[first])
            return false;
    bship_cellset clump;
    bship_flood_fill(rules, lettered, first, clump);
    return !bship_cells_within(lettered, clump, rules->words);
}

/* Leaves `split` with no ways unless the cells could be all of the ships, and only those. */
static void split_into_ships(const bship_rules *rules, const uint64_t *cells, uint64_t ships,
                             bship_split *split)
{
    int needed = 0;
    for (int c = 0; c < rules->class_count; c++)
        needed += rules->classes[c].size * bship_bits_count(rules->classes[c].ships & ships);
    split->ways = 0;
    if (rules->touch == BSHIP_TOUCH_SIDES && needed == bship_cells_count(cells, rules->words))
        bship_split_cells(rules, cells, ships, split);
}

static bship_status draw_unlettered(const bship_reader *reader, const bship_typed_grid *grid,
                                    uint64_t *cells, bship_fleet *fleet)
{
    const bship_rules *rules = fleet->rules;
    bship_split split;
    split_into_ships(rules, cells, lifted_ships(fleet), &split);
    if (split.ways == BSHIP_NONE)
        return BSHIP_FAIL_AT(reader, bship_grid_character(reader, grid, split.doubtful).start,
                             BSHIP_ERROR_UNDECIDED,
                             "too many ships touch for them to be told apart; give each a letter");
    if (split.ways == 0)
        return bship_report(reader->error, draw_clumps(fleet, cells, false));
    for (int i = 0; i < split.count; i++) {
        bship_berth berth = split.berths[i];
        uint64_t alike = rules->classes[rules->orientations[berth.orientation].ship_class].ships;
        fleet->positions[bship_bits_lowest(alike & lifted_ships(fleet))] =
            (bship_position){(int16_t)berth.orientation, bship_point_of(rules, berth.anchor)};
    }
    bship_fleet_note_change(fleet);
    fleet->ambiguous = fleet->legal && split.ways > 1;
    return BSHIP_OK;
}

static bship_status refuse_fleet_mark(const bship_rules *rules, const bship_reader *reader,
                                      const bship_typed_grid *grid, int cell)
{
    bship_span typed = bship_grid_character(reader, grid, cell);
    return BSHIP_FAIL_AT(reader, typed.start, BSHIP_ERROR_SYNTAX,
                         "\"%.*s\" at %s is neither water (.) nor ship (#)", BSHIP_QUOTE(typed),
                         bship_name_cell(rules, cell).text);
}

bship_status bship_fleet_grid_read(bship_reader *reader, bship_fleet *fleet)
{
    const bship_rules *rules = fleet->rules;
    bship_typed_grid grid;
    bship_status status = bship_grid_read(rules, reader, &grid);
    if (status)
        return status;

    bship_cellset plain = {0};
    bship_cellset lettered = {0};
    for (int cell = 0; cell < rules->cells; cell++) {
        uint32_t mark = grid.marks[cell];
        if (mark == 0 || bship_mark_is_water(mark))
            continue;
        if (!bship_mark_is_ship(mark) && !bship_is_letter(mark))
            return refuse_fleet_mark(rules, reader, &grid, cell);
        bship_cells_add(bship_mark_is_ship(mark) ? plain : lettered, cell);
    }
    int letter = bship_cells_next(lettered, rules->words, 0);
    bool mixed = bship_cells_count(plain, rules->words) > 0;
    /* Where no ship needs a letter, one among the # is a slip. */
    if (letter != BSHIP_NONE && mixed && rules->touch == BSHIP_TOUCH_NONE)
        return refuse_fleet_mark(rules, reader, &grid, letter);
    if (letter != BSHIP_NONE && !mixed && letters_tell_nothing(rules, &grid, lettered))
        return draw_unlettered(reader, &grid, lettered, fleet);

    while (!status && bship_cells_count(lettered, rules->words) > 0) {
        bship_cellset cells;
        take_first_letter(rules, &grid, lettered, cells);
        status = draw_clumps(fleet, cells, true);
    }
    if (status == BSHIP_ERROR_TOO_LARGE)
        return BSHIP_FAIL_AT(reader, bship_grid_character(reader, &grid, letter).start, status,
                             "this grid has over %d ships more than the rules", BSHIP_MAX_STRAYS);
    return status ? bship_report(reader->error, status)
                  : draw_unlettered(reader, &grid, plain, fleet);
}

/* Whether a grid of # would be read as something else. */
static bool needs_letters(const bship_fleet *fleet)
{
    const bship_rules *rules = fleet->rules;
    if (fleet->legal)
        return rules->touch == BSHIP_TOUCH_SIDES && !fleet->ambiguous;
    bship_cellset all = {0};
    for (int piece = 0; piece < bship_fleet_pieces(fleet); piece++) {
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

/* The letter that first_by_initial() gives back to a piece. */
static char own_letter(const bship_rules *rules, int piece)
{
    if (piece >= rules->ship_count)
        return ship_letters[piece];
    uint64_t letters = bship_class_of(rules, piece)->ships;
    for (uint64_t ships = letters; first_by_initial(rules, ships) != piece; letters &= letters - 1)
        ships &= ~bship_bit(first_by_initial(rules, ships));
    return ship_letters[bship_bits_lowest(letters)];
}

/* Ships make a map, and the first free letter colours any map of this size with plenty to spare. */
static char free_letter(const bship_rules *rules, const uint64_t *body, const char *marks)
{
    bship_cellset beside = {0};
    bship_add_side_neighbours(rules, body, beside);
    uint32_t taken = 0;
    FOR_EACH_CELL (cell, beside, rules->words)
        taken |= marks[cell] == '.' ? 0 : 1U << (marks[cell] - 'A');
    const char *letter = ship_letters;
    while (letter[1] && taken >> (*letter - 'A') & 1)
        letter++;
    return *letter;
}

void bship_fleet_grid_write(bship_writer *writer, const bship_fleet *fleet)
{
    const bship_rules *rules = fleet->rules;
    bool lettered = needs_letters(fleet);
    char marks[BSHIP_MAX_CELLS];
    memset(marks, '.', sizeof marks);
    for (int piece = 0; piece < bship_fleet_pieces(fleet); piece++) {
        bship_cellset body;
        bship_fleet_body(fleet, piece, body);
        char mark = '#';
        if (lettered && bship_fleet_pieces(fleet) <= SHIP_LETTERS)
            mark = own_letter(rules, piece);
        else if (lettered)
            mark = free_letter(rules, body, marks);
        FOR_EACH_CELL (cell, body, rules->words)
            marks[cell] = mark;
    }
    bship_grid_write(writer, rules, marks);
}
