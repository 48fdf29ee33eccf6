/* What master remembers of an opponent: recent games, and the weight of each model. */

#ifndef BSHIP_STRATEGY_MASTER_LEARN_HISTORY_H
#define BSHIP_STRATEGY_MASTER_LEARN_HISTORY_H

#include "base/fixed_point.h"
#include "chart/chart.h"
#include "strategy/master/learn/models.h"
#include "strategy/master/padded_board.h"

/* No model falls further behind the best, so that a habit taken up late is still noticed. */
enum { BSHIP_LEAST_MODEL_WEIGHT = -12 * BSHIP_LOG_ONE };

/* Each kind of entry is a row of numbers, and only the newest few are kept. */
typedef enum {
    BSHIP_ENTRY_FLEET,  /* The opponent's: an orientation and an anchor for each ship. */
    BSHIP_ENTRY_THEIRS, /* The cells that the opponent fired at or proved water, in order. */
    BSHIP_ENTRY_OURS,   /* The same for our shots. */
    BSHIP_ENTRY_KINDS
} bship_entry_kind;

typedef struct {
    int length;
    uint16_t numbers[];
} bship_entry;

typedef struct {
    const bship_rules *rules;
    bship_log model_weights[BSHIP_MODELS]; /* Against the best on its question. */
    int count[BSHIP_ENTRY_KINDS];
    size_t offset[BSHIP_ENTRY_KINDS], size[BSHIP_ENTRY_KINDS];
} bship_history;

static inline int bship_longest_entry(const bship_rules *rules, int kind)
{
    return kind == BSHIP_ENTRY_FLEET ? 2 * rules->ship_count : rules->cells;
}

/* One block, which borrows the rules. NULL if there is no memory. */
bship_history *bship_history_new(const bship_rules *rules);

void bship_history_clear(bship_history *history);

/* The newest entry has age 0. */
static inline bship_entry *bship_history_entry(const bship_history *history, bship_entry_kind kind,
                                               int age)
{
    return bship_inside(history, history->offset[kind] + (size_t)age * history->size[kind]);
}

static inline bship_berth bship_entry_berth(const bship_entry *fleet, int ship)
{
    const uint16_t *pair = fleet->numbers + (ptrdiff_t)ship * 2;
    return bship_berth_at(pair[0], pair[1]);
}

/* Starts an empty entry, at the cost of the oldest if there is no room. */
bship_entry *bship_history_add(bship_history *history, bship_entry_kind kind);

void bship_history_add_fleet(bship_history *history, const bship_berth *berths);
void bship_history_add_shots(bship_history *history, bship_entry_kind kind,
                             const bship_chart *chart);

/* Sets each place to the number of the shot at it. One that had none gets a later number. */
void bship_shot_times(const bship_padded_board *padded, const bship_entry *shots, int32_t *times);

#endif
