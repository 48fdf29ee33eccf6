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

static void add_arcade(bship_settings *settings)
{
    const size_t all = BSHIP_NUL_TERMINATED;
    bship_settings_add_land(settings, 2, 2, 1, 1);
    bship_settings_add_land(settings, 7, 6, 2, 2);
    bship_settings_add_weapon(settings, "Bomb", all, BSHIP_WEAPON_BLAST, "###/###/###", all, 1,
                              NULL);
    bship_settings_add_weapon(settings, "Torpedo", all, BSHIP_WEAPON_TORPEDO, NULL, 0, 2, NULL);
    bship_settings_add_weapon(settings, "Radar", all, BSHIP_WEAPON_COUNT, "###/###/###", all, 2,
                              NULL);
}

static const struct {
    const char *name;
    const preset_ship *ships;
    int32_t touch, turn, reveal, letters;
    void (*add_more)(bship_settings *settings);
} presets[] = {
    {"russian", russian_ships, BSHIP_TOUCH_NONE, BSHIP_TURN_STREAK, .reveal = BSHIP_REVEAL_WRECK},
    {"hasbro", hasbro_ships, BSHIP_TOUCH_SIDES, BSHIP_TURN_ALTERNATE, .reveal = BSHIP_REVEAL_SIZE},
    {"salvo", hasbro_ships, BSHIP_TOUCH_SIDES, BSHIP_TURN_SALVO, .reveal = BSHIP_REVEAL_SIZE},
    {"german", german_ships, BSHIP_TOUCH_NONE, BSHIP_TURN_STREAK, .reveal = BSHIP_REVEAL_WRECK},
    {"boxed", hasbro_ships, BSHIP_TOUCH_SIDES, BSHIP_TURN_ALTERNATE, BSHIP_REVEAL_SHIP,
     .letters = BSHIP_LETTERS_ROWS},
    {"arcade", russian_ships, BSHIP_TOUCH_NONE, BSHIP_TURN_STREAK, BSHIP_REVEAL_WRECK,
     .add_more = add_arcade},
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
        [BSHIP_RULE_LETTERS] = presets[preset].letters,
    };
    memcpy(settings->values, values, sizeof values);
    settings->labels = bship_labels_latin();
    settings->ship_count = settings->gun_count = settings->weapon_count = 0;
    memset(settings->land, 0, sizeof settings->land);
    if (presets[preset].add_more)
        presets[preset].add_more(settings);
    for (const preset_ship *from = presets[preset].ships; from->size > 0; from++) {
        bship_ship *ship = &settings->ships[settings->ship_count++];
        *ship = (bship_ship){.shape = bship_polyomino_straight(from->size)};
        memcpy(ship->name, from->name, strlen(from->name));
    }
}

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
