#include "rules/settings.h"

#include "base/bits.h"

typedef struct {
    uint8_t size;
    const char *name;
} preset_ship;

static const preset_ship russian_ships[] = {{4, ""}, {3, ""}, {3, ""}, {2, ""}, {2, ""}, {2, ""},
                                            {1, ""}, {1, ""}, {1, ""}, {1, ""}, {0, ""}};
static const preset_ship german_ships[] = {{5, ""}, {4, ""}, {4, ""}, {3, ""}, {3, ""}, {3, ""},
                                           {2, ""}, {2, ""}, {2, ""}, {2, ""}, {0, ""}};
static const preset_ship hasbro_ships[] = {{5, "Carrier"},   {4, "Battleship"}, {3, "Cruiser"},
                                           {3, "Submarine"}, {2, "Destroyer"},  {0, ""}};

static const struct {
    const char *name;
    const preset_ship *ships;
    int32_t touch, turn, reveal;
} presets[] = {
    {"russian", russian_ships, BSHIP_TOUCH_NONE, BSHIP_TURN_STREAK, BSHIP_REVEAL_WRECK},
    {"hasbro", hasbro_ships, BSHIP_TOUCH_SIDES, BSHIP_TURN_ALTERNATE, BSHIP_REVEAL_SIZE},
    {"salvo", hasbro_ships, BSHIP_TOUCH_SIDES, BSHIP_TURN_SALVO, BSHIP_REVEAL_SIZE},
    {"german", german_ships, BSHIP_TOUCH_NONE, BSHIP_TURN_STREAK, BSHIP_REVEAL_WRECK},
};

const char *bship_preset_name(int32_t index)
{
    return index >= 0 && index < BSHIP_COUNT_OF(presets) ? presets[index].name : NULL;
}

int bship_preset_find(bship_span name)
{
    for (int i = 0; i < BSHIP_COUNT_OF(presets); i++)
        if (bship_span_is(name, presets[i].name))
            return i;
    return BSHIP_NONE;
}

void bship_settings_load_preset(bship_settings *settings, int preset)
{
    const int32_t values[BSHIP_RULE_COUNT] = {
        [BSHIP_RULE_COLUMNS] = 10,
        [BSHIP_RULE_ROWS] = 10,
        [BSHIP_RULE_SHAPE] = BSHIP_SHAPE_STRAIGHT,
        [BSHIP_RULE_TOUCH] = presets[preset].touch,
        [BSHIP_RULE_TURN] = presets[preset].turn,
        [BSHIP_RULE_REVEAL] = presets[preset].reveal,
        [BSHIP_RULE_BORDER] = BSHIP_BORDER_MARKED,
        [BSHIP_RULE_REPEAT] = BSHIP_REPEAT_REFUSE,
    };
    memcpy(settings->values, values, sizeof values);
    settings->labels = bship_labels_latin();
    settings->ship_count = 0;
    for (const preset_ship *from = presets[preset].ships; from->size > 0; from++) {
        bship_ship *ship = &settings->ships[settings->ship_count++];
        *ship = (bship_ship){.shape = bship_polyomino_straight(from->size)};
        memcpy(ship->name, from->name, strlen(from->name));
    }
}

bship_status bship_settings_set_preset(bship_settings *settings, const char *name,
                                       size_t name_length)
{
    if (!settings || !name)
        return BSHIP_ERROR_NULL;
    int preset = bship_preset_find(bship_span_of(name, name_length));
    if (preset == BSHIP_NONE)
        return BSHIP_ERROR_UNKNOWN_NAME;
    bship_settings_load_preset(settings, preset);
    return BSHIP_OK;
}
