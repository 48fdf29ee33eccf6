/* Each rule of play, as one pure function. Boards, charts, games and audits all ask here. */

#ifndef BSHIP_RULES_PLAY_H
#define BSHIP_RULES_PLAY_H

#include "rules/berth.h"

/* A bship_reply with its wreck as a set. It holds no more than the rules tell. */
typedef struct {
    int cell, kind;
    int ship;              /* Or BSHIP_NONE. */
    int size;              /* Or 0. */
    const uint64_t *wreck; /* Or NULL. */
} bship_compact_reply;

/* All that a hit does, whether or not the rules tell it. */
typedef struct {
    int ship;
    bship_berth berth;
    bool sinks, wins;
} bship_damage;

static inline bool bship_tells_sinkings(const bship_rules *rules)
{
    return rules->reveal != BSHIP_REVEAL_HIT;
}

static inline bool bship_tells_size(const bship_rules *rules)
{
    return rules->reveal >= BSHIP_REVEAL_SIZE;
}

static inline bool bship_tells_wreck(const bship_rules *rules)
{
    return rules->reveal == BSHIP_REVEAL_WRECK;
}

static inline bool bship_tells_ship(const bship_rules *rules)
{
    return rules->reveal == BSHIP_REVEAL_SHIP;
}

/* Where ships cannot lie side by side, hits that do are one ship. */
static inline bool bship_wreck_follows_from_hits(const bship_rules *rules)
{
    return bship_tells_sinkings(rules) && rules->touch != BSHIP_TOUCH_SIDES;
}

static inline bool bship_marks_borders(const bship_rules *rules)
{
    return rules->border == BSHIP_BORDER_MARKED;
}

/* What a layout answers to a shot. `damage` is NULL for water. The reply may point to `wreck`. */
static inline bship_compact_reply bship_reply_to_shot(const bship_rules *rules, int cell,
                                                      const bship_damage *damage,
                                                      bship_cellset wreck)
{
    bship_compact_reply reply = {.cell = cell, .kind = BSHIP_REPLY_MISS, .ship = BSHIP_NONE};
    if (!damage)
        return reply;
    bool announced = bship_tells_sinkings(rules) ? damage->sinks : damage->wins;
    reply.kind = announced ? BSHIP_REPLY_SUNK : BSHIP_REPLY_HIT;
    if (bship_tells_ship(rules))
        reply.ship = damage->ship;
    if (announced && bship_tells_size(rules))
        reply.size = bship_berth_size(rules, damage->berth);
    if (announced && bship_tells_wreck(rules)) {
        reply.wreck = memset(wreck, 0, sizeof(bship_cellset));
        bship_berth_add_body(rules, damage->berth, wreck);
    }
    return reply;
}

static inline bool bship_replies_equal(const bship_rules *rules, const bship_compact_reply *a,
                                       const bship_compact_reply *b)
{
    return a->cell == b->cell && a->kind == b->kind && a->ship == b->ship && a->size == b->size &&
           (!a->wreck || !b->wreck ||
            memcmp(a->wreck, b->wreck, (size_t)rules->words * sizeof *a->wreck) == 0);
}

/* Whether a call may include a cell that is not unknown. No salvo echoes. */
static inline bool bship_allows_repeat(const bship_rules *rules)
{
    return rules->repeat == BSHIP_REPEAT_WASTE ||
           (rules->repeat == BSHIP_REPEAT_ECHO && rules->turn != BSHIP_TURN_SALVO);
}

static inline bool bship_shot_counts(const bship_rules *rules, bool repeated)
{
    return !repeated || rules->repeat == BSHIP_REPEAT_WASTE;
}

/* Whether the shooter goes again after the last reply to its call. */
static inline bool bship_keeps_turn(const bship_rules *rules, int kind, bool repeated)
{
    if (repeated)
        return rules->repeat == BSHIP_REPEAT_ECHO;
    return rules->turn == BSHIP_TURN_STREAK && kind != BSHIP_REPLY_MISS;
}

/* The shots in a call, for a shooter with so many ships afloat, while there are cells enough. */
static inline int bship_shots_in_call(const bship_rules *rules, int afloat)
{
    if (rules->turn != BSHIP_TURN_SALVO)
        return 1;
    return rules->salvo > 0 ? rules->salvo : afloat;
}

#endif
