/*
 * The belief: the chance that a ship lies in each berth, given a chart and a prior. It comes near
 * the exact odds in a time that grows with the berths, and not with the layouts.
 *
 * A candidate is a berth that the chart has not ruled out; it is wounded if it lies over a hit, and
 * otherwise unhit. Each has a weight, at first its prior. The wounded get their chances from
 * hit_covers.c. The ships of a class that those leave over are shared out among its unhit ones:
 *
 *     chance(berth) = ships expected to be unhit x weight(berth) / the weight of the class
 *
 * On an empty `hasbro` board, the two ships of three cells give each of their 160 berths 2 / 160.
 * That is as though ships never stood in each other's way, so propagation.c then lowers the weights
 * of berths that would, and the chances are found again.
 */

#ifndef BSHIP_STRATEGY_MASTER_AIM_BELIEF_H
#define BSHIP_STRATEGY_MASTER_AIM_BELIEF_H

#include "solver/problem.h"
#include "strategy/master/padded_board.h"
#include "strategy/master/prior.h"

typedef struct {
    bship_berth berth;
    int place; /* Of its anchor, on the padded board. */
    bship_log prior, weight;
    int32_t chance;
    int group; /* If wounded: see hit_covers.c. */
} bship_candidate;

/* The unhit candidates of one class. */
typedef struct {
    bship_candidate *first, *end;
    int32_t expected; /* How many of its ships are unhit, on the scale of a chance. */
    bship_log weight; /* Of all these candidates. */
} bship_class_candidates;

typedef struct {
    int rounds;     /* Of propagation. */
    int pass_ticks; /* For one pass over the unhit candidates. */
} bship_work_limits;

/* As `pass_ticks`: enough for the most berths that any rules have. */
enum { BSHIP_EVERY_BERTH = 1 << 26 };

typedef struct bship_hit_covers bship_hit_covers;
typedef struct bship_propagation bship_propagation;

typedef struct {
    const bship_padded_board *padded;
    bship_problem *problem;
    bool clued;      /* Whether a clue leaves any cell in doubt. */
    bool apart;      /* Whether ships are taken not to touch, by rule or by habit. */
    int pass_ticks;  /* What one pass over the candidates costs, */
    int other_ticks; /* and the rest of forming the belief. */
    bship_class_candidates unhit[BSHIP_MAX_SHIPS];
    bship_candidate *candidates, *wounded, *end; /* The unhit ones come first. */

    /* The salvo being chosen: its size, the hits that it will tell more of, and its own chances. */
    int shots;
    bship_cellset probed;
    bship_cell_array called;

    bship_cellset *unhit_anchors; /* For each orientation. */
    bship_hit_covers *covers;
    bship_propagation *propagation;
    bship_cell_array hit, walls;            /* 1 at each of those, if there is a prior. */
    bship_cell_array clue_sums, clue_steps; /* Scratch for clue_fitting.c. */
} bship_belief;

/* It borrows the board. NULL if there is no memory. */
bship_belief *bship_belief_new(const bship_padded_board *padded);
void bship_belief_free(bship_belief *belief);

/* Forms the belief afresh. Any chart will do, even one that no fleet could have given. */
void bship_belief_form(bship_belief *belief, const bship_chart *chart, const bship_prior *prior,
                       bship_work_limits limits);

/* Allows for shots of the same salvo, whose replies are not yet known. */
void bship_belief_mark_pending(bship_belief *belief, const int32_t *cells, int count);

static inline const bship_stencil *bship_stencil_of(const bship_belief *belief,
                                                    const bship_candidate *candidate)
{
    return &belief->padded->stencils[candidate->berth.orientation];
}

/* The steps of bship_belief_form(), each in a file of its own. */

void bship_candidates_list(bship_belief *belief, const bship_chart *chart, const bship_prior *prior,
                           int pass_ticks);

/* The prior of a berth, once the candidates have been listed. */
bship_log bship_berth_prior(const bship_belief *belief, const bship_prior *prior,
                            bship_berth berth);

bship_hit_covers *bship_hit_covers_new(const bship_padded_board *padded);

/* Finds the hit covers that matter, by the present weights. */
void bship_hit_covers_build(bship_belief *belief);

/* Sets the chances of the wounded candidates, and how many ships are expected to be unhit. */
void bship_hit_covers_weigh(bship_belief *belief);

/* Gives almost no weight to berths that have too many cells in a clue. False if none is open. */
bool bship_rule_out_by_clues(bship_belief *belief, const bship_chart *chart);

/* Corrects every candidate's prior and weight, by one round. */
void bship_fit_to_clues(bship_belief *belief, const bship_chart *chart);

bship_propagation *bship_propagation_new(const bship_padded_board *padded);

/* Sets every candidate's weight, from the chances of the others. Rounds are numbered from 0. */
void bship_propagate(bship_belief *belief, int round);

#endif
