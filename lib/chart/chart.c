/* The lifetime of a chart, and what it shows. */

#include "chart/clues.h"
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
    bship_chart *made = NULL;
    bship_status status = chart && copy ? bship_chart_new(chart->rules, &made) : BSHIP_ERROR_NULL;
    if (!status)
        status = bship_chart_assign(made, chart);
    if (status)
        bship_chart_free(made);
    else
        *copy = made;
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
    if (!chart)
        return;
    bship_chart_unreserve(chart);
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
    return chart->replies + (bship_shot_counts(chart->rules, true) ? chart->repeats : 0);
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
           ((chart->afloat == 0 && ship < chart->rules->must_sink) ||
            chart->crossed_off & bship_bit(ship));
}

int32_t bship_chart_is_identified(const bship_chart *chart, int32_t ship)
{
    return chart && bship_rules_has_ship(chart->rules, ship) &&
           chart->crossed_off & bship_bit(ship) &&
           (bship_names_ships(chart->rules) || bship_class_of(chart->rules, ship)->count == 1);
}

bship_status bship_chart_wreck_position(const bship_chart *chart, int32_t ship,
                                        int32_t *orientation, int32_t *column, int32_t *row)
{
    if (!chart || !bship_rules_has_ship(chart->rules, ship))
        return chart ? BSHIP_ERROR_RANGE : BSHIP_ERROR_NULL;
    const bship_rules *rules = chart->rules;
    bship_berth berth;
    int i = 0;
    while (i < chart->sunk && chart->sinkings[i].ship != ship)
        i++;
    if (i == chart->sunk || !chart->sinkings[i].whole || !bship_chart_wreck_berth(chart, i, &berth))
        return BSHIP_ERROR_HIDDEN;
    bship_position_export(rules, ship, berth.orientation, bship_point_of(rules, berth.anchor),
                          orientation, column, row);
    return BSHIP_OK;
}

int32_t bship_chart_pending(const bship_chart *chart)
{
    return chart && bship_chart_awaits_reply(chart) ? chart->log[chart->answered].cell : BSHIP_NONE;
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

/* What only the modern rules can show. */
static void chart_land_mines_and_clues(const bship_chart *chart, uint8_t *states)
{
    const bship_rules *rules = chart->rules;
    for (int w = 0; w < rules->words; w++)
        for (uint64_t land = rules->board[w] & ~rules->water[w]; land; land &= land - 1)
            states[w * 64 + bship_bits_lowest(land)] = BSHIP_CELL_LAND;
    for (int i = 0; i < chart->sunk && rules->mine_class != BSHIP_NONE; i++)
        if (chart->sinkings[i].ship_class == rules->mine_class)
            states[chart->sinkings[i].cell] = BSHIP_CELL_MINE;
    if (chart->clues == 0)
        return;
    bship_sightings known;
    bship_chart_sightings(chart, &known);
    for (int cell = 0; cell < rules->cells; cell++) {
        bool ship = bship_cells_has(known.ship, cell);
        bool settled = ship || bship_cells_has(known.no_ship, cell);
        if (bship_cells_has(known.blind, cell))
            states[cell] = !settled            ? BSHIP_CELL_BLIND
                           : !ship             ? BSHIP_CELL_MISS
                           : chart->afloat > 0 ? BSHIP_CELL_HIT
                                               : BSHIP_CELL_SUNK;
        else if (settled && states[cell] == BSHIP_CELL_UNKNOWN)
            states[cell] = ship ? BSHIP_CELL_SEEN : BSHIP_CELL_CLEAR;
    }
}

void bship_chart_ships(const bship_chart *chart, int8_t *ships)
{
    memset(ships, BSHIP_NONE, (size_t)chart->rules->cells);
    for (int i = 0; i < chart->sunk; i++)
        FOR_EACH_CELL (cell, bship_chart_wreck(chart, i), chart->rules->words)
            if (bship_cells_has(chart->hit, cell))
                ships[cell] = chart->sinkings[i].ship;
    if (bship_tells_ship(chart->rules))
        FOR_EACH_CELL (cell, chart->hit, chart->rules->words)
            if (bship_chart_shot_at(chart, cell)->kind != BSHIP_REPLY_MINE)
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
    chart_land_mines_and_clues(chart, states);
    if (ships)
        bship_chart_ships(chart, ships);
    return BSHIP_OK;
}
