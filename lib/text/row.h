/* One line seen as a row of a grid, and what it takes to tell rows from titles and lists. */

#ifndef BSHIP_TEXT_ROW_H
#define BSHIP_TEXT_ROW_H

#include "rules/rules.h"

/* The separators that can leave a cell empty. Spaces never do. */
enum { BSHIP_BY_COMMA, BSHIP_BY_BAR, BSHIP_BY_TAB, BSHIP_SEPARATOR_KINDS };

/* Room for a row's cells, and its number or a header's corner. */
enum { BSHIP_MAX_ROW_MARKS = BSHIP_MAX_SIDE + 8 };

/* Any character but a separator. */
typedef struct {
    uint32_t character; /* A capital, and Latin if it looks like O or X. */
    const char *at;
    bool glued;                        /* To the mark before it. */
    int fields[BSHIP_SEPARATOR_KINDS]; /* How many of each come before it. */
} bship_mark;

typedef struct {
    bship_span line;
    int separator; /* The commonest kind, */
    int fields;    /* and how many fields it makes. */
    int count;     /* Of marks, though only the first are kept. */
    bship_mark marks[BSHIP_MAX_ROW_MARKS];
} bship_row;

static inline int bship_row_field(const bship_row *row, int mark)
{
    return row->marks[mark].fields[row->separator];
}

/* In a fleet. */
bool bship_mark_is_water(uint32_t character);
bool bship_mark_is_ship(uint32_t character);

static inline bool bship_mark_is_letter(uint32_t character)
{
    return character != 'O' && character != 'X' && bship_is_letter(character);
}

/* Whether a line only decorates: a table's ruling, or the fence round pasted text. */
bool bship_line_is_ruling(bship_span line);

/* Takes the next line that is no ruling. False at the end. */
bool bship_row_take(bship_reader *reader, bship_row *row);

/* The same, but passes over lines that have no marks. */
bool bship_row_take_marked(bship_reader *reader, bship_row *row);

void bship_row_split(bship_span line, bship_row *row);

/* Separators enough for a row of empty cells, and nothing else. */
static inline bool bship_row_is_empty(const bship_rules *rules, const bship_row *row)
{
    return row->count == 0 && row->fields >= rules->columns && rules->columns > 1;
}

static inline bool bship_row_is_blank(const bship_rules *rules, const bship_row *row)
{
    return row->count == 0 && !bship_row_is_empty(rules, row);
}

/* How many marks spell the number with which a row starts; 0 if it does not start with that. */
int bship_row_number(const bship_rules *rules, const bship_row *row, int number);

/* Whether no two of the marks, from one on, share a field. */
bool bship_row_is_spread(const bship_row *row, int from);

/* Whether the marks, from one on, could be the cells of a row. */
bool bship_row_fits(const bship_rules *rules, const bship_row *row, int from);

/* Whether a first row would fit but for starting with a number other than 1. */
bool bship_row_is_misnumbered(const bship_rules *rules, const bship_row *row);

/*
 * Counts the lines ahead that could be a grid's second and later rows, up to `most`. `blanks` gets
 * a bit for each that follows a blank line. BSHIP_NONE if a row's number says that they are not.
 */
int bship_rows_ahead(const bship_rules *rules, bship_reader reader, int most, uint64_t *blanks);

typedef enum {
    BSHIP_LINE_TITLE,
    BSHIP_LINE_HEADER,
    BSHIP_LINE_ROW,
    BSHIP_LINE_LIST
} bship_line_kind;

/* Says what a line with marks is, where data could start. `after` stands just past it. */
bship_line_kind bship_row_classify(const bship_rules *rules, const bship_row *row,
                                   const bship_reader *after);

/* Checks a header's letters against the rules'. */
bship_status bship_row_check_header(const bship_rules *rules, const bship_reader *reader,
                                    const bship_row *row);

#endif
