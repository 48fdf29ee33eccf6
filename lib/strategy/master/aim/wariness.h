/*
 * What makes the shots a mixed strategy, so that no fleet is hard to find in every game.
 *
 * Against uniform fleets it is best to fire last where fewest berths meet: along the walls, which
 * are the edges and the wrecks, and above all in the pockets between them. A hider can build those
 * on purpose. Take the top of a `hasbro` board, with two ships sunk:
 *
 *     . . . # # #      Two berths of a ship of two cells lie over B1, and four over a cell in open
 *     . # # # # #      water. So such a ship at A1-B1 is found last, in nearly every game.
 *
 * A wary master therefore leans to the level prior, and has features for the walls beside a cell.
 * Any fixed order still has a last cell, so there are random features too, drawn once for a whole
 * game to keep the hunt in its stripes. Their weights, and changes to all the others, are fitted
 * against a mixture of uniform fleets and fleets that are bred against them as they change: a form
 * of fictitious play, in tests/strategy/master/tune.c.
 */

#ifndef BSHIP_STRATEGY_MASTER_AIM_WARINESS_H
#define BSHIP_STRATEGY_MASTER_AIM_WARINESS_H

#include "strategy/master/padded_board.h"
#include "strategy/strategy.h"

/* What stands for one in the numbers below. */
enum { BSHIP_WARY_UNIT = 256 };

typedef struct {
    int degree; /* As BSHIP_OPTION_WARINESS. At 0 the rest is not used. */

    bship_cell_array walls;        /* See bship_array_walls(). */
    bship_cell_array walled_sides; /* How many walls are beside each place that is not one. */
    int32_t edge_hits;             /* How far the ships hit so far have kept to the edges. */

    /* Each from minus one to one, and the same all through a game. */
    bship_cell_array tilt;  /* Smooth across the board. */
    bship_cell_array grain; /* Unrelated from cell to cell. */
    int32_t wall_tilt;      /* For or against all walls alike. */
} bship_wariness;

/* Fills it in for one move. The seed is the whole game's. */
void bship_wariness_survey(bship_wariness *wariness, int degree, const bship_padded_board *padded,
                           const bship_chart *chart, uint64_t seed);

#endif
