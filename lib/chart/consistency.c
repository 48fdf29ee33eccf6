/* Which berths survive a chart's replies. */

#include "chart/chart.h"

/* Whether the hits that name a ship are just those on this berth, which is one of its own. */
static bool names_agree(const bship_chart *chart, bship_berth berth, int ship, const uint64_t *body)
{
    const bship_rules *rules = chart->rules;
    FOR_EACH_CELL (cell, chart->hit, rules->words) {
        bool named = bship_chart_log(chart)[bship_chart_order(chart)[cell]].ship == ship;
        if (named != bship_cells_has(body, cell))
            return false;
    }
    return rules->class_of[ship] == rules->orientations[berth.orientation].ship_class;
}

/* Whether the last shot at a berth that is hit all over announced just this sinking. */
static bool sinking_agrees(const bship_chart *chart, int shot, int size, const uint64_t *body)
{
    bship_compact_reply answer = bship_chart_answer(chart, shot);
    return answer.kind == BSHIP_REPLY_SUNK && (answer.size == 0 || answer.size == size) &&
           (!answer.wreck ||
            memcmp(answer.wreck, body, (size_t)chart->rules->words * sizeof *body) == 0);
}

bool bship_berth_is_consistent(const bship_chart *chart, bship_berth berth)
{
    const bship_rules *rules = chart->rules;
    int size = bship_berth_size(rules, berth);
    int hits = 0;
    int sinkings = 0;
    int last = 0;
    for (int i = 0; i < size; i++) {
        int cell = bship_berth_cell(rules, berth, i);
        if (bship_cells_has(chart->hit, cell)) {
            int shot = bship_chart_order(chart)[cell];
            hits++;
            sinkings += bship_chart_log(chart)[shot].kind == BSHIP_REPLY_SUNK;
            last = bship_max(last, shot);
        } else if (!bship_cells_has(chart->unknown, cell)) {
            return false;
        }
    }

    bship_cellset body = {0};
    bship_cellset border = {0};
    bship_berth_add_body(rules, berth, body);
    bship_berth_add_reach(rules, berth, border);
    bship_cells_subtract(border, body, rules->words);
    if (bship_cells_meet(border, chart->hit, rules->words))
        return false;
    if (hits == 0 || !bship_tells_sinkings(rules))
        return true;
    if (bship_tells_ship(rules) &&
        !names_agree(chart, berth, bship_chart_log(chart)[last].ship, body))
        return false;
    return hits < size ? sinkings == 0 : sinkings == 1 && sinking_agrees(chart, last, size, body);
}
