#include "rules/settings.h"

#include "base/bits.h"

static const struct {
    int32_t least, most;
} rule_ranges[BSHIP_RULE_COUNT] = {
    [BSHIP_RULE_COLUMNS] = {1, BSHIP_MAX_SIDE},    [BSHIP_RULE_ROWS] = {1, BSHIP_MAX_SIDE},
    [BSHIP_RULE_SHAPE] = {0, BSHIP_SHAPE_BENT},    [BSHIP_RULE_TOUCH] = {0, BSHIP_TOUCH_SIDES},
    [BSHIP_RULE_TURN] = {0, BSHIP_TURN_SALVO},     [BSHIP_RULE_SALVO] = {0, BSHIP_MAX_CELLS},
    [BSHIP_RULE_REVEAL] = {0, BSHIP_REVEAL_SHIP},  [BSHIP_RULE_BORDER] = {0, BSHIP_BORDER_OPEN},
    [BSHIP_RULE_REPEAT] = {0, BSHIP_REPEAT_WASTE},
};

bship_status bship_settings_new(bship_settings **settings)
{
    if (!settings)
        return BSHIP_ERROR_NULL;
    bship_settings *made = calloc(1, sizeof *made);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    bship_settings_load_preset(made, 0);
    *settings = made;
    return BSHIP_OK;
}

void bship_settings_free(bship_settings *settings)
{
    free(settings);
}

bship_status bship_settings_set(bship_settings *settings, int32_t rule, int32_t value)
{
    if (!settings)
        return BSHIP_ERROR_NULL;
    if (rule < 0 || rule >= BSHIP_RULE_COUNT || value < rule_ranges[rule].least ||
        value > rule_ranges[rule].most)
        return BSHIP_ERROR_RANGE;
    settings->values[rule] = value;
    return BSHIP_OK;
}

bship_status bship_settings_set_labels(bship_settings *settings, const char *text,
                                       size_t text_length, bship_error *error)
{
    if (!settings)
        return bship_report(error, BSHIP_ERROR_NULL);
    bship_reader reader;
    bship_status status = bship_reader_open(&reader, text, text_length, error);
    return status ? status : bship_labels_read(&reader, reader.text, &settings->labels);
}

bship_status bship_settings_set_allocator(bship_settings *settings, bship_allocate_fn allocate,
                                          bship_release_fn release, void *user)
{
    if (!settings || !allocate != !release)
        return BSHIP_ERROR_NULL;
    settings->allocator = (bship_allocator){allocate, release, user};
    return BSHIP_OK;
}

bship_status bship_settings_clear_ships(bship_settings *settings)
{
    if (!settings)
        return BSHIP_ERROR_NULL;
    settings->ship_count = 0;
    return BSHIP_OK;
}

static bool is_plain_name(bship_span name)
{
    if (bship_span_length(bship_span_trim(name)) != bship_span_length(name))
        return false;
    while (!bship_span_empty(name))
        if (bship_is_control(bship_span_take(&name)))
            return false;
    return true;
}

bship_status bship_settings_append(bship_settings *settings, const bship_reader *reader,
                                   const char *at, bship_span name, const bship_polyomino *shape,
                                   bool pictured)
{
    if (settings->ship_count == BSHIP_MAX_SHIPS)
        return BSHIP_REFUSE_AT(reader, at, TOO_MANY_SHIPS, BSHIP_MAX_SHIPS);
    if (bship_span_length(name) > BSHIP_MAX_NAME)
        return BSHIP_REFUSE_AT(reader, at, NAME_TOO_LONG, BSHIP_MAX_NAME);
    if (!is_plain_name(name))
        return BSHIP_REFUSE_AT(reader, at, NAME_NOT_PLAIN);

    bship_ship *ship = &settings->ships[settings->ship_count++];
    *ship = (bship_ship){.pictured = pictured, .shape = *shape};
    memcpy(ship->name, name.start, bship_span_length(name));
    return BSHIP_OK;
}

static bship_status append_named(bship_settings *settings, const char *name, size_t name_length,
                                 const bship_polyomino *shape, bool pictured, bship_error *error)
{
    if (!settings)
        return bship_report(error, BSHIP_ERROR_NULL);
    bship_reader reader;
    bship_status status =
        bship_reader_open(&reader, name ? name : "", name ? name_length : 0, error);
    if (status)
        return status;
    return bship_settings_append(settings, &reader, reader.next, reader.text, shape, pictured);
}

bship_status bship_settings_add_ship(bship_settings *settings, int32_t size, const char *name,
                                     size_t name_length, bship_error *error)
{
    if (size < 1 || size > BSHIP_MAX_SHIP_SIZE)
        return BSHIP_REFUSE(error, SHIP_SIZE, BSHIP_MAX_SHIP_SIZE);
    bship_polyomino shape = bship_polyomino_straight(size);
    return append_named(settings, name, name_length, &shape, false, error);
}

bship_status bship_settings_add_picture(bship_settings *settings, const char *picture,
                                        size_t picture_length, const char *name, size_t name_length,
                                        bship_error *error)
{
    bship_reader reader;
    bship_polyomino shape;
    bship_status status = bship_reader_open(&reader, picture, picture_length, error);
    if (!status)
        status = bship_polyomino_read(&reader, reader.text, &shape);
    return status ? status : append_named(settings, name, name_length, &shape, true, error);
}

bool bship_settings_equal(const bship_settings *a, const bship_settings *b)
{
    return memcmp(a->values, b->values, sizeof a->values) == 0 &&
           memcmp(a->labels.letters, b->labels.letters, sizeof a->labels.letters) == 0 &&
           a->ship_count == b->ship_count &&
           memcmp(a->ships, b->ships, (size_t)a->ship_count * sizeof *a->ships) == 0;
}
