/*
 * Foretelling the opponent's next fleet, by Bayesian model averaging.
 *
 * Each of the models of models.h says, from the games so far, how much likelier than usual each
 * berth is; or, on touching and packing, each contact with a ship or a wall.
 * On each question the models compete by Bayes' rule: after a fleet is shown,
 *
 *     weight(model) = its weight before x how much likelier than usual it made that fleet
 *
 * The prior of a berth is then the mean of what the models say, by their weights, multiplied over
 * the questions. Take a model that starts at 1 / 32 of the uniform one, and makes each of five
 * ships about twice as likely. One fleet that suits it brings it level, and a second 32 times
 * ahead. Against uniform fleets, the others soon fall silent.
 */

#ifndef BSHIP_STRATEGY_MASTER_LEARN_LEARNER_H
#define BSHIP_STRATEGY_MASTER_LEARN_LEARNER_H

#include "fleet/fleet.h"
#include "strategy/master/learn/history.h"
#include "strategy/master/prior.h"

typedef struct {
    const bship_padded_board *padded;
    bship_history *history; /* All that has been learned; */
    bship_prior prior;      /* and what follows from it. */
    int32_t suspicion;      /* The part of its wariness that master still needs, as a chance. */

    /* The chances in a uniform fleet: of each bship_berth_index(), and of each cell. */
    bool prepared;
    int32_t *usual;
    bship_cell_array usual_cells;

    /* Tables by bship_berth_index(): behind the prior, and scratch. */
    bship_log *priors, *weights, *mixture;
    bship_cell_array counts, heat;
} bship_learner;

/* It borrows the board. NULL if there is no memory. */
bship_learner *bship_learner_new(const bship_padded_board *padded);
void bship_learner_free(bship_learner *learner);

/* Call it once `usual` has been filled in, and before any fleet is learned. */
void bship_learner_prepare(bship_learner *learner);

/* As the `learn` of a bship_plugin. */
void bship_learn(bship_learner *learner, const bship_chart *own_shots,
                 const bship_chart *their_shots, const bship_fleet *their_fleet);

/* Sets the prior from the history. */
void bship_learner_predict(bship_learner *learner);

#endif
