#include "count/frontier.h"

enum { MOST_CLUES = 14 }; /* Each at least doubles the placed counts, unless it is of water. */

/* The placed counts have a digit for each class, and then one for each clue. */
static int most_of_digit(const bship_problem *problem, int digit)
{
    int classes = problem->rules->class_count;
    return digit < classes ? problem->left[digit] : problem->clues[digit - classes].most;
}

static int digit_count(const bship_problem *problem)
{
    return problem->rules->class_count + problem->clue_count;
}

/* Finds or makes the kind of move that adds so much to each digit, which must not be too much. */
static const bship_frontier_move *kind_that_adds(bship_frontier *frontier, const int *adds)
{
    const bship_problem *problem = frontier->problem;
    int step = 0;
    for (int digit = digit_count(problem); digit-- > 0;)
        step = step * (most_of_digit(problem, digit) + 1) + adds[digit];
    for (int i = 0; i < frontier->kind_count; i++)
        if (frontier->kinds[i].step == step)
            return &frontier->kinds[i];

    if (frontier->kind_count == BSHIP_MOST_KINDS) {
        frontier->heap.status = BSHIP_ERROR_UNDECIDED;
        return NULL;
    }
    uint64_t *before =
        bship_heap_allocate_zeroed(&frontier->heap, (uint64_t)frontier->words, sizeof *before);
    if (!before)
        return NULL;
    /* The set is built a digit at a time: that of the lower ones, once for each value to spare. */
    before[0] = 1;
    for (int digit = 0, period = 1; digit < digit_count(problem); digit++) {
        int most = most_of_digit(problem, digit);
        for (int placed = period; placed < period * (most + 1 - adds[digit]); placed++)
            if (bship_cells_has(before, placed - period))
                bship_cells_add(before, placed);
        period *= most + 1;
    }
    frontier->kinds[frontier->kind_count] = (bship_frontier_move){.step = step, .before = before};
    return &frontier->kinds[frontier->kind_count++];
}

const bship_frontier_move *bship_frontier_kind(bship_frontier *frontier, const bship_berth *berth)
{
    const bship_problem *problem = frontier->problem;
    const bship_rules *rules = problem->rules;
    int adds[BSHIP_MAX_SHIPS + MOST_CLUES] = {0};
    if (berth)
        adds[bship_berth_class(rules, *berth)] = 1;
    for (int i = 0; berth && i < problem->clue_count && !bship_berth_is_mine(rules, *berth); i++)
        if ((adds[rules->class_count + i] = bship_berth_count(
                 rules, *berth, problem->clues[i].cells)) > problem->clues[i].most)
            return NULL;
    return kind_that_adds(frontier, adds);
}

static bship_status number_placed_counts(bship_frontier *frontier)
{
    const bship_problem *problem = frontier->problem;
    for (int i = 0; i < problem->clue_count; i++)
        if (i == MOST_CLUES || problem->clues[i].least < problem->clues[i].most)
            return BSHIP_ERROR_UNDECIDED;
    frontier->placed_count = 1;
    for (int digit = 0; digit < digit_count(problem); digit++)
        if ((frontier->placed_count *= most_of_digit(problem, digit) + 1) >
            BSHIP_MOST_PLACED_COUNTS)
            return BSHIP_ERROR_UNDECIDED;
    frontier->words = (frontier->placed_count + 63) / 64;
    return BSHIP_OK;
}

bship_status bship_frontier_new(const bship_problem *problem, bship_budget *budget,
                                int64_t graph_ticks, bool ways_on, bship_counts *counts,
                                bship_frontier **frontier)
{
    const bship_rules *rules = problem->rules;
    bship_frontier *made = *frontier = bship_allocate(bship_rules_allocator(rules), sizeof *made);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    *made = (bship_frontier){
        .problem = problem,
        .heap = {.allocator = bship_rules_allocator(rules), .bytes = budget->bytes}};
    bship_status status = number_placed_counts(made);
    if (!status) {
        bship_budget part = bship_budget_lend(budget, graph_ticks);
        status = BSHIP_KERNEL(rules->width, bship_frontier_graph)(made, &part);
        bship_budget_repay(budget, &part);
    }
    if (!status)
        status = BSHIP_WORD_KERNEL(rules->width, bship_frontier_paths)(made, budget, ways_on,
                                                                       &counts->layouts);
    for (int i = 0; !status && i < made->last; i++)
        for (int m = 1; m < made->layers[i].move_count; m++)
            bship_counts_add(counts, rules, made->layers[i].moves[m].berth,
                             made->layers[i].moves[m].layouts);
    return status;
}

void bship_frontier_free(bship_frontier *frontier)
{
    if (!frontier)
        return;
    bship_heap *heap = &frontier->heap;
    for (int i = 0; frontier->layers && i <= frontier->last; i++) {
        const bship_layer *layer = &frontier->layers[i];
        bship_heap_release(heap, layer->placed_sets);
        bship_heap_release(heap, layer->first_edge);
        bship_heap_release(heap, layer->first_state);
        bship_heap_release(heap, layer->edges);
    }
    bship_heap_release(heap, frontier->layers);
    bship_heap_release(heap, frontier->moves);
    for (int i = 0; i < frontier->kind_count; i++)
        bship_heap_release(heap, frontier->kinds[i].before);
    bship_heap_release(heap, frontier->onward);
    bship_release(heap->allocator, frontier);
}
