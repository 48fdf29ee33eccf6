/* One board on the screen, or as much of it as there is room for. */

#ifndef TOOLS_PANE_H
#define TOOLS_PANE_H

#include "play/palette.h"
#include "play/ui.h"

/* The labels of the rows and the arrows that show that there is more take this much room. */
enum { PANE_LEFT = 3, PANE_RIGHT = 1 };

/* The part in view of the columns, or of the rows. */
typedef struct {
    int start; /* On the screen. */
    int step;  /* On the screen, from one cell to the next. */
    int first;
    int shown;
    int total;
} axis;

typedef struct {
    axis across;
    axis down;
} pane;

/* The nearest of the positions from 0 to `total` - 1. */
static inline int within(int position, int total)
{
    if (position < 0)
        return 0;
    return position < total ? position : total - 1;
}

/* Scrolls no further than it takes to bring a cell into view. */
void scroll_to(pane *viewport, int cell);

void draw_pane(const pane *viewport, const ui_state *ui, int side);

/* The cell at a place on the screen, or BSHIP_NONE. Just past an edge lies the next one. */
int cell_at(const pane *viewport, int x, int y, bool *in_view);

#endif
