#include "odds/dealer.h"

#include "odds/search.h"

enum {
    MOST_PLANS = 1 << 14,
    /* The raffle is used if it can deal this many layouts in this many ticks. */
    TRIAL_DEALS = 2,
    TRIAL_TICKS = 30000000,
    /* How long a deal that is not exact looks for a fresh layout to start from. */
    FRESH_START_TICKS = 3000000,
    PLAN_TICKS_AN_ORIENTATION = 300,
};

typedef struct {
    bship_dealer *dealer;
    bship_budget *budget;
    bship_count tickets;
} planner;

static bship_status count_plan(void *context, const bship_draft *explanation)
{
    (void)explanation;
    planner *planning = context;
    const bship_rules *rules = planning->dealer->rules;
    planning->budget->bytes -= (int64_t)bship_plan_size(rules);
    bool affordable = ++planning->dealer->plan_count <= MOST_PLANS &&
                      planning->budget->bytes >= 0 &&
                      bship_spend(planning->budget,
                                  (int64_t)rules->orientation_count * PLAN_TICKS_AN_ORIENTATION);
    return affordable ? BSHIP_OK : BSHIP_ERROR_UNDECIDED;
}

static bship_status add_plan(void *context, const bship_draft *explanation)
{
    planner *planning = context;
    bship_dealer *dealer = planning->dealer;
    bship_plan *plan = bship_dealer_plan(dealer, dealer->plan_count);
    BSHIP_KERNEL_FOR(dealer->rules->width, bship_plan_fn, bship_plan_draws)
    (dealer->puzzle, explanation, plan);
    if (!bship_count_is_zero(plan->tickets)) {
        plan->tickets = planning->tickets = bship_count_sum(planning->tickets, plan->tickets);
        dealer->plan_count++;
    }
    /* A lone plan needs no share of the tickets, however many they are. */
    bool shares_known = dealer->plan_count < 2 || !bship_count_overflowed(planning->tickets);
    return shares_known ? BSHIP_OK : BSHIP_ERROR_UNDECIDED;
}

static bool raffle(const bship_dealer *dealer, bship_random *random, bship_budget *budget,
                   bship_berth *berths)
{
    return BSHIP_KERNEL_FOR(dealer->rules->width, bship_raffle_fn, bship_raffle)(dealer, random,
                                                                                 budget, berths);
}

/* UNDECIDED if exact deals would cost too much. */
static bship_status prepare_raffle(bship_dealer *dealer, bship_budget budget)
{
    planner planning = {.dealer = dealer, .budget = &budget};
    /* Explaining twice must take the same turns, so both times start from the same budget. */
    bship_budget again = budget;
    bship_status status = bship_puzzle_explain(dealer->puzzle, &budget, count_plan, &planning);
    if (status || budget.ticks < 0)
        return BSHIP_ERROR_UNDECIDED;
    dealer->plans = bship_allocate(bship_rules_allocator(dealer->rules),
                                   (size_t)dealer->plan_count * bship_plan_size(dealer->rules));
    if (!dealer->plans)
        return BSHIP_ERROR_MEMORY;
    dealer->plan_count = 0;
    status = bship_puzzle_explain(dealer->puzzle, &again, add_plan, &planning);

    bship_random random = {0};
    bship_berth berths[BSHIP_MAX_SHIPS];
    for (int i = 0; i < TRIAL_DEALS && !status; i++)
        status = raffle(dealer, &random, &budget, berths) ? BSHIP_OK : BSHIP_ERROR_UNDECIDED;
    return status;
}

static bship_status prepare_dealer(bship_dealer *dealer, bship_budget *budget)
{
    for (int cell = 0; cell < dealer->rules->cells; cell++)
        dealer->owned |= dealer->owners[cell] != BSHIP_NONE;
    bship_status status = bship_puzzle_solve(dealer->puzzle, budget, dealer->start);
    if (status)
        return status;
    status = prepare_raffle(dealer, bship_budget_lend(budget, TRIAL_TICKS));
    dealer->exact = status == BSHIP_OK;
    return status == BSHIP_ERROR_UNDECIDED ? BSHIP_OK : status;
}

/* From a chart or from a fleet, whichever is given. */
static bship_status make_dealer(const bship_chart *chart, const bship_fleet *fleet,
                                const bship_limits *limits, bship_dealer **dealer)
{
    const bship_rules *rules = chart ? chart->rules : fleet->rules;
    bship_budget budget;
    bship_status status = dealer ? bship_budget_open(limits, &budget) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    bship_dealer *made = bship_allocate_zeroed(bship_rules_allocator(rules), sizeof *made);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    made->rules = bship_rules_hold(rules);

    uint8_t states[BSHIP_MAX_CELLS];
    if (chart) {
        bship_chart_view(chart, states, made->owners, BSHIP_MAX_CELLS);
        status = bship_puzzle_of_chart(chart, &budget, &made->puzzle);
    } else {
        bship_fleet_view(fleet, states, made->owners, BSHIP_MAX_CELLS);
        status = bship_puzzle_of_fleet(fleet, &made->puzzle);
    }
    if (!status)
        status = prepare_dealer(made, &budget);
    if (status)
        bship_dealer_free(made);
    else
        *dealer = made;
    return status == BSHIP_ERROR_IMPOSSIBLE && !chart ? BSHIP_ERROR_DOES_NOT_FIT : status;
}

bship_status bship_dealer_new(const bship_rules *rules, const bship_limits *limits,
                              bship_dealer **dealer)
{
    if (!rules)
        return BSHIP_ERROR_NULL;
    bship_fleet empty;
    bship_fleet_init(&empty, rules);
    return make_dealer(NULL, &empty, limits, dealer);
}

bship_status bship_dealer_new_for_fleet(const bship_fleet *fleet, const bship_limits *limits,
                                        bship_dealer **dealer)
{
    if (!fleet)
        return BSHIP_ERROR_NULL;
    return bship_fleet_has_no_conflicts(fleet) ? make_dealer(NULL, fleet, limits, dealer)
                                               : BSHIP_ERROR_ILLEGAL_FLEET;
}

bship_status bship_dealer_new_for_chart(const bship_chart *chart, const bship_limits *limits,
                                        bship_dealer **dealer)
{
    return chart ? make_dealer(chart, NULL, limits, dealer) : BSHIP_ERROR_NULL;
}

void bship_dealer_free(bship_dealer *dealer)
{
    if (!dealer)
        return;
    bship_puzzle_free(dealer->puzzle);
    bship_release(bship_rules_allocator(dealer->rules), dealer->plans);
    bship_rules_release(dealer->rules, dealer);
}

int32_t bship_dealer_is_exact(const bship_dealer *dealer)
{
    return dealer && dealer->exact;
}

static void deal_berths(const bship_dealer *dealer, bship_random *random, bship_berth *berths)
{
    bship_width width = dealer->rules->width;
    if (dealer->exact) {
        bship_budget endless = {.ticks = INT64_MAX};
        raffle(dealer, random, &endless, berths);
        return;
    }
    bship_budget budget = {.ticks = FRESH_START_TICKS};
    if (BSHIP_KERNEL_FOR(width, bship_search_fn, bship_search)(dealer->puzzle, &budget,
                                                               bship_random_next(random), berths))
        memcpy(berths, dealer->start, sizeof dealer->start);
    BSHIP_KERNEL_FOR(width, bship_stir_fn, bship_stir)(dealer->puzzle, random, berths);
}

static int owner_of(const bship_dealer *dealer, bship_berth berth)
{
    int owner = BSHIP_NONE;
    for (int i = 0; dealer->owned && i < bship_berth_size(dealer->rules, berth); i++)
        owner = bship_max(owner, dealer->owners[bship_berth_cell(dealer->rules, berth, i)]);
    return owner;
}

/* Gives each berth to its owner, and the others to the remaining ships of their classes. */
static void name_berths(const bship_dealer *dealer, const bship_berth *berths, bship_berth *by_ship)
{
    const bship_rules *rules = dealer->rules;
    uint64_t named = 0;
    uint64_t given = 0;
    for (int i = 0; i < rules->ship_count; i++) {
        int owner = owner_of(dealer, berths[i]);
        if (owner != BSHIP_NONE) {
            by_ship[owner] = berths[i];
            named |= bship_bit(owner);
            given |= bship_bit(i);
        }
    }
    for (int i = 0; i < rules->ship_count; i++)
        if (!(given & bship_bit(i))) {
            int ship_class = rules->orientations[berths[i].orientation].ship_class;
            int ship = bship_bits_lowest(rules->classes[ship_class].ships & ~named);
            by_ship[ship] = berths[i];
            named |= bship_bit(ship);
        }
}

bship_status bship_dealer_deal(const bship_dealer *dealer, uint64_t seed, bship_fleet *fleet)
{
    if (!dealer || !fleet)
        return BSHIP_ERROR_NULL;
    if (!bship_rules_agree(dealer->rules, fleet->rules))
        return BSHIP_ERROR_OTHER_RULES;
    bship_random random = {bship_scramble(seed)};
    bship_berth berths[BSHIP_MAX_SHIPS];
    bship_berth by_ship[BSHIP_MAX_SHIPS];
    deal_berths(dealer, &random, berths);
    name_berths(dealer, berths, by_ship);
    bship_fleet_lay(fleet, by_ship);
    return BSHIP_OK;
}

bship_status bship_fleet_fill(bship_fleet *fleet, uint64_t seed)
{
    bship_dealer *dealer = NULL;
    bship_status status = bship_dealer_new_for_fleet(fleet, NULL, &dealer);
    if (!status)
        status = bship_dealer_deal(dealer, seed, fleet);
    bship_dealer_free(dealer);
    return status;
}
