/* What berths take up, and the room that they leave. */

static inline bitboard berth_reach(const bship_rules *rules, bship_berth berth)
{
    bitboard reach = bitboard_none();
    for (int i = 0; i < bship_berth_size(rules, berth); i++) {
        const uint64_t *near = bship_cell_reach(rules, bship_berth_cell(rules, berth, i));
        for (int w = 0; w < BITBOARD_WORDS && w < rules->words; w++)
            reach.word[w] |= near[w];
    }
    return reach;
}

static inline bitboard room_left(const bship_problem *problem, const uint64_t *taken)
{
    return bitboard_without(bitboard_load(problem->room), bitboard_load(taken));
}

/* The anchors of the surviving berths that lie in `room`. */
static inline bitboard anchors_in(const bship_problem *problem, int orientation, bitboard room)
{
    return bitboard_and(anchors_within(&problem->rules->orientations[orientation], room),
                        bitboard_load(problem->anchors[orientation]));
}
