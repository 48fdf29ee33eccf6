/* Counting the paths through the graph of a sweep; see sweep.h. */

#include "base/bitboard.h"
#include "odds/sweep.h"

enum { PATH_EDGE_TICKS = 25, PATH_STATE_TICKS = 1, BIG_SLOWDOWN = 6 };

/* No node has 1024 edges, so counts under this can be summed in one word. */
#define SAFE_TO_SUM ((uint64_t)1 << 54)

/* Counts take one word each unless they are `big`. It is a constant wherever it is tested. */
BSHIP_SPECIALISED bship_count count_at(const void *counts, size_t index, bool big)
{
    return big ? ((const bship_count *)counts)[index]
               : bship_count_of(((const uint64_t *)counts)[index]);
}

BSHIP_SPECIALISED void set_count(void *counts, size_t index, bship_count count, bool big)
{
    if (big)
        ((bship_count *)counts)[index] = count;
    else
        ((uint64_t *)counts)[index] = count.low;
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

/* NOLINTBEGIN(bugprone-macro-parentheses): `squadron` is being declared. */
#define FOR_EACH_SQUADRON(squadron, set, words)                                                    \
    for (uint64_t word_ = 0, rest_, squadron; word_ < (uint64_t)(words); word_++)                  \
        for (rest_ = (set)[word_];                                                                 \
             rest_ && (squadron = word_ * 64 + (uint64_t)bship_bits_lowest(rest_), true);          \
             rest_ &= rest_ - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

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

/* Returns every bit of the low words of the counts. `spread` has a count for each squadron. */
BSHIP_SPECIALISED uint64_t count_onward(const bship_sweep *sweep, const bship_layer *layer,
                                        void *spread, bool big)
{
    const int words = sweep->words;
    uint64_t bits = 0;
    for (uint32_t node = 0; node < layer->nodes; node++) {
        const uint64_t *own = bship_squadrons_at(sweep, layer, node);
        FOR_EACH_SQUADRON(squadron, own, words)
        set_count(spread, squadron, bship_count_of(0), big);
        for (uint32_t e = layer->first_edge[node]; e < layer->first_edge[node + 1]; e++) {
            bship_edge edge = layer->edges[e];
            const bship_layer *next = &sweep->layers[edge.layer];
            const uint16_t *from = layer->moves[edge.move].from;
            const uint64_t *theirs = bship_squadrons_at(sweep, next, edge.node);
            const void *onward = next->onward;
            size_t state = next->first_state[edge.node];
            FOR_EACH_SQUADRON(squadron, theirs, words)
            set_count(spread, from[squadron],
                      count_plus(count_at(spread, from[squadron], big),
                                 count_at(onward, state++, big), big),
                      big);
        }
        size_t state = layer->first_state[node];
        FOR_EACH_SQUADRON(squadron, own, words)
        {
            bits |= count_at(spread, squadron, big).low;
            set_count(layer->onward, state++, count_at(spread, squadron, big), big);
        }
    }
    return bits;
}

/* `spread` is all zeros before and after. */
BSHIP_SPECIALISED void count_arriving(const bship_sweep *sweep, const bship_layer *layer,
                                      void *spread, bool big)
{
    const int words = sweep->words;
    for (uint32_t node = 0; node < layer->nodes; node++) {
        const uint64_t *own = bship_squadrons_at(sweep, layer, node);
        size_t state = layer->first_state[node];
        FOR_EACH_SQUADRON(squadron, own, words)
        set_count(spread, squadron, count_at(layer->arriving, state++, big), big);
        for (uint32_t e = layer->first_edge[node]; e < layer->first_edge[node + 1]; e++) {
            bship_edge edge = layer->edges[e];
            const bship_layer *next = &sweep->layers[edge.layer];
            bship_move_kind *move = &layer->moves[edge.move];
            const uint16_t *from = move->from;
            const uint64_t *theirs = bship_squadrons_at(sweep, next, edge.node);
            const void *onward = next->onward;
            void *arriving = next->arriving;
            bship_count layouts = move->layouts;
            state = next->first_state[edge.node];
            FOR_EACH_SQUADRON(squadron, theirs, words)
            {
                bship_count ways = count_at(spread, from[squadron], big);
                layouts =
                    count_plus(layouts, count_times(ways, count_at(onward, state, big), big), big);
                set_count(arriving, state, count_plus(count_at(arriving, state, big), ways, big),
                          big);
                state++;
            }
            move->layouts = layouts;
        }
        FOR_EACH_SQUADRON(squadron, own, words)
        set_count(spread, squadron, bship_count_of(0), big);
    }
}

static void *take_counts(bship_sweep *sweep, const bship_layer *layer, bool big)
{
    return bship_sweep_take(sweep, layer->first_state[layer->nodes], count_size(big));
}

static void drop_counts(bship_sweep *sweep, void **counts)
{
    bship_sweep_give_back(sweep, *counts);
    *counts = NULL;
}

/* RANGE if the counts turn out to be big after all. */
static bship_status sweep_back(bship_sweep *sweep, void *spread, bool big)
{
    for (int index = sweep->last; index >= sweep->root; index--) {
        bship_layer *layer = &sweep->layers[index];
        drop_counts(sweep, &layer->onward);
        layer->onward = take_counts(sweep, layer, big);
        if (!layer->onward)
            return sweep->trouble;
        if (index == sweep->last)
            set_count(layer->onward, 0, bship_count_of(1), big);
        else if (big)
            count_onward(sweep, layer, spread, true);
        else if (count_onward(sweep, layer, spread, false) >= SAFE_TO_SUM)
            return BSHIP_ERROR_RANGE;
    }
    return BSHIP_OK;
}

/* Makes room for the ways to arrive at every layer that an edge of this one leads to. */
static bship_status open_layers(bship_sweep *sweep, const bship_layer *layer, bool big)
{
    for (uint32_t e = 0; e < layer->first_edge[layer->nodes]; e++) {
        bship_layer *next = &sweep->layers[layer->edges[e].layer];
        if (next->arriving)
            continue;
        next->arriving = take_counts(sweep, next, big);
        if (!next->arriving)
            return sweep->trouble;
        memset(next->arriving, 0, next->first_state[next->nodes] * count_size(big));
    }
    return BSHIP_OK;
}

static bship_status sweep_forward(bship_sweep *sweep, void *spread, bool big)
{
    bship_layer *root = &sweep->layers[sweep->root];
    root->arriving = take_counts(sweep, root, big);
    if (!root->arriving)
        return sweep->trouble;
    set_count(root->arriving, 0, bship_count_of(1), big);
    memset(spread, 0, ((size_t)sweep->squadron_count + 1) * sizeof(bship_count));
    for (bship_layer *layer = root; layer < &sweep->layers[sweep->last]; layer++) {
        drop_counts(sweep, &layer->onward);
        bship_status status = open_layers(sweep, layer, big);
        if (status)
            return status;
        if (big)
            count_arriving(sweep, layer, spread, true);
        else
            count_arriving(sweep, layer, spread, false);
        drop_counts(sweep, &layer->arriving);
    }
    return BSHIP_OK;
}

static bship_status count_paths(bship_sweep *sweep, int64_t ticks, void *spread, bool by_move,
                                bool big, bship_count *layouts)
{
    int64_t bytes = 0;
    for (int index = sweep->root; index <= sweep->last; index++) {
        const bship_layer *layer = &sweep->layers[index];
        drop_counts(sweep, &sweep->layers[index].onward);
        bytes += layer->first_state[layer->nodes] * (int64_t)count_size(big);
    }
    if (2 * ticks > sweep->budget->ticks || bytes > sweep->budget->bytes)
        return BSHIP_ERROR_UNDECIDED;
    bship_spend(sweep->budget, ticks);
    bship_status status = sweep_back(sweep, spread, big);
    if (status)
        return status;
    *layouts = count_at(sweep->layers[sweep->root].onward, 0, big);
    if (bship_count_overflowed(*layouts))
        return BSHIP_ERROR_UNDECIDED;
    bship_spend(sweep->budget, ticks);
    return by_move ? sweep_forward(sweep, spread, big) : BSHIP_OK;
}

bship_status KERNEL(bship_sweep_paths)(bship_sweep *sweep, bool by_move, bship_count *layouts)
{
    int64_t ticks = 0;
    *layouts = bship_count_of(0);
    const bship_layer *end = &sweep->layers[sweep->last];
    if (end->nodes == 0 || !bship_cells_has(end->squadrons, sweep->squadron_count - 1))
        return BSHIP_OK;
    bship_status status = prune(sweep, &ticks);
    if (status)
        return status;

    void *spread =
        bship_sweep_take(sweep, (uint64_t)sweep->squadron_count + 1, sizeof(bship_count));
    if (!spread)
        return sweep->trouble;
    memset(spread, 0, ((size_t)sweep->squadron_count + 1) * sizeof(bship_count));
    status = count_paths(sweep, ticks, spread, by_move, false, layouts);
    if (status == BSHIP_ERROR_RANGE)
        status = count_paths(sweep, ticks * BIG_SLOWDOWN, spread, by_move, true, layouts);
    bship_sweep_give_back(sweep, spread);
    return status;
}
