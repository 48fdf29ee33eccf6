/* The lifetime of a chart, and what it shows. */

#include "chart/log.h"

bship_status bship_chart_new(const bship_rules *rules, bship_chart **chart)
{
    if (!rules || !chart)
        return BSHIP_ERROR_NULL;
    bship_chart *made = bship_allocate(bship_rules_allocator(rules), bship_chart_size(rules));
    if (!made)
        return BSHIP_ERROR_MEMORY;
    bship_chart_init(made, bship_rules_hold(rules));
    *chart = made;
    return BSHIP_OK;
}

bship_status bship_chart_copy(const bship_chart *chart, bship_chart **copy)
{
    bship_status status = chart ? bship_chart_new(chart->rules, copy) : BSHIP_ERROR_NULL;
    if (!status)
        bship_chart_assign(*copy, chart);
    return status;
}

bship_status bship_chart_reset(bship_chart *chart)
{
    if (!chart)
        return BSHIP_ERROR_NULL;
    bship_chart_clear(chart);
    return BSHIP_OK;
}

void bship_chart_free(bship_chart *chart)
{
    if (chart)
        bship_rules_release(chart->rules, chart);
}

bship_status bship_chart_rules(const bship_chart *chart, bship_rules **rules)
{
    if (!chart || !rules)
        return BSHIP_ERROR_NULL;
    *rules = bship_rules_hold(chart->rules);
    return BSHIP_OK;
}

int32_t bship_chart_shots(const bship_chart *chart)
{
    if (!chart)
        return 0;
    return bship_shot_counts(chart->rules, true) ? chart->answered + chart->dropped
                                                 : chart->replies;
}

int32_t bship_chart_replies(const bship_chart *chart)
{
    return chart ? chart->replies : 0;
}

int32_t bship_chart_afloat(const bship_chart *chart)
{
    return chart ? chart->afloat : 0;
}

int32_t bship_chart_is_sunk(const bship_chart *chart, int32_t ship)
{
    return chart && bship_rules_has_ship(chart->rules, ship) &&
           (chart->afloat == 0 || chart->crossed_off & bship_bit(ship));
}

int32_t bship_chart_is_identified(const bship_chart *chart, int32_t ship)
{
    return chart && bship_rules_has_ship(chart->rules, ship) &&
           chart->crossed_off & bship_bit(ship) &&
           (bship_tells_ship(chart->rules) || bship_class_of(chart->rules, ship)->count == 1);
}

static uint8_t charted_state(const bship_chart *chart, int cell)
{
    if (bship_cells_has(chart->hit, cell))
        return chart->afloat == 0 || bship_cells_has(chart->wreck, cell) ? BSHIP_CELL_SUNK
                                                                         : BSHIP_CELL_HIT;
    if (bship_cells_has(chart->fired, cell))
        return BSHIP_CELL_MISS;
    return bship_cells_has(chart->unknown, cell) ? BSHIP_CELL_UNKNOWN : BSHIP_CELL_MARKED;
}

static void chart_ships(const bship_chart *chart, int8_t *ships)
{
    memset(ships, BSHIP_NONE, (size_t)chart->rules->cells);
    for (int i = 0; i < chart->sunk; i++)
        FOR_EACH_CELL (cell, bship_chart_wreck(chart, i), chart->rules->words)
            if (bship_cells_has(chart->hit, cell))
                ships[cell] = chart->sinkings[i].ship;
    if (bship_tells_ship(chart->rules))
        FOR_EACH_CELL (cell, chart->fired, chart->rules->words)
            ships[cell] = bship_chart_shot_at(chart, cell)->ship;
}

bship_status bship_chart_view(const bship_chart *chart, uint8_t *states, int8_t *ships,
                              int32_t capacity)
{
    bship_status status =
        chart ? bship_view_status(chart->rules, states, capacity) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    for (int cell = 0; cell < chart->rules->cells; cell++)
        states[cell] = charted_state(chart, cell);
    if (ships)
        chart_ships(chart, ships);
    return BSHIP_OK;
}
