#include "strategy/master/belief.h"

enum {
    /* A class with no loose berth weighs so little that stories which use up its ships prevail. */
    NO_ROOM = -40 * BSHIP_DOUBLING,
    /* All the sweeps of a belief may take as long as this many passes of the largest size. */
    PASSES_FOR_SWEEPS = 6
};

bship_belief *bship_belief_new(const bship_grid *grid)
{
    const bship_allocator *allocator = bship_rules_allocator(grid->rules);
    bship_belief *belief = bship_allocate_zeroed(allocator, sizeof *belief);
    if (!belief)
        return NULL;
    belief->grid = grid;
    belief->suspects = bship_allocate(allocator, (size_t)grid->berths * sizeof(bship_suspect));
    belief->anchors =
        bship_allocate(allocator, (size_t)grid->rules->orientation_count * sizeof(bship_cellset));
    belief->stories = bship_stories_new(grid);
    belief->crowding = bship_crowding_new(grid);
    if (belief->suspects && belief->anchors && belief->stories && belief->crowding)
        return belief;
    bship_belief_free(belief);
    return NULL;
}

void bship_belief_free(bship_belief *belief)
{
    if (!belief)
        return;
    const bship_allocator *allocator = bship_rules_allocator(belief->grid->rules);
    bship_release(allocator, belief->suspects);
    bship_release(allocator, belief->anchors);
    bship_release(allocator, belief->stories);
    bship_release(allocator, belief->crowding);
    bship_release(allocator, belief);
}

/* Leaves in each suspect's chance its weight as a part of the heaviest. Returns their sum. */
static uint64_t weigh_lineup(bship_lineup *lineup)
{
    bship_log heaviest = BSHIP_LOG_ZERO;
    for (const bship_suspect *suspect = lineup->first; suspect < lineup->end; suspect++)
        heaviest = bship_max(heaviest, suspect->weight);
    uint64_t sum = 0;
    for (bship_suspect *suspect = lineup->first; suspect < lineup->end; suspect++) {
        bship_log ratio = suspect->weight - heaviest;
        suspect->chance = ratio ? bship_chance_of(ratio) : BSHIP_CERTAIN;
        sum += (uint64_t)suspect->chance;
    }
    lineup->weight = sum ? heaviest + bship_log_of_chance(sum) : NO_ROOM;
    return sum;
}

static void share_out(bship_lineup *lineup, uint64_t sum)
{
    uint64_t scale = sum ? ((uint64_t)lineup->expected << 32) / sum : 0;
    for (bship_suspect *suspect = lineup->first; suspect < lineup->end; suspect++)
        suspect->chance = (int32_t)((uint64_t)suspect->chance * scale >> 32);
}

static void set_chances(bship_belief *belief, bool retell)
{
    int classes = belief->grid->rules->class_count;
    uint64_t sums[BSHIP_MAX_SHIPS];
    for (int c = 0; c < classes; c++)
        sums[c] = weigh_lineup(&belief->loose[c]);
    if (retell)
        bship_stories_tell(belief);
    bship_stories_weigh(belief);
    for (int c = 0; c < classes; c++)
        share_out(&belief->loose[c], sums[c]);
}

static int affordable_sweeps(const bship_belief *belief, bship_care care)
{
    int ships = 0;
    int cost = 1 + belief->visits * (belief->apart ? 4 : 2);
    for (int c = 0; c < belief->grid->rules->class_count; c++) {
        ships += belief->loose[c].left;
        cost += belief->loose[c].left > 0 ? belief->grid->spots * BSHIP_JOINTS * 4 : 0;
    }
    /* Ships that may touch hardly crowd each other, and settle in half the time. */
    int wanted = belief->apart ? care.sweeps : care.sweeps / 2;
    return ships > 1 ? bship_min(wanted, care.visits * PASSES_FOR_SWEEPS / cost) : 0;
}

void bship_belief_form(bship_belief *belief, const bship_chart *chart, const bship_prior *prior,
                       bship_care care)
{
    belief->apart = chart->rules->touch != BSHIP_TOUCH_SIDES || prior->side < -2 * BSHIP_DOUBLING;
    belief->shots = 1;
    memset(belief->probed, 0, sizeof belief->probed);
    bship_field_clear(belief->grid, belief->called);
    bship_suspects_list(belief, chart, prior, care.visits);
    set_chances(belief, true);
    for (int sweep = 0, sweeps = affordable_sweeps(belief, care); sweep < sweeps; sweep++) {
        bship_crowding_sweep(belief, sweep);
        set_chances(belief, false);
    }
}

/* A loose ship under the cell will be found, so other shots need not look for it. */
void bship_belief_await(bship_belief *belief, int cell)
{
    const bship_rules *rules = belief->grid->rules;
    int32_t *called = &belief->called[belief->grid->spot_of[cell]];
    for (bship_suspect *suspect = belief->suspects; suspect < belief->end; suspect++) {
        if (!bship_berth_covers(rules, suspect->berth, cell))
            continue;
        *called = bship_min(*called + suspect->chance, BSHIP_CERTAIN);
        if (suspect < belief->wounded)
            suspect->chance = 0;
        else if (suspect->chance > BSHIP_CERTAIN / 64)
            bship_berth_add_body(rules, suspect->berth, belief->probed);
    }
    bship_cells_intersect(belief->probed, belief->hits, rules->words);
}
