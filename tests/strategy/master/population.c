#include "strategy/master/population.h"

#include "fleet/fleet.h"

enum { DOUBT = 6 }; /* A fleet is ranked as though it had also played so many average games. */

individual individual_of(const bship_fleet *fleet)
{
    individual made = {0};
    for (int ship = 0; ship < fleet->rules->ship_count; ship++)
        made.berths[ship] = bship_fleet_berth(fleet, ship);
    return made;
}

static int fitter_first(const void *one, const void *other)
{
    double lead = ((const individual *)one)->fitness - ((const individual *)other)->fitness;
    return (lead < 0) - (lead > 0);
}

void rank_individuals(individual *all, int count)
{
    double average = 0;
    for (int i = 0; i < count; i++)
        average += tally_mean(&all[i].shots) / count;
    for (int i = 0; i < count; i++)
        all[i].fitness = (all[i].shots.sum + DOUBT * average) / (all[i].shots.count + DOUBT);
    qsort(all, (size_t)count, sizeof *all, fitter_first);
}

/* Half of the moves are to somewhere near. */
static void move_a_ship(const bship_rules *rules, bship_berth *berths, bship_random *random)
{
    int ship = bship_random_below(random, rules->ship_count);
    int range = bship_random_below(random, 2) ? 2 : BSHIP_MAX_SIDE;
    bship_cellset taken = {0};
    for (int other = 0; other < rules->ship_count; other++)
        if (other != ship)
            bship_berth_add_reach(rules, berths[other], taken);
    int from = berths[ship].anchor;
    int seen = 0;
    for (int o = bship_class_of(rules, ship)->first; o < bship_class_of(rules, ship)->end; o++)
        FOR_EACH_CELL (to, rules->orientations[o].anchors, rules->words)
            if (abs(to / rules->columns - from / rules->columns) <= range &&
                abs(to % rules->columns - from % rules->columns) <= range &&
                !bship_berth_meets(rules, bship_berth_at(o, to), taken) &&
                bship_random_below(random, ++seen) == 0)
                berths[ship] = bship_berth_at(o, to);
}

void next_generation(population *fleets, const bship_rules *rules, const individual *stranger,
                     bship_random *random)
{
    rank_individuals(fleets->all, POPULATION);
    individual *last = &fleets->all[POPULATION - 1];
    for (individual *child = fleets->all + POPULATION * 2 / 3; child <= last; child++) {
        *child =
            child == last ? *stranger : fleets->all[bship_random_below(random, POPULATION / 3)];
        child->shots = (tally){0};
        for (int moves = child == last ? 0 : 1 + bship_random_below(random, 2); moves > 0; moves--)
            move_a_ship(rules, child->berths, random);
    }
}
