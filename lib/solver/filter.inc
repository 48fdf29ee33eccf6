/* The kernel of filter.h. */

/* The chart knows nothing of hits that were only seen, so their neighbours are sought here. */
static void drop_berths_beside_hits(bship_problem *problem, int orientation, bitboard over_hits)
{
    const bship_rules *rules = problem->rules;
    FOR_EACH_CELL (anchor, over_hits.word, BITBOARD_WORDS) {
        bship_berth berth = bship_berth_at(orientation, anchor);
        bitboard near = bitboard_and(berth_reach(rules, berth), bitboard_load(problem->hits));
        if (bitboard_count(near) != bship_berth_count(rules, berth, problem->hits))
            bship_cells_remove(problem->anchors[orientation], anchor);
    }
}

static int64_t filter_berths(bship_problem *problem, const bship_chart *chart)
{
    const bship_rules *rules = problem->rules;
    bship_cellset near_hits = {0};
    bship_add_reach(rules, problem->hits, near_hits);
    bool wounded = chart && bitboard_any(bitboard_load(problem->hits));
    int64_t ticks = 0;
    for (int o = 0; o < rules->orientation_count; o++) {
        const bship_orientation *orientation = &rules->orientations[o];
        const uint64_t *barred =
            orientation->ship_class == rules->mine_class ? problem->no_mine : problem->no_ship;
        bitboard anchors = bitboard_none();
        if (problem->left[orientation->ship_class] > 0) {
            anchors = anchors_within(orientation, room_left(problem, barred));
            ticks += bship_cost_orientation(rules, orientation->shape.size);
        }
        bitboard over_hits = bitboard_none();
        if (wounded && bitboard_any(anchors)) {
            over_hits = bitboard_without(
                anchors, anchors_within(orientation, room_left(problem, problem->hits)));
            anchors =
                bitboard_and(anchors, anchors_within(orientation, room_left(problem, near_hits)));
            ticks += bship_cost_orientation(rules, orientation->shape.size) +
                     bitboard_count(over_hits) * bship_cost_consistency(rules);
        }
        bitboard_store(problem->anchors[o], anchors);
        FOR_EACH_CELL (anchor, over_hits.word, BITBOARD_WORDS)
            if (bship_berth_is_consistent(chart, bship_berth_at(o, anchor)))
                bship_cells_add(problem->anchors[o], anchor);
        if (wounded && chart->clues > 0)
            drop_berths_beside_hits(problem, o, over_hits);
    }
    return ticks;
}

static int find_free_anchors(const bship_problem *problem, int orientation, const uint64_t *taken,
                             bship_cellset anchors)
{
    bitboard found = anchors_in(problem, orientation, room_left(problem, taken));
    bitboard_store(anchors, found);
    return bitboard_count(found);
}

/* See bship_footprint_margin(). */
static int footprint_size(const bship_rules *rules, bitboard cells)
{
    if (!bship_footprint_margin(rules))
        return bitboard_count(cells);
    /* Each corner is counted at the cell below and right of it, or else along the far edges. */
    bitboard board = bitboard_load(rules->board);
    bitboard across = bitboard_or(cells, shift_one_cell(rules, cells, BSHIP_RIGHT));
    bitboard edge = bitboard_and(cells, bitboard_load(rules->last_column));
    bitboard last_row = bitboard_without(board, shift_one_cell(rules, board, BSHIP_UP));
    return bitboard_count(bitboard_and(
               bitboard_or(across, shift_one_cell(rules, across, BSHIP_DOWN)), board)) +
           bitboard_count(
               bitboard_and(bitboard_or(edge, shift_one_cell(rules, edge, BSHIP_DOWN)), board)) +
           bitboard_count(bitboard_and(across, last_row)) + bitboard_meets(edge, last_row);
}

static int find_usable_cells(const bship_problem *problem, const uint8_t *left,
                             const uint64_t *taken, bship_cellset cells)
{
    const bship_rules *rules = problem->rules;
    bitboard room = room_left(problem, taken);
    bitboard usable = bitboard_none();
    for (int c = 0; c < rules->class_count; c++) {
        int berths = 0;
        for (int o = rules->classes[c].first; left[c] > 0 && o < rules->classes[c].end; o++) {
            bitboard anchors = anchors_in(problem, o, room);
            berths += bitboard_count(anchors);
            usable = bitboard_or(usable, cells_under(&rules->orientations[o], anchors));
        }
        if (berths < left[c]) {
            usable = bitboard_none();
            break;
        }
    }
    bitboard_store(cells, usable);
    return footprint_size(rules, usable);
}

const bship_filter_kernels KERNEL(bship_filter) = {filter_berths, find_free_anchors,
                                                   find_usable_cells};
