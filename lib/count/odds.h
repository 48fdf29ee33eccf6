/* The odds of a chart, counted or estimated. */

#ifndef BSHIP_COUNT_ODDS_H
#define BSHIP_COUNT_ODDS_H

#include "base/uint128.h"
#include "solver/problem.h"

typedef struct {
    bship_uint128 layouts; /* If the odds are exact. */
    double probability;
    uint8_t certainty;
} bship_cell_odds;

struct bship_odds {
    bship_rules *rules;
    bool exact;
    bship_uint128 count; /* If the odds are exact. */
    double layouts, layouts_error, cells_error;
    int best;
    bship_cell_odds *cells;
    double *by_class; /* A probability for each class and cell. */
};

/* bship_odds_new(), out of a budget that may have other uses. */
bship_status bship_odds_compute(const bship_chart *chart, bship_budget *budget, uint64_t seed,
                                bship_odds **odds, bship_error *error);

/* Fills in odds that are all zeros. */
bship_status bship_odds_estimate(bship_odds *odds, const bship_problem *problem,
                                 bship_budget *budget, uint64_t seed);

/* The likeliest of some cells, the first among equals; BSHIP_NONE if there are none. */
int bship_odds_likeliest(const bship_odds *odds, const uint64_t *cells);

#endif
