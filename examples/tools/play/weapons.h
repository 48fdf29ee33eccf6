/* Choosing a weapon, and showing what it would touch. */

#ifndef TOOLS_WEAPONS_H
#define TOOLS_WEAPONS_H

#include "play/ui.h"

bool has_weapon_left(const ui_state *ui);

/* Takes up the next weapon that has a use left; after the last, none. */
void next_weapon(ui_state *ui);

void turn_weapon(ui_state *ui);

/* The launch of the weapon in hand, at the cursor. With none in hand it has no cells. */
call launch_at_cursor(const ui_state *ui);

#endif
