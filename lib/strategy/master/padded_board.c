#include "strategy/master/padded_board.h"

/* At most, for each cell of a ship: itself, eight neighbours, and footprints of one and four. */
enum { OFFSETS_PER_CELL = 14 };

/* What a place is to the ship being traced. Nearer kinds are larger. */
enum { AT_NEITHER, AT_CORNER, AT_SIDE, IN_BODY };

typedef struct {
    int stride, places;
    int origin; /* The place of the anchor. */
    int16_t *next;
    unsigned char kind[BSHIP_MAX_PADDED_CELLS];
} tracing;

static void trace_cell(tracing *trace, int place)
{
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            unsigned char *kind = &trace->kind[place + down * trace->stride + right];
            *kind = (unsigned char)bship_max(*kind, IN_BODY - abs(down) - abs(right));
        }
}

static bship_offsets list_kind(tracing *trace, int kind)
{
    const int16_t *first = trace->next;
    for (int place = 0; place < trace->places; place++)
        if (trace->kind[place] == kind)
            *trace->next++ = (int16_t)(place - trace->origin);
    return (bship_offsets){first, (int)(trace->next - first)};
}

static bship_offsets list_footprint(tracing *trace)
{
    const int16_t *first = trace->next;
    for (int place = trace->origin; place < trace->places; place++) {
        int adjacency = (trace->kind[place - 1] == IN_BODY ? BSHIP_ADJACENT_LEFT : 0) |
                        (trace->kind[place - trace->stride] == IN_BODY ? BSHIP_ADJACENT_ABOVE : 0);
        if (trace->kind[place] == IN_BODY)
            *trace->next++ = (int16_t)((place - trace->origin) * BSHIP_ADJACENCIES + adjacency);
    }
    return (bship_offsets){first, (int)(trace->next - first)};
}

static void trace_stencil(tracing *trace, const bship_polyomino *shape, bship_stencil *stencil)
{
    trace->places = (shape->height + 2) * trace->stride;
    memset(trace->kind, AT_NEITHER, (size_t)trace->places);
    for (int i = 0; i < shape->size; i++)
        trace_cell(trace,
                   trace->origin + shape->cells[i].row * trace->stride + shape->cells[i].column);
    stencil->body = list_kind(trace, IN_BODY);
    stencil->sides = list_kind(trace, AT_SIDE);
    stencil->corners = list_kind(trace, AT_CORNER);
    stencil->footprint[0] = list_footprint(trace);

    for (int i = 0; i < stencil->body.count; i++) {
        unsigned char *kind = &trace->kind[trace->origin + stencil->body.at[i]];
        kind[1] = kind[trace->stride] = kind[trace->stride + 1] = IN_BODY;
    }
    stencil->footprint[1] = list_footprint(trace);
}

bship_padded_board *bship_padded_board_new(const bship_rules *rules)
{
    size_t head =
        sizeof(bship_padded_board) + (size_t)rules->orientation_count * sizeof(bship_stencil);
    size_t berths = 0;
    size_t offsets = 0;
    for (int o = 0; o < rules->orientation_count; o++) {
        berths += (size_t)bship_cells_count(rules->orientations[o].anchors, rules->words);
        offsets += (size_t)rules->orientations[o].shape.size * OFFSETS_PER_CELL;
    }
    bship_padded_board *padded =
        bship_allocate_zeroed(bship_rules_allocator(rules),
                              head + berths * sizeof(bship_berth) + offsets * sizeof(int16_t));
    if (!padded)
        return NULL;

    padded->rules = rules;
    padded->berths = bship_inside(padded, head);
    padded->stride = rules->columns + 2;
    padded->places = padded->stride * (rules->rows + 2);
    for (int cell = 0; cell < rules->cells; cell++) {
        bship_point point = bship_point_of(rules, cell);
        padded->place_of[cell] = (uint16_t)((point.row + 1) * padded->stride + point.column + 1);
    }

    tracing trace = {.stride = padded->stride,
                     .origin = padded->place_of[0],
                     .next = (void *)(padded->berths + berths)};
    for (int o = 0; o < rules->orientation_count; o++) {
        const bship_orientation *orientation = &rules->orientations[o];
        FOR_EACH_CELL (anchor, orientation->anchors, rules->words) {
            padded->berths[padded->berth_count++] = bship_berth_at(o, anchor);
            padded->berth_cells += orientation->shape.size;
        }
        padded->first_berth[orientation->ship_class + 1] = padded->berth_count;
        if (bship_cells_count(orientation->anchors, rules->words) > 0)
            trace_stencil(&trace, &orientation->shape, &padded->stencils[o]);
    }
    return padded;
}

int bship_reflect_cell(const bship_rules *rules, int cell, int symmetry)
{
    bship_point point = bship_point_of(rules, cell);
    int across = symmetry & 1 ? rules->columns - 1 - point.column : point.column;
    int down = symmetry & 2 ? rules->rows - 1 - point.row : point.row;
    return symmetry & 4 ? across * rules->columns + down : down * rules->columns + across;
}

/* A class holds every orientation of its shapes, so a berth always reflects to a berth. */
bship_berth bship_reflect_berth(const bship_rules *rules, bship_berth berth, int symmetry)
{
    if (symmetry == 0)
        return berth;
    int size = bship_berth_size(rules, berth);
    bship_point points[BSHIP_MAX_SHIP_SIZE];
    bship_point anchor;
    for (int i = 0; i < size; i++)
        points[i] = bship_point_of(
            rules, bship_reflect_cell(rules, bship_berth_cell(rules, berth, i), symmetry));
    int orientation = bship_orientation_find(rules, points, size, &anchor);
    return bship_berth_at(orientation, bship_cell_at(rules, anchor.column, anchor.row));
}

void bship_array_walls(const bship_padded_board *padded, int32_t *array, const uint64_t *reach)
{
    for (int place = 0; place < padded->places; place++)
        array[place] = 1;
    for (int cell = 0; cell < padded->rules->cells; cell++)
        array[padded->place_of[cell]] =
            bship_cells_has(reach, cell) || bship_is_land(padded->rules, cell);
}
