/*
 * How lucky each shot was, for taking the noise out of a count of shots.
 *
 * Someone who knew where all the other ships lay could give the exact chance that a shot hits one
 * ship. The outcome less that chance is zero on average, whatever the player does. So any multiple
 * of it that is fixed before the shot can be taken from a game's length, and leave the mean alone.
 */

#ifndef TESTS_MASTER_LUCK_H
#define TESTS_MASTER_LUCK_H

#include "game/board.h"
#include "strategy/master/aim/belief.h"

/* Finding a ship, weighed by the time that it saves and by its size; and hitting a wounded one. */
enum { LUCK_IN_TIME, LUCK_IN_FINDING, LUCK_IN_SIZE, LUCK_IN_SINKING, LUCKS };

typedef struct {
    const bship_board *board;
    int count[BSHIP_MAX_SHIPS];
    bship_berth *berths[BSHIP_MAX_SHIPS]; /* Where else each ship could be. */
    double hunt;                          /* A rough guess at the misses left, at the last shot. */
} luck_meter;

/* The meter must be zero, or have been used before with the same rules. */
void luck_start(luck_meter *meter, const bship_board *board);
void luck_free(luck_meter *meter);

/* Measures a shot that is about to be fired. The belief is of the chart as it stands. */
void luck_of_shot(luck_meter *meter, const bship_belief *belief, int cell, double luck[LUCKS]);

#endif
