#include "strategy/master/place/placer.h"

#include "deal/dealer.h"
#include "strategy/strategy.h"

/* Bolder values beat a fixed opponent more often, and lose more to a learner. */
enum {
    EDGE_POWER = 2,                  /* A berth weighs its density to the power of minus this. */
    CELL_PRICE = 5 * BSHIP_LOG_ONE,  /* Of a cell denied to the smallest ships. */
    LATE_WORTH = 12 * BSHIP_LOG_ONE, /* Of being fired at last, not first, in all symmetries, */
    LATE_HERE_WORTH = 2 * BSHIP_LOG_ONE, /* and of that just where the berth is. */

    /* What the last game counts for, out of 256; each before it, seven eighths of the next. */
    RECENCY_TOUCHING = 256,
    RECENCY_APART = 64, /* Keeping ships together has already given away as much as is safe. */

    MOST_CELLS_RECALLED = 1500000, /* Cells of berths: about a millisecond. */
    PLACING_STEPS = 1500           /* More make the fleets no harder to find. */
};

struct bship_placer {
    const bship_padded_board *padded;
    bship_dealer *dealer; /* Made when it is first needed. */
    int smallest;         /* The cells of the smallest ship. */
    bship_cell_array density, times, late;
    bship_log lateness[]; /* At each bship_berth_index(). */
};

bship_placer *bship_placer_new(const bship_padded_board *padded)
{
    const bship_rules *rules = padded->rules;
    bship_placer *placer =
        bship_allocate(bship_rules_allocator(rules),
                       sizeof *placer + bship_berth_table_size(rules) * sizeof(bship_log));
    if (!placer)
        return NULL;
    placer->padded = padded;
    placer->dealer = NULL;
    placer->smallest = BSHIP_MAX_SHIP_SIZE;
    for (int c = 0; c < rules->class_count; c++)
        if (c != rules->mine_class)
            placer->smallest = bship_min(placer->smallest, rules->classes[c].size);
    return placer;
}

void bship_placer_free(bship_placer *placer)
{
    if (!placer)
        return;
    bship_dealer_free(placer->dealer);
    bship_release(bship_rules_allocator(placer->padded->rules), placer);
}

/* Before anything is known, expects the opponent to fire first where ships most often lie. */
static void expect_lateness(bship_placer *placer)
{
    const bship_padded_board *padded = placer->padded;
    const bship_rules *rules = padded->rules;
    bship_array_clear(padded, placer->density);
    for (int c = 0; c < rules->class_count; c++) {
        /* Coarser than a chance, so that the sum over a berth fits. */
        int32_t chance = rules->classes[c].count * (BSHIP_CERTAIN / 32) /
                         (padded->first_berth[c + 1] - padded->first_berth[c]);
        for (int i = padded->first_berth[c]; i < padded->first_berth[c + 1]; i++)
            bship_array_add_berth(padded, placer->density, padded->berths[i], chance);
    }
    for (int i = 0; i < padded->berth_count; i++) {
        bship_berth berth = padded->berths[i];
        int32_t sum = bship_array_sum(placer->density, padded->place_of[berth.anchor],
                                      padded->stencils[berth.orientation].body);
        placer->lateness[bship_berth_index(rules, berth)] =
            -bship_log_of((uint64_t)sum) * EDGE_POWER;
    }
}

/* A berth is as late as the first shot that would have hit it. */
static void add_lateness(bship_placer *placer, int symmetry, bship_log worth)
{
    const bship_padded_board *padded = placer->padded;
    const bship_rules *rules = padded->rules;
    for (int cell = 0; cell < rules->cells; cell++)
        placer->late[padded->place_of[bship_reflect_cell(rules, cell, symmetry)]] =
            placer->times[padded->place_of[cell]] * worth / rules->cells;
    for (int i = 0; i < padded->berth_count; i++) {
        bship_berth berth = padded->berths[i];
        placer->lateness[bship_berth_index(rules, berth)] += bship_array_least(
            placer->late, padded->place_of[berth.anchor], padded->stencils[berth.orientation].body);
    }
}

/*
 * Taking every symmetry of a game gives more to go on, and leaves as many equally good places to
 * choose among. Recent games count most, so a place is given up once the opponent looks there.
 */
static void recall_lateness(bship_placer *placer, const bship_history *history)
{
    const bship_padded_board *padded = placer->padded;
    int symmetries = bship_symmetry_count(padded->rules);
    int games = bship_min(history->count[BSHIP_ENTRY_THEIRS],
                          MOST_CELLS_RECALLED / (padded->berth_cells * symmetries));
    int recency = padded->rules->touch == BSHIP_TOUCH_SIDES ? RECENCY_TOUCHING : RECENCY_APART;
    for (int age = 0; age < games; age++, recency = recency * 7 / 8) {
        bship_shot_times(padded, bship_history_entry(history, BSHIP_ENTRY_THEIRS, age),
                         placer->times);
        for (int symmetry = 0; symmetry < symmetries; symmetry++)
            add_lateness(placer, symmetry,
                         (LATE_WORTH / symmetries + (symmetry ? 0 : LATE_HERE_WORTH)) * recency /
                             256);
    }
}

static bship_log hiding_weight(const void *context, const bship_chain_state *layout)
{
    const bship_placer *placer = context;
    const bship_rules *rules = placer->padded->rules;
    bship_cellset denied = {0};
    bship_log weight = 0;
    for (int ship = 0; ship < rules->ship_count; ship++) {
        /* A mine should be found early. */
        weight += placer->lateness[bship_berth_index(rules, layout->berths[ship])] *
                  (bship_berth_is_mine(rules, layout->berths[ship]) ? -1 : 1);
        if (bship_berth_size(rules, layout->berths[ship]) > placer->smallest)
            bship_cells_unite(denied, layout->reaches[ship], rules->words);
    }
    return weight - bship_cells_count(denied, rules->words) * CELL_PRICE;
}

bship_status bship_place(bship_placer *placer, int skill, const bship_history *history,
                         uint64_t seed, bship_fleet *fleet)
{
    bship_status status =
        placer->dealer ? BSHIP_OK : bship_dealer_new(placer->padded->rules, NULL, &placer->dealer);
    if (status)
        return status;
    bship_random random = {bship_seed_branch(seed, 0)};
    bool hides = bship_random_below(&random, BSHIP_FULL_SKILL) < skill;
    if (hides) {
        expect_lateness(placer);
        recall_lateness(placer, history);
    }
    /* With so steep a weight, a step that moves several ships is hardly ever kept. */
    bship_chain chain = {PLACING_STEPS, .most_lifted = 1, hiding_weight, placer};
    bship_deal(placer->dealer, hides ? &chain : NULL, seed, fleet);
    return BSHIP_OK;
}
