#include "strategy/master/grid.h"

/* A cell brings itself, eight neighbours, and one and four spots of footprint. */
enum { OFFSETS_PER_CELL = 14 };

/* What a spot is to the ship being traced. Nearer kinds are larger. */
enum { CLEAR, CORNER, SIDE, BODY };

typedef struct {
    int stride, spots;
    int origin; /* The spot of the anchor. */
    int16_t *next;
    unsigned char kind[BSHIP_MAX_SPOTS];
} tracing;

static void trace_cell(tracing *trace, int spot)
{
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            unsigned char *kind = &trace->kind[spot + down * trace->stride + right];
            *kind = (unsigned char)bship_max(*kind, BODY - abs(down) - abs(right));
        }
}

static bship_offsets list_kind(tracing *trace, int kind)
{
    const int16_t *first = trace->next;
    for (int spot = 0; spot < trace->spots; spot++)
        if (trace->kind[spot] == kind)
            *trace->next++ = (int16_t)(spot - trace->origin);
    return (bship_offsets){first, (int)(trace->next - first)};
}

static bship_offsets list_footprint(tracing *trace)
{
    const int16_t *first = trace->next;
    for (int spot = trace->origin; spot < trace->spots; spot++) {
        int joint = (trace->kind[spot - 1] == BODY ? BSHIP_JOINS_LEFT : 0) |
                    (trace->kind[spot - trace->stride] == BODY ? BSHIP_JOINS_ABOVE : 0);
        if (trace->kind[spot] == BODY)
            *trace->next++ = (int16_t)((spot - trace->origin) * BSHIP_JOINTS + joint);
    }
    return (bship_offsets){first, (int)(trace->next - first)};
}

static void cast_mould(tracing *trace, const bship_polyomino *shape, bship_mould *mould)
{
    trace->spots = (shape->height + 2) * trace->stride;
    memset(trace->kind, CLEAR, (size_t)trace->spots);
    for (int i = 0; i < shape->size; i++)
        trace_cell(trace,
                   trace->origin + shape->cells[i].row * trace->stride + shape->cells[i].column);
    mould->body = list_kind(trace, BODY);
    mould->sides = list_kind(trace, SIDE);
    mould->corners = list_kind(trace, CORNER);
    mould->footprint[0] = list_footprint(trace);

    for (int i = 0; i < mould->body.count; i++) {
        unsigned char *kind = &trace->kind[trace->origin + mould->body.at[i]];
        kind[1] = kind[trace->stride] = kind[trace->stride + 1] = BODY;
    }
    mould->footprint[1] = list_footprint(trace);
}

bship_grid *bship_grid_new(const bship_rules *rules)
{
    size_t head = sizeof(bship_grid) + (size_t)rules->orientation_count * sizeof(bship_mould);
    size_t offsets = 0;
    for (int o = 0; o < rules->orientation_count; o++)
        offsets += (size_t)rules->orientations[o].shape.size * OFFSETS_PER_CELL;
    bship_grid *grid =
        bship_allocate_zeroed(bship_rules_allocator(rules), head + offsets * sizeof(int16_t));
    if (!grid)
        return NULL;

    grid->rules = rules;
    grid->berths = 0;
    grid->stride = rules->columns + 2;
    grid->spots = grid->stride * (rules->rows + 2);
    for (int cell = 0; cell < rules->cells; cell++) {
        bship_point point = bship_point_of(rules, cell);
        grid->spot_of[cell] = (uint16_t)((point.row + 1) * grid->stride + point.column + 1);
    }

    tracing trace = {
        .stride = grid->stride, .origin = grid->spot_of[0], .next = bship_inside(grid, head)};
    for (int o = 0; o < rules->orientation_count; o++) {
        int berths = bship_cells_count(rules->orientations[o].anchors, rules->words);
        grid->berths += berths;
        if (berths > 0)
            cast_mould(&trace, &rules->orientations[o].shape, &grid->moulds[o]);
    }
    return grid;
}

int bship_cell_image(const bship_rules *rules, int cell, int image)
{
    bship_point point = bship_point_of(rules, cell);
    int across = image & 1 ? rules->columns - 1 - point.column : point.column;
    int down = image & 2 ? rules->rows - 1 - point.row : point.row;
    return image & 4 ? across * rules->columns + down : down * rules->columns + across;
}

/* A class holds every turn of its shapes, so the image of a berth is always a berth. */
bship_berth bship_berth_image(const bship_rules *rules, bship_berth berth, int image)
{
    if (image == 0)
        return berth;
    int size = bship_berth_size(rules, berth);
    bship_point points[BSHIP_MAX_SHIP_SIZE];
    bship_point anchor;
    for (int i = 0; i < size; i++)
        points[i] = bship_point_of(
            rules, bship_cell_image(rules, bship_berth_cell(rules, berth, i), image));
    int orientation = bship_orientation_find(rules, points, size, &anchor);
    return bship_berth_at(orientation, bship_cell_at(rules, anchor.column, anchor.row));
}
