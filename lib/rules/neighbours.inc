/* The geometry of the board for kernels: whole bitboards at a time. */

/* Moves every cell one step. Those that go down from the last row are left past the board's end. */
static inline bitboard shift_one_cell(const bship_rules *rules, bitboard cells, int way)
{
    switch (way) {
    case BSHIP_LEFT:
        return bitboard_shift_down(bitboard_without(cells, bitboard_load(rules->first_column)), 1);
    case BSHIP_RIGHT:
        return bitboard_shift_up(bitboard_without(cells, bitboard_load(rules->last_column)), 1);
    case BSHIP_UP:
        return bitboard_shift_down(cells, rules->columns);
    default:
        return bitboard_shift_up(cells, rules->columns);
    }
}

static inline bitboard side_neighbours(const bship_rules *rules, bitboard cells)
{
    return bitboard_or(bitboard_or(shift_one_cell(rules, cells, BSHIP_LEFT),
                                   shift_one_cell(rules, cells, BSHIP_RIGHT)),
                       bitboard_or(shift_one_cell(rules, cells, BSHIP_UP),
                                   shift_one_cell(rules, cells, BSHIP_DOWN)));
}

/* The anchors at which an orientation lies wholly on `cells`. */
static inline bitboard anchors_within(const bship_orientation *orientation, bitboard cells)
{
    bitboard anchors = bitboard_load(orientation->anchors);
    for (int i = 0; i < orientation->shape.size; i++)
        anchors = bitboard_and(anchors, bitboard_shift_down(cells, orientation->offsets[i]));
    return anchors;
}

/* The cells that an orientation covers from any of these anchors. */
static inline bitboard cells_under(const bship_orientation *orientation, bitboard anchors)
{
    bitboard cells = bitboard_none();
    for (int i = 0; i < orientation->shape.size; i++)
        cells = bitboard_or(cells, bitboard_shift_up(anchors, orientation->offsets[i]));
    return cells;
}
