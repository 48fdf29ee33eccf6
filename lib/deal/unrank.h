/*
 * Exactly uniform layouts of a crowded board, by unranking. The frontier count knows how many
 * layouts follow each move, so they can be numbered, and a number drawn at random leads to one:
 * go through the moves, taking the ways on of each from the number, until one has more than is
 * left.
 *
 * In the case of count/frontier.h, the numbers 0 and 1 leave A1 as water, 2 and 3 put the two
 * there, and 4 and 5 the single. The number 3 goes on as 1, the second place left for the single.
 */

#ifndef BSHIP_DEAL_UNRANK_H
#define BSHIP_DEAL_UNRANK_H

#include "count/frontier.h"

/* Gives berths for the ships left. The frontier has its ways on, and more layouts than `rank`. */
void bship_unrank(const bship_frontier *frontier, bship_uint128 rank, bship_berth *berths);

#endif
