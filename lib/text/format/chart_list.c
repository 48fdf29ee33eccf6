/* A chart as its shots, in order. */

#include "chart/log.h"
#include "text/format/format.h"

bship_status bship_chart_call_typed(bship_chart *chart, const bship_reader *reader, const char *at,
                                    const bship_typed_cells *salvo)
{
    int32_t cells[BSHIP_MAX_CELLS];
    for (int i = 0; i < salvo->count; i++)
        cells[i] = bship_cell_at(chart->rules, salvo->points[i].column, salvo->points[i].row);
    bship_status status = bship_chart_call_salvo(chart, cells, salvo->count);
    if (status == BSHIP_ERROR_SALVO)
        return BSHIP_REFUSE_AT(reader, at, NO_SUCH_SALVO);
    if (status == BSHIP_ERROR_OUT_OF_TURN)
        return BSHIP_REFUSE_AT(reader, at, SALVO_UNANSWERED);
    return bship_report_at(reader, at, status);
}

/* What a chart would take without a word, but is surely not what was meant. */
static bship_status check_typed_shot(const bship_chart *chart, const bship_reader *reader,
                                     const bship_typed_shot *shot)
{
    const bship_rules *rules = chart->rules;
    const bship_reply *reply = &shot->reply;
    if (reply->kind == BSHIP_REPLY_PENDING)
        return BSHIP_REFUSE_AT(reader, shot->at, REPLY_PENDING);
    if (bship_chart_validate_shot(chart, reply->cell))
        return BSHIP_OK;
    bool hit = bship_cells_has(chart->hit, reply->cell);
    if (!bship_cells_has(chart->unknown, reply->cell) && hit != (reply->kind != BSHIP_REPLY_MISS)) {
        bship_cell_name name = bship_name_cell(rules, reply->cell);
        return hit ? BSHIP_REFUSE_AT(reader, shot->at, KNOWN_AS_HIT, name.text)
                   : BSHIP_REFUSE_AT(reader, shot->at, KNOWN_AS_WATER, name.text);
    }
    if (reply->kind == BSHIP_REPLY_SUNK && !bship_tells_sinkings(rules) &&
        bship_cells_count(chart->hit, rules->words) + 1 < rules->ship_cells)
        return BSHIP_REFUSE_AT(reader, shot->at, SUNK_BEFORE_WIN);
    if (reply->wreck_count > 0 && reply->size != reply->wreck_count)
        return BSHIP_REFUSE_AT(reader, shot->details, WRECK_OF_OTHER_SIZE, reply->size,
                               reply->wreck_count);
    return BSHIP_OK;
}

bship_status bship_chart_add_typed(bship_chart *chart, const bship_reader *reader,
                                   const bship_typed_shot *shot)
{
    bship_chart_reopen_salvo(chart, shot->reply.cell);
    bship_status status = check_typed_shot(chart, reader, shot);
    if (status)
        return status;
    return bship_typed_shot_confirm(chart, reader, shot, bship_chart_record(chart, &shot->reply));
}

static bship_status read_salvo_line(bship_chart *chart, const bship_reader *reader, bship_span line)
{
    const char *at = line.start;
    bship_typed_cells salvo;
    salvo.count = 0;
    bship_status status = BSHIP_OK;
    for (bship_point point; !status && !bship_span_empty(line);) {
        bship_span typed = line;
        if (!bship_take_strict_place(chart->rules, &line, &point) || !bship_span_gap(&line))
            return BSHIP_REFUSE_AT(reader, typed.start, NOT_A_CELL, bship_span_word(&line),
                                   bship_name_cell(chart->rules, 0).text);
        status = bship_typed_cells_add(&salvo, reader, typed, point.column, point.row, false);
    }
    return status ? status : bship_chart_call_typed(chart, reader, at, &salvo);
}

bship_status bship_chart_list_read(bship_reader *reader, bship_chart *chart)
{
    bship_status status = BSHIP_OK;
    bship_typed_shot shot;
    for (bship_span line; !status && bship_reader_filled_line(reader, &line);)
        if (bship_span_keyword(&line, "salvo"))
            status = read_salvo_line(chart, reader, line);
        else if (!(status = bship_shot_line_read(chart->rules, reader, line, &shot)))
            status = bship_chart_add_typed(chart, reader, &shot);
    return status;
}

static void write_salvo_line(bship_writer *writer, const bship_chart *chart, int start, int end)
{
    bship_write_text(writer, "salvo");
    for (int shot = start; shot < end; shot++) {
        bship_write_byte(writer, ' ');
        bship_write_cell(writer, chart->rules, chart->log[shot].cell);
    }
    bship_write_byte(writer, '\n');
}

/* Wasted shots that the log had no room for are written as repeats of the first. */
static void write_dropped_shots(bship_writer *writer, const bship_chart *chart)
{
    bship_shot first = chart->log[0];
    bship_compact_reply repeat = {
        .cell = first.cell, .kind = bship_min(first.kind, BSHIP_REPLY_HIT), .ship = first.ship};
    for (int i = 0; i < chart->dropped && bship_shot_counts(chart->rules, true); i++)
        bship_shot_line_write(writer, chart->rules, &repeat);
}

void bship_chart_list_write(bship_writer *writer, const bship_chart *chart)
{
    for (int start = 0, end; start < chart->length; start = end) {
        end = bship_chart_call_end(chart, start);
        if (end > start + 1 || end > chart->answered)
            write_salvo_line(writer, chart, start, end);
        for (int shot = start; shot < end && shot < chart->answered; shot++) {
            bship_compact_reply reply = bship_chart_reply_to(chart, shot);
            bship_shot_line_write(writer, chart->rules, &reply);
        }
        if (start == 0)
            write_dropped_shots(writer, chart);
    }
}
