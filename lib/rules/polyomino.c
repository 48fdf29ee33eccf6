#include "rules/polyomino.h"

#include "base/bits.h"

#include <stdlib.h>
#include <string.h>

static bool reads_before(bship_point a, bship_point b)
{
    return a.row != b.row ? a.row < b.row : a.column < b.column;
}

bship_point bship_polyomino_of(const bship_point *points, int count, bship_polyomino *shape)
{
    bship_point corner = points[0];
    for (int i = 1; i < count; i++)
        corner = bship_point_at(bship_min(corner.column, points[i].column),
                                bship_min(corner.row, points[i].row));

    memset(shape, 0, sizeof *shape);
    shape->size = (uint8_t)count;
    for (int i = 0; i < count; i++) {
        bship_point cell =
            bship_point_at(points[i].column - corner.column, points[i].row - corner.row);
        int at = i;
        for (; at > 0 && reads_before(cell, shape->cells[at - 1]); at--)
            shape->cells[at] = shape->cells[at - 1];
        shape->cells[at] = cell;
        shape->width = (uint8_t)bship_max(shape->width, cell.column + 1);
        shape->height = (uint8_t)bship_max(shape->height, cell.row + 1);
    }
    return corner;
}

bship_polyomino bship_polyomino_straight(int size)
{
    bship_polyomino shape = {.size = (uint8_t)size, .width = (uint8_t)size, .height = 1};
    for (int i = 0; i < size; i++)
        shape.cells[i] = bship_point_at(i, 0);
    return shape;
}

int bship_polyomino_find(const bship_polyomino *shape, const bship_polyomino *list, int count)
{
    for (int i = 0; i < count; i++)
        if (memcmp(shape, &list[i], sizeof *shape) == 0)
            return i;
    return BSHIP_NONE;
}

static void rotate_or_mirror(bship_polyomino *shape, bool mirror)
{
    bship_point points[BSHIP_MAX_SHIP_SIZE] = {{0}};
    for (int i = 0; i < shape->size; i++) {
        bship_point cell = shape->cells[i];
        points[i] = mirror ? bship_point_at(-cell.column, cell.row)
                           : bship_point_at(-cell.row, cell.column);
    }
    bship_polyomino_of(points, shape->size, shape);
}

/* Appends the turns of a shape, unless the list has them. Returns its new length. */
static int append_orientations(bship_polyomino shape, bship_polyomino *list, int count)
{
    if (shape.height > shape.width)
        rotate_or_mirror(&shape, false);
    for (int side = 0; side < 2; side++) {
        while (bship_polyomino_find(&shape, list, count) == BSHIP_NONE) {
            list[count++] = shape;
            rotate_or_mirror(&shape, false);
        }
        rotate_or_mirror(&shape, true);
    }
    return count;
}

int bship_polyomino_orientations(const bship_polyomino *shape,
                                 bship_polyomino list[BSHIP_MAX_SYMMETRIES])
{
    return append_orientations(*shape, list, 0);
}

static bool shape_has(const bship_polyomino *shape, int column, int row)
{
    for (int i = 0; i < shape->size; i++)
        if (shape->cells[i].column == column && shape->cells[i].row == row)
            return true;
    return false;
}

/* Appends each shape that is one cell larger than `smaller`. */
static int append_growths(const bship_polyomino *smaller, bship_polyomino *list, int count)
{
    /* Turning the results stands in for growing in the other three directions. */
    for (int i = 0; i < smaller->size; i++) {
        bship_polyomino points = *smaller;
        bship_point beside = bship_point_at(smaller->cells[i].column + 1, smaller->cells[i].row);
        if (shape_has(smaller, beside.column, beside.row))
            continue;
        bship_polyomino grown;
        points.cells[smaller->size] = beside;
        bship_polyomino_of(points.cells, smaller->size + 1, &grown);
        count = append_orientations(grown, list, count);
    }
    return count;
}

int bship_polyomino_all(int size, bship_polyomino list[BSHIP_MAX_ORIENTATIONS])
{
    bship_polyomino smaller[BSHIP_MAX_ORIENTATIONS];
    int count = 0;
    for (int grown = 1; grown <= size; grown++) {
        int smaller_count = count;
        memcpy(smaller, list, (size_t)count * sizeof *list);
        count = append_orientations(bship_polyomino_straight(grown), list, 0);
        for (int i = 0; i < smaller_count; i++)
            count = append_growths(&smaller[i], list, count);
    }
    return count;
}

static bool in_one_piece(const bship_polyomino *shape)
{
    uint32_t joined = 1;
    for (uint32_t before = 0; joined != before;) {
        before = joined;
        for (int i = 0; i < shape->size; i++)
            for (int j = 0; j < shape->size; j++) {
                bship_point a = shape->cells[i];
                bship_point b = shape->cells[j];
                if (joined >> i & 1 && abs(a.column - b.column) + abs(a.row - b.row) == 1)
                    joined |= 1U << j;
            }
    }
    return bship_bits_count(joined) == shape->size;
}

bship_status bship_picture_read(const bship_reader *reader, bship_span picture,
                                bship_polyomino *shape)
{
    bship_point points[BSHIP_MAX_SHIP_SIZE];
    int count = 0;
    int column = 0;
    int row = 0;
    for (bship_span rest = picture; !bship_span_empty(rest);) {
        const char *at = rest.start;
        uint32_t character = bship_span_take(&rest);
        if (character == '#') {
            if (count == BSHIP_MAX_SHIP_SIZE || bship_max(column, row) >= BSHIP_MAX_SIDE)
                return BSHIP_REFUSE_AT(reader, at, PICTURE_TOO_LARGE, BSHIP_MAX_SHIP_SIZE);
            points[count++] = bship_point_at(column++, row);
        } else if (character == '.') {
            column++;
        } else if (character == '/') {
            column = 0;
            row++;
        } else if (!bship_is_space(character)) {
            return BSHIP_REFUSE_AT(reader, at, PICTURE_CHARACTER);
        }
    }
    if (count == 0)
        return BSHIP_REFUSE_AT(reader, picture.start, PICTURE_CHARACTER);
    bship_polyomino_of(points, count, shape);
    return BSHIP_OK;
}

bship_status bship_polyomino_read(const bship_reader *reader, bship_span picture,
                                  bship_polyomino *shape)
{
    bship_status status = bship_picture_read(reader, picture, shape);
    return status || in_one_piece(shape)
               ? status
               : BSHIP_REFUSE_AT(reader, picture.start, PICTURE_IN_PIECES);
}

void bship_polyomino_write(bship_writer *writer, const bship_polyomino *shape)
{
    for (int row = 0; row < shape->height; row++) {
        if (row > 0)
            bship_write_byte(writer, '/');
        for (int column = 0; column < shape->width; column++)
            bship_write_byte(writer, shape_has(shape, column, row) ? '#' : '.');
    }
}
