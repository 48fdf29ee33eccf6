/* The shapes of ships, apart from any board. */

#ifndef BSHIP_RULES_POLYOMINO_H
#define BSHIP_RULES_POLYOMINO_H

#include "base/reader.h"
#include "base/writer.h"

enum { BSHIP_MAX_SYMMETRIES = 8, BSHIP_MAX_ORIENTATIONS = 63 };

/* A place that need not be on the board. */
typedef struct {
    int8_t column, row;
} bship_point;

/*
 * A shape lying one way, its cells in reading order from the corner of the box round it. Unused
 * cells are zero, so equal shapes have equal bytes.
 */
typedef struct {
    uint8_t size, width, height;
    bship_point cells[BSHIP_MAX_SHIP_SIZE];
} bship_polyomino;

static inline bship_point bship_point_at(int column, int row)
{
    return (bship_point){(int8_t)column, (int8_t)row};
}

/* Takes 1 to BSHIP_MAX_SHIP_SIZE points in any order, and returns the corner of their box. */
bship_point bship_polyomino_of(const bship_point *points, int count, bship_polyomino *shape);

bship_polyomino bship_polyomino_straight(int size);

/* The index of a shape in a list, or BSHIP_NONE. */
int bship_polyomino_find(const bship_polyomino *shape, const bship_polyomino *list, int count);

/* Lists the ways to turn and mirror a shape, lying flat first. Returns how many. */
int bship_polyomino_orientations(const bship_polyomino *shape,
                                 bship_polyomino list[BSHIP_MAX_SYMMETRIES]);

/* Lists every edge-connected shape of a size, the straight ones first. Returns how many. */
int bship_polyomino_all(int size, bship_polyomino list[BSHIP_MAX_ORIENTATIONS]);

/* Pictures look like ###/.#. A weapon's may be in pieces, and a ship's may not. */
bship_status bship_picture_read(const bship_reader *reader, bship_span picture,
                                bship_polyomino *shape);
bship_status bship_polyomino_read(const bship_reader *reader, bship_span picture,
                                  bship_polyomino *shape);
void bship_polyomino_write(bship_writer *writer, const bship_polyomino *shape);

#endif
