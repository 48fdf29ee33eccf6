/* How each thing looks, on terminals of 256 colours, of 8 and of none. */

#ifndef TOOLS_PALETTE_H
#define TOOLS_PALETTE_H

#include "common/heat.h"

#include <curses.h>

typedef enum {
    STYLE_TEXT,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_BANNER,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_KEY,
    STYLE_BUTTON,
    STYLE_SEA,
    STYLE_SEA_ODD, /* Every other cell, as on a chessboard. */
    STYLE_MISS,
    STYLE_MARKED,
    STYLE_LAND,
    STYLE_SEEN,
    STYLE_SHIP,
    STYLE_HIT,
    STYLE_WRECK,
    STYLE_CURSOR,
    STYLE_AIM,
    STYLE_HINT,
    STYLE_LEGAL,
    STYLE_ILLEGAL,
    STYLE_COOLEST,
    STYLE_HOTTEST = STYLE_COOLEST + 8
} text_style;

void start_palette(void);
attr_t attributes_of(text_style style);
text_style heat_style(double fraction);

/* Writes as much of a text as fits in `room` columns, and returns how many it took. */
int put_text(int x, int y, int room, attr_t attributes, const char *text);

#endif
