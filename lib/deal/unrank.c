#include "deal/unrank.h"

/* Zero for a state that lies on no path. */
static bship_uint128 ways_on(const bship_frontier *frontier, bship_edge edge, int placed)
{
    const bship_layer *layer = &frontier->layers[edge.layer];
    const uint64_t *states = bship_placed_at(frontier, layer, edge.node);
    if (!bship_cells_has(states, placed))
        return bship_uint128_of(0);
    int before = bship_cells_count(states, placed / 64) +
                 bship_bits_count(states[placed / 64] & (bship_bit(placed) - 1));
    return bship_count_at(layer->counts, layer->first_state[edge.node] + (size_t)before,
                          frontier->big);
}

void bship_unrank(const bship_frontier *frontier, bship_uint128 rank, bship_berth *berths)
{
    int placed = 0;
    for (bship_edge at = {.layer = (uint16_t)frontier->root}; at.layer != frontier->last;) {
        const bship_layer *layer = &frontier->layers[at.layer];
        const bship_edge *edge = &layer->edges[layer->first_edge[at.node]];
        for (;; edge++) {
            const bship_frontier_move *move = &layer->moves[edge->move];
            if (!bship_cells_has(move->before, placed))
                continue;
            bship_uint128 ways = ways_on(frontier, *edge, placed + move->step);
            if (bship_uint128_below(rank, ways))
                break;
            rank = bship_uint128_difference(rank, ways);
        }
        if (edge->move > 0)
            *berths++ = layer->moves[edge->move].berth;
        placed += layer->moves[edge->move].step;
        at = *edge;
    }
}
