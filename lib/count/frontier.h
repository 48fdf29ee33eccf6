/*
 * Counting many ships, by dynamic programming over the frontier: the transfer-matrix method.
 *
 * The board is filled a cell at a time. All that the rest needs to know of the past is the room
 * that it has left, and how many ships of each class it has placed. So the layouts are the paths
 * through a graph. A node is a room, and belongs to the layer of its first cell. Its edges are the
 * moves at that cell: leave it as water, or start a berth there. A state is a node with the counts
 * of ships placed, which are one number in mixed radix. Then
 *
 *     ways on(state) = the sum, over its moves, of ways on(the state that follows)
 *
 * where the state with no room left and every ship placed has 1.
 * The layouts that have a berth are the sum, over its edges, of
 * the ways to arrive times the ways on. That is the forward-backward algorithm.
 *
 * Take `size=4x1 fleet=2,1 touch=sides`. Water at A1 leaves three cells for both ships: 2 ways. The
 * two at A1 leaves two cells for the single, and the single at A1 three for the two: 2 ways each.
 * That makes 6. The water and the single lead to one node, B1-D1, but to two of its states.
 *
 * A clue with an exact number is one more digit of the counts: the ship cells placed on it.
 *
 * frontier_graph.inc builds the graph, with a bit for each state that can be reached. Most of those
 * lead nowhere, so frontier_paths.inc clears their bits before it stores a count for the others.
 */

#ifndef BSHIP_COUNT_FRONTIER_H
#define BSHIP_COUNT_FRONTIER_H

#include "count/counts.h"

enum { BSHIP_MOST_PLACED_COUNTS = 1 << 14, BSHIP_MOST_KINDS = 128 };

typedef struct {
    uint32_t node;
    uint16_t layer;
    uint16_t move; /* Among those of the layer that the edge leaves. */
} bship_edge;

/* Each layer's first move is to leave its cell as water. */
typedef struct {
    bship_berth berth;
    int step;         /* What it adds to the placed counts. */
    uint64_t *before; /* The set of placed counts to which it can be added. */
    bship_uint128 layouts;
} bship_frontier_move;

typedef struct {
    bship_frontier_move *moves;
    int move_count;
    uint32_t nodes;
    uint64_t *placed_sets; /* For each node, the states reached; later, those on a path. */
    uint32_t *first_edge, *first_state; /* For each node, and one more. */
    bship_edge *edges;
    void *counts; /* For each state: the ways to arrive at it, and later the ways on. */
} bship_layer;

typedef struct {
    const bship_problem *problem;
    bship_heap heap;
    int placed_count, words; /* How many placed counts there are, and the words in a set of them. */
    int root, last;          /* The first layer that has a node, and that of the empty room. */
    bool big;                /* Whether a count is a bship_uint128, and not a uint64_t. */
    bship_layer *layers;
    bship_frontier_move *moves;
    int kind_count;
    bship_frontier_move kinds[BSHIP_MOST_KINDS]; /* One for each step. They own their `before`. */
    void *onward;                                /* Gathers the ways on from one node. */
} bship_frontier;

static inline uint64_t *bship_placed_at(const bship_frontier *frontier, const bship_layer *layer,
                                        uint32_t node)
{
    return layer->placed_sets + (size_t)node * (size_t)frontier->words;
}

/* `big` is a constant wherever speed matters. */
BSHIP_SPECIALISED bship_uint128 bship_count_at(const void *counts, size_t index, bool big)
{
    return big ? ((const bship_uint128 *)counts)[index]
               : bship_uint128_of(((const uint64_t *)counts)[index]);
}

/* The two passes over a graph take about twice as long as building it. */
static inline int64_t bship_frontier_graph_share(const bship_budget *budget)
{
    return budget->ticks / 10 * 3;
}

/*
 * Counts the ships left, and gives up if the graph takes more than `graph_ticks` of the budget. The
 * counts of cells need the `ways_on` too. The caller frees the frontier, even on failure.
 */
bship_status bship_frontier_new(const bship_problem *problem, bship_budget *budget,
                                int64_t graph_ticks, bool ways_on, bship_counts *counts,
                                bship_frontier **frontier);
void bship_frontier_free(bship_frontier *frontier);

/* The move of a berth, or of water for NULL. NULL if it breaks a clue, or the heap has failed. */
const bship_frontier_move *bship_frontier_kind(bship_frontier *frontier, const bship_berth *berth);

typedef bship_status bship_graph_fn(bship_frontier *frontier, bship_budget *budget);
BSHIP_DECLARE_KERNEL(bship_graph_fn, bship_frontier_graph);

/* Counts the paths: in all, and perhaps through each move. */
typedef bship_status bship_paths_fn(bship_frontier *frontier, bship_budget *budget, bool by_move,
                                    bship_uint128 *layouts);
BSHIP_DECLARE_KERNEL(bship_paths_fn, bship_frontier_paths);

#endif
