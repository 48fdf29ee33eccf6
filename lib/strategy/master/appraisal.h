/*
 * What each shot is worth, given a belief. The aim is the fewest misses still to come, and the
 * likeliest cell is only the first guess at that. Each term measures one more reason for or against
 * a cell; tests/master/tune.c finds, by playing, how many misses each is worth.
 */

#ifndef BSHIP_STRATEGY_MASTER_APPRAISAL_H
#define BSHIP_STRATEGY_MASTER_APPRAISAL_H

#include "base/random.h"
#include "strategy/master/belief.h"

/* A hard ship is a short one that is not a single: it is found last, and can be hunted by plan. */
enum {
    /* The chance of a hit, against the chance of a miss that patience would have spared. */
    BSHIP_TERM_LOG_CHANCE,
    BSHIP_TERM_LOG_WASTE,

    /* Whose hit it would be. */
    BSHIP_TERM_WOUNDED,
    BSHIP_TERM_SINKING,
    BSHIP_TERM_LOOSE,
    BSHIP_TERM_HARD,
    BSHIP_TERM_SINGLE,
    BSHIP_TERM_MANY_SINGLES,

    /* Its part in covering the hard ships' berths with few shots. */
    BSHIP_TERM_STRIPE,
    BSHIP_TERM_FIRST_SHARE,
    BSHIP_TERM_LAST_SHARE,
    BSHIP_TERM_OPEN_SIDES,
    BSHIP_TERM_OPEN_CORNERS,
    BSHIP_TERM_HARD_SIDES,
    BSHIP_TERM_HARD_CORNERS,
    BSHIP_TERM_THROUGH_ROUTES,

    /* What a hit would lead to. */
    BSHIP_TERM_WAYS_ON,
    BSHIP_TERM_LOOSE_SIDES,
    BSHIP_TERM_LOOSE_CORNERS,
    BSHIP_TERM_WOUNDED_SIDES,
    BSHIP_TERM_SINGLE_SIDES,
    BSHIP_TERM_SINGLE_CORNERS,

    /* What would be better known after the other shots of its salvo are answered. */
    BSHIP_TERM_AWAITED,
    BSHIP_TERM_AWAITED_MISS,
    BSHIP_TERM_CALLED_SIDES,
    BSHIP_TERM_CALLED_CORNERS,
    BSHIP_TERMS
};

/*
 * Terms weigh differently in four kinds of hunt. While a single is afloat nearly all open water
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
 * A situation is a kind of hunt, with these added as they apply. Where each ship afloat fires a
 * shot, a sinking silences a gun, and that is worth some wasted shots.
 */
enum {
    BSHIP_WHILE_WOUNDED = BSHIP_HUNTS,
    BSHIP_IN_FIXED_SALVO = 2 * BSHIP_HUNTS,
    BSHIP_IN_SHRINKING_SALVO = 4 * BSHIP_HUNTS,
    BSHIP_SITUATIONS = 6 * BSHIP_HUNTS
};

/* What stands for one in a term, and in a weight. */
enum { BSHIP_TERM_UNIT = 256, BSHIP_WEIGHT_UNIT = 16 };

extern const int16_t bship_term_weights[BSHIP_SITUATIONS][BSHIP_TERMS];

typedef struct {
    int cell;
    int32_t score;
    int16_t terms[BSHIP_TERMS];
} bship_candidate;

typedef struct {
    int situation;
    int count; /* None only if the belief has no ship on any of the cells. */
    bship_candidate candidates[BSHIP_MAX_CELLS];

    bship_field wounded, sinking, loose, single, hard; /* Chances that such a ship is there. */
    bship_field awaited; /* The same for a wounded ship that the salvo already probes. */
    bship_field waste;
    bship_field open, open_sides; /* Where a hard ship may well be, and how often next door. */
    bship_field stripe, first_share, share, claim;
} bship_appraisal;

/* Scores those of `cells` that are likely enough to matter. `rounds` of sharing is at least 1. */
void bship_appraise(bship_appraisal *appraisal, const bship_belief *belief, const uint64_t *cells,
                    int rounds, bship_random *random);

#endif
