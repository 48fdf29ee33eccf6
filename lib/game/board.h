/* A fleet under fire. Like its chart, a board is one block that can lie inside another. */

#ifndef BSHIP_GAME_BOARD_H
#define BSHIP_GAME_BOARD_H

#include "chart/log.h"
#include "fleet/fleet.h"

struct bship_board {
    bship_chart *chart; /* The shooter's. */
    int8_t *ships;      /* The one on each cell, or BSHIP_NONE. */
    bool known;         /* A game's board may have no fleet, and then it is only a chart. */
    int afloat;
    uint8_t intact[BSHIP_MAX_SHIPS]; /* Cells of each ship that have not been fired at. */
    bship_berth berths[];
};

size_t bship_board_size(const bship_rules *rules);

/* Makes a board with no shots, which borrows the rules. The fleet is legal, or NULL. */
void bship_board_init(bship_board *board, const bship_rules *rules, const bship_fleet *fleet);

/* As bship_chart_relocate(). */
bool bship_board_relocate(bship_board *board);

/* Lays a legal fleet under the shots that the board has taken. */
void bship_board_lay(bship_board *board, const bship_fleet *fleet);

/* As bship_chart_rewind(). */
void bship_board_rewind(bship_board *board, int shot);

/* Notes that a shot at an unknown cell has landed, whatever is said of it. */
static inline void bship_board_damage(bship_board *board, int ship)
{
    if (ship != BSHIP_NONE)
        board->afloat -= --board->intact[ship] == 0 && ship < board->chart->rules->must_sink;
}

/* Turns the reply to a shot into the one that a cell with another role gets, and charts it. */
void bship_board_reply_in_role(bship_board *board, bship_compact_reply *reply);

/* Gives the true reply to a valid shot or scan, and charts it. The reply may point to `wreck`. */
BSHIP_SPECIALISED bship_compact_reply bship_board_reply(bship_board *board, int cell,
                                                        bship_cellset wreck)
{
    bship_chart *chart = board->chart;
    bship_role role = bship_chart_make_due(chart, cell);
    bship_damage damage = {.ship = board->ships[cell]};
    if (damage.ship != BSHIP_NONE && bship_cells_has(chart->unknown, cell) &&
        bship_role_fires(role)) {
        bship_board_damage(board, damage.ship);
        damage.berth = board->berths[damage.ship];
        damage.sinks = board->intact[damage.ship] == 0;
        damage.wins = board->afloat == 0;
    } else if (damage.ship >= chart->rules->must_sink) {
        damage.ship = BSHIP_NONE; /* A mine goes off once, and no scan sees it. */
    }
    bship_compact_reply reply =
        bship_reply_to_shot(chart->rules, cell, damage.ship == BSHIP_NONE ? NULL : &damage, wreck);
    if (role == BSHIP_ROLE_SHOT)
        bship_chart_log_reply(chart, &reply, false);
    else
        bship_board_reply_in_role(board, &reply);
    return reply;
}

/* The same, for a caller that needs only its kind. */
static inline int bship_board_resolve(bship_board *board, int cell)
{
    bship_cellset wreck;
    return bship_board_reply(board, cell, wreck).kind;
}

#endif
