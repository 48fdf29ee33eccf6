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
} styles[STYLE_COOLEST] = {
    [STYLE_TEXT] = {{OWN, OWN}, {OWN, OWN}, 0, 0},
    [STYLE_FAINT] = {{244, OWN}, {OWN, OWN}, 0, A_DIM},
    [STYLE_STRONG] = {{OWN, OWN}, {OWN, OWN}, A_BOLD, 0},
    [STYLE_BANNER] = {{16, 44}, {COLOR_BLACK, COLOR_CYAN}, 0, A_REVERSE},
    [STYLE_GOOD] = {{34, OWN}, {COLOR_GREEN, OWN}, A_BOLD, 0},
    [STYLE_BAD] = {{203, OWN}, {COLOR_RED, OWN}, A_BOLD, 0},
    [STYLE_KEY] = {{220, 238}, {COLOR_YELLOW, COLOR_BLUE}, A_BOLD, A_REVERSE},
    [STYLE_BUTTON] = {{255, 238}, {COLOR_WHITE, COLOR_BLUE}, 0, A_REVERSE},
    [STYLE_SEA] = {{32, 25}, {COLOR_CYAN, COLOR_BLUE}, 0, A_DIM},
    [STYLE_SEA_ODD] = {{33, 26}, {COLOR_CYAN, COLOR_BLUE}, 0, A_DIM},
    [STYLE_MISS] = {{231, 17}, {COLOR_WHITE, COLOR_BLACK}, A_BOLD, 0},
    [STYLE_MARKED] = {{68, 17}, {COLOR_CYAN, COLOR_BLACK}, 0, 0},
    [STYLE_LAND] = {{22, 143}, {COLOR_GREEN, COLOR_BLACK}, 0, A_BOLD},
    [STYLE_SEEN] = {{220, 17}, {COLOR_YELLOW, COLOR_BLUE}, A_BOLD, 0},
    [STYLE_SHIP] = {{238, 250}, {COLOR_BLACK, COLOR_WHITE}, 0, 0},
    [STYLE_HIT] = {{231, 202}, {COLOR_RED, COLOR_YELLOW}, A_BOLD, 0},
    [STYLE_WRECK] = {{217, 88}, {COLOR_WHITE, COLOR_RED}, 0, A_REVERSE},
    [STYLE_CURSOR] = {{16, 226}, {COLOR_BLACK, COLOR_CYAN}, 0, A_REVERSE | A_BOLD},
    [STYLE_AIM] = {{231, 164}, {COLOR_WHITE, COLOR_MAGENTA}, A_BOLD, A_REVERSE},
    [STYLE_HINT] = {{16, 84}, {COLOR_BLACK, COLOR_GREEN}, 0, A_UNDERLINE},
    [STYLE_LEGAL] = {{22, 84}, {COLOR_BLACK, COLOR_GREEN}, 0, A_REVERSE},
    [STYLE_ILLEGAL] = {{231, 196}, {COLOR_WHITE, COLOR_RED}, 0, A_DIM},
};

static pair colours_of(int index)
{
    /* Where there are more, a colour's number is its red, green and blue. */
    bool rich = COLORS == 256;
    if (index < STYLE_COOLEST)
        return rich ? styles[index].rich : styles[index].basic;
    colour shade = heat_colour((double)(index - STYLE_COOLEST) / (STYLE_HOTTEST - STYLE_COOLEST));
    if (rich)
        return (pair){is_dark(shade) ? 231 : 16, (short)terminal_colour(shade)};
    return (pair){COLOR_WHITE, is_dark(shade) ? COLOR_MAGENTA : COLOR_BLUE};
}

void start_palette(void)
{
    if (!wants_colour() || start_color() == ERR)
        return;
    use_default_colors();
    for (int index = 0; index <= STYLE_HOTTEST; index++)
        init_pair((short)(index + 1), colours_of(index).fore, colours_of(index).back);
}

attr_t attributes_of(text_style style)
{
    attr_t attributes = COLORS > 0 ? (attr_t)COLOR_PAIR((int)style + 1) : 0;
    if (style < STYLE_COOLEST)
        attributes |= styles[style].always | (COLORS > 0 ? 0 : styles[style].colourless);
    return attributes;
}

text_style heat_style(double fraction)
{
    return (text_style)(STYLE_COOLEST + lround(fraction * (STYLE_HOTTEST - STYLE_COOLEST)));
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
