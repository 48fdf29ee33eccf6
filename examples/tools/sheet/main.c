/* battleship-sheet: a page to print for a game on paper. */

#include "common/files.h"
#include "sheet/roster.h"

#include <math.h>

static const command_spec sheet = {
    .name = "battleship-sheet",
    .usage = "[OPTION]... [FLEET]",
    .summary = "Write a page in SVG for a game on paper: two charts, and the fleet to cross off.\n"
               "The fleet in the file FLEET is drawn on the first chart.",
    .most_operands = 1};

/* The page fits within half-inch margins on A4 (210 by 297) and on Letter (216 by 279). */
enum { PAGE_WIDTH = 184, PAGE_HEIGHT = 252, MARGIN = 3 };
enum { HALF_HEIGHT = 119, LABEL_ROOM = 7, GRID_ROOM = 102, LARGEST_CELL = 14, REMINDER_HEIGHT = 9 };

/* Cells of one ship are joined, and a gap is left between ships that touch. */
static void draw_ships(svg_grid grid, const board_view *view)
{
    double inset = 0.12 * grid.step;
    double inner = grid.step - 2 * inset;
    for (int cell = 0; cell < view->columns * view->rows; cell++) {
        if (view->states[cell] != BSHIP_CELL_INTACT)
            continue;
        box square = svg_cell(grid, cell);
        box along = {square.x + inset, square.y + inset, inner, inner};
        box down = along;
        along.width += ship_goes_on(view, cell, 1, 0) ? grid.step : 0;
        down.height += ship_goes_on(view, cell, 0, 1) ? grid.step : 0;
        svg_box(along, "class=\"ship\" fill=\"#aaa\"");
        if (down.height > inner)
            svg_box(down, "fill=\"#aaa\"");
    }
}

static void draw_land_and_mines(svg_grid grid, const board_view *view)
{
    for (int cell = 0; cell < view->columns * view->rows; cell++) {
        if (view->states[cell] == BSHIP_CELL_LAND)
            svg_land(svg_cell(grid, cell));
        else if (view->states[cell] == BSHIP_CELL_LIVE_MINE)
            svg_mine(svg_cell(grid, cell), "#888");
    }
}

static void draw_half(const board_view *view, double top, const char *heading)
{
    double step = fmin(LARGEST_CELL, GRID_ROOM / fmax(view->columns, view->rows));
    svg_grid grid = {MARGIN + LABEL_ROOM, top + 6 + LABEL_ROOM, step, view->columns};
    svg_text(grid.x, top + 3, 5, "font-weight=\"bold\"", heading);
    draw_land_and_mines(grid, view);
    draw_ships(grid, view);
    svg_rule_grid(grid, view);
    double left = grid.x + view->columns * step + 8;
    draw_roster(view->rules, (box){left, grid.y, PAGE_WIDTH - MARGIN - left, GRID_ROOM});
}

static short_string turn_in_words(const bship_rules *rules)
{
    static const char *const guns[] = {
        [BSHIP_GUNS_ONE] = "a shot for each of your ships afloat",
        [BSHIP_GUNS_LARGEST] = "a shot for each cell of your largest ship afloat",
        [BSHIP_GUNS_LISTED] = "a shot for each gun of your ships afloat"};
    int salvo = bship_rules_get(rules, BSHIP_RULE_SALVO);
    switch (bship_rules_get(rules, BSHIP_RULE_TURN)) {
    case BSHIP_TURN_STREAK:
        return formatted("A hit earns another shot.");
    case BSHIP_TURN_ALTERNATE:
        return formatted("Take one shot each in turn.");
    case BSHIP_TURN_FREE:
        return formatted("Agree who acts when.");
    default:
        return salvo ? formatted("Call a salvo of %d each turn.", salvo)
                     : formatted("Each turn, call %s.",
                                 guns[bship_rules_get(rules, BSHIP_RULE_GUNS)]);
    }
}

static short_string modern_rules_in_words(const bship_rules *rules)
{
    bool mined = bship_rules_get(rules, BSHIP_RULE_MINES) > 0 &&
                 bship_rules_get(rules, BSHIP_RULE_TURN) != BSHIP_TURN_FREE;
    bool equal = bship_rules_get(rules, BSHIP_RULE_LAST) == BSHIP_LAST_EQUAL;
    return formatted("%s%s%s", mined ? "A mine costs the shooter a turn. " : "",
                     bship_rules_weapons(rules) > 0 ? "A weapon takes the place of a turn's fire. "
                                                    : "",
                     equal ? "Whoever fired second has the last turn." : "");
}

static void draw_reminder(const bship_rules *rules, double top)
{
    static const char *const shapes[] = {
        [BSHIP_SHAPE_STRAIGHT] = "", [BSHIP_SHAPE_BENT] = "Ships may be bent. "};
    static const char *const touches[] = {
        [BSHIP_TOUCH_NONE] = "Ships may not touch, even at a corner.",
        [BSHIP_TOUCH_CORNERS] = "Ships may touch only at a corner.",
        [BSHIP_TOUCH_SIDES] = "Ships may touch."};
    static const char *const replies[] = {
        [BSHIP_REVEAL_HIT] = "miss or hit, and do not tell when a ship sinks",
        [BSHIP_REVEAL_SUNK] = "miss, hit or sunk",
        [BSHIP_REVEAL_SIZE] = "miss, hit or sunk, and tell the size of a ship that sinks",
        [BSHIP_REVEAL_WRECK] = "miss, hit or sunk, and show where a sunk ship lay",
        [BSHIP_REVEAL_SHIP] = "miss, hit or sunk, and name the ship that was hit",
        [BSHIP_REVEAL_NAME] = "miss, hit or sunk, and name a ship that sinks",
        [BSHIP_REVEAL_COUNT] = "only how many of the shots hit"};
    short_string lines[] = {formatted("%s%s", shapes[bship_rules_get(rules, BSHIP_RULE_SHAPE)],
                                      touches[bship_rules_get(rules, BSHIP_RULE_TOUCH)]),
                            turn_in_words(rules),
                            formatted("Answer %s. Draw a dot for a miss, and a cross for a hit.",
                                      replies[bship_rules_get(rules, BSHIP_RULE_REVEAL)]),
                            modern_rules_in_words(rules)};
    int count = COUNT_OF(lines) - !lines[COUNT_OF(lines) - 1].text[0];
    for (int i = 0; i < count; i++)
        svg_text(MARGIN + LABEL_ROOM, top + REMINDER_HEIGHT * i / (count - 1.0), 2.6,
                 "fill=\"#333\"", lines[i].text);
}

/* Nobody should be handed a page that no fleet can be drawn on. A doubt is no reason to refuse. */
static void need_fleet_to_fit(const bship_rules *rules)
{
    bship_chart *chart = NULL;
    need(bship_chart_new(rules, &chart));
    bship_status status = bship_chart_check(chart, NULL, NULL);
    bship_chart_free(chart);
    if (status != BSHIP_ERROR_UNDECIDED)
        need(status);
}

int main(int argc, char **argv)
{
    command_line line = read_command_line(&sheet, argc, argv);
    bship_rules *rules = rules_option(&line);
    bship_fleet *fleet = line.operands[0] ? load_fleet(&line, rules, line.operands[0]) : NULL;
    if (!fleet)
        need_fleet_to_fit(rules);
    board_view enemy = view_of_waters(rules);
    board_view own = fleet ? view_of_fleet(rules, fleet) : enemy;

    svg_open(PAGE_WIDTH, PAGE_HEIGHT, "Battleship");
    draw_half(&own, MARGIN, "My fleet");
    draw_half(&enemy, MARGIN + HALF_HEIGHT, "Enemy waters");
    draw_reminder(rules, MARGIN + 2 * HALF_HEIGHT - 0.5);
    svg_close();

    bship_fleet_free(fleet);
    bship_rules_free(rules);
    return finish(EXIT_YES);
}
