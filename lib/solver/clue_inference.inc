/* The propagation of clue_search.h. */

/* Of a clue's cells, those known to hold a ship, those under a berth placed, and those open. */
typedef struct {
    int16_t sure, placed, open;
} clue_tally;

/* What is known at one node of the search. Its tallies come after its anchors. */
typedef struct {
    bitboard open;
    bitboard uncovered; /* Known to hold a ship, but under no berth placed. */
    uint8_t left[BSHIP_MAX_SHIPS];
    bitboard anchors[];
} clue_node;

typedef struct {
    const bship_problem *problem;
    const bship_rules *rules;
    int largest;                             /* The size of the largest ship. */
    int32_t first_clue[BSHIP_MAX_CELLS + 2]; /* For each cell, and one more: where in */
    uint16_t *clues_of_cells;                /* this list its clues start. */
    bitboard beside_known;                   /* The cells for which it has been worked out */
    bitboard *beside;                        /* which anchors of each orientation touch them. */
    bitboard new_ships, new_water;           /* Inferred, but not yet tallied. */
    int rounds;
    int64_t ticks; /* Spent on cells with many clues, and not yet charged. */
} clue_network;

static inline clue_tally *tallies_of(const clue_network *network, clue_node *node)
{
    return (void *)(node->anchors + network->rules->orientation_count);
}

/* For each orientation, the anchors that have the cell in their reach but not under them. */
static const bitboard *anchors_beside(clue_network *network, int cell)
{
    const bship_rules *rules = network->rules;
    bitboard *beside = network->beside + (ptrdiff_t)cell * rules->orientation_count;
    if (bship_cells_has(network->beside_known.word, cell))
        return beside;
    bship_cells_add(network->beside_known.word, cell);
    bitboard near = bitboard_none();
    bship_cells_assign(near.word, bship_cell_reach(rules, cell), rules->words);
    for (int o = 0; o < rules->orientation_count; o++) {
        const bship_orientation *lying = &rules->orientations[o];
        beside[o] = bitboard_none();
        for (int i = 0; i < lying->shape.size; i++)
            beside[o] = bitboard_or(beside[o], bitboard_shift_down(near, lying->offsets[i]));
        for (int i = 0; i < lying->shape.size && lying->ship_class != rules->mine_class; i++)
            if (cell >= lying->offsets[i])
                bship_cells_remove(beside[o].word, cell - lying->offsets[i]);
    }
    return beside;
}

/* Rules out the ships of sizes from `least` to `most` that lie wholly on some cells. */
static void forbid_within(const clue_network *network, clue_node *node, bitboard cells, int least,
                          int most)
{
    const bship_rules *rules = network->rules;
    for (int c = 0; c < rules->class_count; c++) {
        const bship_class *ships = &rules->classes[c];
        if (ships->size < least || ships->size > most || node->left[c] == 0 ||
            c == rules->mine_class)
            continue;
        for (int o = ships->first; o < ships->end; o++) {
            bitboard within = node->anchors[o];
            for (int i = ships->size; i-- > 0 && bitboard_any(within);)
                within = bitboard_and(
                    within, bitboard_shift_down(cells, rules->orientations[o].offsets[i]));
            node->anchors[o] = bitboard_without(node->anchors[o], within);
        }
    }
}

/* False if the clue can no longer hold. */
static inline bool infer_from_clue(clue_network *network, const bship_clue *clue, clue_tally tally)
{
    if (tally.sure > clue->most || tally.sure + tally.open < clue->least)
        return false;
    if (tally.open > 0 && tally.sure == clue->most)
        network->new_water = bitboard_or(network->new_water, bitboard_load(clue->cells));
    else if (tally.open > 0 && tally.sure + tally.open == clue->least)
        network->new_ships = bitboard_or(network->new_ships, bitboard_load(clue->cells));
    return true;
}

static inline void charge_for_clues(clue_network *network, int cell)
{
    network->ticks +=
        bship_cost_cell_clues(network->first_clue[cell + 1] - network->first_clue[cell]);
}

/* Closes an open cell, as ship or water. False if that breaks a clue. */
BSHIP_SPECIALISED bool close_cell(clue_network *network, clue_node *node, int cell, bool ship)
{
    clue_tally *tallies = tallies_of(network, node);
    bship_cells_remove(node->open.word, cell);
    charge_for_clues(network, cell);
    for (int i = network->first_clue[cell]; i < network->first_clue[cell + 1]; i++) {
        const bship_clue *clue = &network->problem->clues[network->clues_of_cells[i]];
        clue_tally *tally = &tallies[network->clues_of_cells[i]];
        tally->open--;
        tally->sure = (int16_t)(tally->sure + ship);
        if (!infer_from_clue(network, clue, *tally))
            return false;
        int spare = clue->most - tally->sure;
        if (ship && spare > 0 && spare < network->largest)
            forbid_within(network, node, bitboard_and(bitboard_load(clue->cells), node->open),
                          spare + 1, spare + 1);
    }
    return true;
}

static bool close_inferred_cells(clue_network *network, clue_node *node)
{
    for (;;) {
        bitboard water = bitboard_and(network->new_water, node->open);
        bitboard ships = bitboard_without(bitboard_and(network->new_ships, node->open), water);
        network->new_water = network->new_ships = bitboard_none();
        if (!bitboard_any(bitboard_or(water, ships)))
            return true;
        FOR_EACH_CELL (cell, water.word, BITBOARD_WORDS)
            if (!close_cell(network, node, cell, false))
                return false;
        node->uncovered = bitboard_or(node->uncovered, ships);
        FOR_EACH_CELL (cell, ships.word, BITBOARD_WORDS) {
            if (!close_cell(network, node, cell, true))
                return false;
            const bitboard *beside = anchors_beside(network, cell);
            for (int o = 0; o < network->rules->orientation_count; o++)
                node->anchors[o] = bitboard_without(node->anchors[o], beside[o]);
        }
    }
}

/* Drops the berths that lie on water, and returns the cells under the others. Not for mines. */
static bitboard drop_berths_on_water(const clue_network *network, clue_node *node)
{
    const bship_rules *rules = network->rules;
    bitboard room = bitboard_or(node->open, node->uncovered);
    bitboard usable = bitboard_none();
    for (int o = 0; o < rules->orientation_count; o++) {
        const bship_orientation *lying = &rules->orientations[o];
        if (node->left[lying->ship_class] == 0 || lying->ship_class == rules->mine_class ||
            !bitboard_any(node->anchors[o]))
            continue;
        node->anchors[o] = bitboard_and(node->anchors[o], anchors_within(lying, room));
        usable = bitboard_or(usable, cells_under(lying, node->anchors[o]));
    }
    return usable;
}

/* Applies the rules until nothing more follows. False if the node has no layout. */
static bool infer(clue_network *network, clue_node *node)
{
    bitboard checked;
    bool possible = close_inferred_cells(network, node);
    do {
        network->rounds++;
        bitboard usable = possible ? drop_berths_on_water(network, node) : bitboard_none();
        if (!possible || bitboard_any(bitboard_without(node->uncovered, usable)))
            return false;
        checked = bitboard_and(node->open, usable);
        network->new_water = bitboard_without(node->open, usable);
        possible = close_inferred_cells(network, node);
    } while (bitboard_any(bitboard_xor(checked, node->open)));
    return possible;
}

/* Places a berth that is free. False if that breaks a clue. */
static bool place_berth(clue_network *network, clue_node *node, bship_berth berth)
{
    const bship_rules *rules = network->rules;
    bitboard reach = berth_reach(rules, berth);
    node->left[bship_berth_class(rules, berth)]--;
    network->new_ships = bitboard_none();
    network->new_water = reach;
    if (rules->mine_class != BSHIP_NONE) {
        bitboard *mines = &node->anchors[rules->classes[rules->mine_class].first];
        *mines = bitboard_without(*mines, reach);
    }
    for (int i = 0; i < bship_berth_size(rules, berth) && !bship_berth_is_mine(rules, berth); i++) {
        int cell = bship_berth_cell(rules, berth, i);
        bship_cells_remove(node->uncovered.word, cell);
        if (bship_cells_has(node->open.word, cell) && !close_cell(network, node, cell, true))
            return false;
        for (int k = network->first_clue[cell]; k < network->first_clue[cell + 1]; k++) {
            const bship_clue *clue = &network->problem->clues[network->clues_of_cells[k]];
            clue_tally *tally = &tallies_of(network, node)[network->clues_of_cells[k]];
            int too_long = clue->most - tally->placed++;
            if (tally->sure > tally->placed && too_long <= network->largest)
                forbid_within(network, node, bitboard_load(clue->cells), too_long, too_long);
        }
    }
    return true;
}

static void index_clues(clue_network *network)
{
    const bship_problem *problem = network->problem;
    int32_t *first = network->first_clue;
    memset(first, 0, (size_t)(network->rules->cells + 2) * sizeof *first);
    for (int i = 0; i < problem->clue_count; i++)
        FOR_EACH_CELL (cell, problem->clues[i].cells, BITBOARD_WORDS)
            first[cell + 2]++;
    for (int cell = 0; cell < network->rules->cells; cell++)
        first[cell + 2] += first[cell + 1];
    for (int i = 0; i < problem->clue_count; i++)
        FOR_EACH_CELL (cell, problem->clues[i].cells, BITBOARD_WORDS)
            network->clues_of_cells[first[cell + 1]++] = (uint16_t)i;
}

/* Fills in the root. False if a clue cannot hold. */
static bool start_inference(clue_network *network, clue_node *root, const uint64_t *over)
{
    const bship_problem *problem = network->problem;
    root->uncovered = bitboard_load(problem->hits);
    root->open = room_left(problem, problem->hits);
    memcpy(root->left, problem->left, sizeof root->left);
    for (int o = 0; o < network->rules->orientation_count; o++)
        root->anchors[o] = bitboard_load(problem->anchors[o]);
    for (int i = 0; i < problem->clue_count; i++) {
        bitboard cells = bitboard_and(bitboard_load(problem->clues[i].cells), root->open);
        tallies_of(network, root)[i] = (clue_tally){.open = (int16_t)bitboard_count(cells)};
        forbid_within(network, root, cells, problem->clues[i].most + 1, network->largest);
    }
    network->new_ships = bitboard_load(over);
    network->new_water = bitboard_none();
    bool possible = bship_cells_within(over, problem->room, network->rules->words) &&
                    close_inferred_cells(network, root);
    for (int i = 0; possible && i < problem->clue_count; i++)
        possible = infer_from_clue(network, &problem->clues[i], tallies_of(network, root)[i]);
    return possible;
}
