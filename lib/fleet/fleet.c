/* Making and editing a fleet. */

#include "fleet/fleet.h"

#include "rules/play.h"

void bship_fleet_note_change(bship_fleet *fleet)
{
    bool complete = true;
    for (int ship = fleet->rules->ship_count; complete && ship-- > 0;)
        complete = bship_fleet_is_down(fleet, ship);
    fleet->legal = complete && bship_fleet_has_no_conflicts(fleet);
    fleet->ambiguous = false;
}

static size_t stray_size(int count)
{
    return sizeof(bship_stray) + (size_t)count * sizeof(bship_point);
}

static bship_stray **stray_link(bship_fleet *fleet, int piece)
{
    bship_stray **link = &fleet->strays;
    for (int i = fleet->rules->ship_count; i < piece; i++)
        link = &(*link)->next;
    return link;
}

bship_status bship_fleet_add_stray(bship_fleet *fleet, int ship, const bship_point *points,
                                   int count)
{
    if (fleet->stray_count == BSHIP_MAX_STRAYS)
        return BSHIP_ERROR_TOO_LARGE;
    bship_stray *stray = bship_allocate(bship_rules_allocator(fleet->rules), stray_size(count));
    if (!stray)
        return BSHIP_ERROR_MEMORY;
    *stray = (bship_stray){.ship = ship, .count = count};
    memcpy(stray->points, points, (size_t)count * sizeof *points);
    *stray_link(fleet, bship_fleet_pieces(fleet)) = stray;
    fleet->stray_count++;
    return BSHIP_OK;
}

static void drop_stray(bship_fleet *fleet, bship_stray **link)
{
    bship_stray *stray = *link;
    *link = stray->next;
    fleet->stray_count--;
    bship_release(bship_rules_allocator(fleet->rules), stray);
}

static void drop_strays(bship_fleet *fleet)
{
    while (fleet->strays)
        drop_stray(fleet, &fleet->strays);
}

void bship_fleet_init(bship_fleet *fleet, const bship_rules *rules)
{
    *fleet = (bship_fleet){.rules = bship_rules_lend(rules)};
    for (int ship = 0; ship < rules->ship_count; ship++)
        fleet->positions[ship].orientation = BSHIP_NONE;
}

bship_status bship_fleet_new(const bship_rules *rules, bship_fleet **fleet)
{
    if (!rules || !fleet)
        return BSHIP_ERROR_NULL;
    bship_fleet *made = bship_allocate(bship_rules_allocator(rules), sizeof *made);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    bship_fleet_init(made, bship_rules_hold(rules));
    *fleet = made;
    return BSHIP_OK;
}

bship_status bship_fleet_assign(bship_fleet *fleet, const bship_fleet *other)
{
    bship_fleet copy = *other;
    copy.rules = fleet->rules;
    copy.strays = NULL;
    copy.stray_count = 0;
    for (const bship_stray *stray = other->strays; stray; stray = stray->next)
        if (bship_fleet_add_stray(&copy, stray->ship, stray->points, stray->count)) {
            drop_strays(&copy);
            return BSHIP_ERROR_MEMORY;
        }
    drop_strays(fleet);
    *fleet = copy;
    return BSHIP_OK;
}

bship_status bship_fleet_copy(const bship_fleet *fleet, bship_fleet **copy)
{
    if (!fleet || !copy)
        return BSHIP_ERROR_NULL;
    bship_fleet *made = NULL;
    bship_status status = bship_fleet_new(fleet->rules, &made);
    if (!status)
        status = bship_fleet_assign(made, fleet);
    if (status)
        bship_fleet_free(made);
    else
        *copy = made;
    return status;
}

bship_status bship_fleet_reset(bship_fleet *fleet)
{
    if (!fleet)
        return BSHIP_ERROR_NULL;
    drop_strays(fleet);
    bship_fleet_init(fleet, fleet->rules);
    return BSHIP_OK;
}

void bship_fleet_free(bship_fleet *fleet)
{
    if (!fleet)
        return;
    drop_strays(fleet);
    bship_rules_release(fleet->rules, fleet);
}

void bship_fleet_move(bship_fleet *fleet, bship_fleet *other)
{
    bship_rules *rules = fleet->rules;
    drop_strays(fleet);
    *fleet = *other;
    fleet->rules = rules;
    bship_fleet_init(other, other->rules);
}

uint64_t bship_fleet_lifted(const bship_fleet *fleet)
{
    uint64_t lifted = 0;
    for (int ship = 0; ship < fleet->rules->ship_count; ship++)
        lifted |= bship_fleet_is_down(fleet, ship) ? 0 : bship_bit(ship);
    return lifted;
}

void bship_fleet_complete(bship_fleet *fleet, const bship_berth *berths, int count, bool ambiguous)
{
    const bship_rules *rules = fleet->rules;
    for (const bship_berth *berth = berths; berth < berths + count; berth++) {
        uint64_t alike = rules->classes[rules->orientations[berth->orientation].ship_class].ships;
        fleet->positions[bship_bits_lowest(alike & bship_fleet_lifted(fleet))] =
            (bship_position){(int16_t)berth->orientation, bship_point_of(rules, berth->anchor)};
    }
    bship_fleet_note_change(fleet);
    fleet->ambiguous = fleet->legal && ambiguous;
}

static int first_cell_of(const bship_fleet *fleet, int ship)
{
    return bship_berth_cell(fleet->rules, bship_fleet_berth(fleet, ship), 0);
}

bship_fleet bship_fleet_canonical(const bship_fleet *fleet)
{
    const bship_rules *rules = fleet->rules;
    bship_fleet sorted = *fleet;
    if (!fleet->legal)
        return sorted;
    for (int ship = bship_names_ships(rules) ? rules->must_sink : 0; ship < rules->ship_count;
         ship++)
        for (int later = ship + 1; later < rules->ship_count; later++)
            if (rules->class_of[later] == rules->class_of[ship] &&
                first_cell_of(&sorted, later) < first_cell_of(&sorted, ship)) {
                bship_position position = sorted.positions[ship];
                sorted.positions[ship] = sorted.positions[later];
                sorted.positions[later] = position;
            }
    return sorted;
}

void bship_fleet_lay(bship_fleet *fleet, const bship_berth *berths)
{
    drop_strays(fleet);
    for (int ship = 0; ship < fleet->rules->ship_count; ship++)
        fleet->positions[ship] = (bship_position){
            (int16_t)berths[ship].orientation, bship_point_of(fleet->rules, berths[ship].anchor)};
    fleet->legal = true;
    fleet->ambiguous = false;
}

bship_status bship_fleet_place(bship_fleet *fleet, int32_t ship, int32_t orientation,
                               int32_t column, int32_t row)
{
    bship_position position;
    bship_status status = bship_position_make(fleet, ship, orientation, column, row, &position);
    if (status)
        return status;
    fleet->positions[ship] = position;
    bship_fleet_note_change(fleet);
    return BSHIP_OK;
}

/* The ship that can take an orientation: the one wanted, or else the first that is lifted. */
static int ship_for(const bship_fleet *fleet, int wanted, int orientation)
{
    if (orientation == BSHIP_NONE)
        return BSHIP_NONE;
    const bship_rules *rules = fleet->rules;
    uint64_t ships = rules->classes[rules->orientations[orientation].ship_class].ships;
    /* A mine has the shape of a single, and takes a cell that no single is left for. */
    if (rules->mine_class != BSHIP_NONE && rules->orientations[orientation].shape.size == 1)
        ships |= rules->classes[rules->mine_class].ships;
    if (wanted != BSHIP_NONE)
        return ships & bship_bit(wanted) ? wanted : BSHIP_NONE;
    for (; ships; ships &= ships - 1)
        if (!bship_fleet_is_down(fleet, bship_bits_lowest(ships)))
            return bship_bits_lowest(ships);
    return BSHIP_NONE;
}

bship_status bship_fleet_draw_points(bship_fleet *fleet, int ship, const bship_point *points,
                                     int count)
{
    bship_point anchor = {0};
    int orientation = bship_orientation_find(fleet->rules, points, count, &anchor);
    int taker = ship_for(fleet, ship, orientation);
    if (taker != BSHIP_NONE) {
        if (taker >= fleet->rules->must_sink)
            orientation = bship_class_of(fleet->rules, taker)->first;
        fleet->positions[taker] = (bship_position){(int16_t)orientation, anchor};
    } else {
        bship_status status = bship_fleet_add_stray(fleet, ship, points, count);
        if (status)
            return status;
    }
    bship_fleet_note_change(fleet);
    return BSHIP_OK;
}

bship_status bship_fleet_draw(bship_fleet *fleet, int32_t ship, const int32_t *cells, int32_t count)
{
    if (!fleet || !cells)
        return BSHIP_ERROR_NULL;
    if (count < 1 || (ship != BSHIP_NONE && !bship_rules_has_ship(fleet->rules, ship)))
        return BSHIP_ERROR_RANGE;
    bship_cellset body;
    bship_status status = bship_cells_gather(fleet->rules, cells, count, body);
    if (status)
        return status;
    bship_point points[BSHIP_MAX_CELLS];
    return bship_fleet_draw_points(fleet, ship, points,
                                   bship_points_of(fleet->rules, body, points));
}

static bship_status check_down(const bship_fleet *fleet, int ship)
{
    if (!fleet)
        return BSHIP_ERROR_NULL;
    if (!bship_rules_has_ship(fleet->rules, ship))
        return BSHIP_ERROR_RANGE;
    return bship_fleet_is_down(fleet, ship) ? BSHIP_OK : BSHIP_ERROR_NOT_PLACED;
}

bship_status bship_fleet_turn(bship_fleet *fleet, int32_t ship)
{
    bship_status status = check_down(fleet, ship);
    if (status)
        return status;
    const bship_class *ship_class = bship_class_of(fleet->rules, ship);
    int next = fleet->positions[ship].orientation + 1;
    fleet->positions[ship].orientation =
        (int16_t)(next < ship_class->end ? next : ship_class->first);
    bship_fleet_note_change(fleet);
    return BSHIP_OK;
}

/* The square of twice the distance, which is a whole number. */
static int distance_of_middles(const bship_rules *rules, bship_position a, bship_position b)
{
    const bship_polyomino *one = &rules->orientations[a.orientation].shape;
    const bship_polyomino *other = &rules->orientations[b.orientation].shape;
    int across = 2 * (a.anchor.column - b.anchor.column) + one->width - other->width;
    int down = 2 * (a.anchor.row - b.anchor.row) + one->height - other->height;
    return across * across + down * down;
}

bship_status bship_fleet_turn_to_fit(bship_fleet *fleet, int32_t ship)
{
    bship_status status = check_down(fleet, ship);
    if (status)
        return status;
    const bship_class *ships = bship_class_of(fleet->rules, ship);
    bship_position from = fleet->positions[ship];
    int orientations = ships->end - ships->first;
    for (int step = 1; step < bship_max(orientations, 2); step++) {
        int orientation = (from.orientation - ships->first + step) % orientations;
        int32_t anchors[BSHIP_MAX_CELLS];
        int32_t count = 0;
        bship_fleet_berths(fleet, ship, orientation, anchors, BSHIP_MAX_CELLS, &count);
        for (int i = 0, nearest = INT32_MAX; i < count; i++) {
            bship_position to = {(int16_t)(ships->first + orientation),
                                 bship_point_of(fleet->rules, anchors[i])};
            if (distance_of_middles(fleet->rules, from, to) < nearest) {
                nearest = distance_of_middles(fleet->rules, from, to);
                fleet->positions[ship] = to;
            }
        }
        if (count > 0) {
            bship_fleet_note_change(fleet);
            return BSHIP_OK;
        }
    }
    return BSHIP_ERROR_DOES_NOT_FIT;
}

bship_status bship_fleet_lift(bship_fleet *fleet, int32_t ship)
{
    if (!fleet)
        return BSHIP_ERROR_NULL;
    if (ship < 0 || ship >= bship_fleet_pieces(fleet))
        return BSHIP_ERROR_RANGE;
    if (ship < fleet->rules->ship_count)
        fleet->positions[ship] = (bship_position){.orientation = BSHIP_NONE};
    else
        drop_stray(fleet, stray_link(fleet, ship));
    bship_fleet_note_change(fleet);
    return BSHIP_OK;
}

bship_status bship_fleet_position(const bship_fleet *fleet, int32_t ship, int32_t *orientation,
                                  int32_t *column, int32_t *row)
{
    bship_status status = check_down(fleet, ship);
    if (status)
        return status;
    bship_position position = fleet->positions[ship];
    bship_position_export(fleet->rules, ship, position.orientation, position.anchor, orientation,
                          column, row);
    return BSHIP_OK;
}
