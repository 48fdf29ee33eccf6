/* Laying out the graph of a sweep; see sweep.h. Here a cell is known by its layer. */

#include "odds/room.h"
#include "odds/sweep.h"

enum { FIRST_CAPACITY = 32, EDGE_TICKS = 8, MOVE_TICKS = 40, HOPELESS = 4 };

typedef struct {
    bitboard body, reach;
} footing;

/* The nodes of a layer that the sweep has not yet reached. */
typedef struct {
    uint32_t capacity;
    bitboard *rooms;
    uint32_t *slots; /* Twice as many, hashed by room: a node plus one, or zero. */
} frontier;

typedef struct {
    bship_sweep *sweep;
    int16_t layer_of[BSHIP_MAX_CELLS];
    bitboard hits;
    footing *footings; /* One for each move. */
    frontier *frontiers;
} grapher;

static int first_layer(const grapher *graph, bitboard room)
{
    for (int i = 0; i < BITBOARD_WORDS; i++)
        if (room.word[i])
            return i * 64 + bship_bits_lowest(room.word[i]);
    return graph->sweep->last;
}

/* A guess at the rooms of a sweep by rows or columns: each berth that crosses the front adds some.
 */
static uint64_t sweep_breadth(const bship_puzzle *puzzle, bool by_columns)
{
    const bship_rules *rules = puzzle->rules;
    int crossing[BSHIP_MAX_SIDE] = {0};
    for (int o = 0; o < rules->orientation_count; o++) {
        const bship_polyomino *shape = &rules->orientations[o].shape;
        int length =
            (by_columns ? shape->width : shape->height) + (rules->touch != BSHIP_TOUCH_SIDES);
        FOR_EACH_CELL (anchor, puzzle->anchors[o], rules->words) {
            int line = by_columns ? anchor % rules->columns : anchor / rules->columns;
            for (int i = 0; i + 1 < length; i++)
                crossing[line + i]++;
        }
    }
    uint64_t breadth = 0;
    for (int line = 0; line < BSHIP_MAX_SIDE; line++) {
        uint64_t berths = (uint64_t)bship_min(crossing[line], 1 << 14);
        breadth += berths * berths * berths * berths;
    }
    return breadth;
}

static void order_cells(grapher *graph, bitboard usable)
{
    const bship_puzzle *puzzle = graph->sweep->puzzle;
    const bship_rules *rules = puzzle->rules;
    bool by_columns = sweep_breadth(puzzle, true) < sweep_breadth(puzzle, false);
    int across = by_columns ? rules->rows : rules->columns;
    int layers = 0;
    for (int i = 0; i < rules->cells; i++) {
        int cell = by_columns ? i % across * rules->columns + i / across : i;
        graph->layer_of[cell] =
            (int16_t)(bship_cells_has(usable.word, cell) ? layers++ : BSHIP_NONE);
    }
    graph->sweep->last = layers;
}

static bitboard in_layers(const grapher *graph, bitboard cells)
{
    bitboard layers = bitboard_none();
    FOR_EACH_CELL (cell, cells.word, BITBOARD_WORDS)
        if (graph->layer_of[cell] != BSHIP_NONE)
            bship_cells_add(layers.word, graph->layer_of[cell]);
    return layers;
}

static int berth_layer(const grapher *graph, bship_berth berth)
{
    const bship_rules *rules = graph->sweep->puzzle->rules;
    int layer = BSHIP_MAX_CELLS;
    for (int i = 0; i < bship_berth_size(rules, berth); i++)
        layer = bship_min(layer, graph->layer_of[bship_berth_cell(rules, berth, i)]);
    return layer;
}

/* Counts each layer's berths or, once there is room for them, lists them. */
static void sort_berths(grapher *graph)
{
    const bship_puzzle *puzzle = graph->sweep->puzzle;
    const bship_rules *rules = puzzle->rules;
    for (int o = 0; o < rules->orientation_count; o++)
        FOR_EACH_CELL (anchor, puzzle->anchors[o], rules->words) {
            bship_berth berth = bship_berth_at(o, anchor);
            bship_layer *layer = &graph->sweep->layers[berth_layer(graph, berth)];
            int index = layer->move_count++;
            if (!layer->moves)
                continue;
            bitboard body = bitboard_none();
            bship_berth_add_body(rules, berth, body.word);
            layer->moves[index] = graph->sweep->kinds[rules->orientations[o].ship_class + 1];
            layer->moves[index].berth = berth;
            graph->footings[&layer->moves[index] - graph->sweep->moves] =
                (footing){in_layers(graph, body), in_layers(graph, berth_reach(rules, berth))};
        }
}

static bship_status list_moves(grapher *graph, bship_budget *budget)
{
    bship_sweep *sweep = graph->sweep;
    const bship_rules *rules = sweep->puzzle->rules;
    int count = sweep->last;
    for (int o = 0; o < rules->orientation_count; o++)
        count += bitboard_count(bitboard_load(sweep->puzzle->anchors[o]));
    if (count * (int64_t)MOVE_TICKS > budget->ticks)
        return BSHIP_ERROR_UNDECIDED;
    bship_spend(budget, count * (int64_t)MOVE_TICKS);
    sweep->layers =
        bship_sweep_take_zeroed(sweep, (uint64_t)sweep->last + 1, sizeof *sweep->layers);
    sweep->moves = bship_sweep_take(sweep, (uint64_t)count, sizeof *sweep->moves);
    graph->footings = bship_sweep_take(sweep, (uint64_t)count, sizeof *graph->footings);
    graph->frontiers =
        bship_sweep_take_zeroed(sweep, (uint64_t)sweep->last + 1, sizeof *graph->frontiers);
    if (sweep->trouble)
        return sweep->trouble;

    sort_berths(graph);
    for (int i = 0, first = 0; i < sweep->last; i++) {
        bship_layer *layer = &sweep->layers[i];
        layer->moves = &sweep->moves[first];
        layer->moves[0] = sweep->kinds[0];
        graph->footings[first] = (footing){bitboard_of(i), bitboard_of(i)};
        first += layer->move_count + 1;
        layer->move_count = 1;
    }
    sort_berths(graph);
    return BSHIP_OK;
}

static bool same_room(bitboard a, bitboard b)
{
    return !bitboard_any(bitboard_xor(a, b));
}

static uint32_t *find_slot(const frontier *front, bitboard room)
{
    uint64_t hash = 0;
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        hash += (room.word[i] ^ room.word[i] >> 29) * bship_scramble((uint64_t)i + 1);
    uint32_t mask = 2 * front->capacity - 1;
    uint32_t slot = (uint32_t)((hash >> 32) * (mask + 1) >> 32);
    while (front->slots[slot] && !same_room(front->rooms[front->slots[slot] - 1], room))
        slot = (slot + 1) & mask;
    return &front->slots[slot];
}

/* Moves the first `used` bytes of a block to one of another size. */
static void *resize(bship_sweep *sweep, void *block, size_t used, uint64_t count, size_t size)
{
    void *resized = bship_sweep_take(sweep, count, size);
    if (!resized)
        return block;
    if (block)
        memcpy(resized, block, used);
    bship_sweep_give_back(sweep, block);
    return resized;
}

static bool widen_frontier(bship_sweep *sweep, frontier *front, bship_layer *layer)
{
    size_t set_size = (size_t)sweep->words * sizeof *layer->squadrons;
    front->capacity = front->capacity ? 4 * front->capacity : FIRST_CAPACITY;
    front->rooms = resize(sweep, front->rooms, layer->nodes * sizeof(bitboard), front->capacity,
                          sizeof(bitboard));
    layer->squadrons =
        resize(sweep, layer->squadrons, layer->nodes * set_size, front->capacity, set_size);
    front->slots = resize(sweep, front->slots, 0, front->capacity, 2 * sizeof *front->slots);
    if (sweep->trouble)
        return false;
    memset(front->slots, 0, front->capacity * (2 * sizeof *front->slots));
    for (uint32_t node = 0; node < layer->nodes; node++)
        *find_slot(front, front->rooms[node]) = node + 1;
    return true;
}

static const footing *footings_of(const grapher *graph, int layer)
{
    return graph->footings + (graph->sweep->layers[layer].moves - graph->sweep->moves);
}

static bool fits(const footing *move, bitboard room)
{
    return !bitboard_any(bitboard_without(move->body, room));
}

/* Passes over the cells at which no berth starts. Gives the layer, or BSHIP_NONE past a hit. */
static int skip_to_choice(const grapher *graph, bitboard *room)
{
    for (;;) {
        int layer = first_layer(graph, *room);
        if (layer == graph->sweep->last)
            return layer;
        const footing *moves = footings_of(graph, layer);
        for (int m = graph->sweep->layers[layer].move_count; m-- > 1;)
            if (fits(&moves[m], *room))
                return layer;
        if (bship_cells_has(graph->hits.word, layer))
            return BSHIP_NONE;
        *room = bitboard_without(*room, moves[0].reach);
    }
}

/* Finds or makes the node for a room. False if there is no way on, or no memory. */
static bool reach_node(const grapher *graph, bitboard room, bship_edge *edge)
{
    bship_sweep *sweep = graph->sweep;
    int index = skip_to_choice(graph, &room);
    if (index == BSHIP_NONE)
        return false;
    bship_layer *layer = &sweep->layers[index];
    frontier *front = &graph->frontiers[index];
    if (layer->nodes == front->capacity && !widen_frontier(sweep, front, layer))
        return false;
    uint32_t *slot = find_slot(front, room);
    if (!*slot) {
        front->rooms[layer->nodes] = room;
        for (int i = 0; i < sweep->words; i++)
            layer->squadrons[(size_t)layer->nodes * (size_t)sweep->words + (size_t)i] = 0;
        *slot = ++layer->nodes;
    }
    *edge = (bship_edge){.node = *slot - 1, .layer = (uint16_t)index};
    return true;
}

static void pass_squadrons(const uint64_t *from, const bship_move_kind *move, int words,
                           uint64_t *to)
{
    int bits = move->step % 64;
    uint64_t carried = 0;
    for (int i = 0, j = move->step / 64; j < words; i++, j++) {
        uint64_t moved = from[i] & move->before[i];
        to[j] |= moved << bits | carried;
        carried = moved >> 1 >> (63 - bits);
    }
}

static uint32_t expand_node(const grapher *graph, int index, uint32_t node, bship_edge *edges)
{
    const bship_sweep *sweep = graph->sweep;
    const bship_layer *layer = &sweep->layers[index];
    const footing *moves = footings_of(graph, index);
    const uint64_t *squadrons = bship_squadrons_at(sweep, layer, node);
    bitboard room = graph->frontiers[index].rooms[node];
    uint32_t count = 0;
    for (int m = bship_cells_has(graph->hits.word, index); m < layer->move_count && !sweep->trouble;
         m++) {
        bship_edge *edge = &edges[count];
        if (!fits(&moves[m], room) ||
            !bship_cells_meet(squadrons, layer->moves[m].before, sweep->words) ||
            !reach_node(graph, bitboard_without(room, moves[m].reach), edge))
            continue;
        edge->move = (uint16_t)m;
        pass_squadrons(squadrons, &layer->moves[m], sweep->words,
                       bship_squadrons_at(sweep, &sweep->layers[edge->layer], edge->node));
        count++;
    }
    return count;
}

static void close_frontier(const grapher *graph, int index)
{
    bship_sweep_give_back(graph->sweep, graph->frontiers[index].rooms);
    bship_sweep_give_back(graph->sweep, graph->frontiers[index].slots);
    graph->frontiers[index] = (frontier){0};
}

static bship_status expand_layer(const grapher *graph, int index, bship_budget *budget)
{
    bship_sweep *sweep = graph->sweep;
    bship_layer *layer = &sweep->layers[index];
    int64_t edge_ticks = EDGE_TICKS + 2 * (sweep->words + anchors_cost(sweep->puzzle->rules, 0));
    layer->first_edge = bship_sweep_take(sweep, layer->nodes + 1, sizeof *layer->first_edge);
    layer->edges = bship_sweep_take(sweep, (uint64_t)layer->nodes * (uint64_t)layer->move_count,
                                    sizeof *layer->edges);
    uint32_t count = 0;
    for (uint32_t node = 0; node < layer->nodes && !sweep->trouble; node++) {
        layer->first_edge[node] = count;
        uint32_t more = expand_node(graph, index, node, layer->edges + count);
        count += more;
        if (!bship_spend(budget, more * edge_ticks + layer->move_count) || count > INT32_MAX)
            return BSHIP_ERROR_UNDECIDED;
    }
    if (sweep->trouble)
        return sweep->trouble;
    layer->first_edge[layer->nodes] = count;

    close_frontier(graph, index);
    size_t set_size = (size_t)sweep->words * sizeof *layer->squadrons;
    layer->squadrons =
        resize(sweep, layer->squadrons, layer->nodes * set_size, layer->nodes, set_size);
    layer->edges =
        resize(sweep, layer->edges, count * sizeof(bship_edge), count, sizeof(bship_edge));
    return sweep->trouble;
}

static bship_status expand_layers(const grapher *graph, bitboard room, bship_budget *budget)
{
    bship_sweep *sweep = graph->sweep;
    bship_edge root;
    if (!reach_node(graph, room, &root))
        return sweep->trouble;
    sweep->root = root.layer;
    sweep->layers[root.layer].squadrons[0] = 1;
    bship_status status = BSHIP_OK;
    for (int index = root.layer; index < sweep->last && !status; index++) {
        int64_t before = budget->ticks;
        status = expand_layer(graph, index, budget);
        /* Layers vary, but not by enough to rescue a sweep that is this far behind. */
        if (!status &&
            (before - budget->ticks) * (sweep->last - index - 1) / HOPELESS > budget->ticks)
            status = BSHIP_ERROR_UNDECIDED;
    }
    return status;
}

bship_status KERNEL(bship_sweep_graph)(bship_sweep *sweep, bship_budget *budget)
{
    const bship_puzzle *puzzle = sweep->puzzle;
    grapher graph = {.sweep = sweep};
    bitboard usable = bitboard_load(puzzle->hits);
    for (int o = 0; o < puzzle->rules->orientation_count; o++)
        usable = bitboard_or(usable, cells_under(&puzzle->rules->orientations[o],
                                                 bitboard_load(puzzle->anchors[o])));
    order_cells(&graph, usable);
    graph.hits = in_layers(&graph, bitboard_load(puzzle->hits));

    bship_status status = list_moves(&graph, budget);
    if (!status)
        status = expand_layers(&graph, in_layers(&graph, usable), budget);
    for (int index = 0; graph.frontiers && index <= sweep->last; index++)
        close_frontier(&graph, index);
    bship_sweep_give_back(sweep, graph.frontiers);
    bship_sweep_give_back(sweep, graph.footings);
    return status;
}
