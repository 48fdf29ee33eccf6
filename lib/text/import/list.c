/* A list of ships or of shots, with remarks above and below it. */

#include "text/import/import.h"

typedef struct {
    bship_import *import;
    bship_table table;
    int number; /* Of the last item, if they are numbered; or BSHIP_NONE. */
    bool started;
    uint64_t named; /* For bship_fleet_add_typed(). */
} list_reader;

/* Takes a bullet, or a number that follows `*number`; or the `fleet = [` of a program. */
static void take_bullet(const bship_rules *rules, bship_span *line, int *number)
{
    enum { BULLET = 0x2022 };
    bship_token_next(line);
    bship_span rest = *line;
    bship_span ahead = *line;
    bship_coordinate coordinate;
    int item = *number;
    if (bship_span_number(&rest, &item)) {
        bool in_order = item - 1 == *number || (item == 1 && *number == BSHIP_NONE);
        if (!in_order || bship_coordinate_scan(&ahead, &coordinate))
            return;
        bship_span_accept(&rest, '.');
    } else if (bship_span_letters(&rest) > 0) {
        if (!bship_span_gap(&rest) || !bship_span_keyword(&rest, "=") ||
            bship_span_peek(rest) != '[')
            return;
    } else {
        uint32_t bullet = bship_span_take(&rest);
        if (!bship_is_dash(bullet) && bullet != '*' && bullet != BULLET)
            return;
    }
    if (bship_punctuation(bship_span_peek(rest)) && bship_token_next(&rest) &&
        !bship_take_ship_name(rules, &ahead)) {
        line->start = rest.start;
        *number = item;
    }
}

/* B4, any alphabet and off the board; and slips such as BB4, B4miss and B,4. */
static bool starts_like_cell(bship_span line)
{
    bship_coordinate coordinate;
    int letters = bship_span_letters(&line);
    if (letters == 0)
        return bship_span_peek(line) == '(' || bship_coordinate_scan(&line, &coordinate);
    if (letters == 1)
        bship_token_next_past_sign(&line);
    int number = 0;
    return letters <= 2 && bship_span_number(&line, &number) && (letters == 1 || number < 100);
}

/* A title may start with the word of a call too, so what follows it must suit. */
static bool starts_like_call(const bship_import *import, bship_span line)
{
    bship_token_next(&line);
    int kind = import->chart ? bship_take_word(&line, bship_call_words) : BSHIP_NONE;
    if (kind == BSHIP_NONE || !bship_token_next(&line))
        return kind == BSHIP_CALL_PASS;
    if (kind == BSHIP_CALL_LAUNCH && import->rules->settings.weapon_count > 0)
        return true;
    return kind != BSHIP_CALL_PASS && bship_coordinate_scan(&line, &(bship_coordinate){0});
}

/* Whether a line starts with an item that could be played, and has no remark. */
static bool is_playable(const bship_import *import, bship_span text)
{
    const bship_rules *rules = import->rules;
    bship_reader quiet = {.text = text};
    bship_item_line line = {.rest = text};
    if (import->chart) {
        bship_typed_shot shot;
        return !bship_take_shot(rules, &quiet, &line, &shot) && !line.remark;
    }
    bship_typed_ship ship;
    bship_cellset body;
    return !bship_take_ship(rules, &quiet, &line, &ship) && !line.remark &&
           bship_points_body(rules, ship.cells.points, ship.cells.count, body) &&
           (!ship.ships || ship.ships == bship_mines(rules) ||
            ship.ships & bship_ships_shaped(rules, ship.cells.points, ship.cells.count));
}

bool bship_line_is_item(const bship_import *import, bship_span line)
{
    int number = BSHIP_NONE;
    take_bullet(import->rules, &line, &number);
    return starts_like_call(import, line) || is_playable(import, line);
}

/* A row of a table stands as it is if it makes an item only without the header. */
static bool rewrite_row(const list_reader *list, bship_span line, bship_span item,
                        bship_table_row *row)
{
    if (list->table.columns == 0)
        return false;
    bship_table_rewrite(list->import, &list->table, line, row);
    return row->length < BSHIP_LONGEST_ITEM &&
           (list->table.binding || !is_playable(list->import, item) ||
            is_playable(list->import, bship_span_of(row->text, (size_t)row->length)));
}

/* Whether a character more, less or other would make an item of a line that names no cell. */
static bool is_slip_from_item(const list_reader *list, bship_span line)
{
    char label[BSHIP_MAX_CELL_TEXT];
    bship_rules_write_label(list->import->rules, 0, label, sizeof label, NULL);
    const char *const fixes[] = {"1", "", " ", label};
    line = bship_span_trim(line);
    /* Only a size and a direction are as short as the cell, and may come before it. */
    int tries = bship_span_length(line) < BSHIP_LONGEST_ITEM ? 3 : 0;
    for (bship_span rest = line; tries > 0 && bship_token_next(&rest);) {
        /* The slip is in the cell, so it is in a token that has a digit or is no word. */
        bship_span token = bship_token_take(&rest);
        bship_span digits = token;
        int letters = bship_span_letters(&digits);
        if (letters > 2 && !bship_is_digit(bship_span_peek(digits)))
            continue;
        tries--;
        int edits = 2 * (bship_span_empty(digits) ? 1 : BSHIP_COUNT_OF(fixes));
        /* Where a name has run into the cell, the slip is near the first digit. */
        const char *from =
            letters > BSHIP_MAX_CELL_TEXT ? digits.start - BSHIP_MAX_CELL_TEXT : token.start;
        for (bship_span at = {from, line.end};
             at.start <= token.end && at.start <= digits.start + BSHIP_MAX_CELL_TEXT;
             bship_span_take(&at)) {
            for (int edit = 0; edit < edits; edit++) {
                char text[BSHIP_LONGEST_ITEM + BSHIP_MAX_CELL_TEXT];
                bship_span tail = at;
                if (edit % 2)
                    bship_span_take(&tail);
                size_t head = (size_t)(at.start - line.start);
                size_t fix = strlen(fixes[edit / 2]);
                memcpy(text, line.start, head);
                memcpy(text + head, fixes[edit / 2], fix);
                memcpy(text + head + fix, tail.start, bship_span_length(tail));
                if (is_playable(list->import,
                                bship_span_of(text, head + fix + bship_span_length(tail))))
                    return true;
            }
            if (bship_span_empty(at))
                break;
        }
    }
    return false;
}

static bool is_grid_row(const bship_import *import, bship_span line)
{
    bship_row row;
    return bship_row_split(import, line, &row) == BSHIP_LINE_ROW;
}

/* Whether a line that does not start like a cell could yet be an item, or the row of a grid. */
static bool could_be_data(const list_reader *list, bship_span line, bship_span item)
{
    static const char *const stray[] = {"stray", NULL};
    const bship_import *import = list->import;
    bship_span rest = item;
    if (bship_take_word(&rest, stray) == 0 ||
        (bship_take_ship_name(import->rules, &rest) &&
         (bship_token_next_past_sign(&rest)
              ? starts_like_cell(rest) || bship_take_word(&rest, stray) == 0
              : list->started)))
        return true;
    rest = item;
    for (int words = 0; !bship_span_empty(rest);) {
        bship_span ahead = rest;
        /* A title may end in a cell, which as a shot would need a reply. */
        if (bship_take_board_cell(import->rules, &ahead) &&
            (import->fleet || words < 2 || list->table.columns > 0 || bship_token_next(&ahead)))
            return true;
        if (import->chart &&
            bship_take_reply(import->rules, &(bship_span){rest.start, rest.end}) != BSHIP_NONE)
            return true;
        const char *start = rest.start;
        while (bship_span_letters(&rest) > 0 || bship_span_number(&rest, &(int){0}))
            continue;
        words += rest.start > start;
        bship_span_take(&rest);
    }
    bship_table_row rewritten;
    if (rewrite_row(list, line, item, &rewritten) &&
        bship_span_length(bship_token_peek(line)) < bship_span_length(bship_span_trim(line)))
        item = bship_span_of(rewritten.text, (size_t)rewritten.length);
    return is_grid_row(import, line) || is_slip_from_item(list, item);
}

/* In `C7, E7, G9` no two cells are side by side, so each is a ship. */
static bool is_row_of_singles(const bship_rules *rules, const bship_typed_ship *ship)
{
    const bship_point *points = ship->cells.points;
    for (int i = 0; i < ship->cells.count; i++)
        for (int j = 0; j < i; j++)
            if (abs(points[i].column - points[j].column) + abs(points[i].row - points[j].row) == 1)
                return false;
    return !ship->stray && bship_ships_shaped(rules, points, 1);
}

static bship_status add_ship(list_reader *list, const bship_reader *reader, bship_item_line *line)
{
    bship_fleet *fleet = list->import->fleet;
    bship_typed_ship ship;
    bship_status status = bship_take_ship(fleet->rules, reader, line, &ship);
    bool singles =
        !status && (ship.ships ? ship.ships == bship_mines(fleet->rules) && !ship.stray
                               : line->by_commas && is_row_of_singles(fleet->rules, &ship));
    for (int i = 0, count = singles ? ship.cells.count : 1; !status && i < count; i++) {
        ship.cells.count = singles ? 1 : ship.cells.count;
        ship.cells.points[0] = ship.cells.points[i];
        status = bship_fleet_add_typed(fleet, reader, &ship, &list->named);
    }
    return status;
}

static bship_status add_call(bship_chart *chart, const bship_reader *reader, int kind,
                             bship_item_line *line)
{
    bship_typed_call call;
    bship_status status =
        bship_call_line_read(chart->rules, reader, bship_token_next, kind, &line->rest, &call);
    if (status)
        return status;
    bship_span rest = line->rest;
    if (bship_token_next(&rest) && bship_is_remark_beside(chart->rules, rest, false) &&
        bship_take_word(&(bship_span){rest.start, rest.end}, bship_call_words) == BSHIP_NONE) {
        line->remark = rest.start;
        line->rest.start = rest.end;
    }
    return bship_typed_call_play(&(bship_caller){.chart = chart}, reader, &call);
}

static bship_status add_shot(bship_chart *chart, const bship_reader *reader, bship_item_line *line)
{
    bship_token_next(&line->rest);
    int kind = bship_take_word(&line->rest, bship_call_words);
    if (kind != BSHIP_NONE)
        return add_call(chart, reader, kind, line);
    bship_typed_shot shot;
    bship_status status = bship_take_shot(chart->rules, reader, line, &shot);
    return status || shot.reply.cell == BSHIP_NONE ? status
                                                   : bship_chart_add_typed(chart, reader, &shot);
}

static bship_status add_items(list_reader *list, const bship_reader *reader, bship_item_line *line)
{
    bship_status status;
    do
        status = list->import->fleet ? add_ship(list, reader, line)
                                     : add_shot(list->import->chart, reader, line);
    while (!status && bship_token_next(&line->rest));
    return status;
}

static bship_status read_list_line(list_reader *list, bship_span text, bship_span item)
{
    bship_import *import = list->import;
    bship_error *error = import->reader.error;
    bship_item_line line = {.rest = item};
    bship_table_row row;
    bship_status status;
    if (!rewrite_row(list, text, item, &row)) {
        status = add_items(list, &import->reader, &line);
    } else {
        bship_span side = list->table.side;
        if (side.start && !bship_span_equal(side, row.side))
            return BSHIP_REFUSE_AT(&import->reader, row.side.start, TWO_PLAYERS, side, row.side);
        list->table.side = row.side;
        line.rest = bship_span_of(row.text, (size_t)row.length);
        bship_span fault = line.rest;
        status = add_items(list, &(bship_reader){.text = line.rest, .error = error}, &line);
        line.remark = line.remark ? row.from[line.remark - row.text] : NULL;
        if (status && bship_error_wanted(error) && error->line > 0) {
            while (--error->column > 0)
                bship_span_take(&fault);
            bship_reader_locate(&import->reader, row.from[fault.start - row.text]);
        }
    }
    if (line.remark)
        bship_note_remark(&import->remarks, line.remark);
    return status;
}

static bool is_decoration(const bship_rules *rules, bship_span line)
{
    bship_span rest = line;
    while (bship_token_next(&rest) && (*rest.start == '-' || *rest.start == '_'))
        rest.start++;
    return bship_span_empty(rest) ||
           (!bship_is_letter(bship_span_peek(rest)) && bship_line_is_ruling(rules, line));
}

bship_status bship_import_list(bship_import *import, int *sound)
{
    list_reader list = {.import = import, .number = BSHIP_NONE};
    bship_span closing = {0};
    bship_status status = BSHIP_OK;
    *sound = BSHIP_NONE;
    for (bship_span line; !status && bship_reader_line(&import->reader, &line);) {
        if (is_decoration(import->rules, line))
            continue;
        bship_span item = line;
        int number = list.number;
        take_bullet(import->rules, &item, &number);
        bool cell_first = starts_like_cell(item) || starts_like_call(import, item);
        if (!list.started && !cell_first && bship_table_open(import, line, &list.table)) {
            *sound = import->chart ? 0 : BSHIP_NONE;
        } else if (!cell_first && !could_be_data(&list, line, item)) {
            closing = list.started && !closing.start ? bship_span_trim(line) : closing;
            if (!bship_pass_over(import, line))
                return BSHIP_REFUSE_AT(&import->reader, line.start, TOO_MANY_REMARKS,
                                       BSHIP_MOST_REMARK_LINES);
        } else if (closing.start) {
            return BSHIP_REFUSE_AT(&import->reader, closing.start, REMARK_IN_LIST, closing);
        } else {
            list.started = true;
            list.number = number;
            status = read_list_line(&list, line, item);
            if (!status || *sound > 0 || cell_first || !is_grid_row(import, line))
                *sound = bship_max(*sound, 0) + !status;
        }
    }
    return status;
}
