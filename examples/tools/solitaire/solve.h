/* Solving a puzzle, which is a chart with clues and no shots. */

#ifndef TOOLS_SOLVE_H
#define TOOLS_SOLVE_H

#include "solitaire/puzzle.h"

/* Two are enough to say whether a solution is unique. */
typedef struct {
    int count; /* 0, 1 or 2; or BSHIP_NONE if the search reached its limits. */
    puzzle found[2];
} solutions;

/* `rules` are those of rules_of(). */
solutions solve(const puzzle *task, const bship_rules *rules, const bship_limits *limits);

#endif
