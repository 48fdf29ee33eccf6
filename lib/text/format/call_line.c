/*
 * The lines of a chart or a record that are about a whole call:
 *
 *     salvo A1 B2            launch Bomb C3 down        pass
 *     blind A1 B2 C3 2       scan A1-C3 1+
 *
 * Those of the first row announce it, and a shot's line then answers each of its cells. Those of
 * the second answer with a count all the cells that are due; if none is, they are the call too.
 */

#include "chart/launch.h"
#include "chart/log.h"
#include "game/game.h"
#include "text/format/format.h"

const char *const bship_call_words[] = {"salvo", "blind", "scan", "launch", "pass", NULL};

typedef struct {
    const bship_rules *rules;
    const bship_reader *reader;
    bship_separator_fn next; /* Or NULL. */
    bship_span *line;
} call_reader;

static bool next_field(const call_reader *read, bship_span *line)
{
    if (read->next)
        return read->next(line);
    bship_span_skip_spaces(line);
    return !bship_span_empty(*line);
}

static bship_status refuse_cell(const call_reader *read)
{
    bship_span word = bship_span_word(read->line);
    return BSHIP_REFUSE_AT(read->reader, word.start, NOT_A_CELL, word,
                           bship_name_cell(read->rules, 0).text);
}

static bship_status find_cell(const call_reader *read, const bship_coordinate *typed, int *cell)
{
    bship_span rest = typed->text;
    if (!read->next && !bship_take_strict_place(read->rules, &rest, &(bship_point){0}))
        return BSHIP_REFUSE_AT(read->reader, rest.start, NOT_A_CELL, rest,
                               bship_name_cell(read->rules, 0).text);
    return bship_coordinate_cell(read->rules, read->reader, typed, cell);
}

static bship_status read_cells(const call_reader *read, bship_typed_call *call)
{
    bship_cellset named = {0};
    bship_coordinate typed[2];
    while (next_field(read, read->line) && bship_scan_corners(read->line, typed)) {
        if (!read->next && !bship_span_gap(read->line))
            return BSHIP_REFUSE_AT(
                read->reader, typed[0].text.start, NOT_A_CELL,
                bship_span_word(&(bship_span){typed[0].text.start, read->line->end}),
                bship_name_cell(read->rules, 0).text);
        int corners[2];
        bship_status status = find_cell(read, &typed[0], &corners[0]);
        if (status || (status = find_cell(read, &typed[1], &corners[1])))
            return status;
        bship_point a = bship_point_of(read->rules, corners[0]);
        bship_point b = bship_point_of(read->rules, corners[1]);
        int width = abs(a.column - b.column) + 1;
        for (int i = 0; i < width * (abs(a.row - b.row) + 1); i++) {
            int cell = bship_cell_at(read->rules, bship_min(a.column, b.column) + i % width,
                                     bship_min(a.row, b.row) + i / width);
            if (bship_cells_has(named, cell))
                return BSHIP_REFUSE_AT(read->reader, typed[0].text.start, CELL_NAMED_TWICE);
            bship_cells_add(named, cell);
            call->cells[call->count++] = cell;
        }
    }
    if (call->kind == BSHIP_CALL_SALVO ? !bship_span_empty(*read->line) : call->count == 0)
        return refuse_cell(read);
    return BSHIP_OK;
}

static bship_status read_count(const call_reader *read, bship_typed_call *call)
{
    bship_span *line = read->line;
    bship_span typed = *line;
    bool sound = bship_span_number(line, &call->least);
    call->most = bship_span_accept(line, '+') ? INT_MAX : call->least;
    if (call->most == call->least && bship_is_dash(bship_span_peek(*line)))
        sound &= bship_span_take(line) && bship_span_number(line, &call->most);
    const char *end = line->start;
    if (sound && (!next_field(read, line) || line->start > end))
        return BSHIP_OK;
    return BSHIP_REFUSE_AT(read->reader, typed.start, NOT_A_COUNT, typed);
}

/* One name may start another, so the longest that a cell follows is taken. */
static bship_status read_launch(const call_reader *read, bship_launch *launch)
{
    const bship_settings *settings = &read->rules->settings;
    const char *names[BSHIP_MAX_WEAPONS + 1] = {NULL};
    next_field(read, read->line);
    bship_span typed = *read->line;
    bship_coordinate aim;
    *launch = (bship_launch){.struct_size = sizeof *launch, .weapon = BSHIP_NONE};
    for (int weapon = 0; weapon < settings->weapon_count; weapon++) {
        bship_span rest = typed;
        bship_coordinate found;
        names[weapon] = settings->weapons[weapon].name;
        if (bship_take_exact_name(&rest, bship_span_of(names[weapon], BSHIP_NUL_TERMINATED)) &&
            next_field(read, &rest) && bship_coordinate_scan(&rest, &found) &&
            rest.start > read->line->start) {
            launch->weapon = weapon;
            aim = found;
            *read->line = rest;
        }
    }
    if (launch->weapon == BSHIP_NONE)
        return names[0] ? BSHIP_REFUSE_AT(read->reader, typed.start, NOT_A_LAUNCH, typed, names)
                        : BSHIP_REFUSE_AT(read->reader, typed.start, NO_WEAPONS);
    int cell = BSHIP_NONE;
    bship_status status = find_cell(read, &aim, &cell);
    launch->cell = cell;
    bship_span rest = *read->line;
    if (status || !next_field(read, &rest) || !bship_is_letter(bship_span_peek(rest)))
        return status;
    bship_span word = rest;
    bship_span_letters(&rest);
    word.end = read->line->start = rest.start;
    launch->orientation = bship_span_find(word, bship_orientation_words);
    if (launch->orientation == BSHIP_NONE)
        return BSHIP_REFUSE_AT(read->reader, word.start, NOT_AN_ORIENTATION, word,
                               bship_orientation_words);
    return BSHIP_OK;
}

bship_status bship_call_line_read(const bship_rules *rules, const bship_reader *reader,
                                  bship_separator_fn next, int kind, bship_span *line,
                                  bship_typed_call *call)
{
    call_reader read = {rules, reader, next, line};
    next_field(&read, line);
    call->kind = kind;
    call->at = line->start;
    call->count = 0;
    if (kind >= BSHIP_CALL_LAUNCH)
        return kind == BSHIP_CALL_PASS ? BSHIP_OK : read_launch(&read, &call->launch);
    bship_status status = read_cells(&read, call);
    return status || kind == BSHIP_CALL_SALVO ? status : read_count(&read, call);
}

int bship_take_call_word(bship_span *line)
{
    for (int kind = 0; bship_call_words[kind]; kind++)
        if (bship_span_keyword(line, bship_call_words[kind]))
            return kind;
    return BSHIP_NONE;
}

/* A chart does not know the shooter's own fleet, so a salvo that depends on it has any length. */
static bship_status call_salvo(bship_chart *chart, const bship_typed_call *call)
{
    const bship_rules *rules = chart->rules;
    if (rules->turn != BSHIP_TURN_SALVO || rules->salvo > 0)
        return bship_chart_call_salvo(chart, call->cells, call->count);
    bship_status status = bship_chart_validate_salvo(chart, call->cells, call->count);
    if (!status)
        bship_chart_call(chart, call->cells, call->count, 0);
    return status;
}

static bship_status call_in_chart(bship_chart *chart, const bship_typed_call *call)
{
    switch (call->kind) {
    case BSHIP_CALL_SCAN:
        return bship_chart_add_clue(chart, call->cells, call->count, call->least, call->most);
    case BSHIP_CALL_LAUNCH:
        return bship_chart_launch(chart, &call->launch);
    case BSHIP_CALL_PASS:
        return chart->afloat == 0                  ? BSHIP_ERROR_GAME_OVER
               : bship_chart_awaits_reply(chart)   ? BSHIP_ERROR_OUT_OF_TURN
               : chart->length >= BSHIP_MAX_EVENTS ? BSHIP_ERROR_TOO_LARGE
                                                   : bship_chart_log_pass(chart, 0);
    default:
        return call_salvo(chart, call);
    }
}

static bship_status enter_call(const bship_caller *caller, const bship_reader *reader,
                               const bship_typed_call *call)
{
    bship_game *game = caller->game;
    if (call->kind == BSHIP_CALL_BLIND && caller->chart->rules->reveal != BSHIP_REVEAL_COUNT)
        return BSHIP_REFUSE_AT(reader, call->at, NOT_BLIND);
    if (call->kind == BSHIP_CALL_SCAN && game)
        return BSHIP_REFUSE_AT(reader, call->at, SCAN_WITHOUT_LAUNCH);
    bship_status status = !game                           ? call_in_chart(caller->chart, call)
                          : call->kind == BSHIP_CALL_PASS ? bship_game_pass(game, caller->side)
                          : call->kind == BSHIP_CALL_LAUNCH
                              ? bship_game_launch(game, caller->side, &call->launch)
                              : bship_game_fire_salvo(game, caller->side, call->cells, call->count);
    if (status == BSHIP_ERROR_TOO_LARGE && call->kind == BSHIP_CALL_SCAN)
        return BSHIP_REFUSE_AT(reader, call->at, TOO_MANY_CLUES, BSHIP_MAX_CLUES);
    switch (status) {
    case BSHIP_ERROR_SALVO:
        return BSHIP_REFUSE_AT(reader, call->at, NO_SUCH_SALVO);
    case BSHIP_ERROR_OUT_OF_TURN:
        return BSHIP_REFUSE_AT(reader, call->at, SALVO_UNANSWERED);
    case BSHIP_ERROR_CONFLICT:
        return BSHIP_REFUSE_AT(reader, call->at, CLUE_CONTRADICTS, call->count);
    case BSHIP_ERROR_EMPTY:
        return BSHIP_REFUSE_AT(reader, call->at, LAUNCH_TOUCHES_NOTHING);
    default:
        return bship_report_at(reader, call->at, status);
    }
}

/* A rectangle may also take in what a weapon passes over: land, and cells that were fired at. */
static bool names_cells_due(const bship_chart *chart, const bship_typed_call *call)
{
    bship_cellset due = {0};
    for (int shot = chart->answered; shot < chart->length; shot++)
        bship_cells_add(due, chart->log[shot].cell);
    for (const int32_t *cell = call->cells; cell < call->cells + call->count; cell++) {
        if (!bship_cells_has(due, *cell) && !bship_cells_has(chart->fired, *cell) &&
            !bship_is_land(chart->rules, *cell))
            return false;
        bship_cells_remove(due, *cell);
    }
    return bship_cells_count(due, chart->rules->words) == 0;
}

static bship_status answer_with_count(const bship_caller *caller, const bship_reader *reader,
                                      const bship_typed_call *call)
{
    bship_chart *chart = caller->chart;
    bship_role role = chart->log[chart->answered].role;
    if (!bship_role_is_counted(role) ||
        (role == BSHIP_ROLE_BLIND) != (call->kind == BSHIP_CALL_BLIND))
        return BSHIP_REFUSE_AT(reader, call->at, SALVO_UNANSWERED);
    if (!names_cells_due(chart, call))
        return BSHIP_REFUSE_AT(reader, call->at, OTHER_CELLS_DUE,
                               bship_name_cells(chart, chart->answered, chart->length).text);
    if (call->most != (role == BSHIP_ROLE_ANY && call->least > 0 ? INT_MAX : call->least))
        return BSHIP_REFUSE_AT(reader, call->at, COUNT_NOT_TOLD);
    bship_reply reply = {
        .struct_size = sizeof reply, .kind = BSHIP_REPLY_BLIND, .count = call->least};
    bship_status status = BSHIP_OK;
    while (!status && (reply.cell = bship_chart_pending(chart)) != BSHIP_NONE)
        status = caller->game ? bship_game_answer(caller->game, &reply)
                              : bship_chart_record(chart, &reply);
    return status ? BSHIP_REFUSE_AT(reader, call->at, COUNT_NOT_TOLD) : BSHIP_OK;
}

bship_status bship_typed_call_play(const bship_caller *caller, const bship_reader *reader,
                                   const bship_typed_call *call)
{
    bool counts = call->kind == BSHIP_CALL_BLIND || call->kind == BSHIP_CALL_SCAN;
    bship_status status = counts && bship_chart_awaits_reply(caller->chart)
                              ? BSHIP_OK
                              : enter_call(caller, reader, call);
    if (status || !counts || !bship_chart_awaits_reply(caller->chart))
        return status;
    return answer_with_count(caller, reader, call);
}

static void write_keyword(bship_writer *writer, int kind, int side)
{
    bship_write_text(writer, bship_call_words[kind]);
    bship_write_text(writer, side == BSHIP_NONE ? "" : side ? " 1" : " 0");
    bship_write_text(writer, kind == BSHIP_CALL_PASS ? "\n" : " ");
}

static bool is_only_counted(const bship_chart *chart, int start, int end)
{
    for (int shot = start; shot < end; shot++)
        if (chart->log[shot].kind != BSHIP_REPLY_BLIND)
            return false;
    return start < end;
}

int bship_call_lines_write(bship_writer *writer, const bship_chart *chart, int start, int side)
{
    int end = bship_chart_call_end(chart, start);
    bship_shot first = chart->log[start];
    bool announced = first.role == BSHIP_ROLE_HEAD;
    start += announced;
    if (first.kind == BSHIP_REPLY_PASS) {
        write_keyword(writer, BSHIP_CALL_PASS, side);
    } else if (first.kind == BSHIP_REPLY_LAUNCH) {
        write_keyword(writer, BSHIP_CALL_LAUNCH, side);
        bship_write_launch(writer, chart->rules, first);
        bship_write_byte(writer, '\n');
    }
    if (is_only_counted(chart, start, end)) {
        write_keyword(writer,
                      bship_role_fires(chart->log[start].role) ? BSHIP_CALL_BLIND : BSHIP_CALL_SCAN,
                      side);
        bship_write_call_cells(writer, chart, start, end);
        bship_write_byte(writer, ' ');
        bship_write_count(writer, chart, end - 1, chart->log[end - 1].count);
        bship_write_byte(writer, '\n');
        return end;
    }
    /* In a record the rules say where a salvo ends, unless turns are free. */
    if (!announced &&
        (side == BSHIP_NONE ? end > start + 1 || end > chart->answered
                            : end > start + 1 && chart->rules->turn == BSHIP_TURN_FREE)) {
        announced = true;
        write_keyword(writer, BSHIP_CALL_SALVO, side);
        bship_write_call_cells(writer, chart, start, end);
        bship_write_byte(writer, '\n');
    }
    for (int shot = start; shot < end && (shot < chart->answered || !announced); shot++) {
        bship_compact_reply reply = bship_chart_reply_to(chart, shot);
        bship_write_text(writer, side == BSHIP_NONE ? "" : side ? "shot 1 " : "shot 0 ");
        bship_shot_line_write(writer, chart->rules, &reply, chart->log[shot].last);
    }
    return end;
}
