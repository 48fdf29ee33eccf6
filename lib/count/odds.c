/* The odds handle: counted if the budget allows, and otherwise estimated. */

#include "count/odds.h"

#include "chart/check.h"
#include "count/exact.h"

static bship_odds *blank_odds(const bship_rules *rules)
{
    size_t cells_size = (size_t)rules->cells * sizeof(bship_cell_odds);
    size_t classes_size = (size_t)rules->class_count * (size_t)rules->cells * sizeof(double);
    size_t own_size = bship_aligned(sizeof(bship_odds));
    bship_odds *odds = bship_allocate_zeroed(bship_rules_allocator(rules),
                                             own_size + bship_aligned(cells_size) + classes_size);
    if (!odds)
        return NULL;
    odds->rules = bship_rules_hold(rules);
    odds->cells = bship_inside(odds, own_size);
    odds->by_class = bship_inside(odds, own_size + bship_aligned(cells_size));
    return odds;
}

static void read_counts(bship_odds *odds, const bship_counts *counts)
{
    const bship_rules *rules = odds->rules;
    odds->exact = true;
    odds->count = counts->layouts;
    odds->layouts = bship_uint128_to_double(counts->layouts);
    for (int cell = 0; cell < rules->cells; cell++) {
        bship_cell_odds *found = &odds->cells[cell];
        for (int c = 0, at = cell; c < rules->class_count; c++, at += rules->cells) {
            if (c != rules->mine_class)
                found->layouts = bship_uint128_sum(found->layouts, counts->cells[at]);
            odds->by_class[at] = bship_uint128_to_double(counts->cells[at]) / odds->layouts;
        }
        found->probability = bship_uint128_to_double(found->layouts) / odds->layouts;
        if (bship_uint128_is_zero(found->layouts))
            found->certainty = BSHIP_CERTAIN_WATER;
        else if (bship_uint128_equal(found->layouts, counts->layouts))
            found->certainty = BSHIP_CERTAIN_SHIP;
    }
}

static bship_status count_odds(bship_odds *odds, const bship_problem *problem, bship_budget *budget)
{
    const bship_rules *rules = odds->rules;
    size_t size = (size_t)rules->class_count * (size_t)rules->cells * sizeof(bship_uint128);
    bship_counts counts = {.cells = bship_allocate_zeroed(bship_rules_allocator(rules), size)};
    bship_status status =
        counts.cells ? bship_count_exactly(problem, budget, &counts) : BSHIP_ERROR_MEMORY;
    if (!status && bship_uint128_is_zero(counts.layouts))
        status = BSHIP_ERROR_IMPOSSIBLE;
    if (!status)
        read_counts(odds, &counts);
    bship_release(bship_rules_allocator(rules), counts.cells);
    return status;
}

bship_status bship_odds_compute(const bship_chart *chart, bship_budget *budget, uint64_t seed,
                                bship_odds **odds, bship_error *error)
{
    bship_problem *problem = NULL;
    bship_odds *made = blank_odds(chart->rules);
    bship_status status =
        made ? bship_problem_of_chart(chart, budget, &problem) : BSHIP_ERROR_MEMORY;
    if (!status)
        status = count_odds(made, problem, budget);
    if (status == BSHIP_ERROR_UNDECIDED)
        status = bship_odds_estimate(made, problem, budget, seed);
    bship_problem_free(problem);
    if (status) {
        bship_odds_free(made);
        return status == BSHIP_ERROR_IMPOSSIBLE
                   ? bship_chart_report_impossible(chart, budget, error)
                   : bship_report(error, status);
    }
    made->best = chart->afloat > 0 ? bship_odds_likeliest(made, chart->unknown) : BSHIP_NONE;
    *odds = made;
    return BSHIP_OK;
}

bship_status bship_odds_new(const bship_chart *chart, const bship_limits *limits, uint64_t seed,
                            bship_odds **odds, bship_error *error)
{
    bship_budget budget;
    bship_status status = chart && odds ? bship_budget_open(limits, &budget) : BSHIP_ERROR_NULL;
    return status ? bship_report(error, status)
                  : bship_odds_compute(chart, &budget, seed, odds, error);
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
        bship_write_uint128(&writer, cell == BSHIP_NONE ? odds->count : odds->cells[cell].layouts);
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
        return bship_uint128_below(odds->cells[other].layouts, odds->cells[cell].layouts);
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
