#include "common/board_view.h"

#include <stdio.h>
#include <string.h>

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

bool ship_goes_on(const board_view *view, int cell, int across, int down)
{
    int next =
        bship_rules_cell(view->rules, cell % view->columns + across, cell / view->columns + down);
    return next != BSHIP_NONE && view->ships[cell] != BSHIP_NONE &&
           view->ships[next] == view->ships[cell];
}

char state_symbol(int state)
{
    static const char symbols[] = {
        [BSHIP_CELL_UNKNOWN] = '.', [BSHIP_CELL_MISS] = 'o', [BSHIP_CELL_MARKED] = '-',
        [BSHIP_CELL_HIT] = 'x',     [BSHIP_CELL_SUNK] = '#', [BSHIP_CELL_INTACT] = 'S'};
    return symbols[state];
}

void print_labels(const board_view *view, int cell_width)
{
    printf("  ");
    for (int column = 0; column < view->columns; column++) {
        coordinate label = column_label(view->rules, column);
        printf("%*s%s", cell_width - text_width(label.text), "", label.text);
    }
}

static void print_row(const board_view *view, int row)
{
    printf("%2d", row + 1);
    for (int column = 0; column < view->columns; column++)
        printf(" %c", state_symbol(view->states[row * view->columns + column]));
}

void print_boards(const bship_game *game, int viewer, const char *left, const char *right)
{
    bship_rules *rules = NULL;
    need(bship_game_rules(game, &rules));
    board_view views[2] = {view_of_game(rules, game, viewer, 0),
                           view_of_game(rules, game, viewer, 1)};
    int width = 2 + 2 * views[0].columns;
    int gap = 4 + (text_width(left) + 3 > width ? text_width(left) + 3 - width : 0);

    printf("   %-*s%s\n", width + gap, left, right);
    print_labels(&views[0], 2);
    printf("%*s", gap, "");
    print_labels(&views[1], 2);
    for (int row = 0; row < views[0].rows; row++) {
        putchar('\n');
        print_row(&views[0], row);
        printf("%*s", gap, "");
        print_row(&views[1], row);
    }
    printf("\n\n%c miss  %c marked  %c hit  %c sunk  %c ship\n", state_symbol(BSHIP_CELL_MISS),
           state_symbol(BSHIP_CELL_MARKED), state_symbol(BSHIP_CELL_HIT),
           state_symbol(BSHIP_CELL_SUNK), state_symbol(BSHIP_CELL_INTACT));
    bship_rules_free(rules);
}
