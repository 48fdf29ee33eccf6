#include "text/shot_line.h"

#include "text/fields.h"

bship_status bship_shot_line_cell(const bship_rules *rules, const bship_reader *reader,
                                  bship_span *line, int *cell)
{
    bship_coordinate coordinate;
    bship_fields_next(line);
    if (bship_coordinate_scan(line, &coordinate))
        return bship_coordinate_cell(rules, reader, &coordinate, cell);
    bship_span field = bship_fields_peek(*line);
    return BSHIP_FAIL_AT(reader, field.start, BSHIP_ERROR_SYNTAX,
                         "\"%.*s\" is not a cell; a shot is written as %s miss", BSHIP_QUOTE(field),
                         bship_name_cell(rules, 0).text);
}

static bship_status read_reply_kind(const bship_reader *reader, bship_span *line, int32_t *kind)
{
    bship_span rest = *line;
    bship_fields_next_past_dash(line);
    *kind = bship_span_accept(line, '?') ? BSHIP_REPLY_PENDING : bship_fields_take_reply(line);
    if (*kind != BSHIP_NONE) {
        while (bship_span_accept(line, '!') || bship_span_accept(line, '.'))
            continue;
        return BSHIP_OK;
    }
    if (bship_span_empty(*line))
        return BSHIP_FAIL_AT(reader, rest.start, BSHIP_ERROR_SYNTAX,
                             "this shot has no reply: miss, hit or sunk");
    bship_span field = bship_fields_peek(*line);
    return BSHIP_FAIL_AT(reader, field.start, BSHIP_ERROR_SYNTAX,
                         "\"%.*s\" is not a reply: miss, hit or sunk", BSHIP_QUOTE(field));
}

static bship_status keep_wreck(const bship_rules *rules, const bship_reader *reader,
                               const bship_typed_cells *cells, bship_shot_line *shot)
{
    bship_reply *reply = &shot->reply;
    if (cells->count > BSHIP_MAX_SHIP_SIZE || reply->size > BSHIP_MAX_SHIP_SIZE)
        return BSHIP_FAIL_AT(reader, shot->details, BSHIP_ERROR_REPLY, "no ship has over %d cells",
                             BSHIP_MAX_SHIP_SIZE);
    bool holds_shot = cells->count == 0;
    for (int i = 0; i < cells->count; i++) {
        reply->wreck[i] = bship_cell_at(rules, cells->points[i].column, cells->points[i].row);
        if (reply->wreck[i] == BSHIP_NONE)
            return BSHIP_FAIL_AT(reader, shot->details, BSHIP_ERROR_OFF_BOARD,
                                 "this wreck runs off the board");
        holds_shot |= reply->wreck[i] == reply->cell;
    }
    reply->wreck_count = cells->count;
    if (!holds_shot)
        return BSHIP_FAIL_AT(reader, shot->details, BSHIP_ERROR_REPLY,
                             "this wreck leaves out %s, the cell that sank it",
                             bship_name_cell(rules, reply->cell).text);
    return BSHIP_OK;
}

static bship_status refuse_detail(const bship_reader *reader, bship_span line, int kind)
{
    bship_span field = bship_fields_peek(line);
    return BSHIP_FAIL_AT(
        reader, field.start, BSHIP_ERROR_SYNTAX,
        kind == BSHIP_REPLY_SUNK  ? "\"%.*s\" is not the size, a cell or the name of the ship sunk"
        : kind == BSHIP_REPLY_HIT ? "\"%.*s\" is not the name of the ship hit"
                                  : "\"%.*s\" follows the reply; each shot has a line to itself",
        BSHIP_QUOTE(field));
}

/* In "3 C 4 D 4" the 3 is a size, and in "4 C 4 D" a row: see whether the rest pairs off. */
static bool has_spare_number(bship_span line)
{
    int spare = 0;
    for (int number; !bship_span_empty(line);)
        if (bship_span_number(&line, &number))
            spare++;
        else if (bship_span_letters(&line) > 0)
            spare--;
        else
            bship_span_take(&line);
    return spare > 0;
}

static bool take_size(bship_span *line, int32_t *size)
{
    bship_span ahead = *line;
    bship_coordinate coordinate;
    int count = 0;
    if ((bship_coordinate_scan(&ahead, &coordinate) && !has_spare_number(*line)) ||
        !bship_fields_take_count(line, &count))
        return false;
    *size = count;
    return true;
}

static bship_status read_details(const bship_rules *rules, const bship_reader *reader,
                                 bship_span line, uint64_t ships, bship_shot_line *shot)
{
    bship_reply *reply = &shot->reply;
    bship_typed_cells cells;
    cells.count = 0;
    bool sunk = reply->kind == BSHIP_REPLY_SUNK;
    do {
        /* The size and the name come before the cells. */
        const char *at = line.start;
        if (sunk && reply->size == 0 && cells.count == 0 && take_size(&line, &reply->size))
            continue;
        if (reply->kind >= BSHIP_REPLY_HIT && !shot->ships && cells.count == 0 &&
            (shot->ships = bship_fields_take_ship(rules, &line, ships)))
            continue;
        bship_status status =
            sunk ? bship_fields_take_cells(rules, reader, &line, &cells) : BSHIP_OK;
        if (status || line.start == at)
            return status ? status : refuse_detail(reader, line, reply->kind);
    } while (bship_fields_next(&line));
    return keep_wreck(rules, reader, &cells, shot);
}

/* A name or a list of cells gives the size too, and a lone cell is its own wreck. */
static bship_status infer_details(const bship_rules *rules, const bship_reader *reader,
                                  bship_shot_line *shot)
{
    bship_reply *reply = &shot->reply;
    if (bship_bits_count(shot->ships) == 1)
        reply->ship = bship_bits_lowest(shot->ships);
    if (reply->kind != BSHIP_REPLY_SUNK)
        return BSHIP_OK;
    int size = bship_size_shared_by(rules, shot->ships);
    if (size > 0 && reply->size > 0 && size != reply->size)
        return BSHIP_FAIL_AT(reader, shot->details, BSHIP_ERROR_REPLY,
                             "that ship has %d cells, not %d", size, reply->size);
    if (reply->size == 0)
        reply->size = size > 0 ? size : reply->wreck_count;
    if (reply->size == 1 && reply->wreck_count == 0 && bship_tells_wreck(rules) &&
        !bship_wreck_follows_from_hits(rules))
        reply->wreck[reply->wreck_count++] = reply->cell;
    return BSHIP_OK;
}

/* A short cut for the commonest lines, just as we write them: a cell, its reply and any wreck. */
static bool read_plain_shot(const bship_rules *rules, const char *at, const char *end,
                            bship_shot_line *shot)
{
    bship_reply *reply = &shot->reply;
    bship_point point;
    shot->at = at;
    at = bship_plain_cell(rules, at, end, &point);
    if (!at || end - at < 4)
        return false;
    reply->cell = point.row * rules->columns + point.column;
    shot->details = end;
    if (end - at == 4 || (end - at == 5 && at[1] == 'm')) {
        reply->kind = end - at == 4 ? BSHIP_REPLY_HIT : BSHIP_REPLY_MISS;
        return end - at == 4 ? memcmp(at, " hit", 4) == 0 : memcmp(at, " miss", 5) == 0;
    }
    if (memcmp(at, " sunk", 5) != 0)
        return false;

    int count = 0;
    bool holds_shot = false;
    shot->details = at + 5 + (at + 5 < end);
    for (at += 5; at < end; count++) {
        if (count == BSHIP_MAX_SHIP_SIZE || *at != ' ' ||
            !(at = bship_plain_cell(rules, at + 1, end, &point)))
            return false;
        reply->wreck[count] = point.row * rules->columns + point.column;
        if (count > 0 && reply->wreck[count] <= reply->wreck[count - 1])
            return false;
        holds_shot |= reply->wreck[count] == reply->cell;
    }
    reply->kind = BSHIP_REPLY_SUNK;
    reply->size = reply->wreck_count = holds_shot ? count : 0;
    return holds_shot;
}

bship_status bship_shot_line_read(const bship_chart *chart, const bship_reader *reader,
                                  bship_span line, bship_shot_line *shot)
{
    const bship_rules *rules = chart->rules;
    bship_reply *reply = &shot->reply;
    reply->struct_size = sizeof *reply;
    reply->ship = BSHIP_NONE;
    reply->size = reply->wreck_count = 0;
    shot->ships = 0;
    if (read_plain_shot(rules, line.start, line.end, shot))
        return BSHIP_OK;

    bship_fields_next(&line);
    shot->at = line.start;
    int cell = BSHIP_NONE;
    bship_status status = bship_shot_line_cell(rules, reader, &line, &cell);
    reply->cell = cell;
    if (!status)
        status = read_reply_kind(reader, &line, &reply->kind);
    bool detailed = !status && bship_fields_next(&line);
    shot->details = line.start;
    if (!detailed)
        return status;

    /* A repeat can only name the ship that was hit there before. */
    uint64_t ships = UINT64_MAX;
    if (bship_cells_has(chart->fired, cell)) {
        int before = bship_chart_shot_at(chart, cell)->ship;
        ships = before == BSHIP_NONE ? 0 : bship_bit(before);
    }
    status = read_details(rules, reader, line, ships, shot);
    return status ? status : infer_details(rules, reader, shot);
}

bship_status bship_refuse_repeat(const bship_chart *chart, const bship_reader *reader,
                                 const char *at, int cell)
{
    bool marked = !bship_cells_has(chart->fired, cell) && !bship_cells_has(chart->unknown, cell);
    (void)BSHIP_FAIL_AT(reader, at, BSHIP_ERROR_REPEATED,
                        marked ? "%s is marked as water beside a wreck, so it cannot be fired at"
                               : "%s has been fired at already",
                        bship_name_cell(chart->rules, cell).text);
    if (bship_error_wanted(reader->error))
        reader->error->cell = cell;
    return BSHIP_ERROR_REPEATED;
}

static const char *what_reply_lacks(const bship_chart *chart, const bship_shot_line *shot)
{
    if (!bship_cells_has(chart->unknown, shot->reply.cell))
        return "a repeated shot is answered miss or hit, never sunk";
    if (bship_tells_ship(chart->rules))
        return shot->ships ? "several ships have that name; give its place in the fleet, as in #2"
                           : "under reveal=ship a hit names its ship, or gives its place in the "
                             "fleet, as in #2";
    return bship_tells_wreck(chart->rules)
               ? "ships may touch under these rules, so the wreck's cells must follow \"sunk\""
               : "ships may touch under these rules, so the ship's size must follow \"sunk\"";
}

/* The detail that the chart has dropped, or that it holds otherwise; or NULL. */
static const char *lost_detail(const bship_chart *chart, const bship_shot_line *shot)
{
    const bship_rules *rules = chart->rules;
    const bship_reply *reply = &shot->reply;
    if (reply->kind != BSHIP_REPLY_SUNK)
        return shot->ships && !bship_tells_ship(rules) ? "which ship was hit" : NULL;

    const bship_sinking *sinking = &chart->sinkings[chart->sunk - 1];
    const uint64_t *wreck = bship_chart_wreck(chart, chart->sunk - 1);
    int known = sinking->whole ? bship_cells_count(wreck, rules->words) : 0;
    bool same_cells = reply->wreck_count == 0 || reply->wreck_count == known;
    for (int i = 0; i < reply->wreck_count; i++)
        same_cells &= bship_cells_has(wreck, reply->wreck[i]);
    if (!same_cells)
        return "the cells of a wreck";
    bool classed = sinking->ship_class != BSHIP_NONE;
    if (reply->size > 0 && !bship_tells_size(rules) &&
        reply->size != (classed ? rules->classes[sinking->ship_class].size : known))
        return "the size of a wreck";
    if (shot->ships && !(classed && shot->ships & rules->classes[sinking->ship_class].ships))
        return "which ship sank";
    return NULL;
}

bship_status bship_shot_line_confirm(const bship_chart *chart, const bship_reader *reader,
                                     const bship_shot_line *shot, bship_status recorded)
{
    static const char *const reveals[] = {"hit", "sunk", "size", "wreck", "ship"};
    const char *lost = NULL;
    switch (recorded) {
    case BSHIP_OK:
        lost = lost_detail(chart, shot);
        if (!lost)
            return BSHIP_OK;
        return BSHIP_FAIL_AT(reader, shot->details, BSHIP_ERROR_REPLY,
                             "under reveal=%s a reply does not tell %s, and this does not follow "
                             "from the hits",
                             reveals[chart->rules->reveal], lost);
    case BSHIP_ERROR_REPEATED:
        return bship_refuse_repeat(chart, reader, shot->at, shot->reply.cell);
    case BSHIP_ERROR_REPLY:
        return BSHIP_FAIL_AT(reader, shot->details, recorded, "%s", what_reply_lacks(chart, shot));
    case BSHIP_ERROR_GAME_OVER:
        return BSHIP_FAIL_AT(reader, shot->at, recorded,
                             "this shot comes after the last ship sank");
    default:
        return BSHIP_FAIL_AT(reader, shot->at, recorded, "%s", bship_status_text(recorded));
    }
}

void bship_shot_line_write(bship_writer *writer, const bship_rules *rules,
                           const bship_compact_reply *answer)
{
    bship_write_cell(writer, rules, answer->cell);
    bship_write_byte(writer, ' ');
    bship_write_reply_kind(writer, answer->kind);
    /* Only false hits make a wreck too long to list, and then they imply it. */
    int cells = answer->wreck ? bship_cells_count(answer->wreck, rules->words) : 0;
    cells = cells <= BSHIP_MAX_SHIP_SIZE ? cells : 0;
    if (answer->ship != BSHIP_NONE) {
        bship_write_byte(writer, ' ');
        bship_write_ship(writer, rules, answer->ship);
    } else if (answer->size != cells) {
        bship_write_byte(writer, ' ');
        bship_write_number(writer, answer->size);
    }
    for (int i = 0, cell = BSHIP_NONE; i < cells; i++) {
        cell = bship_cells_next(answer->wreck, rules->words, cell + 1);
        bship_write_byte(writer, ' ');
        bship_write_cell(writer, rules, cell);
    }
    bship_write_byte(writer, '\n');
}
