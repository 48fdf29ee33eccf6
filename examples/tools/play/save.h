/* Saved games: the host's record, with the seed and the level in its notes. */

#ifndef TOOLS_SAVE_H
#define TOOLS_SAVE_H

#include "play/replace.h"
#include "play/session.h"

/*
 * Exits if the file holds anything, unless it is also `load_path` (which may be NULL) or
 * `overwrite` is set. Call this before loading, so that no change to the file falls between the
 * two.
 */
tracked_file choose_save_file(const char *path, const char *load_path, bool overwrite);

/* Returns NULL, or else why it failed. */
const char *save_session(const session *play, tracked_file *file);

/* Opens a session on a saved game, whose notes replace its seed, round and level; or exits. */
void load_session(session *play, const command_line *line, const char *path);

#endif
