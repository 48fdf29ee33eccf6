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

/* More notes than this cannot fit in BSHIP_MAX_NOTES. */
enum { BSHIP_MOST_NOTES = BSHIP_MAX_NOTES / 4 };

/* Checks a note's key, and its value if it has one. */
bship_status bship_note_validate(const bship_note *note);

/*
 * Gives a game without notes these valid ones, in any order. They are sorted, with half as many
 * again after them for room. `key` gets the one at fault, for BSHIP_ERROR_REPEATED or _TOO_LARGE.
 */
bship_status bship_game_load_notes(bship_game *game, bship_note *notes, int count,
                                   const char **key);

static inline bool bship_note_is_for(const bship_note *note, int viewer)
{
    return viewer == BSHIP_VIEWER_HOST || viewer == note->audience ||
           note->audience == BSHIP_VIEWER_PUBLIC;
}

#endif
