/* Reading a chart's log. */

#include "chart/chart.h"

int bship_chart_call_start(const bship_chart *chart, int shot)
{
    while (shot > 0 && !chart->log[shot - 1].last)
        shot--;
    return shot;
}

int bship_chart_call_end(const bship_chart *chart, int shot)
{
    while (!chart->log[shot].last)
        shot++;
    return shot + 1;
}

int bship_chart_find_reply(const bship_chart *chart, int reply)
{
    if (chart->answered == chart->replies)
        return reply;
    int shot = 0;
    while (shot < chart->answered && (!bship_is_first_shot(chart->log[shot]) || reply-- > 0))
        shot++;
    return shot;
}

bship_compact_reply bship_chart_reply_to(const bship_chart *chart, int shot)
{
    bship_shot logged = chart->log[shot];
    bship_compact_reply reply = {.cell = logged.cell, .kind = logged.kind, .ship = logged.ship};
    if (logged.role == BSHIP_ROLE_HEAD)
        return (bship_compact_reply){.cell = logged.kind == BSHIP_REPLY_LAUNCH ? logged.cell
                                                                               : BSHIP_NONE,
                                     .kind = logged.kind,
                                     .ship = BSHIP_NONE};
    reply.count = logged.count;
    if (logged.kind == BSHIP_REPLY_SUNK) {
        int sinking = 0;
        while (chart->sinkings[sinking].cell != logged.cell)
            sinking++;
        reply.size = chart->sinkings[sinking].size;
        reply.wreck = bship_tells_wreck(chart->rules) ? bship_chart_wreck(chart, sinking) : NULL;
    }
    return reply;
}

bool bship_chart_wreck_berth(const bship_chart *chart, int sinking, bship_berth *berth)
{
    const bship_rules *rules = chart->rules;
    const bship_sinking *sunk = &chart->sinkings[sinking];
    if (sunk->ship == BSHIP_NONE)
        return false;
    if (sunk->ship_class != rules->mine_class)
        return bship_berth_of_cells(rules, bship_chart_wreck(chart, sinking), berth) &&
               bship_berth_class(rules, *berth) == sunk->ship_class;
    *berth = bship_berth_at(rules->classes[rules->mine_class].first, sunk->cell);
    return true;
}

/* A ship for each sinking before a shot: the one sunk, or one that the rules give the same guns. */
static uint64_t ships_lost(const bship_chart *chart, int before)
{
    const bship_rules *rules = chart->rules;
    uint64_t lost = 0;
    for (int i = 0; i < chart->sunk && chart->order[chart->sinkings[i].cell] < before; i++) {
        const bship_sinking *sinking = &chart->sinkings[i];
        int best = BSHIP_NONE;
        for (int ship = 0, best_fit = -1; ship < rules->must_sink; ship++) {
            int fit =
                2 * (ship == sinking->ship) + (bship_class_of(rules, ship)->size == sinking->size);
            if (!(lost & bship_bit(ship)) && fit > best_fit) {
                best = ship;
                best_fit = fit;
            }
        }
        if (bship_chart_shot_at(chart, sinking->cell)->kind == BSHIP_REPLY_SUNK)
            lost |= bship_bit(best);
    }
    return lost;
}

int bship_chart_guns_left(const bship_chart *chart)
{
    const bship_rules *rules = chart->rules;
    if (rules->salvo > 0)
        return rules->salvo;
    if (chart->afloat > 0 && rules->settings.values[BSHIP_RULE_GUNS] == BSHIP_GUNS_ONE)
        return chart->afloat;
    int before =
        chart->afloat > 0 ? chart->length : bship_chart_call_start(chart, chart->length - 1);
    return bship_shots_in_call(rules, ships_lost(chart, before));
}

/* A mark stays a mark, so a call made those that lie round its wrecks and round no earlier one. */
void bship_chart_marks(const bship_chart *chart, int shot, bship_cellset marks)
{
    const bship_rules *rules = chart->rules;
    memset(marks, 0, sizeof(bship_cellset));
    if (shot >= chart->answered || !chart->log[shot].last)
        return;
    int start = bship_chart_call_start(chart, shot);
    int end = 0;
    while (end < chart->sunk && chart->order[chart->sinkings[end].cell] <= shot)
        end++;
    if (end == 0 || chart->order[chart->sinkings[end - 1].cell] < start)
        return;
    bship_cellset earlier = {0};
    for (int i = 0; i < end; i++)
        bship_add_reach(rules, bship_chart_wreck(chart, i),
                        chart->order[chart->sinkings[i].cell] < start ? earlier : marks);
    bship_cells_intersect(marks, rules->water, rules->words);
    bship_cells_subtract(marks, earlier, rules->words);
    bship_cells_subtract(marks, chart->unknown, rules->words);
    bship_cells_subtract(marks, chart->fired, rules->words);
}
