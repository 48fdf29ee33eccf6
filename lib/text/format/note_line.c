/* A note in a record: `note host seed "42"`. Quotes keep its spaces safe from editors. */

#include "text/format/format.h"

const char *const bship_viewer_words[] = {"0", "1", "public", "host", NULL};

static const char escaped_characters[] = "\"\\\n\r\t";
static const char escape_letters[] = "\"\\nrt";
static const char hex_digits[] = "0123456789ABCDEF";

static void write_note_character(bship_writer *writer, uint32_t character)
{
    const char *escaped = character < 0x80 ? strchr(escaped_characters, (int)character) : NULL;
    if (escaped) {
        bship_write_byte(writer, '\\');
        bship_write_byte(writer, escape_letters[escaped - escaped_characters]);
    } else if (bship_is_control(character)) {
        bship_write_text(writer, "\\u");
        for (int shift = 12; shift >= 0; shift -= 4)
            bship_write_byte(writer, hex_digits[character >> shift & 0xf]);
    } else {
        bship_write_character(writer, character);
    }
}

void bship_note_line_write(bship_writer *writer, const bship_note *note)
{
    bship_write_text(writer, "note ");
    bship_write_text(writer, bship_viewer_words[note->audience]);
    bship_write_byte(writer, ' ');
    bship_write_text(writer, note->key.start);
    bship_write_text(writer, " \"");
    for (bship_span rest = note->value; !bship_span_empty(rest);)
        write_note_character(writer, bship_span_take(&rest));
    bship_write_text(writer, "\"\n");
}

/* The index of a character among some that are ASCII, or BSHIP_NONE. */
static int index_among(const char *characters, uint32_t character)
{
    const char *found =
        character > 0 && character < 0x80 ? strchr(characters, (int)character) : NULL;
    return found ? (int)(found - characters) : BSHIP_NONE;
}

/* Takes what follows a backslash. Returns 0 if it stands for no character. */
static uint32_t take_escape(bship_span *value)
{
    uint32_t letter = bship_span_take(value);
    int index = index_among(escape_letters, letter);
    if (letter != 'u')
        return index == BSHIP_NONE ? 0 : (uint32_t)escaped_characters[index];
    uint32_t character = 0;
    for (int i = 0; i < 4; i++) {
        int digit = index_among(hex_digits, bship_upper(bship_span_take(value)));
        if (digit == BSHIP_NONE)
            return 0;
        character = character << 4 | (uint32_t)digit;
    }
    return character;
}

/* The value goes to `values`, which has room for the line. */
static bship_status read_note_line(const bship_reader *reader, bship_span line,
                                   bship_writer *values, bship_note *note)
{
    bship_span word = bship_span_word(&line);
    note->audience = bship_span_find(word, bship_viewer_words);
    if (note->audience == BSHIP_NONE)
        return BSHIP_REFUSE_AT(reader, word.start, NOTE_AUDIENCE, bship_viewer_words);
    note->key = bship_span_word(&line);
    note->value.start = values->buffer + values->length;
    bship_span_skip_spaces(&line);
    const char *at = line.start;
    bool opened = bship_span_accept(&line, '"');
    while (opened && !bship_span_empty(line) && *line.start != '"') {
        const char *here = line.start;
        uint32_t character = bship_span_take(&line);
        if (character == '\\' && (character = take_escape(&line)) == 0)
            return BSHIP_REFUSE_AT(reader, here, NOTE_ESCAPE);
        bship_write_character(values, character);
    }
    note->value.end = values->buffer + values->length;
    if (!opened || bship_span_length(line) != 1)
        return BSHIP_REFUSE_AT(reader, at, NOTE_QUOTES);
    bship_status status = bship_note_validate(note);
    return status == BSHIP_ERROR_SYNTAX ? BSHIP_REFUSE_AT(reader, note->key.start, NOTE_KEY)
                                        : bship_report_at(reader, note->key.start, status);
}

bship_status bship_note_lines_read(bship_reader *reader, bship_game *game)
{
    bship_reader ahead = *reader;
    bship_span line;
    int count = 0;
    while (count <= BSHIP_MOST_NOTES && bship_reader_filled_line(&ahead, &line) &&
           bship_span_keyword(&line, "note"))
        count++;
    if (count == 0)
        return BSHIP_OK;

    const bship_allocator *allocator = bship_rules_allocator(game->rules);
    size_t bytes = (size_t)(ahead.next - reader->next);
    size_t room = (size_t)count + (size_t)count / 2;
    bship_note *notes = bship_allocate(allocator, room * sizeof *notes + bytes);
    if (!notes)
        return bship_report(reader->error, BSHIP_ERROR_MEMORY);
    bship_writer values = bship_writer_on((char *)(notes + room), bytes);
    bship_status status = BSHIP_OK;
    for (int i = 0; !status && i < count; i++) {
        bship_reader_filled_line(reader, &line);
        bship_span_keyword(&line, "note");
        status = read_note_line(reader, line, &values, &notes[i]);
    }
    const char *key = NULL;
    if (!status && (status = bship_game_load_notes(game, notes, count, &key)))
        status = status == BSHIP_ERROR_REPEATED    ? BSHIP_REFUSE_AT(reader, key, NOTE_KEY_REPEATED)
                 : status == BSHIP_ERROR_TOO_LARGE ? BSHIP_REFUSE_AT(reader, key, NOTES_TOO_LONG)
                                                   : bship_report(reader->error, status);
    bship_release(allocator, notes);
    return status;
}
