/* Odds as a heat map: a colour and a percentage for each unknown cell. */

#ifndef TOOLS_HEAT_H
#define TOOLS_HEAT_H

#include "common/board_view.h"

typedef struct {
    double chances[BSHIP_MAX_CELLS];
    double coolest; /* Of the unknown cells that have a chance. The colours span these two. */
    double hottest;
} heat_map;

typedef struct {
    int red, green, blue;
} colour;

heat_map heat_map_of(const bship_odds *odds, const board_view *view);

/* From 0 for the chance of the coolest cell to 1 for the hottest. */
double heat_fraction(const heat_map *map, double chance);

colour heat_colour(double fraction);
bool is_dark(colour shade);

/* False if the user has set NO_COLOR. */
bool wants_colour(void);

/* The nearest of a terminal's 256 colours. */
int terminal_colour(colour shade);

/* A chance in hundredths, which is 0 or 100 only if it is exactly so. */
int percent_of(double chance);

#endif
