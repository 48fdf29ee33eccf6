/* For kernels: the room that is left on a board, and the berths in it. */

#ifndef BSHIP_ODDS_ROOM_H
#define BSHIP_ODDS_ROOM_H

#include "odds/puzzle.h"
#include "rules/neighbours.h"

/* The cells that a draft leaves to other ships. */
static inline bitboard room_left(const bship_rules *rules, const bship_draft *draft)
{
    return bitboard_without(bitboard_load(rules->board), bitboard_load(bship_draft_taken(draft)));
}

static inline bitboard berth_reach(const bship_rules *rules, bship_berth berth)
{
    bitboard reach = bitboard_none();
    for (int i = 0; i < bship_berth_size(rules, berth); i++) {
        const uint64_t *near_cells = bship_cell_reach(rules, bship_berth_cell(rules, berth, i));
        for (int w = 0; w < BITBOARD_WORDS && w < rules->words; w++)
            reach.word[w] |= near_cells[w];
    }
    return reach;
}

/* The anchors of the surviving berths that lie in `room`. */
static inline bitboard anchors_in(const bship_puzzle *puzzle, int orientation, bitboard room)
{
    return bitboard_and(anchors_within(&puzzle->rules->orientations[orientation], room),
                        bitboard_load(puzzle->anchors[orientation]));
}

/* The ticks that it takes to find and use those of one orientation. */
static inline int anchors_cost(const bship_rules *rules, int size)
{
    return rules->cells > BSHIP_NARROW_CELLS ? 40 + 25 * size : 8 + 3 * size;
}

/* The cells that the ships left to a draft could still cover; none if one of them has no berth. */
static inline bitboard usable_room(const bship_puzzle *puzzle, const bship_draft *draft)
{
    const bship_rules *rules = puzzle->rules;
    bitboard room = room_left(rules, draft);
    bitboard usable = bitboard_none();
    for (int c = 0; c < rules->class_count; c++) {
        int berths = 0;
        for (int o = rules->classes[c].first; draft->left[c] > 0 && o < rules->classes[c].end;
             o++) {
            bitboard anchors = anchors_in(puzzle, o, room);
            berths += bitboard_count(anchors);
            usable = bitboard_or(usable, cells_under(&rules->orientations[o], anchors));
        }
        if (berths < draft->left[c])
            return bitboard_none();
    }
    return usable;
}

/*
 * Ships lie clear of each other only if their footprints do. Where they may not touch, a footprint
 * is the corners of a ship's cells, and otherwise just its cells.
 */
static inline int footprint_margin(const bship_rules *rules)
{
    return rules->touch == BSHIP_TOUCH_NONE;
}

static inline int footprint_of_cells(const bship_rules *rules, bitboard cells)
{
    if (!footprint_margin(rules))
        return bitboard_count(cells);
    /* Each corner is counted at the cell below and right of it, or else along the far edges. */
    bitboard board = bitboard_load(rules->board);
    bitboard across = bitboard_or(cells, step(rules, cells, RIGHT));
    bitboard edge = bitboard_and(cells, bitboard_load(rules->last_column));
    bitboard last_row = bitboard_without(board, step(rules, board, UP));
    return bitboard_count(bitboard_and(bitboard_or(across, step(rules, across, DOWN)), board)) +
           bitboard_count(bitboard_and(bitboard_or(edge, step(rules, edge, DOWN)), board)) +
           bitboard_count(bitboard_and(across, last_row)) + bitboard_meets(edge, last_row);
}

/* No ship of the class has a smaller footprint. */
static inline int footprint_of_class(const bship_rules *rules, int ship_class)
{
    const bship_class *shapes = &rules->classes[ship_class];
    int rim = INT16_MAX;
    for (int o = shapes->first; o < shapes->end; o++)
        rim = bship_min(rim, rules->orientations[o].shape.width +
                                 rules->orientations[o].shape.height + 1);
    return shapes->size + footprint_margin(rules) * rim;
}

/* The berths of one class that lie in some room. */
typedef struct {
    int first, count;
    bitboard anchors[BSHIP_MAX_ORIENTATIONS];
    int before[BSHIP_MAX_ORIENTATIONS + 1]; /* How many are in the earlier orientations. */
} vacancies;

static inline int find_vacancies(vacancies *found, const bship_puzzle *puzzle, int ship_class,
                                 bitboard room)
{
    const bship_class *shapes = &puzzle->rules->classes[ship_class];
    found->first = shapes->first;
    found->count = shapes->end - shapes->first;
    found->before[0] = 0;
    for (int i = 0; i < found->count; i++) {
        found->anchors[i] = anchors_in(puzzle, found->first + i, room);
        found->before[i + 1] = found->before[i] + bitboard_count(found->anchors[i]);
    }
    return found->before[found->count];
}

static inline bship_berth vacancy_at(const vacancies *found, int rank)
{
    int i = 0;
    for (int next = 1; next < found->count; next++)
        i += rank >= found->before[next];
    return bship_berth_at(found->first + i,
                          bitboard_select(found->anchors[i], rank - found->before[i]));
}

static inline int vacancies_cost(const bship_rules *rules, int ship_class)
{
    const bship_class *shapes = &rules->classes[ship_class];
    return (shapes->end - shapes->first) * anchors_cost(rules, shapes->size);
}

#endif
