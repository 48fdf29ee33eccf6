/* Reading a grid's cells, whatever they stand for. */

#ifndef BSHIP_TEXT_GRID_H
#define BSHIP_TEXT_GRID_H

#include "text/row.h"

/* Refuses anything but blank lines and empty rows after a grid. */
bship_status bship_expect_no_more(const bship_rules *rules, bship_reader *reader);

typedef struct {
    uint32_t marks[BSHIP_MAX_CELLS];   /* As in bship_mark, or 0 for an empty cell. */
    uint32_t offsets[BSHIP_MAX_CELLS]; /* Where each is in the reader's text. */
} bship_typed_grid;

/* Reads the grid that bship_find_data() found. */
bship_status bship_grid_read(const bship_rules *rules, bship_reader *reader,
                             bship_typed_grid *grid);

/* The character that was typed in a cell that is not empty. */
bship_span bship_grid_character(const bship_reader *reader, const bship_typed_grid *grid, int cell);

/* Writes a character a cell. */
void bship_grid_write(bship_writer *writer, const bship_rules *rules, const char *marks);

#endif
