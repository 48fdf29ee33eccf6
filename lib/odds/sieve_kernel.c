/* Striking out the berths that cannot be. */

#include "odds/room.h"

enum { ADMITTING_TICKS = 40 };

int64_t KERNEL(bship_sieve)(bship_puzzle *puzzle, const uint64_t *cells, const bship_chart *chart)
{
    const bship_rules *rules = puzzle->rules;
    bship_cellset near_hits = {0};
    if (chart)
        bship_add_reach(rules, chart->hit, near_hits);
    bitboard room = bitboard_load(cells);
    bitboard quiet = bitboard_without(room, bitboard_load(near_hits));

    int64_t ticks = 0;
    for (int o = 0; o < rules->orientation_count; o++) {
        bitboard anchors = anchors_in(puzzle, o, room);
        /* Only a berth near a hit could have drawn other replies than those heard. */
        bitboard doubtful = bitboard_without(anchors, anchors_in(puzzle, o, quiet));
        FOR_EACH_CELL (anchor, doubtful.word, BITBOARD_WORDS)
            if (!bship_berth_is_consistent(chart, bship_berth_at(o, anchor)))
                bship_cells_remove(anchors.word, anchor);
        bship_cells_assign(puzzle->anchors[o], anchors.word, BITBOARD_WORDS);
        ticks += 2 * anchors_cost(rules, rules->orientations[o].shape.size) +
                 bitboard_count(doubtful) * (ADMITTING_TICKS + 4 * rules->words);
    }
    return ticks;
}
