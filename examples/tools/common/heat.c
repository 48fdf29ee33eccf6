#include "common/heat.h"

#include <math.h>
#include <stdlib.h>

heat_map heat_map_of(const bship_odds *odds, const board_view *view)
{
    heat_map map = {.coolest = 1};
    need(bship_odds_view(odds, BSHIP_NONE, map.chances, BSHIP_MAX_CELLS));
    for (int cell = 0; cell < view->columns * view->rows; cell++) {
        if (view->states[cell] == BSHIP_CELL_UNKNOWN && map.chances[cell] > 0) {
            map.coolest = fmin(map.coolest, map.chances[cell]);
            map.hottest = fmax(map.hottest, map.chances[cell]);
        }
    }
    return map;
}

double heat_fraction(const heat_map *map, double chance)
{
    /* Differences of under a point or two, which may be noise, are not stretched over the scale. */
    double span = fmax(map->hottest - map->coolest, 0.02);
    return fmax(1 - (map->hottest - chance) / span, 0);
}

static int blend(int from, int to, double share)
{
    return (int)lround(from + (to - from) * share);
}

colour heat_colour(double fraction)
{
    /* It darkens all the way, so that it reads in grey and to colour-blind eyes. */
    static const colour stops[] = {
        {255, 250, 215}, {255, 215, 120}, {255, 150, 60}, {225, 70, 35}, {160, 0, 30}};
    double along = fraction * (COUNT_OF(stops) - 1);
    int stop = (int)fmin(along, COUNT_OF(stops) - 2);
    colour from = stops[stop];
    colour to = stops[stop + 1];
    return (colour){blend(from.red, to.red, along - stop),
                    blend(from.green, to.green, along - stop),
                    blend(from.blue, to.blue, along - stop)};
}

bool is_dark(colour shade)
{
    return 3 * shade.red + 6 * shade.green + shade.blue < 1300;
}

bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    return !refusal || !refusal[0];
}

/* The colour cube has the values 0, 95, 135, 175, 215 and 255. */
static int cube_index(int value)
{
    if (value < 115)
        return value >= 48;
    return (value - 35) / 40;
}

int terminal_colour(colour shade)
{
    return 16 + 36 * cube_index(shade.red) + 6 * cube_index(shade.green) + cube_index(shade.blue);
}

int percent_of(double chance)
{
    if (chance <= 0 || chance >= 1)
        return chance > 0 ? 100 : 0;
    return (int)fmin(fmax(round(100 * chance), 1), 99);
}
