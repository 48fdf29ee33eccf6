#include "chart/wrecks.h"

static void cross_off(bship_chart *chart, bship_sinking *sinking, int ship_class, uint64_t ships)
{
    sinking->ship_class = (int8_t)ship_class;
    ships &= ~chart->crossed_off;
    /* Only a false reply sinks a ship twice. */
    if (!ships)
        return;
    sinking->ship = (int8_t)bship_bits_lowest(ships);
    chart->crossed_off |= bship_bit(sinking->ship);
    chart->class_afloat[ship_class]--;
}

static void add_to_wrecks(bship_chart *chart, const uint64_t *cells)
{
    for (int i = 0; i < chart->rules->words; i++)
        chart->wreck[i] |= cells[i] & chart->hit[i];
    bship_add_reach(chart->rules, cells, chart->wreck_reach);
}

/* The size is enough unless two classes share it. */
static int class_of_wreck(const bship_rules *rules, const uint64_t *wreck, int size)
{
    int found = BSHIP_NONE;
    int alike = 0;
    for (int c = 0; c < rules->class_count; c++) {
        bool fits = rules->classes[c].size == size && c != rules->mine_class;
        found = fits ? c : found;
        alike += fits;
    }
    bship_berth berth;
    if (alike < 2)
        return found;
    return bship_berth_of_cells(rules, wreck, &berth) ? bship_berth_class(rules, berth)
                                                      : BSHIP_NONE;
}

/* Whether every cell of a berth had been hit by then, and none belongs to another wreck. */
static bool could_have_sunk(const bship_chart *chart, int index, bship_berth berth)
{
    for (int i = 0; i < bship_berth_size(chart->rules, berth); i++) {
        int cell = bship_berth_cell(chart->rules, berth, i);
        if (!bship_cells_has(chart->hit, cell) ||
            chart->order[cell] > chart->order[chart->sinkings[index].cell] ||
            (bship_cells_has(chart->wreck, cell) &&
             !bship_cells_has(bship_chart_wreck(chart, index), cell)))
            return false;
    }
    return true;
}

static bool could_be_of_class(const bship_chart *chart, const bship_sinking *sinking,
                              int ship_class)
{
    if (sinking->ship_class != BSHIP_NONE)
        return sinking->ship_class == ship_class;
    return chart->class_afloat[ship_class] > 0 && ship_class != chart->rules->mine_class &&
           (sinking->size == 0 || sinking->size == chart->rules->classes[ship_class].size);
}

/* Takes as known whatever all explanations of a sinking agree on. True if that is anything new. */
static bool narrow_sinking(bship_chart *chart, int index)
{
    const bship_rules *rules = chart->rules;
    bship_sinking *sinking = &chart->sinkings[index];
    bship_cellset common;
    uint64_t classes = 0;
    int explanations = 0;
    memcpy(common, chart->hit, sizeof common);
    for (int o = 0; o < rules->orientation_count; o++) {
        int ship_class = rules->orientations[o].ship_class;
        int size =
            could_be_of_class(chart, sinking, ship_class) ? rules->classes[ship_class].size : 0;
        for (int i = 0; i < size; i++) {
            bship_berth berth;
            if (!bship_berth_through(rules, o, i, sinking->cell, &berth) ||
                !could_have_sunk(chart, index, berth))
                continue;
            bship_cellset body = {0};
            bship_berth_add_body(rules, berth, body);
            bship_cells_intersect(common, body, rules->words);
            classes |= bship_bit(ship_class);
            explanations++;
        }
    }
    sinking->whole = explanations < 2;
    if (explanations == 0)
        return false;

    bool new_class = sinking->ship_class == BSHIP_NONE && bship_bits_count(classes) == 1;
    if (new_class)
        cross_off(chart, sinking, bship_bits_lowest(classes),
                  rules->classes[bship_bits_lowest(classes)].ships);
    bool new_cells = !bship_cells_within(common, chart->wreck, rules->words);
    bship_cells_unite(bship_chart_wreck(chart, index), common, rules->words);
    add_to_wrecks(chart, common);
    return new_class || new_cells;
}

static void narrow_sinkings(bship_chart *chart)
{
    for (bool learned = true; learned;) {
        learned = false;
        for (int i = chart->sunk; i-- > 0;)
            if (!chart->sinkings[i].whole)
                learned |= narrow_sinking(chart, i);
    }
}

/* Finds the whole wreck where the rules show or imply it; otherwise only the cell that sank it. */
static bool find_wreck(const bship_chart *chart, const bship_compact_reply *reply, uint64_t *wreck)
{
    const bship_rules *rules = chart->rules;
    if (reply->wreck) {
        bship_cells_assign(wreck, reply->wreck, rules->words);
        return true;
    }
    if (bship_wreck_follows_from_hits(rules) && reply->kind == BSHIP_REPLY_SUNK) {
        bship_cellset wounded;
        memcpy(wounded, chart->hit, sizeof wounded);
        bship_cells_subtract(wounded, chart->wreck, rules->words);
        bship_flood_fill(rules, wounded, reply->cell, wreck);
        return true;
    }
    memset(wreck, 0, (size_t)rules->words * sizeof *wreck);
    bship_cells_add(wreck, reply->cell);
    if (reply->kind == BSHIP_REPLY_MINE || !bship_tells_ship(rules))
        return reply->kind == BSHIP_REPLY_MINE;
    FOR_EACH_CELL (cell, chart->hit, rules->words)
        if (bship_chart_shot_at(chart, cell)->ship == reply->ship)
            bship_cells_add(wreck, cell);
    return true;
}

void bship_chart_sink(bship_chart *chart, const bship_compact_reply *reply)
{
    const bship_rules *rules = chart->rules;
    uint64_t *wreck = bship_chart_wreck(chart, chart->sunk);
    bship_sinking *sinking = &chart->sinkings[chart->sunk++];
    *sinking = (bship_sinking){.cell = (uint16_t)reply->cell,
                               .size = (uint8_t)reply->size,
                               .ship_class = BSHIP_NONE,
                               .ship = BSHIP_NONE,
                               .whole = find_wreck(chart, reply, wreck)};
    if (reply->kind == BSHIP_REPLY_MINE) {
        add_to_wrecks(chart, wreck);
        cross_off(chart, sinking, rules->mine_class, rules->classes[rules->mine_class].ships);
        return;
    }
    if (!bship_tells_sinkings(rules)) {
        chart->afloat = 0;
        return;
    }
    chart->afloat--;
    add_to_wrecks(chart, wreck);
    bool named = reply->ship != BSHIP_NONE;
    if (named)
        cross_off(chart, sinking, rules->class_of[reply->ship], bship_bit(reply->ship));
    if (!sinking->whole) {
        narrow_sinkings(chart);
        return;
    }

    int size = bship_cells_count(wreck, rules->words);
    if (sinking->size == 0 && bship_tells_size(rules))
        sinking->size = (uint8_t)bship_min(size, BSHIP_MAX_SHIP_SIZE);
    int ship_class = named ? BSHIP_NONE : class_of_wreck(rules, wreck, size);
    if (ship_class != BSHIP_NONE)
        cross_off(chart, sinking, ship_class, rules->classes[ship_class].ships);
}
