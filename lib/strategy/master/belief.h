/*
 * The chance that a ship lies in each berth, given a chart and what is expected of the opponent.
 *
 * Berths over hits are wounded, and their chances come from adding up the stories that explain the
 * hits. The others are loose, and share the ships that the stories leave. Both are corrected for
 * crowding: a berth is less likely where it would be in the way of other ships.
 */

#ifndef BSHIP_STRATEGY_MASTER_BELIEF_H
#define BSHIP_STRATEGY_MASTER_BELIEF_H

#include "chart/log.h"
#include "strategy/master/fixed.h"
#include "strategy/master/grid.h"

/* What is expected of the opponent's fleet. All zero expects every layout alike. */
typedef struct {
    const bship_log *berths; /* A weight at each bship_berth_index(), or NULL. */
    bship_log side, corner;  /* The weight of touching another ship in each way. */
} bship_prior;

/* A berth that the chart has not ruled out. */
typedef struct {
    bship_berth berth;
    int spot;
    bship_log prior, weight;
    int32_t chance;
    int role; /* If wounded: see stories.c. */
} bship_suspect;

/* The suspects of one class. */
typedef struct {
    bship_suspect *first, *end;
    int left;         /* Ships whose berths are not known for sure. */
    int32_t expected; /* How many of those are loose, on the scale of a chance. */
    bship_log weight; /* Of all its loose suspects. */
} bship_lineup;

/* How much work a belief may take. */
typedef struct {
    int sweeps; /* Rounds of correcting for crowding. */
    int visits; /* To cells of berths, in one pass over the loose suspects. */
} bship_care;

typedef struct bship_stories bship_stories;
typedef struct bship_crowding bship_crowding;

typedef struct {
    const bship_grid *grid;
    bool apart;         /* Whether ships are taken not to touch, by rule or by habit. */
    bship_cellset hits; /* Those that still need explaining. */
    int visits;         /* The cells of all the suspects. */
    int toil;           /* The rest of the work of forming it, in the time of such visits. */
    bship_lineup loose[BSHIP_MAX_SHIPS];
    bship_suspect *suspects, *wounded, *end; /* The loose ones come first. */

    /* The salvo being chosen: its size, the hits that it will tell more of, and its own chances. */
    int shots;
    bship_cellset probed;
    bship_field called;

    bship_cellset *anchors;
    bship_stories *stories;
    bship_crowding *crowding;
    bship_field struck;
} bship_belief;

/* It borrows the grid. NULL if there is no memory. */
bship_belief *bship_belief_new(const bship_grid *grid);
void bship_belief_free(bship_belief *belief);

/* Forms the belief afresh. Any chart will do, even one that no fleet could have given. */
void bship_belief_form(bship_belief *belief, const bship_chart *chart, const bship_prior *prior,
                       bship_care care);

/* Allows for a shot of the same salvo, whose reply is not yet known. */
void bship_belief_await(bship_belief *belief, int cell);

static inline const bship_mould *bship_mould_of(const bship_belief *belief,
                                                const bship_suspect *suspect)
{
    return &belief->grid->moulds[suspect->berth.orientation];
}

/* The steps of bship_belief_form(). */

void bship_suspects_list(bship_belief *belief, const bship_chart *chart, const bship_prior *prior,
                         int most_visits);

bship_stories *bship_stories_new(const bship_grid *grid);

/* Finds the stories that matter, by the present weights. */
void bship_stories_tell(bship_belief *belief);

/* Sets the chances of the wounded suspects, and how many ships are expected to be loose. */
void bship_stories_weigh(bship_belief *belief);

bship_crowding *bship_crowding_new(const bship_grid *grid);

/* Sets every suspect's weight, from the chances of the others. Sweeps are numbered from 0. */
void bship_crowding_sweep(bship_belief *belief, int sweep);

#endif
