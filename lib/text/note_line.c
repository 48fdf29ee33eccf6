/* A note in a record: `host seed "42"`. Quotes keep its spaces safe from editors. */

#include "text/record.h"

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

static bship_status unquote_value(const bship_reader *reader, bship_span value,
                                  bship_writer *writer)
{
    const char *at = value.start;
    bool opened = bship_span_accept(&value, '"');
    while (opened && !bship_span_empty(value) && *value.start != '"') {
        const char *here = value.start;
        uint32_t character = bship_span_take(&value);
        if (character == '\\' && (character = take_escape(&value)) == 0)
            return BSHIP_FAIL_AT(reader, here, BSHIP_ERROR_SYNTAX,
                                 "a backslash is followed by \\, \", n, r, t or uXXXX");
        bship_write_character(writer, character);
    }
    if (!opened || bship_span_length(value) != 1)
        return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_SYNTAX,
                             "a note's value goes in quotes, and ends its line");
    return BSHIP_OK;
}

bship_status bship_note_line_read(const bship_reader *reader, bship_span line, bship_game *game)
{
    bship_span word = bship_span_word(&line);
    int audience = bship_span_find(word, bship_viewer_words);
    if (audience == BSHIP_NONE)
        return BSHIP_FAIL_AT(reader, word.start, BSHIP_ERROR_SYNTAX,
                             "a note is for 0, 1, public or host");
    bship_span key = bship_span_word(&line);
    line = bship_span_trim(line);

    const bship_allocator *allocator = bship_rules_allocator(game->rules);
    bship_writer value = bship_writer_on(bship_allocate(allocator, bship_span_length(line)),
                                         bship_span_length(line));
    if (!value.buffer)
        return bship_report(reader->error, BSHIP_ERROR_MEMORY);
    bship_status status = unquote_value(reader, line, &value);
    if (!status) {
        status = bship_game_add_note(
            game, &(bship_note){audience, key, bship_span_of(value.buffer, value.length)});
        if (status)
            (void)BSHIP_FAIL_AT(reader, key.start, status, "%s",
                                status == BSHIP_ERROR_SYNTAX
                                    ? "a note's key is made of A to Z, digits, -, _ and ."
                                : status == BSHIP_ERROR_REPEATED  ? "two notes have this key"
                                : status == BSHIP_ERROR_TOO_LARGE ? "the notes are too long"
                                                                  : bship_status_text(status));
    }
    bship_release(allocator, value.buffer);
    return status;
}
