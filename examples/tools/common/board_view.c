#include "common/board_view.h"

#include <stdio.h>
#include <string.h>

static const struct {
    char symbol;
    const char *name;
} states[] = {
    [BSHIP_CELL_UNKNOWN] = {'.', "unknown"}, [BSHIP_CELL_MISS] = {'o', "miss"},
    [BSHIP_CELL_MARKED] = {'-', "marked"},   [BSHIP_CELL_HIT] = {'x', "hit"},
    [BSHIP_CELL_SUNK] = {'#', "sunk"},       [BSHIP_CELL_INTACT] = {'S', "ship"},
    [BSHIP_CELL_LAND] = {'^', "land"},       [BSHIP_CELL_MINE] = {'@', "mine set off"},
    [BSHIP_CELL_LIVE_MINE] = {'M', "mine"},  [BSHIP_CELL_BLIND] = {'?', "fired at blind"},
    [BSHIP_CELL_SEEN] = {'!', "seen"},       [BSHIP_CELL_CLEAR] = {'~', "clear"},
};

board_view empty_view(const bship_rules *rules)
{
    board_view view = {.rules = rules,
                       .columns = bship_rules_get(rules, BSHIP_RULE_COLUMNS),
                       .rows = bship_rules_get(rules, BSHIP_RULE_ROWS)};
    memset(view.ships, BSHIP_NONE, sizeof view.ships);
    return view;
}

board_view view_of_fleet(const bship_rules *rules, const bship_fleet *fleet)
{
    board_view view = empty_view(rules);
    need(bship_fleet_view(fleet, view.states, view.ships, BSHIP_MAX_CELLS));
    return view;
}

board_view view_of_waters(const bship_rules *rules)
{
    bship_fleet *fleet = NULL;
    need(bship_fleet_new(rules, &fleet));
    board_view view = view_of_fleet(rules, fleet);
    bship_fleet_free(fleet);
    return view;
}

board_view view_of_chart(const bship_rules *rules, const bship_chart *chart)
{
    board_view view = empty_view(rules);
    need(bship_chart_view(chart, view.states, view.ships, BSHIP_MAX_CELLS));
    return view;
}

board_view view_of_game(const bship_rules *rules, const bship_game *game, int viewer, int side)
{
    board_view view = empty_view(rules);
    need(bship_game_view(game, viewer, side, view.states, view.ships, BSHIP_MAX_CELLS));
    return view;
}

bool shows_state(const board_view *view, int state)
{
    return memchr(view->states, state, (size_t)bship_rules_cells(view->rules)) != NULL;
}

bool ship_goes_on(const board_view *view, int cell, int across, int down)
{
    int next =
        bship_rules_cell(view->rules, cell % view->columns + across, cell / view->columns + down);
    return next != BSHIP_NONE && view->ships[cell] != BSHIP_NONE &&
           view->ships[next] == view->ships[cell];
}

char state_symbol(int state)
{
    return states[state].symbol;
}

short_string modern_key(const board_view *views, int count)
{
    short_string key = {""};
    for (int state = BSHIP_CELL_LAND; state < COUNT_OF(states); state++) {
        bool shown = false;
        for (int i = 0; i < count; i++)
            shown |= shows_state(&views[i], state);
        if (shown)
            key = formatted("%s  %c %s", key.text, states[state].symbol, states[state].name);
    }
    return key;
}

static void print_label(coordinate label, int width)
{
    printf("%*s%s", width - text_width(label.text), "", label.text);
}

void print_row_label(const board_view *view, int row)
{
    print_label(row_label(view->rules, row), 2);
}

void print_labels(const board_view *view, int cell_width)
{
    printf("  ");
    for (int column = 0; column < view->columns; column++)
        print_label(column_label(view->rules, column), cell_width);
}

/* Numbers of two digits need a space between them too. */
static int cell_width_of(const board_view *view)
{
    return 1 + text_width(column_label(view->rules, view->columns - 1).text);
}

/* Prints nothing for a row that the board does not have. Returns the width printed. */
static int print_row(const board_view *view, int row)
{
    if (row >= view->rows)
        return 0;
    int cell_width = cell_width_of(view);
    print_row_label(view, row);
    for (int column = 0; column < view->columns; column++)
        printf("%*c", cell_width, state_symbol(view->states[row * view->columns + column]));
    return 2 + cell_width * view->columns;
}

void print_boards(const bship_game *game, int viewer, const char *left, const char *right)
{
    bship_rules *waters[2] = {NULL, NULL};
    board_view views[2];
    for (int side = 0; side < 2; side++) {
        need(bship_game_waters(game, side, &waters[side]));
        views[side] = view_of_game(waters[side], game, viewer, side);
    }
    int width = 2 + cell_width_of(&views[0]) * views[0].columns;
    int gap = 4 + (text_width(left) + 3 > width ? text_width(left) + 3 - width : 0);

    printf("   %-*s%s\n", width + gap, left, right);
    print_labels(&views[0], cell_width_of(&views[0]));
    printf("%*s", gap, "");
    print_labels(&views[1], cell_width_of(&views[1]));
    for (int row = 0; row < views[0].rows || row < views[1].rows; row++) {
        putchar('\n');
        int used = print_row(&views[0], row);
        printf("%*s", row < views[1].rows ? width + gap - used : 0, "");
        print_row(&views[1], row);
    }
    printf("\n\n");
    for (int state = BSHIP_CELL_MISS; state <= BSHIP_CELL_INTACT; state++)
        printf("%s%c %s", state > BSHIP_CELL_MISS ? "  " : "", states[state].symbol,
               states[state].name);
    puts(modern_key(views, 2).text);
    bship_rules_free(waters[0]);
    bship_rules_free(waters[1]);
}
