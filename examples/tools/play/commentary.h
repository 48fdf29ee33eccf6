/* The game in words: what has just happened, and what to do now. */

#ifndef TOOLS_COMMENTARY_H
#define TOOLS_COMMENTARY_H

#include "play/palette.h"
#include "play/ui.h"

/* The calls of a side's latest turn; as many of the last as fit in `room` columns. */
short_string latest_turn(const session *play, int side, int room);

/* What the person most needs to read now, and how it should look. */
short_string prompt_for(const ui_state *ui, text_style *style);

#endif
