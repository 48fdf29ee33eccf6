/* From settings to rules: what is refused, and the geometry that is derived. */

#include "rules/play.h"

static bool may_bend(const bship_settings *settings, const bship_ship *ship)
{
    return settings->values[BSHIP_RULE_SHAPE] == BSHIP_SHAPE_BENT && !ship->pictured &&
           ship->shape.size > 2;
}

static bship_status check_board(const bship_settings *settings, bship_error *error)
{
    int columns = settings->values[BSHIP_RULE_COLUMNS];
    int rows = settings->values[BSHIP_RULE_ROWS];
    int labels = bship_labels_count(&settings->labels);
    if (settings->values[BSHIP_RULE_LETTERS] == BSHIP_LETTERS_ROWS) {
        if (labels < rows)
            return BSHIP_REFUSE(error, TOO_FEW_ROW_LABELS, rows, labels);
    } else if (labels < columns) {
        return BSHIP_REFUSE(error, TOO_FEW_LABELS, columns, labels);
    }
    for (int row = 0; row < BSHIP_MAX_SIDE; row++)
        if (settings->land[row] >> (row < rows ? columns : 0))
            return BSHIP_REFUSE(error, LAND_OFF_BOARD, columns, rows);
    return BSHIP_OK;
}

static bship_status check_salvo(const bship_settings *settings, bship_error *error)
{
    const int32_t *values = settings->values;
    bool shrinks = values[BSHIP_RULE_TURN] == BSHIP_TURN_SALVO && values[BSHIP_RULE_SALVO] == 0;
    if (shrinks && values[BSHIP_RULE_REVEAL] == BSHIP_REVEAL_HIT)
        return BSHIP_REFUSE(error, SALVO_TELLS_SINKINGS);
    if (shrinks && values[BSHIP_RULE_REVEAL] == BSHIP_REVEAL_COUNT)
        return BSHIP_REFUSE(error, SALVO_TELLS_HITS);
    if (!shrinks && values[BSHIP_RULE_GUNS] != BSHIP_GUNS_ONE)
        return BSHIP_REFUSE(error, GUNS_WITHOUT_SALVO);
    if (values[BSHIP_RULE_GUNS] == BSHIP_GUNS_LISTED && settings->gun_count != settings->ship_count)
        return BSHIP_REFUSE(error, GUNS_NOT_ONE_EACH, settings->ship_count, settings->gun_count);
    return BSHIP_OK;
}

static bship_status check_settings(const bship_settings *settings, bship_error *error)
{
    if (settings->ship_count == 0)
        return BSHIP_REFUSE(error, NO_SHIPS);
    if (settings->ship_count + settings->values[BSHIP_RULE_MINES] > BSHIP_MAX_SHIPS)
        return BSHIP_REFUSE(error, TOO_MANY_MINES, BSHIP_MAX_SHIPS);
    bship_status status = check_salvo(settings, error);
    if (!status)
        status = check_board(settings, error);
    if (status)
        return status;

    uint32_t bent_sizes = 0;
    uint32_t pictured_sizes = 0;
    for (int i = 0; i < settings->ship_count; i++) {
        const bship_ship *ship = &settings->ships[i];
        bent_sizes |= (uint32_t)may_bend(settings, ship) << ship->shape.size;
        pictured_sizes |= (uint32_t)ship->pictured << ship->shape.size;
    }
    if (bent_sizes >> BSHIP_MAX_BENT_SIZE > 1)
        return BSHIP_REFUSE(error, BENT_TOO_LARGE, BSHIP_MAX_BENT_SIZE);
    if (bent_sizes & pictured_sizes)
        return BSHIP_REFUSE(error, SHAPES_PARTLY_SHARED,
                            bship_bits_lowest(bent_sizes & pictured_sizes));
    return BSHIP_OK;
}

static bool same_shapes(const bship_ship *a, const bship_ship *b)
{
    if (a->shape.size != b->shape.size || (!a->pictured && !b->pictured))
        return a->shape.size == b->shape.size;
    bship_polyomino turns[BSHIP_MAX_SYMMETRIES];
    int count = bship_polyomino_orientations(&a->shape, turns);
    return bship_polyomino_find(&b->shape, turns, count) != BSHIP_NONE;
}

static const bship_ship *first_ship(const bship_rules *rules, const bship_class *ship_class)
{
    return &rules->settings.ships[bship_bits_lowest(ship_class->ships)];
}

static void sort_into_classes(bship_rules *rules)
{
    for (int ship = 0; ship < rules->ship_count; ship++) {
        const bship_ship *given = &rules->settings.ships[ship];
        int c = 0;
        while (c < rules->class_count &&
               (ship < rules->must_sink ? !same_shapes(first_ship(rules, &rules->classes[c]), given)
                                        : c != rules->mine_class))
            c++;
        rules->class_count += c == rules->class_count;
        rules->class_of[ship] = (uint8_t)c;
        rules->classes[c].ships |= bship_bit(ship);
        rules->classes[c].size = given->shape.size;
        rules->classes[c].count++;
        if (ship < rules->must_sink)
            rules->ship_cells += given->shape.size;
        else
            rules->mine_class = c;
    }
}

static void add_orientation(bship_rules *rules, int ship_class, const bship_polyomino *shape)
{
    bship_orientation *orientation = &rules->orientations[rules->orientation_count++];
    *orientation = (bship_orientation){.shape = *shape, .ship_class = (uint8_t)ship_class};
    for (int i = 0; i < shape->size; i++)
        orientation->offsets[i] =
            (uint16_t)(shape->cells[i].row * rules->columns + shape->cells[i].column);
    bool any_land = !bship_cells_within(rules->board, rules->water, rules->words);
    for (int row = 0; row + shape->height <= rules->rows; row++)
        for (int column = 0; column + shape->width <= rules->columns; column++) {
            bool on_water = true;
            for (int i = 0; i < shape->size && any_land; i++)
                on_water &=
                    !bship_is_land(rules, row * rules->columns + column + orientation->offsets[i]);
            if (on_water)
                bship_cells_add(orientation->anchors, row * rules->columns + column);
        }
}

static void orient_classes(bship_rules *rules)
{
    for (int c = 0; c < rules->class_count; c++) {
        const bship_ship *ship = first_ship(rules, &rules->classes[c]);
        bship_polyomino shapes[BSHIP_MAX_ORIENTATIONS];
        int count = may_bend(&rules->settings, ship)
                        ? bship_polyomino_all(ship->shape.size, shapes)
                        : bship_polyomino_orientations(&ship->shape, shapes);
        rules->classes[c].first = rules->orientation_count;
        int rim = INT16_MAX;
        for (int i = 0; i < count; i++) {
            add_orientation(rules, c, &shapes[i]);
            rim = bship_min(rim, shapes[i].width + shapes[i].height + 1);
        }
        rules->classes[c].footprint = ship->shape.size + bship_footprint_margin(rules) * rim;
        rules->classes[c].end = rules->orientation_count;
    }
}

static void add_cell_reach(bship_rules *rules, int column, int row, uint64_t *reach)
{
    /* Steps along rows and columns: a side is one away, and a corner two. */
    int farthest = rules->touch == BSHIP_TOUCH_NONE ? 2 : rules->touch == BSHIP_TOUCH_CORNERS;
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++) {
            int near = bship_cell_at(rules, column + across, row + down);
            if (near != BSHIP_NONE && abs(across) + abs(down) <= farthest)
                bship_cells_add(reach, near);
        }
}

static void map_board(bship_rules *rules)
{
    for (int row = 0, cell = 0; row < rules->rows; row++) {
        bship_cells_add(rules->first_column, cell);
        for (int column = 0; column < rules->columns; column++, cell++) {
            bship_cells_add(rules->board, cell);
            if (!(rules->settings.land[row] >> column & 1))
                bship_cells_add(rules->water, cell);
            add_cell_reach(rules, column, row,
                           rules->cell_reaches + (ptrdiff_t)cell * rules->words);
        }
        bship_cells_add(rules->last_column, cell - 1);
    }
}

static bool derive_geometry(bship_rules *rules)
{
    sort_into_classes(rules);
    size_t most = 0;
    for (int c = 0; c < rules->class_count; c++) {
        const bship_ship *ship = first_ship(rules, &rules->classes[c]);
        most += may_bend(&rules->settings, ship) ? BSHIP_MAX_ORIENTATIONS : BSHIP_MAX_SYMMETRIES;
    }
    const bship_allocator *allocator = bship_rules_allocator(rules);
    rules->orientations = bship_allocate(allocator, most * sizeof *rules->orientations);
    rules->cell_reaches = bship_allocate_zeroed(allocator, sizeof(uint64_t) * (size_t)rules->cells *
                                                               (size_t)rules->words);
    if (!rules->orientations || !rules->cell_reaches)
        return false;
    map_board(rules);
    orient_classes(rules);
    return true;
}

static bool has_berth(const bship_rules *rules, const bship_class *ship_class)
{
    for (int o = ship_class->first; o < ship_class->end; o++)
        if (bship_cells_count(rules->orientations[o].anchors, rules->words) > 0)
            return true;
    return false;
}

static bship_status check_fit(const bship_rules *rules, bship_error *error)
{
    int footprints = 0;
    for (int c = 0; c < rules->class_count; c++) {
        const bship_class *ship_class = &rules->classes[c];
        if (!has_berth(rules, ship_class))
            return BSHIP_REFUSE(error, SHIP_DOES_NOT_FIT, ship_class->size, rules->columns,
                                rules->rows);
        footprints += ship_class->count * ship_class->footprint;
    }
    int margin = bship_footprint_margin(rules);
    if (rules->ship_cells + rules->ship_count - rules->must_sink >
            bship_cells_count(rules->water, rules->words) ||
        footprints > (rules->columns + margin) * (rules->rows + margin))
        return BSHIP_REFUSE(error, FLEET_DOES_NOT_FIT, rules->columns, rules->rows);
    return BSHIP_OK;
}

/* Ships whose sinkings sound alike must take the same guns with them. */
static bship_status check_guns(const bship_rules *rules, bship_error *error)
{
    bool wrecks = bship_tells_wreck(rules) || bship_wreck_follows_from_hits(rules);
    for (int a = 0; a < rules->must_sink && !bship_names_ships(rules); a++)
        for (int b = 0; b < a; b++) {
            bool told_apart = wrecks
                                  ? rules->class_of[a] != rules->class_of[b]
                                  : bship_tells_size(rules) && bship_class_of(rules, a)->size !=
                                                                   bship_class_of(rules, b)->size;
            if (!told_apart && bship_guns_of(rules, a) != bship_guns_of(rules, b))
                return BSHIP_REFUSE(error, GUNS_TELL_SHIP);
        }
    return BSHIP_OK;
}

static void unpack_settings(bship_rules *rules)
{
    int32_t *values = rules->settings.values;
    if (values[BSHIP_RULE_TURN] != BSHIP_TURN_SALVO)
        values[BSHIP_RULE_SALVO] = 0;
    rules->columns = values[BSHIP_RULE_COLUMNS];
    rules->rows = values[BSHIP_RULE_ROWS];
    rules->touch = values[BSHIP_RULE_TOUCH];
    rules->turn = values[BSHIP_RULE_TURN];
    rules->salvo = values[BSHIP_RULE_SALVO];
    rules->reveal = values[BSHIP_RULE_REVEAL];
    rules->border = values[BSHIP_RULE_BORDER];
    rules->repeat = values[BSHIP_RULE_REPEAT];
    if (values[BSHIP_RULE_GUNS] != BSHIP_GUNS_LISTED)
        rules->settings.gun_count = 0;
    rules->must_sink = rules->settings.ship_count;
    rules->ship_count = rules->must_sink + values[BSHIP_RULE_MINES];
    rules->mine_class = BSHIP_NONE;
    for (int mine = rules->must_sink; mine < rules->ship_count; mine++)
        rules->settings.ships[mine] = (bship_ship){.shape = bship_polyomino_straight(1)};
    rules->cells = rules->columns * rules->rows;
    rules->words = (rules->cells + 63) / 64;
    rules->width = bship_width_for(rules->cells);
}

bship_status bship_rules_new(const bship_settings *settings, bship_rules **rules,
                             bship_error *error)
{
    static const bship_allocator standard = {0};
    if (!rules)
        return bship_report(error, BSHIP_ERROR_NULL);
    bship_status status = settings ? check_settings(settings, error) : BSHIP_OK;
    if (status)
        return status;

    bship_rules *made =
        bship_allocate_zeroed(settings ? &settings->allocator : &standard, sizeof *made);
    if (!made)
        return bship_report(error, BSHIP_ERROR_MEMORY);
    bship_rules_hold(made);
    if (settings)
        made->settings = *settings;
    else
        bship_settings_load_preset(&made->settings, 0);
    unpack_settings(made);

    status =
        derive_geometry(made) ? check_fit(made, error) : bship_report(error, BSHIP_ERROR_MEMORY);
    if (!status && made->settings.values[BSHIP_RULE_GUNS] != BSHIP_GUNS_ONE)
        status = check_guns(made, error);
    if (status)
        bship_rules_free(made);
    else
        *rules = made;
    return status;
}
