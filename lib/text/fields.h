/* What a line of a list is made of, whether it holds a ship or a shot. */

#ifndef BSHIP_TEXT_FIELDS_H
#define BSHIP_TEXT_FIELDS_H

#include "rules/berth.h"
#include "rules/coordinate.h"

/* Includes those that tables are drawn with: │, ┃ and ║. */
static inline bool bship_is_bar(uint32_t character)
{
    return character == '|' || character == 0x2502 || character == 0x2503 || character == 0x2551;
}

/* Quotes and brackets count, since a spreadsheet or a program may put them round any field. */
static inline bool bship_is_separator(uint32_t character)
{
    return bship_is_space(character) || bship_is_bar(character) || character == ',' ||
           character == ';' || character == '"' || character == '[' || character == ']';
}

static inline bool bship_ends_field(uint32_t character)
{
    return character == 0 || character == ':' || bship_is_separator(character);
}

/* Takes what lies between two fields, and says whether there is another. */
static inline bool bship_fields_next(bship_span *line)
{
    for (bship_span rest = *line; !bship_span_empty(rest); *line = rest) {
        uint32_t character = bship_span_take(&rest);
        if (!bship_is_separator(character) && character != ':')
            return true;
    }
    return false;
}

/* Takes a dash that only sets two fields apart, and says whether there is another field. */
bool bship_fields_next_past_dash(bship_span *line);

/* Takes a field that is a number of cells: 3, (3) or 3.0. */
bool bship_fields_take_count(bship_span *line, int *count);

/* Takes a coordinate, and says whether there was one and it is on the board. */
bool bship_fields_take_board_cell(const bship_rules *rules, bship_span *line);

/* Takes a (column,row), which can name a place that has no coordinate. */
bool bship_fields_take_pair(bship_span *line, bship_point *point);

/* The field that comes next, for a message. */
bship_span bship_fields_peek(bship_span line);

/* Takes a whole word, if it is among some that end with NULL. Returns its index, or BSHIP_NONE. */
int bship_fields_take_word(bship_span *line, const char *const *words);

/* Takes a word such as `miss`. Returns its bship_reply_kind, or BSHIP_NONE. */
int bship_fields_take_reply(bship_span *line);
void bship_write_reply_kind(bship_writer *writer, int kind);

/*
 * Takes a ship's name, or its number as in #3, if it is one of `among`. Returns a bit for each ship
 * that is called so. A cell of the board is never a name.
 */
uint64_t bship_fields_take_ship(const bship_rules *rules, bship_span *line, uint64_t among);

/* The size that some ships share, or 0. */
int bship_size_shared_by(const bship_rules *rules, uint64_t ships);

/* Writes the name of a ship, or its number if the name would not read back as that ship. */
void bship_write_ship(bship_writer *writer, const bship_rules *rules, int ship);

/*
 * A short cut for a cell just as we write it, with a space, a dash or the end after it. Returns
 * where it ends, or NULL if it needs the full reader.
 */
static inline const char *bship_plain_cell(const bship_rules *rules, const char *at,
                                           const char *end, bship_point *point)
{
    if (at == end)
        return NULL;
    const uint32_t *labels = rules->settings.labels.letters;
    uint32_t letter = bship_utf8_decode(&at, end);
    uint32_t column = letter - labels[0];
    if (column >= (uint32_t)rules->columns || labels[column] != letter)
        column = (uint32_t)bship_labels_find(&rules->settings.labels, letter);
    int row = 0;
    for (; at < end && bship_is_digit((unsigned char)*at) && row <= rules->rows; at++)
        row = row * 10 + (*at - '0');
    if (column >= (uint32_t)rules->columns || row < 1 || row > rules->rows ||
        (at < end && *at != ' ' && *at != '-'))
        return NULL;
    *point = bship_point_at((int)column, row - 1);
    return at;
}

/* Cells as they were typed: all different, but not always on the board. */
typedef struct {
    int count;
    bship_point points[BSHIP_MAX_CELLS];
} bship_typed_cells;

/* Adds a coordinate or a span, if one comes next. Otherwise nothing changes. */
bship_status bship_fields_take_cells(const bship_rules *rules, const bship_reader *reader,
                                     bship_span *line, bship_typed_cells *cells);

/* Adds `count` cells, each a step on from the last. Faults are reported at `at`. */
bship_status bship_typed_cells_extend(bship_typed_cells *cells, const bship_reader *reader,
                                      const char *at, bship_point step, int count);

/* Writes a span if the points make one, and otherwise each of them. */
void bship_write_points(bship_writer *writer, const bship_rules *rules, const bship_point *points,
                        int count);

#endif
