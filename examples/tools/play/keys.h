/* What each key and click does. */

#ifndef TOOLS_KEYS_H
#define TOOLS_KEYS_H

#include "play/screen.h"

/* Version 1 of the mouse interface of ncurses has no fifth button, and so no wheel down. */
#define WHEEL_UP BUTTON4_PRESSED
#ifdef BUTTON5_PRESSED
#define WHEEL_DOWN BUTTON5_PRESSED
#else
#define WHEEL_DOWN 0
#endif

void press_character(ui_state *ui, wint_t character);

/* `key` is one of the KEY_ codes of curses, the mouse's included. */
void press_key(ui_state *ui, const screen *shown, int key);

#endif
