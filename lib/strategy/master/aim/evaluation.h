/*
 * What each shot is worth, given a belief: a linear evaluation function.
 *
 *     score(cell) = the sum, over features, of weight x feature(cell)
 *
 * The aim is the fewest misses still to come, and the likeliest cell is only the first guess at
 * that. With one ship of two cells in open water, all inner cells are as likely, but keeping to one
 * colour of a checkerboard finds it in half the shots. For longer ships, such a set of diagonals is
 * called stripes. A cell's credit is its share in the berths that a few good shots would cover.
 *
 * Each feature measures one such reason for or against a cell. tests/strategy/master/tune.c finds,
 * by playing, how many misses each is worth.
 */

#ifndef BSHIP_STRATEGY_MASTER_AIM_EVALUATION_H
#define BSHIP_STRATEGY_MASTER_AIM_EVALUATION_H

#include "base/random.h"
#include "strategy/master/aim/belief.h"
#include "strategy/master/aim/wariness.h"

/* Short ships are those of fewest cells, singles apart: they are found last, but can be hunted. */
/* clang-format off */
#define BSHIP_EACH_FEATURE(X)                                                                      \
    /* The chance of a hit, against the chance of a miss that patience would have spared. */       \
    X(log_chance) X(log_avoidable)                                                                 \
    /* Whose hit it would be. */                                                                   \
    X(wounded) X(sinking) X(unhit) X(short_ships) X(single) X(many_singles)                        \
    /* Its part in covering the short ships' berths with few shots. */                             \
    X(stripe) X(first_credit) X(last_credit) X(open_sides) X(open_corners) X(short_sides)          \
    X(short_corners) X(through_routes)                                                             \
    /* What a hit would lead to. */                                                                \
    X(ways_on) X(unhit_sides) X(unhit_corners) X(wounded_sides) X(single_sides) X(single_corners)  \
    /* What would be better known after the other shots of its salvo are answered. */              \
    X(pending) X(pending_miss) X(called_sides) X(called_corners)                                   \
    /* Whether a ship could have been hidden there on purpose; and chance. See wariness.h. */      \
    X(walled_sides) X(walled_corners) X(cornered) X(near_walls) X(short_by_walls)                  \
    X(edge_hits_by_walls) X(tilt) X(grain) X(wall_tilt)
/* clang-format on */

#define BSHIP_FEATURE_MEMBER(name) int32_t name;
#define BSHIP_FEATURE_INDEX(name) BSHIP_FEATURE_##name,

enum { BSHIP_EACH_FEATURE(BSHIP_FEATURE_INDEX) BSHIP_FEATURES };

/* A number for each feature: a cell's values, or their weights. */
typedef union {
    struct {
        BSHIP_EACH_FEATURE(BSHIP_FEATURE_MEMBER)
    };
    int32_t all[BSHIP_FEATURES];
} bship_features;

/*
 * Features weigh differently in four kinds of hunt. While a single is afloat nearly all open water
 * must be fired at, and only borders can be saved. Without one, ships either keep apart or do not.
 */
enum {
    BSHIP_HUNT_TOUCHING,
    BSHIP_HUNT_APART,
    BSHIP_HUNT_WITH_SINGLES,
    BSHIP_HUNT_ONLY_SINGLES,
    BSHIP_HUNTS
};

/*
 * A set of weights is for a kind of hunt, with these added as they apply. Where each ship afloat
 * fires a shot, a sinking silences a gun, and that is worth some wasted shots.
 */
enum {
    BSHIP_WHILE_WOUNDED = BSHIP_HUNTS,
    BSHIP_IN_FIXED_SALVO = 2 * BSHIP_HUNTS,
    BSHIP_IN_SHRINKING_SALVO = 4 * BSHIP_HUNTS,
    BSHIP_WEIGHT_SETS = 6 * BSHIP_HUNTS
};

/* Arrays hold coarser chances, so that even a false chart's sums fit. */
enum { BSHIP_COARSE_SHIFT = 4, BSHIP_COARSE_CERTAIN = BSHIP_CERTAIN >> BSHIP_COARSE_SHIFT };

/* What stands for one in a feature, and in a weight. */
enum { BSHIP_FEATURE_UNIT = 256, BSHIP_WEIGHT_UNIT = 16 };

extern const bship_features bship_feature_weights[BSHIP_WEIGHT_SETS];

/* What full wariness adds to them. Salvoes take the same as single shots. */
enum { BSHIP_WARY_SETS = BSHIP_IN_FIXED_SALVO };
extern const bship_features bship_wary_weights[BSHIP_WARY_SETS];

typedef struct {
    int cell;
    int32_t score;
    bship_features features;
} bship_scored_cell;

typedef struct {
    int weight_set;
    int count; /* None only if the belief has no ship on any of the cells. */
    bship_scored_cell cells[BSHIP_MAX_CELLS];

    bship_cell_array wounded, sinking, unhit, single, short_ships; /* Chances of such a ship. */
    bship_cell_array pending;   /* The same for a wounded ship that the salvo already probes. */
    bship_cell_array avoidable; /* The chance of a miss that a sinking would have spared. */
    bship_cell_array open,
        open_sides; /* Where a short ship may well be, and how often next door. */
    bship_cell_array stripe, first_credit, credit, scratch;
} bship_evaluation;

/* Scores those of `cells` that are likely enough to matter, with at least one round of credit. */
void bship_evaluate(bship_evaluation *evaluation, const bship_belief *belief,
                    const bship_wariness *wariness, const uint64_t *cells, int rounds,
                    bship_random *random);

#endif
