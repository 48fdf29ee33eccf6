#include "strategy/master/aim/belief.h"

#include "solver/cost.h"

enum {
    /* A class with no unhit berth weighs so little that covers which use up its ships prevail. */
    NO_ROOM = -40 * BSHIP_LOG_ONE,
    /* All the rounds of a belief may take as long as this many passes of the largest size. */
    PASSES_FOR_ROUNDS = 6,
    /* Of fitting to the clues, before propagation. */
    CLUE_ROUNDS = 12,
    /* An opponent is taken to keep ships apart once contact weighs less than this. */
    SELDOM_TOUCHING = -2 * BSHIP_LOG_ONE,
    /* A less likely berth is not worth waiting a turn to learn about. */
    LEAST_PROBED = BSHIP_CERTAIN / 64
};

bship_belief *bship_belief_new(const bship_padded_board *padded)
{
    const bship_allocator *allocator = bship_rules_allocator(padded->rules);
    bship_belief *belief = bship_allocate_zeroed(allocator, sizeof *belief);
    if (!belief)
        return NULL;
    belief->padded = padded;
    belief->candidates =
        bship_allocate(allocator, (size_t)padded->berth_count * sizeof(bship_candidate));
    belief->unhit_anchors =
        bship_allocate(allocator, (size_t)padded->rules->orientation_count * sizeof(bship_cellset));
    belief->problem = bship_problem_new(padded->rules);
    belief->covers = bship_hit_covers_new(padded);
    belief->propagation = bship_propagation_new(padded);
    if (belief->candidates && belief->problem && belief->unhit_anchors && belief->covers &&
        belief->propagation)
        return belief;
    bship_belief_free(belief);
    return NULL;
}

void bship_belief_free(bship_belief *belief)
{
    if (!belief)
        return;
    const bship_allocator *allocator = bship_rules_allocator(belief->padded->rules);
    bship_release(allocator, belief->candidates);
    bship_release(allocator, belief->unhit_anchors);
    bship_problem_free(belief->problem);
    bship_release(allocator, belief->covers);
    bship_release(allocator, belief->propagation);
    bship_release(allocator, belief);
}

/* Leaves in each candidate's chance its weight as a part of the heaviest. Returns their sum. */
static uint64_t weigh_class(bship_class_candidates *group)
{
    bship_log heaviest = BSHIP_LOG_ZERO;
    for (const bship_candidate *candidate = group->first; candidate < group->end; candidate++)
        heaviest = bship_max(heaviest, candidate->weight);
    uint64_t sum = 0;
    for (bship_candidate *candidate = group->first; candidate < group->end; candidate++) {
        bship_log ratio = candidate->weight - heaviest;
        candidate->chance = ratio ? bship_chance_of(ratio) : BSHIP_CERTAIN;
        sum += (uint64_t)candidate->chance;
    }
    group->weight = sum ? heaviest + bship_log_of_chance(sum) : NO_ROOM;
    return sum;
}

static void share_out(bship_class_candidates *group, uint64_t sum)
{
    uint64_t scale = sum ? ((uint64_t)group->expected << 32) / sum : 0;
    for (bship_candidate *candidate = group->first; candidate < group->end; candidate++)
        candidate->chance = (int32_t)((uint64_t)candidate->chance * scale >> 32);
}

static void set_chances(bship_belief *belief, bool rebuild)
{
    int classes = belief->padded->rules->class_count;
    uint64_t sums[BSHIP_MAX_SHIPS];
    for (int c = 0; c < classes; c++)
        sums[c] = weigh_class(&belief->unhit[c]);
    if (rebuild)
        bship_hit_covers_build(belief);
    bship_hit_covers_weigh(belief);
    for (int c = 0; c < classes; c++)
        share_out(&belief->unhit[c], sums[c]);
}

static int affordable_rounds(const bship_belief *belief, bship_work_limits limits)
{
    int ships = 0;
    /* A round is two passes over footprints, which are twice as large if ships keep apart. */
    int cost = 1 + belief->pass_ticks * (belief->apart ? 4 : 2);
    for (int c = 0; c < belief->padded->rules->class_count; c++) {
        ships += belief->problem->left[c];
        cost += belief->problem->left[c] > 0
                    ? belief->padded->places * BSHIP_ADJACENCIES * BSHIP_COST_PADDED_CELL
                    : 0;
    }
    /* Ships that may touch hardly crowd each other, and settle in half the time. */
    int wanted = belief->apart ? limits.rounds : limits.rounds / 2;
    return ships > 1 ? bship_min(wanted, limits.pass_ticks * PASSES_FOR_ROUNDS / cost) : 0;
}

void bship_belief_form(bship_belief *belief, const bship_chart *chart, const bship_prior *prior,
                       bship_work_limits limits)
{
    belief->apart = chart->rules->touch != BSHIP_TOUCH_SIDES || prior->side < SELDOM_TOUCHING;
    belief->shots = 1;
    memset(belief->probed, 0, sizeof belief->probed);
    bship_array_clear(belief->padded, belief->called);
    bship_candidates_list(belief, chart, prior, limits.pass_ticks);
    belief->clued = chart->clues > 0 && bship_rule_out_by_clues(belief, chart);
    set_chances(belief, true);
    int fits =
        belief->clued ? bship_min(CLUE_ROUNDS, limits.pass_ticks / (1 + belief->pass_ticks)) : 0;
    for (int round = 0; round < fits; round++) {
        bship_fit_to_clues(belief, chart);
        set_chances(belief, round == fits / 2);
    }
    for (int round = 0, rounds = affordable_rounds(belief, limits); round < rounds; round++) {
        if (belief->clued)
            bship_fit_to_clues(belief, chart);
        bship_propagate(belief, round);
        set_chances(belief, false);
    }
}

/* An unhit ship under one of the cells will be found, so other shots need not look for it. */
void bship_belief_mark_pending(bship_belief *belief, const int32_t *cells, int count)
{
    const bship_rules *rules = belief->padded->rules;
    bship_cellset pending = {0};
    for (int i = 0; i < count; i++)
        bship_cells_add(pending, cells[i]);
    for (bship_candidate *candidate = belief->candidates; candidate < belief->end; candidate++) {
        if (candidate->chance == 0 || !bship_berth_meets(rules, candidate->berth, pending))
            continue;
        for (int i = 0; i < bship_berth_size(rules, candidate->berth); i++) {
            int cell = bship_berth_cell(rules, candidate->berth, i);
            int32_t *called = &belief->called[belief->padded->place_of[cell]];
            if (bship_cells_has(pending, cell))
                *called = bship_min(*called + candidate->chance, BSHIP_CERTAIN);
        }
        if (candidate < belief->wounded)
            candidate->chance = 0;
        else if (candidate->chance > LEAST_PROBED)
            bship_berth_add_body(rules, candidate->berth, belief->probed);
    }
    bship_cells_intersect(belief->probed, belief->problem->hits, rules->words);
}
