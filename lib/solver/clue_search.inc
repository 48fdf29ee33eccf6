/* The choices of clue_search.h, and its restarts. */

enum {
    FIRST_RESTART_ROUNDS = 3000, /* Of propagation. Most puzzles take a tenth of this. */
    RESTART_GROWTH = 8, /* Each restart has one part in so many more: short tries do best. */
    FULL_NEED = 256,    /* That of a clue which needs all of its open cells. */
    NEED_NOISE = 64     /* The most that a restart adds to the need of a berth's cell. */
};

typedef struct {
    clue_network network;
    bship_listing *listing;
    bship_budget *budget;
    bship_random random;
    int noise, round_cost;
    int rounds_allowed; /* For each layout, before a restart. */
    size_t node_size;
    bship_berth berths[BSHIP_MAX_SHIPS];
} clue_search;

typedef struct {
    bship_berth berth;
    int need;
} berth_choice;

/* How much the clues on a cell need a ship there. */
static inline int need_of_cell(clue_network *network, clue_node *node, int cell)
{
    if (!bship_cells_has(node->open.word, cell))
        return 2 * FULL_NEED;
    charge_for_clues(network, cell);
    int need = 0;
    for (int i = network->first_clue[cell]; i < network->first_clue[cell + 1]; i++) {
        int clue = network->clues_of_cells[i];
        clue_tally tally = tallies_of(network, node)[clue];
        need +=
            bship_max(network->problem->clues[clue].least - tally.sure, 0) * FULL_NEED / tally.open;
    }
    return need;
}

static void consider_berth(clue_search *search, clue_node *node, bship_berth berth,
                           berth_choice *best)
{
    const bship_rules *rules = search->network.rules;
    int size = bship_berth_size(rules, berth);
    int need = search->noise > 0 ? bship_random_below(&search->random, search->noise * size) : 0;
    for (int i = 0; i < size; i++)
        need += need_of_cell(&search->network, node, bship_berth_cell(rules, berth, i));
    if (need > best->need)
        *best = (berth_choice){berth, need};
}

/* Counts the berths over a cell, up to `most`, and considers each if there is a `best` to find. */
BSHIP_SPECIALISED int berths_over(clue_search *search, clue_node *node, int cell, int most,
                                  berth_choice *best)
{
    const bship_rules *rules = search->network.rules;
    int count = 0;
    for (int o = 0; o < rules->orientation_count && count < most; o++) {
        const bship_orientation *lying = &rules->orientations[o];
        for (int i = 0; i < lying->shape.size && node->left[lying->ship_class] > 0; i++) {
            int anchor = cell - lying->offsets[i];
            if (anchor < 0 || !bship_cells_has(node->anchors[o].word, anchor))
                continue;
            count++;
            if (best)
                consider_berth(search, node, bship_berth_at(o, anchor), best);
        }
    }
    return count;
}

/* Finds the largest class left, or one that has no choice, and returns its next ship's choices. */
static int tightest_class(const clue_network *network, const clue_node *node, int *ship_class)
{
    const bship_rules *rules = network->rules;
    int fewest = INT32_MAX;
    for (int i = 0; i < rules->class_count; i++) {
        int c = network->problem->by_size[i];
        int choices = 1 - node->left[c];
        for (int o = rules->classes[c].first; node->left[c] > 0 && o < rules->classes[c].end; o++)
            choices += bitboard_count(node->anchors[o]);
        if (node->left[c] > 0 && choices < fewest && (fewest == INT32_MAX || choices <= 1)) {
            fewest = choices;
            *ship_class = c;
        }
    }
    return fewest;
}

/* The berth most needed, of the class or over the cell with the fewest. False if there is none. */
static bool choose_berth(clue_search *search, clue_node *node, bship_berth *berth)
{
    const bship_rules *rules = search->network.rules;
    int ship_class = 0;
    int fewest = tightest_class(&search->network, node, &ship_class);
    int tightest = BSHIP_NONE;
    if (fewest <= 0)
        return false;
    fewest++; /* Among equals, a cell is the cheaper. */
    FOR_EACH_CELL (cell, node->uncovered.word, BITBOARD_WORDS) {
        int count = berths_over(search, node, cell, fewest, NULL);
        if (count < fewest) {
            fewest = count;
            tightest = cell;
        }
        if (fewest <= 1)
            break;
    }
    berth_choice best = {.need = -1};
    if (tightest != BSHIP_NONE)
        berths_over(search, node, tightest, INT32_MAX, &best);
    else
        for (int o = rules->classes[ship_class].first; o < rules->classes[ship_class].end; o++)
            FOR_EACH_CELL (anchor, node->anchors[o].word, BITBOARD_WORDS)
                consider_berth(search, node, bship_berth_at(o, anchor), &best);
    *berth = best.berth;
    return best.need >= 0;
}

/* Whether to go on: there is time left, before a restart and in all, and more is wanted. */
static bool search_goes_on(const clue_search *search)
{
    return search->network.rounds < search->rounds_allowed && search->budget->ticks >= 0 &&
           search->listing->found < search->listing->wanted;
}

/* The nodes of a path lie one after another. Returns whether it has seen all below this one. */
static bool search_below(clue_search *search, clue_node *node, int placed)
{
    clue_network *network = &search->network;
    clue_node *child = bship_inside(node, search->node_size);
    for (;;) {
        int before = network->rounds;
        bool possible = infer(network, node);
        bship_spend(search->budget,
                    (int64_t)(network->rounds - before) * search->round_cost + network->ticks);
        network->ticks = 0;
        if (possible && placed == network->problem->ships) {
            search->listing->keep(search->listing->context, search->listing->found++,
                                  search->berths);
            network->rounds = 0;
            return true;
        }
        bship_berth *berth = &search->berths[placed];
        if (!possible || !choose_berth(search, node, berth))
            return true;
        if (!search_goes_on(search))
            return false;
        memcpy(child, node, search->node_size);
        if (place_berth(network, child, *berth) && !search_below(search, child, placed + 1))
            return false;
        if (search->listing->found == search->listing->wanted)
            return false;
        bship_cells_remove(node->anchors[berth->orientation].word, berth->anchor);
        network->new_ships = network->new_water = bitboard_none();
    }
}

static bship_status search_with_restarts(clue_search *search, clue_node *root)
{
    bship_listing *listing = search->listing;
    for (search->rounds_allowed = FIRST_RESTART_ROUNDS; search->budget->ticks >= 0;
         search->rounds_allowed += search->rounds_allowed / RESTART_GROWTH) {
        listing->found = search->network.rounds = 0;
        if (!start_inference(&search->network, root, listing->over) ||
            search_below(search, root, 0) || listing->found == listing->wanted)
            return BSHIP_OK;
        search->noise = NEED_NOISE;
    }
    return BSHIP_ERROR_UNDECIDED;
}

bship_status KERNEL(bship_clue_search)(const bship_problem *problem, bship_budget *budget,
                                       bship_listing *listing)
{
    const bship_rules *rules = problem->rules;
    size_t anchors_size = (size_t)rules->orientation_count * sizeof(bitboard);
    size_t node_size = bship_aligned(sizeof(clue_node) + anchors_size +
                                     (size_t)problem->clue_count * sizeof(clue_tally));
    size_t nodes_at = bship_aligned(sizeof(clue_search));
    size_t beside_at = nodes_at + (size_t)(problem->ships + 1) * node_size;
    size_t index_at = beside_at + (size_t)rules->cells * anchors_size;
    size_t size = index_at;
    for (int i = 0; i < problem->clue_count; i++)
        size += (size_t)bitboard_count(bitboard_load(problem->clues[i].cells)) * sizeof(uint16_t);
    if ((int64_t)size > budget->bytes)
        return BSHIP_ERROR_UNDECIDED;
    clue_search *search = bship_allocate(bship_rules_allocator(rules), size);
    if (!search)
        return BSHIP_ERROR_MEMORY;
    *search = (clue_search){.network = {.problem = problem,
                                        .rules = rules,
                                        .largest = rules->classes[problem->by_size[0]].size,
                                        .clues_of_cells = bship_inside(search, index_at),
                                        .beside = bship_inside(search, beside_at)},
                            .listing = listing,
                            .budget = budget,
                            .random = {listing->seed},
                            .noise = listing->seed ? FULL_NEED : 0,
                            .round_cost = bship_cost_inference(rules, problem->clue_count),
                            .node_size = node_size};
    index_clues(&search->network);
    bship_status status = search_with_restarts(search, bship_inside(search, nodes_at));
    bship_release(bship_rules_allocator(rules), search);
    return status;
}
