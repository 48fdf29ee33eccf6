/* A puzzle of Solitaire Battleship, or Bimaru: straight ships that do not touch, found from sums.
 */

#ifndef TOOLS_PUZZLE_H
#define TOOLS_PUZZLE_H

#include "common/command.h"

/* What a cell is shown to hold. Each is its character in a file. */
enum {
    BLANK = '-',
    WATER = 'x',
    SINGLE = 'o',
    MIDDLE = 'm', /* Of a ship that may run either way. */
    NORTH_END = 'n',
    SOUTH_END = 's',
    WEST_END = 'w',
    EAST_END = 'e'
};

/* A solution is its puzzle with every ship shown, and the water blank. */
typedef struct {
    int columns, rows;
    int ships[BSHIP_MAX_SHIP_SIZE + 1]; /* How many there are of each size, */
    int sizes;                          /* listed from 1 to this. */
    int column_sums[BSHIP_MAX_SIDE];    /* BSHIP_NONE for one that is not given. */
    int row_sums[BSHIP_MAX_SIDE];
    char cells[BSHIP_MAX_CELLS];
} puzzle;

static inline bool is_ship(char cell)
{
    return cell != BLANK && cell != WATER;
}

/* The board and the fleet of some rules, with nothing given. Exits if no puzzle can have them. */
puzzle blank_puzzle(const bship_rules *rules);

/* The caller frees them. Exits, blaming `source`, if there can be no such rules. */
bship_rules *rules_of(const puzzle *task, const char *source);

/* Replaces the cells and the sums of a puzzle with those of a layout. */
void show_layout(puzzle *solution, const bship_rules *rules, const bship_fleet *fleet);

#endif
