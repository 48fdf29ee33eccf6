/* One line seen as a row of a grid. */

#ifndef BSHIP_TEXT_ROW_H
#define BSHIP_TEXT_ROW_H

#include "rules/rules.h"

/* The separators that can leave a cell empty. Spaces never do. */
enum { BSHIP_BY_COMMA, BSHIP_BY_BAR, BSHIP_BY_TAB, BSHIP_SEPARATOR_KINDS };

/* Room for a row's cells, and its number or a header's corner. */
enum { BSHIP_MAX_ROW_MARKS = BSHIP_MAX_SIDE + 8 };

/* Any character but a separator. */
typedef struct {
    uint32_t character; /* As bship_mark_fold() gives it. */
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

/* A capital; and ASCII, if it looks like one of the marks that grids are drawn with. */
uint32_t bship_mark_fold(uint32_t character);

/* In a fleet. */
static inline bool bship_mark_is_water(uint32_t character)
{
    return character == '.' || character == '_' || character == '-' || character == '~' ||
           character == '0' || character == 'O';
}

static inline bool bship_mark_is_ship(uint32_t character)
{
    return character == '#' || character == '*' || character == 'X' || character == '1';
}

static inline bool bship_mark_is_plain(uint32_t character)
{
    return bship_mark_is_water(character) || bship_mark_is_ship(character);
}

static inline int bship_row_kept(const bship_row *row)
{
    return bship_min(row->count, BSHIP_MAX_ROW_MARKS);
}

/* The character of a mark, or 0 if there is no such mark. */
static inline uint32_t bship_row_mark(const bship_row *row, int mark)
{
    return mark >= 0 && mark < bship_row_kept(row) ? row->marks[mark].character : 0;
}

static inline bool bship_row_glued(const bship_row *row, int mark)
{
    return mark < bship_row_kept(row) && row->marks[mark].glued;
}

static inline int bship_row_field(const bship_row *row, int mark)
{
    return row->marks[mark].fields[row->separator];
}

/* Separators enough for a row of empty cells, and nothing else. */
static inline bool bship_row_is_empty(const bship_rules *rules, const bship_row *row)
{
    return row->count == 0 && row->fields >= rules->columns && rules->columns > 1;
}

static inline bool bship_row_is_blank(const bship_rules *rules, const bship_row *row)
{
    return row->count == 0 && !bship_row_is_empty(rules, row);
}

/* Whether a line only decorates: a table's ruling, or the fence round pasted text. */
bool bship_line_is_ruling(const bship_rules *rules, bship_span line);

void bship_row_split(bship_span line, bship_row *row);

/* Takes the next line that is no ruling. False at the end. */
bool bship_row_take(const bship_rules *rules, bship_reader *reader, bship_row *row);

/* The same, but passes over lines that have no marks. */
bool bship_row_take_marked(const bship_rules *rules, bship_reader *reader, bship_row *row);

/* How many marks spell the number with which a row starts; 0 if it does not start with that. */
int bship_row_number(const bship_rules *rules, const bship_row *row, int number);

/* The first mark, past `from`, that shares a field with the one before it; or BSHIP_NONE. */
int bship_row_crowded(const bship_row *row, int from);

/* Whether the marks, from one on, could be the cells of a row. */
bool bship_row_fits(const bship_rules *rules, const bship_row *row, int from);

/* Whether a first row would fit but for starting with a number other than 1. */
bool bship_row_is_misnumbered(const bship_rules *rules, const bship_row *row);

/*
 * Counts the lines ahead that could be a grid's second and later rows, up to `most`; or gives
 * BSHIP_NONE if a row's number says that they are not. `blanks` gets a bit for each that follows a
 * blank line.
 */
int bship_rows_ahead(const bship_rules *rules, bship_reader reader, int most, uint64_t *blanks);

/* Whether a row is the rules' column letters, after any text in the corner. */
bool bship_row_is_header(const bship_rules *rules, const bship_row *row);

/* Says how a header's letters differ from the rules'. */
bship_status bship_row_refuse_header(const bship_rules *rules, const bship_reader *reader,
                                     const bship_row *row);

#endif
