#include "strategy/master/luck.h"

#include <math.h>

void luck_start(luck_meter *meter, const bship_board *board)
{
    const bship_rules *rules = board->chart->rules;
    meter->board = board;
    for (int ship = 0; ship < rules->ship_count; ship++) {
        const bship_class *ship_class = bship_class_of(rules, ship);
        bship_cellset taken = {0};
        for (int other = 0; other < rules->ship_count; other++)
            if (other != ship)
                bship_berth_add_reach(rules, board->berths[other], taken);
        if (!meter->berths[ship])
            meter->berths[ship] = calloc((size_t)(ship_class->end - ship_class->first),
                                         (size_t)rules->cells * sizeof(bship_berth));
        if (!meter->berths[ship])
            abort();
        meter->count[ship] = 0;
        for (int o = ship_class->first; o < ship_class->end; o++)
            FOR_EACH_CELL (anchor, rules->orientations[o].anchors, rules->words)
                if (!bship_berth_meets(rules, bship_berth_at(o, anchor), taken))
                    meter->berths[ship][meter->count[ship]++] = bship_berth_at(o, anchor);
    }
}

void luck_free(luck_meter *meter)
{
    for (int ship = 0; ship < BSHIP_MAX_SHIPS; ship++)
        free(meter->berths[ship]);
}

/* Returns the outcome less its chance, and keeps the berths that would have the same outcome. */
static double surprise(luck_meter *meter, int ship, int cell)
{
    const bship_rules *rules = meter->board->chart->rules;
    bool hit = meter->board->ships[cell] == ship;
    int before = meter->count[ship];
    int kept = 0;
    for (int i = 0; i < before; i++)
        if (bship_berth_covers(rules, meter->berths[ship][i], cell) == hit)
            meter->berths[ship][kept++] = meter->berths[ship][i];
    meter->count[ship] = kept;
    return (hit ? 1 : -1) * (1 - (double)kept / before);
}

/* The mean time to find the last of some ships, if each takes a time uniform up to its span. */
static double last_found(const double *spans, int count, int without)
{
    enum { STEPS = 8 };
    double longest = 0;
    for (int i = 0; i < count; i++)
        longest = i == without ? longest : fmax(longest, spans[i]);
    double mean = 0;
    for (int step = 0; step < STEPS; step++) {
        double time = (step + 0.5) * longest / STEPS;
        double all_found = 1;
        for (int i = 0; i < count; i++)
            all_found *= i == without || time >= spans[i] ? 1 : time / spans[i];
        mean += (1 - all_found) * longest / STEPS;
    }
    return mean;
}

/* The shots that could pass before a ship is found. Only the chart may be used to guess it. */
static double span_of(const bship_belief *belief, const bship_chart *chart, int ship)
{
    const bship_class_candidates *group = &belief->unhit[chart->rules->class_of[ship]];
    double berths = (double)(group->end - group->first);
    int size = bship_class_of(chart->rules, ship)->size;
    double free_borders = belief->apart ? 0.55 + 0.45 * pow(0.8, chart->afloat - 1) : 1;
    return free_borders * (size == 1 ? berths : 2.4 * pow(berths, 0.74) / size);
}

void luck_of_shot(luck_meter *meter, const bship_belief *belief, int cell, double luck[LUCKS])
{
    const bship_chart *chart = meter->board->chart;
    double spans[BSHIP_MAX_SHIPS] = {0};
    double surprises[BSHIP_MAX_SHIPS];
    int hidden = 0;
    memset(luck, 0, LUCKS * sizeof *luck);
    for (int ship = 0; ship < chart->rules->ship_count; ship++) {
        int size = bship_class_of(chart->rules, ship)->size;
        if (meter->board->intact[ship] == size) {
            spans[hidden] = span_of(belief, chart, ship);
            surprises[hidden] = surprise(meter, ship, cell);
            luck[LUCK_IN_FINDING] += surprises[hidden];
            luck[LUCK_IN_SIZE] += surprises[hidden++] * size * bship_chart_unknown(chart) / 100;
        } else if (meter->board->intact[ship] > 0) {
            luck[LUCK_IN_SINKING] += surprise(meter, ship, cell);
        }
    }
    meter->hunt = last_found(spans, hidden, BSHIP_NONE);
    for (int i = 0; i < hidden; i++)
        if (surprises[i] != 0)
            luck[LUCK_IN_TIME] += surprises[i] * (meter->hunt - last_found(spans, hidden, i));
}
