/*
 * What a shooter knows. A chart is one block with no pointers into itself, so it can be copied as
 * bytes and can lie inside a board, where it borrows the rules.
 */

#ifndef BSHIP_CHART_CHART_H
#define BSHIP_CHART_CHART_H

#include "rules/berth.h"
#include "rules/play.h"

/* A reply as it is heard, holding no more than the rules tell. */
typedef struct {
    int cell, kind;
    int ship;              /* Or BSHIP_NONE. */
    int size;              /* Or 0. */
    const uint64_t *wreck; /* Or NULL. */
} bship_compact_reply;

/* A reply to a shot at an unknown cell, as it is kept. */
typedef struct {
    uint16_t cell;
    unsigned char kind;
    int8_t ship;
} bship_shot;

typedef struct {
    uint16_t shot;     /* The reply that announced it. */
    uint16_t marked;   /* How many replies there were when its border was marked. */
    uint8_t size;      /* As told, or 0. */
    int8_t ship_class; /* BSHIP_NONE while in doubt. */
    int8_t ship;       /* The one crossed off for it, or BSHIP_NONE. */
    bool whole;        /* Whether all of its cells are known. */
} bship_sinking;

struct bship_chart {
    bship_rules *rules;
    int replies;  /* Shots in the log. */
    int wasted;   /* Repeats that count. */
    int afloat;   /* 0 once the shooter has won. */
    int sinkings; /* Announced so far, */
    int marked;   /* and how many of them came before the current salvo. */
    int calls;    /* Cells of the current salvo that are still to be answered. */

    uint64_t crossed_off;                  /* A bit a ship. */
    uint8_t class_afloat[BSHIP_MAX_SHIPS]; /* Too high while a sinking's class is in doubt. */

    bship_cellset unknown, fired, hit;
    bship_cellset wreck;       /* Hits known to have sunk. */
    bship_cellset wreck_reach; /* Where no ship afloat can be, marked or not. */
    bship_cellset called;

    /* There follow: the log, a wreck and a sinking a ship, and each cell's place in the log. */
};

static inline size_t bship_chart_wrecks_offset(const bship_rules *rules)
{
    return bship_aligned(sizeof(bship_chart) + (size_t)rules->cells * sizeof(bship_shot));
}

static inline size_t bship_chart_sinkings_offset(const bship_rules *rules)
{
    return bship_chart_wrecks_offset(rules) +
           (size_t)rules->ship_count * (size_t)rules->words * sizeof(uint64_t);
}

static inline size_t bship_chart_order_offset(const bship_rules *rules)
{
    return bship_chart_sinkings_offset(rules) + (size_t)rules->ship_count * sizeof(bship_sinking);
}

static inline size_t bship_chart_size(const bship_rules *rules)
{
    return bship_aligned(bship_chart_order_offset(rules) + (size_t)rules->cells * sizeof(uint16_t));
}

static inline bship_shot *bship_chart_log(const bship_chart *chart)
{
    return bship_inside(chart, sizeof *chart);
}

/* The cells of a sinking, as far as they are known; `words` words. */
static inline uint64_t *bship_chart_wreck(const bship_chart *chart, int sinking)
{
    uint64_t *wrecks = bship_inside(chart, bship_chart_wrecks_offset(chart->rules));
    return wrecks + (ptrdiff_t)sinking * chart->rules->words;
}

static inline bship_sinking *bship_chart_sinkings(const bship_chart *chart)
{
    return bship_inside(chart, bship_chart_sinkings_offset(chart->rules));
}

/* For each cell that was fired at, the index of its shot in the log. */
static inline uint16_t *bship_chart_order(const bship_chart *chart)
{
    return bship_inside(chart, bship_chart_order_offset(chart->rules));
}

static inline int bship_chart_unknown(const bship_chart *chart)
{
    return bship_cells_count(chart->unknown, chart->rules->words);
}

/* The shots in the next call of a shooter with so many ships of its own afloat. */
static inline int bship_chart_shots_in_call(const bship_chart *chart, int own_afloat)
{
    int most = bship_shots_in_call(chart->rules, own_afloat);
    return most > 1 ? bship_min(most, bship_chart_unknown(chart)) : most;
}

/* Makes an empty chart, which borrows the rules, in bship_chart_size() bytes. */
void bship_chart_init(bship_chart *chart, const bship_rules *rules);

void bship_chart_assign(bship_chart *chart, const bship_chart *other);

/* Forgets all but the first `replies`, and any salvo that was called. Wasted shots stay counted. */
void bship_chart_rewind(bship_chart *chart, int replies);

/* Whether the rules let this cell be fired at now. */
static inline bship_status bship_chart_validate_shot(const bship_chart *chart, int cell)
{
    if (chart->afloat == 0)
        return BSHIP_ERROR_GAME_OVER;
    if (!bship_rules_has_cell(chart->rules, cell))
        return BSHIP_ERROR_OFF_BOARD;
    if (chart->calls > 0)
        return bship_cells_has(chart->called, cell) ? BSHIP_OK : BSHIP_ERROR_SALVO;
    bool allowed = bship_cells_has(chart->unknown, cell) || bship_allows_repeat(chart->rules);
    return allowed ? BSHIP_OK : BSHIP_ERROR_REPEATED;
}

/* bship_chart_call_salvo() in two steps, for a caller that must find memory in between. */
bship_status bship_chart_validate_salvo(const bship_chart *chart, const int32_t *cells, int count);
void bship_chart_call(bship_chart *chart, const int32_t *cells, int count);

void bship_chart_sink(bship_chart *chart, const bship_compact_reply *answer);
void bship_chart_close_call(bship_chart *chart);

/* Takes in the answer to a shot that has been judged. */
static inline void bship_chart_apply(bship_chart *chart, const bship_compact_reply *answer)
{
    int cell = answer->cell;
    if (bship_cells_has(chart->unknown, cell)) {
        bship_cells_remove(chart->unknown, cell);
        bship_cells_add(chart->fired, cell);
        chart->hit[cell >> 6] |= (uint64_t)(answer->kind != BSHIP_REPLY_MISS) << (cell & 63);
        bship_chart_order(chart)[cell] = (uint16_t)chart->replies;
        bship_chart_log(chart)[chart->replies++] =
            (bship_shot){(uint16_t)cell, (unsigned char)answer->kind, (int8_t)answer->ship};
        if (answer->kind == BSHIP_REPLY_SUNK)
            bship_chart_sink(chart, answer);
    } else {
        chart->wasted += bship_shot_counts(chart->rules, true);
    }

    if (chart->calls > 0) {
        bship_cells_remove(chart->called, cell);
        chart->calls--;
    }
    if (chart->marked < chart->sinkings && (chart->calls == 0 || chart->afloat == 0))
        bship_chart_close_call(chart);
}

/* The index of the sinking that a reply in the log announced. */
int bship_chart_sinking_of(const bship_chart *chart, int shot);

/* A reply in the log, as it was heard. */
bship_compact_reply bship_chart_answer(const bship_chart *chart, int shot);

/* The last reply to a cell, as it was heard; or, for a repeat, one of that kind. */
bship_compact_reply bship_chart_answer_at(const bship_chart *chart, int cell, int kind,
                                          bool repeated);

/* Fills the caller's struct, whose size has been checked. */
void bship_reply_export(const bship_rules *rules, const bship_compact_reply *answer,
                        bship_reply *reply);

/*
 * Whether a ship lying in a berth would have drawn exactly the replies heard on its cells, in
 * their order, with no other hit in its reach.
 */
bool bship_berth_is_consistent(const bship_chart *chart, bship_berth berth);

#endif
