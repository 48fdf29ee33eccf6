/* Random mixes of all the settings, for property tests. */

#ifndef TESTS_SUPPORT_VARIANT_H
#define TESTS_SUPPORT_VARIANT_H

#include "base/random.h"
#include "support/fixtures.h"

/* The settings as they were chosen, so that a model need not ask the library for them. */
typedef struct {
    int columns, rows, cells, ships;
    int shape, touch, turn, salvo, reveal, border, repeat;
    char line[2048];
    bship_rules *rules;   /* Kept, */
    bship_dealer *dealer; /* as is this. */
} variant;

/* Rules that have a layout, on a board of up to `longest` cells each way. Most are small. */
variant random_variant(bship_random *random, int longest);

/* Any rules that have a layout. */
variant variant_named(const char *line);

/* Whether the touch rule keeps other ships off `cell` when a ship covers `body`. */
bool within_reach(const variant *played, int body, int cell);

#endif
