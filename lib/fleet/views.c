/* What a fleet covers, and where another ship may go. */

#include "fleet/fleet.h"

enum { FARTHEST_ANCHOR = 99 };

bship_status bship_position_make(const bship_fleet *fleet, int ship, int orientation, int column,
                                 int row, bship_position *position)
{
    if (!fleet)
        return BSHIP_ERROR_NULL;
    if (orientation < 0 || orientation >= bship_rules_orientations(fleet->rules, ship) ||
        bship_min(column, row) < -FARTHEST_ANCHOR || bship_max(column, row) > FARTHEST_ANCHOR)
        return BSHIP_ERROR_RANGE;
    position->orientation = (int16_t)(bship_class_of(fleet->rules, ship)->first + orientation);
    position->anchor = bship_point_at(column, row);
    return BSHIP_OK;
}

const bship_stray *bship_fleet_stray(const bship_fleet *fleet, int piece)
{
    const bship_stray *stray = fleet->strays;
    for (int i = fleet->rules->ship_count; i < piece; i++)
        stray = stray->next;
    return stray;
}

int bship_position_points(const bship_rules *rules, bship_position position, bship_point *points)
{
    if (position.orientation == BSHIP_NONE)
        return 0;
    const bship_polyomino *shape = &rules->orientations[position.orientation].shape;
    for (int i = 0; i < shape->size; i++)
        points[i] = bship_point_at(position.anchor.column + shape->cells[i].column,
                                   position.anchor.row + shape->cells[i].row);
    return shape->size;
}

int bship_fleet_points(const bship_fleet *fleet, int piece, bship_point points[BSHIP_MAX_CELLS])
{
    if (piece < fleet->rules->ship_count)
        return bship_position_points(fleet->rules, fleet->positions[piece], points);
    const bship_stray *stray = bship_fleet_stray(fleet, piece);
    memcpy(points, stray->points, (size_t)stray->count * sizeof *points);
    return stray->count;
}

bool bship_points_body(const bship_rules *rules, const bship_point *points, int count,
                       bship_cellset body)
{
    bool on_board = true;
    memset(body, 0, sizeof(bship_cellset));
    for (int i = 0; i < count; i++) {
        int cell = bship_cell_at(rules, points[i].column, points[i].row);
        if (cell == BSHIP_NONE)
            on_board = false;
        else
            bship_cells_add(body, cell);
    }
    return on_board;
}

bool bship_fleet_body(const bship_fleet *fleet, int piece, bship_cellset body)
{
    bship_point points[BSHIP_MAX_CELLS];
    return bship_points_body(fleet->rules, points, bship_fleet_points(fleet, piece, points), body);
}

bool bship_fleet_has_no_conflicts(const bship_fleet *fleet)
{
    const bship_rules *rules = fleet->rules;
    bship_cellset taken = {0};
    for (int ship = 0; ship < rules->ship_count; ship++) {
        bship_cellset body;
        if (!bship_fleet_body(fleet, ship, body) ||
            !bship_cells_within(body, rules->water, rules->words) ||
            bship_cells_meet(body, taken, rules->words))
            return false;
        bship_add_reach(rules, body, taken);
    }
    return fleet->stray_count == 0;
}

bship_status bship_fleet_check(const bship_fleet *fleet)
{
    if (!fleet)
        return BSHIP_ERROR_NULL;
    if (!fleet->legal)
        return BSHIP_ERROR_ILLEGAL_FLEET;
    return fleet->ambiguous ? BSHIP_ERROR_AMBIGUOUS : BSHIP_OK;
}

bship_status bship_fleet_check_playable(const bship_fleet *fleet, const bship_rules *rules)
{
    if (fleet && !bship_rules_agree(fleet->rules, rules))
        return BSHIP_ERROR_OTHER_RULES;
    return bship_fleet_check(fleet);
}

int bship_contact(const bship_rules *rules, const uint64_t *body, const uint64_t *other,
                  bship_cellset where)
{
    static const int worst_first[] = {BSHIP_VIOLATION_OVERLAP, BSHIP_VIOLATION_SIDE_CONTACT,
                                      BSHIP_VIOLATION_CORNER_CONTACT};
    /* Each step of the touch rule allows one more of these. */
    int forbidden = BSHIP_COUNT_OF(worst_first) - rules->touch;
    for (int i = 0; i < BSHIP_COUNT_OF(worst_first) && i < forbidden; i++) {
        memcpy(where, body, sizeof(bship_cellset));
        if (worst_first[i] == BSHIP_VIOLATION_SIDE_CONTACT)
            bship_add_side_neighbours(rules, body, where);
        if (worst_first[i] == BSHIP_VIOLATION_CORNER_CONTACT)
            bship_add_reach(rules, body, where);
        if (bship_cells_meet(where, other, rules->words)) {
            bship_cells_intersect(where, other, rules->words);
            return worst_first[i];
        }
    }
    return 0;
}

bship_status bship_fleet_probe(const bship_fleet *fleet, int32_t ship, int32_t orientation,
                               int32_t column, int32_t row, int32_t *violations)
{
    if (!violations)
        return BSHIP_ERROR_NULL;
    bship_position position;
    bship_status status = bship_position_make(fleet, ship, orientation, column, row, &position);
    if (status)
        return status;

    bship_point points[BSHIP_MAX_SHIP_SIZE];
    bship_cellset body;
    int count = bship_position_points(fleet->rules, position, points);
    *violations =
        bship_points_body(fleet->rules, points, count, body) ? 0 : BSHIP_VIOLATION_OFF_BOARD;
    if (!bship_cells_within(body, fleet->rules->water, fleet->rules->words))
        *violations |= BSHIP_VIOLATION_ON_LAND;
    for (int piece = 0; piece < bship_fleet_pieces(fleet); piece++) {
        bship_cellset other;
        bship_cellset where;
        bship_fleet_body(fleet, piece, other);
        if (piece != ship)
            *violations |= bship_contact(fleet->rules, body, other, where);
    }
    return BSHIP_OK;
}

bship_status bship_fleet_berths(const bship_fleet *fleet, int32_t ship, int32_t orientation,
                                int32_t *anchors, int32_t capacity, int32_t *count)
{
    bship_position position;
    bship_status status = bship_position_make(fleet, ship, orientation, 0, 0, &position);
    if (status)
        return status;

    const bship_rules *rules = fleet->rules;
    bship_cellset taken = {0};
    for (int piece = 0; piece < bship_fleet_pieces(fleet); piece++) {
        bship_cellset body;
        bship_fleet_body(fleet, piece, body);
        if (piece != ship)
            bship_add_reach(rules, body, taken);
    }
    bship_cellset clear = {0};
    FOR_EACH_CELL (anchor, rules->orientations[position.orientation].anchors, rules->words)
        if (!bship_berth_meets(rules, bship_berth_at(position.orientation, anchor), taken))
            bship_cells_add(clear, anchor);
    return bship_cells_list(clear, rules->words, anchors, capacity, count);
}

bship_status bship_fleet_view(const bship_fleet *fleet, uint8_t *states, int8_t *ships,
                              int32_t capacity)
{
    bship_status status =
        fleet ? bship_view_status(fleet->rules, states, capacity) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    const bship_rules *rules = fleet->rules;
    for (int cell = 0; cell < rules->cells; cell++)
        states[cell] = bship_is_land(rules, cell) ? BSHIP_CELL_LAND : BSHIP_CELL_UNKNOWN;
    if (ships)
        memset(ships, BSHIP_NONE, (size_t)rules->cells);
    for (int piece = 0; piece < bship_fleet_pieces(fleet); piece++) {
        bship_cellset body;
        bship_fleet_body(fleet, piece, body);
        FOR_EACH_CELL (cell, body, rules->words) {
            states[cell] = piece >= rules->must_sink && piece < rules->ship_count
                               ? BSHIP_CELL_LIVE_MINE
                               : BSHIP_CELL_INTACT;
            if (ships && piece < rules->ship_count)
                ships[cell] = (int8_t)piece;
        }
    }
    return BSHIP_OK;
}
