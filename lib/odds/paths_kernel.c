/* Counting the paths through the graph of a sweep; see sweep.h. */

#include "base/bitboard.h"
#include "odds/sweep.h"

enum { PATH_EDGE_TICKS = 12, PATH_STATE_TICKS = 1, BIG_SLOWDOWN = 6 };

/* Counts take one word each unless they are `big`. It is a constant wherever it is tested. */
BSHIP_SPECIALISED bship_count count_at(const void *counts, size_t index, bool big)
{
    return big ? ((const bship_count *)counts)[index]
               : bship_count_of(((const uint64_t *)counts)[index]);
}

BSHIP_SPECIALISED bship_count count_plus(bship_count a, bship_count b, bool big)
{
    return big ? bship_count_sum(a, b) : bship_count_of(a.low + b.low);
}

BSHIP_SPECIALISED bship_count count_times(bship_count a, bship_count b, bool big)
{
    return big ? bship_count_product(a, b) : bship_count_of(a.low * b.low);
}

static size_t count_size(bool big)
{
    return big ? sizeof(bship_count) : sizeof(uint64_t);
}

static void *counts_from(void *counts, size_t index, bool big)
{
    return bship_inside(counts, index * count_size(big));
}

/* Returns the low word of the sum. */
BSHIP_SPECIALISED uint64_t add_count(void *counts, size_t index, bship_count more, bool big)
{
    bship_count sum = count_plus(count_at(counts, index, big), more, big);
    if (big)
        ((bship_count *)counts)[index] = sum;
    else
        ((uint64_t *)counts)[index] = sum.low;
    return sum.low;
}

/* Adds to `going` those of `reached` that a move takes into `onward`. True if there are any. */
static bool find_going(const uint64_t *reached, const bship_move_kind *move, const uint64_t *onward,
                       int words, uint64_t *going)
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

static uint32_t count_squadrons(const uint64_t *set, int words)
{
    int count = 0;
    for (int i = 0; i < words; i++)
        count += word_count(set[i]);
    return (uint32_t)count;
}

/* Drops the states and edges of a layer that lead nowhere. Returns the ticks of a pass over it. */
static int64_t prune_layer(const bship_sweep *sweep, bship_layer *layer)
{
    int64_t ticks = 0;
    uint32_t kept = 0;
    uint64_t going[BSHIP_MOST_SQUADRONS / 64] = {0};
    layer->first_state[0] = 0;
    for (uint32_t node = 0, e = 0; node < layer->nodes; node++) {
        uint64_t *reached = bship_squadrons_at(sweep, layer, node);
        for (layer->first_edge[node] = kept; e < layer->first_edge[node + 1]; e++) {
            bship_edge edge = layer->edges[e];
            const bship_layer *next = &sweep->layers[edge.layer];
            bool leads_on =
                find_going(reached, &layer->moves[edge.move],
                           bship_squadrons_at(sweep, next, edge.node), sweep->words, going);
            uint32_t states = next->first_state[edge.node + 1] - next->first_state[edge.node];
            layer->edges[kept] = edge;
            kept += leads_on;
            ticks += (int64_t)leads_on * (PATH_EDGE_TICKS + PATH_STATE_TICKS * states);
        }
        for (int i = 0; i < sweep->words; i++) {
            reached[i] = going[i];
            going[i] = 0;
        }
        layer->first_state[node + 1] =
            layer->first_state[node] + count_squadrons(reached, sweep->words);
    }
    layer->first_edge[layer->nodes] = kept;
    return ticks;
}

static bship_status prune(bship_sweep *sweep, int64_t *ticks)
{
    for (int index = sweep->last; index >= sweep->root; index--) {
        bship_layer *layer = &sweep->layers[index];
        if ((uint64_t)layer->nodes * (uint64_t)sweep->squadron_count > UINT32_MAX)
            return BSHIP_ERROR_UNDECIDED;
        layer->first_state = bship_sweep_take(sweep, layer->nodes + 1, sizeof *layer->first_state);
        if (!layer->first_state)
            return sweep->trouble;
        if (index < sweep->last) {
            *ticks += prune_layer(sweep, layer);
            continue;
        }
        memset(layer->squadrons, 0, (size_t)sweep->words * sizeof *layer->squadrons);
        bship_cells_add(layer->squadrons, sweep->squadron_count - 1);
        layer->first_state[0] = 0;
        layer->first_state[1] = 1;
    }
    return BSHIP_OK;
}

/*
 * Follows an edge from each state that it takes to another. Going forward, the ways to arrive here
 * are passed on, and every sum is returned, ORed together. Going back, the next node's counts are
 * ways to go on: they are gathered in `onward`, and the layouts through the edge are counted.
 */
BSHIP_SPECIALISED uint64_t follow_edge(const bship_sweep *sweep, const bship_layer *layer,
                                       uint32_t node, bship_edge edge, int words, bool forward,
                                       bool big)
{
    const bship_layer *next = &sweep->layers[edge.layer];
    bship_move_kind *move = &layer->moves[edge.move];
    const uint64_t *own = layer->squadrons + (size_t)node * (size_t)words;
    const uint64_t *theirs = next->squadrons + (size_t)edge.node * (size_t)words;
    const void *here = counts_from(layer->counts, layer->first_state[node], big);
    void *there = counts_from(next->counts, next->first_state[edge.node], big);
    void *onward = sweep->onward;
    bship_count layouts = move->layouts;
    uint64_t sums = 0;

    int skipped = words > 1 ? move->step >> 6 : 0;
    int bits = move->step & 63;
    size_t first_start = 0;
    size_t first_end = count_squadrons(theirs, skipped) +
                       (size_t)word_count(theirs[skipped] & (bship_bit(bits) - 1));
    for (int i = 0, j = skipped; j < words; i++, j++) {
        uint64_t from = own[i];
        uint64_t to = theirs[j] >> bits | (j + 1 < words ? theirs[j + 1] << 1 << (63 - bits) : 0);
        for (uint64_t rest = from & to & move->before[i]; rest; rest &= rest - 1) {
            uint64_t below = ~rest & (rest - 1);
            size_t start = first_start + (size_t)word_count(from & below);
            size_t end = first_end + (size_t)word_count(to & below);
            bship_count arriving = count_at(here, start, big);
            if (forward) {
                sums |= add_count(there, end, arriving, big);
            } else {
                bship_count going_on = count_at(there, end, big);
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

BSHIP_SPECIALISED uint64_t follow_edges(const bship_sweep *sweep, const bship_layer *layer,
                                        int words, bool forward, bool big)
{
    uint64_t sums = 0;
    for (uint32_t node = 0; node < layer->nodes; node++) {
        for (uint32_t e = layer->first_edge[node]; e < layer->first_edge[node + 1]; e++)
            sums |= follow_edge(sweep, layer, node, layer->edges[e], words, forward, big);
        if (forward)
            continue;
        /* The ways to arrive have served their turn, so the ways to go on take their place. */
        size_t size = (layer->first_state[node + 1] - layer->first_state[node]) * count_size(big);
        memcpy(counts_from(layer->counts, layer->first_state[node], big), sweep->onward, size);
        memset(sweep->onward, 0, size);
    }
    return sums;
}

BSHIP_SPECIALISED uint64_t follow_layer(const bship_sweep *sweep, const bship_layer *layer,
                                        bool forward, bool big)
{
    if (big)
        return follow_edges(sweep, layer, sweep->words, forward, true);
    if (sweep->words == 1)
        return follow_edges(sweep, layer, 1, forward, false);
    return follow_edges(sweep, layer, sweep->words, forward, false);
}

/* Gives every state a count of zero. They share a block with `onward`, which comes first. */
static bship_status open_counts(bship_sweep *sweep, bool big)
{
    uint64_t states = (uint64_t)sweep->squadron_count;
    for (int index = sweep->root; index <= sweep->last; index++)
        states += sweep->layers[index].first_state[sweep->layers[index].nodes];
    bship_sweep_give_back(sweep, sweep->onward);
    sweep->onward = bship_sweep_take_zeroed(sweep, states, count_size(big));
    if (!sweep->onward)
        return sweep->trouble;
    void *counts = counts_from(sweep->onward, (size_t)sweep->squadron_count, big);
    for (int index = sweep->root; index <= sweep->last; index++) {
        bship_layer *layer = &sweep->layers[index];
        layer->counts = counts;
        counts = counts_from(counts, layer->first_state[layer->nodes], big);
    }
    return BSHIP_OK;
}

/* RANGE if the counts turn out to be big after all. No sum can wrap until one reaches 2^63. */
static bship_status sweep_forward(bship_sweep *sweep, bool big)
{
    add_count(sweep->layers[sweep->root].counts, 0, bship_count_of(1), big);
    for (int index = sweep->root; index < sweep->last; index++)
        if (follow_layer(sweep, &sweep->layers[index], true, big) >> 63 && !big)
            return BSHIP_ERROR_RANGE;
    return BSHIP_OK;
}

/* Every state is on a path, so no count here can pass that of all layouts. */
static void sweep_back(bship_sweep *sweep, bool big)
{
    void *end = memset(sweep->layers[sweep->last].counts, 0, count_size(big));
    add_count(end, 0, bship_count_of(1), big);
    for (int index = sweep->last - 1; index >= sweep->root; index--)
        follow_layer(sweep, &sweep->layers[index], false, big);
}

static bship_status count_paths(bship_sweep *sweep, int64_t ticks, bool by_move, bool big,
                                bship_count *layouts)
{
    bship_status status =
        2 * ticks > sweep->budget->ticks ? BSHIP_ERROR_UNDECIDED : open_counts(sweep, big);
    if (status)
        return status;
    bship_spend(sweep->budget, ticks);
    status = sweep_forward(sweep, big);
    if (status)
        return status;
    *layouts = count_at(sweep->layers[sweep->last].counts, 0, big);
    if (bship_count_overflowed(*layouts))
        return BSHIP_ERROR_UNDECIDED;
    if (by_move) {
        bship_spend(sweep->budget, ticks);
        sweep_back(sweep, big);
    }
    return BSHIP_OK;
}

bship_status KERNEL(bship_sweep_paths)(bship_sweep *sweep, bool by_move, bship_count *layouts)
{
    *layouts = bship_count_of(0);
    const bship_layer *end = &sweep->layers[sweep->last];
    if (end->nodes == 0 || !bship_cells_has(end->squadrons, sweep->squadron_count - 1))
        return BSHIP_OK;
    int64_t ticks = 0;
    bship_status status = prune(sweep, &ticks);
    if (!status)
        status = count_paths(sweep, ticks, by_move, false, layouts);
    if (status == BSHIP_ERROR_RANGE)
        status = count_paths(sweep, ticks * BIG_SLOWDOWN, by_move, true, layouts);
    return status;
}
