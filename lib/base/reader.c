#include "base/reader.h"

#include <limits.h>
#include <string.h>

bship_status bship_reader_open(bship_reader *reader, const char *text, size_t length,
                               bship_error *error)
{
    if (!text)
        return bship_report(error, BSHIP_ERROR_NULL);
    if (length == BSHIP_NUL_TERMINATED)
        length = strlen(text);
    if (length > BSHIP_MAX_TEXT)
        return BSHIP_FAIL(error, BSHIP_ERROR_TOO_LARGE, "the text is larger than %d MiB",
                          BSHIP_MAX_TEXT >> 20);

    bship_span rest = {text, text + length};
    bship_span_accept(&rest, 0xfeff);
    *reader = (bship_reader){.text = rest, .next = rest.start, .error = error};
    while (!bship_span_empty(rest)) {
        const char *at = rest.start;
        uint32_t character = bship_span_take(&rest);
        /* A NUL is valid UTF-8, but in a typed file it means UTF-16. */
        if (character == BSHIP_NOT_UTF8 || character == 0)
            return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_ENCODING,
                                 "this text is not UTF-8; save it again as UTF-8");
    }
    return BSHIP_OK;
}

bool bship_reader_line(bship_reader *reader, bship_span *line)
{
    const char *at = reader->next;
    const char *end = reader->text.end;
    if (at == end)
        return false;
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

bool bship_span_number(bship_span *span, int *number)
{
    if (!bship_is_digit(bship_span_peek(*span)))
        return false;
    *number = 0;
    while (bship_is_digit(bship_span_peek(*span))) {
        int digit = (int)bship_span_take(span) - '0';
        *number = *number > (INT_MAX - digit) / 10 ? INT_MAX : *number * 10 + digit;
    }
    return true;
}

bool bship_span_is(bship_span span, const char *word)
{
    bship_span other = bship_span_of(word, BSHIP_NUL_TERMINATED);
    while (!bship_span_empty(span) && !bship_span_empty(other))
        if (bship_upper(bship_span_take(&span)) != bship_upper(bship_span_take(&other)))
            return false;
    return bship_span_empty(span) && bship_span_empty(other);
}

int bship_span_find(bship_span span, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (bship_span_is(span, words[i]))
            return i;
    return BSHIP_NONE;
}
