/* A chart as its shots, in order. */

#include "text/chart_text.h"
#include "text/list.h"
#include "text/shot_line.h"

static const char *const salvo_words[] = {"salvo", NULL};

static bship_status read_salvo_line(const bship_reader *reader, bship_span line, bship_chart *chart)
{
    const char *at = line.start;
    int32_t cells[BSHIP_MAX_CELLS];
    int count = 0;
    for (int cell = 0; count < BSHIP_MAX_CELLS && bship_fields_next(&line); cells[count++] = cell) {
        bship_status status = bship_shot_line_cell(chart->rules, reader, &line, &cell);
        if (status)
            return status;
    }
    bship_status status =
        bship_fields_next(&line) ? BSHIP_ERROR_SALVO : bship_chart_call_salvo(chart, cells, count);
    if (!status)
        return BSHIP_OK;
    return BSHIP_FAIL_AT(reader, at, status, "%s",
                         status == BSHIP_ERROR_SALVO ? "these rules have no salvo of this size"
                         : status == BSHIP_ERROR_OUT_OF_TURN
                             ? "the last salvo is not fully answered"
                             : bship_status_text(status));
}

/* What a chart would take without a word, but is surely not what was meant. */
static bship_status check_typed_shot(const bship_chart *chart, const bship_reader *reader,
                                     const bship_shot_line *shot)
{
    const bship_rules *rules = chart->rules;
    const bship_reply *reply = &shot->reply;
    if (reply->kind == BSHIP_REPLY_PENDING)
        return BSHIP_FAIL_AT(reader, shot->at, BSHIP_ERROR_REPLY,
                             "this shot has no reply: miss, hit or sunk");
    if (bship_chart_validate_shot(chart, reply->cell))
        return BSHIP_OK;
    bool hit = bship_cells_has(chart->hit, reply->cell);
    if (!bship_cells_has(chart->unknown, reply->cell) && hit != (reply->kind != BSHIP_REPLY_MISS))
        return BSHIP_FAIL_AT(reader, shot->at, BSHIP_ERROR_IMPOSSIBLE, "%s is already known as %s",
                             bship_name_cell(rules, reply->cell).text, hit ? "a hit" : "water");
    if (reply->kind == BSHIP_REPLY_SUNK && !bship_tells_sinkings(rules) &&
        bship_cells_count(chart->hit, rules->words) + 1 < rules->ship_cells)
        return BSHIP_FAIL_AT(reader, shot->at, BSHIP_ERROR_REPLY,
                             "under reveal=hit only the winning reply says sunk");
    if (reply->wreck_count > 0 && reply->size != reply->wreck_count)
        return BSHIP_FAIL_AT(reader, shot->details, BSHIP_ERROR_IMPOSSIBLE,
                             "this ship has %d cells, but its wreck has %d", reply->size,
                             reply->wreck_count);
    return BSHIP_OK;
}

static bship_status read_shot_line(const bship_reader *reader, bship_span line, bship_chart *chart)
{
    bship_shot_line shot;
    bship_status status = bship_shot_line_read(chart, reader, line, &shot);
    if (status)
        return status;
    bship_chart_reopen_salvo(chart, shot.reply.cell);
    status = check_typed_shot(chart, reader, &shot);
    if (status)
        return status;
    return bship_shot_line_confirm(chart, reader, &shot, bship_chart_record(chart, &shot.reply));
}

bship_status bship_chart_list_read(bship_reader *reader, bship_chart *chart)
{
    bship_status status = BSHIP_OK;
    int number = BSHIP_NONE;
    for (bship_span line; !status && bship_list_line(chart->rules, reader, &line, &number);)
        status = bship_fields_take_word(&line, salvo_words) == 0
                     ? read_salvo_line(reader, line, chart)
                     : read_shot_line(reader, line, chart);
    return status;
}

static void write_salvo_line(bship_writer *writer, const bship_chart *chart, int start, int end)
{
    bship_write_text(writer, salvo_words[0]);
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
