/* A piece of UTF-8 text, from whose start characters and words are taken. */

#ifndef BSHIP_BASE_SPAN_H
#define BSHIP_BASE_SPAN_H

#include "base/unicode.h"

#include <limits.h>
#include <stddef.h>

typedef struct {
    const char *start, *end;
} bship_span;

/* The length may be BSHIP_NUL_TERMINATED. */
bship_span bship_span_of(const char *text, size_t length);

static inline size_t bship_span_length(bship_span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool bship_span_empty(bship_span span)
{
    return span.start == span.end;
}

/* The first character, or 0 if there is none. */
static inline uint32_t bship_span_peek(bship_span span)
{
    return bship_span_empty(span) ? 0 : bship_utf8_decode(&span.start, span.end);
}

/* Takes the first character, or gives 0 if there is none. */
static inline uint32_t bship_span_take(bship_span *span)
{
    return bship_span_empty(*span) ? 0 : bship_utf8_decode(&span->start, span->end);
}

/* Takes the first character if it is `wanted`. */
static inline bool bship_span_accept(bship_span *span, uint32_t wanted)
{
    return bship_span_peek(*span) == wanted && bship_span_take(span);
}

static inline void bship_span_skip_spaces(bship_span *span)
{
    /* As a signed byte, all that is visible in ASCII is above the space. */
    while (!bship_span_empty(*span) && (signed char)*span->start <= ' ' &&
           bship_is_space(bship_span_peek(*span)))
        bship_span_take(span);
}

/* Takes the spaces between two words. False if a word goes on instead. */
static inline bool bship_span_gap(bship_span *span)
{
    const char *start = span->start;
    bship_span_skip_spaces(span);
    return span->start > start || bship_span_empty(*span);
}

/* Takes a whole word of small ASCII letters or signs, in any case, and the spaces after it. */
static inline bool bship_span_keyword(bship_span *span, const char *keyword)
{
    const char *at = span->start;
    const char *end = span->end;
    for (; *keyword; keyword++, at++)
        if (at == end || (*keyword < 'a' ? *at : *at | 0x20) != *keyword)
            return false;
    if (end - at > 1 && at[0] == ' ' && (signed char)at[1] > ' ') {
        at++;
    } else if (at < end) {
        bship_span rest = {at, end};
        if (!bship_span_gap(&rest))
            return false;
        at = rest.start;
    }
    span->start = at;
    return true;
}

bship_span bship_span_trim(bship_span span);

/* Takes spaces, then everything up to the next space. Empty at the end. */
bship_span bship_span_word(bship_span *span);

/* Takes a run of letters. Returns how many. */
static inline int bship_span_letters(bship_span *span)
{
    int count = 0;
    for (bship_span rest = *span; !bship_span_empty(rest); span->start = rest.start, count++) {
        uint32_t character = bship_span_take(&rest);
        if (!bship_is_letter(character))
            break;
    }
    return count;
}

/* Takes a run of digits, if there is one. A number too large for an int gives INT_MAX. */
static inline bool bship_span_number(bship_span *span, int *number)
{
    const char *at = span->start;
    int64_t value = 0;
    for (; at < span->end && bship_is_digit((unsigned char)*at); at++) {
        value = value * 10 + (*at - '0');
        value = value < INT_MAX ? value : INT_MAX;
    }
    if (at == span->start)
        return false;
    span->start = at;
    *number = (int)value;
    return true;
}

/* In any letter case. */
bool bship_span_equal(bship_span a, bship_span b);

/* Whether a span is `word`, in any letter case. */
bool bship_span_is(bship_span span, const char *word);

/* The index of a span among words that end with NULL, or BSHIP_NONE. */
int bship_span_find(bship_span span, const char *const *words);

#endif
