#include "play/pane.h"

#include "play/placing.h"

#include <ctype.h>
#include <string.h>

/* A cell as it is drawn: a symbol, with one character to each side if there is room. */
typedef struct {
    const char *left;
    const char *symbol;
    const char *right;
    ink colours;
} tile;

static void scroll_axis(axis *part, int position)
{
    if (part->first > part->total - part->shown)
        part->first = part->total - part->shown;
    if (position < part->first)
        part->first = position;
    if (position >= part->first + part->shown)
        part->first = position - part->shown + 1;
}

void scroll_to(pane *window, int cell)
{
    scroll_axis(&window->across, cell % window->across.total);
    scroll_axis(&window->down, cell / window->across.total);
}

static int position_at(const axis *part, int place, bool *in_view)
{
    int offset = place - part->start;
    if (part->shown == 0 || offset < -1 || offset > part->shown * part->step)
        return BSHIP_NONE;
    int index = offset < 0 ? -1 : offset / part->step;
    *in_view &= index >= 0 && index < part->shown;
    return within(part->first + index, part->total);
}

int cell_at(const pane *window, int x, int y, bool *in_view)
{
    *in_view = true;
    int column = position_at(&window->across, x, in_view);
    int row = position_at(&window->down, y, in_view);
    return column == BSHIP_NONE || row == BSHIP_NONE ? BSHIP_NONE
                                                     : row * window->across.total + column;
}

/* A line down the middle of each ship tells apart those that touch or bend. */
static tile ship_tile(const waters *view, int cell, ink colours)
{
    static const char *const spines[] = {"■", "╸", "╺", "━", "╹", "┛", "┗", "┻",
                                         "╻", "┓", "┏", "┳", "┃", "┫", "┣", "╋"};
    bool left = ship_goes_on(view, cell, -1, 0);
    bool right = ship_goes_on(view, cell, 1, 0);
    int spine =
        left + 2 * right + 4 * ship_goes_on(view, cell, 0, -1) + 8 * ship_goes_on(view, cell, 0, 1);
    bool whole = view->states[cell] == BSHIP_CELL_INTACT;
    return (tile){left ? "━" : " ", whole ? spines[spine] : "✕", right ? "━" : " ", colours};
}

static bool is_odd(const waters *view, int cell)
{
    return (cell % view->columns + cell / view->columns) % 2;
}

static tile plain_tile(const waters *view, int cell)
{
    switch (view->states[cell]) {
    case BSHIP_CELL_UNKNOWN:
        return (tile){" ", "~", " ", is_odd(view, cell) ? INK_SWELL : INK_SEA};
    case BSHIP_CELL_MISS:
        return (tile){" ", "•", " ", INK_MISS};
    case BSHIP_CELL_MARKED:
        return (tile){" ", "·", " ", INK_MARKED};
    case BSHIP_CELL_HIT:
        return ship_tile(view, cell, INK_HIT);
    case BSHIP_CELL_SUNK:
        return ship_tile(view, cell, INK_WRECK);
    default:
        return ship_tile(view, cell, INK_HULL);
    }
}

/* The tile borrows `digits`. Two columns have no room for 100. */
static tile heat_tile(const heat_map *heat, int cell, phrase *digits)
{
    int percent = percent_of(heat->chances[cell]);
    *digits = percent == 100 ? phrase_of("!!") : phrase_of("%2d", percent);
    ink colours = percent > 0 ? heat_ink(warmth_of(heat, heat->chances[cell])) : INK_MARKED;
    return (tile){" ", digits->text, "", colours};
}

static tile with_markers(tile look, const table *desk, int side, int cell)
{
    bool targeted = salvo_find(side == PERSON ? &desk->aim : &desk->called, cell) != BSHIP_NONE;
    bool holding = is_placing(desk) && desk->held != BSHIP_NONE;
    if (targeted)
        look = (tile){"(", "+", ")", INK_AIM};
    else if (side == PERSON && salvo_find(&desk->landed, cell) != BSHIP_NONE)
        look = (tile){"(", look.symbol, ")", look.colours};
    else if (side == COMPUTER && salvo_find(&desk->hint, cell) != BSHIP_NONE)
        look = (tile){" ", "?", " ", INK_HINT};
    if (side == desk->focus && cell == desk->cursors[side] && !holding) {
        look.colours = INK_CURSOR;
        if (look.right[0]) /* A percentage leaves no room for brackets. */
            look = (tile){"[", look.symbol, "]", INK_CURSOR};
    }
    return look;
}

static void draw_labels(const pane *window, const table *desk, int side)
{
    const axis *across = &window->across;
    const axis *down = &window->down;
    int cursor = side == desk->focus ? desk->cursors[side] : BSHIP_NONE;
    for (int i = 0; i < across->shown; i++) {
        bool lit = cursor >= 0 && cursor % across->total == across->first + i;
        put_text(across->start + (i + 1) * across->step - 2, down->start - 1, 2,
                 attributes_of(lit ? INK_STRONG : INK_FAINT),
                 column_label(desk->play->rules, across->first + i).text);
    }
    for (int i = 0; i < down->shown; i++) {
        bool lit = cursor >= 0 && cursor / across->total == down->first + i;
        put_text(across->start - PANE_LEFT, down->start + i, 2,
                 attributes_of(lit ? INK_STRONG : INK_FAINT),
                 phrase_of("%2d", down->first + i + 1).text);
    }
}

static void draw_arrows(const pane *window)
{
    const axis *across = &window->across;
    const axis *down = &window->down;
    attr_t strong = attributes_of(INK_STRONG);
    int right = across->start + across->shown * across->step;
    int middle = down->start + down->shown / 2;
    if (across->first > 0)
        put_text(across->start - 1, middle, 1, strong, "◂");
    if (across->first + across->shown < across->total)
        put_text(right, middle, 1, strong, "▸");
    if (down->first > 0)
        put_text(across->start - 1, down->start - 1, 1, strong, "▴");
    if (down->first + down->shown < down->total)
        put_text(across->start - 1, down->start + down->shown, 1, strong, "▾");
}

/* Narrow cells have no room for brackets, and their numbers would run together. */
static tile narrowed(tile look, bool odd)
{
    bool crowded = odd && isdigit((unsigned char)look.symbol[1]) && look.colours != INK_CURSOR;
    return (tile){"", crowded ? "  " : look.symbol, strpbrk(look.right, ")]") ? " " : look.right,
                  look.colours};
}

void draw_pane(const pane *window, const table *desk, int side)
{
    const axis *across = &window->across;
    const axis *down = &window->down;
    waters view = waters_in_view(desk, side);
    waters ghost;
    ink ghost_ink = preview_ship(desk, &ghost) ? INK_CLASHES : INK_FITS;
    bool heated = side == COMPUTER && desk->heat_shown && !session_is_over(desk->play);

    for (int row = 0; row < down->shown; row++) {
        for (int column = 0; column < across->shown; column++) {
            int cell = (down->first + row) * across->total + across->first + column;
            phrase digits;
            tile look = plain_tile(&view, cell);
            if (side == PERSON && ghost.states[cell] == BSHIP_CELL_INTACT)
                look = ship_tile(&ghost, cell, ghost_ink);
            else if (heated && view.states[cell] == BSHIP_CELL_UNKNOWN)
                look = heat_tile(&desk->heat, cell, &digits);
            look = with_markers(look, desk, side, cell);
            if (across->step < 3)
                look = narrowed(look, is_odd(&view, cell));
            put_text(across->start + column * across->step, down->start + row, across->step,
                     attributes_of(look.colours),
                     phrase_of("%s%s%s", look.left, look.symbol, look.right).text);
        }
    }
    draw_labels(window, desk, side);
    draw_arrows(window);
}
