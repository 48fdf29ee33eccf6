/* The game in a terminal. */

#ifndef TOOLS_TERMINAL_H
#define TOOLS_TERMINAL_H

#include "play/replace.h"
#include "play/session.h"

/* Returns when the person quits. `save_file` may be NULL. */
void play_in_terminal(session *play, tracked_file *save_file);

#endif
