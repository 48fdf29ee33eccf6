#include "solitaire/puzzle.h"

#include "common/board_view.h"

#include <string.h>

/* Published puzzles list this many sizes, even where the last have no ships. */
enum { USUAL_SIZES = 5 };

static bool is_straight(const bship_rules *rules, int ship)
{
    int32_t columns[BSHIP_MAX_SHIP_SIZE];
    int32_t rows[BSHIP_MAX_SHIP_SIZE];
    need(bship_rules_shape(rules, ship, 0, columns, rows, BSHIP_MAX_SHIP_SIZE));
    int last = bship_rules_ship_size(rules, ship) - 1;
    return bship_rules_orientations(rules, ship) <= 2 &&
           (columns[last] == last || rows[last] == last);
}

puzzle blank_puzzle(const bship_rules *rules)
{
    board_view view = view_of_waters(rules);
    puzzle blank = {.columns = view.columns, .rows = view.rows, .sizes = USUAL_SIZES};
    memset(blank.cells, BLANK, sizeof blank.cells);
    bool suits = bship_rules_get(rules, BSHIP_RULE_TOUCH) == BSHIP_TOUCH_NONE &&
                 bship_rules_get(rules, BSHIP_RULE_MINES) == 0 &&
                 !shows_state(&view, BSHIP_CELL_LAND);
    for (int ship = 0; ship < bship_rules_ships(rules); ship++) {
        int size = bship_rules_ship_size(rules, ship);
        blank.ships[size]++;
        blank.sizes = size > blank.sizes ? size : blank.sizes;
        suits &= is_straight(rules, ship);
    }
    if (!suits)
        give_up("--rules: a puzzle has straight ships and touch=none, and no land or mines");
    return blank;
}

bship_rules *rules_of(const puzzle *task, const char *source)
{
    bship_settings *settings = NULL;
    bship_error error = SIZED(bship_error);
    need(bship_settings_new(&settings));
    need(bship_settings_set(settings, BSHIP_RULE_COLUMNS, task->columns));
    need(bship_settings_set(settings, BSHIP_RULE_ROWS, task->rows));
    need(bship_settings_clear_ships(settings));
    for (int size = task->sizes; size > 0; size--)
        for (int i = 0; i < task->ships[size]; i++)
            need_in(source, bship_settings_add_ship(settings, size, NULL, 0, &error), &error);
    bship_rules *rules = NULL;
    need_in(source, bship_rules_new(settings, &rules, &error), &error);
    bship_settings_free(settings);
    return rules;
}

static char segment_at(const board_view *view, int cell)
{
    bool north = ship_goes_on(view, cell, 0, -1);
    bool south = ship_goes_on(view, cell, 0, 1);
    bool west = ship_goes_on(view, cell, -1, 0);
    bool east = ship_goes_on(view, cell, 1, 0);
    if (north != south)
        return north ? SOUTH_END : NORTH_END;
    if (west != east)
        return west ? EAST_END : WEST_END;
    return north || west ? MIDDLE : SINGLE;
}

void show_layout(puzzle *solution, const bship_rules *rules, const bship_fleet *fleet)
{
    board_view view = view_of_fleet(rules, fleet);
    memset(solution->column_sums, 0, sizeof solution->column_sums);
    memset(solution->row_sums, 0, sizeof solution->row_sums);
    memset(solution->cells, BLANK, sizeof solution->cells);
    for (int cell = 0; cell < bship_rules_cells(rules); cell++) {
        if (view.states[cell] != BSHIP_CELL_INTACT)
            continue;
        solution->cells[cell] = segment_at(&view, cell);
        solution->column_sums[cell % view.columns]++;
        solution->row_sums[cell / view.columns]++;
    }
}
