/* The strongest player. doc/master.md tells how its parts fit together. */

#ifndef BSHIP_STRATEGY_MASTER_MASTER_H
#define BSHIP_STRATEGY_MASTER_MASTER_H

#include "strategy/master/appraisal.h"
#include "strategy/master/journal.h"
#include "strategy/strategy.h"

enum { BSHIP_DEFAULT_EFFORT = 100, BSHIP_FULL_SKILL = 100 };

typedef struct {
    bship_strategy *strategy;
    const bship_rules *rules;
    int effort, skill;
    bship_grid *grid;

    bship_journal *journal; /* All that has been learned; */
    bship_prior prior;      /* and what follows from it. */

    /* Room to work in. Nothing here outlasts a call. */
    bship_belief *belief;
    bship_appraisal *appraisal;
    bship_chart *blank;
    bship_log *priors, *table; /* A value at each bship_berth_index(). The prior uses the first. */
} bship_master;

bship_strategy_maker bship_master_make;

/* The callbacks of bship_plugin. */
bship_status bship_master_aim(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,
                              int32_t count);
bship_status bship_master_place(void *user, uint64_t seed, bship_fleet *fleet);

/* Appraises some cells by the belief as it stands. */
void bship_master_appraise(bship_master *master, const uint64_t *cells, bship_random *random);

/* Forms the belief and appraises the unknown cells, for the first of a call of so many shots. */
void bship_master_consider(bship_master *master, const bship_chart *chart, int shots,
                           bship_random *random);

/* The same with no correction for crowding. Returns the best cell, or BSHIP_NONE. */
int bship_master_glance(bship_master *master, const bship_chart *chart, bship_random *random);

/* Given a chart that has just been considered, may replace the choice of cell with a better one. */
bship_status bship_endgame_improve(bship_master *master, const bship_chart *chart, uint64_t seed,
                                   int32_t *cell);

/* Moves trust toward the habits that foretold a fleet, before it goes into the journal. */
void bship_habits_judge(bship_master *master, const bship_berth *fleet);

/* Sets the prior from the journal. */
void bship_habits_predict(bship_master *master);

#endif
