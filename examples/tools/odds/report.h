/* A chart with its odds, and the three ways to print them. */

#ifndef TOOLS_REPORT_H
#define TOOLS_REPORT_H

#include "common/heat.h"

typedef struct {
    const bship_odds *odds;
    board_view view;
    heat_map heat;
    short_string layouts; /* In digits. */
    int best;             /* BSHIP_NONE after a win. */
} odds_report;

/* The two lines that go under a heat map. */
short_string layouts_in_words(const odds_report *report);
short_string best_in_words(const odds_report *report);

void print_as_text(const odds_report *report, bool coloured);
void print_as_json(const odds_report *report);
void print_as_svg(const odds_report *report);

#endif
