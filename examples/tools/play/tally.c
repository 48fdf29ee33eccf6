#include "play/tally.h"

#include "play/palette.h"

enum { LONGEST_BAR = 6 };

static phrase entry_for(const bship_rules *rules, int ship, const char *block)
{
    int size = bship_rules_ship_size(rules, ship);
    phrase entry = {""};
    need(bship_rules_write_ship_name(rules, ship, entry.text, sizeof entry.text, NULL));
    if (entry.text[0])
        return phrase_of("%s%d %s", block, size, entry.text);
    if (size > LONGEST_BAR)
        return phrase_of("%s%d", block, size);
    for (int i = 0; i < size; i++)
        entry = phrase_of("%s%s", entry.text, block);
    return entry;
}

typedef struct {
    int x, y;
} spot;

/* Moves past a ship's entry, and returns where it goes. */
static spot flow(const bship_rules *rules, int ship, int width, spot *next)
{
    int length = text_width(entry_for(rules, ship, "■").text);
    spot here = next->x > 0 && next->x + length > width ? (spot){0, next->y + 1} : *next;
    *next = (spot){here.x + length + 1, here.y};
    return here;
}

int tally_height(const bship_rules *rules, int width)
{
    spot next = {0, 0};
    for (int ship = 0; ship < bship_rules_ships(rules); ship++)
        flow(rules, ship, width, &next);
    return next.y + 1;
}

/* The ships that show in a state in the waters of a side, a bit each. */
static uint64_t ships_seen(const table *desk, int side, int state)
{
    waters view = waters_in_view(desk, side);
    uint64_t ships = 0;
    for (int cell = 0; cell < view.columns * view.rows; cell++)
        if (view.states[cell] == state && view.ships[cell] != BSHIP_NONE)
            ships |= UINT64_C(1) << view.ships[cell];
    return ships;
}

static bool is_fleet_seen(const table *desk, int side)
{
    return side == PERSON || session_is_over(desk->play);
}

static uint64_t ships_sunk(const table *desk, int side)
{
    if (is_fleet_seen(desk, side))
        return ships_seen(desk, side, BSHIP_CELL_SUNK);
    bship_chart *chart = session_chart(desk->play, PERSON);
    uint64_t ships = 0;
    for (int ship = 0; ship < bship_rules_ships(desk->play->rules); ship++)
        ships |= (uint64_t)bship_chart_is_sunk(chart, ship) << ship;
    bship_chart_free(chart);
    return ships;
}

phrase tally_in_words(const table *desk, int side)
{
    const session *play = desk->play;
    int ships = bship_rules_ships(play->rules);
    if (side == PERSON && !session_is_ready(play))
        return phrase_of("%d of %d placed",
                         __builtin_popcountll(ships_seen(desk, side, BSHIP_CELL_INTACT)), ships);
    if (is_fleet_seen(desk, side))
        return phrase_of("%d of %d sunk", __builtin_popcountll(ships_sunk(desk, side)), ships);
    if (bship_rules_get(play->rules, BSHIP_RULE_REVEAL) == BSHIP_REVEAL_HIT)
        return phrase_of("? of %d sunk", ships);
    return phrase_of("%d of %d sunk", ships - bship_game_afloat(play->game, side), ships);
}

/* Where the list has no room, this counts the ships of each size that are not `gone`. */
static phrase counts_by_size(const bship_rules *rules, uint64_t gone)
{
    int counts[BSHIP_MAX_SHIP_SIZE + 1] = {0};
    for (int ship = 0; ship < bship_rules_ships(rules); ship++)
        counts[bship_rules_ship_size(rules, ship)] += !(gone >> ship & 1);
    phrase line = {""};
    for (int size = BSHIP_MAX_SHIP_SIZE; size > 0; size--)
        if (counts[size] > 0)
            line = phrase_of("%s%d×■%d ", line.text, counts[size], size);
    return line;
}

void draw_tally(const table *desk, int side, int x, int y, int width, int height)
{
    const bship_rules *rules = desk->play->rules;
    bool queueing = side == PERSON && !session_is_ready(desk->play);
    uint64_t gone = queueing ? ships_seen(desk, side, BSHIP_CELL_INTACT) : ships_sunk(desk, side);
    if (height == 0) {
        put_text(x, y - 1, width, attributes_of(INK_TEXT), counts_by_size(rules, gone).text);
        return;
    }
    spot next = {0, 0};
    for (int ship = 0; ship < bship_rules_ships(rules); ship++) {
        spot here = flow(rules, ship, width, &next);
        const char *block = "■";
        ink colours = queueing && ship == desk->held ? INK_GOOD : INK_TEXT;
        if (gone >> ship & 1) {
            block = queueing ? "□" : "✕";
            colours = queueing ? INK_FAINT : INK_BAD;
        }
        put_text(x + here.x, y + here.y, width - here.x, attributes_of(colours),
                 entry_for(rules, ship, block).text);
    }
}
