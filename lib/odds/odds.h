/* The odds of a chart, counted or estimated. */

#ifndef BSHIP_ODDS_ODDS_H
#define BSHIP_ODDS_ODDS_H

#include "base/count.h"
#include "odds/puzzle.h"

typedef struct {
    bship_count layouts; /* If the odds are exact. */
    double probability;
    uint8_t certainty;
} bship_cell_odds;

struct bship_odds {
    bship_rules *rules;
    bool exact;
    bship_count count; /* If the odds are exact. */
    double layouts, layouts_error, cells_error;
    int best;
    bship_cell_odds *cells;
    double *by_class; /* A probability for each class and cell. */
};

/* bship_odds_new(), out of a budget that may have other uses. */
bship_status bship_odds_reckon(const bship_chart *chart, bship_budget *budget, uint64_t seed,
                               bship_odds **odds, bship_error *error);

/* The likeliest of some cells, the first among equals; BSHIP_NONE if there are none. */
int bship_odds_likeliest(const bship_odds *odds, const uint64_t *cells);

#endif
