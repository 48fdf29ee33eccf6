/* Placing the fleet by hand. The lifted ships and mines are the queue. */

#ifndef TOOLS_PLACING_H
#define TOOLS_PLACING_H

#include "play/ui.h"

/* Lifts every ship, and takes the first. */
void place_by_hand(ui_state *ui);

/* Picks up the ship under the cursor if there is one, and otherwise drops the ship in hand. */
void drop_or_pick_up(ui_state *ui);

/* Rotates the ship in hand, or else the one under the cursor, to the nearest place that fits. */
void rotate_ship(ui_state *ui);

/* Deals a new fleet, or the rest of an unfinished one. */
void shuffle_fleet(ui_state *ui);

/* Shows the ship in hand, alone on an empty board. Returns its ::bship_violation_kind, or 0. */
int preview_ship(const ui_state *ui, board_view *preview);

#endif
