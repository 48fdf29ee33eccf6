/* Which berths survive a chart's replies. */

#include "chart/chart.h"

/* Whether a ship has its name on no hit but the `hits` that lie on one berth. */
static bool is_named_only_there(const bship_chart *chart, int ship, int hits)
{
    FOR_EACH_CELL (cell, chart->hit, chart->rules->words)
        hits -= bship_chart_shot_at(chart, cell)->ship == ship;
    return hits == 0;
}

/* `last` is the latest shot of the `hits` on the berth. */
static bool draws_the_replies(const bship_chart *chart, bship_berth berth, int hits, int last)
{
    const bship_rules *rules = chart->rules;
    int size = bship_berth_size(rules, berth);
    int ship = chart->log[last].ship;
    if (ship != BSHIP_NONE &&
        (rules->class_of[ship] != bship_berth_class(rules, berth) ||
         (bship_tells_ship(rules) && !is_named_only_there(chart, ship, hits))))
        return false;
    for (int i = 0; i < size; i++) {
        int cell = bship_berth_cell(rules, berth, i);
        if (!bship_cells_has(chart->hit, cell))
            continue;
        bship_cellset wreck;
        bship_damage damage = {ship, berth, .sinks = hits == size && chart->order[cell] == last};
        bship_compact_reply drawn = bship_reply_to_shot(rules, cell, &damage, wreck);
        bship_compact_reply given = bship_chart_reply_to(chart, chart->order[cell]);
        if (!bship_replies_equal(rules, &drawn, &given))
            return false;
    }
    return true;
}

bool bship_berth_is_consistent(const bship_chart *chart, bship_berth berth)
{
    const bship_rules *rules = chart->rules;
    int hits = 0;
    int last = 0;
    for (int i = 0; i < bship_berth_size(rules, berth); i++) {
        int cell = bship_berth_cell(rules, berth, i);
        if (bship_cells_has(chart->hit, cell)) {
            hits++;
            last = bship_max(last, chart->order[cell]);
        } else if (!bship_cells_has(chart->unknown, cell) &&
                   !(bship_cells_has(chart->fired, cell) &&
                     bship_chart_shot_at(chart, cell)->kind == BSHIP_REPLY_BLIND)) {
            return false;
        }
    }
    if (rules->touch != BSHIP_TOUCH_SIDES) {
        bship_cellset reach = {0};
        bship_berth_add_reach(rules, berth, reach);
        bship_cells_intersect(reach, chart->hit, rules->words);
        if (bship_cells_count(reach, rules->words) != hits)
            return false;
    }
    if (hits > 0 && bship_berth_is_mine(rules, berth))
        return chart->log[last].kind == BSHIP_REPLY_MINE;
    /* Without sinkings only the win is told, and that depends on no single berth. */
    return hits == 0 || !bship_tells_sinkings(rules) || draws_the_replies(chart, berth, hits, last);
}
