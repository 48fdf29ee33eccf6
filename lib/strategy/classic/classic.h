/* The classic levels, which exist to be beaten: their weaknesses are part of the specification. */

#ifndef BSHIP_STRATEGY_CLASSIC_H
#define BSHIP_STRATEGY_CLASSIC_H

#include "chart/clues.h"
#include "strategy/strategy.h"

enum {
    BSHIP_CLASSIC_RANDOM,
    BSHIP_CLASSIC_EASY,
    BSHIP_CLASSIC_HARD,
    BSHIP_CLASSIC_CHECKERBOARD,
    BSHIP_CLASSIC_EXPERT,
    BSHIP_CLASSIC_LEVELS
};

/* A small fleet has only straight ships, up to this size, and no cell gets more votes than fit. */
enum { BSHIP_SMALL_SIZE = 5, BSHIP_SMALL_VOTE_BITS = 6 };

enum { BSHIP_MOST_WOUNDS_WEIGHED = 4, BSHIP_MOST_VOTE_BITS = 15 };

typedef struct {
    const bship_rules *rules;
    /* For each L, the cells where (row + column) mod L = 0. */
    bship_cellset stripes[BSHIP_MAX_SHIP_SIZE + 1];
    int vote_bits; /* Enough for the most votes that a cell can get. */
    bool small_fleet;
    uint8_t class_of_size[BSHIP_SMALL_SIZE + 1]; /* For a size that has none, one with no ships. */
} bship_classic;

typedef struct {
    /* `user` is a bship_classic. */
    bship_status (*aim[BSHIP_CLASSIC_LEVELS])(void *user, const bship_chart *chart, uint64_t seed,
                                              int32_t *cells, int32_t count);
} bship_classic_kernels;

BSHIP_DECLARE_KERNEL(const bship_classic_kernels, bship_classic_kernel);

bship_strategy_maker bship_classic_make;

#endif
