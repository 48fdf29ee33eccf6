/*
 * Counting the layouts of up to three loose ships without placing any.
 *
 * By inclusion and exclusion, it is enough to count the berths that clash: in pairs, in chains, and
 * all three at once. That is cheap where footprints are boxes. Boxes that meet in pairs have a box
 * in common, and every box has exactly one more of points and squares than of links between
 * neighbouring points. So count the boxes over each such feature, multiply those counts, and add
 * them up, points and squares for, links against: each group that clashes is counted once.
 */

#ifndef BSHIP_ODDS_TRIO_H
#define BSHIP_ODDS_TRIO_H

#include "odds/puzzle.h"

enum { BSHIP_TRIO = 3, BSHIP_BOX_TURNS = 2 };

/* Points, links across, links down, and squares. */
enum { BSHIP_FEATURES = 4 };

/* A sum of shifted sheets. */
typedef struct {
    int count;
    int shifts[4 * (BSHIP_MAX_SHIP_SIZE + 1)];
} bship_terms;

typedef struct {
    int twin; /* The first of the ships that is of this class. Only that one is worked out. */
    int first, turns;
    int berths;
    bship_terms spread[BSHIP_FEATURES];     /* From berths to the features that they hold. */
    bship_terms gather[BSHIP_BOX_TURNS][2]; /* And back: those that count for, and against. */
} bship_trio_ship;

typedef struct {
    const bship_rules *rules;
    uint64_t *tallies;
    int stride, length, pitch, features;
    int count, counts_made;
    bship_trio_ship ships[BSHIP_TRIO];
    uint32_t *sheets; /* Each has a number for every point of the board, then a margin of zeros. */
} bship_trio;

/* Each of the ships has the anchors of up to two orientations. */
typedef bship_cellset bship_trio_anchors[BSHIP_TRIO][BSHIP_BOX_TURNS];

static inline bool bship_footprints_are_boxes(const bship_rules *rules)
{
    for (int o = 0; o < rules->orientation_count; o++) {
        const bship_polyomino *shape = &rules->orientations[o].shape;
        if (shape->size != shape->width * shape->height)
            return false;
    }
    return rules->touch != BSHIP_TOUCH_CORNERS;
}

typedef struct {
    /* Layouts are added to `tallies`, by orientation and anchor. Release the trio as any memory. */
    bship_trio *(*make)(const bship_rules *rules, uint64_t *tallies);

    /* Updates the tallies, and chooses the next ships; those of one class come together. */
    void (*cast)(bship_trio *trio, const uint8_t *classes, int count);

    uint64_t (*count)(bship_trio *trio, bship_trio_anchors anchors);
} bship_trio_kernels;

BSHIP_DECLARE_KERNELS(bship_trio_kernels, bship_trio_kernel);

#endif
