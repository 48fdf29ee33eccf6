/* Saved games: the host's record, with the seed and the level in its notes. */

#ifndef TOOLS_SAVE_H
#define TOOLS_SAVE_H

#include "play/session.h"

/* Returns NULL, or else why it failed. In that case the file is as it was. */
const char *save_session(const session *play, const char *path);

/* Opens a session on a saved game, whose notes replace its seed, round and level; or exits. */
void load_session(session *play, const command_line *line, const char *path);

#endif
