/* A chart as a grid. It has no order, so reading one makes up replies that would draw it. */

#include "chart/log.h"
#include "solver/split.h"
#include "text/format/format.h"

typedef struct {
    bship_chart *chart;
    const bship_reader *reader;
    const bship_glyph *grid;
    bship_cellset water, hit, sunk, mines;
} drawn_chart;

static bship_status refuse_drawn_cell(const drawn_chart *drawn, int cell, bship_reason reason)
{
    bship_error_fill(drawn->reader->error,
                     BSHIP_MESSAGE_FOR(reason, bship_name_cell(drawn->chart->rules, cell).text));
    bship_reader_locate(drawn->reader, bship_glyph_text(drawn->reader, drawn->grid[cell]).start);
    return bship_reason_status(reason);
}

/* Under reveal=count, each is a blind salvo of one shot. */
static void apply_each(bship_chart *chart, const uint64_t *cells, int kind, int ship)
{
    bship_compact_reply reply = {.kind = kind, .ship = ship};
    if (bship_role_of_shots(chart->rules) == BSHIP_ROLE_BLIND)
        reply = (bship_compact_reply){
            .kind = BSHIP_REPLY_BLIND, .ship = BSHIP_NONE, .count = kind == BSHIP_REPLY_HIT};
    FOR_EACH_CELL (cell, cells, chart->rules->words) {
        reply.cell = cell;
        bship_chart_apply(chart, &reply);
    }
}

/* Water that a wreck will mark was not fired at, as far as the grid can say. */
static void apply_misses(drawn_chart *drawn)
{
    const bship_rules *rules = drawn->chart->rules;
    bship_cellset marked = {0};
    if (bship_marks_borders(rules)) {
        bship_add_reach(rules, drawn->sunk, marked);
        bship_add_reach(rules, drawn->mines, marked);
    }
    bship_cells_intersect(drawn->water, rules->water, rules->words);
    bship_cells_subtract(drawn->water, marked, rules->words);
    apply_each(drawn->chart, drawn->water, BSHIP_REPLY_MISS, BSHIP_NONE);
}

static bship_status apply_mines(drawn_chart *drawn)
{
    bship_chart *chart = drawn->chart;
    FOR_EACH_CELL (cell, drawn->mines, chart->rules->words) {
        if (chart->class_afloat[chart->rules->mine_class] == 0 ||
            bship_cells_has(chart->wreck_reach, cell))
            return refuse_drawn_cell(drawn, cell, BSHIP_REASON_DRAWN_MINE);
        bship_chart_apply(chart, &(bship_compact_reply){
                                     .cell = cell, .kind = BSHIP_REPLY_MINE, .ship = BSHIP_NONE});
    }
    return BSHIP_OK;
}

static bship_status apply_wreck(drawn_chart *drawn, const uint64_t *wreck)
{
    bship_chart *chart = drawn->chart;
    const bship_rules *rules = chart->rules;
    int first = bship_cells_next(wreck, rules->words, 0);
    bship_point points[BSHIP_MAX_CELLS];
    bship_point anchor;
    int size = bship_points_of(rules, wreck, points);
    int orientation = bship_orientation_find(rules, points, size, &anchor);
    uint64_t ships =
        bship_ships_shaped(rules, points, size) & ~(chart->crossed_off | bship_mines(rules));
    if (!ships)
        return refuse_drawn_cell(drawn, first, BSHIP_REASON_DRAWN_WRECK_NO_SHIP);
    if (bship_cells_meet(wreck, chart->wreck_reach, rules->words))
        return refuse_drawn_cell(drawn, first, BSHIP_REASON_DRAWN_WRECKS_TOUCH);

    bship_damage damage = {
        .ship = bship_bits_lowest(ships),
        .berth = bship_berth_at(orientation, bship_cell_at(rules, anchor.column, anchor.row))};
    for (int i = 1; i <= size; i++) {
        bship_cellset body;
        damage.sinks = i == size;
        bship_compact_reply reply = bship_reply_to_shot(
            rules, bship_berth_cell(rules, damage.berth, i % size), &damage, body);
        bship_chart_apply(chart, &reply);
    }
    if (!bship_cells_within(wreck, chart->wreck, rules->words))
        return refuse_drawn_cell(drawn, first, BSHIP_REASON_DRAWN_WRECK_END);
    return BSHIP_OK;
}

static bship_status apply_separate_wrecks(drawn_chart *drawn)
{
    const bship_rules *rules = drawn->chart->rules;
    bship_status status = BSHIP_OK;
    FOR_EACH_CELL (cell, drawn->sunk, rules->words) {
        if (status || bship_cells_has(drawn->chart->wreck, cell))
            continue;
        bship_cellset wreck;
        bship_flood_fill(rules, drawn->sunk, cell, wreck);
        status = apply_wreck(drawn, wreck);
    }
    return status;
}

static bship_status apply_touching_wrecks(drawn_chart *drawn)
{
    const bship_rules *rules = drawn->chart->rules;
    bship_split split;
    if (bship_split_cells(rules, drawn->sunk, ~bship_mines(rules), &split))
        return bship_report(drawn->reader->error, BSHIP_ERROR_MEMORY);
    if (split.ways == 0)
        return refuse_drawn_cell(drawn, split.doubtful, BSHIP_REASON_DRAWN_WRECKS_NO_SHIPS);
    if (split.ways != 1)
        return refuse_drawn_cell(drawn, split.doubtful, BSHIP_REASON_DRAWN_WRECKS_IN_DOUBT);
    /* Once the small ships are gone, a bare "sunk" can only mean a larger one. */
    bship_status status = BSHIP_OK;
    for (int size = 1; size <= BSHIP_MAX_SHIP_SIZE; size++)
        for (int i = 0; !status && i < split.count; i++)
            if (bship_berth_size(rules, split.berths[i]) == size) {
                bship_cellset wreck = {0};
                bship_berth_add_body(rules, split.berths[i], wreck);
                status = apply_wreck(drawn, wreck);
            }
    return status;
}

/* Where sinkings are not told, nothing is sunk until everything is. */
static bship_status apply_silent_win(drawn_chart *drawn)
{
    const bship_rules *rules = drawn->chart->rules;
    int first = bship_cells_next(drawn->sunk, rules->words, 0);
    if (bship_cells_count(drawn->sunk, rules->words) != rules->ship_cells)
        return refuse_drawn_cell(drawn, first, BSHIP_REASON_DRAWN_SUNK_BEFORE_WIN);
    bship_cells_remove(drawn->sunk, first);
    apply_each(drawn->chart, drawn->sunk, BSHIP_REPLY_HIT, BSHIP_NONE);
    bship_chart_apply(
        drawn->chart,
        &(bship_compact_reply){.cell = first, .kind = BSHIP_REPLY_SUNK, .ship = BSHIP_NONE});
    return BSHIP_OK;
}

static bship_status apply_wrecks(drawn_chart *drawn)
{
    const bship_rules *rules = drawn->chart->rules;
    if (bship_cells_count(drawn->sunk, rules->words) == 0)
        return BSHIP_OK;
    if (!bship_tells_sinkings(rules))
        return apply_silent_win(drawn);
    return bship_wreck_follows_from_hits(rules) ? apply_separate_wrecks(drawn)
                                                : apply_touching_wrecks(drawn);
}

static bship_status apply_wounds(drawn_chart *drawn)
{
    bship_chart *chart = drawn->chart;
    const bship_rules *rules = chart->rules;
    FOR_EACH_CELL (cell, drawn->hit, rules->words) {
        if (chart->afloat == 0)
            return refuse_drawn_cell(drawn, cell, BSHIP_REASON_DRAWN_HIT_AFTER_WIN);
        if (bship_cells_has(chart->wreck_reach, cell))
            return refuse_drawn_cell(drawn, cell, BSHIP_REASON_DRAWN_HIT_BY_WRECK);
        if (bship_tells_ship(rules) && chart->afloat > 1)
            return refuse_drawn_cell(drawn, cell, BSHIP_REASON_DRAWN_HIT_UNNAMED);
    }
    bool named = bship_tells_ship(rules) && chart->afloat > 0;
    apply_each(chart, drawn->hit, BSHIP_REPLY_HIT,
               named ? bship_bits_lowest(~chart->crossed_off) : BSHIP_NONE);
    return BSHIP_OK;
}

bship_status bship_chart_from_grid(bship_chart *chart, const bship_reader *reader,
                                   const bship_glyph *grid)
{
    drawn_chart drawn = {.chart = chart, .reader = reader, .grid = grid};
    for (int cell = 0; cell < chart->rules->cells; cell++) {
        uint32_t glyph = grid[cell].character;
        bool modern = bship_glyph_is_land_or_mine(chart->rules, glyph);
        uint64_t *set = glyph == 'O'                          ? drawn.water
                        : glyph == 'X'                        ? drawn.hit
                        : glyph == '#'                        ? drawn.sunk
                        : glyph == BSHIP_MINE_GLYPH && modern ? drawn.mines
                                                              : NULL;
        if (set && set != drawn.water && bship_is_land(chart->rules, cell))
            return refuse_drawn_cell(&drawn, cell, BSHIP_REASON_DRAWN_ON_LAND);
        if (set)
            bship_cells_add(set, cell);
        else if (!modern && glyph != 0 && glyph != '.' && glyph != '~' && glyph != '_')
            return refuse_drawn_cell(&drawn, cell, BSHIP_REASON_CHART_GLYPH);
    }
    apply_misses(&drawn);
    bship_status status = apply_mines(&drawn);
    if (!status)
        status = apply_wrecks(&drawn);
    return status ? status : apply_wounds(&drawn);
}

bship_status bship_chart_grid_write(bship_writer *writer, const bship_chart *chart)
{
    static const uint16_t state_glyphs[] = {[BSHIP_CELL_UNKNOWN] = '.',
                                            [BSHIP_CELL_MISS] = 'o',
                                            [BSHIP_CELL_MARKED] = 'o',
                                            [BSHIP_CELL_HIT] = 'x',
                                            [BSHIP_CELL_SUNK] = '#',
                                            [BSHIP_CELL_LAND] = BSHIP_LAND_GLYPH,
                                            [BSHIP_CELL_MINE] = BSHIP_MINE_GLYPH};
    if (chart->clues > 0)
        return BSHIP_ERROR_AMBIGUOUS;
    /* Part of a wreck would be read as the whole of a smaller one. */
    for (int i = 0; chart->afloat > 0 && i < chart->sunk; i++)
        if (!chart->sinkings[i].whole)
            return BSHIP_ERROR_AMBIGUOUS;
    uint8_t states[BSHIP_MAX_CELLS];
    uint16_t glyphs[BSHIP_MAX_CELLS];
    bship_chart_view(chart, states, NULL, BSHIP_MAX_CELLS);
    for (int cell = 0; cell < chart->rules->cells; cell++)
        glyphs[cell] = state_glyphs[states[cell]];
    bship_grid_write(writer, chart->rules, glyphs);
    return BSHIP_OK;
}
