/*
 * Fleets that evolve to be slow to sink. In each generation every one is shot at a few more times,
 * and the quickest to sink give way to copies of the slowest with a ship or two moved.
 */

#ifndef TESTS_MASTER_POPULATION_H
#define TESTS_MASTER_POPULATION_H

#include "base/random.h"
#include "rules/berth.h"
#include "strategy/master/tool.h"

enum { POPULATION = 32 };

typedef struct {
    bship_berth berths[BSHIP_MAX_SHIPS];
    tally shots;
    double fitness;
} individual;

typedef struct {
    individual all[POPULATION];
} population;

/* A fleet that has not been shot at. */
individual individual_of(const bship_fleet *fleet);

/* Puts the slowest to sink first. Every one must have been shot at. */
void rank_individuals(individual *all, int count);

/* Ranks the fleets and replaces the last third, the very last with a stranger. */
void next_generation(population *fleets, const bship_rules *rules, const individual *stranger,
                     bship_random *random);

#endif
