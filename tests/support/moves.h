/* Whatever a side may do with its turn, chosen at random or by a strategy. */

#ifndef TESTS_SUPPORT_MOVES_H
#define TESTS_SUPPORT_MOVES_H

#include "support/variant.h"

typedef enum { MOVE_FIRE, MOVE_LAUNCH, MOVE_PASS } move_kind;

typedef struct {
    int side;
    move_kind kind;
    cell_list call;
    bship_launch launch;
} move;

bship_status make_move(bship_game *game, const move *made);

/* Any weapon of the rules, spent or not, anywhere and turned any way. */
bship_launch random_launch(const variant *played, bship_random *random);

/* A legal move for the side whose turn it is: now and then a launch, a repeat or a pass. */
move random_move(const variant *played, const bship_game *game, bship_random *random);

/* What a host does for a computer player: it asks for a weapon, and else for an aim. */
move strategy_move(const bship_game *game, bship_strategy *strategy, uint64_t seed);

#endif
