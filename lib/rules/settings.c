#include "rules/settings.h"

#include "base/bits.h"

static const struct {
    int32_t least, most;
} rule_ranges[BSHIP_RULE_COUNT] = {
    [BSHIP_RULE_COLUMNS] = {1, BSHIP_MAX_SIDE},     [BSHIP_RULE_ROWS] = {1, BSHIP_MAX_SIDE},
    [BSHIP_RULE_SHAPE] = {0, BSHIP_SHAPE_BENT},     [BSHIP_RULE_TOUCH] = {0, BSHIP_TOUCH_SIDES},
    [BSHIP_RULE_TURN] = {0, BSHIP_TURN_FREE},       [BSHIP_RULE_SALVO] = {0, BSHIP_MAX_CELLS},
    [BSHIP_RULE_REVEAL] = {0, BSHIP_REVEAL_COUNT},  [BSHIP_RULE_BORDER] = {0, BSHIP_BORDER_OPEN},
    [BSHIP_RULE_REPEAT] = {0, BSHIP_REPEAT_WASTE},  [BSHIP_RULE_MINES] = {0, BSHIP_MAX_MINES},
    [BSHIP_RULE_GUNS] = {0, BSHIP_GUNS_LISTED},     [BSHIP_RULE_LAST] = {0, BSHIP_LAST_EQUAL},
    [BSHIP_RULE_LETTERS] = {0, BSHIP_LETTERS_ROWS},
};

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

static bship_status check_name(const bship_reader *reader, const char *at, bship_span name)
{
    if (bship_span_length(name) > BSHIP_MAX_NAME)
        return BSHIP_REFUSE_AT(reader, at, NAME_TOO_LONG, BSHIP_MAX_NAME);
    return is_plain_name(name) ? BSHIP_OK : BSHIP_REFUSE_AT(reader, at, NAME_NOT_PLAIN);
}

bship_status bship_settings_append(bship_settings *settings, const bship_reader *reader,
                                   const char *at, bship_span name, const bship_polyomino *shape,
                                   bool pictured)
{
    if (settings->ship_count == BSHIP_MAX_SHIPS)
        return BSHIP_REFUSE_AT(reader, at, TOO_MANY_SHIPS, BSHIP_MAX_SHIPS);
    bship_status status = check_name(reader, at, name);
    if (status)
        return status;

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

bship_status bship_settings_add_land(bship_settings *settings, int32_t column, int32_t row,
                                     int32_t columns, int32_t rows)
{
    if (!settings)
        return BSHIP_ERROR_NULL;
    if (columns == 0 && rows == 0)
        memset(settings->land, 0, sizeof settings->land);
    else if (bship_min(column, row) < 0 || bship_min(columns, rows) < 1 ||
             columns > BSHIP_MAX_SIDE - column || rows > BSHIP_MAX_SIDE - row)
        return BSHIP_ERROR_RANGE;
    for (int i = 0; i < rows; i++)
        settings->land[row + i] |= ((1U << columns) - 1) << column;
    return BSHIP_OK;
}

bship_status bship_settings_set_guns(bship_settings *settings, const int32_t *guns, int32_t count)
{
    if (!settings || !guns)
        return BSHIP_ERROR_NULL;
    bool in_range = count >= 1 && count <= BSHIP_MAX_SHIPS;
    for (int i = 0; in_range && i < count; i++)
        in_range = guns[i] >= 1 && guns[i] <= BSHIP_MAX_SHIP_SIZE;
    if (!in_range)
        return BSHIP_ERROR_RANGE;
    for (int i = 0; i < count; i++)
        settings->guns[i] = (uint8_t)guns[i];
    settings->gun_count = count;
    settings->values[BSHIP_RULE_GUNS] = BSHIP_GUNS_LISTED;
    return BSHIP_OK;
}

bship_status bship_settings_clear_weapons(bship_settings *settings)
{
    if (!settings)
        return BSHIP_ERROR_NULL;
    settings->weapon_count = 0;
    return BSHIP_OK;
}

bship_status bship_settings_append_weapon(bship_settings *settings, const bship_reader *reader,
                                          const char *at, bship_span name, int kind,
                                          const bship_polyomino *picture, int uses)
{
    if (settings->weapon_count == BSHIP_MAX_WEAPONS)
        return BSHIP_REFUSE_AT(reader, at, TOO_MANY_WEAPONS, BSHIP_MAX_WEAPONS);
    bship_status status = check_name(reader, at, name);
    if (status)
        return status;
    bool usable = bship_is_letter(bship_span_peek(name));
    for (int i = 0; i < settings->weapon_count; i++)
        usable &= !bship_span_is(name, settings->weapons[i].name);
    if (!usable)
        return BSHIP_REFUSE_AT(reader, at, WEAPON_NAME);
    if (!picture != (kind == BSHIP_WEAPON_TORPEDO))
        return BSHIP_REFUSE_AT(reader, at, WEAPON_PICTURE);
    if (uses < 1 || uses > BSHIP_MAX_USES)
        return BSHIP_REFUSE_AT(reader, at, WEAPON_USES, BSHIP_MAX_USES);

    bship_weapon *weapon = memset(&settings->weapons[settings->weapon_count++], 0, sizeof *weapon);
    memcpy(weapon->name, name.start, bship_span_length(name));
    weapon->kind = (int16_t)kind;
    weapon->uses = (int16_t)uses;
    if (picture)
        weapon->picture = *picture;
    return BSHIP_OK;
}

bship_status bship_settings_add_weapon(bship_settings *settings, const char *name,
                                       size_t name_length, int32_t kind, const char *picture,
                                       size_t picture_length, int32_t uses, bship_error *error)
{
    if (!settings || kind < 0 || kind > BSHIP_WEAPON_SHOW)
        return bship_report(error, settings ? BSHIP_ERROR_RANGE : BSHIP_ERROR_NULL);
    bship_reader reader;
    bship_polyomino shape;
    bship_status status =
        picture ? bship_reader_open(&reader, picture, picture_length, error) : BSHIP_OK;
    if (!status && picture)
        status = bship_picture_read(&reader, reader.text, &shape);
    if (!status)
        status = bship_reader_open(&reader, name, name_length, error);
    return status ? status
                  : bship_settings_append_weapon(settings, &reader, reader.next, reader.text, kind,
                                                 picture ? &shape : NULL, uses);
}

bool bship_settings_equal(const bship_settings *a, const bship_settings *b)
{
    return memcmp(a->values, b->values, sizeof a->values) == 0 &&
           memcmp(a->labels.letters, b->labels.letters, sizeof a->labels.letters) == 0 &&
           a->ship_count == b->ship_count &&
           memcmp(a->ships, b->ships, (size_t)a->ship_count * sizeof *a->ships) == 0 &&
           memcmp(a->land, b->land, sizeof a->land) == 0 && a->gun_count == b->gun_count &&
           memcmp(a->guns, b->guns, (size_t)a->gun_count) == 0 &&
           a->weapon_count == b->weapon_count &&
           memcmp(a->weapons, b->weapons, (size_t)a->weapon_count * sizeof *a->weapons) == 0;
}
