#include "odds/census.h"

#include "odds/sweep.h"

enum {
    /* Only trying shows what a sweep will cost, so it may risk this share of the rival's. */
    SWEEP_GAMBLE = 10,
    QUOTE_SHARE = 8,
    NOT_WORTH_A_GAMBLE = 20000,
};

void bship_census_add(bship_census *census, const bship_rules *rules, bship_berth berth,
                      bship_count layouts)
{
    if (!census->cells)
        return;
    bship_count *cells =
        census->cells + (ptrdiff_t)rules->orientations[berth.orientation].ship_class * rules->cells;
    for (int i = 0; i < bship_berth_size(rules, berth); i++) {
        int cell = bship_berth_cell(rules, berth, i);
        cells[cell] = bship_count_sum(cells[cell], layouts);
    }
}

static bship_status count_unsettled(const bship_puzzle *puzzle, bship_budget *budget,
                                    bship_census *census)
{
    bship_width width = puzzle->rules->width;
    bship_budget part = bship_budget_lend(budget, budget->ticks / QUOTE_SHARE);
    int64_t quote = BSHIP_KERNEL_FOR(width, bship_quote_fn, bship_quote_enumeration)(puzzle, &part,
                                                                                     budget->ticks);
    bship_budget_repay(budget, &part);
    if (quote > budget->ticks)
        return bship_sweep_count(puzzle, budget, budget->ticks * 3 / 10, census);

    bship_status status = BSHIP_ERROR_UNDECIDED;
    if (quote > NOT_WORTH_A_GAMBLE) {
        part = bship_budget_lend(budget, quote);
        status = bship_sweep_count(puzzle, &part, quote / SWEEP_GAMBLE, census);
        bship_budget_repay(budget, &part);
    }
    if (status != BSHIP_ERROR_UNDECIDED)
        return status;
    bship_spend(budget, quote);
    return BSHIP_KERNEL_FOR(width, bship_enumerate_fn, bship_enumerate)(puzzle, census);
}

bship_status bship_census_take(const bship_puzzle *puzzle, bship_budget *budget,
                               bship_census *census)
{
    bship_status status = count_unsettled(puzzle, budget, census);
    for (int i = 0; !status && i < puzzle->settled.count; i++)
        bship_census_add(census, puzzle->rules, puzzle->settled.berths[i], census->layouts);
    return status;
}
