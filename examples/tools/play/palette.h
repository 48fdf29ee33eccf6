/* How each thing looks, on terminals of 256 colours, of 8 and of none. */

#ifndef TOOLS_PALETTE_H
#define TOOLS_PALETTE_H

#include "common/heat.h"

#include <curses.h>

typedef enum {
    INK_TEXT,
    INK_FAINT,
    INK_STRONG,
    INK_BANNER,
    INK_GOOD,
    INK_BAD,
    INK_KEY,
    INK_BUTTON,
    INK_SEA,
    INK_SWELL, /* The sea's other colour. */
    INK_MISS,
    INK_MARKED,
    INK_HULL,
    INK_HIT,
    INK_WRECK,
    INK_CURSOR,
    INK_AIM,
    INK_HINT,
    INK_FITS,
    INK_CLASHES,
    INK_COOLEST,
    INK_HOTTEST = INK_COOLEST + 8
} ink;

void start_palette(void);
attr_t attributes_of(ink colours);
ink heat_ink(double warmth);

/* Writes as much of a text as fits in `room` columns, and returns how many it took. */
int put_text(int x, int y, int room, attr_t attributes, const char *text);

#endif
