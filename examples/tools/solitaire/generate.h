/* Making a puzzle that has one solution. */

#ifndef TOOLS_GENERATE_H
#define TOOLS_GENERATE_H

#include "solitaire/puzzle.h"

/* A square board with a fleet to suit it, and nothing given. */
puzzle puzzle_of_size(int side);

/*
 * Gives a blank puzzle its sums and some segments, under the rules of rules_of(). Returns false if
 * the limits are too low to prove any puzzle unique.
 */
bool generate(puzzle *task, const bship_rules *rules, const bship_limits *limits, uint64_t seed);

#endif
