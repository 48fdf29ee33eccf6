/* Listing the berths that a chart leaves open. */

#include "strategy/master/belief.h"

enum { TOIL_PER_WORD = 4, TOIL_PER_BERTH = 16 };

/* Sets aside the wrecks that are known in full; all other hits are left for the stories. */
static void settle_wrecks(bship_belief *belief, const bship_chart *chart)
{
    const bship_rules *rules = chart->rules;
    bship_cells_assign(belief->hits, chart->hit, rules->words);
    for (int c = 0; c < rules->class_count; c++)
        belief->loose[c].left = rules->classes[c].count;
    for (int i = 0; i < chart->sunk; i++) {
        const bship_sinking *sinking = &chart->sinkings[i];
        if (!sinking->whole)
            continue;
        bship_cells_subtract(belief->hits, bship_chart_wreck(chart, i), rules->words);
        if (sinking->ship != BSHIP_NONE)
            belief->loose[sinking->ship_class].left--;
    }
}

/* Finds the berths of an orientation that lie wholly on `cells`. */
static void anchors_on(const bship_rules *rules, int orientation, const uint64_t *cells,
                       uint64_t *anchors)
{
    const bship_orientation *lie = &rules->orientations[orientation];
    for (int word = 0; word < rules->words; word++) {
        uint64_t kept = lie->anchors[word];
        for (int i = 0; i < lie->shape.size && kept; i++) {
            int from = word + lie->offsets[i] / 64;
            int shift = lie->offsets[i] % 64;
            uint64_t next = from + 1 < rules->words ? cells[from + 1] : 0;
            kept &= cells[from] >> shift | next << 1 << (63 - shift);
        }
        anchors[word] = kept;
    }
}

static void add_suspects(bship_belief *belief, int orientation, const uint64_t *anchors)
{
    const bship_grid *grid = belief->grid;
    bship_suspect *next = belief->end;
    for (int word = 0; word < grid->rules->words; word++)
        for (uint64_t rest = anchors[word]; rest; rest &= rest - 1) {
            int anchor = word * 64 + bship_bits_lowest(rest);
            *next++ = (bship_suspect){.berth = bship_berth_at(orientation, anchor),
                                      .spot = grid->spot_of[anchor]};
        }
    belief->visits += (int)(next - belief->end) * grid->moulds[orientation].body.count;
    belief->end = next;
}

/* Where there are too many berths to visit, some orientations of a class stand for them all. */
static void list_loose(bship_belief *belief, const bship_chart *chart, int most_visits)
{
    const bship_rules *rules = chart->rules;
    bship_cellset near_hits;
    bship_cellset open;
    bship_cells_assign(near_hits, chart->wreck_reach, rules->words);
    bship_add_reach(rules, belief->hits, near_hits);
    bship_cells_assign(open, chart->unknown, rules->words);
    bship_cells_subtract(open, near_hits, rules->words);

    int visits = 0;
    for (int o = 0; o < rules->orientation_count; o++) {
        anchors_on(rules, o, open, belief->anchors[o]);
        visits +=
            bship_cells_count(belief->anchors[o], rules->words) * rules->orientations[o].shape.size;
    }
    for (int c = 0; c < rules->class_count; c++) {
        const bship_class *kind = &rules->classes[c];
        int turns = kind->end - kind->first;
        int step = bship_min(1 + visits / most_visits, turns);
        belief->loose[c].first = belief->end;
        if (chart->class_afloat[c] > 0)
            for (int o = kind->first + (chart->replies + c) % step; o < kind->end; o += step)
                add_suspects(belief, o, belief->anchors[o]);
        belief->loose[c].end = belief->end;
    }
}

static void list_wounded(bship_belief *belief, const bship_chart *chart)
{
    const bship_rules *rules = chart->rules;
    bship_cellset possible;
    bship_cellset anchors;
    memcpy(possible, chart->unknown, sizeof possible);
    bship_cells_subtract(possible, chart->wreck_reach, rules->words);
    bship_cells_unite(possible, belief->hits, rules->words);
    for (int o = 0; o < rules->orientation_count; o++) {
        if (belief->loose[rules->orientations[o].ship_class].left == 0)
            continue;
        anchors_on(rules, o, possible, anchors);
        bship_cells_subtract(anchors, belief->anchors[o], rules->words);
        FOR_EACH_CELL (anchor, anchors, rules->words) {
            bship_berth berth = bship_berth_at(o, anchor);
            belief->toil += TOIL_PER_BERTH;
            if (!bship_berth_meets(rules, berth, belief->hits) ||
                !bship_berth_is_consistent(chart, berth))
                bship_cells_remove(anchors, anchor);
        }
        add_suspects(belief, o, anchors);
    }
}

static void apply_prior(bship_belief *belief, const bship_chart *chart, const bship_prior *prior)
{
    const bship_rules *rules = chart->rules;
    bship_field_clear(belief->grid, belief->struck);
    FOR_EACH_CELL (cell, chart->hit, rules->words)
        belief->struck[belief->grid->spot_of[cell]] = 1;
    for (bship_suspect *suspect = belief->suspects; suspect < belief->end; suspect++) {
        const bship_mould *mould = bship_mould_of(belief, suspect);
        suspect->prior = prior->berths[bship_berth_index(rules, suspect->berth)];
        if (bship_field_sum(belief->struck, suspect->spot, mould->sides))
            suspect->prior += prior->side;
        else if (bship_field_sum(belief->struck, suspect->spot, mould->corners))
            suspect->prior += prior->corner;
        suspect->weight = suspect->prior;
    }
}

void bship_suspects_list(bship_belief *belief, const bship_chart *chart, const bship_prior *prior,
                         int most_visits)
{
    belief->end = belief->suspects;
    belief->visits = 0;
    belief->toil = chart->rules->orientation_count * chart->rules->words * TOIL_PER_WORD;
    settle_wrecks(belief, chart);
    list_loose(belief, chart, most_visits);
    belief->wounded = belief->end;
    if (bship_cells_count(belief->hits, chart->rules->words) > 0)
        list_wounded(belief, chart);
    if (prior->berths)
        apply_prior(belief, chart, prior);
}
