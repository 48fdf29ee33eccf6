/* Firing, by the person and by the computer, and the help that the person may ask for. */

#ifndef TOOLS_FIRING_H
#define TOOLS_FIRING_H

#include "play/ui.h"

/*
 * Fires at the cursor, or launches the weapon in hand there; or adds the cell to the salvo, which
 * goes once it is full, or takes it out.
 */
void call_shot(ui_state *ui);

void pass_turn(ui_state *ui);

/* On its turn the computer shows its aim, or fires at it. Each step sets `due` for the next. */
void computer_step(ui_state *ui);

void give_hint(ui_state *ui);
void toggle_heat(ui_state *ui);

/* Replaces a quick estimate with the best odds to be had. For when the person is idle. */
void refine_heat(ui_state *ui);

/* Drops whatever was worked out from the last position. */
void position_changed(ui_state *ui);

#endif
