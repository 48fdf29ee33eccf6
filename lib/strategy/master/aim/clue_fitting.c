/*
 * Making the belief agree with the clues, by iterative proportional fitting.
 *
 * A clue multiplies the weight of a berth by one factor for each cell that they share. Round by
 * round that factor is corrected by
 *
 *     the ship cells that the clue has / those that the belief expects there
 *
 * Say that a scan of nine cells finds 2, where 1.5 were expected. A berth with one cell under it
 * then gains by about 4 / 3, and one with two by 16 / 9. One with three is ruled out.
 */

#include "strategy/master/aim/belief.h"

enum {
    RULED_OUT = -24 * BSHIP_LOG_ONE,
    LARGEST_STEP = 2 * BSHIP_LOG_ONE,
    STEP_DAMPING = 2 /* A ship often has two cells in a clue, and a full step would overshoot. */
};

/* Takes the next clue, as far as it concerns cells in doubt. */
static bool next_open_clue(const bship_belief *belief, const bship_chart *chart,
                           const uint64_t *ships, int *next, bship_clue *clue)
{
    const bship_problem *problem = belief->problem;
    int words = chart->rules->words;
    while (bship_chart_next_clue(chart, next, clue)) {
        int known = bship_cells_count_common(clue->cells, ships, words);
        for (int w = 0; w < words; w++)
            clue->cells[w] &= problem->room[w] & ~problem->no_ship[w] & ~ships[w];
        clue->least = bship_max(clue->least - known, 0);
        clue->most = bship_max(clue->most - known, 0);
        if (bship_cells_count(clue->cells, words) > (clue->least > 0 ? 0 : clue->most))
            return true;
    }
    return false;
}

static void find_known_ships(const bship_belief *belief, const bship_chart *chart,
                             bship_cellset ships)
{
    bship_chart_ship_hits(chart, ships);
    bship_cells_unite(ships, belief->problem->hits, chart->rules->words);
}

bool bship_rule_out_by_clues(bship_belief *belief, const bship_chart *chart)
{
    /* Each cell is taken to be in its latest clue alone. */
    int32_t *clue_at = belief->clue_sums;
    int32_t *most_at = belief->clue_steps;
    bship_cellset ships;
    bship_clue clue;
    int clues = 0;
    find_known_ships(belief, chart, ships);
    bship_array_clear(belief->padded, clue_at);
    for (int next = 0; next_open_clue(belief, chart, ships, &next, &clue); clues++)
        FOR_EACH_CELL (cell, clue.cells, chart->rules->words) {
            clue_at[belief->padded->place_of[cell]] = clues + 1;
            most_at[belief->padded->place_of[cell]] = clue.most;
        }

    for (bship_candidate *candidate = belief->candidates; clues > 0 && candidate < belief->end;
         candidate++) {
        bship_offsets body = bship_stencil_of(belief, candidate)->body;
        for (int i = 0; i < body.count && !bship_berth_is_mine(chart->rules, candidate->berth);
             i++) {
            int place = candidate->place + body.at[i];
            int shared = 0;
            for (int k = i; clue_at[place] && k < body.count; k++)
                shared += clue_at[candidate->place + body.at[k]] == clue_at[place];
            if (shared > 0 && shared > most_at[place])
                candidate->weight = candidate->prior = RULED_OUT;
        }
    }
    return clues > 0;
}

void bship_fit_to_clues(bship_belief *belief, const bship_chart *chart)
{
    const bship_padded_board *padded = belief->padded;
    bship_array_clear(padded, belief->clue_sums);
    bship_array_clear(padded, belief->clue_steps);
    for (const bship_candidate *candidate = belief->candidates; candidate < belief->end;
         candidate++)
        if (!bship_berth_is_mine(chart->rules, candidate->berth))
            bship_array_add_berth(padded, belief->clue_sums, candidate->berth, candidate->chance);

    bship_cellset ships;
    bship_clue clue;
    find_known_ships(belief, chart, ships);
    for (int next = 0; next_open_clue(belief, chart, ships, &next, &clue);) {
        int64_t expected = 1;
        FOR_EACH_CELL (cell, clue.cells, chart->rules->words)
            expected += belief->clue_sums[padded->place_of[cell]];
        int64_t least = (int64_t)clue.least * BSHIP_CERTAIN;
        int64_t most = (int64_t)clue.most * BSHIP_CERTAIN + 1;
        int64_t wanted = expected < least ? least : expected > most ? most : expected;
        bship_log step =
            (bship_log_of((uint64_t)wanted) - bship_log_of((uint64_t)expected)) / STEP_DAMPING;
        FOR_EACH_CELL (cell, clue.cells, chart->rules->words)
            belief->clue_steps[padded->place_of[cell]] +=
                bship_max(bship_min(step, LARGEST_STEP), -LARGEST_STEP);
    }

    for (bship_candidate *candidate = belief->candidates; candidate < belief->end; candidate++) {
        if (bship_berth_is_mine(chart->rules, candidate->berth))
            continue;
        bship_log step = bship_array_sum(belief->clue_steps, candidate->place,
                                         bship_stencil_of(belief, candidate)->body);
        step = bship_max(bship_min(step, 2 * LARGEST_STEP), -2 * LARGEST_STEP);
        candidate->prior += step;
        candidate->weight += step;
    }
}
