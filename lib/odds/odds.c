/* The odds handle. */

#include "odds/odds.h"

bship_status bship_odds_new(const bship_chart *chart, const bship_limits *limits, uint64_t seed,
                            bship_odds **odds, bship_error *error)
{
    bship_budget budget;
    bship_status status = chart && odds ? bship_budget_open(limits, &budget) : BSHIP_ERROR_NULL;
    return status ? bship_report(error, status)
                  : bship_odds_reckon(chart, &budget, seed, odds, error);
}

void bship_odds_free(bship_odds *odds)
{
    if (odds)
        bship_rules_release(odds->rules, odds);
}

int32_t bship_odds_is_exact(const bship_odds *odds)
{
    return odds && odds->exact;
}

double bship_odds_layouts(const bship_odds *odds)
{
    return odds ? odds->layouts : 0;
}

double bship_odds_layouts_error(const bship_odds *odds)
{
    return odds ? odds->layouts_error : 0;
}

double bship_odds_cells_error(const bship_odds *odds)
{
    return odds ? odds->cells_error : 0;
}

/* An estimate may be far past 128 bits, and only its first digits mean anything. */
static void write_estimate(bship_writer *writer, double layouts)
{
    int zeros = 0;
    for (; layouts >= 1e6; zeros++)
        layouts /= 10;
    bship_write_number(writer, (int64_t)(2 * layouts + 1) / 2);
    while (zeros-- > 0)
        bship_write_byte(writer, '0');
}

bship_status bship_odds_write_count(const bship_odds *odds, int32_t cell, char *buffer,
                                    size_t capacity, size_t *length)
{
    if (!odds)
        return BSHIP_ERROR_NULL;
    if (cell != BSHIP_NONE && !bship_rules_has_cell(odds->rules, cell))
        return BSHIP_ERROR_OFF_BOARD;
    bship_writer writer = bship_writer_on(buffer, capacity);
    if (odds->exact)
        bship_write_count(&writer, cell == BSHIP_NONE ? odds->count : odds->cells[cell].layouts);
    else
        write_estimate(&writer,
                       odds->layouts * (cell == BSHIP_NONE ? 1 : odds->cells[cell].probability));
    return bship_writer_close(&writer, length);
}

bship_status bship_odds_view(const bship_odds *odds, int32_t ship, double *probabilities,
                             int32_t capacity)
{
    bship_status status =
        odds ? bship_view_status(odds->rules, probabilities, capacity) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    const bship_rules *rules = odds->rules;
    if (ship != BSHIP_NONE && !bship_rules_has_ship(rules, ship))
        return BSHIP_ERROR_RANGE;
    for (int cell = 0; cell < rules->cells; cell++)
        probabilities[cell] = ship == BSHIP_NONE
                                  ? odds->cells[cell].probability
                                  : odds->by_class[rules->class_of[ship] * rules->cells + cell];
    return BSHIP_OK;
}

int32_t bship_odds_certainty(const bship_odds *odds, int32_t cell)
{
    return odds && bship_rules_has_cell(odds->rules, cell) ? odds->cells[cell].certainty : 0;
}

int32_t bship_odds_best(const bship_odds *odds)
{
    return odds ? odds->best : BSHIP_NONE;
}

static bool is_likelier(const bship_odds *odds, int cell, int other)
{
    if (odds->exact)
        return bship_count_below(odds->cells[other].layouts, odds->cells[cell].layouts);
    return odds->cells[cell].probability > odds->cells[other].probability;
}

int bship_odds_likeliest(const bship_odds *odds, const uint64_t *cells)
{
    int best = BSHIP_NONE;
    FOR_EACH_CELL (cell, cells, odds->rules->words)
        if (best == BSHIP_NONE || is_likelier(odds, cell, best))
            best = cell;
    return best;
}
