#include "count/enumerate.h"

#include "count/last_three.h"
#include "solver/cost.h"
#include "solver/search.h"

/* Beyond this much work, a count of one word could overflow. */
#define MOST_ENUMERATION_TICKS ((int64_t)1 << 42)

typedef struct {
    int last_ships; /* How many are counted, not placed. */
    int64_t cost, most;

    const bship_last_three_kernels *kernels;
    bship_last_three *last_three;
    bship_last_three_anchors anchors;
    uint64_t *by_berth; /* Layouts, at each bship_berth_index(). */
    uint64_t layouts;
} enumeration;

static int last_ships_under(const bship_rules *rules)
{
    return bship_footprints_are_boxes(rules) ? BSHIP_LAST_SHIPS : 1;
}

/* Lists the class of each ship left, in the order in which the search would place them. */
static int list_ships_left(const bship_partial_layout *partial, uint8_t *classes)
{
    const bship_problem *problem = partial->problem;
    int count = 0;
    for (int i = 0; i < problem->rules->class_count; i++)
        for (int left = partial->left[problem->by_size[i]]; left > 0; left--)
            classes[count++] = problem->by_size[i];
    return count;
}

static int64_t cost_of_last_ships(const enumeration *run, const bship_rules *rules,
                                  const uint8_t *classes, int count)
{
    int cells = 0;
    for (int i = 0; i < count; i++)
        cells += rules->classes[classes[i]].size;
    if (count > 0 && run->last_ships == BSHIP_LAST_SHIPS)
        return bship_cost_last_three(rules, count, cells);
    return bship_cost_placing(rules) + (count > 0 ? bship_cost_last_ship(rules, classes[0]) : 0);
}

/* As though the unhit ships never got in each other's way. */
static bship_status add_cost_of_cover(void *context, const bship_partial_layout *cover)
{
    enumeration *run = context;
    const bship_rules *rules = cover->problem->rules;
    uint8_t classes[BSHIP_MAX_SHIPS];
    int count = list_ships_left(cover, classes);
    int placed = bship_max(count - run->last_ships, 0);
    int64_t ticks = cost_of_last_ships(run, rules, classes + placed, count - placed);
    for (int i = 0, alike = 0; i < placed && ticks <= run->most; i++) {
        int berths = 0;
        bship_cellset anchors;
        for (int o = rules->classes[classes[i]].first; o < rules->classes[classes[i]].end; o++)
            berths += bship_partial_anchors(cover, o, anchors);
        alike = i > 0 && classes[i] == classes[i - 1] ? alike + 1 : 1;
        ticks = berths < alike ? 0 : (ticks * berths + alike - 1) / alike;
    }
    run->cost += ticks + (count > 0 ? BSHIP_COST_LAST_THREE_START : 0);
    return run->cost <= run->most ? BSHIP_OK : BSHIP_ERROR_UNDECIDED;
}

int64_t bship_enumeration_cost(const bship_problem *problem, bship_budget *budget, int64_t most)
{
    enumeration run = {.last_ships = last_ships_under(problem->rules),
                       .most = most < MOST_ENUMERATION_TICKS ? most : MOST_ENUMERATION_TICKS};
    int64_t before = budget->ticks;
    if (bship_search(problem, BSHIP_HIT_COVERS, budget, add_cost_of_cover, &run))
        return INT64_MAX;
    return BSHIP_COST_ENUMERATION_START + run.cost + before - budget->ticks;
}

static uint64_t count_last_ship(enumeration *run, const bship_partial_layout *partial,
                                int ship_class)
{
    const bship_rules *rules = partial->problem->rules;
    uint64_t layouts = 0;
    for (int o = rules->classes[ship_class].first; o < rules->classes[ship_class].end; o++) {
        bship_cellset anchors;
        layouts += (uint64_t)bship_partial_anchors(partial, o, anchors);
        FOR_EACH_CELL (anchor, anchors, rules->words)
            run->by_berth[bship_berth_index(rules, bship_berth_at(o, anchor))]++;
    }
    return layouts;
}

static uint64_t count_last_ships(enumeration *run, const bship_partial_layout *partial)
{
    const bship_rules *rules = partial->problem->rules;
    uint8_t classes[BSHIP_LAST_SHIPS];
    int count = list_ships_left(partial, classes);
    if (count == 0)
        return 1;
    if (!run->last_three)
        return count_last_ship(run, partial, classes[0]);
    for (int i = 0; i < count; i++) {
        const bship_class *ships = &rules->classes[classes[i]];
        for (int o = ships->first; o < ships->end && (i == 0 || classes[i] != classes[i - 1]); o++)
            bship_partial_anchors(partial, o, run->anchors[i][o - ships->first]);
    }
    return run->kernels->count(run->last_three, classes, count, run->anchors);
}

static bship_status count_partial_layout(void *context, const bship_partial_layout *partial)
{
    enumeration *run = context;
    uint64_t layouts = count_last_ships(run, partial);
    for (int i = 0; i < partial->count; i++)
        run->by_berth[bship_berth_index(partial->problem->rules, partial->berths[i])] += layouts;
    run->layouts += layouts;
    return BSHIP_OK;
}

bship_status bship_enumerate(const bship_problem *problem, bship_counts *counts)
{
    const bship_rules *rules = problem->rules;
    const bship_allocator *allocator = bship_rules_allocator(rules);
    enumeration run = {.last_ships = last_ships_under(rules),
                       .kernels = BSHIP_WORD_KERNEL(rules->width, bship_last_three_kernel)};
    run.by_berth =
        bship_allocate_zeroed(allocator, bship_berth_table_size(rules) * sizeof *run.by_berth);
    if (run.by_berth && run.last_ships == BSHIP_LAST_SHIPS)
        run.last_three = run.kernels->make(rules, run.by_berth);
    bool ready = run.last_ships == BSHIP_LAST_SHIPS ? run.last_three != NULL : run.by_berth != NULL;
    if (ready) {
        bship_search(problem, run.last_ships, &(bship_budget){.ticks = INT64_MAX},
                     count_partial_layout, &run);
        if (run.last_three)
            run.kernels->flush(run.last_three);
        counts->layouts = bship_uint128_of(run.layouts);
        for (int o = 0; o < rules->orientation_count; o++)
            FOR_EACH_CELL (anchor, problem->anchors[o], rules->words) {
                bship_berth berth = bship_berth_at(o, anchor);
                bship_counts_add(counts, rules, berth,
                                 bship_uint128_of(run.by_berth[bship_berth_index(rules, berth)]));
            }
    }
    bship_release(allocator, run.last_three);
    bship_release(allocator, run.by_berth);
    return ready ? BSHIP_OK : BSHIP_ERROR_MEMORY;
}
