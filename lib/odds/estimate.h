/*
 * Estimating the layouts of a puzzle that is too large to count.
 *
 * Ships are placed one after another, and each layout is weighed by one over the chance of having
 * made it, so the mean weight is an unbiased estimate of their number.
 */

#ifndef BSHIP_ODDS_ESTIMATE_H
#define BSHIP_ODDS_ESTIMATE_H

#include "odds/puzzle.h"

typedef struct {
    int64_t tries;  /* Those that came to a dead end included. */
    double unit;    /* The layouts that a weight of 1 stands for, so that squares stay in range. */
    double weight;  /* Of all tries, */
    double square;  /* and the sum of the squares of theirs. */
    double *berths; /* Weights by orientation and anchor, the settled ships apart. */
} bship_sample;

/* Fills in a sample that is all zeros. Its weight stays so if every try comes to a dead end. */
typedef bship_status bship_estimate_fn(const bship_puzzle *puzzle, bship_budget *budget,
                                       uint64_t seed, bship_sample *sample);
BSHIP_DECLARE_KERNEL(bship_estimate_fn, bship_estimate);

#endif
