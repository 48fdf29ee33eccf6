#include "strategy/master/layouts.h"

enum { TRIES_PER_LAYOUT = 256 };

typedef struct {
    const bship_belief *belief;
    bship_layouts *layouts;
    bship_berth *store;
    int most;
    int tries; /* Left. None, once there prove to be too many layouts or dead ends. */
    int ships, placed;
    int left[BSHIP_MAX_SHIPS];
    bship_berth berths[BSHIP_MAX_SHIPS];
    bship_cellset taken[BSHIP_MAX_SHIPS + 1]; /* The reach of the first N berths. */
} listing;

bship_log bship_layouts_guess(const bship_belief *belief)
{
    bship_log guess = 0;
    for (int c = 0; c < belief->grid->rules->class_count; c++) {
        const bship_lineup *lineup = &belief->loose[c];
        int ships = (lineup->expected + BSHIP_CERTAIN / 2) / BSHIP_CERTAIN;
        for (int i = 1; i <= ships; i++)
            guess +=
                bship_log_of((uint64_t)(lineup->end - lineup->first)) - bship_log_of((uint64_t)i);
    }
    return guess;
}

static void keep_layout(listing *list, bship_log prior)
{
    bship_layouts *layouts = list->layouts;
    if (layouts->count == list->most) {
        list->tries = 0;
        return;
    }
    bship_berth *berths = list->store + (ptrdiff_t)layouts->count * list->ships;
    memcpy(berths, list->berths, (size_t)list->ships * sizeof *berths);
    layouts->all[layouts->count++] =
        (bship_layout){.berths = berths, .ships = list->ships, .weight = prior};
}

/* Covers the hits in order, and then places the loose ships in the order of the suspects. */
static void place_next(listing *list, const bship_suspect *first_loose, bship_log prior)
{
    const bship_belief *belief = list->belief;
    const bship_rules *rules = belief->grid->rules;
    const uint64_t *taken = list->taken[list->placed];
    int hit = bship_cells_next(belief->hits, rules->words, 0);
    while (hit != BSHIP_NONE && bship_cells_has(taken, hit))
        hit = bship_cells_next(belief->hits, rules->words, hit + 1);
    if (list->placed == list->ships) {
        if (hit == BSHIP_NONE)
            keep_layout(list, prior);
        return;
    }

    const bship_suspect *suspect = belief->wounded;
    const bship_suspect *end = belief->end;
    if (hit == BSHIP_NONE) {
        int c = 0;
        while (list->left[c] == 0)
            c++;
        suspect = first_loose > belief->loose[c].first ? first_loose : belief->loose[c].first;
        end = belief->loose[c].end;
    }
    for (; suspect < end && list->tries-- > 0; suspect++) {
        int *left = &list->left[rules->orientations[suspect->berth.orientation].ship_class];
        if (*left == 0 || bship_berth_meets(rules, suspect->berth, taken) ||
            (hit != BSHIP_NONE && !bship_berth_covers(rules, suspect->berth, hit)))
            continue;
        --*left;
        list->berths[list->placed++] = suspect->berth;
        bship_cells_assign(list->taken[list->placed], taken, rules->words);
        bship_berth_add_reach(rules, suspect->berth, list->taken[list->placed]);
        place_next(list, hit == BSHIP_NONE ? suspect + 1 : first_loose, prior + suspect->prior);
        list->placed--;
        ++*left;
    }
}

bship_layouts *bship_layouts_list(const bship_belief *belief, int most)
{
    const bship_rules *rules = belief->grid->rules;
    listing list = {.belief = belief, .most = most, .tries = most * TRIES_PER_LAYOUT};
    for (int c = 0; c < rules->class_count; c++)
        list.ships += list.left[c] = belief->loose[c].left;
    size_t head = sizeof(bship_layouts) + (size_t)most * sizeof(bship_layout);
    bship_layouts *layouts =
        bship_allocate(bship_rules_allocator(rules),
                       head + (size_t)most * (size_t)list.ships * sizeof(bship_berth));
    if (!layouts)
        return NULL;
    layouts->count = 0;
    list.layouts = layouts;
    list.store = bship_inside(layouts, head);
    place_next(&list, belief->suspects, 0);
    if (list.tries <= 0)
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
    uint64_t unnamed = rules->classes[rules->orientations[berth.orientation].ship_class].ships;
    FOR_EACH_CELL (hit, chart->hit, rules->words) {
        int ship = bship_chart_shot_at(chart, hit)->ship;
        if (bship_berth_covers(rules, berth, hit))
            return ship;
        unnamed &= ~bship_bit(ship);
    }
    return unnamed ? bship_bits_lowest(unnamed) : 0;
}

bship_compact_reply bship_imagine_answer(const bship_chart *chart, const bship_berth *berth,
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
