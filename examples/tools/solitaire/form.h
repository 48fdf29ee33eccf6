/*
 * Puzzles as text, in the form of the puzzlekit dataset:
 *
 *     3 4 1 1     rows, columns, and how many ships have 1, 2, ... cells
 *     1 1 0 1     the sum of each column
 *     2 0 1       and of each row
 *     w - - -
 *     - - - -
 *     - x - -
 *
 * A solution has the first line and the grid.
 */

#ifndef TOOLS_FORM_H
#define TOOLS_FORM_H

#include "common/files.h"
#include "solitaire/puzzle.h"

/* Exits, with the line, the column and the cause, if it cannot. */
puzzle read_puzzle(input *file);

void print_puzzle(const puzzle *task);
void print_solution(const puzzle *solution);

#endif
