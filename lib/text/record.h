/* The words of a record, which its reader and its writer share. doc/formats.md has the format. */

#ifndef BSHIP_TEXT_RECORD_H
#define BSHIP_TEXT_RECORD_H

#include "game/audit.h"
#include "game/notes.h"

enum { BSHIP_RECORD_VERSION = 1 };

/* Indexed by bship_viewer and by bship_outcome, and ended by NULL. */
extern const char *const bship_viewer_words[];

/*
 * Moves a reader just past a record's first line, having checked that the record is whole. One that
 * a spreadsheet has saved is read from a `copy`, which the caller releases whatever the result.
 */
bship_status bship_record_open(bship_reader *reader, const bship_allocator *allocator, char **copy);

/* A note's line, without its first word. */
void bship_note_line_write(bship_writer *writer, const bship_note *note);
bship_status bship_note_line_read(const bship_reader *reader, bship_span line, bship_game *game);

#endif
