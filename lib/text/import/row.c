/* One line seen as a row of a grid, or as its header. */

#include "text/import/import.h"

static char separator_of(uint32_t character)
{
    return character == ',' || character == ';' ? ','
           : character == '\t'                  ? '\t'
           : bship_is_bar(character)            ? '|'
                                                : 0;
}

static void survey_punctuation(bship_span line, bship_row *row)
{
    int commas = 0;
    int bars = 0;
    int tabs = 0;
    while (!bship_span_empty(line)) {
        uint32_t character = bship_span_take(&line);
        char separator = separator_of(character);
        row->bracketed |= character == '[' || character == '{' || character == '(';
        commas += separator == ',';
        bars += separator == '|';
        tabs += separator == '\t';
    }
    row->separator = tabs > bship_max(commas, bars) ? '\t' : bars > commas ? '|' : ',';
}

/* Lists the glyphs with which a row or a column is labelled. Returns how many. */
static int spell_label(const bship_rules *rules, bship_labelling labelling, int index,
                       uint16_t glyphs[2])
{
    int number = index + (labelling == BSHIP_FROM_1);
    glyphs[0] = labelling == BSHIP_LETTERED
                    ? bship_glyph_fold(rules->settings.labels.letters[index])
                    : (uint16_t)('0' + (number < 10 ? number : number / 10));
    glyphs[1] = (uint16_t)('0' + number % 10);
    return labelling == BSHIP_LETTERED || number < 10 ? 1 : 2;
}

/* Takes a label such as 1, 01, 1. or 1.0. A row's cells may follow a number without a gap. */
static bool take_label(const bship_rules *rules, bship_span *line, bship_labelling labelling,
                       int index)
{
    if (labelling == BSHIP_UNLABELLED)
        return false;
    uint16_t glyphs[2];
    int count = spell_label(rules, labelling, index, glyphs);
    bship_span rest = *line;
    if (count == 1 && glyphs[0] != '0')
        bship_span_accept(&rest, '0');
    for (int i = 0; i < count; i++)
        if (bship_glyph_fold(bship_span_take(&rest)) != glyphs[i])
            return false;
    bship_span after = rest;
    if (bship_span_accept(&after, '.')) {
        bool ends = bship_span_accept(&after, '0') ? separator_of(bship_span_peek(after)) &&
                                                         separator_of(bship_span_peek(after)) != '|'
                                                   : bship_is_punctuation(bship_span_peek(after));
        if (ends && (rules->columns > 2 || bship_token_next(&(bship_span){after.start, after.end})))
            rest = after;
    }
    *line = rest;
    return true;
}

static void add_row_token(const bship_import *import, bship_row *row, bship_span token, bool valued)
{
    int from = bship_min(row->count, BSHIP_ROW_GLYPHS);
    int count = bship_token_glyphs(&import->reader, token, valued, row->glyphs + from,
                                   BSHIP_ROW_GLYPHS - from);
    int field = bship_min(row->fields - 1, UINT16_MAX);
    row->crowded += count - (from == 0 || row->glyphs[from - 1].field != field);
    row->words += count > 1 && bship_token_is_word(token);
    row->count += count;
    for (int i = from; i < bship_min(row->count, BSHIP_ROW_GLYPHS); i++) {
        uint32_t glyph = row->glyphs[i].character;
        int kind = glyph == '-' || glyph == '_'                                ? BSHIP_HAS_DASH
                   : bship_glyph_is_water(glyph) || bship_glyph_is_ship(glyph) ? 0
                   : bship_is_digit(glyph)                                     ? BSHIP_HAS_DIGIT
                   : bship_is_letter(glyph)                                    ? BSHIP_HAS_LETTER
                                                                               : BSHIP_HAS_OTHER;
        row->glyphs[i].field = (uint16_t)field;
        row->kinds |= kind;
        row->others += kind == BSHIP_HAS_OTHER;
    }
}

/* A remark beside a row starts past its last cell, with something that no cell would be. */
static bool starts_remark(const bship_rules *rules, const bship_row *row, bship_span token)
{
    uint32_t first = bship_glyph_fold(bship_span_peek(token));
    bool lone = bship_span_length(token) == 1;
    if (row->count < rules->columns)
        return row->fields - 1 > row->label_field + rules->columns && bship_token_is_word(token);
    return (first == '#' || first == '-' ? lone
            : lone ? !bship_glyph_is_water(first) && !bship_glyph_is_ship(first)
                   : !bship_is_digit(first) && first != '.') &&
           row->count <= rules->columns + 2 &&
           bship_has_word((bship_span){token.start, row->line.end});
}

int bship_header_start(const bship_rules *rules, const bship_row *row)
{
    for (int labelling = BSHIP_FROM_1; labelling < BSHIP_UNLABELLED; labelling++) {
        int at = row->count <= BSHIP_ROW_GLYPHS ? row->count : BSHIP_NONE;
        for (int column = rules->columns; at >= 0 && column-- > 0;) {
            uint16_t glyphs[2];
            for (int i = spell_label(rules, (bship_labelling)labelling, column, glyphs); i-- > 0;)
                at = at > 0 && row->glyphs[at - 1].character == glyphs[i] ? at - 1 : BSHIP_NONE;
        }
        /* On the narrowest boards, numbers or a corner would pass for cells. */
        bool plain = at == 0 && labelling == BSHIP_LETTERED && !row->remark;
        bool cornered = at > 0 && row->glyphs[0].character != '1' &&
                        row->glyphs[at].offset > row->glyphs[at - 1].offset + 1;
        if (plain || (rules->columns >= 3 && (at == 0 || cornered)))
            return at;
    }
    return BSHIP_NONE;
}

static int different_letters(const bship_row *row)
{
    int count = 0;
    for (int i = 0; i < bship_min(row->count, BSHIP_ROW_GLYPHS); i++) {
        uint32_t glyph = row->glyphs[i].character;
        int first = 0;
        while (row->glyphs[first].character != glyph)
            first++;
        count += first == i && bship_is_letter(glyph);
    }
    return count;
}

bool bship_is_wrong_header(const bship_rules *rules, const bship_row *row)
{
    if (row->count < 3 || !(row->kinds & BSHIP_HAS_LETTER))
        return false;
    /* Without gaps, only the order of the alphabet tells a header from a word. */
    const bship_glyph *glyphs = row->glyphs;
    bool in_order = glyphs[1].character == glyphs[0].character + 1 &&
                    glyphs[2].character == glyphs[0].character + 2;
    return (row->tokens >= bship_max(row->count - 1, 3) ||
            (row->tokens == 1 && in_order && abs(row->count - rules->columns) <= 1)) &&
           different_letters(row) >= bship_max(row->count - 1, 3);
}

bship_status bship_refuse_header(const bship_import *import, const bship_row *row)
{
    const bship_rules *rules = import->rules;
    const bship_reader *reader = &import->reader;
    for (int column = 0; column < bship_min(row->count, rules->columns); column++) {
        if (row->glyphs[column].character ==
            bship_glyph_fold(rules->settings.labels.letters[column]))
            continue;
        bship_coordinate top = {.letter = bship_glyph_text(reader, row->glyphs[column])};
        bship_point point;
        if (bship_is_letter(bship_span_peek(top.letter)) &&
            bship_coordinate_point(rules, reader, &top, &point) == BSHIP_ERROR_ALPHABET)
            return BSHIP_ERROR_ALPHABET;
        char label[BSHIP_MAX_CELL_TEXT];
        bship_rules_write_label(rules, column, label, sizeof label, NULL);
        return BSHIP_REFUSE_AT(reader, top.letter.start, HEADER_LETTER, column + 1, top.letter,
                               label);
    }
    return BSHIP_REFUSE_AT(reader, bship_glyph_text(reader, row->glyphs[0]).start, HEADER_WIDTH,
                           row->count, rules->columns);
}

static bship_line_kind kind_of_row(const bship_import *import, const bship_row *row)
{
    const bship_rules *rules = import->rules;
    bool fielded = row->fields >= bship_max(rules->columns - 1, 2) && rules->columns > 1;
    if (row->tokens == 0)
        return fielded ? BSHIP_LINE_EMPTY_ROW : BSHIP_LINE_BLANK;
    if (bship_line_is_ruling(rules, row->line))
        return BSHIP_LINE_BLANK;
    if (row->kinds & (BSHIP_HAS_LETTER | BSHIP_HAS_DIGIT) &&
        bship_header_start(rules, row) != BSHIP_NONE)
        return BSHIP_LINE_HEADER;

    /* A word is a row only if it could be ships that touch, after any number. */
    int label = bship_is_digit(row->glyphs[0].character) ||
                        (row->count > 1 && bship_is_digit(row->glyphs[1].character))
                    ? BSHIP_LONGEST_LABEL
                    : 0;
    if (row->words > 0 &&
        !(fielded ? row->crowded <= 1 + (row->tokens > 1) + label
                  : row->tokens >= bship_max(row->count - 3, 5)) &&
        (!import->fleet || rules->touch != BSHIP_TOUCH_SIDES || row->tokens > 1 + (label > 0) ||
         different_letters(row) > rules->ship_count + 2))
        return BSHIP_LINE_REMARK;
    bool slip_at_most =
        row->others <= 1 &&
        ((row->count >= rules->columns - 1 && row->count <= rules->columns + 1 + label) ||
         (fielded && row->crowded <= 2 + label));
    if (!(row->kinds & ~BSHIP_HAS_DASH) || slip_at_most)
        return row->kinds & ~BSHIP_HAS_OTHER || row->remark ? BSHIP_LINE_DOUBTFUL : BSHIP_LINE_ROW;
    return BSHIP_LINE_REMARK;
}

bship_line_kind bship_row_split(const bship_import *import, bship_span line,
                                bship_labelling labelling, int index, bship_row *row)
{
    const bship_rules *rules = import->rules;
    memset(row, 0, offsetof(bship_row, glyphs));
    row->line = line;
    survey_punctuation(line, row);
    row->fields = 1;
    row->label_field = BSHIP_NONE;
    while (!bship_span_empty(line) && !row->remark) {
        bship_span token = line;
        uint32_t character = bship_span_take(&line);
        if (bship_is_punctuation(character)) {
            row->fields += separator_of(character) == row->separator;

        } else if (row->tokens++ == 0 && take_label(rules, &token, labelling, index)) {
            line = token;
            row->label_field = row->fields - 1;
            row->label_apart = separator_of(bship_span_peek(line)) != row->separator;
        } else {
            while (!bship_is_punctuation(bship_span_peek(line)))
                bship_span_take(&line);
            token.end = line.start;
            /* Side by side with nothing else, 1.0 is three cells. */
            bool valued = row->fields > 1 || separator_of(bship_span_peek(line)) == ',' ||
                          (rules->columns > 3 && bship_span_length(token) > 2 &&
                           (row->count > 0 || !bship_span_empty(line)));
            valued &= bship_span_length(token) > 2 && bship_token_value(token);
            if (!valued && row->tokens > 1 && starts_remark(rules, row, token))
                row->remark = token.start;
            else
                add_row_token(import, row, token, valued);
        }
    }
    return row->kind = kind_of_row(import, row);
}

bship_title_sign bship_row_title_sign(const bship_rules *rules, const bship_row *row, int kinds)
{
    int own = rules->rows > 1 ? row->kinds & ~kinds : 0;
    return row->words > 0 || own & (BSHIP_HAS_DIGIT | BSHIP_HAS_DASH) ? BSHIP_OTHER_GLYPHS
           : row->remark                                              ? BSHIP_WORDS_BESIDE
           : own & BSHIP_HAS_LETTER                                   ? BSHIP_ONLY_LETTERS
                                                                      : BSHIP_NO_SIGN;
}
