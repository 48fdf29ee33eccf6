#include "solver/split.h"

#include "solver/search.h"

/* A few hundredths of a second, and far more than any preset needs. */
enum { SPLIT_TICKS = 30000000 };

static bship_status note_split(void *context, const bship_partial_layout *cover)
{
    bship_split *split = context;
    if (split->ways++ == 0) {
        split->count = cover->count;
        memcpy(split->berths, cover->berths, (size_t)cover->count * sizeof *split->berths);
        return BSHIP_OK;
    }
    int same = 0;
    while (memcmp(&split->berths[same], &cover->berths[same], sizeof *split->berths) == 0)
        same++;
    split->doubtful = bship_berth_cell(cover->problem->rules, split->berths[same], 0);
    return BSHIP_ERROR_AMBIGUOUS;
}

bship_status bship_split_cells(const bship_rules *rules, const uint64_t *cells, uint64_t ships,
                               bship_split *split)
{
    *split = (bship_split){.doubtful = bship_cells_next(cells, rules->words, 0)};
    bship_problem *problem = bship_problem_new(rules);
    if (!problem)
        return BSHIP_ERROR_MEMORY;
    bship_cells_assign(problem->room, cells, rules->words);
    bship_cells_assign(problem->hits, cells, rules->words);
    problem->ships = 0;
    for (int c = 0; c < rules->class_count; c++) {
        problem->left[c] = (uint8_t)bship_bits_count(rules->classes[c].ships & ships);
        problem->ships += problem->left[c];
    }
    bship_filter_berths(problem, NULL);

    bship_budget budget = {.ticks = SPLIT_TICKS};
    if (bship_search(problem, BSHIP_HIT_COVERS, &budget, note_split, split) ==
        BSHIP_ERROR_UNDECIDED)
        split->ways = BSHIP_NONE;
    bship_problem_free(problem);
    return BSHIP_OK;
}
