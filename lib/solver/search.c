#include "solver/search.h"

#include "solver/cost.h"

void bship_partial_start(bship_partial_layout *partial, const bship_problem *problem)
{
    partial->problem = problem;
    partial->count = partial->unhit = 0;
    memcpy(partial->left, problem->left, sizeof partial->left);
    memset(partial->taken[0], 0, sizeof(bship_cellset));
}

int bship_partial_next_class(const bship_partial_layout *partial)
{
    const bship_problem *problem = partial->problem;
    for (int i = 0; i < problem->rules->class_count; i++)
        if (partial->left[problem->by_size[i]] > 0)
            return problem->by_size[i];
    return BSHIP_NONE;
}

int bship_partial_anchors(const bship_partial_layout *partial, int orientation,
                          bship_cellset anchors)
{
    const bship_rules *rules = partial->problem->rules;
    int count =
        bship_free_anchors(partial->problem, orientation, bship_partial_taken(partial), anchors);
    if (partial->unhit == 0)
        return count;
    bship_berth last = partial->berths[partial->count - 1];
    if (orientation > last.orientation ||
        bship_berth_class(rules, last) != rules->orientations[orientation].ship_class)
        return count;
    int through = orientation < last.orientation ? rules->cells - 1 : last.anchor;
    memset(anchors, 0, (size_t)(through >> 6) * sizeof *anchors);
    anchors[through >> 6] &= ~(2 * bship_bit(through) - 1);
    return bship_cells_count(anchors, rules->words);
}

/* The ships left have so many more cells than there are hits to cover. */
static int spare_cells(const bship_partial_layout *partial)
{
    const bship_rules *rules = partial->problem->rules;
    int spare = 0;
    for (int c = 0; c < rules->class_count; c++)
        spare += partial->left[c] * rules->classes[c].size;
    for (int w = 0; w < rules->words; w++)
        spare -= bship_bits_count(partial->problem->hits[w] & ~bship_partial_taken(partial)[w]);
    return spare;
}

/* Whether the berth is clear of the others, and leaves enough ships for the other hits. */
static bool could_come_next(const bship_partial_layout *partial, const bship_cover *cover)
{
    const bship_problem *problem = partial->problem;
    int size = bship_berth_size(problem->rules, cover->berth);
    return !bship_berth_meets(problem->rules, cover->berth, bship_partial_taken(partial)) &&
           (size <= cover->spare ||
            size - bship_berth_count(problem->rules, cover->berth, problem->hits) <= cover->spare);
}

bool bship_cover_next(const bship_partial_layout *partial, bship_cover *cover)
{
    const bship_problem *problem = partial->problem;
    const bship_rules *rules = problem->rules;
    if (cover->orientation == 0 && cover->index == 0)
        cover->spare = spare_cells(partial);
    for (; cover->orientation < rules->orientation_count; cover->orientation++, cover->index = 0) {
        const bship_orientation *orientation = &rules->orientations[cover->orientation];
        while (partial->left[orientation->ship_class] > 0 &&
               cover->index < orientation->shape.size) {
            int anchor = cover->cell - orientation->offsets[cover->index++];
            cover->berth = bship_berth_at(cover->orientation, anchor);
            if (anchor >= 0 && bship_cells_has(problem->anchors[cover->orientation], anchor) &&
                could_come_next(partial, cover))
                return true;
        }
    }
    return false;
}

int bship_cover_count(const bship_partial_layout *partial, int cell, int most)
{
    int count = 0;
    for (bship_cover cover = {.cell = cell}; count < most && bship_cover_next(partial, &cover);)
        count++;
    return count;
}

bship_berth bship_cover_at(const bship_partial_layout *partial, int cell, int rank)
{
    bship_cover cover = {.cell = cell};
    for (int i = 0; i <= rank; i++)
        bship_cover_next(partial, &cover);
    return cover.berth;
}

int bship_tightest_hit(const bship_partial_layout *partial, bship_budget *budget)
{
    const bship_rules *rules = partial->problem->rules;
    bship_cellset uncovered;
    memcpy(uncovered, partial->problem->hits, sizeof uncovered);
    bship_cells_subtract(uncovered, bship_partial_taken(partial), rules->words);
    if (bship_cells_count(uncovered, rules->words) <= 1)
        return bship_cells_next(uncovered, rules->words, 0);

    int tightest = BSHIP_NONE;
    int fewest = INT32_MAX;
    FOR_EACH_CELL (hit, uncovered, rules->words) {
        int count = bship_cover_count(partial, hit, fewest);
        if (count < fewest) {
            fewest = count;
            tightest = hit;
        }
        if (!bship_spend(budget, bship_cost_cover(rules)) || fewest <= 1)
            break;
    }
    return tightest;
}

static bship_branch branch_on_clue(bship_partial_layout *partial)
{
    const bship_problem *problem = partial->problem;
    const bship_rules *rules = problem->rules;
    bool mines = rules->mine_class != BSHIP_NONE && partial->left[rules->mine_class] > 0;
    uint64_t *taken = partial->taken[partial->count];
    bship_cellset ships = {0};
    bship_add_ship_cells(rules, partial->berths, partial->count, ships);
    bship_branch tightest = {.cell = BSHIP_NONE};
    for (int i = 0; i < problem->clue_count; i++) {
        const bship_clue *clue = &problem->clues[i];
        bship_cellset cells;
        for (int w = 0; w < rules->words; w++)
            cells[w] = clue->cells[w] & ~taken[w];
        int sure = bship_cells_count_common(clue->cells, ships, rules->words);
        int open = bship_cells_count(cells, rules->words);
        if (sure > clue->most || sure + open < clue->least)
            return (bship_branch){.cell = BSHIP_NONE, .dead_end = true};
        if (sure >= clue->least && sure + open <= clue->most)
            continue;
        if (sure == clue->most && !mines) {
            /* That may tighten the clues already seen. */
            bship_cells_unite(taken, cells, rules->words);
            tightest.cell = i = BSHIP_NONE;
            continue;
        }
        int due = bship_max(clue->least - sure, 0);
        if (tightest.cell == BSHIP_NONE || open - due < tightest.open - tightest.due)
            tightest = (bship_branch){bship_cells_next(cells, rules->words, 0), false, due, open};
    }
    return tightest;
}

bship_branch bship_next_branch(bship_partial_layout *partial, bship_budget *budget)
{
    const bship_problem *problem = partial->problem;
    bship_branch branch = {.cell = BSHIP_NONE};
    if (problem->clue_count > 0) {
        bship_spend(budget, bship_cost_clues(problem->rules, problem->clue_count));
        branch = branch_on_clue(partial);
    }
    int hit = branch.dead_end ? BSHIP_NONE : bship_tightest_hit(partial, budget);
    return hit == BSHIP_NONE ? branch : (bship_branch){.cell = hit, .due = 1, .open = 1};
}

typedef struct {
    int depth; /* At which to visit, unless the hits take more ships. */
    bship_budget *budget;
    bship_visitor *visit;
    void *context;
    bship_partial_layout partial;
} search_state;

static bship_status search_unhit_ships(search_state *search)
{
    bship_partial_layout *partial = &search->partial;
    const bship_rules *rules = partial->problem->rules;
    if (partial->count >= search->depth)
        return search->visit(search->context, partial);
    int ship_class = bship_partial_next_class(partial);
    bship_status status = BSHIP_OK;
    for (int o = rules->classes[ship_class].first; o < rules->classes[ship_class].end; o++) {
        bship_cellset anchors;
        int count = bship_partial_anchors(partial, o, anchors);
        if (!bship_spend(search->budget,
                         bship_cost_orientation(rules, rules->classes[ship_class].size) +
                             (int64_t)count * bship_cost_placing(rules)))
            return BSHIP_ERROR_UNDECIDED;
        FOR_EACH_CELL (anchor, anchors, rules->words) {
            bship_partial_push(partial, bship_berth_at(o, anchor));
            partial->unhit++;
            status = search_unhit_ships(search);
            partial->unhit--;
            bship_partial_pop(partial);
            if (status)
                return status;
        }
    }
    return status;
}

static bship_status search_hit_covers(search_state *search)
{
    bship_partial_layout *partial = &search->partial;
    bship_branch branch;
    do {
        branch = bship_next_branch(partial, search->budget);
        if (branch.cell == BSHIP_NONE)
            return branch.dead_end ? BSHIP_OK : search_unhit_ships(search);
        if (!bship_spend(search->budget, bship_cost_cover(partial->problem->rules)))
            return BSHIP_ERROR_UNDECIDED;
        for (bship_cover cover = {.cell = branch.cell}; bship_cover_next(partial, &cover);) {
            bship_partial_push(partial, cover.berth);
            bship_status status = search_hit_covers(search);
            bship_partial_pop(partial);
            if (status)
                return status;
        }
    } while (bship_leave_empty(partial, branch));
    return BSHIP_OK;
}

bship_status bship_search(const bship_problem *problem, int unplaced, bship_budget *budget,
                          bship_visitor *visit, void *context)
{
    /* Not by an initialiser, which would clear the whole stack of berths. */
    search_state search;
    search.depth = problem->ships - unplaced;
    search.budget = budget;
    search.visit = visit;
    search.context = context;
    bship_partial_start(&search.partial, problem);
    return search_hit_covers(&search);
}
