/*
 * The two usual mistakes of a shooter: firing where no ship could be, and leaving a wounded ship.
 * A review names them, and master keeps clear of them. The first is proved by bship_pack_over().
 */

#ifndef BSHIP_SOLVER_MISTAKES_H
#define BSHIP_SOLVER_MISTAKES_H

#include "solver/problem.h"

/*
 * Finds the cells at which a shot could hit a wounded ship. False if none is surely wounded: that
 * is, if every hit could lie on a ship that is hit all over.
 */
bool bship_cells_of_wounded_ships(const bship_problem *problem, bship_cellset cells);

#endif
