/* The game in a terminal. */

#ifndef TOOLS_TERMINAL_H
#define TOOLS_TERMINAL_H

#include "play/session.h"

/* Returns when the person quits. `save_path` may be NULL. */
void play_in_terminal(session *play, const char *save_path);

#endif
