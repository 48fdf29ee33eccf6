/* A shot and its reply, as a line of a chart or a record: `D4 sunk C4 D4 E4`. */

#include "text/format/format.h"

bool bship_rules_have_reply(const bship_rules *rules, int kind)
{
    if (kind <= BSHIP_REPLY_MINE)
        return kind < BSHIP_REPLY_MINE || bship_mines(rules);
    for (int weapon = 0; weapon < rules->settings.weapon_count; weapon++) {
        int does = rules->settings.weapons[weapon].kind;
        if (does >= BSHIP_WEAPON_COUNT && (does == BSHIP_WEAPON_SHOW) == (kind > BSHIP_REPLY_BLIND))
            return true;
    }
    return kind == BSHIP_REPLY_BLIND && rules->reveal == BSHIP_REVEAL_COUNT;
}

bship_status bship_typed_shot_complete(const bship_rules *rules, const bship_reader *reader,
                                       const bship_typed_cells *wreck, bship_typed_shot *shot)
{
    bship_reply *reply = &shot->reply;
    reply->struct_size = sizeof *reply;
    reply->ship = bship_bits_count(shot->ships) == 1 ? bship_bits_lowest(shot->ships) : BSHIP_NONE;
    reply->wreck_count = wreck->count;
    if (reply->kind != BSHIP_REPLY_SUNK)
        return BSHIP_OK;
    if (bship_max(wreck->count, reply->size) > BSHIP_MAX_SHIP_SIZE)
        return BSHIP_REFUSE_AT(reader, shot->details, WRECK_TOO_LARGE, BSHIP_MAX_SHIP_SIZE);
    bool holds_shot = wreck->count == 0;
    for (int i = 0; i < wreck->count; i++) {
        reply->wreck[i] = bship_cell_at(rules, wreck->points[i].column, wreck->points[i].row);
        if (reply->wreck[i] == BSHIP_NONE)
            return BSHIP_REFUSE_AT(reader, shot->details, WRECK_OFF_BOARD);
        holds_shot |= reply->wreck[i] == reply->cell;
    }
    if (!holds_shot)
        return BSHIP_REFUSE_AT(reader, shot->details, WRECK_WITHOUT_SHOT,
                               bship_name_cell(rules, reply->cell).text);

    /* A name or a list of cells gives the size too, and a lone cell is its own wreck. */
    int size = bship_size_shared_by(rules, shot->ships);
    if (size > 0 && reply->size > 0 && size != reply->size)
        return BSHIP_REFUSE_AT(reader, shot->details, SIZE_OF_OTHER_SHIP, size, reply->size);
    if (reply->size == 0)
        reply->size = size > 0 ? size : wreck->count;
    if (reply->size == 1 && wreck->count == 0 && bship_tells_wreck(rules) &&
        !bship_wreck_follows_from_hits(rules))
        reply->wreck[reply->wreck_count++] = reply->cell;
    return BSHIP_OK;
}

bship_status bship_shot_line_read(const bship_rules *rules, const bship_reader *reader,
                                  bship_span line, bship_typed_shot *shot)
{
    bship_reply *reply = &shot->reply;
    bship_point point;
    bship_span_skip_spaces(&line);
    shot->at = line.start;
    bool sound = bship_take_strict_place(rules, &line, &point) &&
                 (reply->cell = bship_cell_at(rules, point.column, point.row)) != BSHIP_NONE &&
                 bship_span_gap(&line);
    for (reply->kind = BSHIP_REPLY_PENDING; sound; reply->kind++)
        if (!(sound = reply->kind <= BSHIP_REPLY_CLEAR) ||
            bship_span_keyword(&line, bship_reply_words[reply->kind]))
            break;

    shot->details = line.start;
    bool named = sound && bship_reply_names_ship(rules, reply->kind);
    shot->ships = named ? bship_take_strict_ship(rules, &line) : 0;
    reply->size = reply->count = 0;
    shot->counted =
        sound && reply->kind > BSHIP_REPLY_SUNK && bship_span_number(&line, &reply->count);
    bship_typed_cells wreck;
    wreck.count = 0;
    if (sound && reply->kind == BSHIP_REPLY_SUNK && !shot->ships) {
        if (bship_span_number(&line, &reply->size))
            sound = reply->size > 0 && bship_span_gap(&line);
        for (const char *at = line.start; sound && bship_take_strict_place(rules, &line, &point);
             at = line.start) {
            bship_status status = bship_typed_cells_add(
                &wreck, reader, (bship_span){at, line.start}, point.column, point.row, false);
            if (status)
                return status;
            sound = bship_span_gap(&line);
        }
    }
    if (!sound || !bship_span_empty(line))
        return BSHIP_REFUSE_AT(reader, line.start, NOT_STRICT_SHOT, bship_name_cell(rules, 0).text);
    return bship_typed_shot_complete(rules, reader, &wreck, shot);
}

void bship_shot_line_write(bship_writer *writer, const bship_rules *rules,
                           const bship_compact_reply *reply, bool last)
{
    bship_write_cell(writer, rules, reply->cell);
    bship_write_byte(writer, ' ');
    bship_write_text(writer, bship_reply_words[reply->kind]);
    /* Only false hits make a wreck too long to list, and then they imply it. */
    int cells = reply->wreck ? bship_cells_count(reply->wreck, rules->words) : 0;
    cells = cells <= BSHIP_MAX_SHIP_SIZE ? cells : 0;
    if (reply->ship != BSHIP_NONE) {
        bship_write_byte(writer, ' ');
        bship_write_ship(writer, rules, reply->ship);
    } else if (reply->size != cells) {
        bship_write_byte(writer, ' ');
        bship_write_number(writer, reply->size);
    } else if (reply->count > 0 || (last && reply->kind == BSHIP_REPLY_BLIND)) {
        bship_write_byte(writer, ' ');
        bship_write_number(writer, reply->count);
    }
    for (int i = 0, cell = BSHIP_NONE; i < cells; i++) {
        cell = bship_cells_next(reply->wreck, rules->words, cell + 1);
        bship_write_byte(writer, ' ');
        bship_write_cell(writer, rules, cell);
    }
    bship_write_byte(writer, '\n');
}

static bship_status refuse_repeat(const bship_chart *chart, const bship_reader *reader,
                                  const bship_typed_shot *shot)
{
    int cell = shot->reply.cell;
    bship_cell_name name = bship_name_cell(chart->rules, cell);
    bool marked = !bship_cells_has(chart->fired, cell) && !bship_cells_has(chart->unknown, cell);
    bship_status status = marked ? BSHIP_REFUSE_AT(reader, shot->at, CELL_MARKED, name.text)
                                 : BSHIP_REFUSE_AT(reader, shot->at, CELL_FIRED_AT, name.text);
    if (bship_error_wanted(reader->error))
        reader->error->cell = cell;
    return status;
}

static bship_status refuse_reply(const bship_chart *chart, const bship_reader *reader,
                                 const bship_typed_shot *shot)
{
    const char *ships[BSHIP_MAX_SHIPS + 1];
    int kind = shot->reply.kind;
    bship_role role = bship_chart_awaits_reply(chart) ? (bship_role)chart->log[chart->answered].role
                                                      : bship_role_of_shots(chart->rules);
    if (bship_role_is_counted(role) && kind == BSHIP_REPLY_BLIND)
        return BSHIP_REFUSE_AT(reader, shot->details, COUNT_NOT_TOLD);
    if (role == BSHIP_ROLE_BLIND && kind < BSHIP_REPLY_SUNK)
        return BSHIP_REFUSE_AT(reader, shot->at, BLIND_NEEDED,
                               bship_name_cell(chart->rules, shot->reply.cell).text);
    if (kind > BSHIP_REPLY_SUNK || !bship_role_fires(role))
        return BSHIP_REFUSE_AT(reader, shot->at, REPLY_OUT_OF_PLACE,
                               bship_name_cell(chart->rules, shot->reply.cell).text,
                               bship_reply_words[kind]);
    if (!bship_cells_has(chart->unknown, shot->reply.cell))
        return BSHIP_REFUSE_AT(reader, shot->details, REPEAT_SUNK);
    if (!bship_names_ships(chart->rules))
        return bship_tells_wreck(chart->rules)
                   ? BSHIP_REFUSE_AT(reader, shot->details, WRECK_NEEDED)
                   : BSHIP_REFUSE_AT(reader, shot->details, SIZE_NEEDED);
    if (shot->ships)
        return BSHIP_REFUSE_AT(reader, shot->details, NAME_SHARED);
    if (!bship_tells_ship(chart->rules))
        return BSHIP_REFUSE_AT(reader, shot->details, SUNK_NAME_NEEDED);
    if (bship_rules_list_names(chart->rules, ships) == 0)
        return BSHIP_REFUSE_AT(reader, shot->details, SHIP_NUMBER_NEEDED);
    return BSHIP_REFUSE_AT(reader, shot->details, SHIP_NAME_NEEDED, ships);
}

/* Refuses a detail that the chart has dropped, or that it holds otherwise. */
static bship_status check_details_kept(const bship_chart *chart, const bship_reader *reader,
                                       const bship_typed_shot *shot)
{
    const bship_rules *rules = chart->rules;
    const bship_reply *reply = &shot->reply;
    const char *reveal = bship_reveal_words[rules->reveal];
    if (reply->kind > BSHIP_REPLY_SUNK) {
        bship_shot logged = chart->log[chart->answered - 1];
        bool has_count = logged.last && bship_role_is_counted(logged.role);
        bool sound = shot->counted ? has_count : !has_count || reply->kind == BSHIP_REPLY_MINE;
        return sound ? BSHIP_OK : BSHIP_REFUSE_AT(reader, shot->details, COUNT_MISPLACED);
    }
    if (reply->kind != BSHIP_REPLY_SUNK) {
        int ship = shot->ships ? chart->log[chart->answered - 1].ship : BSHIP_NONE;
        if (!shot->ships || (ship != BSHIP_NONE && shot->ships & bship_bit(ship)))
            return BSHIP_OK;
        return bship_tells_ship(rules)
                   ? BSHIP_REFUSE_AT(reader, shot->details, REPEAT_OTHER_SHIP)
                   : BSHIP_REFUSE_AT(reader, shot->details, SHIP_UNTOLD, reveal);
    }
    const bship_sinking *sinking = &chart->sinkings[chart->sunk - 1];
    const uint64_t *wreck = bship_chart_wreck(chart, chart->sunk - 1);
    int known = sinking->whole ? bship_cells_count(wreck, rules->words) : 0;
    bool same_cells = reply->wreck_count == 0 || reply->wreck_count == known;
    for (int i = 0; i < reply->wreck_count; i++)
        same_cells &= bship_cells_has(wreck, reply->wreck[i]);
    if (!same_cells)
        return BSHIP_REFUSE_AT(reader, shot->details, WRECK_UNTOLD, reveal);
    bool classed = sinking->ship_class != BSHIP_NONE;
    if (reply->size > 0 && !bship_tells_size(rules) &&
        reply->size != (classed ? rules->classes[sinking->ship_class].size : known))
        return BSHIP_REFUSE_AT(reader, shot->details, SIZE_UNTOLD, reveal);
    if (shot->ships && !(classed && shot->ships & rules->classes[sinking->ship_class].ships))
        return BSHIP_REFUSE_AT(reader, shot->details, SHIP_UNTOLD, reveal);
    return BSHIP_OK;
}

bship_status bship_typed_shot_confirm(const bship_chart *chart, const bship_reader *reader,
                                      const bship_typed_shot *shot, bship_status recorded)
{
    switch (recorded) {
    case BSHIP_OK:
        return check_details_kept(chart, reader, shot);
    case BSHIP_ERROR_REPEATED:
        return refuse_repeat(chart, reader, shot);
    case BSHIP_ERROR_REPLY:
        return refuse_reply(chart, reader, shot);
    case BSHIP_ERROR_SALVO:
        return BSHIP_REFUSE_AT(reader, shot->at, OTHER_CELLS_DUE,
                               bship_name_cells(chart, chart->answered, chart->length).text);
    case BSHIP_ERROR_GAME_OVER:
        return BSHIP_REFUSE_AT(reader, shot->at, SHOT_AFTER_WIN);
    default:
        return bship_report_at(reader, shot->at, recorded);
    }
}
