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
    while (shot < chart->answered && (chart->log[shot].repeated || reply-- > 0))
        shot++;
    return shot;
}

bship_compact_reply bship_chart_reply_to(const bship_chart *chart, int shot)
{
    bship_shot logged = chart->log[shot];
    bship_compact_reply reply = {.cell = logged.cell, .kind = logged.kind, .ship = logged.ship};
    if (logged.kind == BSHIP_REPLY_SUNK) {
        int sinking = 0;
        while (chart->sinkings[sinking].cell != logged.cell)
            sinking++;
        reply.size = chart->sinkings[sinking].size;
        reply.wreck = bship_tells_wreck(chart->rules) ? bship_chart_wreck(chart, sinking) : NULL;
    }
    return reply;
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
    bship_cells_subtract(marks, earlier, rules->words);
    bship_cells_subtract(marks, chart->unknown, rules->words);
    bship_cells_subtract(marks, chart->fired, rules->words);
}
