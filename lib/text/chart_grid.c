/* A chart as a grid. It has no order, so reading one makes up replies that would draw it. */

#include "rules/coordinate.h"
#include "text/chart_text.h"
#include "text/grid.h"
#include "text/split.h"

typedef struct {
    bship_chart *chart;
    const bship_reader *reader;
    bship_typed_grid grid;
    bship_cellset water, hit, sunk;
} drawn_chart;

/* The cause has a %s for the cell. */
#define REFUSE_CELL(drawn, cell, status, cause)                                                    \
    BSHIP_FAIL_AT((drawn)->reader,                                                                 \
                  bship_grid_character((drawn)->reader, &(drawn)->grid, cell).start, status,       \
                  cause, bship_name_cell((drawn)->chart->rules, cell).text)

static bship_status sort_marks(drawn_chart *drawn)
{
    for (int cell = 0; cell < drawn->chart->rules->cells; cell++) {
        uint32_t mark = drawn->grid.marks[cell];
        if (mark == 'O' || mark == 'X' || mark == '#')
            bship_cells_add(mark == 'O'   ? drawn->water
                            : mark == 'X' ? drawn->hit
                                          : drawn->sunk,
                            cell);
        else if (mark != 0 && mark != '.')
            return REFUSE_CELL(drawn, cell, BSHIP_ERROR_SYNTAX,
                               "%s is none of . (unknown), o (water), x (hit) and # (sunk)");
    }
    return BSHIP_OK;
}

static void hear_each(bship_chart *chart, const uint64_t *cells, int kind, int ship)
{
    FOR_EACH_CELL (cell, cells, chart->rules->words)
        bship_chart_apply(chart, &(bship_compact_reply){.cell = cell, .kind = kind, .ship = ship});
}

/* Water that a wreck will mark was not fired at, as far as the grid can say. */
static void hear_misses(drawn_chart *drawn)
{
    const bship_rules *rules = drawn->chart->rules;
    bship_cellset marked = {0};
    if (bship_marks_borders(rules) && bship_tells_sinkings(rules))
        bship_add_reach(rules, drawn->sunk, marked);
    bship_cells_subtract(drawn->water, marked, rules->words);
    hear_each(drawn->chart, drawn->water, BSHIP_REPLY_MISS, BSHIP_NONE);
}

static int first_ship_afloat(const bship_chart *chart, const uint64_t *wreck)
{
    const bship_rules *rules = chart->rules;
    bship_point points[BSHIP_MAX_CELLS];
    bship_point anchor;
    int orientation =
        bship_orientation_find(rules, points, bship_points_of(rules, wreck, points), &anchor);
    if (orientation == BSHIP_NONE)
        return BSHIP_NONE;
    uint64_t ships =
        rules->classes[rules->orientations[orientation].ship_class].ships & ~chart->crossed_off;
    return ships ? bship_bits_lowest(ships) : BSHIP_NONE;
}

static bship_status hear_wreck(drawn_chart *drawn, const uint64_t *wreck)
{
    bship_chart *chart = drawn->chart;
    const bship_rules *rules = chart->rules;
    int first = bship_cells_next(wreck, rules->words, 0);
    int ship = first_ship_afloat(chart, wreck);
    if (ship == BSHIP_NONE)
        return REFUSE_CELL(drawn, first, BSHIP_ERROR_IMPOSSIBLE,
                           "the fleet has no ship left that is shaped like the wreck at %s");
    if (bship_cells_meet(wreck, chart->wreck_reach, rules->words))
        return REFUSE_CELL(drawn, first, BSHIP_ERROR_IMPOSSIBLE,
                           "the wreck at %s touches another, which these rules do not allow");

    bship_cellset hits = {0};
    bship_cells_assign(hits, wreck, rules->words);
    bship_cells_remove(hits, first);
    int named = bship_tells_ship(rules) ? ship : BSHIP_NONE;
    hear_each(chart, hits, BSHIP_REPLY_HIT, named);
    bship_chart_apply(chart,
                      &(bship_compact_reply){
                          .cell = first,
                          .kind = BSHIP_REPLY_SUNK,
                          .ship = named,
                          .size = bship_tells_size(rules) ? bship_class_of(rules, ship)->size : 0,
                          .wreck = bship_tells_wreck(rules) ? wreck : NULL});
    if (!bship_cells_within(wreck, chart->wreck, rules->words))
        return REFUSE_CELL(drawn, first, BSHIP_ERROR_AMBIGUOUS,
                           "under reveal=sunk, where the wreck at %s ends depends on the order of "
                           "the shots; list them instead");
    return BSHIP_OK;
}

static bship_status hear_separate_wrecks(drawn_chart *drawn)
{
    const bship_rules *rules = drawn->chart->rules;
    bship_status status = BSHIP_OK;
    FOR_EACH_CELL (cell, drawn->sunk, rules->words) {
        if (status || bship_cells_has(drawn->chart->wreck, cell))
            continue;
        bship_cellset wreck;
        bship_flood_fill(rules, drawn->sunk, cell, wreck);
        status = hear_wreck(drawn, wreck);
    }
    return status;
}

static bship_status hear_touching_wrecks(drawn_chart *drawn)
{
    const bship_rules *rules = drawn->chart->rules;
    bship_split split;
    bship_split_cells(rules, drawn->sunk, UINT64_MAX, &split);
    if (split.ways == 0)
        return REFUSE_CELL(drawn, split.doubtful, BSHIP_ERROR_IMPOSSIBLE,
                           "the sunk cells, from %s on, do not make up ships of this fleet");
    if (split.ways != 1)
        return REFUSE_CELL(drawn, split.doubtful, BSHIP_ERROR_AMBIGUOUS,
                           "ships may touch, and the wrecks at %s cannot be told apart; list the "
                           "shots instead");
    /* Once the small ships are gone, a bare "sunk" can only mean a larger one. */
    bship_status status = BSHIP_OK;
    for (int size = 1; size <= BSHIP_MAX_SHIP_SIZE; size++)
        for (int i = 0; !status && i < split.count; i++)
            if (bship_berth_size(rules, split.berths[i]) == size) {
                bship_cellset wreck = {0};
                bship_berth_add_body(rules, split.berths[i], wreck);
                status = hear_wreck(drawn, wreck);
            }
    return status;
}

/* Where sinkings are not told, nothing is sunk until everything is. */
static bship_status hear_silent_win(drawn_chart *drawn)
{
    const bship_rules *rules = drawn->chart->rules;
    int first = bship_cells_next(drawn->sunk, rules->words, 0);
    if (bship_cells_count(drawn->sunk, rules->words) != rules->ship_cells)
        return REFUSE_CELL(drawn, first, BSHIP_ERROR_REPLY,
                           "%s is drawn as sunk, but under reveal=hit no ship is until all are");
    bship_cells_remove(drawn->sunk, first);
    hear_each(drawn->chart, drawn->sunk, BSHIP_REPLY_HIT, BSHIP_NONE);
    bship_chart_apply(
        drawn->chart,
        &(bship_compact_reply){.cell = first, .kind = BSHIP_REPLY_SUNK, .ship = BSHIP_NONE});
    return BSHIP_OK;
}

static bship_status hear_wrecks(drawn_chart *drawn)
{
    const bship_rules *rules = drawn->chart->rules;
    if (bship_cells_count(drawn->sunk, rules->words) == 0)
        return BSHIP_OK;
    if (!bship_tells_sinkings(rules))
        return hear_silent_win(drawn);
    return bship_wreck_follows_from_hits(rules) ? hear_separate_wrecks(drawn)
                                                : hear_touching_wrecks(drawn);
}

static bship_status hear_wounds(drawn_chart *drawn)
{
    bship_chart *chart = drawn->chart;
    const bship_rules *rules = chart->rules;
    FOR_EACH_CELL (cell, drawn->hit, rules->words) {
        if (chart->afloat == 0)
            return REFUSE_CELL(drawn, cell, BSHIP_ERROR_IMPOSSIBLE,
                               "%s is hit, but every ship has sunk");
        if (bship_cells_has(chart->wreck_reach, cell))
            return REFUSE_CELL(drawn, cell, BSHIP_ERROR_IMPOSSIBLE,
                               "the hit at %s touches a wreck, which these rules do not allow");
        if (bship_tells_ship(rules) && chart->afloat > 1)
            return REFUSE_CELL(drawn, cell, BSHIP_ERROR_AMBIGUOUS,
                               "under reveal=ship the hit at %s names a ship, which a grid cannot "
                               "show; list the shots instead");
    }
    bool named = bship_tells_ship(rules) && chart->afloat > 0;
    hear_each(chart, drawn->hit, BSHIP_REPLY_HIT,
              named ? bship_bits_lowest(~chart->crossed_off) : BSHIP_NONE);
    return BSHIP_OK;
}

bship_status bship_chart_grid_read(bship_reader *reader, bship_chart *chart)
{
    drawn_chart drawn = {.chart = chart, .reader = reader};
    bship_status status = bship_grid_read(chart->rules, reader, &drawn.grid);
    if (!status)
        status = bship_expect_no_more(chart->rules, reader);
    if (!status)
        status = sort_marks(&drawn);
    if (status)
        return status;
    hear_misses(&drawn);
    status = hear_wrecks(&drawn);
    return status ? status : hear_wounds(&drawn);
}

bship_status bship_chart_grid_write(bship_writer *writer, const bship_chart *chart)
{
    /* Part of a wreck would be read as the whole of a smaller one. */
    for (int i = 0; chart->afloat > 0 && i < chart->sunk; i++)
        if (!chart->sinkings[i].whole)
            return BSHIP_ERROR_AMBIGUOUS;
    uint8_t states[BSHIP_MAX_CELLS];
    char marks[BSHIP_MAX_CELLS];
    bship_chart_view(chart, states, NULL, BSHIP_MAX_CELLS);
    for (int cell = 0; cell < chart->rules->cells; cell++)
        marks[cell] = ".oox#"[states[cell]];
    bship_grid_write(writer, chart->rules, marks);
    return BSHIP_OK;
}
