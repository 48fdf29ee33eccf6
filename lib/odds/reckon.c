/* Working out the odds of a chart: by a census if the budget allows, and otherwise by a sample. */

#include "odds/census.h"
#include "odds/estimate.h"
#include "odds/odds.h"
#include "odds/search.h"

enum { SEARCH_SHARE = 8, SAMPLE_TICKS_A_BERTH = 10 };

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

static void read_census(bship_odds *odds, const bship_census *census)
{
    const bship_rules *rules = odds->rules;
    odds->exact = true;
    odds->count = census->layouts;
    odds->layouts = bship_count_to_double(census->layouts);
    for (int cell = 0; cell < rules->cells; cell++) {
        bship_cell_odds *found = &odds->cells[cell];
        for (int at = cell; at < rules->class_count * rules->cells; at += rules->cells) {
            found->layouts = bship_count_sum(found->layouts, census->cells[at]);
            odds->by_class[at] = bship_count_to_double(census->cells[at]) / odds->layouts;
        }
        found->probability = bship_count_to_double(found->layouts) / odds->layouts;
        if (bship_count_is_zero(found->layouts))
            found->certainty = BSHIP_CERTAIN_WATER;
        else if (bship_count_equal(found->layouts, census->layouts))
            found->certainty = BSHIP_CERTAIN_SHIP;
    }
}

static bship_status count_exactly(bship_odds *odds, const bship_puzzle *puzzle,
                                  bship_budget *budget)
{
    const bship_rules *rules = odds->rules;
    size_t size = (size_t)rules->class_count * (size_t)rules->cells * sizeof(bship_count);
    bship_census census = {.cells = bship_allocate_zeroed(bship_rules_allocator(rules), size)};
    bship_status status =
        census.cells ? bship_census_take(puzzle, budget, &census) : BSHIP_ERROR_MEMORY;
    if (!status && bship_count_is_zero(census.layouts))
        status = BSHIP_ERROR_IMPOSSIBLE;
    if (!status)
        read_census(odds, &census);
    bship_release(bship_rules_allocator(rules), census.cells);
    return status;
}

/* Of a number up to 1, by Newton's method from above; it is not worth linking libm for. */
static double square_root(double square)
{
    double root = square > 0;
    for (int i = 0; i < 64 && root > 0; i++)
        root = (root + square / root) / 2;
    return root;
}

/* Cells start out as certain water, and lose that as berths are found over them. */
static void add_berth_odds(bship_odds *odds, bship_berth berth, double probability)
{
    const bship_rules *rules = odds->rules;
    for (int i = 0; i < bship_berth_size(rules, berth); i++) {
        int cell = bship_berth_cell(rules, berth, i);
        odds->by_class[rules->orientations[berth.orientation].ship_class * rules->cells + cell] +=
            probability;
        odds->cells[cell].probability += probability;
        odds->cells[cell].certainty = BSHIP_CERTAIN_NEITHER;
    }
}

static void read_sample(bship_odds *odds, const bship_puzzle *puzzle, const bship_sample *sample)
{
    const bship_rules *rules = odds->rules;
    double spread = sample->square / sample->weight / sample->weight;
    odds->layouts = sample->weight / (double)sample->tries * sample->unit;
    odds->layouts_error = square_root(spread - 1 / (double)sample->tries);

    bship_cellset ships;
    memcpy(ships, puzzle->hits, sizeof ships);
    for (int cell = 0; cell < rules->cells; cell++)
        odds->cells[cell].certainty = BSHIP_CERTAIN_WATER;
    for (int i = 0; i < puzzle->settled.count; i++) {
        add_berth_odds(odds, puzzle->settled.berths[i], 1);
        bship_berth_add_body(rules, puzzle->settled.berths[i], ships);
    }
    for (int o = 0; o < rules->orientation_count; o++)
        FOR_EACH_CELL (anchor, puzzle->anchors[o], rules->words)
            add_berth_odds(odds, bship_berth_at(o, anchor),
                           sample->berths[o * rules->cells + anchor] / sample->weight);

    double worst = 0;
    for (int cell = 0; cell < rules->cells; cell++) {
        bship_cell_odds *found = &odds->cells[cell];
        double p = found->probability = found->probability < 1 ? found->probability : 1;
        double variance = spread * p * (1 - p);
        if (bship_cells_has(ships, cell))
            *found = (bship_cell_odds){.probability = 1, .certainty = BSHIP_CERTAIN_SHIP};
        else if (variance > worst)
            worst = variance;
    }
    odds->cells_error = square_root(worst);
}

static bship_status estimate_odds(bship_odds *odds, const bship_puzzle *puzzle,
                                  bship_budget *budget, uint64_t seed)
{
    const bship_rules *rules = odds->rules;
    bship_berth berths[BSHIP_MAX_SHIPS];
    bship_budget part = bship_budget_lend(budget, budget->ticks / SEARCH_SHARE);
    bship_status status =
        BSHIP_KERNEL_FOR(rules->width, bship_search_fn, bship_search)(puzzle, &part, seed, berths);
    bship_budget_repay(budget, &part);
    if (status == BSHIP_ERROR_IMPOSSIBLE)
        return status;

    size_t size = (size_t)rules->orientation_count * (size_t)rules->cells * sizeof(double);
    bship_sample sample = {.berths = bship_allocate_zeroed(bship_rules_allocator(rules), size)};
    if (!sample.berths)
        return BSHIP_ERROR_MEMORY;
    bship_spend(budget, (int64_t)rules->orientation_count * rules->cells *
                            (SAMPLE_TICKS_A_BERTH + rules->words));
    status = BSHIP_KERNEL_FOR(rules->width, bship_estimate_fn, bship_estimate)(puzzle, budget, seed,
                                                                               &sample);
    /* The second test also fails if the weights have left the range of a double. */
    if (!status &&
        !(sample.weight > 0 && sample.weight * sample.unit < 1e308 && sample.square < 1e308))
        status = BSHIP_ERROR_UNDECIDED;
    if (!status)
        read_sample(odds, puzzle, &sample);
    bship_release(bship_rules_allocator(rules), sample.berths);
    return status;
}

bship_status bship_odds_reckon(const bship_chart *chart, bship_budget *budget, uint64_t seed,
                               bship_odds **odds, bship_error *error)
{
    bship_puzzle *puzzle = NULL;
    bship_odds *made = blank_odds(chart->rules);
    bship_status status = made ? bship_puzzle_of_chart(chart, budget, &puzzle) : BSHIP_ERROR_MEMORY;
    if (!status)
        status = count_exactly(made, puzzle, budget);
    if (status == BSHIP_ERROR_UNDECIDED)
        status = estimate_odds(made, puzzle, budget, seed);
    bship_puzzle_free(puzzle);
    if (status) {
        bship_odds_free(made);
        return status == BSHIP_ERROR_IMPOSSIBLE ? bship_chart_blame(chart, budget, error)
                                                : bship_report(error, status);
    }
    made->best = chart->afloat > 0 ? bship_odds_likeliest(made, chart->unknown) : BSHIP_NONE;
    *odds = made;
    return BSHIP_OK;
}
