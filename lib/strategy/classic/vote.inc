/*
 * The vote of `expert`. Each position of each ship afloat votes for its cells,
 * weighing 200 to the power of the wounds that it covers.
 *
 * Under the presets no number of votes makes up for a factor of 200. So the positions that cover
 * the most wounds vote first, and each later round only breaks the ties of the one before. A single
 * would vote for every cell alike, and a position wounded all over for none, so neither is asked.
 */

typedef struct {
    const bship_classic *classic;
    const uint8_t *afloat; /* By class. */
    bitboard open, wounded;
    bitboard room; /* Those, and the cells fired at blind. */
} vote_input;

static inline int wounds_weighed(const vote_input *ships)
{
    return bship_min(bitboard_count(ships->wounded), BSHIP_MOST_WOUNDS_WEIGHED);
}

/* The anchors of the positions that cover at least so many wounds. */
static inline bitboard positions_over(const vote_input *ships, const bship_orientation *orientation,
                                      int wounds)
{
    bitboard at_least[BSHIP_MOST_WOUNDS_WEIGHED + 1] = {anchors_within(orientation, ships->room)};
    for (int i = 0; wounds > 0 && i < orientation->shape.size; i++) {
        bitboard here = bitboard_shift_down(ships->wounded, orientation->offsets[i]);
        for (int k = wounds; k > 0; k--)
            at_least[k] = bitboard_or(at_least[k], bitboard_and(at_least[k - 1], here));
    }
    return at_least[wounds];
}

static inline bitboard round_of_any_shapes(const vote_input *ships, int wounds, bitboard candidates)
{
    const bship_rules *rules = ships->classic->rules;
    int most = 0;
    bitboard_vector votes[BSHIP_MOST_VOTE_BITS];
    counter_clear(votes, ships->classic->vote_bits);
    for (int o = 0; o < rules->orientation_count; o++) {
        const bship_orientation *orientation = &rules->orientations[o];
        uint64_t afloat = ships->afloat[orientation->ship_class];
        if (afloat == 0 || orientation->shape.size <= bship_max(wounds, 1))
            continue;
        bitboard anchors = positions_over(ships, orientation, wounds);
        most += (int)afloat * orientation->shape.size;
        for (int i = 0; i < orientation->shape.size; i++) {
            bitboard_vector cells =
                vector_of(bitboard_shift_up(anchors, orientation->offsets[i]), bitboard_none());
            for (uint64_t rest = afloat; rest; rest &= rest - 1) {
                int place = bship_bits_lowest(rest);
                counter_increment(votes + place, bship_bits_width((uint64_t)most) - place, cells);
            }
        }
    }
    return counter_highest(votes, bship_bits_width((uint64_t)most), candidates);
}

static inline bitboard vote_of_any_shapes(const vote_input *ships)
{
    bitboard best = ships->open;
    for (int wounds = wounds_weighed(ships); wounds >= 0 && bitboard_count(best) > 1; wounds--)
        best = round_of_any_shapes(ships, wounds, best);
    return best;
}

/*
 * The same vote for a small straight fleet, twice as fast: each length's positions follow
 * from those of the length before, rows and columns go together, and every loop has a fixed end.
 */

/* The first cells of positions, by wounds covered at least, and by length. */
typedef bitboard_vector line_starts[BSHIP_MOST_WOUNDS_WEIGHED + 1][BSHIP_SMALL_SIZE + 1];

/* `way` is 0 for rows, with columns too if a bitboard_vector holds both, and 1 for columns. */
BSHIP_SPECIALISED void find_line_starts(const vote_input *ships, int way, int wounds,
                                        line_starts starts)
{
    const bship_rules *rules = ships->classic->rules;
    bitboard clear = ships->room;
    bitboard edge = way ? bitboard_none() : bitboard_load(rules->last_column);
    bitboard_vector on_clear = vector_of(bitboard_without(clear, edge), clear);
    bitboard_vector on_wound = vector_of(bitboard_without(ships->wounded, edge), ships->wounded);
    bitboard_vector rests[BSHIP_SMALL_SIZE + 1];
    counter_clear(rests, BSHIP_SMALL_SIZE + 1);
    for (int k = 0; k <= wounds; k++) {
        bitboard_vector found = k == 0   ? vector_of(clear, clear)
                                : k == 1 ? vector_of(ships->wounded, ships->wounded)
                                         : vector_none();
        NARROW_UNROLLED
        for (int size = 2; size <= BSHIP_SMALL_SIZE; size++) {
            bitboard_vector with_fewer = vector_and(rests[size], on_wound);
            rests[size] = vector_shift_down(found, way ? rules->columns : 1, rules->columns);
            starts[k][size] = found = vector_or(vector_and(rests[size], on_clear), with_fewer);
        }
    }
}

BSHIP_SPECIALISED void cast_line_votes(bitboard_vector *votes, bitboard_vector cells, int size,
                                       int afloat, int step, int columns)
{
    bitboard_vector own[3];
    counter_clear(own, BSHIP_COUNT_OF(own));
    own[0] = cells;
    NARROW_UNROLLED
    for (int count = 2; count <= size; count++)
        counter_increment(own, count < 4 ? 2 : 3, cells = vector_shift_up(cells, step, columns));
    if (afloat & 1)
        counter_add(votes, BSHIP_SMALL_VOTE_BITS, own, size < 4 ? 2 : 3);
    for (; afloat > 1; afloat -= 2)
        counter_add(votes + 1, BSHIP_SMALL_VOTE_BITS - 1, own, size < 4 ? 2 : 3);
}

BSHIP_SPECIALISED bitboard vote_of_small_fleet_over(const vote_input *ships, const int *afloat,
                                                    int wounds)
{
    int columns = ships->classic->rules->columns;
    line_starts starts[2 / VECTOR_BOARDS];
    for (int way = 0; way < 2 / VECTOR_BOARDS; way++)
        find_line_starts(ships, way, wounds, starts[way]);

    bitboard best = ships->open;
    do {
        bitboard_vector votes[BSHIP_SMALL_VOTE_BITS];
        counter_clear(votes, BSHIP_SMALL_VOTE_BITS);
        NARROW_UNROLLED
        for (int size = 2; size <= BSHIP_SMALL_SIZE; size++)
            for (int way = 0; way < 2 / VECTOR_BOARDS && afloat[size] > 0 && size > wounds; way++)
                cast_line_votes(votes, starts[way][wounds][size], size, afloat[size],
                                way ? columns : 1, columns);
        best = counter_highest(votes, BSHIP_SMALL_VOTE_BITS, best);
    } while (wounds-- > 0 && bitboard_count(best) > 1);
    return best;
}

BSHIP_SPECIALISED bitboard vote_of_small_fleet(const vote_input *ships)
{
    int afloat[BSHIP_SMALL_SIZE + 1];
    int any = 0;
    NARROW_UNROLLED
    for (int size = 2; size <= BSHIP_SMALL_SIZE; size++) {
        afloat[size] = ships->afloat[ships->classic->class_of_size[size]];
        any |= afloat[size];
    }
    if (!any)
        return ships->open;
    if (!bitboard_any(ships->wounded))
        return vote_of_small_fleet_over(ships, afloat, 0);
    return vote_of_small_fleet_over(ships, afloat, wounds_weighed(ships));
}
