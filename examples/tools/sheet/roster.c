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

typedef struct {
    int size;
    int32_t columns[BSHIP_MAX_SHIP_SIZE];
    int32_t rows[BSHIP_MAX_SHIP_SIZE];
    short_string name;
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

static entry entry_for(const bship_rules *rules, int ship)
{
    entry made = {.size = bship_rules_ship_size(rules, ship)};
    need(bship_rules_shape(rules, ship, 0, made.columns, made.rows, BSHIP_MAX_SHIP_SIZE));
    need(bship_rules_write_ship_name(rules, ship, made.name.text, sizeof made.name.text, NULL));
    made.width = name_size * ems_of(made.name.text);
    for (int i = 0; i < made.size; i++) {
        made.width = fmax(made.width, made.columns[i] + 1);
        made.height = fmax(made.height, made.rows[i] + 1);
    }
    made.height += made.name.text[0] ? name_height : 0;
    return made;
}

static void draw_entry(const entry *ship, double x, double y, double square)
{
    if (ship->name.text[0]) {
        svg_text(x, y + square * name_size / 2, square * name_size, "", ship->name.text);
        y += square * name_height;
    }
    for (int i = 0; i < ship->size; i++)
        svg_box((box){x + ship->columns[i] * square, y + ship->rows[i] * square, square, square},
                "fill=\"none\" stroke=\"black\" stroke-width=\"0.25\"");
}

/* Sets the ships out in lines, a new one for each size if there is room, and says if they fit. */
static bool lay_out(const bship_rules *rules, box area, double square, bool drawing)
{
    bool roomy = square >= largest_square;
    double x = 0;
    double y = 0;
    double bottom = 0;
    for (int index = 0; index < bship_rules_ships(rules); index++) {
        entry ship = entry_for(rules, index);
        bool new_size = roomy && ship.size != bship_rules_ship_size(rules, index - 1);
        if (x > 0 && (new_size || (x + ship.width) * square > area.width)) {
            x = 0;
            y = bottom + gap;
        }
        bottom = fmax(bottom, y + ship.height);
        if (ship.width * square > area.width || bottom * square > area.height)
            return false;
        if (drawing)
            draw_entry(&ship, area.x + x * square, area.y + y * square, square);
        x += ship.width + gap;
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
