#include "rules/berth.h"

void bship_add_reach(const bship_rules *rules, const uint64_t *body, uint64_t *set)
{
    FOR_EACH_CELL (cell, body, rules->words)
        bship_cells_unite(set, bship_cell_reach(rules, cell), rules->words);
}

int bship_side_neighbours(const bship_rules *rules, int cell, int sides[4])
{
    int count = 0;
    if (cell >= rules->columns)
        sides[count++] = cell - rules->columns;
    if (!bship_cells_has(rules->first_column, cell))
        sides[count++] = cell - 1;
    if (!bship_cells_has(rules->last_column, cell))
        sides[count++] = cell + 1;
    if (cell + rules->columns < rules->cells)
        sides[count++] = cell + rules->columns;
    return count;
}

void bship_add_side_neighbours(const bship_rules *rules, const uint64_t *body, uint64_t *set)
{
    FOR_EACH_CELL (cell, body, rules->words) {
        int sides[4];
        for (int i = bship_side_neighbours(rules, cell, sides); i-- > 0;)
            bship_cells_add(set, sides[i]);
    }
}

void bship_flood_fill(const bship_rules *rules, const uint64_t *among, int cell, uint64_t *group)
{
    int16_t queue[BSHIP_MAX_CELLS];
    int count = 0;
    memset(group, 0, (size_t)rules->words * sizeof *group);
    bship_cells_add(group, cell);
    queue[count++] = (int16_t)cell;
    for (int next = 0; next < count; next++) {
        int sides[4];
        for (int i = bship_side_neighbours(rules, queue[next], sides); i-- > 0;)
            if (bship_cells_has(among, sides[i]) && !bship_cells_has(group, sides[i])) {
                bship_cells_add(group, sides[i]);
                queue[count++] = (int16_t)sides[i];
            }
    }
}

bship_status bship_cells_gather(const bship_rules *rules, const int32_t *cells, int count,
                                bship_cellset set)
{
    memset(set, 0, sizeof(bship_cellset));
    for (int i = 0; i < count; i++) {
        if (!bship_rules_has_cell(rules, cells[i]))
            return BSHIP_ERROR_OFF_BOARD;
        if (bship_cells_has(set, cells[i]))
            return BSHIP_ERROR_REPEATED;
        bship_cells_add(set, cells[i]);
    }
    return BSHIP_OK;
}

int bship_points_of(const bship_rules *rules, const uint64_t *set, bship_point *points)
{
    int count = 0;
    FOR_EACH_CELL (cell, set, rules->words)
        points[count++] = bship_point_of(rules, cell);
    return count;
}

int bship_orientation_find(const bship_rules *rules, const bship_point *points, int count,
                           bship_point *anchor)
{
    if (count < 1 || count > BSHIP_MAX_SHIP_SIZE)
        return BSHIP_NONE;
    bship_polyomino shape;
    *anchor = bship_polyomino_of(points, count, &shape);
    for (int i = 0; i < rules->orientation_count; i++) {
        const bship_polyomino *known = &rules->orientations[i].shape;
        if (known->size == count && memcmp(known, &shape, sizeof shape) == 0)
            return i;
    }
    return BSHIP_NONE;
}

bool bship_berth_of_cells(const bship_rules *rules, const uint64_t *cells, bship_berth *berth)
{
    int size = bship_cells_count(cells, rules->words);
    int first = bship_cells_next(cells, rules->words, 0);
    for (int o = 0; o < rules->orientation_count; o++)
        if (rules->orientations[o].shape.size == size &&
            bship_berth_through(rules, o, 0, first, berth) &&
            bship_berth_count(rules, *berth, cells) == size)
            return true;
    return false;
}

void bship_position_export(const bship_rules *rules, int ship, int lying, bship_point anchor,
                           int32_t *orientation, int32_t *column, int32_t *row)
{
    if (orientation)
        *orientation = lying - bship_class_of(rules, ship)->first;
    if (column)
        *column = anchor.column;
    if (row)
        *row = anchor.row;
}
