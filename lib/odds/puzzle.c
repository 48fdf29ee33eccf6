#include "odds/puzzle.h"

static bship_puzzle *blank_puzzle(const bship_rules *rules)
{
    size_t size = sizeof(bship_puzzle) + (size_t)rules->orientation_count * sizeof(bship_cellset);
    bship_puzzle *puzzle = bship_allocate(bship_rules_allocator(rules), size);
    if (!puzzle)
        return NULL;
    *puzzle = (bship_puzzle){.rules = rules, .anchors = bship_inside(puzzle, sizeof *puzzle)};
    for (int o = 0; o < rules->orientation_count; o++)
        memcpy(puzzle->anchors[o], rules->orientations[o].anchors, sizeof(bship_cellset));
    for (int c = 0; c < rules->class_count; c++) {
        puzzle->settled.left[c] = (uint8_t)rules->classes[c].count;
        int at = c;
        for (; at > 0 && rules->classes[puzzle->by_size[at - 1]].size < rules->classes[c].size;
             at--)
            puzzle->by_size[at] = puzzle->by_size[at - 1];
        puzzle->by_size[at] = (uint8_t)c;
    }
    return puzzle;
}

static int64_t sieve(bship_puzzle *puzzle, const uint64_t *cells, const bship_chart *chart)
{
    return BSHIP_KERNEL_FOR(puzzle->rules->width, bship_sieve_fn, bship_sieve)(puzzle, cells,
                                                                               chart);
}

static void clear_settled(bship_puzzle *puzzle)
{
    const bship_rules *rules = puzzle->rules;
    bship_cellset open;
    memcpy(open, rules->board, sizeof open);
    bship_cells_subtract(open, bship_draft_taken(&puzzle->settled), rules->words);
    bship_cells_intersect(puzzle->hits, open, rules->words);
    sieve(puzzle, open, NULL);
    for (int o = 0; o < rules->orientation_count; o++)
        if (puzzle->settled.left[rules->orientations[o].ship_class] == 0)
            memset(puzzle->anchors[o], 0, sizeof(bship_cellset));
}

/* Settles each ship that is the only way to cover some hit, as every known wreck is. */
static bool settle_forced(bship_puzzle *puzzle, bship_budget *budget)
{
    for (;;) {
        bship_cover cover = {.cell = bship_tightest_hit(puzzle, &puzzle->settled, budget)};
        if (cover.cell == BSHIP_NONE ||
            bship_cover_count(puzzle, &puzzle->settled, cover.cell, 2) > 1)
            return true;
        if (!bship_cover_next(puzzle, &puzzle->settled, &cover))
            return false;
        bship_draft_push(&puzzle->settled, puzzle->rules, cover.berth);
    }
}

bship_status bship_puzzle_of_chart(const bship_chart *chart, bship_budget *budget,
                                   bship_puzzle **puzzle)
{
    const bship_rules *rules = chart->rules;
    /* Where sinkings are not told, no berth can show that a win was claimed or denied falsely. */
    if ((chart->afloat == 0) != (bship_cells_count(chart->hit, rules->words) == rules->ship_cells))
        return BSHIP_ERROR_IMPOSSIBLE;
    bship_puzzle *made = blank_puzzle(rules);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    bship_cellset cells;
    memcpy(cells, chart->unknown, sizeof cells);
    bship_cells_unite(cells, chart->hit, rules->words);
    memcpy(made->hits, chart->hit, sizeof made->hits);
    bship_spend(budget, sieve(made, cells, chart));
    if (!settle_forced(made, budget)) {
        bship_puzzle_free(made);
        return BSHIP_ERROR_IMPOSSIBLE;
    }
    clear_settled(made);
    *puzzle = made;
    return BSHIP_OK;
}

bship_status bship_puzzle_of_fleet(const bship_fleet *fleet, bship_puzzle **puzzle)
{
    bship_puzzle *made = blank_puzzle(fleet->rules);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    for (int ship = 0; ship < fleet->rules->ship_count; ship++)
        if (bship_fleet_is_down(fleet, ship))
            bship_draft_push(&made->settled, fleet->rules, bship_fleet_berth(fleet, ship));
    clear_settled(made);
    *puzzle = made;
    return BSHIP_OK;
}

void bship_puzzle_free(bship_puzzle *puzzle)
{
    if (puzzle)
        bship_release(bship_rules_allocator(puzzle->rules), puzzle);
}

void bship_draft_start(bship_draft *draft, const bship_puzzle *puzzle)
{
    const bship_draft *settled = &puzzle->settled;
    memcpy(draft, settled, offsetof(bship_draft, taken));
    memcpy(draft->taken[draft->count], bship_draft_taken(settled), sizeof(bship_cellset));
}

/* The ships left to a draft have so many more cells than there are hits to cover. */
static int spare_cells(const bship_puzzle *puzzle, const bship_draft *draft)
{
    const bship_rules *rules = puzzle->rules;
    int spare = 0;
    for (int c = 0; c < rules->class_count; c++)
        spare += draft->left[c] * rules->classes[c].size;
    for (int w = 0; w < rules->words; w++)
        spare -= bship_bits_count(puzzle->hits[w] & ~bship_draft_taken(draft)[w]);
    return spare;
}

/* Whether the berth is clear of the draft, and leaves enough ships for the other hits. */
static bool could_come_next(const bship_puzzle *puzzle, const bship_draft *draft,
                            const bship_cover *cover)
{
    const bship_rules *rules = puzzle->rules;
    int size = bship_berth_size(rules, cover->berth);
    return !bship_berth_meets(rules, cover->berth, bship_draft_taken(draft)) &&
           (size <= cover->spare ||
            size - bship_berth_count(rules, cover->berth, puzzle->hits) <= cover->spare);
}

bool bship_cover_next(const bship_puzzle *puzzle, const bship_draft *draft, bship_cover *cover)
{
    const bship_rules *rules = puzzle->rules;
    if (cover->orientation == 0 && cover->index == 0)
        cover->spare = spare_cells(puzzle, draft);
    for (; cover->orientation < rules->orientation_count; cover->orientation++, cover->index = 0) {
        const bship_orientation *orientation = &rules->orientations[cover->orientation];
        while (draft->left[orientation->ship_class] > 0 && cover->index < orientation->shape.size) {
            int anchor = cover->cell - orientation->offsets[cover->index++];
            cover->berth = bship_berth_at(cover->orientation, anchor);
            if (anchor >= 0 && bship_cells_has(puzzle->anchors[cover->orientation], anchor) &&
                could_come_next(puzzle, draft, cover))
                return true;
        }
    }
    return false;
}

int bship_cover_cost(const bship_rules *rules)
{
    return 20 + 6 * rules->orientation_count * (1 + rules->ship_cells / rules->ship_count);
}

int bship_cover_count(const bship_puzzle *puzzle, const bship_draft *draft, int cell, int most)
{
    int count = 0;
    for (bship_cover cover = {.cell = cell};
         count < most && bship_cover_next(puzzle, draft, &cover);)
        count++;
    return count;
}

int bship_tightest_hit(const bship_puzzle *puzzle, const bship_draft *draft, bship_budget *budget)
{
    const bship_rules *rules = puzzle->rules;
    bship_cellset uncovered;
    memcpy(uncovered, puzzle->hits, sizeof uncovered);
    bship_cells_subtract(uncovered, bship_draft_taken(draft), rules->words);
    if (bship_cells_count(uncovered, rules->words) <= 1)
        return bship_cells_next(uncovered, rules->words, 0);

    int tightest = BSHIP_NONE;
    int fewest = INT32_MAX;
    FOR_EACH_CELL (hit, uncovered, rules->words) {
        int count = bship_cover_count(puzzle, draft, hit, fewest);
        if (count < fewest) {
            fewest = count;
            tightest = hit;
        }
        if (!bship_spend(budget, bship_cover_cost(rules)) || fewest <= 1)
            break;
    }
    return tightest;
}

typedef struct {
    const bship_puzzle *puzzle;
    bship_budget *budget;
    bship_visitor *visit;
    void *context;
    bship_draft draft;
} explainer;

static bship_status explain_rest(explainer *search)
{
    const bship_rules *rules = search->puzzle->rules;
    bship_cover cover = {.cell =
                             bship_tightest_hit(search->puzzle, &search->draft, search->budget)};
    if (cover.cell == BSHIP_NONE)
        return search->visit(search->context, &search->draft);
    bship_status status =
        bship_spend(search->budget, bship_cover_cost(rules)) ? BSHIP_OK : BSHIP_ERROR_UNDECIDED;
    while (!status && bship_cover_next(search->puzzle, &search->draft, &cover)) {
        bship_draft_push(&search->draft, rules, cover.berth);
        status = explain_rest(search);
        bship_draft_pop(&search->draft, rules);
    }
    return status;
}

bship_status bship_puzzle_explain(const bship_puzzle *puzzle, bship_budget *budget,
                                  bship_visitor *visit, void *context)
{
    explainer search = {.puzzle = puzzle, .budget = budget, .visit = visit, .context = context};
    bship_draft_start(&search.draft, puzzle);
    return explain_rest(&search);
}
