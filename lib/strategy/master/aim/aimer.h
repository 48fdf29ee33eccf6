/* The scratch space of aiming, and its two steps: forming a belief, and evaluating cells by it. */

#ifndef BSHIP_STRATEGY_MASTER_AIM_AIMER_H
#define BSHIP_STRATEGY_MASTER_AIM_AIMER_H

#include "strategy/master/aim/evaluation.h"

enum { BSHIP_DEFAULT_EFFORT = 100 };

typedef struct {
    int effort;

    /* Nothing here outlasts a move. */
    bship_prior prior;
    bship_wariness wariness;
    bship_belief *belief;
    bship_evaluation evaluation;

    bship_log level_prior[]; /* At each bship_berth_index(). */
} bship_aimer;

/* It borrows the board. NULL if there is no memory. */
bship_aimer *bship_aimer_new(const bship_padded_board *padded);
void bship_aimer_free(bship_aimer *aimer);

/* Starts a move, at a wariness from 0 to 100. The seed is the whole game's. */
void bship_aimer_expect(bship_aimer *aimer, const bship_prior *prior, int wariness,
                        const bship_chart *chart, uint64_t seed);

/* The most that one pass over the candidates may cost, and what one evaluation now does. */
int bship_aimer_pass_ticks(const bship_aimer *aimer);
int bship_aimer_evaluation_ticks(const bship_aimer *aimer);

/* Forms the belief and evaluates the unknown cells, for the first of a call of so many shots. */
void bship_aimer_consider(bship_aimer *aimer, const bship_chart *chart, int shots,
                          bship_random *random);

/* Evaluates some cells by the belief as it stands. */
void bship_aimer_evaluate(bship_aimer *aimer, const uint64_t *cells, bship_random *random);

/* The best of the evaluated cells among these, or BSHIP_NONE. Chance adds under `noise` to each. */
int bship_aimer_best(const bship_aimer *aimer, const uint64_t *cells, int noise,
                     bship_random *random);

/* The best unknown cell by a belief with no propagation, or BSHIP_NONE. */
int bship_aimer_quick_shot(bship_aimer *aimer, const bship_chart *chart, bship_random *random);

#endif
