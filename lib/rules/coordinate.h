/* Cells, replies and ships as people write them. */

#ifndef BSHIP_RULES_COORDINATE_H
#define BSHIP_RULES_COORDINATE_H

#include "rules/rules.h"

enum { BSHIP_FARTHEST_ROW = 99 };

/* A letter and a number, not yet held against any rules. */
typedef struct {
    bship_span text, letter;
    int number;
} bship_coordinate;

static inline bool bship_rows_lettered(const bship_settings *settings)
{
    return settings->values[BSHIP_RULE_LETTERS] == BSHIP_LETTERS_ROWS;
}

/* Turns a letter's index and a number's into a column and a row, or those back again. */
static inline bship_point bship_by_letters(const bship_settings *settings, bship_point point)
{
    return bship_rows_lettered(settings) ? bship_point_at(point.row, point.column) : point;
}

/* How many columns, or rows, have a letter. */
static inline int bship_letters_used(const bship_settings *settings)
{
    return settings->values[bship_rows_lettered(settings) ? BSHIP_RULE_ROWS : BSHIP_RULE_COLUMNS];
}

/*
 * Takes something that looks like a coordinate (B4, B 4, B-4, 4B) from the start of a span. A
 * letter or digit straight after it means that it was part of a word, and nothing is taken.
 */
bool bship_coordinate_scan(bship_span *span, bship_coordinate *coordinate);

/* Finds a coordinate's letter among the labels. */
bship_status bship_coordinate_letter(const bship_settings *settings, const bship_reader *reader,
                                     const bship_coordinate *coordinate, int *index);

/* Finds the point that a coordinate names. It may be off the board, if it has one of the labels. */
bship_status bship_coordinate_point(const bship_rules *rules, const bship_reader *reader,
                                    const bship_coordinate *coordinate, bship_point *point);

/* The same, for a cell of the board. */
bship_status bship_coordinate_cell(const bship_rules *rules, const bship_reader *reader,
                                   const bship_coordinate *coordinate, int *cell);

/* A letter that is past the labels is written as ?. */
void bship_write_point(bship_writer *writer, const bship_settings *settings, bship_point point);
void bship_write_cell(bship_writer *writer, const bship_rules *rules, int cell);

/* Cells in no order, as land and clues have them: for each row, a bit a column. */
typedef uint32_t bship_area[BSHIP_MAX_SIDE];

/* Takes a rectangle, as H7-I8; or one cell, which is both of its corners. */
bool bship_scan_corners(bship_span *line, bship_coordinate corners[2]);

/* Adds the rectangle that has these corners. */
void bship_area_add(bship_area area, bship_point a, bship_point b);

/* Writes rectangles and cells, each as wide and then as tall as it can be. */
void bship_write_area(bship_writer *writer, const bship_settings *settings, const bship_area area,
                      const char *separator);

/* A word for each bship_reply_kind that a cell can have, and then NULL. */
extern const char *const bship_reply_words[];

/* Lists the ships' different names, and then NULL. Returns how many. */
int bship_rules_list_names(const bship_rules *rules, const char *names[BSHIP_MAX_SHIPS + 1]);

/* For messages. */
typedef struct {
    char text[BSHIP_MAX_CELL_TEXT];
} bship_cell_name;

bship_cell_name bship_name_cell(const bship_rules *rules, int cell);

#endif
