/* Replies going into a chart, and coming out again. */

#include "chart/chart.h"

bship_status bship_chart_validate_salvo(const bship_chart *chart, const int32_t *cells, int count)
{
    const bship_rules *rules = chart->rules;
    if (chart->afloat == 0)
        return BSHIP_ERROR_GAME_OVER;
    if (chart->calls > 0)
        return BSHIP_ERROR_OUT_OF_TURN;
    if (count < 1 || count > bship_shots_in_call(rules, rules->ship_count))
        return BSHIP_ERROR_SALVO;
    if (count == 1)
        return bship_chart_validate_shot(chart, cells[0]);

    bship_cellset salvo;
    bship_status status = bship_cells_gather(rules, cells, count, salvo);
    if (status || bship_allows_repeat(rules))
        return status;
    return bship_cells_within(salvo, chart->unknown, rules->words) ? BSHIP_OK
                                                                   : BSHIP_ERROR_REPEATED;
}

void bship_chart_call(bship_chart *chart, const int32_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        bship_cells_add(chart->called, cells[i]);
    chart->calls = count;
}

bship_status bship_chart_call_salvo(bship_chart *chart, const int32_t *cells, int32_t count)
{
    bship_status status =
        chart && cells ? bship_chart_validate_salvo(chart, cells, count) : BSHIP_ERROR_NULL;
    if (!status)
        bship_chart_call(chart, cells, count);
    return status;
}

static void drop_call(bship_chart *chart)
{
    memset(chart->called, 0, sizeof chart->called);
    chart->calls = 0;
}

void bship_chart_close_call(bship_chart *chart)
{
    if (bship_marks_borders(chart->rules))
        bship_cells_subtract(chart->unknown, chart->wreck_reach, chart->rules->words);
    for (; chart->marked < chart->sinkings; chart->marked++)
        bship_chart_sinkings(chart)[chart->marked].marked = (uint16_t)chart->replies;
    if (chart->calls > 0)
        drop_call(chart);
}

static bship_status import_sinking(const bship_rules *rules, const bship_reply *reply,
                                   bship_compact_reply *answer, bship_cellset wreck)
{
    if (bship_tells_ship(rules)) {
        answer->size = bship_class_of(rules, reply->ship)->size;
        return BSHIP_OK;
    }
    if (!bship_tells_size(rules))
        return BSHIP_OK;
    int listed = bship_tells_wreck(rules) ? reply->wreck_count : 0;
    if (bship_min(reply->size, listed) < 0 || bship_max(reply->size, listed) > BSHIP_MAX_SHIP_SIZE)
        return BSHIP_ERROR_REPLY;
    answer->size = reply->size > 0 ? reply->size : listed;
    if (listed > 0) {
        answer->wreck = wreck;
        bool sound = bship_cells_gather(rules, reply->wreck, listed, wreck) == BSHIP_OK;
        return sound && bship_cells_has(wreck, reply->cell) ? BSHIP_OK : BSHIP_ERROR_REPLY;
    }
    bool enough =
        bship_wreck_follows_from_hits(rules) || (answer->size > 0 && !bship_tells_wreck(rules));
    return enough ? BSHIP_OK : BSHIP_ERROR_REPLY;
}

/* Keeps what the rules tell of the caller's reply, and refuses one that lacks any of it. */
static bship_status import_reply(const bship_chart *chart, const bship_reply *reply,
                                 bship_compact_reply *answer, bship_cellset wreck)
{
    const bship_rules *rules = chart->rules;
    bool repeated = !bship_cells_has(chart->unknown, reply->cell);
    *answer = (bship_compact_reply){.cell = reply->cell, .kind = reply->kind, .ship = BSHIP_NONE};
    if (reply->kind < BSHIP_REPLY_MISS ||
        reply->kind > (repeated ? BSHIP_REPLY_HIT : BSHIP_REPLY_SUNK))
        return BSHIP_ERROR_REPLY;
    if (reply->kind == BSHIP_REPLY_MISS || repeated)
        return BSHIP_OK;
    if (bship_tells_ship(rules)) {
        if (!bship_rules_has_ship(rules, reply->ship))
            return BSHIP_ERROR_REPLY;
        answer->ship = reply->ship;
    }
    return reply->kind == BSHIP_REPLY_SUNK ? import_sinking(rules, reply, answer, wreck) : BSHIP_OK;
}

bship_status bship_chart_record(bship_chart *chart, const bship_reply *reply)
{
    bship_compact_reply answer;
    bship_cellset wreck;
    bship_status status = chart ? BSHIP_STRUCT_STATUS(reply) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    bship_reply given;
    BSHIP_STRUCT_IN(&given, reply);
    status = bship_chart_validate_shot(chart, given.cell);
    if (!status)
        status = import_reply(chart, &given, &answer, wreck);
    if (!status)
        bship_chart_apply(chart, &answer);
    return status;
}

int bship_chart_sinking_of(const bship_chart *chart, int shot)
{
    int sinking = 0;
    while (bship_chart_sinkings(chart)[sinking].shot != shot)
        sinking++;
    return sinking;
}

bship_compact_reply bship_chart_answer(const bship_chart *chart, int shot)
{
    bship_shot logged = bship_chart_log(chart)[shot];
    bship_compact_reply answer = {.cell = logged.cell, .kind = logged.kind, .ship = logged.ship};
    if (logged.kind == BSHIP_REPLY_SUNK) {
        int sinking = bship_chart_sinking_of(chart, shot);
        answer.size = bship_chart_sinkings(chart)[sinking].size;
        answer.wreck = bship_tells_wreck(chart->rules) ? bship_chart_wreck(chart, sinking) : NULL;
    }
    return answer;
}

bship_compact_reply bship_chart_answer_at(const bship_chart *chart, int cell, int kind,
                                          bool repeated)
{
    if (kind != BSHIP_REPLY_PENDING && !repeated)
        return bship_chart_answer(chart, bship_chart_order(chart)[cell]);
    bool named = kind == BSHIP_REPLY_HIT && bship_cells_has(chart->hit, cell);
    int ship = named ? bship_chart_log(chart)[bship_chart_order(chart)[cell]].ship : BSHIP_NONE;
    return (bship_compact_reply){.cell = cell, .kind = kind, .ship = ship};
}

void bship_reply_export(const bship_rules *rules, const bship_compact_reply *answer,
                        bship_reply *reply)
{
    bship_reply ours = {
        .cell = answer->cell, .kind = answer->kind, .ship = answer->ship, .size = answer->size};
    /* Only false hits can run to more cells than any ship has, and they imply the wreck anyway. */
    if (answer->wreck && bship_cells_list(answer->wreck, rules->words, ours.wreck,
                                          BSHIP_MAX_SHIP_SIZE, &ours.wreck_count))
        ours.wreck_count = 0;
    BSHIP_STRUCT_OUT(reply, &ours);
}

bship_status bship_chart_reply(const bship_chart *chart, int32_t index, bship_reply *reply)
{
    bship_status status = chart ? BSHIP_STRUCT_STATUS(reply) : BSHIP_ERROR_NULL;
    if (!status)
        status = bship_index_status(index, chart->replies);
    if (status)
        return status;
    bship_compact_reply answer = bship_chart_answer(chart, index);
    bship_reply_export(chart->rules, &answer, reply);
    return BSHIP_OK;
}

void bship_chart_rewind(bship_chart *chart, int replies)
{
    /* Each reply is heard again in place: it is read before anything of it is overwritten. */
    int wasted = chart->wasted;
    int marked = chart->marked;
    bship_chart_init(chart, chart->rules);
    for (int shot = 0, due = 0; shot < replies; shot++) {
        bship_compact_reply answer = bship_chart_answer(chart, shot);
        if (answer.kind == BSHIP_REPLY_SUNK)
            due = chart->sinkings < marked ? bship_chart_sinkings(chart)[chart->sinkings].marked
                                           : BSHIP_MAX_CELLS;
        /* Leaving a call open holds the marks back until they were first made. */
        chart->calls = shot + 1 < bship_min(due, replies) ? 2 : 0;
        bship_chart_apply(chart, &answer);
    }
    chart->wasted = wasted;
}
