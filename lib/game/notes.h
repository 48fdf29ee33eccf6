/* The host's own lines in a game's records. */

#ifndef BSHIP_GAME_NOTES_H
#define BSHIP_GAME_NOTES_H

#include "game/game.h"

typedef struct {
    int audience;
    bship_span key, value;
} bship_note;

/* Takes the note at `*offset`, at first 0. False past the last. They are in the order of keys. */
bool bship_game_next_note(const bship_game *game, size_t *offset, bship_note *note);

/* As bship_game_set_note(), but a key that is in use is BSHIP_ERROR_REPEATED. */
bship_status bship_game_add_note(bship_game *game, const bship_note *note);

static inline bool bship_note_is_for(const bship_note *note, int viewer)
{
    return viewer == BSHIP_VIEWER_HOST || viewer == note->audience ||
           note->audience == BSHIP_VIEWER_PUBLIC;
}

#endif
