/* Random mixes of all the settings, for property tests. */

#ifndef TESTS_SUPPORT_VARIANT_H
#define TESTS_SUPPORT_VARIANT_H

#include "base/random.h"
#include "support/fixtures.h"

enum { VARIANT_WEAPONS = 3 };

typedef struct {
    int kind, uses;
    const char *picture; /* NULL for a torpedo, and in a variant that was named. */
} variant_weapon;

/* The settings as they were chosen, so that a model need not ask the library for them. */
typedef struct {
    int columns, rows, cells, ships;
    int shape, touch, turn, salvo, reveal, border, repeat;
    int mines, guns, last, letters, weapon_count;
    bool cyrillic, land[BSHIP_MAX_CELLS];
    int32_t sizes[BSHIP_MAX_SHIPS], guns_of[BSHIP_MAX_SHIPS];
    variant_weapon weapons[VARIANT_WEAPONS];
    char line[2048];
    bship_rules *rules;   /* Kept, */
    bship_dealer *dealer; /* as is this. */
} variant;

/* Rules that have a layout, on a board of up to `longest` cells each way. Most are small. */
variant random_variant(bship_random *random, int longest);

/* The same, with the modern settings mixed in. */
variant random_modern_variant(bship_random *random, int longest);

/* Other waters, fleet and weapons, for the other side of an uneven game. */
variant random_other_waters(const variant *played, bship_random *random, int longest);

/* Any rules that have a layout. */
variant variant_named(const char *line);

/* Whether the touch rule keeps other ships off `cell` when a ship covers `body`. */
bool within_reach(const variant *played, int body, int cell);

bool tells_sinkings(const variant *played);

/* Whether a call of so many shots may hold a cell that is not unknown. */
bool allows_repeat(const variant *played, int shots);

/* Whether a cell that is shown so may be fired at, and is no repeat. */
bool is_unknown_state(int state);

#endif
