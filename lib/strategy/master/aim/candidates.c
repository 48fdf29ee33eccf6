/* Listing the berths that survive the solver's filter as the belief's candidates, with priors. */

#include "solver/cost.h"
#include "solver/filter.h"
#include "strategy/master/aim/belief.h"

static void add_candidates(bship_belief *belief, int orientation, const uint64_t *anchors)
{
    const bship_padded_board *padded = belief->padded;
    bship_candidate *next = belief->end;
    for (int word = 0; word < padded->rules->words; word++)
        for (uint64_t rest = anchors[word]; rest; rest &= rest - 1) {
            int anchor = word * 64 + bship_bits_lowest(rest);
            *next++ = (bship_candidate){.berth = bship_berth_at(orientation, anchor),
                                        .place = padded->place_of[anchor]};
        }
    belief->pass_ticks += (int)(next - belief->end) * padded->stencils[orientation].body.count *
                          BSHIP_COST_CANDIDATE_CELL;
    belief->end = next;
}

/* Where there are too many berths to visit, some orientations of a class stand for them all. */
static void list_unhit(bship_belief *belief, const bship_chart *chart, int pass_ticks)
{
    const bship_problem *problem = belief->problem;
    const bship_rules *rules = chart->rules;
    int cells = 0;
    for (int o = 0; o < rules->orientation_count; o++)
        if (problem->left[rules->orientations[o].ship_class] > 0)
            cells += bship_free_anchors(problem, o, problem->hits, belief->unhit_anchors[o]) *
                     rules->orientations[o].shape.size;
    for (int c = 0; c < rules->class_count; c++) {
        const bship_class *ships = &rules->classes[c];
        int step = bship_min(1 + cells * BSHIP_COST_CANDIDATE_CELL / pass_ticks,
                             ships->end - ships->first);
        belief->unhit[c].first = belief->end;
        if (chart->class_afloat[c] > 0)
            for (int o = ships->first + (chart->replies + c) % step; o < ships->end; o += step)
                add_candidates(belief, o, belief->unhit_anchors[o]);
        belief->unhit[c].end = belief->end;
    }
}

static void list_wounded(bship_belief *belief)
{
    const bship_problem *problem = belief->problem;
    const bship_rules *rules = problem->rules;
    for (int o = 0; o < rules->orientation_count; o++) {
        if (problem->left[rules->orientations[o].ship_class] == 0)
            continue;
        bship_cellset anchors = {0};
        for (int w = 0; w < rules->words; w++)
            anchors[w] = problem->anchors[o][w] & ~belief->unhit_anchors[o][w];
        add_candidates(belief, o, anchors);
    }
}

static bship_log contact_weight(const bship_belief *belief, const bship_prior *prior,
                                bship_berth berth)
{
    const bship_stencil *stencil = &belief->padded->stencils[berth.orientation];
    int place = belief->padded->place_of[berth.anchor];
    if (bship_array_sum(belief->hit, place, stencil->sides))
        return prior->side;
    return bship_array_sum(belief->hit, place, stencil->corners) ? prior->corner : 0;
}

bship_log bship_berth_prior(const bship_belief *belief, const bship_prior *prior, bship_berth berth)
{
    const bship_rules *rules = belief->padded->rules;
    bship_log weight = 0;
    if (prior->berths)
        weight =
            prior->berths[bship_berth_index(rules, berth)] + contact_weight(belief, prior, berth);
    if (prior->packing && bship_berth_size(rules, berth) > 1)
        weight += prior->packing * bship_array_around(belief->padded, belief->walls, berth);
    if (prior->level_power)
        weight +=
            prior->level[bship_berth_index(rules, berth)] * prior->level_power / BSHIP_LOG_ONE;
    return weight;
}

static void apply_prior(bship_belief *belief, const bship_chart *chart, const bship_prior *prior)
{
    if (prior->packing)
        bship_array_walls(belief->padded, belief->walls, chart->wreck_reach);
    bship_array_clear(belief->padded, belief->hit);
    FOR_EACH_CELL (cell, chart->hit, chart->rules->words)
        belief->hit[belief->padded->place_of[cell]] = 1;
    for (bship_candidate *candidate = belief->candidates; candidate < belief->end; candidate++)
        candidate->weight = candidate->prior = bship_berth_prior(belief, prior, candidate->berth);
}

void bship_candidates_list(bship_belief *belief, const bship_chart *chart, const bship_prior *prior,
                           int pass_ticks)
{
    belief->end = belief->candidates;
    belief->pass_ticks = 0;
    belief->other_ticks = (int)bship_problem_pose(belief->problem, chart);
    list_unhit(belief, chart, pass_ticks);
    belief->wounded = belief->end;
    if (bship_cells_count(belief->problem->hits, chart->rules->words) > 0)
        list_wounded(belief);
    if (prior->berths || prior->packing || prior->level_power)
        apply_prior(belief, chart, prior);
}
