/*
 * Writing a chart: calling shots, applying their replies, and going back.
 *
 * A log has room for every cell, and for as many repeats again, so firing never allocates. When
 * that runs out the repeats are dropped, and only counted; a game reserves more room first, and so
 * keeps them all. A call with a head reserves room of its own.
 */

#ifndef BSHIP_CHART_LOG_H
#define BSHIP_CHART_LOG_H

#include "chart/wrecks.h"

/* A chart and its arrays are one block of this size, which may lie inside another. */
size_t bship_chart_size(const bship_rules *rules);

/* Makes an empty chart in such a block. It borrows the rules. */
void bship_chart_init(bship_chart *chart, const bship_rules *rules);

/* Mends a block that was copied as bytes. False if a reserved log could not be copied too. */
bool bship_chart_relocate(bship_chart *chart);

void bship_chart_clear(bship_chart *chart);

/* It allocates, and so may fail, only for calls with heads. */
bship_status bship_chart_assign(bship_chart *chart, const bship_chart *other);

/* Makes room for so many more shots, which bship_chart_unreserve() must free in the end. */
bship_status bship_chart_reserve(bship_chart *chart, int shots);
void bship_chart_unreserve(bship_chart *chart);

/* The rare steps of the inline functions below, which run for every shot. */
int bship_chart_find_pending(const bship_chart *chart, int cell);
void bship_chart_drop_repeats(bship_chart *chart, const bship_shot *shots);
void bship_chart_bring_forward(bship_chart *chart, int cell);
void bship_chart_mark_borders(bship_chart *chart);
void bship_chart_apply_special(bship_chart *chart, const bship_compact_reply *reply);

/* Whether the rules let this cell be fired at now. */
static inline bship_status bship_chart_validate_shot(const bship_chart *chart, int cell)
{
    if (chart->afloat == 0)
        return BSHIP_ERROR_GAME_OVER;
    if (!bship_rules_has_cell(chart->rules, cell))
        return BSHIP_ERROR_OFF_BOARD;
    if (bship_chart_awaits_reply(chart))
        return bship_chart_find_pending(chart, cell) != BSHIP_NONE ? BSHIP_OK : BSHIP_ERROR_SALVO;
    if (bship_cells_has(chart->unknown, cell))
        return BSHIP_OK;
    return bship_is_land(chart->rules, cell)   ? BSHIP_ERROR_LAND
           : bship_allows_repeat(chart->rules) ? BSHIP_OK
                                               : BSHIP_ERROR_REPEATED;
}

/* Whether they let these be called now, if they are no more than the shooter has guns for. */
bship_status bship_chart_validate_salvo(const bship_chart *chart, const int32_t *cells, int count);

/* Logs a valid call as pending. Its shots are the events from `event` on. */
BSHIP_SPECIALISED void bship_chart_call(bship_chart *chart, const int32_t *cells, int count,
                                        int event)
{
    if (chart->length + count > chart->capacity)
        bship_chart_drop_repeats(chart, chart->log);
    for (int i = 0; i < count; i++)
        chart->log[chart->length++] =
            (bship_shot){.cell = (uint16_t)cells[i],
                         .ship = BSHIP_NONE,
                         .event = (unsigned)(event + i) & BSHIP_EVENT_MASK,
                         .role = bship_role_of_shots(chart->rules) & BSHIP_ROLE_HEAD,
                         .repeated = !bship_cells_has(chart->unknown, cells[i]),
                         .last = i == count - 1};
}

/* The same for a call with a head, which needs no reply. With no cells it is complete. */
bship_status bship_chart_call_with_head(bship_chart *chart, bship_shot head, bship_role role,
                                        const int32_t *cells, int count, int event);

/* OK, or TOO_LARGE. */
bship_status bship_chart_has_room_for_clue(const bship_chart *chart);

/* The same for the call of another chart that starts at a shot, and for its head, if any. */
bship_status bship_chart_call_again(bship_chart *chart, const bship_chart *other, int shot);

/* Logs the reply to the pending shot that is due, and brings the caches up to date. */
BSHIP_SPECIALISED void bship_chart_log_reply(bship_chart *chart, const bship_compact_reply *reply,
                                             bool blind)
{
    int cell = reply->cell;
    bship_shot *shot = &chart->log[chart->answered];
    if (bship_cells_has(chart->unknown, cell)) {
        bship_cells_remove(chart->unknown, cell);
        bship_cells_add(chart->fired, cell);
        chart->hit[cell >> 6] |= (uint64_t)(reply->kind != BSHIP_REPLY_MISS && !blind)
                                 << (cell & 63);
        chart->order[cell] = chart->answered;
        chart->replies++;
        shot->ship = (int8_t)reply->ship;
    } else {
        chart->repeats++;
        if (reply->kind == BSHIP_REPLY_HIT && bship_cells_has(chart->hit, cell) &&
            bship_tells_ship(chart->rules))
            shot->ship = bship_chart_shot_at(chart, cell)->ship;
    }
    shot->kind = (uint8_t)reply->kind;
    chart->answered++;

    if (reply->kind >= BSHIP_REPLY_SUNK && !blind)
        bship_chart_sink(chart, reply);
    if (chart->marked < chart->sunk && (shot->last || chart->afloat == 0))
        bship_chart_mark_borders(chart);
}

/* Makes a valid shot the next to be answered. It is a call by itself unless one is pending. */
BSHIP_SPECIALISED bship_role bship_chart_make_due(bship_chart *chart, int32_t cell)
{
    if (!bship_chart_awaits_reply(chart))
        bship_chart_call(chart, &cell, 1, 0);
    else if (chart->log[chart->answered].cell != cell)
        bship_chart_bring_forward(chart, cell);
    return chart->log[chart->answered].role;
}

/* Logs the reply to a valid shot. */
BSHIP_SPECIALISED void bship_chart_apply(bship_chart *chart, const bship_compact_reply *reply)
{
    if (bship_chart_make_due(chart, reply->cell) == BSHIP_ROLE_SHOT)
        bship_chart_log_reply(chart, reply, false);
    else
        bship_chart_apply_special(chart, reply);
}

/* Gives a chart that has another's log up to `start` the answered entries from there to `end`. */
bship_status bship_chart_follow(bship_chart *chart, const bship_chart *other, int start, int end);

/* Goes back to just before a shot was answered; if it starts a call, to before it was called. */
void bship_chart_rewind(bship_chart *chart, int shot);

/*
 * For a list that does not say where salvoes end. If a cell was marked so lately that it could
 * belong to the salvo that marked it, that salvo is opened again, with the cell pending.
 */
void bship_chart_reopen_salvo(bship_chart *chart, int cell);

#endif
