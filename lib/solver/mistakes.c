#include "solver/mistakes.h"

#include "solver/filter.h"

bool bship_cells_of_wounded_ships(const bship_problem *problem, bship_cellset cells)
{
    const bship_rules *rules = problem->rules;
    bship_cellset maybe_sunk = {0};
    memset(cells, 0, sizeof(bship_cellset));
    if (bship_cells_count(problem->hits, rules->words) == 0)
        return false;
    for (int o = 0; o < rules->orientation_count; o++) {
        bship_cellset anchors;
        bship_free_anchors(problem, o, problem->hits, anchors);
        for (int w = 0; w < rules->words; w++)
            anchors[w] ^= problem->anchors[o][w];
        FOR_EACH_CELL (anchor, anchors, rules->words) {
            bship_berth berth = bship_berth_at(o, anchor);
            bool hit_all_over =
                bship_berth_count(rules, berth, problem->hits) == bship_berth_size(rules, berth);
            bship_berth_add_body(rules, berth, hit_all_over ? maybe_sunk : cells);
        }
    }
    bship_cells_subtract(cells, problem->hits, rules->words);
    return !bship_cells_within(problem->hits, maybe_sunk, rules->words);
}
