/*
 * A grid as a program prints it: the cells in order, whatever lines they are on. A row ends at a
 * bracket, a semicolon or a slash, or is a token by itself; or else there is just the one run.
 */

#include "text/import/import.h"

/* It bounds the cost of brackets that are left open. */
enum { DEEPEST_ARRAY = 8 };

typedef struct {
    const bship_import *import;
    bship_found_grid *grid;
    int count;
    int row_start;  /* The count at the end of the last row, */
    const char *at; /* and the first cell since. */
} array_reader;

static bool is_one_of(uint32_t character, const char *set)
{
    return character > 0 && character < 0x80 && strchr(set, (int)character);
}

/* Until a row is whole, or two brackets open one, a misfit is only the `int sea[10][10] =`. */
static bship_status end_array_row(array_reader *array)
{
    const bship_rules *rules = array->import->rules;
    int cells = array->count - array->row_start;
    int row = array->row_start / rules->columns + 1;
    if (cells > 0 && row > rules->rows)
        return BSHIP_REFUSE_AT(&array->import->reader, array->at, EXTRA_ROW, row, rules->rows);
    if (cells > 0 && cells != rules->columns && (row > 1 || cells != rules->cells)) {
        if (array->grid->sound_rows)
            return BSHIP_REFUSE_AT(&array->import->reader, array->at, ROW_WIDTH, row, cells,
                                   rules->columns);
        array->count = 0;
    }
    array->row_start = array->count;
    return BSHIP_OK;
}

/* Adds a token's cells. The empty token of '' is an empty cell. */
static bship_status add_array_token(array_reader *array, bship_span token)
{
    const bship_rules *rules = array->import->rules;
    int kept = bship_min(array->count, rules->cells);
    if (array->count == array->row_start)
        array->at = token.start;
    /* On the narrowest boards 1.0 may also be a whole row. */
    bool fractions = rules->columns != (int)bship_span_length(token);
    int count = bship_token_glyphs(&array->import->reader, token, fractions,
                                   array->grid->cells + kept, rules->cells - kept);
    array->count += count;
    return count > 1 || bship_span_peek(token) == '=' ? end_array_row(array) : BSHIP_OK;
}

/* Takes a token. For '' or ' ', which follow other punctuation, it is empty. */
static bool take_array_token(bship_span *rest, bool after_token, bship_span *token)
{
    bship_span ahead = *token = *rest;
    uint32_t first = bship_span_take(&ahead);
    bship_span_accept(&ahead, ' ');
    if (!after_token && is_one_of(first, "\"'") && bship_span_accept(&ahead, first)) {
        *rest = ahead;
        token->end = token->start;
        return true;
    }
    while (!bship_punctuation(bship_span_peek(*rest)) && *rest->start != '/')
        bship_span_take(rest);
    token->end = rest->start;
    return !bship_span_empty(*token);
}

bship_status bship_array_read(bship_import *import, bship_span line, bship_found_grid *grid)
{
    const bship_rules *rules = import->rules;
    bship_span rest = {line.start, import->reader.text.end};
    rest.end =
        bship_span_length(rest) > BSHIP_LONGEST_GRID ? rest.start + BSHIP_LONGEST_GRID : rest.end;
    array_reader array = {import, grid, .at = line.start};
    grid->kinds = grid->sound_rows = 0;
    grid->first = line;
    bship_status status = BSHIP_OK;
    bool in_rows = false; /* Whether brackets close each row, as well as the whole. */
    int depth = 0;
    uint32_t opener = 0;
    int opened = 0; /* Brackets of that kind since the last token. */
    int closed = 0;
    for (bship_span token = {line.start, line.start};
         !status && !bship_span_empty(rest) && depth <= DEEPEST_ARRAY &&
         (array.count != rules->cells || closed <= in_rows);) {
        if (take_array_token(&rest, token.end == rest.start && token.start < token.end, &token)) {
            bool word = bship_token_is_word(token) && !bship_token_value(token);
            if (word && array.row_start == 0 && (grid->sound_rows || token.start > line.end)) {
                grid->sound_rows = 0;
                return BSHIP_ERROR_EMPTY;
            }
            if (!word && (array.count == 0 ? opened > 1 : array.row_start > 0 && depth > 0))
                grid->sound_rows = 1 + array.row_start / rules->columns;
            in_rows |= closed > 0 && array.count > 0;
            opened = closed = 0;
            if (word && !grid->sound_rows)
                array.count = array.row_start = 0;
            else
                status = add_array_token(&array, token);
            continue;
        }
        uint32_t character = bship_span_take(&rest);
        if (is_one_of(character, "\r\n") && (depth <= 0 || closed > array.count))
            break;
        if (is_one_of(character, "[{(")) {
            opened = character == opener ? opened + 1 : 1;
            opener = character;
        }
        closed += is_one_of(character, "]})");
        depth += is_one_of(character, "[{(") - is_one_of(character, "]})");
        if (is_one_of(character, "]});/"))
            status = end_array_row(&array);
    }
    if (status || (status = end_array_row(&array)))
        return status;
    if (array.count < rules->cells || (rules->rows == 1 && !grid->sound_rows))
        return grid->sound_rows ? BSHIP_REFUSE_AT(&import->reader, array.at, GRID_ENDS,
                                                  array.count / rules->columns, rules->rows)
                                : BSHIP_ERROR_EMPTY;
    grid->sound_rows = rules->rows;
    import->reader.next = rest.start;
    return BSHIP_OK;
}
