/*
 * Counting the paths through the graph of frontier.h.
 *
 * A node keeps counts only for the states in its set, in their order, so a state's count is found
 * by counting the bits below its own. A move that adds `step` takes state s to s + step. So the
 * next node's set is shifted down by `step`, and a bit that both sets then have is a state that the
 * edge leads on from. With the sets {0, 2, 3} and {1, 4} and a step of 1, those are 0 and 3: the
 * first count here goes to the first there, and the third here to the second.
 *
 * Counts take one word each unless they are `big`.
 */

BSHIP_SPECIALISED bship_uint128 count_plus(bship_uint128 a, bship_uint128 b, bool big)
{
    return big ? bship_uint128_sum(a, b) : bship_uint128_of(a.low + b.low);
}

BSHIP_SPECIALISED bship_uint128 count_times(bship_uint128 a, bship_uint128 b, bool big)
{
    return big ? bship_uint128_product(a, b) : bship_uint128_of(a.low * b.low);
}

static size_t count_size(bool big)
{
    return big ? sizeof(bship_uint128) : sizeof(uint64_t);
}

static void *counts_from(void *counts, size_t index, bool big)
{
    return bship_inside(counts, index * count_size(big));
}

/* Returns the low word of the sum. */
BSHIP_SPECIALISED uint64_t add_count(void *counts, size_t index, bship_uint128 more, bool big)
{
    bship_uint128 sum = count_plus(bship_count_at(counts, index, big), more, big);
    if (big)
        ((bship_uint128 *)counts)[index] = sum;
    else
        ((uint64_t *)counts)[index] = sum.low;
    return sum.low;
}

/* Adds to `going` those of `reached` that a move takes into `onward`. True if there are any. */
static bool find_going(const uint64_t *reached, const bship_frontier_move *move,
                       const uint64_t *onward, int words, uint64_t *going)
{
    int bits = move->step % 64;
    uint64_t carried = 0;
    uint64_t any = 0;
    for (int j = words - 1, i = j - move->step / 64; i >= 0; i--, j--) {
        uint64_t found = (onward[j] >> bits | carried) & move->before[i] & reached[i];
        carried = onward[j] << 1 << (63 - bits);
        going[i] |= found;
        any |= found;
    }
    return any != 0;
}

static uint32_t count_states(const uint64_t *set, int words)
{
    int count = 0;
    for (int i = 0; i < words; i++)
        count += word_count(set[i]);
    return (uint32_t)count;
}

/* Drops the states and edges of a layer that lead nowhere. Returns the ticks of a pass over it. */
static int64_t prune_layer(const bship_frontier *frontier, bship_layer *layer)
{
    int64_t ticks = 0;
    uint32_t kept = 0;
    uint64_t going[BSHIP_MOST_PLACED_COUNTS / 64] = {0};
    layer->first_state[0] = 0;
    for (uint32_t node = 0, e = 0; node < layer->nodes; node++) {
        uint64_t *reached = bship_placed_at(frontier, layer, node);
        for (layer->first_edge[node] = kept; e < layer->first_edge[node + 1]; e++) {
            bship_edge edge = layer->edges[e];
            const bship_layer *next = &frontier->layers[edge.layer];
            bool leads_on =
                find_going(reached, &layer->moves[edge.move],
                           bship_placed_at(frontier, next, edge.node), frontier->words, going);
            uint32_t states = next->first_state[edge.node + 1] - next->first_state[edge.node];
            layer->edges[kept] = edge;
            kept += leads_on;
            ticks += (int64_t)leads_on * (BSHIP_COST_PATH_EDGE + BSHIP_COST_PATH_STATE * states);
        }
        for (int i = 0; i < frontier->words; i++) {
            reached[i] = going[i];
            going[i] = 0;
        }
        layer->first_state[node + 1] =
            layer->first_state[node] + count_states(reached, frontier->words);
    }
    layer->first_edge[layer->nodes] = kept;
    return ticks;
}

static bship_status prune_graph(bship_frontier *frontier, int64_t *ticks)
{
    for (int index = frontier->last; index >= frontier->root; index--) {
        bship_layer *layer = &frontier->layers[index];
        if ((uint64_t)layer->nodes * (uint64_t)frontier->placed_count > UINT32_MAX)
            return BSHIP_ERROR_UNDECIDED;
        layer->first_state =
            bship_heap_allocate(&frontier->heap, layer->nodes + 1, sizeof *layer->first_state);
        if (!layer->first_state)
            return frontier->heap.status;
        if (index < frontier->last) {
            *ticks += prune_layer(frontier, layer);
            continue;
        }
        memset(layer->placed_sets, 0, (size_t)frontier->words * sizeof *layer->placed_sets);
        bship_cells_add(layer->placed_sets, frontier->placed_count - 1);
        layer->first_state[0] = 0;
        layer->first_state[1] = 1;
    }
    return BSHIP_OK;
}

/*
 * Follows an edge from each state that it takes to another. Going forward, the ways to arrive here
 * are passed on, and every sum is returned, ORed together. Going back, the next node's counts are
 * ways on: they are gathered in `onward`, and the layouts through the edge are counted.
 */
BSHIP_SPECIALISED uint64_t follow_edge(const bship_frontier *frontier, const bship_layer *layer,
                                       uint32_t node, bship_edge edge, int words, bool forward,
                                       bool big)
{
    const bship_layer *next = &frontier->layers[edge.layer];
    bship_frontier_move *move = &layer->moves[edge.move];
    const uint64_t *own = layer->placed_sets + (size_t)node * (size_t)words;
    const uint64_t *theirs = next->placed_sets + (size_t)edge.node * (size_t)words;
    const void *here = counts_from(layer->counts, layer->first_state[node], big);
    void *there = counts_from(next->counts, next->first_state[edge.node], big);
    void *onward = frontier->onward;
    bship_uint128 layouts = move->layouts;
    uint64_t sums = 0;

    int skipped = words > 1 ? move->step >> 6 : 0;
    int bits = move->step & 63;
    size_t first_start = 0;
    size_t first_end =
        count_states(theirs, skipped) + (size_t)word_count(theirs[skipped] & (bship_bit(bits) - 1));
    for (int i = 0, j = skipped; j < words; i++, j++) {
        uint64_t from = own[i];
        uint64_t to = theirs[j] >> bits | (j + 1 < words ? theirs[j + 1] << 1 << (63 - bits) : 0);
        for (uint64_t rest = from & to & move->before[i]; rest; rest &= rest - 1) {
            uint64_t below = ~rest & (rest - 1);
            size_t start = first_start + (size_t)word_count(from & below);
            size_t end = first_end + (size_t)word_count(to & below);
            bship_uint128 arriving = bship_count_at(here, start, big);
            if (forward) {
                sums |= add_count(there, end, arriving, big);
            } else {
                bship_uint128 going_on = bship_count_at(there, end, big);
                add_count(onward, start, going_on, big);
                layouts = count_plus(layouts, count_times(arriving, going_on, big), big);
            }
        }
        first_start += (size_t)word_count(from);
        first_end += (size_t)word_count(to);
    }
    if (!forward)
        move->layouts = layouts;
    return sums;
}

BSHIP_SPECIALISED uint64_t follow_edges(const bship_frontier *frontier, const bship_layer *layer,
                                        int words, bool forward, bool big)
{
    uint64_t sums = 0;
    for (uint32_t node = 0; node < layer->nodes; node++) {
        for (uint32_t e = layer->first_edge[node]; e < layer->first_edge[node + 1]; e++)
            sums |= follow_edge(frontier, layer, node, layer->edges[e], words, forward, big);
        if (forward)
            continue;
        /* The ways to arrive are no longer needed, so the ways on take their place. */
        size_t size = (layer->first_state[node + 1] - layer->first_state[node]) * count_size(big);
        memcpy(counts_from(layer->counts, layer->first_state[node], big), frontier->onward, size);
        memset(frontier->onward, 0, size);
    }
    return sums;
}

BSHIP_SPECIALISED uint64_t follow_layer(const bship_frontier *frontier, const bship_layer *layer,
                                        bool forward, bool big)
{
    if (big)
        return follow_edges(frontier, layer, frontier->words, forward, true);
    if (frontier->words == 1)
        return follow_edges(frontier, layer, 1, forward, false);
    return follow_edges(frontier, layer, frontier->words, forward, false);
}

/* Gives every state a count of zero. They share a block with `onward`, which comes first. */
static bship_status open_counts(bship_frontier *frontier, bool big)
{
    uint64_t states = (uint64_t)frontier->placed_count;
    for (int index = frontier->root; index <= frontier->last; index++)
        states += frontier->layers[index].first_state[frontier->layers[index].nodes];
    frontier->big = big;
    bship_heap_release(&frontier->heap, frontier->onward);
    frontier->onward = bship_heap_allocate_zeroed(&frontier->heap, states, count_size(big));
    if (!frontier->onward)
        return frontier->heap.status;
    void *counts = counts_from(frontier->onward, (size_t)frontier->placed_count, big);
    for (int index = frontier->root; index <= frontier->last; index++) {
        bship_layer *layer = &frontier->layers[index];
        layer->counts = counts;
        counts = counts_from(counts, layer->first_state[layer->nodes], big);
    }
    return BSHIP_OK;
}

/* RANGE if the counts turn out to be big after all. No sum can wrap until one reaches 2^63. */
static bship_status count_forward(bship_frontier *frontier, bool big)
{
    add_count(frontier->layers[frontier->root].counts, 0, bship_uint128_of(1), big);
    for (int index = frontier->root; index < frontier->last; index++)
        if (follow_layer(frontier, &frontier->layers[index], true, big) >> 63 && !big)
            return BSHIP_ERROR_RANGE;
    return BSHIP_OK;
}

/* Every state is on a path, so no count here can pass that of all layouts. */
static void count_backward(bship_frontier *frontier, bool big)
{
    void *end = memset(frontier->layers[frontier->last].counts, 0, count_size(big));
    add_count(end, 0, bship_uint128_of(1), big);
    for (int index = frontier->last - 1; index >= frontier->root; index--)
        follow_layer(frontier, &frontier->layers[index], false, big);
}

static bship_status count_paths(bship_frontier *frontier, bship_budget *budget, int64_t ticks,
                                bool by_move, bool big, bship_uint128 *layouts)
{
    bship_status status =
        2 * ticks > budget->ticks ? BSHIP_ERROR_UNDECIDED : open_counts(frontier, big);
    if (status)
        return status;
    bship_spend(budget, ticks);
    status = count_forward(frontier, big);
    if (status)
        return status;
    *layouts = bship_count_at(frontier->layers[frontier->last].counts, 0, big);
    if (bship_uint128_overflowed(*layouts))
        return BSHIP_ERROR_UNDECIDED;
    if (by_move) {
        bship_spend(budget, ticks);
        count_backward(frontier, big);
    }
    return BSHIP_OK;
}

bship_status KERNEL(bship_frontier_paths)(bship_frontier *frontier, bship_budget *budget,
                                          bool by_move, bship_uint128 *layouts)
{
    *layouts = bship_uint128_of(0);
    const bship_layer *end = &frontier->layers[frontier->last];
    if (end->nodes == 0 || !bship_cells_has(end->placed_sets, frontier->placed_count - 1))
        return BSHIP_OK;
    int64_t ticks = 0;
    bship_status status = prune_graph(frontier, &ticks);
    if (!status)
        status = count_paths(frontier, budget, ticks, by_move, false, layouts);
    if (status == BSHIP_ERROR_RANGE)
        status = count_paths(frontier, budget, ticks * BSHIP_COST_PATH_BIG, by_move, true, layouts);
    return status;
}
