#include "strategy/master/learn/models.h"

#define WHERE(name, kind) name, BSHIP_WHERE, BSHIP_MODEL_##kind
#define WHICH_WAY(name) name, BSHIP_WHICH_WAY, BSHIP_MODEL_LYING
#define HOW_NEAR(name) name, BSHIP_HOW_NEAR, BSHIP_MODEL_TOUCHING
#define HOW_PACKED(name) name, BSHIP_HOW_PACKED, BSHIP_MODEL_PACKING

/* A model that claims more starts further behind. See tests/strategy/master/learning.c. */
const bship_model bship_models[BSHIP_MODELS] = {
    {WHERE("anywhere", UNIFORM), .prior = 0},
    {WHERE("same-region", REGION), .prior = -3, .games = 64, .pseudo_count = 2},
    {WHERE("same-region-mildly", REGION), .prior = -3, .games = 64, .pseudo_count = 40},
    {WHERE("same-region-lately", REGION), .prior = -5, .games = 2, .pseudo_count = 4},
    {WHERE("same-cells", CELLS), .prior = -4, .games = 64, .pseudo_count = 12},
    {WHERE("mirrored-cells", CELLS), .prior = -4, .games = 64, .pseudo_count = 4, .mirrored = true},
    {WHERE("mirrored-cells-mildly", CELLS), .prior = -2, .games = 64, .pseudo_count = 48,
     .mirrored = true},
    {WHERE("same-berths", BERTHS), .prior = -6, .games = 64, .pseudo_count = 1},
    {WHERE("same-berths-mildly", BERTHS), .prior = -6, .games = 64, .pseudo_count = 80},
    {WHERE("last-berths", BERTHS), .prior = -5, .games = 1, .pseudo_count = 1},
    {WHERE("mirrored-berths", BERTHS), .prior = -6, .games = 16, .pseudo_count = 2,
     .mirrored = true},
    {WHERE("dodging", DODGING), .prior = -5, .odds = 5},

    {WHICH_WAY("either-way"), .prior = 0},
    {WHICH_WAY("across"), .prior = -5, .odds = 5},
    {WHICH_WAY("down"), .prior = -5, .odds = -5},
    {WHICH_WAY("across-mildly"), .prior = -4, .odds = 1},

    {HOW_NEAR("touching-by-chance"), .prior = 0},
    {HOW_NEAR("never-touching"), .prior = -3, .side = -7, .corner = -7},
    {HOW_NEAR("never-side-by-side"), .prior = -4, .side = -7},
    {HOW_NEAR("seldom-touching"), .prior = -4, .side = -2, .corner = -1},
    {HOW_NEAR("often-touching"), .prior = -5, .side = 2, .corner = 1},

    {HOW_PACKED("packed-by-chance"), .prior = 0},
    {HOW_PACKED("loosely-packed"), .prior = -3, .price = 3},
    {HOW_PACKED("tightly-packed"), .prior = -5, .price = 8},
};
