#include "solver/packing.h"

#include "base/random.h"
#include "solver/clue_search.h"
#include "solver/cost.h"
#include "solver/search.h"

enum {
    FIRST_RESTART_STEPS = 256, /* Enough for 64 ships that meet no dead end, and some water. */
    /* Berths in their own order make regular packings, which a shuffled search seldom finds. */
    UNSHUFFLED_RESTART = 2
};

/* The choice of a berth over one cell. */
typedef struct {
    int cell;
    int options, tried, first;
} packing_choice;

/* The tightest hit, or else the first usable cell. BSHIP_NONE if the ships left cannot fit. */
static int cell_to_fill(const bship_partial_layout *partial, bship_budget *budget)
{
    const bship_rules *rules = partial->problem->rules;
    bship_cellset usable;
    int needed = 0;
    for (int c = 0; c < rules->class_count; c++)
        needed += partial->left[c] * rules->classes[c].footprint;
    if (needed == 0 || needed > bship_usable_cells(partial->problem, partial->left,
                                                   bship_partial_taken(partial), usable))
        return BSHIP_NONE;
    int hit = bship_tightest_hit(partial, budget);
    return hit != BSHIP_NONE ? hit : bship_cells_next(usable, rules->words, 0);
}

static packing_choice open_choice(const bship_partial_layout *partial, int cell,
                                  bship_random *shuffle)
{
    packing_choice choice = {.cell = cell};
    if (choice.cell != BSHIP_NONE)
        choice.options = bship_cover_count(partial, choice.cell, INT32_MAX);
    if (choice.options > 0 && shuffle)
        choice.first = bship_random_below(shuffle, choice.options);
    return choice;
}

static bship_status pack_once(bship_partial_layout *partial, int over, bship_budget *budget,
                              int step_cost, bship_random *shuffle)
{
    const bship_problem *problem = partial->problem;
    packing_choice choices[BSHIP_MAX_SHIPS + 1];
    choices[0] =
        open_choice(partial, over != BSHIP_NONE ? over : cell_to_fill(partial, budget), shuffle);
    while (bship_spend(budget, step_cost)) {
        packing_choice *choice = &choices[partial->count];
        if (partial->count == problem->ships && (partial->count > 0 || over == BSHIP_NONE) &&
            bship_cells_within(problem->hits, bship_partial_taken(partial), problem->rules->words))
            return BSHIP_OK;
        if (choice->tried < choice->options) {
            int rank = (choice->first + choice->tried++) % choice->options;
            bship_berth berth = bship_cover_at(partial, choice->cell, rank);
            if (choice->cell == over && bship_berth_is_mine(problem->rules, berth))
                continue;
            bship_partial_push(partial, berth);
        } else if (choice->cell != BSHIP_NONE && choice->cell != over &&
                   !bship_cells_has(problem->hits, choice->cell)) {
            /* The last option is to leave the cell as water. */
            bship_cells_add(partial->taken[partial->count], choice->cell);
        } else if (partial->count > 0) {
            bship_partial_pop(partial);
            continue;
        } else {
            return BSHIP_ERROR_IMPOSSIBLE;
        }
        choices[partial->count] = open_choice(partial, cell_to_fill(partial, budget), shuffle);
    }
    return BSHIP_ERROR_UNDECIDED;
}

typedef struct {
    bship_berth *berths;
    int count;
} berth_list;

static void keep_berths(void *context, int64_t found, const bship_berth *berths)
{
    (void)found;
    const berth_list *list = context;
    memcpy(list->berths, berths, (size_t)list->count * sizeof *berths);
}

static bship_status pack_by_clues(const bship_problem *problem, int cell, bship_budget *budget,
                                  uint64_t seed, bship_berth *berths)
{
    berth_list list = {berths, problem->ships};
    bship_listing listing = {.wanted = 1, .seed = seed, .keep = keep_berths, .context = &list};
    if (cell != BSHIP_NONE)
        bship_cells_add(listing.over, cell);
    bship_status status = bship_list_layouts(problem, budget, &listing);
    return status || listing.found > 0 ? status : BSHIP_ERROR_IMPOSSIBLE;
}

/* An early mistake can hold a packing up for ever, so it restarts, with ever more time. */
bship_status bship_pack_over(const bship_problem *problem, int cell, bship_budget *budget,
                             uint64_t seed, bship_berth *berths)
{
    const bship_rules *rules = problem->rules;
    for (int i = 0; i < problem->fixed_count && cell != BSHIP_NONE; i++)
        if (bship_berth_covers(rules, problem->fixed[i], cell) &&
            !bship_berth_is_mine(rules, problem->fixed[i]))
            cell = BSHIP_NONE;
    if (problem->clue_count > 0)
        return pack_by_clues(problem, cell, budget, seed, berths);
    bship_random random = {seed};
    int step_cost = bship_cost_cover(rules);
    for (int c = 0; c < rules->class_count; c++)
        step_cost += bship_cost_class(rules, c);

    bship_status status = BSHIP_ERROR_UNDECIDED;
    int64_t steps = FIRST_RESTART_STEPS;
    for (int restart = 0; status == BSHIP_ERROR_UNDECIDED && budget->ticks > 0; restart++) {
        bship_partial_layout partial;
        bship_partial_start(&partial, problem);
        bship_budget part = bship_budget_lend(budget, steps * step_cost);
        status = pack_once(&partial, cell, &part, step_cost,
                           restart == UNSHUFFLED_RESTART ? NULL : &random);
        bship_budget_repay(budget, &part);
        if (!status)
            memcpy(berths, partial.berths, (size_t)problem->ships * sizeof *berths);
        steps += steps / 2;
    }
    return status;
}

bship_status bship_pack(const bship_problem *problem, bship_budget *budget, uint64_t seed,
                        bship_berth *berths)
{
    return bship_pack_over(problem, BSHIP_NONE, budget, seed, berths);
}
