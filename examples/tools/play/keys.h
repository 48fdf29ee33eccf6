/* What each key and click does. */

#ifndef TOOLS_KEYS_H
#define TOOLS_KEYS_H

#include "play/screen.h"

void press_character(ui_state *ui, wint_t character);

/* `key` is one of the KEY_ codes of curses, the mouse's included. */
void press_key(ui_state *ui, const screen *shown, int key);

#endif
