#include "sheet/roster.h"

#include <math.h>
#include <stdlib.h>
#include <wchar.h>
#include <wctype.h>

static const double largest_square = 6;

/* These are measured in squares. */
static const double gap = 0.8;
static const double name_size = 0.55;
static const double name_height = 0.9;

/* A mine, or a use of a weapon, is a ring to cross off. */
enum { RINGS_IN_LINE = 8, MOST_RINGS = 3 * RINGS_IN_LINE };

typedef struct {
    int size;
    int32_t columns[BSHIP_MAX_SHIP_SIZE];
    int32_t rows[BSHIP_MAX_SHIP_SIZE];
    short_string name;
    bool is_ship;
    double width;
    double height;
} entry;

/* The font is the printer's choice, so allow for a wide one. */
static double ems_of(const char *name)
{
    double ems = 0.7 * text_width(name);
    wchar_t letter = 0;
    for (int size; (size = mbtowc(&letter, name, MB_CUR_MAX)) > 0; name += size)
        if (iswupper((wint_t)letter) || wcschr(L"mw@%жфшщю", letter))
            ems += 0.4;
    return ems;
}

static entry ship_entry(const bship_rules *rules, int ship)
{
    entry made = {.size = bship_rules_ship_size(rules, ship), .is_ship = true};
    need(bship_rules_shape(rules, ship, 0, made.columns, made.rows, BSHIP_MAX_SHIP_SIZE));
    need(bship_rules_write_ship_name(rules, ship, made.name.text, sizeof made.name.text, NULL));
    return made;
}

/* Where there are too many to draw, the name says how many, and leaves a line for a tally. */
static entry tally_entry(short_string name, int count)
{
    if (count > MOST_RINGS)
        return (entry){.name = formatted("%s × %d", name.text, count), .height = 1};
    entry made = {.size = count, .name = name};
    for (int i = 0; i < count; i++) {
        made.columns[i] = i % RINGS_IN_LINE;
        made.rows[i] = i / RINGS_IN_LINE;
    }
    return made;
}

static int uses_of(const bship_rules *rules, int weapon)
{
    bship_chart *chart = NULL;
    need(bship_chart_new(rules, &chart));
    int uses = bship_chart_uses_left(chart, weapon);
    bship_chart_free(chart);
    return uses;
}

static int entries_of(const bship_rules *rules)
{
    return bship_rules_ships(rules) + bship_rules_weapons(rules) +
           (bship_rules_get(rules, BSHIP_RULE_MINES) > 0);
}

/* The ships come first, then the weapons, then the mines. */
static entry entry_for(const bship_rules *rules, int index)
{
    int weapon = index - bship_rules_ships(rules);
    entry made;
    if (weapon < 0)
        made = ship_entry(rules, index);
    else if (weapon < bship_rules_weapons(rules))
        made = tally_entry(weapon_name(rules, weapon), uses_of(rules, weapon));
    else
        made = tally_entry(formatted("Mines"), bship_rules_get(rules, BSHIP_RULE_MINES));
    made.width = name_size * ems_of(made.name.text);
    for (int i = 0; i < made.size; i++) {
        made.width = fmax(made.width, made.columns[i] + 1);
        made.height = fmax(made.height, made.rows[i] + 1);
    }
    made.height += made.name.text[0] ? name_height : 0;
    return made;
}

static void draw_entry(const entry *item, double x, double y, double square)
{
    if (item->name.text[0]) {
        svg_text(x, y + square * name_size / 2, square * name_size, "", item->name.text);
        y += square * name_height;
    }
    double side = item->is_ship ? square : 0.8 * square;
    short_string style = formatted("fill=\"none\" stroke=\"black\" stroke-width=\"0.25\"%s",
                                   item->is_ship ? "" : formatted(" rx=\"%.2f\"", side / 2).text);
    for (int i = 0; i < item->size; i++)
        svg_box((box){x + item->columns[i] * square, y + item->rows[i] * square, side, side},
                style.text);
}

/*
 * Sets the entries out in lines, and says if they fit. What follows the ships starts a new line, as
 * does each size if there is room.
 */
static bool lay_out(const bship_rules *rules, box area, double square, bool drawing)
{
    bool roomy = square >= largest_square;
    double x = 0;
    double y = 0;
    double bottom = 0;
    for (int index = 0; index < entries_of(rules); index++) {
        entry item = entry_for(rules, index);
        bool new_line = item.is_ship ? roomy && item.size != bship_rules_ship_size(rules, index - 1)
                                     : index == bship_rules_ships(rules);
        if (x > 0 && (new_line || (x + item.width) * square > area.width)) {
            x = 0;
            y = bottom + gap;
        }
        bottom = fmax(bottom, y + item.height);
        if (item.width * square > area.width || bottom * square > area.height)
            return false;
        if (drawing)
            draw_entry(&item, area.x + x * square, area.y + y * square, square);
        x += item.width + gap;
    }
    return true;
}

void draw_roster(const bship_rules *rules, box area)
{
    double square = largest_square;
    while (!lay_out(rules, area, square, false))
        square *= 0.97;
    lay_out(rules, area, square, true);
}
