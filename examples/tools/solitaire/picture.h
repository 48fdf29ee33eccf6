/* A puzzle as a picture: its grid with the sums below and to the right, and its fleet. */

#ifndef TOOLS_PICTURE_H
#define TOOLS_PICTURE_H

#include "solitaire/puzzle.h"

/* With a `solution`, the segments that were not given are drawn too, in a lighter ink. */
void draw_puzzle(const puzzle *task, const puzzle *solution);

#endif
