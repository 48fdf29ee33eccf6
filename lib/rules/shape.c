#include "rules/shape.h"

#include "base/bits.h"

#include <stdlib.h>
#include <string.h>

static bool reads_before(bship_point a, bship_point b)
{
    return a.row != b.row ? a.row < b.row : a.column < b.column;
}

bship_point bship_outline_of(const bship_point *points, int count, bship_outline *outline)
{
    bship_point corner = points[0];
    for (int i = 1; i < count; i++)
        corner = bship_point_at(bship_min(corner.column, points[i].column),
                                bship_min(corner.row, points[i].row));

    memset(outline, 0, sizeof *outline);
    outline->size = (uint8_t)count;
    for (int i = 0; i < count; i++) {
        bship_point cell =
            bship_point_at(points[i].column - corner.column, points[i].row - corner.row);
        int at = i;
        for (; at > 0 && reads_before(cell, outline->cells[at - 1]); at--)
            outline->cells[at] = outline->cells[at - 1];
        outline->cells[at] = cell;
        outline->width = (uint8_t)bship_max(outline->width, cell.column + 1);
        outline->height = (uint8_t)bship_max(outline->height, cell.row + 1);
    }
    return corner;
}

bship_outline bship_outline_straight(int size)
{
    bship_outline outline = {.size = (uint8_t)size, .width = (uint8_t)size, .height = 1};
    for (int i = 0; i < size; i++)
        outline.cells[i] = bship_point_at(i, 0);
    return outline;
}

int bship_outline_find(const bship_outline *outline, const bship_outline *list, int count)
{
    for (int i = 0; i < count; i++)
        if (memcmp(outline, &list[i], sizeof *outline) == 0)
            return i;
    return BSHIP_NONE;
}

static void turn_or_mirror(bship_outline *outline, bool mirror)
{
    bship_point points[BSHIP_MAX_SHIP_SIZE] = {{0}};
    for (int i = 0; i < outline->size; i++) {
        bship_point cell = outline->cells[i];
        points[i] = mirror ? bship_point_at(-cell.column, cell.row)
                           : bship_point_at(-cell.row, cell.column);
    }
    bship_outline_of(points, outline->size, outline);
}

/* Appends the turns of an outline, unless the list has them. Returns its new length. */
static int append_turns(bship_outline outline, bship_outline *list, int count)
{
    if (outline.height > outline.width)
        turn_or_mirror(&outline, false);
    for (int side = 0; side < 2; side++) {
        while (bship_outline_find(&outline, list, count) == BSHIP_NONE) {
            list[count++] = outline;
            turn_or_mirror(&outline, false);
        }
        turn_or_mirror(&outline, true);
    }
    return count;
}

int bship_outline_turns(const bship_outline *outline, bship_outline list[BSHIP_MAX_TURNS])
{
    return append_turns(*outline, list, 0);
}

static bool outline_has(const bship_outline *outline, int column, int row)
{
    for (int i = 0; i < outline->size; i++)
        if (outline->cells[i].column == column && outline->cells[i].row == row)
            return true;
    return false;
}

/* Appends each outline that is one cell larger than `smaller`. */
static int append_growths(const bship_outline *smaller, bship_outline *list, int count)
{
    /* Turning the results stands in for growing in the other three directions. */
    for (int i = 0; i < smaller->size; i++) {
        bship_outline points = *smaller;
        bship_point beside = bship_point_at(smaller->cells[i].column + 1, smaller->cells[i].row);
        if (outline_has(smaller, beside.column, beside.row))
            continue;
        bship_outline grown;
        points.cells[smaller->size] = beside;
        bship_outline_of(points.cells, smaller->size + 1, &grown);
        count = append_turns(grown, list, count);
    }
    return count;
}

int bship_outline_bends(int size, bship_outline list[BSHIP_MAX_BENT_OUTLINES])
{
    bship_outline smaller[BSHIP_MAX_BENT_OUTLINES];
    int count = 0;
    for (int grown = 1; grown <= size; grown++) {
        int smaller_count = count;
        memcpy(smaller, list, (size_t)count * sizeof *list);
        count = append_turns(bship_outline_straight(grown), list, 0);
        for (int i = 0; i < smaller_count; i++)
            count = append_growths(&smaller[i], list, count);
    }
    return count;
}

static bool in_one_piece(const bship_outline *outline)
{
    uint32_t joined = 1;
    for (uint32_t before = 0; joined != before;) {
        before = joined;
        for (int i = 0; i < outline->size; i++)
            for (int j = 0; j < outline->size; j++) {
                bship_point a = outline->cells[i];
                bship_point b = outline->cells[j];
                if (joined >> i & 1 && abs(a.column - b.column) + abs(a.row - b.row) == 1)
                    joined |= 1U << j;
            }
    }
    return bship_bits_count(joined) == outline->size;
}

bship_status bship_outline_read(const bship_reader *reader, bship_span picture,
                                bship_outline *outline)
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
                return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_TOO_LARGE,
                                     "a picture may have %d cells, in as many rows and columns",
                                     BSHIP_MAX_SHIP_SIZE);
            points[count++] = bship_point_at(column++, row);
        } else if (character == '.') {
            column++;
        } else if (character == '/') {
            column = 0;
            row++;
        } else if (!bship_is_space(character)) {
            return BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_SYNTAX,
                                 "a picture is drawn with #, . and /, as in ###/.#.");
        }
    }
    if (count > 0)
        bship_outline_of(points, count, outline);
    if (count == 0 || !in_one_piece(outline))
        return BSHIP_FAIL_AT(reader, picture.start, BSHIP_ERROR_SYNTAX,
                             "a picture must show one ship, its cells joined at their sides");
    return BSHIP_OK;
}

void bship_outline_write(bship_writer *writer, const bship_outline *outline)
{
    for (int row = 0; row < outline->height; row++) {
        if (row > 0)
            bship_write_byte(writer, '/');
        for (int column = 0; column < outline->width; column++)
            bship_write_byte(writer, outline_has(outline, column, row) ? '#' : '.');
    }
}
