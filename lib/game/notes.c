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

static size_t note_size(const bship_note *note)
{
    return bship_span_length(note->key) + bship_span_length(note->value) + NOTE_OVERHEAD;
}

static char *put_note(char *to, const bship_note *note)
{
    *to++ = (char)note->audience;
    to = put_bytes(to, note->key.start, bship_span_length(note->key));
    *to++ = '\0';
    to = put_bytes(to, note->value.start, bship_span_length(note->value));
    *to++ = '\0';
    return to;
}

/* Replaces the bytes from `start` to `end` with a note, or with nothing. */
static bship_status splice_note(bship_game *game, size_t start, size_t end, const bship_note *note)
{
    size_t size = game->notes_size - (end - start) + (note ? note_size(note) : 0);
    if (size > BSHIP_MAX_NOTES)
        return BSHIP_ERROR_TOO_LARGE;
    const bship_allocator *allocator = bship_rules_allocator(game->rules);
    char *notes = NULL;
    if (size > 0) {
        notes = bship_allocate(allocator, size);
        if (!notes)
            return BSHIP_ERROR_MEMORY;
        char *at = put_bytes(notes, game->notes, start);
        if (note)
            at = put_note(at, note);
        if (end < game->notes_size)
            put_bytes(at, game->notes + end, game->notes_size - end);
    }
    bship_release(allocator, game->notes);
    game->notes = notes;
    game->notes_size = size;
    return BSHIP_OK;
}

bship_status bship_note_validate(const bship_note *note)
{
    bship_reader reader;
    if (!is_note_key(note->key))
        return BSHIP_ERROR_SYNTAX;
    if (!note->value.start)
        return BSHIP_OK;
    return bship_reader_open(&reader, note->value.start, bship_span_length(note->value), NULL);
}

/* A merge sort, which is stable, and is quick whatever the order. */
static void sort_notes(bship_note *notes, int count, bship_note *room)
{
    if (count < 2)
        return;
    int half = count / 2;
    sort_notes(notes, half, room);
    sort_notes(notes + half, count - half, room);
    memcpy(room, notes, (size_t)half * sizeof *notes);
    for (int left = 0, right = half, out = 0; left < half; out++)
        notes[out] = right < count && compare_keys(notes[right].key, room[left].key) < 0
                         ? notes[right++]
                         : room[left++];
}

bship_status bship_game_load_notes(bship_game *game, bship_note *notes, int count, const char **key)
{
    size_t size = 0;
    for (int i = 0; i < count; i++) {
        *key = notes[i].key.start;
        if ((size += note_size(&notes[i])) > BSHIP_MAX_NOTES)
            return BSHIP_ERROR_TOO_LARGE;
    }
    sort_notes(notes, count, notes + count);
    for (int i = 1; i < count; i++) {
        *key = notes[i].key.start;
        if (compare_keys(notes[i - 1].key, notes[i].key) == 0)
            return BSHIP_ERROR_REPEATED;
    }
    char *at = game->notes = bship_allocate(bship_rules_allocator(game->rules), size);
    if (!at)
        return BSHIP_ERROR_MEMORY;
    game->notes_size = size;
    for (int i = 0; i < count; i++)
        at = put_note(at, &notes[i]);
    return BSHIP_OK;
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
    bship_status status = bship_note_validate(&note);
    if (status)
        return status;
    size_t start = 0;
    size_t end = 0;
    bship_note old;
    bool found = find_note(game, note.key, &start, &end, &old);
    return found || value ? splice_note(game, start, end, value ? &note : NULL) : BSHIP_OK;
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
