#include "base/reader.h"

#include <string.h>

/* Passes over ASCII from `least` up, eight bytes at a time, so it may stop a little short. */
static const char *skip_ascii_from(const char *at, const char *end, unsigned char least)
{
    const uint64_t ones = 0x0101010101010101U;
    for (uint64_t bytes; end - at >= 8; at += 8) {
        memcpy(&bytes, at, sizeof bytes);
        if ((bytes | (bytes - ones * least)) & ones << 7)
            break;
    }
    return at;
}

bship_status bship_reader_start(bship_reader *reader, const char *text, size_t length,
                                bship_error *error)
{
    if (!text)
        return bship_report(error, BSHIP_ERROR_NULL);
    if (length == BSHIP_NUL_TERMINATED)
        length = strlen(text);
    if (length > BSHIP_MAX_TEXT)
        return BSHIP_FAIL(error, BSHIP_ERROR_TOO_LARGE, "the text is larger than %d MiB",
                          BSHIP_MAX_TEXT >> 20);
    bship_span all = {text, text + length};
    bship_span_accept(&all, 0xfeff);
    *reader = (bship_reader){.text = all, .next = all.start, .error = error};
    return BSHIP_OK;
}

bship_status bship_reader_check_encoding(const bship_reader *reader)
{
    for (bship_span rest = reader->text;;) {
        const char *at = rest.start = skip_ascii_from(rest.start, rest.end, 1);
        if (bship_span_empty(rest))
            return BSHIP_OK;
        uint32_t character = bship_span_take(&rest);
        /* A NUL is valid UTF-8, but in a typed file it means UTF-16, or no text at all. */
        if (character == BSHIP_NOT_UTF8 || character == 0)
            return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_ENCODING,
                                 "this text %sis not UTF-8; save it again as UTF-8",
                                 character ? "" : "has a NUL byte, so it ");
    }
}

bship_status bship_reader_open(bship_reader *reader, const char *text, size_t length,
                               bship_error *error)
{
    bship_status status = bship_reader_start(reader, text, length, error);
    return status ? status : bship_reader_check_encoding(reader);
}

bool bship_reader_line(bship_reader *reader, bship_span *line)
{
    const char *end = reader->text.end;
    if (reader->next == end)
        return false;
    const char *at = skip_ascii_from(reader->next, end, '\r' + 1);
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    *line = (bship_span){reader->next, at};
    at += at < end && *at == '\r';
    at += at < end && *at == '\n';
    reader->next = at;
    return true;
}

void bship_reader_locate(const bship_reader *reader, const char *at)
{
    bship_error *error = reader->error;
    if (!bship_error_wanted(error))
        return;
    bship_reader lines = {.text = reader->text, .next = reader->text.start};
    bship_span line = reader->text;
    error->line = 1;
    while (bship_reader_line(&lines, &line) && at > line.end && lines.next < lines.text.end)
        error->line++;
    for (error->column = 1; line.start < at && line.start < line.end; error->column++)
        bship_span_take(&line);
}

bship_span bship_span_of(const char *text, size_t length)
{
    return (bship_span){text, text + (length == BSHIP_NUL_TERMINATED ? strlen(text) : length)};
}

bship_span bship_span_trim(bship_span span)
{
    bship_span_skip_spaces(&span);
    while (!bship_span_empty(span)) {
        bship_span last = {span.end - 1, span.end};
        while (last.start > span.start && (*last.start & 0xc0) == 0x80)
            last.start--;
        if (!bship_is_space(bship_span_peek(last)))
            break;
        span.end = last.start;
    }
    return span;
}

bship_span bship_span_word(bship_span *span)
{
    bship_span_skip_spaces(span);
    const char *start = span->start;
    while (!bship_span_empty(*span) && !bship_is_space(bship_span_peek(*span)))
        bship_span_take(span);
    return (bship_span){start, span->start};
}

bool bship_span_is(bship_span span, const char *word)
{
    for (; !bship_span_empty(span) && (unsigned char)(*span.start | *word) < 0x80; span.start++)
        if (!*word || bship_upper((uint32_t)*span.start) != bship_upper((uint32_t)*word++))
            return false;
    if (bship_span_empty(span))
        return !*word;
    bship_span other = bship_span_of(word, BSHIP_NUL_TERMINATED);
    while (!bship_span_empty(span) && !bship_span_empty(other))
        if (bship_upper(bship_span_take(&span)) != bship_upper(bship_span_take(&other)))
            return false;
    return bship_span_empty(span) && bship_span_empty(other);
}

int bship_span_find(bship_span span, const char *const *words)
{
    /* Most words fail at their first byte, whose low bits are the same in either case. */
    int first = bship_span_empty(span) ? 0 : (unsigned char)*span.start;
    for (int i = 0; words[i]; i++)
        if ((first >= 0x80 || ((first ^ words[i][0]) & 0x1f) == 0) && bship_span_is(span, words[i]))
            return i;
    return BSHIP_NONE;
}
