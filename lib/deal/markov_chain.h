/*
 * A Markov chain over layouts, whose stationary distribution is in proportion to a weight, or else
 * uniform. Its moves are those of configurational-bias Monte Carlo.
 *
 * A step lifts a few ships and regrows them: one after another, each in any berth that is free.
 * That favours berths which leave few choices, by 1 / R, where R is the product of the choices
 * (Rosenbluth's factor). So R is found for the old berths too, and Metropolis' rule keeps the new
 * ones with a chance of
 *
 *     min(1, R(new) weight(new) / (R(old) weight(old)))
 *
 * Take `size=5x1 fleet=2,1 touch=none`, with both ships lifted. R is 4 x 2 with the two at an end,
 * and 4 x 1 with it inside. Each layout with the two inside is offered twice as often, and is kept
 * half of the time when it would replace one of the others.
 */

#ifndef BSHIP_DEAL_MARKOV_CHAIN_H
#define BSHIP_DEAL_MARKOV_CHAIN_H

#include "base/fixed_point.h"
#include "base/random.h"
#include "solver/problem.h"

/* The berths of a problem's ships left, in no order, and the reach of each. */
typedef struct {
    bship_berth berths[BSHIP_MAX_SHIPS];
    bship_cellset reaches[BSHIP_MAX_SHIPS];
} bship_chain_state;

typedef struct {
    int steps, most_lifted;
    bship_log (*weight)(const void *context, const bship_chain_state *layout); /* Optional. */
    const void *context;
} bship_chain;

/* Takes a layout of the ships left along the chain. */
void bship_chain_run(const bship_chain *chain, const bship_problem *problem, bship_random *random,
                     bship_berth *berths);

/* Grows whole layouts until one meets no dead end. False if the budget runs out first. */
bool bship_chain_start(const bship_problem *problem, bship_random *random, bship_budget *budget,
                       bship_berth *berths);

#endif
