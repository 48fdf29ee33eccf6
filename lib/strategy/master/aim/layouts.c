#include "strategy/master/aim/layouts.h"

#include "solver/search.h"

enum { LISTING_TICKS_A_LAYOUT = 2000 }; /* Ten times what one takes, for the dead ends. */

typedef struct {
    const bship_belief *belief;
    const bship_prior *prior;
    bship_layouts *layouts;
    bship_berth *store;
    int most;
} layout_list;

bship_log bship_layouts_guess(const bship_belief *belief)
{
    bship_log guess = 0;
    for (int c = 0; c < belief->padded->rules->class_count; c++) {
        const bship_class_candidates *group = &belief->unhit[c];
        int ships = (group->expected + BSHIP_CERTAIN / 2) / BSHIP_CERTAIN;
        for (int i = 1; i <= ships; i++)
            guess +=
                bship_log_of((uint64_t)(group->end - group->first)) - bship_log_of((uint64_t)i);
    }
    return guess;
}

static bship_status keep_layout(void *context, const bship_partial_layout *whole)
{
    layout_list *list = context;
    if (list->layouts->count == list->most)
        return BSHIP_ERROR_UNDECIDED;
    bship_layout *layout = &list->layouts->all[list->layouts->count++];
    *layout = (bship_layout){.berths = list->store, .ships = whole->count};
    for (int i = 0; i < whole->count; i++) {
        *list->store++ = whole->berths[i];
        layout->weight += bship_berth_prior(list->belief, list->prior, whole->berths[i]);
    }
    return BSHIP_OK;
}

bship_layouts *bship_layouts_list(const bship_belief *belief, const bship_prior *prior, int most)
{
    const bship_problem *problem = belief->problem;
    size_t head = sizeof(bship_layouts) + (size_t)most * sizeof(bship_layout);
    bship_layouts *layouts =
        bship_allocate(bship_rules_allocator(problem->rules),
                       head + (size_t)most * (size_t)problem->ships * sizeof(bship_berth));
    if (!layouts)
        return NULL;
    layouts->count = 0;
    layout_list list = {belief, prior, layouts, bship_inside(layouts, head), most};
    bship_budget budget = {.ticks = (int64_t)most * LISTING_TICKS_A_LAYOUT};
    if (bship_search(problem, BSHIP_WHOLE_LAYOUTS, &budget, keep_layout, &list))
        layouts->count = 0;

    /* So far the weights are logarithms. */
    bship_log heaviest = BSHIP_LOG_ZERO;
    for (int i = 0; i < layouts->count; i++)
        heaviest = bship_max(heaviest, layouts->all[i].weight);
    for (int i = 0; i < layouts->count; i++)
        layouts->all[i].weight = 1 + bship_chance_of(layouts->all[i].weight - heaviest);
    return layouts;
}

const bship_berth *bship_layout_berth(const bship_rules *rules, const bship_layout *layout,
                                      int cell)
{
    for (int i = 0; i < layout->ships; i++)
        if (bship_berth_covers(rules, layout->berths[i], cell))
            return &layout->berths[i];
    return NULL;
}

/* The ship that a hit on a berth would name: the one named there before, or else a new one. */
static int ship_in(const bship_chart *chart, bship_berth berth)
{
    const bship_rules *rules = chart->rules;
    uint64_t unnamed = rules->classes[bship_berth_class(rules, berth)].ships;
    FOR_EACH_CELL (hit, chart->hit, rules->words) {
        int ship = bship_chart_shot_at(chart, hit)->ship;
        if (bship_berth_covers(rules, berth, hit))
            return ship;
        unnamed &= ~bship_bit(ship);
    }
    return unnamed ? bship_bits_lowest(unnamed) : 0;
}

bship_compact_reply bship_imagine_reply(const bship_chart *chart, const bship_berth *berth,
                                        int cell, bship_cellset wreck)
{
    const bship_rules *rules = chart->rules;
    if (!berth)
        return bship_reply_to_shot(rules, cell, NULL, wreck);
    bship_damage damage = {.ship = bship_tells_ship(rules) ? ship_in(chart, *berth) : BSHIP_NONE,
                           .berth = *berth,
                           .sinks = bship_berth_count(rules, *berth, chart->hit) + 1 ==
                                    bship_berth_size(rules, *berth),
                           .wins = bship_cells_count(chart->hit, rules->words) + 1 ==
                                   rules->ship_cells};
    return bship_reply_to_shot(rules, cell, &damage, wreck);
}
