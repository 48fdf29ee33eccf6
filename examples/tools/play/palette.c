#include "play/palette.h"

#include <math.h>
#include <stdlib.h>
#include <wchar.h>

enum { OWN = -1 }; /* The terminal's own colour. */

typedef struct {
    short fore, back;
} pair;

static const struct {
    pair rich;
    pair basic;
    attr_t always;
    attr_t colourless;
} looks[INK_COOLEST] = {
    [INK_TEXT] = {{OWN, OWN}, {OWN, OWN}, 0, 0},
    [INK_FAINT] = {{244, OWN}, {OWN, OWN}, 0, A_DIM},
    [INK_STRONG] = {{OWN, OWN}, {OWN, OWN}, A_BOLD, 0},
    [INK_BANNER] = {{16, 44}, {COLOR_BLACK, COLOR_CYAN}, 0, A_REVERSE},
    [INK_GOOD] = {{34, OWN}, {COLOR_GREEN, OWN}, A_BOLD, 0},
    [INK_BAD] = {{203, OWN}, {COLOR_RED, OWN}, A_BOLD, 0},
    [INK_KEY] = {{220, 238}, {COLOR_YELLOW, COLOR_BLUE}, A_BOLD, A_REVERSE},
    [INK_BUTTON] = {{255, 238}, {COLOR_WHITE, COLOR_BLUE}, 0, A_REVERSE},
    [INK_SEA] = {{32, 25}, {COLOR_CYAN, COLOR_BLUE}, 0, A_DIM},
    [INK_SWELL] = {{33, 26}, {COLOR_CYAN, COLOR_BLUE}, 0, A_DIM},
    [INK_MISS] = {{231, 17}, {COLOR_WHITE, COLOR_BLACK}, A_BOLD, 0},
    [INK_MARKED] = {{68, 17}, {COLOR_CYAN, COLOR_BLACK}, 0, 0},
    [INK_HULL] = {{238, 250}, {COLOR_BLACK, COLOR_WHITE}, 0, 0},
    [INK_HIT] = {{231, 202}, {COLOR_RED, COLOR_YELLOW}, A_BOLD, 0},
    [INK_WRECK] = {{217, 88}, {COLOR_WHITE, COLOR_RED}, 0, A_REVERSE},
    [INK_CURSOR] = {{16, 226}, {COLOR_BLACK, COLOR_CYAN}, 0, A_REVERSE | A_BOLD},
    [INK_AIM] = {{231, 164}, {COLOR_WHITE, COLOR_MAGENTA}, A_BOLD, A_REVERSE},
    [INK_HINT] = {{16, 84}, {COLOR_BLACK, COLOR_GREEN}, 0, A_UNDERLINE},
    [INK_FITS] = {{22, 84}, {COLOR_BLACK, COLOR_GREEN}, 0, A_REVERSE},
    [INK_CLASHES] = {{231, 196}, {COLOR_WHITE, COLOR_RED}, 0, A_DIM},
};

static pair colours_of(int index)
{
    /* Where there are more, a colour's number is its red, green and blue. */
    bool rich = COLORS == 256;
    if (index < INK_COOLEST)
        return rich ? looks[index].rich : looks[index].basic;
    colour shade = heat_colour((double)(index - INK_COOLEST) / (INK_HOTTEST - INK_COOLEST));
    if (rich)
        return (pair){is_dark(shade) ? 231 : 16, (short)terminal_colour(shade)};
    return (pair){COLOR_WHITE, is_dark(shade) ? COLOR_MAGENTA : COLOR_BLUE};
}

void start_palette(void)
{
    if (!wants_colour() || start_color() == ERR)
        return;
    use_default_colors();
    for (int index = 0; index <= INK_HOTTEST; index++)
        init_pair((short)(index + 1), colours_of(index).fore, colours_of(index).back);
}

attr_t attributes_of(ink colours)
{
    attr_t attributes = COLORS > 0 ? (attr_t)COLOR_PAIR((int)colours + 1) : 0;
    if (colours < INK_COOLEST)
        attributes |= looks[colours].always | (COLORS > 0 ? 0 : looks[colours].colourless);
    return attributes;
}

ink heat_ink(double warmth)
{
    return (ink)(INK_COOLEST + lround(warmth * (INK_HOTTEST - INK_COOLEST)));
}

int put_text(int x, int y, int room, attr_t attributes, const char *text)
{
    int width = 0;
    int length = 0;
    wchar_t character = 0;
    for (int size; (size = mbtowc(&character, text + length, MB_CUR_MAX)) > 0; length += size) {
        int columns = abs(wcwidth(character));
        if (width + columns > room)
            break;
        width += columns;
    }
    attr_set(attributes & ~A_COLOR, (short)PAIR_NUMBER((int)attributes), NULL);
    mvaddnstr(y, x, text, length);
    return width;
}
