/* A fleet under fire. Like its chart, a board is one block that can lie inside another. */

#ifndef BSHIP_GAME_BOARD_H
#define BSHIP_GAME_BOARD_H

#include "chart/chart.h"
#include "fleet/fleet.h"

struct bship_board {
    bool known; /* A game's board may have no fleet, and then it is only a chart. */
    int afloat;
    size_t ships_offset;
    uint8_t intact[BSHIP_MAX_SHIPS]; /* Cells of each ship that have not been fired at. */
    bship_berth berths[BSHIP_MAX_SHIPS];

    /* There follow: the shooter's chart, and the ship on each cell. */
};

static inline size_t bship_board_size(const bship_rules *rules)
{
    return bship_aligned(bship_aligned(sizeof(bship_board)) + bship_chart_size(rules) +
                         (size_t)rules->cells);
}

static inline bship_chart *bship_board_chart(const bship_board *board)
{
    return bship_inside(board, bship_aligned(sizeof *board));
}

static inline int8_t *bship_board_ships(const bship_board *board)
{
    return bship_inside(board, board->ships_offset);
}

/* Makes a board with no shots, which borrows the rules. The fleet is legal, or NULL. */
void bship_board_init(bship_board *board, const bship_rules *rules, const bship_fleet *fleet);

/* Lays a legal fleet under the shots that the board has taken. */
void bship_board_lay(bship_board *board, const bship_fleet *fleet);

/* Forgets all but the first `replies` of the chart. */
void bship_board_rewind(bship_board *board, int replies);

/* Notes that a shot at an unknown cell has landed, whatever is said of it. */
static inline void bship_board_damage(bship_board *board, int ship)
{
    if (ship != BSHIP_NONE)
        board->afloat -= --board->intact[ship] == 0;
}

/* Gives the true answer to a shot that has been judged, and charts it. Returns its kind. */
static inline int bship_board_resolve(bship_board *board, int cell)
{
    bship_chart *chart = bship_board_chart(board);
    const bship_rules *rules = chart->rules;
    int ship = bship_board_ships(board)[cell];
    bship_compact_reply answer = {.cell = cell, .kind = BSHIP_REPLY_MISS, .ship = BSHIP_NONE};
    bship_cellset wreck;
    if (ship != BSHIP_NONE) {
        answer.kind = BSHIP_REPLY_HIT;
        answer.ship = bship_tells_ship(rules) ? ship : BSHIP_NONE;
        if (bship_cells_has(chart->unknown, cell)) {
            bship_board_damage(board, ship);
            answer.kind = bship_reply_to_hit(rules, board->intact[ship], board->afloat);
        }
    }
    if (answer.kind == BSHIP_REPLY_SUNK && bship_tells_size(rules)) {
        answer.size = bship_berth_size(rules, board->berths[ship]);
        if (bship_tells_wreck(rules)) {
            memset(wreck, 0, sizeof wreck);
            bship_berth_add_body(rules, board->berths[ship], wreck);
            answer.wreck = wreck;
        }
    }
    bship_chart_apply(chart, &answer);
    return answer.kind;
}

#endif
