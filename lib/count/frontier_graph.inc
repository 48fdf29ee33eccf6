/* Building the graph of frontier.h, a layer at a time. Here a cell is known by its layer. */

enum {
    FIRST_CAPACITY = 32,
    /* Layers vary, but not by enough to rescue a graph that is on course for this many budgets. */
    HOPELESS = 4
};

typedef struct {
    bitboard body, reach;
} move_masks;

/* The nodes of a layer that has not yet been expanded. */
typedef struct {
    uint32_t capacity;
    bitboard *rooms;
    uint32_t *slots; /* Twice as many, hashed by room: a node plus one, or zero. */
} open_layer;

typedef struct {
    bship_frontier *frontier;
    int16_t layer_of[BSHIP_MAX_CELLS];
    bitboard hits;
    move_masks *masks; /* One for each move. */
    open_layer *open_layers;
} graph_builder;

static int first_layer(const graph_builder *graph, bitboard room)
{
    for (int i = 0; i < BITBOARD_WORDS; i++)
        if (room.word[i])
            return i * 64 + bship_bits_lowest(room.word[i]);
    return graph->frontier->last;
}

/*
 * Ranks going by rows against going by columns. The rooms at a line grow steeply with the berths
 * that cross it, so a high power of those lets the worst lines decide.
 */
static uint64_t frontier_breadth(const bship_problem *problem, bool by_columns)
{
    const bship_rules *rules = problem->rules;
    int crossing[BSHIP_MAX_SIDE] = {0};
    for (int o = 0; o < rules->orientation_count; o++) {
        const bship_polyomino *shape = &rules->orientations[o].shape;
        int length =
            (by_columns ? shape->width : shape->height) + (rules->touch != BSHIP_TOUCH_SIDES);
        FOR_EACH_CELL (anchor, problem->anchors[o], rules->words) {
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

static void order_cells(graph_builder *graph, bitboard usable)
{
    const bship_problem *problem = graph->frontier->problem;
    const bship_rules *rules = problem->rules;
    bool by_columns = frontier_breadth(problem, true) < frontier_breadth(problem, false);
    int across = by_columns ? rules->rows : rules->columns;
    int layers = 0;
    for (int i = 0; i < rules->cells; i++) {
        int cell = by_columns ? i % across * rules->columns + i / across : i;
        graph->layer_of[cell] =
            (int16_t)(bship_cells_has(usable.word, cell) ? layers++ : BSHIP_NONE);
    }
    graph->frontier->last = layers;
}

static bitboard in_layers(const graph_builder *graph, bitboard cells)
{
    bitboard layers = bitboard_none();
    FOR_EACH_CELL (cell, cells.word, BITBOARD_WORDS)
        if (graph->layer_of[cell] != BSHIP_NONE)
            bship_cells_add(layers.word, graph->layer_of[cell]);
    return layers;
}

static int berth_layer(const graph_builder *graph, bship_berth berth)
{
    const bship_rules *rules = graph->frontier->problem->rules;
    int layer = BSHIP_MAX_CELLS;
    for (int i = 0; i < bship_berth_size(rules, berth); i++)
        layer = bship_min(layer, graph->layer_of[bship_berth_cell(rules, berth, i)]);
    return layer;
}

/* Counts each layer's berths or, once there is room for them, lists them. */
static void sort_berths(graph_builder *graph)
{
    const bship_problem *problem = graph->frontier->problem;
    const bship_rules *rules = problem->rules;
    for (int o = 0; o < rules->orientation_count; o++) {
        const bship_frontier_move *kind = NULL;
        FOR_EACH_CELL (anchor, problem->anchors[o], rules->words) {
            bship_berth berth = bship_berth_at(o, anchor);
            if (!kind || problem->clue_count > 0)
                kind = bship_frontier_kind(graph->frontier, &berth);
            if (!kind)
                continue;
            bship_layer *layer = &graph->frontier->layers[berth_layer(graph, berth)];
            int index = layer->move_count++;
            if (!layer->moves)
                continue;
            bitboard body = bitboard_none();
            bship_berth_add_body(rules, berth, body.word);
            layer->moves[index] = *kind;
            layer->moves[index].berth = berth;
            graph->masks[&layer->moves[index] - graph->frontier->moves] =
                (move_masks){in_layers(graph, body), in_layers(graph, berth_reach(rules, berth))};
        }
    }
}

static bship_status list_moves(graph_builder *graph, bship_budget *budget)
{
    bship_frontier *frontier = graph->frontier;
    const bship_rules *rules = frontier->problem->rules;
    int count = frontier->last;
    for (int o = 0; o < rules->orientation_count; o++)
        count += bitboard_count(bitboard_load(frontier->problem->anchors[o]));
    if (count * (int64_t)BSHIP_COST_FRONTIER_MOVE > budget->ticks)
        return BSHIP_ERROR_UNDECIDED;
    bship_spend(budget, count * (int64_t)BSHIP_COST_FRONTIER_MOVE);
    frontier->layers = bship_heap_allocate_zeroed(&frontier->heap, (uint64_t)frontier->last + 1,
                                                  sizeof *frontier->layers);
    frontier->moves =
        bship_heap_allocate(&frontier->heap, (uint64_t)count, sizeof *frontier->moves);
    graph->masks = bship_heap_allocate(&frontier->heap, (uint64_t)count, sizeof *graph->masks);
    graph->open_layers = bship_heap_allocate_zeroed(&frontier->heap, (uint64_t)frontier->last + 1,
                                                    sizeof *graph->open_layers);
    if (frontier->heap.status)
        return frontier->heap.status;

    const bship_frontier_move *water = bship_frontier_kind(frontier, NULL);
    sort_berths(graph);
    if (frontier->heap.status)
        return frontier->heap.status;
    for (int i = 0, first = 0; i < frontier->last; i++) {
        bship_layer *layer = &frontier->layers[i];
        layer->moves = &frontier->moves[first];
        layer->moves[0] = *water;
        graph->masks[first] = (move_masks){bitboard_of(i), bitboard_of(i)};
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

static uint32_t *find_slot(const open_layer *open, bitboard room)
{
    uint64_t hash = 0;
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        hash += (room.word[i] ^ room.word[i] >> 29) * bship_scramble((uint64_t)i + 1);
    uint32_t mask = 2 * open->capacity - 1;
    uint32_t slot = (uint32_t)((hash >> 32) * (mask + 1) >> 32);
    while (open->slots[slot] && !same_room(open->rooms[open->slots[slot] - 1], room))
        slot = (slot + 1) & mask;
    return &open->slots[slot];
}

static bool grow_layer(bship_frontier *frontier, open_layer *open, bship_layer *layer)
{
    size_t set_size = (size_t)frontier->words * sizeof *layer->placed_sets;
    open->capacity = open->capacity ? 4 * open->capacity : FIRST_CAPACITY;
    open->rooms = bship_heap_resize(&frontier->heap, open->rooms, layer->nodes * sizeof(bitboard),
                                    open->capacity, sizeof(bitboard));
    layer->placed_sets = bship_heap_resize(&frontier->heap, layer->placed_sets,
                                           layer->nodes * set_size, open->capacity, set_size);
    open->slots =
        bship_heap_resize(&frontier->heap, open->slots, 0, open->capacity, 2 * sizeof *open->slots);
    if (frontier->heap.status)
        return false;
    memset(open->slots, 0, open->capacity * (2 * sizeof *open->slots));
    for (uint32_t node = 0; node < layer->nodes; node++)
        *find_slot(open, open->rooms[node]) = node + 1;
    return true;
}

static const move_masks *masks_of(const graph_builder *graph, int layer)
{
    return graph->masks + (graph->frontier->layers[layer].moves - graph->frontier->moves);
}

static bool move_fits(const move_masks *move, bitboard room)
{
    return !bitboard_any(bitboard_without(move->body, room));
}

/* Passes over the cells at which no berth starts. Gives the layer, or BSHIP_NONE past a hit. */
static int skip_to_choice(const graph_builder *graph, bitboard *room)
{
    for (;;) {
        int layer = first_layer(graph, *room);
        if (layer == graph->frontier->last)
            return layer;
        const move_masks *moves = masks_of(graph, layer);
        for (int m = graph->frontier->layers[layer].move_count; m-- > 1;)
            if (move_fits(&moves[m], *room))
                return layer;
        if (bship_cells_has(graph->hits.word, layer))
            return BSHIP_NONE;
        *room = bitboard_without(*room, moves[0].reach);
    }
}

/* Finds or makes the node for a room. False if there is no way on, or no memory. */
static bool reach_node(const graph_builder *graph, bitboard room, bship_edge *edge)
{
    bship_frontier *frontier = graph->frontier;
    int index = skip_to_choice(graph, &room);
    if (index == BSHIP_NONE)
        return false;
    bship_layer *layer = &frontier->layers[index];
    open_layer *open = &graph->open_layers[index];
    if (layer->nodes == open->capacity && !grow_layer(frontier, open, layer))
        return false;
    uint32_t *slot = find_slot(open, room);
    if (!*slot) {
        open->rooms[layer->nodes] = room;
        for (int i = 0; i < frontier->words; i++)
            layer->placed_sets[(size_t)layer->nodes * (size_t)frontier->words + (size_t)i] = 0;
        *slot = ++layer->nodes;
    }
    *edge = (bship_edge){.node = *slot - 1, .layer = (uint16_t)index};
    return true;
}

static void pass_states(const uint64_t *from, const bship_frontier_move *move, int words,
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

static uint32_t expand_node(const graph_builder *graph, int index, uint32_t node, bship_edge *edges)
{
    const bship_frontier *frontier = graph->frontier;
    const bship_layer *layer = &frontier->layers[index];
    const move_masks *moves = masks_of(graph, index);
    const uint64_t *states = bship_placed_at(frontier, layer, node);
    bitboard room = graph->open_layers[index].rooms[node];
    uint32_t count = 0;
    for (int m = bship_cells_has(graph->hits.word, index);
         m < layer->move_count && !frontier->heap.status; m++) {
        bship_edge *edge = &edges[count];
        if (!move_fits(&moves[m], room) ||
            !bship_cells_meet(states, layer->moves[m].before, frontier->words) ||
            !reach_node(graph, bitboard_without(room, moves[m].reach), edge))
            continue;
        edge->move = (uint16_t)m;
        pass_states(states, &layer->moves[m], frontier->words,
                    bship_placed_at(frontier, &frontier->layers[edge->layer], edge->node));
        count++;
    }
    return count;
}

static void close_layer(const graph_builder *graph, int index)
{
    bship_heap_release(&graph->frontier->heap, graph->open_layers[index].rooms);
    bship_heap_release(&graph->frontier->heap, graph->open_layers[index].slots);
    graph->open_layers[index] = (open_layer){0};
}

static bship_status expand_layer(const graph_builder *graph, int index, bship_budget *budget)
{
    bship_frontier *frontier = graph->frontier;
    bship_layer *layer = &frontier->layers[index];
    int64_t edge_ticks = bship_cost_frontier_edge(frontier->problem->rules, frontier->words);
    layer->first_edge =
        bship_heap_allocate(&frontier->heap, layer->nodes + 1, sizeof *layer->first_edge);
    layer->edges =
        bship_heap_allocate(&frontier->heap, (uint64_t)layer->nodes * (uint64_t)layer->move_count,
                            sizeof *layer->edges);
    uint32_t count = 0;
    for (uint32_t node = 0; node < layer->nodes && !frontier->heap.status; node++) {
        layer->first_edge[node] = count;
        uint32_t more = expand_node(graph, index, node, layer->edges + count);
        count += more;
        if (!bship_spend(budget, more * edge_ticks + layer->move_count) || count > INT32_MAX)
            return BSHIP_ERROR_UNDECIDED;
    }
    if (frontier->heap.status)
        return frontier->heap.status;
    layer->first_edge[layer->nodes] = count;

    close_layer(graph, index);
    size_t set_size = (size_t)frontier->words * sizeof *layer->placed_sets;
    layer->placed_sets = bship_heap_resize(&frontier->heap, layer->placed_sets,
                                           layer->nodes * set_size, layer->nodes, set_size);
    layer->edges = bship_heap_resize(&frontier->heap, layer->edges, count * sizeof(bship_edge),
                                     count, sizeof(bship_edge));
    return frontier->heap.status;
}

static bship_status expand_layers(const graph_builder *graph, bitboard room, bship_budget *budget)
{
    bship_frontier *frontier = graph->frontier;
    bship_edge root;
    if (!reach_node(graph, room, &root))
        return frontier->heap.status;
    frontier->root = root.layer;
    frontier->layers[root.layer].placed_sets[0] = 1;
    bship_status status = BSHIP_OK;
    for (int index = root.layer; index < frontier->last && !status; index++) {
        int64_t before = budget->ticks;
        status = expand_layer(graph, index, budget);
        if (!status &&
            (before - budget->ticks) * (frontier->last - index - 1) / HOPELESS > budget->ticks)
            status = BSHIP_ERROR_UNDECIDED;
    }
    return status;
}

bship_status KERNEL(bship_frontier_graph)(bship_frontier *frontier, bship_budget *budget)
{
    const bship_problem *problem = frontier->problem;
    graph_builder graph = {.frontier = frontier};
    bitboard usable = bitboard_load(problem->hits);
    for (int o = 0; o < problem->rules->orientation_count; o++)
        usable = bitboard_or(usable, cells_under(&problem->rules->orientations[o],
                                                 bitboard_load(problem->anchors[o])));
    order_cells(&graph, usable);
    graph.hits = in_layers(&graph, bitboard_load(problem->hits));

    bship_status status = list_moves(&graph, budget);
    if (!status)
        status = expand_layers(&graph, in_layers(&graph, usable), budget);
    for (int index = 0; graph.open_layers && index <= frontier->last; index++)
        close_layer(&graph, index);
    bship_heap_release(&frontier->heap, graph.open_layers);
    bship_heap_release(&frontier->heap, graph.masks);
    return status;
}
