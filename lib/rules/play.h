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
    int count;             /* Or 0. */
} bship_compact_reply;

/* All that a hit does, whether or not the rules tell it. */
typedef struct {
    int ship;
    bship_berth berth;
    bool sinks, wins;
} bship_damage;

static inline bool bship_tells_sinkings(const bship_rules *rules)
{
    return rules->reveal != BSHIP_REVEAL_HIT && rules->reveal != BSHIP_REVEAL_COUNT;
}

static inline bool bship_fires_blind(const bship_rules *rules)
{
    return rules->reveal == BSHIP_REVEAL_COUNT;
}

static inline bool bship_tells_size(const bship_rules *rules)
{
    return rules->reveal >= BSHIP_REVEAL_SIZE && rules->reveal <= BSHIP_REVEAL_NAME;
}

static inline bool bship_tells_wreck(const bship_rules *rules)
{
    return rules->reveal == BSHIP_REVEAL_WRECK;
}

/* Whether every hit names its ship. */
static inline bool bship_tells_ship(const bship_rules *rules)
{
    return rules->reveal == BSHIP_REVEAL_SHIP;
}

/* Whether a sinking does, at least, so that ships of one shape do not play alike. */
static inline bool bship_names_ships(const bship_rules *rules)
{
    return rules->reveal == BSHIP_REVEAL_SHIP || rules->reveal == BSHIP_REVEAL_NAME;
}

static inline bool bship_reply_names_ship(const bship_rules *rules, int kind)
{
    return kind == BSHIP_REPLY_SUNK ? bship_names_ships(rules)
                                    : kind == BSHIP_REPLY_HIT && bship_tells_ship(rules);
}

/* Where ships cannot lie side by side, hits that do are one ship. */
static inline bool bship_wreck_follows_from_hits(const bship_rules *rules)
{
    return bship_tells_sinkings(rules) && rules->touch != BSHIP_TOUCH_SIDES;
}

static inline bool bship_marks_borders(const bship_rules *rules)
{
    return rules->border == BSHIP_BORDER_MARKED && bship_tells_sinkings(rules);
}

/* What a layout answers to a shot. `damage` is NULL for water. The reply may point to `wreck`. */
static inline bship_compact_reply bship_reply_to_shot(const bship_rules *rules, int cell,
                                                      const bship_damage *damage,
                                                      bship_cellset wreck)
{
    bship_compact_reply reply = {.cell = cell, .kind = BSHIP_REPLY_MISS, .ship = BSHIP_NONE};
    if (!damage)
        return reply;
    if (damage->ship >= rules->must_sink) {
        reply.kind = BSHIP_REPLY_MINE;
        return reply;
    }
    bool announced = bship_tells_sinkings(rules) ? damage->sinks : damage->wins;
    reply.kind = announced ? BSHIP_REPLY_SUNK : BSHIP_REPLY_HIT;
    if (announced ? bship_names_ships(rules) : bship_tells_ship(rules))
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
           a->count == b->count &&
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

/* What the replies to one call come to. */
typedef struct {
    bool passed, echoed; /* It was a pass; or a repeat that does not count. */
    bool hit, mined;     /* It hit a ship where none had; or set off a mine. */
} bship_call_result;

static inline bool bship_keeps_turn(const bship_rules *rules, bship_call_result call)
{
    if (rules->turn == BSHIP_TURN_FREE)
        return !call.passed;
    return call.echoed || (rules->turn == BSHIP_TURN_STREAK && call.hit && !call.mined);
}

static inline bool bship_loses_next_turn(const bship_rules *rules, bship_call_result call)
{
    return call.mined && rules->turn != BSHIP_TURN_FREE;
}

static inline int bship_guns_of(const bship_rules *rules, int ship)
{
    switch (rules->settings.values[BSHIP_RULE_GUNS]) {
    case BSHIP_GUNS_LARGEST:
        return bship_class_of(rules, ship)->size;
    case BSHIP_GUNS_LISTED:
        return rules->settings.guns[ship];
    default:
        return 1;
    }
}

/* The shots in a call, for a shooter that has lost these ships, while there are cells enough. */
static inline int bship_shots_in_call(const bship_rules *rules, uint64_t lost)
{
    if (rules->turn != BSHIP_TURN_SALVO || rules->salvo > 0)
        return bship_max(rules->salvo, 1);
    bool largest = rules->settings.values[BSHIP_RULE_GUNS] == BSHIP_GUNS_LARGEST;
    int shots = 0;
    for (int ship = 0; ship < rules->must_sink; ship++)
        if (!(lost & bship_bit(ship)))
            shots = largest ? bship_max(shots, bship_guns_of(rules, ship))
                            : shots + bship_guns_of(rules, ship);
    return shots;
}

/* The most that any call may have, from a shooter under the same rules. */
static inline int bship_longest_call(const bship_rules *rules)
{
    return rules->turn == BSHIP_TURN_FREE ? rules->cells : bship_shots_in_call(rules, 0);
}

#endif
