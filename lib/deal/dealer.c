#include "deal/dealer.h"

#include "solver/packing.h"

enum {
    /* Each exact method is tried briefly first, since a fleet may be filled with a single deal. */
    BRIEF_TICKS = 2000000,
    /* Rejection is used if it can be set up, and deal twice, in about two frames. */
    REJECTION_TICKS = 30000000,
    /* How long a chain looks for a fresh layout to start from, by each of two methods. */
    FRESH_START_TICKS = 3000000,
    /* Longer chains, and more ships at once, gained little in tests/deal/uniformity.c. */
    STEPS_A_SHIP = 300,
    SHIPS_LIFTED = 4
};

static bship_status try_exact_methods(bship_dealer *dealer, bship_budget *budget,
                                      int64_t rejection_ticks, int64_t graph_ticks)
{
    bship_status status = bship_rejection_new(
        dealer->problem, bship_budget_lend(budget, rejection_ticks), &dealer->rejection);
    if (status != BSHIP_ERROR_UNDECIDED)
        return status;

    bship_counts counts = {0};
    status =
        bship_frontier_new(dealer->problem, budget, graph_ticks, true, &counts, &dealer->frontier);
    if (!status && bship_uint128_is_zero(counts.layouts))
        status = BSHIP_ERROR_IMPOSSIBLE;
    if (status) {
        bship_frontier_free(dealer->frontier);
        dealer->frontier = NULL;
    }
    dealer->layouts = counts.layouts;
    return status;
}

static bship_status choose_method(bship_dealer *dealer, bship_budget *budget)
{
    bship_budget part = bship_budget_lend(budget, budget->ticks / 2);
    bship_status packed = bship_pack(dealer->problem, &part, 0, dealer->start);
    bship_budget_repay(budget, &part);
    if (packed && packed != BSHIP_ERROR_UNDECIDED)
        return packed;

    bship_status status = try_exact_methods(dealer, budget, BRIEF_TICKS, BRIEF_TICKS);
    if (status == BSHIP_ERROR_UNDECIDED)
        status =
            try_exact_methods(dealer, budget, REJECTION_TICKS, bship_frontier_graph_share(budget));
    return status == BSHIP_ERROR_UNDECIDED ? packed : status;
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
        bship_chart_ships(chart, made->owners);
        status = bship_problem_of_chart(chart, &budget, &made->problem);
    } else {
        bship_fleet_view(fleet, states, made->owners, BSHIP_MAX_CELLS);
        status = bship_problem_of_fleet(fleet, &made->problem);
    }
    for (int cell = 0; cell < rules->cells; cell++)
        made->owned |= made->owners[cell] != BSHIP_NONE;
    if (!status)
        status = choose_method(made, &budget);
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
    bship_frontier_free(dealer->frontier);
    bship_problem_free(dealer->problem);
    bship_release(bship_rules_allocator(dealer->rules), dealer->rejection);
    bship_rules_release(dealer->rules, dealer);
}

int32_t bship_dealer_is_exact(const bship_dealer *dealer)
{
    return dealer && (dealer->rejection || dealer->frontier);
}

/* A layout that was grown at random is nearer to uniform than one that was packed. */
static void deal_by_chain(const bship_dealer *dealer, bship_random *random, bship_berth *berths)
{
    const bship_problem *problem = dealer->problem;
    if (!bship_chain_start(problem, random, &(bship_budget){.ticks = FRESH_START_TICKS}, berths) &&
        bship_pack(problem, &(bship_budget){.ticks = FRESH_START_TICKS}, bship_random_next(random),
                   berths))
        memcpy(berths, dealer->start, (size_t)problem->ships * sizeof *berths);
    bship_chain chain = {.steps = STEPS_A_SHIP * problem->ships, .most_lifted = SHIPS_LIFTED};
    bship_chain_run(&chain, problem, random, berths);
}

static void deal_ships_left(const bship_dealer *dealer, bship_random *random, bship_berth *berths)
{
    bship_rejection_fn *draw = BSHIP_KERNEL(dealer->rules->width, bship_rejection_draw);
    if (dealer->rejection)
        draw(dealer->rejection, random, &(bship_budget){.ticks = INT64_MAX}, berths);
    else if (dealer->frontier)
        bship_unrank(dealer->frontier, bship_uint128_random(random, dealer->layouts), berths);
    else
        deal_by_chain(dealer, random, berths);
}

static int owner_of(const bship_rules *rules, const int8_t *owners, bship_berth berth)
{
    int owner = BSHIP_NONE;
    for (int i = 0; owners && i < bship_berth_size(rules, berth); i++)
        owner = bship_max(owner, owners[bship_berth_cell(rules, berth, i)]);
    return owner;
}

void bship_lay_layout(const bship_problem *problem, const int8_t *owners, const bship_berth *left,
                      bship_fleet *fleet)
{
    const bship_rules *rules = problem->rules;
    bship_berth berths[BSHIP_MAX_SHIPS];
    bship_berth by_ship[BSHIP_MAX_SHIPS];
    memcpy(berths, left, (size_t)problem->ships * sizeof *berths);
    memcpy(berths + problem->ships, problem->fixed, (size_t)problem->fixed_count * sizeof *berths);
    uint64_t named = 0;
    uint64_t given = 0;
    for (int i = 0; i < rules->ship_count; i++) {
        int owner = owner_of(rules, owners, berths[i]);
        if (owner != BSHIP_NONE) {
            by_ship[owner] = berths[i];
            named |= bship_bit(owner);
            given |= bship_bit(i);
        }
    }
    for (int i = 0; i < rules->ship_count; i++)
        if (!(given & bship_bit(i))) {
            int ship_class = bship_berth_class(rules, berths[i]);
            int ship = bship_bits_lowest(rules->classes[ship_class].ships & ~named);
            by_ship[ship] = berths[i];
            named |= bship_bit(ship);
        }
    bship_fleet_lay(fleet, by_ship);
}

void bship_deal(const bship_dealer *dealer, const bship_chain *chain, uint64_t seed,
                bship_fleet *fleet)
{
    const bship_problem *problem = dealer->problem;
    bship_random random = {bship_scramble(seed)};
    bship_berth berths[BSHIP_MAX_SHIPS];
    deal_ships_left(dealer, &random, berths);
    if (chain)
        bship_chain_run(chain, problem, &random, berths);
    bship_lay_layout(problem, dealer->owned ? dealer->owners : NULL, berths, fleet);
}

bship_status bship_dealer_deal(const bship_dealer *dealer, uint64_t seed, bship_fleet *fleet)
{
    if (!dealer || !fleet)
        return BSHIP_ERROR_NULL;
    if (!bship_rules_agree(dealer->rules, fleet->rules))
        return BSHIP_ERROR_OTHER_RULES;
    bship_deal(dealer, NULL, seed, fleet);
    return BSHIP_OK;
}
