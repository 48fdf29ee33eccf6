/*
 * Estimating the layouts of a problem that is too large to count, by sequential Monte Carlo: a
 * particle filter. A particle is one attempt to place the ships, one after another, at random. It
 * is weighed by the product of the choices that it had: one over the chance of having made it.
 * The mean weight is then an unbiased estimate of the number of layouts, and the weight on a
 * berth, as a part of all, estimates its chance.
 *
 * Take `size=5x1 fleet=2,1 touch=none`. The two has 4 berths, which leave the single 2, 1, 1 and 2.
 * So a particle weighs 8, 4, 4 or 8, each as often as the next, and the mean is the true count
 * of 6.
 *
 * particle_filter.inc shares the particles out among the hit covers, and particle_batch.inc places
 * their unhit ships.
 */

#ifndef BSHIP_COUNT_PARTICLE_FILTER_H
#define BSHIP_COUNT_PARTICLE_FILTER_H

#include "solver/problem.h"

typedef struct {
    int64_t particles; /* Those that came to a dead end included. */
    double unit;    /* The layouts that a weight of 1 stands for, so that squares stay in range. */
    double weight;  /* Of all particles, */
    double square;  /* and the sum of the squares of theirs. */
    double *berths; /* The weight at each bship_berth_index(), the fixed ships apart. */
} bship_sample;

/* Fills in a sample that is all zeros. Its weight stays so if every particle meets a dead end. */
typedef bship_status bship_particle_filter_fn(const bship_problem *problem, bship_budget *budget,
                                              uint64_t seed, bship_sample *sample);
BSHIP_DECLARE_KERNEL(bship_particle_filter_fn, bship_particle_filter);

#endif
