/*
 * What a shooter knows: a log of calls. A call is one shot or one salvo; the log holds its shots in
 * order, repeats included, each with its reply. Everything else in a chart is a cache of the log,
 * so going back in time is cutting the log short and applying it again.
 *
 * Only this folder writes a chart.
 */

#ifndef BSHIP_CHART_CHART_H
#define BSHIP_CHART_CHART_H

#include "rules/play.h"

typedef struct {
    uint16_t cell;
    uint8_t kind; /* BSHIP_REPLY_PENDING until it is answered. */
    int8_t ship;
    unsigned event : 30;   /* Its place among the shots of both sides of a game. */
    unsigned repeated : 1; /* The cell was not unknown. */
    unsigned last : 1;     /* Of its call. */
} bship_shot;

/* The rest of a reply that said "sunk", and what has been worked out from it. */
typedef struct {
    uint16_t cell;
    uint8_t size;      /* As told, or 0. */
    int8_t ship_class; /* BSHIP_NONE while in doubt. */
    int8_t ship;       /* The one crossed off for it, or BSHIP_NONE. */
    bool whole;        /* Whether all of its cells are known. */
} bship_sinking;

struct bship_chart {
    bship_rules *rules;
    bship_shot *log;
    int capacity;
    bool spilled;   /* Whether bship_chart_reserve() has moved the log out of the chart's block. */
    int32_t *order; /* For each cell that was fired at, the index of its first shot. */
    bship_sinking *sinkings; /* In the order announced. */

    int length;   /* Shots in the log, */
    int answered; /* of which those from here on are pending. */
    int dropped;  /* Repeats that the log had no room for. */
    int replies;  /* To shots that were not repeats. */
    int afloat;   /* 0 once the shooter has won. */
    int sunk;     /* Sinkings, */
    int marked;   /* and how many of them came before the open call. */

    uint64_t crossed_off;                  /* A bit a ship. */
    uint8_t class_afloat[BSHIP_MAX_SHIPS]; /* Too high while a sinking's class is in doubt. */

    bship_cellset unknown, fired, hit;
    bship_cellset wreck;       /* Hits known to have sunk. */
    bship_cellset wreck_reach; /* Where no ship afloat can be, marked or not. */
};

/* The cells of a sinking, as far as they are known. These sets come straight after the chart. */
static inline uint64_t *bship_chart_wreck(const bship_chart *chart, int sinking)
{
    uint64_t *wrecks = bship_inside(chart, sizeof *chart);
    return wrecks + (ptrdiff_t)sinking * chart->rules->words;
}

/* The first shot at a cell that was fired at. */
static inline const bship_shot *bship_chart_shot_at(const bship_chart *chart, int cell)
{
    return &chart->log[chart->order[cell]];
}

static inline bool bship_chart_awaits_reply(const bship_chart *chart)
{
    return chart->answered < chart->length;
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

/* The index of the first shot of the call that holds a shot, and one past its last. */
int bship_chart_call_start(const bship_chart *chart, int shot);
int bship_chart_call_end(const bship_chart *chart, int shot);

/* The index in the log of a reply as bship_chart_reply() numbers them, or of the next to come. */
int bship_chart_find_reply(const bship_chart *chart, int reply);

/* The reply to a shot in the log. */
bship_compact_reply bship_chart_reply_to(const bship_chart *chart, int shot);

/* The cells that were newly marked after a shot in the log. */
void bship_chart_marks(const bship_chart *chart, int shot, bship_cellset marks);

/* Fills the caller's struct, whose size has been checked. */
static inline void bship_reply_export(const bship_rules *rules, const bship_compact_reply *from,
                                      bship_reply *reply)
{
    bship_reply ours = {
        .cell = from->cell, .kind = from->kind, .ship = from->ship, .size = from->size};
    BSHIP_STRUCT_OUT(reply, &ours);
    /* Only false hits can run to more cells than any ship has, and they imply the wreck anyway. */
    if (from->wreck && bship_cells_list(from->wreck, rules->words, reply->wreck,
                                        BSHIP_MAX_SHIP_SIZE, &reply->wreck_count))
        reply->wreck_count = 0;
}

/*
 * Whether a ship lying in a berth would have drawn exactly the replies given on its cells, in
 * their order, with no other hit in its reach.
 */
bool bship_berth_is_consistent(const bship_chart *chart, bship_berth berth);

#endif
