/* A note is kept as a byte for its audience, then its key and its value, each ended by a NUL. */

#include "game/notes.h"

enum { NOTE_OVERHEAD = 3 };

bool bship_game_next_note(const bship_game *game, size_t *offset, bship_note *note)
{
    if (*offset >= game->notes_size)
        return false;
    note->audience = game->notes[*offset];
    note->key = bship_span_of(game->notes + *offset + 1, BSHIP_NUL_TERMINATED);
    note->value = bship_span_of(note->key.end + 1, BSHIP_NUL_TERMINATED);
    *offset = (size_t)(note->value.end + 1 - game->notes);
    return true;
}

static int compare_keys(bship_span a, bship_span b)
{
    for (; !bship_span_empty(a) && !bship_span_empty(b); a.start++, b.start++)
        if (*a.start != *b.start)
            return (unsigned char)*a.start - (unsigned char)*b.start;
    return bship_span_empty(b) - bship_span_empty(a);
}

/* Finds the bytes that a key's note takes up. If it has none, they are where it would go. */
static bool find_note(const bship_game *game, bship_span key, size_t *start, size_t *end,
                      bship_note *note)
{
    int order = -1;
    for (*start = *end = 0; bship_game_next_note(game, end, note); *start = *end)
        if ((order = compare_keys(note->key, key)) >= 0)
            break;
    if (order != 0)
        *end = *start;
    return order == 0;
}

static bool is_note_key(bship_span key)
{
    for (const char *at = key.start; at < key.end; at++) {
        uint32_t byte = (unsigned char)*at;
        if (byte >= 0x80 || !(bship_is_letter(byte) || bship_is_digit(byte) || byte == '-' ||
                              byte == '_' || byte == '.'))
            return false;
    }
    return !bship_span_empty(key);
}

static char *put_bytes(char *to, const char *from, size_t size)
{
    if (size > 0)
        memcpy(to, from, size);
    return to + size;
}

/* Replaces the bytes from `start` to `end` with a note, or with nothing. */
static bship_status splice_note(bship_game *game, size_t start, size_t end, const bship_note *note)
{
    size_t size = game->notes_size - (end - start);
    if (note)
        size += bship_span_length(note->key) + bship_span_length(note->value) + NOTE_OVERHEAD;
    if (size > BSHIP_MAX_NOTES)
        return BSHIP_ERROR_TOO_LARGE;
    const bship_allocator *allocator = bship_rules_allocator(game->rules);
    char *notes = NULL;
    if (size > 0) {
        notes = bship_allocate(allocator, size);
        if (!notes)
            return BSHIP_ERROR_MEMORY;
        char *at = put_bytes(notes, game->notes, start);
        if (note) {
            *at++ = (char)note->audience;
            at = put_bytes(at, note->key.start, bship_span_length(note->key));
            *at++ = '\0';
            at = put_bytes(at, note->value.start, bship_span_length(note->value));
            *at++ = '\0';
        }
        if (end < game->notes_size)
            put_bytes(at, game->notes + end, game->notes_size - end);
    }
    bship_release(allocator, game->notes);
    game->notes = notes;
    game->notes_size = size;
    return BSHIP_OK;
}

static bship_status put_note(bship_game *game, const bship_note *note, bool replace)
{
    if (!is_note_key(note->key))
        return BSHIP_ERROR_SYNTAX;
    bool removing = !note->value.start;
    bship_reader reader;
    bship_status status = removing ? BSHIP_OK
                                   : bship_reader_open(&reader, note->value.start,
                                                       bship_span_length(note->value), NULL);
    if (status)
        return status;
    size_t start = 0;
    size_t end = 0;
    bship_note old;
    bool found = find_note(game, note->key, &start, &end, &old);
    if (found && !replace)
        return BSHIP_ERROR_REPEATED;
    return found || !removing ? splice_note(game, start, end, removing ? NULL : note) : BSHIP_OK;
}

bship_status bship_game_add_note(bship_game *game, const bship_note *note)
{
    return put_note(game, note, false);
}

bship_status bship_game_set_note(bship_game *game, int32_t audience, const char *key,
                                 size_t key_length, const char *value, size_t value_length)
{
    if (!game || !key)
        return BSHIP_ERROR_NULL;
    if (!bship_is_viewer(audience))
        return BSHIP_ERROR_RANGE;
    bship_note note = {.audience = audience, .key = bship_span_of(key, key_length)};
    if (value)
        note.value = bship_span_of(value, value_length);
    return put_note(game, &note, true);
}

bship_status bship_game_write_note(const bship_game *game, const char *key, size_t key_length,
                                   char *buffer, size_t capacity, size_t *length)
{
    if (!game || !key)
        return BSHIP_ERROR_NULL;
    size_t start = 0;
    size_t end = 0;
    bship_note note;
    if (!find_note(game, bship_span_of(key, key_length), &start, &end, &note))
        return BSHIP_ERROR_UNKNOWN_NAME;
    bship_writer writer = bship_writer_on(buffer, capacity);
    bship_write_text(&writer, note.value.start);
    return bship_writer_close(&writer, length);
}
