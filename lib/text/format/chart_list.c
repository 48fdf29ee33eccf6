/* A chart as its shots, in order. */

#include "chart/clues.h"
#include "chart/log.h"
#include "text/format/format.h"

/* What a chart would take without a word, but is surely not what was meant. */
static bship_status check_typed_shot(const bship_chart *chart, const bship_reader *reader,
                                     const bship_typed_shot *shot)
{
    const bship_rules *rules = chart->rules;
    const bship_reply *reply = &shot->reply;
    if (reply->kind == BSHIP_REPLY_PENDING)
        return BSHIP_REFUSE_AT(reader, shot->at, REPLY_PENDING);
    if (reply->kind > BSHIP_REPLY_SUNK || bship_chart_validate_shot(chart, reply->cell))
        return BSHIP_OK;
    bship_cellset hits;
    bship_chart_ship_hits(chart, hits);
    bool hit = bship_cells_has(hits, reply->cell);
    if (!bship_cells_has(chart->unknown, reply->cell) && hit != (reply->kind != BSHIP_REPLY_MISS)) {
        bship_cell_name name = bship_name_cell(rules, reply->cell);
        return hit ? BSHIP_REFUSE_AT(reader, shot->at, KNOWN_AS_HIT, name.text)
                   : BSHIP_REFUSE_AT(reader, shot->at, KNOWN_AS_WATER, name.text);
    }
    if (reply->kind == BSHIP_REPLY_SUNK && rules->reveal == BSHIP_REVEAL_HIT &&
        bship_cells_count(hits, rules->words) + 1 < rules->ship_cells)
        return BSHIP_REFUSE_AT(reader, shot->at, SUNK_BEFORE_WIN);
    if (reply->wreck_count > 0 && reply->size != reply->wreck_count)
        return BSHIP_REFUSE_AT(reader, shot->details, WRECK_OF_OTHER_SIZE, reply->size,
                               reply->wreck_count);
    return BSHIP_OK;
}

bship_status bship_chart_add_typed(bship_chart *chart, const bship_reader *reader,
                                   const bship_typed_shot *shot)
{
    if (chart->rules->turn == BSHIP_TURN_SALVO)
        bship_chart_reopen_salvo(chart, shot->reply.cell);
    bship_status status = check_typed_shot(chart, reader, shot);
    if (status)
        return status;
    return bship_typed_shot_confirm(chart, reader, shot, bship_chart_record(chart, &shot->reply));
}

static bship_status read_call_line(bship_chart *chart, const bship_reader *reader, int kind,
                                   bship_span line)
{
    bship_typed_call call;
    bship_status status = bship_call_line_read(chart->rules, reader, NULL, kind, &line, &call);
    if (!status && !bship_span_empty(line))
        return BSHIP_REFUSE_AT(reader, line.start, RECORD_LINE_TOO_LONG, line);
    return status ? status : bship_typed_call_play(&(bship_caller){.chart = chart}, reader, &call);
}

bship_status bship_chart_list_read(bship_reader *reader, bship_chart *chart)
{
    bship_status status = BSHIP_OK;
    bship_typed_shot shot;
    for (bship_span line; !status && bship_reader_filled_line(reader, &line);) {
        int kind = bship_take_call_word(&line);
        if (kind != BSHIP_NONE)
            status = read_call_line(chart, reader, kind, line);
        else if (!(status = bship_shot_line_read(chart->rules, reader, line, &shot)))
            status = bship_chart_add_typed(chart, reader, &shot);
    }
    return status;
}

/* Wasted shots that the log had no room for are written as repeats of the first. */
static void write_dropped_shots(bship_writer *writer, const bship_chart *chart, bship_shot first)
{
    bool hit = first.kind == BSHIP_REPLY_HIT || first.kind == BSHIP_REPLY_SUNK;
    bship_compact_reply repeat = {.cell = first.cell,
                                  .kind = hit ? BSHIP_REPLY_HIT : BSHIP_REPLY_MISS,
                                  .ship = bship_tells_ship(chart->rules) ? first.ship : BSHIP_NONE};
    if (bship_role_of_shots(chart->rules) == BSHIP_ROLE_BLIND)
        repeat.kind = BSHIP_REPLY_BLIND;
    for (int i = 0; i < chart->dropped && bship_shot_counts(chart->rules, true); i++)
        bship_shot_line_write(writer, chart->rules, &repeat, true);
}

void bship_chart_list_write(bship_writer *writer, const bship_chart *chart)
{
    int first = chart->dropped > 0 ? bship_chart_find_reply(chart, 0) : BSHIP_NONE;
    for (int start = 0, end; start < chart->length; start = end) {
        end = bship_call_lines_write(writer, chart, start, BSHIP_NONE);
        if (start <= first && first < end)
            write_dropped_shots(writer, chart, chart->log[first]);
    }
}
