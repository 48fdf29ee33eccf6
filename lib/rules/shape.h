/* The shapes of ships, apart from any board. */

#ifndef BSHIP_RULES_SHAPE_H
#define BSHIP_RULES_SHAPE_H

#include "base/reader.h"
#include "base/writer.h"

enum { BSHIP_MAX_TURNS = 8, BSHIP_MAX_BENT_OUTLINES = 63 };

/* A place that need not be on the board. */
typedef struct {
    int8_t column, row;
} bship_point;

/*
 * A shape lying one way, its cells in reading order from the corner of the box round it. Unused
 * cells are zero, so equal outlines have equal bytes.
 */
typedef struct {
    uint8_t size, width, height;
    bship_point cells[BSHIP_MAX_SHIP_SIZE];
} bship_outline;

static inline bship_point bship_point_at(int column, int row)
{
    return (bship_point){(int8_t)column, (int8_t)row};
}

/* Takes 1 to BSHIP_MAX_SHIP_SIZE points in any order, and returns the corner of their box. */
bship_point bship_outline_of(const bship_point *points, int count, bship_outline *outline);

bship_outline bship_outline_straight(int size);

/* The index of an outline in a list, or BSHIP_NONE. */
int bship_outline_find(const bship_outline *outline, const bship_outline *list, int count);

/* Lists the ways to turn and mirror an outline, lying flat first. Returns how many. */
int bship_outline_turns(const bship_outline *outline, bship_outline list[BSHIP_MAX_TURNS]);

/* Lists every edge-connected outline of a size, the straight ones first. Returns how many. */
int bship_outline_bends(int size, bship_outline list[BSHIP_MAX_BENT_OUTLINES]);

/* Pictures look like ###/.#. */
bship_status bship_outline_read(const bship_reader *reader, bship_span picture,
                                bship_outline *outline);
void bship_outline_write(bship_writer *writer, const bship_outline *outline);

#endif
