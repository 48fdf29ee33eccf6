/*
 * What a shooter knows: a log of calls. A call is a shot, a salvo, a launch, a pass or a host's
 * clue. The log has an entry for each cell of each call, repeats included, with its reply; a call
 * of the last three kinds starts with a head, which says what it is. Everything else in a chart is
 * a cache of the log, so going back in time is cutting the log short and applying it again.
 *
 * Only this folder writes a chart.
 */

#ifndef BSHIP_CHART_CHART_H
#define BSHIP_CHART_CHART_H

#include "rules/play.h"

/* What is asked of a cell. */
typedef enum {
    BSHIP_ROLE_SHOT,
    BSHIP_ROLE_TORPEDO, /* A shot that ends its call unless it misses. */
    BSHIP_ROLE_BLIND,   /* A shot that only adds to the count of its call. */
    BSHIP_ROLE_COUNT,   /* From here on nothing is fired. These add to a count too, */
    BSHIP_ROLE_ANY,     /* which is told only as 0 or 1, */
    BSHIP_ROLE_CLUE,    /* or as its least; the head has its most. */
    BSHIP_ROLE_SHOW,
    BSHIP_ROLE_HEAD /* Nothing. For a launch, `ship` is the weapon and `count` the orientation. */
} bship_role;

/* The kind of the head of a host's clue, which no game has. */
enum { BSHIP_REPLY_CLUE = 100 };

enum { BSHIP_EVENT_MASK = (1 << 17) - 1, BSHIP_COUNT_MASK = (1 << 10) - 1 };

typedef struct {
    uint16_t cell;
    uint8_t kind; /* BSHIP_REPLY_PENDING until it is answered. */
    int8_t ship;
    unsigned event : 17; /* Its place among the entries of both sides of a game. */
    unsigned count : 10; /* Of its call, if it is the last. */
    unsigned role : 3;
    unsigned repeated : 1; /* It was fired at a cell that was not unknown. */
    unsigned last : 1;     /* Of its call. */
} bship_shot;

static inline bool bship_role_fires(bship_role role)
{
    return role <= BSHIP_ROLE_BLIND;
}

static inline bool bship_role_is_counted(bship_role role)
{
    return role >= BSHIP_ROLE_BLIND && role <= BSHIP_ROLE_CLUE;
}

static inline bship_role bship_role_of_shots(const bship_rules *rules)
{
    return rules->reveal == BSHIP_REVEAL_COUNT ? BSHIP_ROLE_BLIND : BSHIP_ROLE_SHOT;
}

static inline bool bship_is_first_shot(bship_shot shot)
{
    return bship_role_fires(shot.role) && !shot.repeated;
}

/* The rest of a reply that said "sunk" or "mine", and what has been worked out from it. */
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

    int length;   /* Entries in the log, */
    int answered; /* of which those from here on are pending. */
    int extras;   /* Those that fire nothing, heads included. */
    int clues;    /* Calls that are blind, scan or are a host's clue. */
    int repeats;  /* Answered so far, */
    int dropped;  /* and those of them that the log had no room for. */
    int replies;  /* To shots that were not repeats. */
    int afloat;   /* 0 once the shooter has won. */
    int sunk;     /* Sinkings, */
    int marked;   /* and how many of them came before the open call. */

    uint64_t crossed_off;                  /* A bit a ship. */
    uint8_t class_afloat[BSHIP_MAX_SHIPS]; /* Too high while a sinking's class is in doubt. */

    bship_cellset unknown, fired;
    bship_cellset hit;         /* Mines too. */
    bship_cellset wreck;       /* Hits known to have sunk, and mines. */
    bship_cellset wreck_reach; /* Where no ship afloat can be, marked or not. */
};

/* The cells of a sinking, as far as they are known. These sets come straight after the chart. */
static inline uint64_t *bship_chart_wreck(const bship_chart *chart, int sinking)
{
    uint64_t *wrecks = bship_inside(chart, sizeof *chart);
    return wrecks + (ptrdiff_t)sinking * chart->rules->words;
}

/* Finds the berth of a sinking whose cells and class are known. False if the replies are false. */
bool bship_chart_wreck_berth(const bship_chart *chart, int sinking, bship_berth *berth);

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

/* The shots in a call of so many, or all the unknown cells if those are fewer. */
static inline int bship_chart_shots_in_call(const bship_chart *chart, int most)
{
    return most > 1 ? bship_min(most, bship_chart_unknown(chart)) : most;
}

/* The shots in a call by the side that is fired at. If it is sunk, as before the last call. */
int bship_chart_guns_left(const bship_chart *chart);

/* The index of the first shot of the call that holds a shot, and one past its last. */
int bship_chart_call_start(const bship_chart *chart, int shot);
int bship_chart_call_end(const bship_chart *chart, int shot);

/* What the call that ends with a shot came to. */
static inline bship_call_result bship_chart_call_result(const bship_chart *chart, int last)
{
    const bship_shot *shot = &chart->log[last];
    bship_call_result result = {.passed = shot->kind == BSHIP_REPLY_PASS,
                                .echoed = !bship_shot_counts(chart->rules, shot->repeated),
                                .hit = shot->role == BSHIP_ROLE_BLIND && shot->count > 0};
    do {
        result.hit |=
            !shot->repeated && (shot->kind == BSHIP_REPLY_HIT || shot->kind == BSHIP_REPLY_SUNK);
        result.mined |= shot->kind == BSHIP_REPLY_MINE;
    } while (shot > chart->log && !(--shot)->last);
    return result;
}

/* The index in the log of a reply as bship_chart_reply() numbers them, or of the next to come. */
int bship_chart_find_reply(const bship_chart *chart, int reply);

/* The reply to a shot in the log. */
bship_compact_reply bship_chart_reply_to(const bship_chart *chart, int shot);

/* For each cell, the ship that was named or crossed off there, or BSHIP_NONE. */
void bship_chart_ships(const bship_chart *chart, int8_t *ships);

/* The cells that were newly marked after a shot in the log. */
void bship_chart_marks(const bship_chart *chart, int shot, bship_cellset marks);

/* Fills the caller's struct, whose size has been checked. */
static inline void bship_reply_export(const bship_rules *rules, const bship_compact_reply *from,
                                      bship_reply *reply)
{
    bship_reply ours = {.cell = from->cell,
                        .kind = from->kind,
                        .ship = from->ship,
                        .size = from->size,
                        .count = from->count};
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
