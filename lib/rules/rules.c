/* The lifetime of rules, and their getters. */

#include "rules/rules.h"

bship_rules *bship_rules_hold(const bship_rules *rules)
{
    bship_rules *held = bship_rules_lend(rules);
    bship_refcount_add(&held->references, 1);
    return held;
}

void bship_rules_free(bship_rules *rules)
{
    if (!rules || bship_refcount_add(&rules->references, -1) > 0)
        return;
    bship_allocator allocator = *bship_rules_allocator(rules);
    bship_release(&allocator, rules->orientations);
    bship_release(&allocator, rules->cell_reaches);
    bship_release(&allocator, rules);
}

void bship_rules_release(bship_rules *rules, void *handle)
{
    bship_release(bship_rules_allocator(rules), handle);
    bship_rules_free(rules);
}

int32_t bship_rules_get(const bship_rules *rules, int32_t rule)
{
    return rules && rule >= 0 && rule < BSHIP_RULE_COUNT ? rules->settings.values[rule]
                                                         : BSHIP_NONE;
}

int32_t bship_rules_cells(const bship_rules *rules)
{
    return rules ? rules->cells : 0;
}

int32_t bship_rules_ships(const bship_rules *rules)
{
    return rules ? rules->must_sink : 0;
}

int32_t bship_rules_ship_size(const bship_rules *rules, int32_t ship)
{
    return rules && bship_rules_has_ship(rules, ship) ? bship_class_of(rules, ship)->size : 0;
}

bship_status bship_rules_write_ship_name(const bship_rules *rules, int32_t ship, char *buffer,
                                         size_t capacity, size_t *length)
{
    if (!rules)
        return BSHIP_ERROR_NULL;
    if (!bship_rules_has_ship(rules, ship))
        return BSHIP_ERROR_RANGE;
    bship_writer writer = bship_writer_on(buffer, capacity);
    bship_write_text(&writer, rules->settings.ships[ship].name);
    return bship_writer_close(&writer, length);
}

int32_t bship_rules_orientations(const bship_rules *rules, int32_t ship)
{
    if (!rules || !bship_rules_has_ship(rules, ship))
        return 0;
    return bship_class_of(rules, ship)->end - bship_class_of(rules, ship)->first;
}

bship_status bship_rules_shape(const bship_rules *rules, int32_t ship, int32_t orientation,
                               int32_t *columns, int32_t *rows, int32_t capacity)
{
    if (!rules || !columns || !rows)
        return BSHIP_ERROR_NULL;
    if (orientation < 0 || orientation >= bship_rules_orientations(rules, ship))
        return BSHIP_ERROR_RANGE;
    const bship_polyomino *shape =
        &rules->orientations[bship_class_of(rules, ship)->first + orientation].shape;
    if (capacity < shape->size)
        return BSHIP_ERROR_BUFFER;
    for (int i = 0; i < shape->size; i++) {
        columns[i] = shape->cells[i].column;
        rows[i] = shape->cells[i].row;
    }
    return BSHIP_OK;
}

int32_t bship_rules_cell(const bship_rules *rules, int32_t column, int32_t row)
{
    return rules ? bship_cell_at(rules, column, row) : BSHIP_NONE;
}
