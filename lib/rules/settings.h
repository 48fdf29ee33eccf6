/* Rules as the host states them, before anything is derived. */

#ifndef BSHIP_RULES_SETTINGS_H
#define BSHIP_RULES_SETTINGS_H

#include "base/memory.h"
#include "rules/labels.h"
#include "rules/polyomino.h"

enum { BSHIP_RULE_COUNT = BSHIP_RULE_LETTERS + 1 };

/* Unused bytes are zero, so equal ships have equal bytes. */
typedef struct {
    char name[BSHIP_MAX_NAME + 1];
    bool pictured; /* If not, it was given by size, and the shape is straight. */
    bship_polyomino shape;
} bship_ship;

/* Likewise. */
typedef struct {
    char name[BSHIP_MAX_NAME + 1];
    int16_t kind, uses;
    bship_polyomino picture; /* Empty for a torpedo. */
} bship_weapon;

struct bship_settings {
    bship_allocator allocator;
    int32_t values[BSHIP_RULE_COUNT];
    bship_labels labels;
    int ship_count;
    bship_ship ships[BSHIP_MAX_SHIPS];
    uint32_t land[BSHIP_MAX_SIDE]; /* For each row, a bit a column. */
    int gun_count, weapon_count;
    uint8_t guns[BSHIP_MAX_SHIPS];
    bship_weapon weapons[BSHIP_MAX_WEAPONS];
};

/* Replaces everything but the allocator. Preset 0 is the default. */
void bship_settings_load_preset(bship_settings *settings, int preset);

/* The index of a preset, or BSHIP_NONE. */
int bship_preset_find(bship_span name);

/* Appends a ship. Faults are reported at `at` in the reader's text. */
bship_status bship_settings_append(bship_settings *settings, const bship_reader *reader,
                                   const char *at, bship_span name, const bship_polyomino *shape,
                                   bool pictured);

/* The same for a weapon. `picture` is NULL if it has none. */
bship_status bship_settings_append_weapon(bship_settings *settings, const bship_reader *reader,
                                          const char *at, bship_span name, int kind,
                                          const bship_polyomino *picture, int uses);

/* Whether two settings state the same rules. */
bool bship_settings_equal(const bship_settings *a, const bship_settings *b);

#endif
