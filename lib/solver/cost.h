/*
 * What each step of each engine is charged, in ticks. These decide which engine is used, and
 * whether an answer is exact or estimated, so they should follow the real times, but they must not
 * depend on the machine. `make calibrate` times every engine and prints its nanoseconds a tick:
 * where that is far from 1 on all boards, scale the engine's numbers here by it.
 */

#ifndef BSHIP_SOLVER_COST_H
#define BSHIP_SOLVER_COST_H

#include "rules/rules.h"

enum {
    BSHIP_COST_ENUMERATION_START = 3000,
    BSHIP_COST_LAST_THREE_START = 500, /* For each hit cover that leaves a ship unhit. */

    BSHIP_COST_FRONTIER_MOVE = 40, /* Listing one. */
    BSHIP_COST_PATH_EDGE = 12,     /* Following an edge, */
    BSHIP_COST_PATH_STATE = 1,     /* and each state at its end. */
    BSHIP_COST_PATH_BIG = 6,       /* The factor for counts of two words. */

    BSHIP_COST_PROPOSAL_ORIENTATION = 300, /* Finding the slots of the rejection sampler. */

    /* For master: each cell of a candidate berth, in one pass over them all; */
    BSHIP_COST_CANDIDATE_CELL = 6,
    BSHIP_COST_PADDED_CELL = 24, /* each cell of the board, in an evaluation; */
    BSHIP_COST_COVER_EDGE = 144, /* each edge of the graph of hit covers; */
    BSHIP_COST_PLAYOUT_SHIP = 12 /* and each ship of a layout that answers a shot. */
};

static inline bool bship_cost_is_wide(const bship_rules *rules)
{
    return rules->cells > BSHIP_NARROW_CELLS;
}

/* Finding the free berths of one orientation, for a ship of this size. */
static inline int bship_cost_orientation(const bship_rules *rules, int size)
{
    return bship_cost_is_wide(rules) ? 40 + 25 * size : 8 + 3 * size;
}

/* The same for all of a class. */
static inline int bship_cost_class(const bship_rules *rules, int ship_class)
{
    const bship_class *ships = &rules->classes[ship_class];
    return (ships->end - ships->first) * bship_cost_orientation(rules, ships->size);
}

/* Holding one berth against a chart's replies. */
static inline int bship_cost_consistency(const bship_rules *rules)
{
    return 40 + 4 * rules->words;
}

/* Stepping through the berths over one cell. */
static inline int bship_cost_cover(const bship_rules *rules)
{
    return 20 + 6 * rules->orientation_count * (1 + rules->ship_cells / rules->ship_count);
}

/* One round of the clue search's propagation, with its share of choosing and copying. */
static inline int bship_cost_inference(const bship_rules *rules, int clues)
{
    int cells = 0;
    for (int o = 0; o < rules->orientation_count; o++)
        cells += rules->orientations[o].shape.size;
    return (cells + 10) * (rules->cells > BSHIP_MEDIUM_CELLS ? 50 : 4 * rules->words) + 4 * clues;
}

/* Visiting the clues on one cell. The cost of a round allows for as many as a puzzle has there. */
static inline int bship_cost_cell_clues(int clues)
{
    enum { CLUES_IN_PUZZLE = 4 };
    return 3 * bship_max(clues - CLUES_IN_PUZZLE, 0);
}

/* Tallying the clues for a partial layout. */
static inline int bship_cost_clues(const bship_rules *rules, int clues)
{
    return clues * (8 + 8 * rules->words);
}

/* Putting a ship down in a search, and lifting it again. */
static inline int bship_cost_placing(const bship_rules *rules)
{
    return 16 + 2 * rules->words;
}

/* Counting the free berths of a class. About one berth in three is free. */
static inline int bship_cost_last_ship(const bship_rules *rules, int ship_class)
{
    const bship_class *ships = &rules->classes[ship_class];
    return bship_cost_class(rules, ship_class) + (ships->end - ships->first) * rules->cells / 3;
}

/* One count of the last ships, which have so many cells in all. */
static inline int64_t bship_cost_last_three(const bship_rules *rules, int ships, int cells)
{
    int64_t elements = (rules->touch == BSHIP_TOUCH_NONE ? 10 : 2) * cells + 4 * ships;
    return bship_cost_orientation(rules, 4) + elements * ships * (rules->cells + 20) / 23;
}

/* Making one edge of the frontier graph, whose sets of states have so many words. */
static inline int bship_cost_frontier_edge(const bship_rules *rules, int words)
{
    return 8 + 2 * (words + bship_cost_orientation(rules, 0));
}

/* Placing one ship in one particle. */
static inline int bship_cost_particle(const bship_rules *rules, int ship_class)
{
    int alone = bship_cost_class(rules, ship_class);
    return bship_cost_is_wide(rules) ? 40 + alone / 2 : 8 + alone / 6;
}

/* Clearing and reading the particle filter's tables. */
static inline int64_t bship_cost_estimate_start(const bship_rules *rules)
{
    return (int64_t)rules->orientation_count * rules->cells * (10 + rules->words);
}

#endif
