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
        return BSHIP_REFUSE(error, TEXT_TOO_LARGE, BSHIP_MAX_TEXT >> 20);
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
        if (character == 0)
            return BSHIP_REFUSE_AT(reader, at, NUL_BYTE);
        if (character == BSHIP_NOT_UTF8)
            return BSHIP_REFUSE_AT(reader, at, NOT_UTF8);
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

bool bship_reader_filled_line(bship_reader *reader, bship_span *line)
{
    for (bship_span next; bship_reader_line(reader, &next);) {
        /* Nearly every line has visible ASCII at both ends. */
        if (bship_span_empty(next) || (signed char)*next.start <= ' ' ||
            (signed char)next.end[-1] <= ' ')
            next = bship_span_trim(next);
        if (!bship_span_empty(next)) {
            *line = next;
            return true;
        }
    }
    return false;
}

int bship_reader_column(const bship_reader *reader, const char *at)
{
    bship_span before = {at, at};
    while (before.start > reader->text.start && before.start[-1] != '\n' &&
           before.start[-1] != '\r')
        before.start--;
    int column = 1;
    for (; !bship_span_empty(before); column++)
        bship_span_take(&before);
    return column;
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
    error->column = bship_reader_column(reader, at < line.end ? at : line.end);
}
