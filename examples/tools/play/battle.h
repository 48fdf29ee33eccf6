/* Firing, by the person and by the computer, and the help that the person may ask for. */

#ifndef TOOLS_BATTLE_H
#define TOOLS_BATTLE_H

#include "play/table.h"

/* Fires at the cursor; or adds it to the salvo, which goes once it is full, or takes it out. */
void call_shot(table *desk);

/* On its turn the computer shows its aim, or fires at it. Each step sets `due` for the next. */
void computer_step(table *desk);

void give_hint(table *desk);
void toggle_heat(table *desk);

/* Replaces a quick estimate with the best odds to be had. For when the person is idle. */
void refine_heat(table *desk);

/* Drops whatever was worked out from the last position. */
void position_changed(table *desk);

#endif
