/* The list under a board: the ships and mines, gone or still to be placed, and the weapons left. */

#ifndef TOOLS_ROSTER_H
#define TOOLS_ROSTER_H

#include "play/ui.h"

/* The lines that the whole list takes at a width. */
int roster_height(const session *play, int side, int width);

/* With a height of 0 it is summed up on the line above, which a board leaves free for its arrow. */
void draw_roster(const ui_state *ui, int side, int x, int y, int width, int height);

/* Such as "3 of 10 sunk". */
short_string roster_in_words(const ui_state *ui, int side);

#endif
