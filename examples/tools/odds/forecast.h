/* A chart with its odds, and the three ways to print them. */

#ifndef TOOLS_FORECAST_H
#define TOOLS_FORECAST_H

#include "common/heat.h"

typedef struct {
    const bship_odds *odds;
    waters chart;
    heat_map heat;
    phrase layouts; /* In digits. */
    int best;       /* BSHIP_NONE after a win. */
} forecast;

/* The two lines that go under a heat map. */
phrase layouts_in_words(const forecast *outlook);
phrase best_in_words(const forecast *outlook);

void print_as_text(const forecast *outlook, bool coloured);
void print_as_json(const forecast *outlook);
void print_as_svg(const forecast *outlook);

#endif
