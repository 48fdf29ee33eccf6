/* Each rule of play, as one pure function. Boards, charts, games and audits all ask here. */

#ifndef BSHIP_RULES_PLAY_H
#define BSHIP_RULES_PLAY_H

#include "rules/rules.h"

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

/* The reply to a new hit, given how many cells its ship, and ships its fleet, then have left. */
static inline int bship_reply_to_hit(const bship_rules *rules, int intact, int afloat)
{
    bool announced = bship_tells_sinkings(rules) ? intact == 0 : afloat == 0;
    return announced ? BSHIP_REPLY_SUNK : BSHIP_REPLY_HIT;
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
