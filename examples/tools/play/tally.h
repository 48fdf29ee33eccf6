/* The list of ships under a board: which have sunk, or which are still to be placed. */

#ifndef TOOLS_TALLY_H
#define TOOLS_TALLY_H

#include "play/table.h"

/* The lines that the whole list takes at a width. */
int tally_height(const bship_rules *rules, int width);

/* With a height of 0 it is summed up on the line above, which a board leaves free for its arrow. */
void draw_tally(const table *desk, int side, int x, int y, int width, int height);

/* Such as "3 of 10 sunk". */
phrase tally_in_words(const table *desk, int side);

#endif
