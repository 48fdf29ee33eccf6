/* The running totals of a tournament, and the three ways to print it. */

#ifndef TOOLS_SCORE_H
#define TOOLS_SCORE_H

#include "arena/sample.h"
#include "arena/tournament.h"

typedef struct {
    sample shots;
    sample wins;
    uint64_t forfeits;
} totals;

typedef struct {
    const tournament *plan;
    uint64_t games;
    uint64_t draws;
    totals players[2];
    double slowest[2];
    double seconds;
} score;

/* Games must come in order. */
void score_add(score *scores, uint64_t game, const bship_result *result);

void print_table(const score *scores);
void print_json(const score *scores);
void print_csv_row(const tournament *plan, uint64_t game, const bship_result *result);

#endif
