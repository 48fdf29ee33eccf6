/* Which lines of a text are a grid's rows. */

#ifndef BSHIP_TEXT_FRAME_H
#define BSHIP_TEXT_FRAME_H

#include "text/row.h"

/* Enough about a row to line it up with the others. */
typedef struct {
    bship_span line;
    const char *next;  /* The line after it. */
    int separator;     /* BSHIP_NONE unless each cell has a field to itself. */
    int fields, cells; /* Empty cells are not counted. */
    int first, last;   /* The fields that hold its first and last cell. */
} bship_frame_line;

typedef struct {
    const bship_rules *rules;
    bship_reader *reader;
    bool headed, numbered;
    bship_frame_line header;
    bool gapped;      /* Some row has an empty cell before its last mark, or only empty ones. */
    bool padded;      /* Some row ends in an empty cell. */
    int above;        /* Empty rows before the first that has marks. */
    int count;        /* Rows from that one on. */
    int before_blank; /* How many of them come before a blank line, if one divides them. */
    bship_frame_line lines[BSHIP_MAX_SIDE];
} bship_frame;

/* Takes a grid's lines. The frame starts with its rules and its reader, and otherwise zeroed. */
bship_status bship_frame_find(bship_frame *frame);

/* Says that the row at an index of `lines` has the wrong number of cells, and why it may have. */
bship_status bship_frame_refuse_width(const bship_frame *frame, const bship_row *row, int index,
                                      int cells);

#endif
