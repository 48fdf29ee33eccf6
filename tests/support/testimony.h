/* What side 0 hears from side 1 under small modern rules, kept both by a game and as plain facts.
 */

#ifndef TESTS_SUPPORT_TESTIMONY_H
#define TESTS_SUPPORT_TESTIMONY_H

#include "support/brute_force.h"
#include "support/moves.h"

typedef struct {
    bship_fleet *fleet; /* That of side 1. */
    bship_game *game;   /* It knows neither fleet. After a lie it may be left awaiting a reply. */
    plain_facts facts;
    int lie;           /* The event of the one false reply, or BSHIP_NONE; */
    bship_reply truth; /* and what it should have been. */
} testimony;

/* Modern rules that brute force can count. */
variant small_modern_variant(bship_random *random);

/* Side 0 makes up to so many moves. A liar changes a count, a sighting or a mine, at most once. */
testimony *random_testimony(const variant *played, bship_random *random, int moves, bool liar);

/* The chart of side 0, to which a host has added so many clues that are true of the fleet. */
bship_chart *chart_with_clues(const variant *played, testimony *heard, bship_random *random,
                              int clues);

#endif
