/*
 * The rules, with the geometry that follows from them.
 *
 * A berth is one place where a ship can lie: an orientation and an anchor cell. Its body is the
 * cells that it covers, and its reach adds those that the touch rule denies to other ships. Ships
 * with the same berths form a class. A mine is a ship of one cell that need not be sunk: mines are
 * the last of the ships, and the last class.
 */

#ifndef BSHIP_RULES_RULES_H
#define BSHIP_RULES_RULES_H

#include "base/cellset.h"
#include "base/kernel.h"
#include "base/refcount.h"
#include "rules/settings.h"

typedef struct {
    bship_cellset anchors;                 /* Those that keep it on the water. */
    uint16_t offsets[BSHIP_MAX_SHIP_SIZE]; /* From the anchor to each cell, ascending. */
    bship_polyomino shape;
    uint8_t ship_class;
} bship_orientation;

typedef struct {
    uint64_t ships; /* A bit for each of its ships. */
    int size, count;
    int footprint;  /* The least that one of them has. */
    int first, end; /* Its orientations are first to end - 1. */
} bship_class;

typedef struct {
    uint16_t orientation; /* Among all those of the rules. */
    uint16_t anchor;
} bship_berth;

struct bship_rules {
    bship_refcount references;
    bship_width width;
    int columns, rows, cells, words;
    int ship_count, class_count, orientation_count;
    int must_sink, ship_cells; /* The ships that are not mines, and their cells. */
    int mine_class;            /* Or BSHIP_NONE. */
    int touch, turn, salvo, reveal, border, repeat;

    bship_cellset board, water; /* With the land, and without. */
    bship_cellset first_column, last_column;
    uint8_t class_of[BSHIP_MAX_SHIPS];
    bship_class classes[BSHIP_MAX_SHIPS]; /* In the order of their first ships. */
    bship_orientation *orientations;
    uint64_t *cell_reaches; /* For each cell, `words` words: its reach, were it a ship. */

    bship_settings settings;
};

/* Drops the const, for a handle's field. Only the count of references is changed through it. */
static inline bship_rules *bship_rules_lend(const bship_rules *rules)
{
    return bship_inside(rules, 0);
}

/* Takes a reference, which bship_rules_free() gives back. */
bship_rules *bship_rules_hold(const bship_rules *rules);

/* Whether handles made under these two may be used together. */
static inline bool bship_rules_agree(const bship_rules *a, const bship_rules *b)
{
    return a == b || bship_settings_equal(&a->settings, &b->settings);
}

static inline const bship_allocator *bship_rules_allocator(const bship_rules *rules)
{
    return &rules->settings.allocator;
}

/* Frees a handle's own block, and then its reference to the rules. */
void bship_rules_release(bship_rules *rules, void *handle);

static inline bool bship_rules_has_cell(const bship_rules *rules, int cell)
{
    return cell >= 0 && cell < rules->cells;
}

static inline bool bship_is_land(const bship_rules *rules, int cell)
{
    return !bship_cells_has(rules->water, cell);
}

static inline bool bship_rules_has_ship(const bship_rules *rules, int ship)
{
    return ship >= 0 && ship < rules->ship_count;
}

static inline const bship_class *bship_class_of(const bship_rules *rules, int ship)
{
    return &rules->classes[rules->class_of[ship]];
}

static inline bool bship_has_land(const bship_rules *rules)
{
    return !bship_cells_within(rules->board, rules->water, rules->words);
}

/* A bit for each ship that is a mine. */
static inline uint64_t bship_mines(const bship_rules *rules)
{
    return rules->mine_class == BSHIP_NONE ? 0 : rules->classes[rules->mine_class].ships;
}

static inline bship_point bship_point_of(const bship_rules *rules, int cell)
{
    return bship_point_at(cell % rules->columns, cell / rules->columns);
}

/* BSHIP_NONE off the board. */
static inline int bship_cell_at(const bship_rules *rules, int column, int row)
{
    bool on_board = column >= 0 && column < rules->columns && row >= 0 && row < rules->rows;
    return on_board ? row * rules->columns + column : BSHIP_NONE;
}

static inline const uint64_t *bship_cell_reach(const bship_rules *rules, int cell)
{
    return rules->cell_reaches + (ptrdiff_t)cell * rules->words;
}

/*
 * Ships lie clear of each other only if their footprints do. Where they may not touch, a footprint
 * is the corners of a ship's cells, one row and column larger; and otherwise just its cells.
 */
static inline int bship_footprint_margin(const bship_rules *rules)
{
    return rules->touch == BSHIP_TOUCH_NONE;
}

/* Checks the arguments that every view shares. */
static inline bship_status bship_view_status(const bship_rules *rules, const void *view,
                                             int32_t capacity)
{
    return !view ? BSHIP_ERROR_NULL : capacity < rules->cells ? BSHIP_ERROR_BUFFER : BSHIP_OK;
}

#endif
