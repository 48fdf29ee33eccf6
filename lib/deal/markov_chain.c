#include "deal/markov_chain.h"

#include "solver/cost.h"
#include "solver/search.h"

enum { MOST_LIFTED = 4 };

/* Returns the choices over a hit. With `random` it picks one; without, `berth` is the old one. */
static int draw_cover(const bship_partial_layout *partial, int hit, bship_random *random,
                      bship_berth *berth)
{
    int choices = bship_cover_count(partial, hit, INT32_MAX);
    if (choices > 0 && random)
        *berth = bship_cover_at(partial, hit, bship_random_below(random, choices));
    return choices;
}

/*
 * The same for an unhit ship. A bent one has up to 63 orientations, so only one is drawn and
 * counted, and the choices are its berths times the orientations.
 */
static int draw_free_berth(const bship_partial_layout *partial, int ship_class,
                           bship_random *random, bship_berth *berth)
{
    const bship_class *ships = &partial->problem->rules->classes[ship_class];
    int orientations = ships->end - ships->first;
    int orientation =
        random ? ships->first + bship_random_below(random, orientations) : berth->orientation;
    bship_cellset anchors;
    int count = bship_partial_anchors(partial, orientation, anchors);
    if (count > 0 && random)
        *berth = bship_berth_at(orientation,
                                bship_cells_select(anchors, bship_random_below(random, count)));
    return orientations * count;
}

/* The first of the old berths that is not yet down again, and is over the hit or of the class. */
static bship_berth old_berth(const bship_partial_layout *partial, const bship_berth *old, int hit,
                             int ship_class)
{
    const bship_rules *rules = partial->problem->rules;
    while (bship_berth_meets(rules, *old, bship_partial_taken(partial)) ||
           !(hit != BSHIP_NONE ? bship_berth_covers(rules, *old, hit)
                               : bship_berth_class(rules, *old) == ship_class))
        old++;
    return *old;
}

/*
 * Places the ships left at random or, with no `random`, in their `old` berths. Returns Rosenbluth's
 * factor, or BSHIP_LOG_ZERO at a dead end.
 */
static bship_log regrow(bship_partial_layout *partial, bship_random *random, const bship_berth *old)
{
    const bship_problem *problem = partial->problem;
    bship_log factor = 0;
    for (;;) {
        bship_cellset uncovered;
        for (int w = 0; w < problem->rules->words; w++)
            uncovered[w] = problem->hits[w] & ~bship_partial_taken(partial)[w];
        int hit = bship_cells_next(uncovered, problem->rules->words, 0);
        int ship_class = bship_partial_next_class(partial);
        if (ship_class == BSHIP_NONE)
            return hit == BSHIP_NONE ? factor : BSHIP_LOG_ZERO;

        bship_berth berth = !old ? (bship_berth){0} : old_berth(partial, old, hit, ship_class);
        int choices = hit != BSHIP_NONE ? draw_cover(partial, hit, random, &berth)
                                        : draw_free_berth(partial, ship_class, random, &berth);
        if (choices == 0)
            return BSHIP_LOG_ZERO;
        factor += bship_log_of((uint64_t)choices);
        /* Unhit ships of one class reach a layout in any order. */
        if (hit == BSHIP_NONE)
            factor -= bship_log_of(partial->left[ship_class]);
        bship_partial_push(partial, berth);
    }
}

static void put_ship(const bship_rules *rules, bship_chain_state *layout, int ship,
                     bship_berth berth)
{
    layout->berths[ship] = berth;
    memset(layout->reaches[ship], 0, sizeof(bship_cellset));
    bship_berth_add_reach(rules, berth, layout->reaches[ship]);
}

/* Starts a partial layout that has only the lifted ships left, among the others. */
static void lift_ships(bship_partial_layout *partial, const bship_problem *problem,
                       const bship_chain_state *layout, uint64_t lifted)
{
    bship_partial_start(partial, problem);
    for (int ship = 0; ship < problem->ships; ship++)
        if (!(lifted & bship_bit(ship))) {
            partial->left[bship_berth_class(problem->rules, layout->berths[ship])]--;
            bship_cells_unite(partial->taken[0], layout->reaches[ship], problem->rules->words);
        }
}

static bship_log weigh_layout(const bship_chain *chain, const bship_chain_state *layout)
{
    return chain->weight ? chain->weight(chain->context, layout) : 0;
}

/* `weight` is that of the layout. Returns the same after the step. */
static bship_log chain_step(const bship_chain *chain, const bship_problem *problem,
                            bship_random *random, bship_chain_state *layout, bship_log weight)
{
    int ships[MOST_LIFTED];
    bship_berth old[MOST_LIFTED];
    uint64_t lifted = 0;
    int count = 0;
    for (int draws = 1 + bship_random_below(random, bship_min(chain->most_lifted, MOST_LIFTED));
         draws > 0; draws--) {
        int ship = bship_random_below(random, problem->ships);
        if (lifted & bship_bit(ship))
            continue;
        lifted |= bship_bit(ship);
        old[count] = layout->berths[ship];
        ships[count++] = ship;
    }

    bship_partial_layout partial;
    lift_ships(&partial, problem, layout, lifted);
    bship_log ratio = regrow(&partial, random, NULL);
    if (ratio == BSHIP_LOG_ZERO)
        return weight;
    for (int i = count; i-- > 0; bship_partial_pop(&partial))
        put_ship(problem->rules, layout, ships[i], partial.berths[i]);
    ratio -= regrow(&partial, NULL, old);
    bship_log new_weight = weigh_layout(chain, layout);
    if (bship_random_below(random, BSHIP_CERTAIN) < bship_chance_of(ratio + new_weight - weight) &&
        bship_clues_hold(problem, layout->berths))
        return new_weight;
    for (int i = 0; i < count; i++)
        put_ship(problem->rules, layout, ships[i], old[i]);
    return weight;
}

void bship_chain_run(const bship_chain *chain, const bship_problem *problem, bship_random *random,
                     bship_berth *berths)
{
    bship_chain_state layout;
    for (int ship = 0; ship < problem->ships; ship++)
        put_ship(problem->rules, &layout, ship, berths[ship]);
    bship_log weight = weigh_layout(chain, &layout);
    for (int i = 0; i < chain->steps && problem->ships > 0; i++)
        weight = chain_step(chain, problem, random, &layout, weight);
    memcpy(berths, layout.berths, (size_t)problem->ships * sizeof *berths);
}

bool bship_chain_start(const bship_problem *problem, bship_random *random, bship_budget *budget,
                       bship_berth *berths)
{
    const bship_rules *rules = problem->rules;
    int64_t cost = bship_cost_placing(rules);
    for (int c = 0; c < rules->class_count; c++)
        cost += (int64_t)problem->left[c] *
                (bship_cost_orientation(rules, rules->classes[c].size) + bship_cost_placing(rules));
    while (bship_spend(budget, cost)) {
        bship_partial_layout partial;
        bship_partial_start(&partial, problem);
        if (regrow(&partial, random, NULL) != BSHIP_LOG_ZERO &&
            bship_clues_hold(problem, partial.berths)) {
            memcpy(berths, partial.berths, (size_t)problem->ships * sizeof *berths);
            return true;
        }
    }
    return false;
}
