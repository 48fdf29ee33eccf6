/* Every violation of a fleet, as data and in words. */

#include "fleet/fleet.h"
#include "rules/coordinate.h"

typedef struct {
    int16_t kind, piece, other;
} found_violation;

struct bship_legality {
    bship_fleet fleet;
    bship_cellset *bodies; /* A piece each. */
    int count;
    found_violation *faults; /* NULL while they are being counted. */
};

static void add_fault(bship_legality *legality, int kind, int piece, int other)
{
    if (legality->faults)
        legality->faults[legality->count] =
            (found_violation){(int16_t)kind, (int16_t)piece, (int16_t)other};
    legality->count++;
}

static int stray_fault(const bship_rules *rules, const bship_stray *stray)
{
    if (stray->ship >= rules->must_sink && stray->count == 1)
        return BSHIP_VIOLATION_EXTRA_SHIP;
    bship_point anchor;
    int orientation = bship_orientation_find(rules, stray->points, stray->count, &anchor);
    bool suits = orientation != BSHIP_NONE &&
                 (stray->ship == BSHIP_NONE ||
                  rules->class_of[stray->ship] == rules->orientations[orientation].ship_class);
    return suits ? BSHIP_VIOLATION_EXTRA_SHIP : BSHIP_VIOLATION_WRONG_SHAPE;
}

static void find_faults(bship_legality *legality)
{
    const bship_fleet *fleet = &legality->fleet;
    const bship_rules *rules = fleet->rules;
    uint64_t misshapen = 0;
    legality->count = 0;
    for (int piece = 0; piece < bship_fleet_pieces(fleet); piece++) {
        if (!bship_fleet_body(fleet, piece, legality->bodies[piece]))
            add_fault(legality, BSHIP_VIOLATION_OFF_BOARD, piece, BSHIP_NONE);
        if (!bship_cells_within(legality->bodies[piece], rules->water, rules->words))
            add_fault(legality, BSHIP_VIOLATION_ON_LAND, piece, BSHIP_NONE);
        if (piece >= rules->ship_count) {
            const bship_stray *stray = bship_fleet_stray(fleet, piece);
            add_fault(legality, stray_fault(rules, stray), piece, BSHIP_NONE);
            misshapen |= stray->ship == BSHIP_NONE ? 0 : bship_bit(stray->ship);
        }
        bship_cellset reach = {0};
        bship_add_reach(rules, legality->bodies[piece], reach);
        for (int other = 0; other < piece; other++) {
            bship_cellset where;
            if (bship_cells_meet(reach, legality->bodies[other], rules->words))
                add_fault(
                    legality,
                    bship_contact(rules, legality->bodies[other], legality->bodies[piece], where),
                    other, piece);
        }
    }
    for (int ship = 0; ship < rules->ship_count; ship++)
        if (!bship_fleet_is_down(fleet, ship) && !(misshapen & bship_bit(ship)))
            add_fault(legality, BSHIP_VIOLATION_MISSING_SHIP, ship, BSHIP_NONE);
}

static bool examine(bship_legality *legality, const bship_fleet *fleet)
{
    const bship_allocator *allocator = bship_rules_allocator(fleet->rules);
    legality->bodies =
        bship_allocate(allocator, (size_t)bship_fleet_pieces(fleet) * sizeof *legality->bodies);
    if (!legality->bodies || bship_fleet_assign(&legality->fleet, fleet))
        return false;
    find_faults(legality);
    legality->faults = bship_allocate(allocator, (size_t)legality->count * sizeof(found_violation));
    if (legality->faults)
        find_faults(legality);
    return legality->faults != NULL;
}

bship_status bship_legality_new(const bship_fleet *fleet, bship_legality **legality)
{
    if (!fleet || !legality)
        return BSHIP_ERROR_NULL;
    bship_legality *made = bship_allocate_zeroed(bship_rules_allocator(fleet->rules), sizeof *made);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    bship_fleet_init(&made->fleet, bship_rules_hold(fleet->rules));
    if (!fleet->legal && !examine(made, fleet)) {
        bship_legality_free(made);
        return BSHIP_ERROR_MEMORY;
    }
    *legality = made;
    return BSHIP_OK;
}

void bship_legality_free(bship_legality *legality)
{
    if (!legality)
        return;
    bship_rules *rules = legality->fleet.rules;
    bship_fleet_reset(&legality->fleet);
    bship_release(bship_rules_allocator(rules), legality->bodies);
    bship_release(bship_rules_allocator(rules), legality->faults);
    bship_rules_release(rules, legality);
}

int32_t bship_legality_violations(const bship_legality *legality)
{
    return legality ? legality->count : 0;
}

static bship_status check_violation_index(const bship_legality *legality, int index)
{
    return legality ? bship_index_status(index, legality->count) : BSHIP_ERROR_NULL;
}

static void fault_cells(const bship_legality *legality, found_violation found, bship_cellset cells)
{
    const bship_rules *rules = legality->fleet.rules;
    const uint64_t *body = legality->bodies[found.piece];
    if (found.other == BSHIP_NONE) {
        memcpy(cells, body, sizeof(bship_cellset));
        return;
    }
    bship_cellset far_side;
    bship_contact(rules, body, legality->bodies[found.other], far_side);
    bship_contact(rules, legality->bodies[found.other], body, cells);
    bship_cells_unite(cells, far_side, rules->words);
}

bship_status bship_legality_cells(const bship_legality *legality, int32_t index, int32_t *cells,
                                  int32_t capacity, int32_t *count)
{
    bship_status status = check_violation_index(legality, index);
    if (status)
        return status;
    bship_cellset set;
    fault_cells(legality, legality->faults[index], set);
    return bship_cells_list(set, legality->fleet.rules->words, cells, capacity, count);
}

/* The two arguments that tell of a ship or a stray. */
typedef struct {
    bool named;
    char name_or_size[BSHIP_MAX_NAME + 1];
    char cells[BSHIP_LONGEST_ARGUMENT];
} ship_description;

static ship_description describe_ship(const bship_fleet *fleet, int piece)
{
    const bship_rules *rules = fleet->rules;
    bship_point points[BSHIP_MAX_CELLS];
    int count = bship_fleet_points(fleet, piece, points);
    int ship = piece < rules->ship_count ? piece : bship_fleet_stray(fleet, piece)->ship;
    const char *name = ship >= rules->must_sink ? bship_reply_words[BSHIP_REPLY_MINE]
                       : ship != BSHIP_NONE     ? rules->settings.ships[ship].name
                                                : "";
    ship_description said = {.named = name[0]};
    bship_writer writer = bship_writer_on(said.name_or_size, sizeof said.name_or_size);
    if (said.named)
        bship_write_text(&writer, name);
    else
        bship_write_number(&writer, count > 0 ? count : bship_class_of(rules, piece)->size);

    writer = bship_writer_on(said.cells, sizeof said.cells);
    for (int i = 0; i < count; i++) {
        bship_write_text(&writer, i > 0 ? " " : "");
        bship_write_point(&writer, &rules->settings, points[i]);
    }
    bship_writer_cut(&writer);
    return said;
}

/* For each kind of violation, in the order of their bits; then by how many ships have names. */
static const bship_reason violation_reasons[][3] = {
    {BSHIP_REASON_SHIP_OFF_BOARD, BSHIP_REASON_NAMED_OFF_BOARD},
    {BSHIP_REASON_SHIP_OVERLAPS_SHIP, BSHIP_REASON_NAMED_OVERLAPS_SHIP,
     BSHIP_REASON_NAMED_OVERLAPS_NAMED},
    {BSHIP_REASON_SHIP_BESIDE_SHIP, BSHIP_REASON_NAMED_BESIDE_SHIP,
     BSHIP_REASON_NAMED_BESIDE_NAMED},
    {BSHIP_REASON_SHIP_AT_CORNER_OF_SHIP, BSHIP_REASON_NAMED_AT_CORNER_OF_SHIP,
     BSHIP_REASON_NAMED_AT_CORNER_OF_NAMED},
    {BSHIP_REASON_SHIP_WRONG_SHAPE, BSHIP_REASON_NAMED_WRONG_SHAPE},
    {BSHIP_REASON_SHIP_MISSING, BSHIP_REASON_NAMED_MISSING},
    {BSHIP_REASON_SHIP_EXTRA, BSHIP_REASON_NAMED_EXTRA},
    {BSHIP_REASON_SHIP_ON_LAND, BSHIP_REASON_NAMED_ON_LAND},
};

static bship_violation violation_of(const bship_fleet *fleet, found_violation found)
{
    ship_description ships[2] = {describe_ship(fleet, found.piece)};
    if (found.other != BSHIP_NONE)
        ships[1] = describe_ship(fleet, found.other);
    const ship_description *first = &ships[ships[1].named && !ships[0].named];
    const ship_description *second = &ships[first == ships];
    bship_reason reason =
        violation_reasons[bship_bits_lowest((uint64_t)found.kind)][first->named + second->named];
    bship_violation violation = {.kind = found.kind, .ship = found.piece, .other = found.other};
    bship_message_export(BSHIP_MESSAGE_FOR(reason, first->name_or_size, first->cells,
                                           second->name_or_size, second->cells),
                         violation.reason, violation.arguments);
    return violation;
}

bship_status bship_legality_violation(const bship_legality *legality, int32_t index,
                                      bship_violation *violation)
{
    bship_status status = check_violation_index(legality, index);
    if (!status)
        status = BSHIP_STRUCT_STATUS(violation);
    if (status)
        return status;
    bship_violation ours = violation_of(&legality->fleet, legality->faults[index]);
    BSHIP_STRUCT_OUT(violation, &ours);
    return BSHIP_OK;
}

bship_status bship_legality_write(const bship_legality *legality, int32_t index, char *buffer,
                                  size_t capacity, size_t *length)
{
    bship_status status = check_violation_index(legality, index);
    if (status)
        return status;
    bship_violation violation = violation_of(&legality->fleet, legality->faults[index]);
    bship_writer writer = bship_writer_on(buffer, capacity);
    bship_write_english(&writer, violation.reason, violation.arguments);
    return bship_writer_close(&writer, length);
}
