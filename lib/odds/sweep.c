#include "odds/sweep.h"

/* Each block starts with its size, so that giving it back needs only the pointer. */
void *bship_sweep_take(bship_sweep *sweep, uint64_t count, size_t size)
{
    uint64_t bytes = count * size + sizeof(uint64_t);
    if ((int64_t)bytes > sweep->budget->bytes || bytes > SIZE_MAX / 2) {
        sweep->trouble = BSHIP_ERROR_UNDECIDED;
        return NULL;
    }
    uint64_t *block = bship_allocate(bship_rules_allocator(sweep->puzzle->rules), (size_t)bytes);
    if (!block) {
        sweep->trouble = BSHIP_ERROR_MEMORY;
        return NULL;
    }
    sweep->budget->bytes -= (int64_t)bytes;
    *block = bytes;
    return block + 1;
}

void *bship_sweep_take_zeroed(bship_sweep *sweep, uint64_t count, size_t size)
{
    void *memory = bship_sweep_take(sweep, count, size);
    return memory ? memset(memory, 0, (size_t)count * size) : NULL;
}

void bship_sweep_give_back(bship_sweep *sweep, void *memory)
{
    if (!memory)
        return;
    uint64_t *block = (uint64_t *)memory - 1;
    sweep->budget->bytes += (int64_t)*block;
    bship_release(bship_rules_allocator(sweep->puzzle->rules), block);
}

/* `ships` is how many of the class there are; water is a class of none, with a step of nothing. */
static void describe_kind(bship_sweep *sweep, int kind, int step, int ships)
{
    uint64_t *before = sweep->sets + (ptrdiff_t)kind * sweep->words;
    int period = step > 0 ? step * (ships + 1) : sweep->squadron_count;
    for (int start = 0; start < sweep->squadron_count; start += period)
        for (int squadron = start; squadron + step < start + period; squadron++)
            bship_cells_add(before, squadron);
    sweep->kinds[kind] = (bship_move_kind){.step = step, .before = before};
}

static bship_status number_squadrons(bship_sweep *sweep)
{
    const bship_rules *rules = sweep->puzzle->rules;
    const uint8_t *left = sweep->puzzle->settled.left;
    sweep->squadron_count = 1;
    for (int c = 0; c < rules->class_count; c++)
        if ((sweep->squadron_count *= left[c] + 1) > BSHIP_MOST_SQUADRONS)
            return BSHIP_ERROR_UNDECIDED;
    sweep->words = (sweep->squadron_count + 63) / 64;

    sweep->sets = bship_sweep_take_zeroed(sweep, (uint64_t)rules->class_count + 1,
                                          (size_t)sweep->words * sizeof *sweep->sets);
    if (!sweep->sets)
        return sweep->trouble;
    describe_kind(sweep, 0, 0, 0);
    for (int c = 0, step = 1; c < rules->class_count; step *= left[c++] + 1)
        describe_kind(sweep, c + 1, step, left[c]);
    return BSHIP_OK;
}

static void clear_sweep(bship_sweep *sweep)
{
    for (int i = 0; sweep->layers && i <= sweep->last; i++) {
        const bship_layer *layer = &sweep->layers[i];
        bship_sweep_give_back(sweep, layer->squadrons);
        bship_sweep_give_back(sweep, layer->first_edge);
        bship_sweep_give_back(sweep, layer->first_state);
        bship_sweep_give_back(sweep, layer->edges);
    }
    bship_sweep_give_back(sweep, sweep->layers);
    bship_sweep_give_back(sweep, sweep->moves);
    bship_sweep_give_back(sweep, sweep->sets);
    bship_sweep_give_back(sweep, sweep->onward);
}

bship_status bship_sweep_count(const bship_puzzle *puzzle, bship_budget *budget, int64_t gamble,
                               bship_census *census)
{
    const bship_rules *rules = puzzle->rules;
    bship_sweep sweep = {.puzzle = puzzle, .budget = budget};
    bship_status status = number_squadrons(&sweep);
    if (!status) {
        bship_budget part = bship_budget_lend(budget, gamble);
        status = BSHIP_KERNEL_FOR(rules->width, bship_graph_fn, bship_sweep_graph)(&sweep, &part);
        bship_budget_repay(budget, &part);
    }
    bship_width width = bship_width_for_words(rules->width);
    if (!status)
        status = BSHIP_KERNEL_FOR(width, bship_paths_fn, bship_sweep_paths)(
            &sweep, census->cells != NULL, &census->layouts);
    for (int i = 0; !status && i < sweep.last; i++)
        for (int m = 1; m < sweep.layers[i].move_count; m++)
            bship_census_add(census, rules, sweep.layers[i].moves[m].berth,
                             sweep.layers[i].moves[m].layouts);
    clear_sweep(&sweep);
    return status;
}
