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

static void cast_mould(tracing *trace, const bship_outline *outline, bship_mould *mould)
{
    trace->spots = (outline->height + 2) * trace->stride;
    memset(trace->kind, CLEAR, (size_t)trace->spots);
    for (int i = 0; i < outline->size; i++)
        trace_cell(trace, trace->origin + outline->cells[i].row * trace->stride +
                              outline->cells[i].column);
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
        offsets += (size_t)rules->orientations[o].outline.size * OFFSETS_PER_CELL;
    bship_grid *grid =
        bship_allocate_zeroed(bship_rules_allocator(rules), head + offsets * sizeof(int16_t));
    if (!grid)
        return NULL;

    grid->rules = rules;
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
            cast_mould(&trace, &rules->orientations[o].outline, &grid->moulds[o]);
    }
    return grid;
}
