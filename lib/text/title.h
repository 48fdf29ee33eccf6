/* Telling a title from the first line of a grid or a list. */

#ifndef BSHIP_TEXT_TITLE_H
#define BSHIP_TEXT_TITLE_H

#include "text/row.h"

enum { BSHIP_MAX_TITLES = 16 };

typedef enum {
    BSHIP_LINE_TITLE,
    BSHIP_LINE_HEADER,
    BSHIP_LINE_ROW,
    BSHIP_LINE_LIST
} bship_line_kind;

/* Says what a line with marks is, where data could start. `after` stands just past it. */
bship_line_kind bship_row_classify(const bship_rules *rules, const bship_row *row,
                                   const bship_reader *after);

typedef struct {
    int format; /* A bship_format, or BSHIP_NONE if the text ends, or has too many titles. */
    int titles; /* Lines that were passed over, */
    bship_span doubtful; /* and the second of them, or else the first. */
} bship_data_start;

/* Moves the reader past blank lines and titles. */
bship_data_start bship_find_data(const bship_rules *rules, bship_reader *reader);

#endif
