/* Counting few ships: explain the hits, place the loose ships in turn, and count the last three. */

#include "odds/census.h"
#include "odds/room.h"
#include "odds/trio.h"

enum { MOST_LOOSE = 10, PLACING_TICKS = 20, CASTING_TICKS = 500, STARTING_TICKS = 3000 };

/* Beyond this much work, a tally of one word could overflow. */
#define MOST_ENUMERATION_TICKS ((int64_t)1 << 42)

typedef struct {
    const bship_puzzle *puzzle;
    bool boxes;
    int count, placed; /* The loose ships, and how many of them are placed one by one. */
    uint8_t classes[MOST_LOOSE];

    int64_t quote, most;

    const bship_trio_kernels *kernels;
    bship_trio *trio;
    bship_trio_anchors anchors;
    uint64_t *tallies; /* Layouts by orientation and anchor. */
    uint64_t layouts;
} enumerator;

/* Largest first, since the last ships cost the same however many berths they have. */
static bool line_up(enumerator *counter, const bship_draft *explanation)
{
    const bship_puzzle *puzzle = counter->puzzle;
    if (puzzle->rules->ship_count - explanation->count > MOST_LOOSE)
        return false;
    counter->count = 0;
    for (int i = 0; i < puzzle->rules->class_count; i++)
        for (int left = explanation->left[puzzle->by_size[i]]; left > 0; left--)
            counter->classes[counter->count++] = puzzle->by_size[i];
    counter->placed = counter->boxes ? bship_max(counter->count - BSHIP_TRIO, 0) : counter->count;
    return true;
}

static int64_t trio_cost(const enumerator *counter)
{
    const bship_rules *rules = counter->puzzle->rules;
    int64_t features = 0;
    for (int i = counter->placed; i < counter->count; i++)
        features +=
            (footprint_margin(rules) ? 10 : 2) * rules->classes[counter->classes[i]].size + 4;
    return anchors_cost(rules, 4) +
           features * (counter->count - counter->placed) * (rules->cells + 20) / 23;
}

static bship_status quote_explanation(void *context, const bship_draft *explanation)
{
    enumerator *counter = context;
    const bship_rules *rules = counter->puzzle->rules;
    if (!line_up(counter, explanation))
        return BSHIP_ERROR_UNDECIDED;
    bitboard room = room_left(rules, explanation);
    int64_t ticks = trio_cost(counter);
    for (int i = 0, alike = 0; i < counter->placed && ticks <= counter->most; i++) {
        vacancies found;
        alike = i > 0 && counter->classes[i] == counter->classes[i - 1] ? alike + 1 : 1;
        ticks = ticks * find_vacancies(&found, counter->puzzle, counter->classes[i], room) / alike;
    }
    counter->quote += ticks + (counter->count > 0 ? CASTING_TICKS : PLACING_TICKS);
    return counter->quote <= counter->most ? BSHIP_OK : BSHIP_ERROR_UNDECIDED;
}

int64_t KERNEL(bship_quote_enumeration)(const bship_puzzle *puzzle, bship_budget *budget,
                                        int64_t most)
{
    enumerator counter = {.puzzle = puzzle,
                          .boxes = bship_footprints_are_boxes(puzzle->rules),
                          .most = most < MOST_ENUMERATION_TICKS ? most : MOST_ENUMERATION_TICKS};
    int64_t before = budget->ticks;
    if (bship_puzzle_explain(puzzle, budget, quote_explanation, &counter))
        return INT64_MAX;
    return STARTING_TICKS + counter.quote + before - budget->ticks;
}

/* Ships of one class are placed in the order of their berths, so that no swap is counted. */
static bitboard anchors_after(const enumerator *counter, int orientation, bitboard room,
                              const bship_berth *last)
{
    const bship_rules *rules = counter->puzzle->rules;
    bitboard anchors = anchors_in(counter->puzzle, orientation, room);
    if (!last || orientation > last->orientation ||
        rules->orientations[last->orientation].ship_class !=
            rules->orientations[orientation].ship_class)
        return anchors;
    if (orientation < last->orientation)
        return bitboard_none();
    return bitboard_shift_up(bitboard_shift_down(anchors, last->anchor + 1), last->anchor + 1);
}

static uint64_t count_last(enumerator *counter, bitboard room, const bship_berth *last)
{
    if (counter->placed == counter->count)
        return 1;
    for (int i = counter->placed; i < counter->count; i++) {
        const bship_class *ship_class = &counter->puzzle->rules->classes[counter->classes[i]];
        if (i > counter->placed && counter->classes[i] == counter->classes[i - 1])
            continue;
        for (int o = ship_class->first; o < ship_class->end; o++) {
            bitboard anchors = anchors_after(counter, o, room, last);
            bship_cells_assign(counter->anchors[i - counter->placed][o - ship_class->first],
                               anchors.word, BITBOARD_WORDS);
        }
    }
    return counter->kernels->count(counter->trio, counter->anchors);
}

static uint64_t place_from(enumerator *counter, int ship, bitboard room, const bship_berth *last)
{
    if (ship == counter->placed)
        return count_last(counter, room, last);
    const bship_rules *rules = counter->puzzle->rules;
    const bship_class *ship_class = &rules->classes[counter->classes[ship]];
    uint64_t total = 0;
    for (int o = ship_class->first; o < ship_class->end; o++) {
        bitboard anchors = anchors_after(counter, o, room, last);
        FOR_EACH_CELL (anchor, anchors.word, BITBOARD_WORDS) {
            bship_berth berth = bship_berth_at(o, anchor);
            uint64_t layouts = place_from(
                counter, ship + 1, bitboard_without(room, berth_reach(rules, berth)), &berth);
            counter->tallies[o * rules->cells + anchor] += layouts;
            total += layouts;
        }
    }
    return total;
}

static bship_status count_explanation(void *context, const bship_draft *explanation)
{
    enumerator *counter = context;
    const bship_rules *rules = counter->puzzle->rules;
    line_up(counter, explanation);
    int last_ships = counter->count - counter->placed;
    if (last_ships > 0)
        counter->kernels->cast(counter->trio, counter->classes + counter->placed, last_ships);
    uint64_t layouts = place_from(counter, 0, room_left(rules, explanation), NULL);
    for (int i = counter->puzzle->settled.count; i < explanation->count; i++)
        counter->tallies[explanation->berths[i].orientation * rules->cells +
                         explanation->berths[i].anchor] += layouts;
    counter->layouts += layouts;
    return BSHIP_OK;
}

bship_status KERNEL(bship_enumerate)(const bship_puzzle *puzzle, bship_census *census)
{
    static const bship_trio_kernels *const kernels[] = {BSHIP_KERNELS(bship_trio_kernel)};
    const bship_rules *rules = puzzle->rules;
    const bship_allocator *allocator = bship_rules_allocator(rules);
    enumerator counter = {.puzzle = puzzle,
                          .boxes = bship_footprints_are_boxes(rules),
                          .kernels = kernels[bship_width_for_words(rules->width)]};
    counter.tallies =
        bship_allocate_zeroed(allocator, (size_t)rules->orientation_count * (size_t)rules->cells *
                                             sizeof *counter.tallies);
    counter.trio = counter.tallies ? counter.kernels->make(rules, counter.tallies) : NULL;
    bship_status status = counter.trio ? BSHIP_OK : BSHIP_ERROR_MEMORY;
    if (!status) {
        bship_budget quoted = {.ticks = INT64_MAX};
        bship_puzzle_explain(puzzle, &quoted, count_explanation, &counter);
        counter.kernels->cast(counter.trio, NULL, 0);
        census->layouts = bship_count_of(counter.layouts);
        for (int o = 0; o < rules->orientation_count; o++)
            FOR_EACH_CELL (anchor, puzzle->anchors[o], rules->words)
                bship_census_add(census, rules, bship_berth_at(o, anchor),
                                 bship_count_of(counter.tallies[o * rules->cells + anchor]));
    }
    bship_release(allocator, counter.trio);
    bship_release(allocator, counter.tallies);
    return status;
}
