/*
 * Counting the layouts of up to three unhit ships without placing any, by inclusion and exclusion.
 *
 * Let A, B and C be the ships' free berths, and m(x, Y) the berths of Y that clash with a berth x.
 * The layouts that have the berth a are the pairs that avoid it, less those that clash themselves:
 *
 *     (|B| - m(a, B)) (|C| - m(a, C)) - pairs + correction(a)
 *
 * `pairs` is all the (b, c) that clash. The correction gives back those of them that were gone
 * already, because b or c clashes with a. It is the sum of m(b, C) over the b that clash with a,
 * and of m(c, B) likewise, less the pairs in which all three clash.
 *
 * Each of those is cheap where footprints are boxes. A box is made of elements: its points, the
 * links between neighbouring points, and its squares of four points. Points less links plus squares
 * is always 1 (Euler's characteristic), and boxes that meet in pairs have a box in common (Helly's
 * theorem). So a signed sum over the elements e of a's box, plus for points and squares and minus
 * for links, counts each box that meets it once. With n(e, Y) the boxes of Y that hold e,
 *
 *     m(a, B) = sum of +-n(e, B)        all three clash = sum of +-n(e, B) n(e, C)
 *
 * Take singles that may not touch, on 3x3. The box of A1 is the four corners of its cell. They lie
 * in 1, 2, 2 and 4 boxes, its links in 1, 1, 2 and 2, and its square in 1: 9 - 6 + 1 = 4 berths
 * clash with A1, which are A1, B1, A2 and B2. Now let them touch, so that a box is one point. Then
 * m is 1, `pairs` is 9, the correction is 1 + 1 - 1, and A1 has 8 x 8 - 9 + 1 = 56 ordered pairs.
 *
 * Each quantity is kept in a plane, which has a number for every point of the board. A sum over a
 * box is then a sum of shifted planes, which is done for all berths at once, in vectors.
 */

#ifndef BSHIP_COUNT_LAST_THREE_H
#define BSHIP_COUNT_LAST_THREE_H

#include "rules/berth.h"

enum {
    BSHIP_LAST_SHIPS = 3,
    BSHIP_BOX_ORIENTATIONS = 2,
    BSHIP_ELEMENTS = 4 /* Points, links across, links down, and squares. */
};

/* A sum of shifted planes. */
typedef struct {
    int count;
    int shifts[4 * (BSHIP_MAX_SHIP_SIZE + 1)];
} bship_shifts;

typedef struct {
    int first_alike; /* The first of the ships that is of this class. Only that one is worked out.
                      */
    int first, orientations;
    int berths;
    bship_shifts spread[BSHIP_ELEMENTS]; /* From berths to the elements that they hold. */
    bship_shifts gather[BSHIP_BOX_ORIENTATIONS]
                       [2]; /* And back: those that count for, and against. */
} bship_last_ship;

typedef struct {
    const bship_rules *rules;
    uint64_t *by_berth;
    int stride, length, pitch, elements;
    int count, counts_made;
    uint8_t classes[BSHIP_LAST_SHIPS];
    bship_last_ship ships[BSHIP_LAST_SHIPS];
    uint32_t *planes; /* Each is `length` numbers, and then zeros up to `pitch`. */
} bship_last_three;

typedef bship_cellset bship_last_three_anchors[BSHIP_LAST_SHIPS][BSHIP_BOX_ORIENTATIONS];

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
    /* Release it as any memory. `by_berth` has a count at each bship_berth_index(). */
    bship_last_three *(*make)(const bship_rules *rules, uint64_t *by_berth);

    /* Ships of one class come together, and only the first of them needs its anchors. */
    uint64_t (*count)(bship_last_three *last, const uint8_t *classes, int count,
                      bship_last_three_anchors anchors);

    /* Adds to `by_berth` what has been counted so far. */
    void (*flush)(bship_last_three *last);
} bship_last_three_kernels;

BSHIP_DECLARE_KERNEL(const bship_last_three_kernels, bship_last_three_kernel);

#endif
