#include "play/pane.h"

#include "play/placing.h"
#include "play/weapons.h"

#include <ctype.h>
#include <string.h>

/* A cell as it is drawn: a symbol, with one character to each side if there is room. */
typedef struct {
    const char *left;
    const char *symbol;
    const char *right;
    text_style style;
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

void scroll_to(pane *viewport, int cell)
{
    scroll_axis(&viewport->across, cell % viewport->across.total);
    scroll_axis(&viewport->down, cell / viewport->across.total);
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

int cell_at(const pane *viewport, int x, int y, bool *in_view)
{
    *in_view = true;
    int column = position_at(&viewport->across, x, in_view);
    int row = position_at(&viewport->down, y, in_view);
    return column == BSHIP_NONE || row == BSHIP_NONE ? BSHIP_NONE
                                                     : row * viewport->across.total + column;
}

/* A line down the middle of each ship tells apart those that touch or bend. */
static tile ship_tile(const board_view *view, int cell, text_style style)
{
    static const char *const line_symbols[] = {"■", "╸", "╺", "━", "╹", "┛", "┗", "┻",
                                               "╻", "┓", "┏", "┳", "┃", "┫", "┣", "╋"};
    bool left = ship_goes_on(view, cell, -1, 0);
    bool right = ship_goes_on(view, cell, 1, 0);
    int directions =
        left + 2 * right + 4 * ship_goes_on(view, cell, 0, -1) + 8 * ship_goes_on(view, cell, 0, 1);
    bool whole = view->states[cell] == BSHIP_CELL_INTACT;
    return (tile){left ? "━" : " ", whole ? line_symbols[directions] : "✕", right ? "━" : " ",
                  style};
}

static bool is_odd(const board_view *view, int cell)
{
    return (cell % view->columns + cell / view->columns) % 2;
}

static tile plain_tile(const board_view *view, int cell)
{
    switch (view->states[cell]) {
    case BSHIP_CELL_UNKNOWN:
        return (tile){" ", "~", " ", is_odd(view, cell) ? STYLE_SEA_ODD : STYLE_SEA};
    case BSHIP_CELL_MISS:
        return (tile){" ", "•", " ", STYLE_MISS};
    case BSHIP_CELL_MARKED:
        return (tile){" ", "·", " ", STYLE_MARKED};
    case BSHIP_CELL_HIT:
        return ship_tile(view, cell, STYLE_HIT);
    case BSHIP_CELL_SUNK:
        return ship_tile(view, cell, STYLE_WRECK);
    case BSHIP_CELL_LAND:
        return (tile){" ", "▲", " ", STYLE_LAND};
    case BSHIP_CELL_MINE:
        return (tile){" ", "⊗", " ", STYLE_WRECK};
    case BSHIP_CELL_LIVE_MINE:
        return (tile){" ", "¤", " ", STYLE_SHIP};
    case BSHIP_CELL_BLIND:
        return (tile){" ", "○", " ", STYLE_MISS};
    case BSHIP_CELL_SEEN:
        return (tile){" ", "◆", " ", STYLE_SEEN};
    case BSHIP_CELL_CLEAR:
        return (tile){" ", "◦", " ", STYLE_MARKED};
    default:
        return ship_tile(view, cell, STYLE_SHIP);
    }
}

static tile restyled(tile drawn, text_style style)
{
    drawn.style = style;
    return drawn;
}

/* The tile borrows `digits`. Two columns have no room for 100. */
static tile heat_tile(const heat_map *heat, int cell, short_string *digits)
{
    int percent = percent_of(heat->chances[cell]);
    *digits = percent == 100 ? formatted("!!") : formatted("%2d", percent);
    text_style style =
        percent > 0 ? heat_style(heat_fraction(heat, heat->chances[cell])) : STYLE_MARKED;
    return (tile){" ", digits->text, "", style};
}

static const char *target_symbol(const bship_rules *rules, const call *aim)
{
    static const char *const arrows[] = {"→", "↓", "←", "↑"};
    bool runs = aim->is_launch &&
                bship_rules_weapon_kind(rules, aim->launch.weapon) == BSHIP_WEAPON_TORPEDO;
    return runs ? arrows[aim->launch.orientation] : "+";
}

/* What is about to be fired or launched at the board of a side. */
static call aim_at(const ui_state *ui, int side)
{
    if (side == PERSON)
        return ui->aim;
    return ui->weapon != BSHIP_NONE && ui->focus == COMPUTER ? launch_at_cursor(ui) : ui->called;
}

static tile with_markers(tile drawn, const ui_state *ui, int side, const call *aim, int cell)
{
    bool holding = is_placing(ui) && ui->held != BSHIP_NONE;
    if (call_find(aim, cell) != BSHIP_NONE)
        drawn = (tile){"(", target_symbol(ui->play->waters[side], aim), ")", STYLE_AIM};
    else if (side == PERSON && call_find(&ui->fired, cell) != BSHIP_NONE)
        drawn = (tile){"(", drawn.symbol, ")", drawn.style};
    else if (side == COMPUTER && call_find(&ui->hint, cell) != BSHIP_NONE)
        drawn = (tile){" ", "?", " ", STYLE_HINT};
    if (side == ui->focus && cell == ui->cursors[side] && !holding) {
        drawn.style = STYLE_CURSOR;
        if (drawn.right[0]) /* A percentage leaves no room for brackets. */
            drawn = (tile){"[", drawn.symbol, "]", STYLE_CURSOR};
    }
    return drawn;
}

static void draw_labels(const pane *viewport, const ui_state *ui, int side)
{
    const axis *across = &viewport->across;
    const axis *down = &viewport->down;
    const bship_rules *rules = ui->play->waters[side];
    int cursor = side == ui->focus ? ui->cursors[side] : BSHIP_NONE;
    for (int i = 0; i < across->shown; i++) {
        bool lit = cursor >= 0 && cursor % across->total == across->first + i;
        coordinate label = column_label(rules, across->first + i);
        /* In narrow cells, numbers of two digits would run together. */
        if (across->step < 3 && isdigit((unsigned char)label.text[1]) &&
            (across->first + i) % 2 == 0)
            continue;
        put_text(across->start + (i + 1) * across->step - 2, down->start - 1, 2,
                 attributes_of(lit ? STYLE_STRONG : STYLE_FAINT), label.text);
    }
    for (int i = 0; i < down->shown; i++) {
        bool lit = cursor >= 0 && cursor / across->total == down->first + i;
        coordinate label = row_label(rules, down->first + i);
        put_text(across->start - 1 - text_width(label.text), down->start + i, 2,
                 attributes_of(lit ? STYLE_STRONG : STYLE_FAINT), label.text);
    }
}

static void draw_arrows(const pane *viewport)
{
    const axis *across = &viewport->across;
    const axis *down = &viewport->down;
    attr_t strong = attributes_of(STYLE_STRONG);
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
static tile narrowed(tile drawn, bool odd)
{
    bool skipped = odd && isdigit((unsigned char)drawn.symbol[1]) && drawn.style != STYLE_CURSOR;
    return (tile){"", skipped ? "  " : drawn.symbol, strpbrk(drawn.right, ")]") ? " " : drawn.right,
                  drawn.style};
}

void draw_pane(const pane *viewport, const ui_state *ui, int side)
{
    const axis *across = &viewport->across;
    const axis *down = &viewport->down;
    board_view view = visible_board(ui, side);
    board_view preview;
    text_style preview_style = preview_ship(ui, &preview) ? STYLE_ILLEGAL : STYLE_LEGAL;
    call aim = aim_at(ui, side);
    bool heated = side == COMPUTER && ui->heat_shown && !session_is_over(ui->play);

    for (int row = 0; row < down->shown; row++) {
        for (int column = 0; column < across->shown; column++) {
            int cell = (down->first + row) * across->total + across->first + column;
            short_string digits;
            tile drawn = plain_tile(&view, cell);
            if (side == PERSON && preview.states[cell] != BSHIP_CELL_UNKNOWN)
                drawn = restyled(plain_tile(&preview, cell), preview_style);
            else if (heated && view.states[cell] == BSHIP_CELL_UNKNOWN)
                drawn = heat_tile(&ui->heat, cell, &digits);
            drawn = with_markers(drawn, ui, side, &aim, cell);
            if (across->step < 3)
                drawn = narrowed(drawn, is_odd(&view, cell));
            put_text(across->start + column * across->step, down->start + row, across->step,
                     attributes_of(drawn.style),
                     formatted("%s%s%s", drawn.left, drawn.symbol, drawn.right).text);
        }
    }
    draw_labels(viewport, ui, side);
    draw_arrows(viewport);
}
