/* One line seen as a row of a grid, or as its header. */

#include "text/import/import.h"

/* Room for a header's digits, and for some text in its corner. */
enum { HEADER_GLYPHS = 2 * BSHIP_MAX_SIDE };

/* Lists the glyphs with which a row or a column is labelled. Returns how many. */
static int spell_label(const bship_rules *rules, int labelling, int index, uint16_t glyphs[2])
{
    int number = index + (labelling == BSHIP_FROM_1);
    if (labelling == BSHIP_LETTERED) {
        glyphs[0] = bship_glyph_fold(rules->settings.labels.letters[index]);
        return 1;
    }
    glyphs[0] = (uint16_t)('0' + (number < 10 ? number : number / 10));
    glyphs[1] = (uint16_t)('0' + number % 10);
    return number < 10 ? 1 : 2;
}

int bship_row_label(const bship_rules *rules, const bship_row *row, int labelling, int index)
{
    uint16_t label[2];
    int count = spell_label(rules, labelling, index, label);
    int zero = count == 1 && label[0] != '0' && row->glyphs[0].character == '0';
    for (int i = 0; i < count; i++)
        if (zero + i >= row->count || row->glyphs[zero + i].character != label[i])
            return 0;
    return zero + count;
}

/* The index of the glyph over the first column, if these are a header; or BSHIP_NONE. */
static int header_start(const bship_rules *rules, const bship_glyph *glyphs, int count)
{
    int own = bship_rows_lettered(&rules->settings) ? BSHIP_FROM_1 : BSHIP_LETTERED;
    for (int labelling = 0;
         labelling < BSHIP_LETTERED + (own == BSHIP_LETTERED) && count <= HEADER_GLYPHS;
         labelling++) {
        int at = count;
        for (int column = rules->columns; at >= 0 && column-- > 0;) {
            uint16_t label[2];
            for (int i = spell_label(rules, labelling, column, label); i-- > 0;)
                at = at > 0 && glyphs[at - 1].character == label[i] ? at - 1 : BSHIP_NONE;
        }
        bool cornered =
            at > 0 && glyphs[0].character != '1' && glyphs[at].offset > glyphs[at - 1].offset + 1;
        /* On the narrowest boards, numbers or a corner would pass for cells. */
        if (rules->columns >= 3 ? at == 0 || cornered : at == 0 && labelling == own)
            return at;
    }
    return BSHIP_NONE;
}

static int different_letters(const bship_row *row)
{
    int count = 0;
    for (int i = 0; i < bship_min(row->count, BSHIP_ROW_GLYPHS); i++) {
        int first = 0;
        while (row->glyphs[first].character != row->glyphs[i].character)
            first++;
        count += first == i && bship_is_letter(row->glyphs[i].character);
    }
    return count;
}

/* All different letters, but for one slip. Without gaps, only order tells them from a word. */
static bool is_like_header(const bship_rules *rules, const bship_row *row)
{
    int least = bship_max(row->count - 1, 3);
    const bship_glyph *glyphs = row->glyphs;
    return row->count >= least && 2 * row->count > rules->columns &&
           row->kinds & BSHIP_HAS_LETTER && !bship_is_digit(glyphs[0].character) &&
           (row->tokens >= least || (row->tokens == 1 && abs(row->count - rules->columns) <= 1 &&
                                     glyphs[1].character == glyphs[0].character + 1 &&
                                     glyphs[2].character == glyphs[0].character + 2)) &&
           different_letters(row) >= least;
}

bship_status bship_refuse_header(const bship_rules *rules, const bship_reader *reader,
                                 const bship_row *row)
{
    if (bship_rows_lettered(&rules->settings))
        return BSHIP_REFUSE_AT(reader, bship_row_start(row), COLUMNS_LETTERED);
    for (int column = 0; column < bship_min(row->count, rules->columns); column++) {
        if (row->glyphs[column].character ==
            bship_glyph_fold(rules->settings.labels.letters[column]))
            continue;
        bship_coordinate top = {.letter = bship_glyph_text(reader, row->glyphs[column])};
        if (bship_is_letter(row->glyphs[column].character) &&
            bship_coordinate_point(rules, reader, &top, &(bship_point){0}) == BSHIP_ERROR_ALPHABET)
            return BSHIP_ERROR_ALPHABET;
        char label[BSHIP_MAX_CELL_TEXT];
        bship_rules_write_label(rules, column, label, sizeof label, NULL);
        return BSHIP_REFUSE_AT(reader, top.letter.start, HEADER_LETTER, column + 1, top.letter,
                               label);
    }
    return BSHIP_REFUSE_AT(reader, bship_row_start(row), HEADER_WIDTH, row->count, rules->columns);
}

/*
 * One slip adds or drops a glyph, makes one foreign, or puts three in a field. A line with a word
 * is further off than that, unless its cells are apart, or it could be the letters of ships that
 * touch.
 */
static bool is_slip_from_row(const bship_import *import, const bship_row *row, bool fielded)
{
    const bship_rules *rules = import->rules;
    bool numbered = bship_is_digit(row->glyphs[0].character) ||
                    (bship_rows_lettered(&rules->settings) && row->tokens > 1 &&
                     row->glyphs[1].offset > row->glyphs[0].offset + 1) ||
                    (row->count > 1 && bship_is_digit(row->glyphs[1].character));
    int label = numbered ? BSHIP_LONGEST_LABEL : 0;
    bool apart = fielded
                     ? row->crowded <= (row->tokens > 1 || row->words == 0 ? 2 : 1) + label
                     : row->count - row->tokens <= 2 + label && 2 * row->tokens > rules->columns;
    bool wide_enough = row->count >= rules->columns - 1 && row->count <= rules->columns + 1 + label;
    if (fielded && row->tokens >= bship_max(rules->columns, 5) && row->words <= 1)
        return true;
    if (row->others > 1 || !(wide_enough || (fielded && apart)))
        return false;
    return row->words == 0 || apart ||
           (import->fleet && rules->touch == BSHIP_TOUCH_SIDES && row->tokens <= 1 + numbered &&
            !row->remark && different_letters(row) <= rules->ship_count + (int)strlen("OX"));
}

static char commonest_separator(bship_span line)
{
    int commas = 0;
    int bars = 0;
    int tabs = 0;
    while (!bship_span_empty(line)) {
        char kind = bship_punctuation(bship_span_take(&line));
        if (kind == 0 || kind == ' ')
            continue;
        commas += kind == ',';
        bars += kind == '|';
        tabs += kind == '\t';
    }
    return (char)(tabs > bship_max(commas, bars) ? '\t' : bars > commas ? '|' : ',');
}

/*
 * A remark starts past the last cell, with something that is no cell, and has a word. On the
 * narrowest boards that would make a row of most titles, so there are none.
 */
static bool starts_remark(const bship_rules *rules, const bship_row *row, bship_span token)
{
    if (rules->columns <= BSHIP_LONGEST_LABEL ||
        row->count > rules->columns + BSHIP_LONGEST_LABEL + 1)
        return false;
    if (row->count < rules->columns)
        return row->fields > rules->columns && bship_token_is_word(token);
    uint32_t first = bship_span_peek(token);
    return bship_span_length(token) > 1 && first != '.' && first != '#' && !bship_is_digit(first) &&
           !bship_glyph_is_land_or_mine(rules, first) &&
           bship_has_word((bship_span){token.start, row->line.end});
}

/* On a board so narrow 1.0 is a row, not a fraction, unless it is a label or one of many. */
static bool is_whole_row(const bship_rules *rules, const bship_row *row, bship_span token)
{
    bship_span rest = {token.end, row->line.end};
    return (int)bship_span_length(token) == rules->columns && !bship_token_next(&rest) &&
           (row->fields == 1 || row->separator == '|');
}

static void add_row_token(const bship_import *import, bship_row *row, bship_span token,
                          bship_glyph *glyphs)
{
    int from = bship_min(row->count, HEADER_GLYPHS);
    int count = 1;
    if (bship_span_length(token) == 1 && from < HEADER_GLYPHS)
        glyphs[from] = (bship_glyph){(uint32_t)(token.start - import->reader.text.start),
                                     bship_glyph_fold((unsigned char)*token.start), 0};
    else
        count = bship_token_glyphs(&import->reader, token, !is_whole_row(import->rules, row, token),
                                   glyphs + from, HEADER_GLYPHS - from);
    uint16_t field = (uint16_t)bship_min(row->fields - 1, UINT16_MAX);
    row->crowded += count - (from == 0 || glyphs[from - 1].field != field);
    row->count += count;
    row->tokens++;
    for (bship_glyph *glyph = glyphs + from; glyph < glyphs + bship_min(row->count, HEADER_GLYPHS);
         glyph++) {
        uint32_t character = glyph->character;
        glyph->field = field;
        if (character == '-' || character == '_')
            row->kinds |= BSHIP_HAS_DASH;
        if (bship_glyph_is_water(character) || bship_glyph_is_ship(character) ||
            bship_glyph_is_land_or_mine(import->rules, character))
            continue;
        row->kinds |= bship_is_digit(character)    ? BSHIP_HAS_DIGIT
                      : bship_is_letter(character) ? BSHIP_HAS_LETTER
                                                   : 0;
        row->others += !bship_is_digit(character) && !bship_is_letter(character);
    }
    row->words += count > 1 && row->kinds & BSHIP_HAS_LETTER && bship_token_is_word(token);
}

bship_line_kind bship_row_split(const bship_import *import, bship_span line, bship_row *row)
{
    const bship_rules *rules = import->rules;
    bship_glyph glyphs[HEADER_GLYPHS] = {{0}};
    memset(row, 0, offsetof(bship_row, glyphs));
    row->line = line;
    row->fields = 1;
    if (bship_span_length(line) > BSHIP_LONGEST_GRID &&
        bship_token_next(&(bship_span){line.start + BSHIP_LONGEST_GRID, line.end})) {
        row->glyphs[row->count++] =
            (bship_glyph){(uint32_t)(line.start - import->reader.text.start), '?', 0};
        return row->kind = BSHIP_LINE_REMARK;
    }
    row->separator = commonest_separator(line);
    int kinds_before = 0;
    for (bool lone = false; !bship_span_empty(line);) {
        bship_span token = line;
        char kind = bship_punctuation(bship_span_take(&line));
        row->fields += kind == row->separator;
        if (kind)
            continue;
        while (!bship_punctuation(bship_span_peek(line)))
            bship_span_take(&line);
        token.end = line.start;
        if (starts_remark(rules, row, token) && !bship_token_value(token)) {
            row->remark = token.start;
            row->remark_signed = lone;
            row->kinds = lone ? kinds_before : row->kinds;
            break;
        }
        kinds_before = row->kinds;
        lone = bship_span_length(token) == 1;
        add_row_token(import, row, token, glyphs);
    }
    memcpy(row->glyphs, glyphs, (size_t)bship_min(row->count, BSHIP_ROW_GLYPHS) * sizeof *glyphs);

    bool fielded = row->fields >= bship_max(rules->columns - 1, 2) && rules->columns > 1;
    if (row->count == 0 || ((row->others > 0 || row->kinds == BSHIP_HAS_DASH) &&
                            bship_line_is_ruling(rules, row->line)))
        return row->kind = fielded && row->count == 0 ? BSHIP_LINE_EMPTY_ROW : BSHIP_LINE_BLANK;
    int start = row->kinds ? header_start(rules, glyphs, row->count) : BSHIP_NONE;
    if (start != BSHIP_NONE) {
        row->origin = glyphs[start].field;
        return row->kind = BSHIP_LINE_HEADER;
    }
    if (is_like_header(rules, row))
        return row->kind = BSHIP_LINE_WRONG_HEADER;
    bool plain = row->others == 0 && (row->kinds & ~BSHIP_HAS_DASH) == 0;
    if (!plain && !is_slip_from_row(import, row, fielded))
        return row->kind = BSHIP_LINE_REMARK;
    return row->kind = row->kinds || row->remark ? BSHIP_LINE_DOUBTFUL : BSHIP_LINE_ROW;
}

bship_remark_sign bship_row_sign(const bship_rules *rules, const bship_row *row, int kinds)
{
    int own = rules->rows > 1 ? row->kinds & ~kinds : 0;
    if (row->kind != BSHIP_LINE_DOUBTFUL)
        return row->kind == BSHIP_LINE_ROW ? BSHIP_NO_SIGN : BSHIP_SURELY_NO_ROW;
    if (row->fields > 2 && (row->crowded <= 1 || row->crowded < row->count - 1))
        return BSHIP_NO_SIGN;
    return row->words > 0 || own & ~BSHIP_HAS_LETTER ? BSHIP_OTHER_GLYPHS
           : row->remark                             ? BSHIP_WORDS_BESIDE
           : own                                     ? BSHIP_ONLY_LETTERS
                                                     : BSHIP_NO_SIGN;
}
