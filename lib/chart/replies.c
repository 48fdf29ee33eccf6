/* The caller's replies going into a chart, and coming out again. */

#include "chart/log.h"

bship_status bship_chart_call_salvo(bship_chart *chart, const int32_t *cells, int32_t count)
{
    if (!chart || !cells)
        return BSHIP_ERROR_NULL;
    bship_status status = bship_chart_validate_salvo(
        chart, cells, count > bship_longest_call(chart->rules) ? 0 : count);
    if (!status)
        bship_chart_call(chart, cells, count, 0);
    return status;
}

static bship_status import_sinking(const bship_rules *rules, const bship_reply *reply,
                                   bship_compact_reply *compact, bship_cellset wreck)
{
    if (bship_names_ships(rules)) {
        compact->size = bship_class_of(rules, reply->ship)->size;
        return BSHIP_OK;
    }
    if (!bship_tells_size(rules))
        return BSHIP_OK;
    int listed = bship_tells_wreck(rules) ? reply->wreck_count : 0;
    if (bship_min(reply->size, listed) < 0 || bship_max(reply->size, listed) > BSHIP_MAX_SHIP_SIZE)
        return BSHIP_ERROR_REPLY;
    compact->size = reply->size > 0 ? reply->size : listed;
    if (listed > 0) {
        compact->wreck = wreck;
        bool valid = bship_cells_gather(rules, reply->wreck, listed, wreck) == BSHIP_OK;
        return valid && bship_cells_has(wreck, reply->cell) ? BSHIP_OK : BSHIP_ERROR_REPLY;
    }
    bool enough =
        bship_wreck_follows_from_hits(rules) || (compact->size > 0 && !bship_tells_wreck(rules));
    return enough ? BSHIP_OK : BSHIP_ERROR_REPLY;
}

static bool may_answer(const bship_rules *rules, bship_shot shot, int kind)
{
    if (shot.role == BSHIP_ROLE_SHOW)
        return kind == BSHIP_REPLY_SEEN || kind == BSHIP_REPLY_CLEAR;
    if (kind == BSHIP_REPLY_SUNK || kind == BSHIP_REPLY_MINE)
        return bship_is_first_shot(shot) &&
               (kind == BSHIP_REPLY_SUNK || rules->mine_class != BSHIP_NONE);
    return bship_role_is_counted(shot.role) ? kind == BSHIP_REPLY_BLIND
                                            : kind == BSHIP_REPLY_MISS || kind == BSHIP_REPLY_HIT;
}

/* For the last reply to a call that is counted. */
static bship_status import_count(const bship_chart *chart, bship_role role,
                                 const bship_reply *reply, bship_compact_reply *compact)
{
    bship_reply given;
    BSHIP_STRUCT_IN(&given, reply);
    int most = 1;
    for (int i = bship_chart_call_start(chart, chart->answered);
         i < chart->answered && role != BSHIP_ROLE_ANY; i++)
        most += chart->log[i].role == role;
    compact->count = given.count;
    return given.count >= 0 && given.count <= most ? BSHIP_OK : BSHIP_ERROR_REPLY;
}

/* Keeps what the rules tell of the caller's reply, and refuses one that lacks any of it. */
static bship_status import_reply(const bship_chart *chart, const bship_reply *reply,
                                 bship_compact_reply *compact, bship_cellset wreck)
{
    const bship_rules *rules = chart->rules;
    bship_shot shot = {.role = bship_role_of_shots(rules) & BSHIP_ROLE_HEAD, .last = true};
    if (bship_chart_awaits_reply(chart))
        shot = chart->log[chart->answered];
    shot.repeated = !bship_cells_has(chart->unknown, reply->cell);
    *compact = (bship_compact_reply){.cell = reply->cell, .kind = reply->kind, .ship = BSHIP_NONE};
    if (!may_answer(rules, shot, reply->kind))
        return BSHIP_ERROR_REPLY;
    bool sunk = reply->kind == BSHIP_REPLY_SUNK;
    if (bship_role_is_counted(shot.role))
        return shot.last && !sunk ? import_count(chart, shot.role, reply, compact) : BSHIP_OK;
    if (sunk ? bship_names_ships(rules)
             : bship_tells_ship(rules) && reply->kind == BSHIP_REPLY_HIT && !shot.repeated) {
        if (reply->ship < 0 || reply->ship >= rules->must_sink)
            return BSHIP_ERROR_REPLY;
        compact->ship = reply->ship;
    }
    return sunk ? import_sinking(rules, reply, compact, wreck) : BSHIP_OK;
}

bship_status bship_chart_record(bship_chart *chart, const bship_reply *reply)
{
    bship_compact_reply compact;
    bship_cellset wreck;
    bship_status status = chart ? BSHIP_STRUCT_STATUS(reply) : BSHIP_ERROR_NULL;
    if (!status)
        status = bship_chart_validate_shot(chart, reply->cell);
    if (!status)
        status = import_reply(chart, reply, &compact, wreck);
    if (!status)
        bship_chart_apply(chart, &compact);
    return status;
}

bship_status bship_chart_reply(const bship_chart *chart, int32_t index, bship_reply *reply)
{
    bship_status status = chart ? BSHIP_STRUCT_STATUS(reply) : BSHIP_ERROR_NULL;
    if (!status)
        status = bship_index_status(index, chart->replies);
    if (status)
        return status;
    bship_compact_reply compact = bship_chart_reply_to(chart, bship_chart_find_reply(chart, index));
    bship_reply_export(chart->rules, &compact, reply);
    return BSHIP_OK;
}
