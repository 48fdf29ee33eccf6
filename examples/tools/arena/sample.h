/*
 * The mean of a value over games, and its standard error.
 *
 * Strategies learn within a match, so only whole matches are independent. This is the
 * cluster-robust standard error. For k matches, where match i has n[i] games whose values add up
 * to s[i], and N games in all:
 *
 *     error² = k / (k - 1) × Σ (s[i] - n[i] × mean)² / N²
 *
 * The matches {1, 3} and {5, 7} have mean 4 and error² = 2 × (16 + 16) / 16, so an error of 2.
 * With matches of one game it is the usual standard error.
 */

#ifndef TOOLS_SAMPLE_H
#define TOOLS_SAMPLE_H

#include <stdint.h>

typedef struct {
    uint64_t games, sum;             /* Of the whole run. */
    uint64_t match_games, match_sum; /* Of the match under way. */
    uint64_t matches;                /* Those that have ended, which the sums below cover. */
    double sum_ss, sum_sn, sum_nn;   /* Σ s[i]², Σ s[i] × n[i] and Σ n[i]². */
} sample;

void sample_add(sample *values, uint64_t value);
void sample_end_match(sample *values);

double sample_mean(const sample *values);

/* An unfinished match counts as a short one. With only one match the error is unknown: NAN. */
double sample_error(const sample *values);

#endif
