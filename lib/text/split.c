#include "text/split.h"

#include "base/random.h"

/* Berths to try: a few milliseconds, and far more than any preset needs. */
enum { SPLIT_WORK = 1000000, DEAD_ENDS_KEPT = 512 };

typedef struct {
    const bship_rules *rules;
    bship_split *split;
    int work;
    bship_cellset uncovered;
    int count;
    int16_t order[BSHIP_MAX_CELLS];
    uint8_t left[BSHIP_MAX_SHIPS]; /* Of each class. */
    bship_berth chosen[BSHIP_MAX_SHIPS];
    uint64_t dead_ends[DEAD_ENDS_KEPT]; /* Hashes of what could not be covered, and with what. */
} split_search;

/* One clump at a time and small ones first, so that a dead end is not met again under each way of
 * splitting another. */
static void order_clumps(split_search *search)
{
    const bship_rules *rules = search->rules;
    int16_t sizes[BSHIP_MAX_CELLS];
    bship_cellset rest;
    bship_cells_assign(rest, search->uncovered, rules->words);
    FOR_EACH_CELL (first, rest, rules->words) {
        bship_cellset clump;
        bship_flood_fill(rules, rest, first, clump);
        bship_cells_subtract(rest, clump, rules->words);
        int size = bship_cells_count(clump, rules->words);
        int at = search->count;
        for (; at > 0 && sizes[at - 1] > size; at--) {
            sizes[at - 1 + size] = sizes[at - 1];
            search->order[at - 1 + size] = search->order[at - 1];
        }
        FOR_EACH_CELL (cell, clump, rules->words) {
            sizes[at] = (int16_t)size;
            search->order[at++] = (int16_t)cell;
        }
        search->count += size;
    }
}

static bool berth_is_uncovered(const split_search *search, bship_berth berth)
{
    for (int i = bship_berth_size(search->rules, berth); i-- > 1;)
        if (!bship_cells_has(search->uncovered, bship_berth_cell(search->rules, berth, i)))
            return false;
    return true;
}

/* Covers a berth or uncovers it, and returns what that adds to the hash. */
static uint64_t flip_berth(split_search *search, bship_berth berth, int ship_class)
{
    uint64_t hash = bship_seed_branch(1, (uint64_t)ship_class);
    for (int i = 0; i < bship_berth_size(search->rules, berth); i++) {
        int cell = bship_berth_cell(search->rules, berth, i);
        search->uncovered[cell >> 6] ^= bship_bit(cell);
        hash += bship_seed_branch(0, (uint64_t)cell);
    }
    search->work -= bship_berth_size(search->rules, berth);
    return hash;
}

static void note_split(split_search *search, int depth)
{
    bship_split *split = search->split;
    if (split->ways++ == 0) {
        split->count = depth;
        memcpy(split->berths, search->chosen, (size_t)depth * sizeof *split->berths);
        return;
    }
    int same = 0;
    while (memcmp(&split->berths[same], &search->chosen[same], sizeof *split->berths) == 0)
        same++;
    split->doubtful = bship_berth_cell(search->rules, split->berths[same], 0);
}

/* The first cell of a clump that is still uncovered can only be the first cell of a ship. */
static void cover_next(split_search *search, int next, int depth, uint64_t hash)
{
    const bship_rules *rules = search->rules;
    while (next < search->count && !bship_cells_has(search->uncovered, search->order[next]))
        next++;
    if (next == search->count) {
        note_split(search, depth);
        return;
    }
    uint64_t *dead_end = &search->dead_ends[hash % DEAD_ENDS_KEPT];
    if (*dead_end == hash)
        return;

    int ways = search->split->ways;
    for (int o = 0; o < rules->orientation_count; o++) {
        if (search->split->ways > 1 || --search->work < 0)
            return;
        int ship_class = rules->orientations[o].ship_class;
        bship_berth berth;
        if (search->left[ship_class] == 0 ||
            !bship_berth_through(rules, o, 0, search->order[next], &berth) ||
            !berth_is_uncovered(search, berth))
            continue;
        search->chosen[depth] = berth;
        search->left[ship_class]--;
        cover_next(search, next + 1, depth + 1, hash + flip_berth(search, berth, ship_class));
        flip_berth(search, berth, ship_class);
        search->left[ship_class]++;
    }
    if (search->split->ways == ways)
        *dead_end = hash;
}

void bship_split_cells(const bship_rules *rules, const uint64_t *cells, uint64_t ships,
                       bship_split *split)
{
    split_search search = {.rules = rules, .split = split, .work = SPLIT_WORK};
    *split = (bship_split){.doubtful = bship_cells_next(cells, rules->words, 0)};
    bship_cells_assign(search.uncovered, cells, rules->words);
    for (int c = 0; c < rules->class_count; c++)
        search.left[c] = (uint8_t)bship_bits_count(rules->classes[c].ships & ships);
    order_clumps(&search);
    cover_next(&search, 0, 0, 1);
    if (search.work < 0 && split->ways < 2)
        split->ways = BSHIP_NONE;
}
