/* One board as a viewer sees it, in the form from which every command draws. */

#ifndef TOOLS_BOARD_VIEW_H
#define TOOLS_BOARD_VIEW_H

#include "common/command.h"

typedef struct {
    const bship_rules *rules;
    int columns;
    int rows;
    uint8_t states[BSHIP_MAX_CELLS];
    int8_t ships[BSHIP_MAX_CELLS];
} board_view;

board_view empty_view(const bship_rules *rules);
board_view view_of_waters(const bship_rules *rules); /* With nothing but the land. */
board_view view_of_fleet(const bship_rules *rules, const bship_fleet *fleet);
board_view view_of_chart(const bship_rules *rules, const bship_chart *chart);
board_view view_of_game(const bship_rules *rules, const bship_game *game, int viewer, int side);

bool shows_state(const board_view *view, int state);

/* Whether a cell in this state is neither land, fired at nor marked, whatever clues say of it. */
static inline bool is_unknown(int state)
{
    return state == BSHIP_CELL_UNKNOWN || state == BSHIP_CELL_SEEN || state == BSHIP_CELL_CLEAR;
}

/* Whether the ship on a cell is seen to go on, a step away. */
bool ship_goes_on(const board_view *view, int cell, int across, int down);

/* One character for a ::bship_cell_state, as in a typed chart. */
char state_symbol(int state);

/* Such as "  ^ land  * mine", for those states of the modern rules that the views show. */
short_string modern_key(const board_view *views, int count);

/* Prints the label of a row, two characters wide. */
void print_row_label(const board_view *view, int row);

/* Prints the labels of the columns, after room for a row's, each at the right of its cell. */
void print_labels(const board_view *view, int cell_width);

/* Prints both boards of a game side by side, and a key to them. */
void print_boards(const bship_game *game, int viewer, const char *left, const char *right);

#endif
