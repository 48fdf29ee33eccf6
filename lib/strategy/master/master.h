/*
 * The strongest player. Each of its three jobs has a folder, with scratch space of its own: aim/
 * chooses shots, place/ lays out its fleet, and learn/ studies the opponent between games.
 */

#ifndef BSHIP_STRATEGY_MASTER_MASTER_H
#define BSHIP_STRATEGY_MASTER_MASTER_H

#include "strategy/master/aim/aim.h"
#include "strategy/master/learn/learner.h"
#include "strategy/master/place/placer.h"
#include "strategy/strategy.h"

typedef struct {
    bship_padded_board *padded;
    bship_aimer *aimer;
    bship_placer *placer;
    bship_learner *learner;
    int skill, wariness;
} bship_master;

bship_strategy_maker bship_master_make;

#endif
