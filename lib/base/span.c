#include "base/span.h"

#include <battleship.h>
#include <string.h>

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

bool bship_span_equal(bship_span a, bship_span b)
{
    while (!bship_span_empty(a) && !bship_span_empty(b))
        if (bship_upper(bship_span_take(&a)) != bship_upper(bship_span_take(&b)))
            return false;
    return bship_span_empty(a) && bship_span_empty(b);
}

bool bship_span_is(bship_span span, const char *word)
{
    for (; !bship_span_empty(span) && (unsigned char)(*span.start | *word) < 0x80; span.start++)
        if (!*word || bship_upper((uint32_t)*span.start) != bship_upper((uint32_t)*word++))
            return false;
    if (bship_span_empty(span))
        return !*word;
    return bship_span_equal(span, bship_span_of(word, BSHIP_NUL_TERMINATED));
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
