/*
 * The problem behind every count, check and deal: choose a surviving berth for each ship left, none
 * meeting another's reach, so that every hit is covered.
 *
 * Take `size=6x1 fleet=3,2 touch=sides` after a hit at B1 and a miss at F1. The three survives at
 * A1, B1 and C1, and the two at A1, B1, C1 and D1. Of those twelve pairs, two keep clear of each
 * other and cover B1: the three at A1 with the two at D1, and the two at A1 with the three at C1.
 *
 * No surviving berth has another ship's hit in its reach. So the hits still to cover are just those
 * outside the reach of the ships placed. Once there are none, the other ships are unhit, and need
 * only keep clear of each other. The ships over the hits are called a hit cover. Where there are
 * clues, a hit cover also settles enough of their cells that the other ships cannot break them.
 */

#ifndef BSHIP_SOLVER_PROBLEM_H
#define BSHIP_SOLVER_PROBLEM_H

#include "chart/clues.h"
#include "fleet/fleet.h"
#include "solver/budget.h"

typedef struct {
    const bship_rules *rules;
    uint8_t by_size[BSHIP_MAX_SHIPS]; /* The classes, largest first. */

    /* Ships that lie alike in every layout are fixed, and the rest is said of the others. */
    int fixed_count;
    bship_berth fixed[BSHIP_MAX_SHIPS];

    int ships;
    uint8_t left[BSHIP_MAX_SHIPS];  /* Of each class. */
    bship_cellset room;             /* The cells that they might lie on. */
    bship_cellset no_ship, no_mine; /* Those of them that are left to the other kind. */
    bship_cellset hits;             /* Also the cells that a clue shows to hold a ship. */
    int clue_count;
    bship_clue *clues; /* Those that say more than that. Each counts only room without hits. */
    bship_cellset anchors[]; /* Surviving, for each orientation. */
} bship_problem;

/* The whole fleet on an empty board, not yet filtered. It borrows the rules. NULL if no memory. */
bship_problem *bship_problem_new(const bship_rules *rules);
void bship_problem_free(bship_problem *problem);

/*
 * Poses the problem of the ships that a chart does not show as whole wrecks. The wrecks are taken
 * on trust and left out, so any chart will do. So are the clues, but for the cells that each
 * settles by itself. Returns the ticks that it took.
 */
int64_t bship_problem_pose(bship_problem *problem, const bship_chart *chart);

/* A chart's problem in full, with its wrecks fixed. IMPOSSIBLE if it plainly has no layout. */
bship_status bship_problem_of_chart(const bship_chart *chart, bship_budget *budget,
                                    bship_problem **problem);

/* The fleet must have no conflicts. The ships that are down are fixed. */
bship_status bship_problem_of_fleet(const bship_fleet *fleet, bship_problem **problem);

/* Whether berths for the ships left satisfy the clues. */
bool bship_clues_hold(const bship_problem *problem, const bship_berth *berths);

#endif
