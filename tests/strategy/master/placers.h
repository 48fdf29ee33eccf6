/* Opponents with habits, for master to learn. Each is a plug-in that only places. */

#ifndef TESTS_MASTER_PLACERS_H
#define TESTS_MASTER_PLACERS_H

#include <battleship.h>

/* An opponent's particulars, such as a favourite fleet, change after this many games. */
enum { MATCH = 20 };

/* NULL past the last. */
const char *placer_name(int index);

/* Games must be played in order from 0. NULL if there is no such habit, or no memory. */
bship_strategy *placer_new(const bship_rules *rules, const char *name);

#endif
