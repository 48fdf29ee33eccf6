#include "play/roster.h"

#include "play/palette.h"

#include <string.h>

enum { LONGEST_BAR = 6 };

/* Unless `named`, a question mark stands for the ship's name. */
static short_string entry_for(const bship_rules *rules, int ship, const char *block, bool named)
{
    if (ship >= bship_rules_ships(rules))
        return formatted("%s", block);
    int size = bship_rules_ship_size(rules, ship);
    short_string entry = {""};
    need(bship_rules_write_ship_name(rules, ship, entry.text, sizeof entry.text, NULL));
    if (entry.text[0])
        return formatted("%s%d %s", block, size, named ? entry.text : "?");
    if (size > LONGEST_BAR)
        return formatted("%s%d", block, size);
    for (int i = 0; i < size; i++)
        entry = formatted("%s%s", entry.text, block);
    return entry;
}

typedef struct {
    int x, y;
} point;

/* Moves past an entry, and returns where it goes. */
static point advance(short_string entry, int width, point *next)
{
    int length = text_width(entry.text);
    point here = next->x > 0 && next->x + length > width ? (point){0, next->y + 1} : *next;
    *next = (point){here.x + length + 1, here.y};
    return here;
}

/* A side's weapons are those that may be launched at the other's waters. They start a new line. */
static void list_weapons(const session *play, int side, int width, point *next, const point *origin)
{
    const bship_rules *rules = play->waters[!side];
    if (bship_rules_weapons(rules) > 0)
        *next = (point){0, next->y + 1};
    for (int weapon = 0; weapon < bship_rules_weapons(rules); weapon++) {
        int uses = session_uses_left(play, side, weapon);
        short_string entry = formatted("%s×%d", weapon_name(rules, weapon).text, uses);
        point here = advance(entry, width, next);
        if (origin)
            put_text(origin->x + here.x, origin->y + here.y, width - here.x,
                     attributes_of(uses > 0 ? STYLE_TEXT : STYLE_FAINT), entry.text);
    }
}

int roster_height(const session *play, int side, int width)
{
    point next = {0, 0};
    for (int ship = 0; ship < pieces_of(play->waters[side]); ship++)
        advance(entry_for(play->waters[side], ship, "■", true), width, &next);
    list_weapons(play, side, width, &next, NULL);
    return next.y + 1;
}

/* The ships that show in a state on the board of a side, a bit each. */
static uint64_t ships_seen(const ui_state *ui, int side, int state)
{
    board_view view = visible_board(ui, side);
    uint64_t ships = 0;
    for (int cell = 0; cell < view.columns * view.rows; cell++)
        if (view.states[cell] == state && view.ships[cell] != BSHIP_NONE)
            ships |= UINT64_C(1) << view.ships[cell];
    return ships;
}

static uint64_t pieces_placed(const ui_state *ui)
{
    return ships_seen(ui, PERSON, BSHIP_CELL_INTACT) | ships_seen(ui, PERSON, BSHIP_CELL_LIVE_MINE);
}

/* Mines are all alike, so they are crossed off in order. */
static uint64_t mines_set_off(const ui_state *ui, int side)
{
    board_view view = visible_board(ui, side);
    int mine = bship_rules_ships(view.rules);
    uint64_t mines = 0;
    for (int cell = 0; cell < view.columns * view.rows; cell++)
        if (view.states[cell] == BSHIP_CELL_MINE)
            mines |= UINT64_C(1) << mine++;
    return mines;
}

static bool is_fleet_seen(const ui_state *ui, int side)
{
    return side == PERSON || session_is_over(ui->play);
}

static uint64_t ships_sunk(const ui_state *ui, int side)
{
    if (is_fleet_seen(ui, side))
        return ships_seen(ui, side, BSHIP_CELL_SUNK);
    bship_chart *chart = session_chart(ui->play, PERSON);
    uint64_t ships = 0;
    for (int ship = 0; ship < bship_rules_ships(ui->play->waters[side]); ship++)
        ships |= (uint64_t)bship_chart_is_sunk(chart, ship) << ship;
    bship_chart_free(chart);
    return ships;
}

static bool is_same_shape(const bship_rules *rules, int ship, int other)
{
    int32_t cells[2][BSHIP_MAX_SHIP_SIZE] = {{0}};
    need(bship_rules_shape(rules, ship, 0, cells[0], cells[1], BSHIP_MAX_SHIP_SIZE));
    for (int orientation = 0; orientation < bship_rules_orientations(rules, other); orientation++) {
        int32_t others[2][BSHIP_MAX_SHIP_SIZE] = {{0}};
        need(bship_rules_shape(rules, other, orientation, others[0], others[1],
                               BSHIP_MAX_SHIP_SIZE));
        if (memcmp(cells, others, sizeof cells) == 0)
            return true;
    }
    return false;
}

/*
 * The ships that may or may not be the ones that sank, a bit each. When "sunk, 3 cells" crosses off
 * the Cruiser, the Submarine loses its name too, since to show it afloat would say the same thing.
 */
static uint64_t ships_in_doubt(const ui_state *ui, int side)
{
    if (is_fleet_seen(ui, side))
        return 0;
    const bship_rules *rules = ui->play->waters[side];
    bship_chart *chart = session_chart(ui->play, PERSON);
    uint64_t ships = 0;
    for (int sunk = 0; sunk < bship_rules_ships(rules); sunk++) {
        if (!bship_chart_is_sunk(chart, sunk) || bship_chart_is_identified(chart, sunk))
            continue;
        for (int afloat = 0; afloat < bship_rules_ships(rules); afloat++)
            if (!bship_chart_is_sunk(chart, afloat) && is_same_shape(rules, sunk, afloat))
                ships |= UINT64_C(1) << sunk | UINT64_C(1) << afloat;
    }
    bship_chart_free(chart);
    return ships;
}

short_string roster_in_words(const ui_state *ui, int side)
{
    const session *play = ui->play;
    int ships = bship_rules_ships(play->waters[side]);
    if (side == PERSON && !session_is_ready(play))
        return formatted("%d of %d placed", __builtin_popcountll(pieces_placed(ui)),
                         pieces_of(play->waters[side]));
    if (is_fleet_seen(ui, side))
        return formatted("%d of %d sunk", __builtin_popcountll(ships_sunk(ui, side)), ships);
    int reveal = session_rule(play, BSHIP_RULE_REVEAL);
    if (reveal == BSHIP_REVEAL_HIT || reveal == BSHIP_REVEAL_COUNT)
        return formatted("? of %d sunk", ships);
    return formatted("%d of %d sunk", ships - bship_game_afloat(play->game, side), ships);
}

/* Where the list has no room, this counts the ships of each size that are not `gone`. */
static short_string counts_by_size(const bship_rules *rules, uint64_t gone)
{
    int counts[BSHIP_MAX_SHIP_SIZE + 1] = {0};
    for (int ship = 0; ship < bship_rules_ships(rules); ship++)
        counts[bship_rules_ship_size(rules, ship)] += !(gone >> ship & 1);
    short_string line = {""};
    for (int size = BSHIP_MAX_SHIP_SIZE; size > 0; size--)
        if (counts[size] > 0)
            line = formatted("%s%d×■%d ", line.text, counts[size], size);
    return line;
}

void draw_roster(const ui_state *ui, int side, int x, int y, int width, int height)
{
    const bship_rules *rules = ui->play->waters[side];
    bool queueing = side == PERSON && !session_is_ready(ui->play);
    uint64_t gone = queueing ? pieces_placed(ui) : ships_sunk(ui, side) | mines_set_off(ui, side);
    if (height == 0) {
        put_text(x, y - 1, width, attributes_of(STYLE_TEXT), counts_by_size(rules, gone).text);
        return;
    }
    uint64_t in_doubt = ships_in_doubt(ui, side);
    point next = {0, 0};
    for (int ship = 0; ship < pieces_of(rules); ship++) {
        point here = advance(entry_for(rules, ship, "■", true), width, &next);
        bool mine = ship >= bship_rules_ships(rules);
        const char *block = mine ? "¤" : "■";
        text_style style = queueing && ship == ui->held ? STYLE_GOOD : STYLE_TEXT;
        if (queueing && gone >> ship & 1) {
            block = "□";
            style = STYLE_FAINT;
        } else if (gone >> ship & 1) {
            block = mine ? "⊗" : "✕";
            style = STYLE_BAD;
        }
        put_text(x + here.x, y + here.y, width - here.x, attributes_of(style),
                 entry_for(rules, ship, block, !(in_doubt >> ship & 1)).text);
    }
    list_weapons(ui->play, side, width, &next, &(point){x, y});
}
