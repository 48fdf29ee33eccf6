/* Placing the fleet by hand. The lifted ships are the queue. */

#ifndef TOOLS_PLACING_H
#define TOOLS_PLACING_H

#include "play/table.h"

/* Lifts every ship, and takes the first. */
void place_by_hand(table *desk);

/* Picks up the ship under the cursor if there is one, and otherwise drops the ship in hand. */
void drop_or_pick_up(table *desk);

/* Turns the ship in hand, or else picks one up and turns that. */
void turn_ship(table *desk);

/* Deals a new fleet, or the rest of an unfinished one. */
void shuffle_fleet(table *desk);

/* Shows the ship in hand, alone in open waters. Returns its ::bship_violation_kind, or 0. */
int preview_ship(const table *desk, waters *ghost);

#endif
