#include "text/import/import.h"

const char bship_ascii_punctuation[0x80] = {
    [','] = ',',  [';'] = ',',  ['\t'] = '\t', ['|'] = '|', [0] = ' ',   ['\n'] = ' ', ['\v'] = ' ',
    ['\f'] = ' ', ['\r'] = ' ', [' '] = ' ',   [':'] = ' ', ['"'] = ' ', ['\''] = ' ', ['`'] = ' ',
    ['('] = ' ',  [')'] = ' ',  ['['] = ' ',   [']'] = ' ', ['{'] = ' ', ['}'] = ' '};

bool bship_token_next(bship_span *line)
{
    bship_point point;
    for (bship_span rest = *line; !bship_span_empty(rest); line->start = rest.start)
        if ((*rest.start == '(' && bship_take_pair(&rest, &point)) ||
            !bship_punctuation(bship_span_take(&rest)))
            return true;
    return false;
}

bship_span bship_token_take(bship_span *line)
{
    bship_token_next(line);
    const char *start = line->start;
    do
        bship_span_take(line);
    while (!bship_punctuation(bship_span_peek(*line)));
    return (bship_span){start, line->start};
}

int bship_take_word(bship_span *line, const char *const *words)
{
    bship_span rest = *line;
    if (!bship_span_letters(&rest) || bship_is_digit(bship_span_peek(rest)))
        return BSHIP_NONE;
    int found = bship_span_find((bship_span){line->start, rest.start}, words);
    if (found != BSHIP_NONE)
        line->start = rest.start;
    return found;
}

bool bship_take_count(bship_span *line, int *count)
{
    bship_span rest = *line;
    int number = 0;
    if (!bship_span_number(&rest, &number) || number == 0 ||
        (bship_span_accept(&rest, '.') && !bship_span_accept(&rest, '0')) ||
        !bship_punctuation(bship_span_peek(rest)))
        return false;
    *count = number;
    line->start = rest.start;
    return true;
}

uint16_t bship_token_value(bship_span token)
{
    static const char *const values[] = {"true", "false", "null", "none", "nil", "nan", NULL};
    int value = bship_span_length(token) > 2 && *token.start >= 'F' ? bship_span_find(token, values)
                                                                    : BSHIP_NONE;
    return value == BSHIP_NONE ? 0 : value == 0 ? '1' : '.';
}

int bship_token_glyphs(const bship_reader *reader, bship_span token, bool fractions,
                       bship_glyph *glyphs, int room)
{
    enum { ELLIPSIS = 0x2026 }; /* What a word processor makes of three dots. */
    uint16_t value = bship_token_value(token);
    bship_span point = token;
    int number = 0;
    if (fractions && bship_span_length(token) > 1 && bship_span_number(&point, &number) &&
        point.start - token.start <= 1 + (number > 9 && number <= BSHIP_MAX_SIDE) &&
        (bship_span_is(point, ".") || bship_span_is(point, ".0")))
        token.end = point.start;
    int count = 0;
    do {
        uint32_t offset = (uint32_t)(token.start - reader->text.start);
        uint32_t character = bship_span_take(&token);
        uint16_t glyph = value ? value : character == ELLIPSIS ? '.' : bship_glyph_fold(character);
        for (int end = count + (character == ELLIPSIS ? 3 : 1); count < end; count++)
            if (count < room)
                glyphs[count] = (bship_glyph){offset, glyph, 0};
    } while (!value && !bship_span_empty(token));
    return count;
}

bool bship_token_is_word(bship_span token)
{
    bool differ = false;
    for (uint32_t last = 0; !bship_span_empty(token);) {
        uint32_t glyph = bship_glyph_fold(bship_span_take(&token));
        if (!bship_is_letter(glyph))
            return differ && (glyph == '!' || glyph == '?' || bship_span_empty(token));
        glyph = glyph == 'O' || glyph == 'X' ? 0 : glyph;
        differ |= last && glyph && glyph != last;
        last = glyph;
    }
    return differ;
}

bool bship_has_word(bship_span text)
{
    while (bship_token_next(&text))
        if (bship_token_is_word(bship_token_take(&text)))
            return true;
    return false;
}

bool bship_line_is_ruling(const bship_rules *rules, bship_span line)
{
    enum { FIRST_BOX_LINE = 0x2500, LAST_BOX_LINE = 0x257f };
    bship_span_skip_spaces(&line);
    if (bship_span_length(line) >= 3 && memcmp(line.start, "```", 3) == 0)
        return true;
    /* Dashes are water, even between a pair of bars, unless no slip could make so many. */
    bool drawn = false;
    bool long_dash = false;
    int bars = 0;
    int dashes = 0;
    for (uint32_t last = 0; !bship_span_empty(line);) {
        uint32_t character = bship_span_take(&line);
        if (bship_punctuation(character) == '|')
            bars++;
        else if (character == '+' || character == '=' ||
                 (character >= FIRST_BOX_LINE && character <= LAST_BOX_LINE))
            drawn |= last == character || last == '-' || character > '=';
        else if (character == '-' || character == '_')
            dashes++;
        else if (character != ':' && !bship_is_space(character))
            return false;
        long_dash |= character == '-' && (last == '-' || last == ':');
        last = character;
    }
    return drawn || (long_dash && bars > 2) || dashes > rules->columns + 1;
}
