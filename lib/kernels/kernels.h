/* What the kernels need, at any width. */

#ifndef BSHIP_KERNELS_KERNELS_H
#define BSHIP_KERNELS_KERNELS_H

#include "count/frontier.h"
#include "count/last_three.h"
#include "count/particle_filter.h"
#include "deal/rejection.h"
#include "solver/clue_search.h"
#include "solver/cost.h"
#include "solver/filter.h"
#include "solver/search.h"
#include "strategy/classic/classic.h"

#include "kernels/names.h"

#endif
