/*
 * Counting many ships, by sweeping the board a cell at a time.
 *
 * A node is the room that is left, and belongs to the layer of its first cell. Its edges leave that
 * cell as water or start a berth there. A state is a node and a squadron: how many ships of each
 * class have been placed, as one number in mixed radix. Layouts are the paths from the whole room
 * and no ships to no room and every ship, and a berth's count is the sum, over its edges, of the
 * ways to arrive times the ways to go on.
 *
 * Most states lie on no such path. They are found with one bit each, before any count is stored.
 */

#ifndef BSHIP_ODDS_SWEEP_H
#define BSHIP_ODDS_SWEEP_H

#include "odds/census.h"

enum { BSHIP_MOST_SQUADRONS = 1 << 14 };

typedef struct {
    uint32_t node;
    uint16_t layer;
    uint16_t move; /* Among those of the layer that the edge leaves. */
} bship_edge;

/* What an edge does. Each layer's first move is to leave its cell as water. */
typedef struct {
    bship_berth berth;
    int step;               /* What it adds to the number of a squadron. */
    const uint64_t *before; /* The squadrons that have such a ship to spare. */
    bship_count layouts;
} bship_move_kind;

typedef struct {
    bship_move_kind *moves;
    int move_count;
    uint32_t nodes;
    uint64_t *squadrons; /* A set for each node: those that reach it, and later those that go on. */
    uint32_t *first_edge, *first_state; /* For each node, and one more. */
    bship_edge *edges;
    void *counts; /* For each state: the ways to arrive at it, and later the ways to go on. */
} bship_layer;

typedef struct {
    const bship_puzzle *puzzle;
    bship_budget *budget;
    int squadron_count, words; /* Words in a set of squadrons. */
    int root, last;            /* The first layer that has a node, and that of the empty room. */
    bship_layer *layers;
    bship_move_kind *moves;
    bship_move_kind kinds[BSHIP_MAX_SHIPS + 1]; /* For water, and then for each class. */
    uint64_t *sets;                             /* Behind their `before`. */
    void *onward;                               /* Gathers the ways to go on from one node. */
    bship_status trouble;                       /* Why the last allocation failed. */
} bship_sweep;

static inline uint64_t *bship_squadrons_at(const bship_sweep *sweep, const bship_layer *layer,
                                           uint32_t node)
{
    return layer->squadrons + (size_t)node * (size_t)sweep->words;
}

/* Gives up if laying out the graph takes more than `gamble` of the budget's ticks. */
bship_status bship_sweep_count(const bship_puzzle *puzzle, bship_budget *budget, int64_t gamble,
                               bship_census *census);

/* Memory that counts against the budget. NULL sets `trouble`. */
void *bship_sweep_take(bship_sweep *sweep, uint64_t count, size_t size);
void *bship_sweep_take_zeroed(bship_sweep *sweep, uint64_t count, size_t size);
void bship_sweep_give_back(bship_sweep *sweep, void *memory);

/* Makes the layers, with the squadrons that reach each node. */
typedef bship_status bship_graph_fn(bship_sweep *sweep, bship_budget *budget);
BSHIP_DECLARE_KERNEL(bship_graph_fn, bship_sweep_graph);

/* Counts the paths, in all and through each move. */
typedef bship_status bship_paths_fn(bship_sweep *sweep, bool by_move, bship_count *layouts);
BSHIP_DECLARE_KERNEL(bship_paths_fn, bship_sweep_paths);

#endif
