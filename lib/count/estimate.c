/*
 * Odds from a sample of particles, with their standard errors and what is proved regardless.
 *
 * N particles with weights w are worth 1 / spread equal ones (the effective sample size), where
 *
 *     spread = sum of w^2 / (sum of w)^2
 *
 * So the count has a relative error of sqrt(spread - 1 / N), and a cell with a chance of p an error
 * of sqrt(spread p (1 - p)). Weights of 8, 4, 4 and 8 have a spread of 0.278, for an error of 17%.
 */

#include "count/odds.h"
#include "count/particle_filter.h"
#include "solver/cost.h"
#include "solver/packing.h"

/* No sample can prove a chart impossible, so one part in so many of the work tries to first. */
enum { PACKING_SHARE = 8 };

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
        odds->by_class[bship_berth_class(rules, berth) * rules->cells + cell] += probability;
        if (bship_berth_is_mine(rules, berth))
            continue;
        odds->cells[cell].probability += probability;
        odds->cells[cell].certainty = BSHIP_CERTAIN_NEITHER;
    }
}

static void read_sample(bship_odds *odds, const bship_problem *problem, const bship_sample *sample)
{
    const bship_rules *rules = odds->rules;
    double spread = sample->square / sample->weight / sample->weight;
    odds->layouts = sample->weight / (double)sample->particles * sample->unit;
    odds->layouts_error = square_root(spread - 1 / (double)sample->particles);

    bship_cellset ships;
    memcpy(ships, problem->hits, sizeof ships);
    for (int cell = 0; cell < rules->cells; cell++)
        odds->cells[cell].certainty = BSHIP_CERTAIN_WATER;
    bship_add_ship_cells(rules, problem->fixed, problem->fixed_count, ships);
    for (int i = 0; i < problem->fixed_count; i++)
        add_berth_odds(odds, problem->fixed[i], 1);
    for (int o = 0; o < rules->orientation_count; o++)
        FOR_EACH_CELL (anchor, problem->anchors[o], rules->words)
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

bship_status bship_odds_estimate(bship_odds *odds, const bship_problem *problem,
                                 bship_budget *budget, uint64_t seed)
{
    const bship_rules *rules = odds->rules;
    bship_berth berths[BSHIP_MAX_SHIPS];
    bship_budget part = bship_budget_lend(budget, budget->ticks / PACKING_SHARE);
    bship_status status = bship_pack(problem, &part, seed, berths);
    bship_budget_repay(budget, &part);
    if (status && status != BSHIP_ERROR_UNDECIDED)
        return status;

    size_t size = bship_berth_table_size(rules) * sizeof(double);
    bship_sample sample = {.berths = bship_allocate_zeroed(bship_rules_allocator(rules), size)};
    if (!sample.berths)
        return BSHIP_ERROR_MEMORY;
    bship_spend(budget, bship_cost_estimate_start(rules));
    status = BSHIP_KERNEL(rules->width, bship_particle_filter)(problem, budget, seed, &sample);
    /* The second test also fails if the weights have left the range of a double. */
    if (!status &&
        !(sample.weight > 0 && sample.weight * sample.unit < 1e308 && sample.square < 1e308))
        status = BSHIP_ERROR_UNDECIDED;
    if (!status)
        read_sample(odds, problem, &sample);
    bship_release(bship_rules_allocator(rules), sample.berths);
    return status;
}
