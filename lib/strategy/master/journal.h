/* What master remembers of an opponent: recent games, and how well each habit has foretold them. */

#ifndef BSHIP_STRATEGY_MASTER_JOURNAL_H
#define BSHIP_STRATEGY_MASTER_JOURNAL_H

#include "chart/chart.h"
#include "strategy/master/fixed.h"
#include "strategy/master/grid.h"

enum {
    BSHIP_HABITS = 21,                     /* See habits.c. */
    BSHIP_MOST_DOUBT = 12 * BSHIP_DOUBLING /* So that a habit taken up late is still noticed. */
};

/* Each kind of entry is a row of numbers, and only the newest few are kept. */
typedef enum {
    BSHIP_ENTRY_DOUBTS, /* For each habit, how far its trust has fallen, as a bship_log. */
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
    int count[BSHIP_ENTRY_KINDS];
    size_t offset[BSHIP_ENTRY_KINDS], size[BSHIP_ENTRY_KINDS];
} bship_journal;

/* One block, which borrows the rules. NULL if there is no memory. */
bship_journal *bship_journal_new(const bship_rules *rules);

void bship_journal_clear(bship_journal *journal);

/* The newest entry has age 0. */
static inline bship_entry *bship_journal_entry(const bship_journal *journal, bship_entry_kind kind,
                                               int age)
{
    return bship_inside(journal, journal->offset[kind] + (size_t)age * journal->size[kind]);
}

static inline bship_berth bship_entry_berth(const bship_entry *fleet, int ship)
{
    const uint16_t *pair = fleet->numbers + (ptrdiff_t)ship * 2;
    return bship_berth_at(pair[0], pair[1]);
}

/* Starts an empty entry, at the cost of the oldest if there is no room. */
bship_entry *bship_journal_add(bship_journal *journal, bship_entry_kind kind);

void bship_journal_add_fleet(bship_journal *journal, const bship_berth *berths);
void bship_journal_add_shots(bship_journal *journal, bship_entry_kind kind,
                             const bship_chart *chart);

/* Sets each spot to the shots before the one at it; or, with none, as though play went on. */
void bship_shot_times(const bship_grid *grid, const bship_entry *shots, int32_t *times);

void bship_journal_write(const bship_journal *journal, bship_writer *writer);

/* Reads into an empty journal, which a failure leaves half full. */
bship_status bship_journal_read(bship_journal *journal, bship_reader *reader);

#endif
