#include "count/frontier.h"

/* `ships` is how many of the class there are; water is a class of none, with a step of nothing. */
static void describe_kind(bship_frontier *frontier, int kind, int step, int ships)
{
    uint64_t *before = frontier->sets + (ptrdiff_t)kind * frontier->words;
    int period = step > 0 ? step * (ships + 1) : frontier->placed_count;
    for (int start = 0; start < frontier->placed_count; start += period)
        for (int placed = start; placed + step < start + period; placed++)
            bship_cells_add(before, placed);
    frontier->kinds[kind] = (bship_frontier_move){.step = step, .before = before};
}

static bship_status number_placed_counts(bship_frontier *frontier)
{
    const bship_rules *rules = frontier->problem->rules;
    const uint8_t *left = frontier->problem->left;
    frontier->placed_count = 1;
    for (int c = 0; c < rules->class_count; c++)
        if ((frontier->placed_count *= left[c] + 1) > BSHIP_MOST_PLACED_COUNTS)
            return BSHIP_ERROR_UNDECIDED;
    frontier->words = (frontier->placed_count + 63) / 64;

    frontier->sets = bship_heap_allocate_zeroed(&frontier->heap, (uint64_t)rules->class_count + 1,
                                                (size_t)frontier->words * sizeof *frontier->sets);
    if (!frontier->sets)
        return frontier->heap.status;
    describe_kind(frontier, 0, 0, 0);
    for (int c = 0, step = 1; c < rules->class_count; step *= left[c++] + 1)
        describe_kind(frontier, c + 1, step, left[c]);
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
    bship_heap_release(heap, frontier->sets);
    bship_heap_release(heap, frontier->onward);
    bship_release(heap->allocator, frontier);
}
