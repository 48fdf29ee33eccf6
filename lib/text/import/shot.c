/* A shot in a list: a cell and then its reply, or a reply and then the cells that had it. */

#include "text/import/import.h"

static bship_status take_shot_cell(const bship_rules *rules, const bship_reader *reader,
                                   bship_span *line, bship_typed_shot *shot)
{
    bship_coordinate coordinate;
    int cell = BSHIP_NONE;
    shot->at = line->start;
    bship_status status =
        bship_coordinate_scan(line, &coordinate)
            ? bship_coordinate_cell(rules, reader, &coordinate, &cell)
            : BSHIP_REFUSE_AT(reader, line->start, NOT_A_SHOT, bship_token_peek(*line),
                              bship_name_cell(rules, 0).text);
    shot->reply.cell = cell;
    return status;
}

static bship_status take_reply_kind(const bship_rules *rules, const bship_reader *reader,
                                    bship_span *line, int32_t *kind)
{
    const char *replies[BSHIP_REPLY_CLEAR + 1] = {NULL};
    for (int reply = BSHIP_REPLY_MISS, count = 0; reply <= BSHIP_REPLY_CLEAR; reply++)
        if (bship_rules_have_reply(rules, reply))
            replies[count++] = bship_reply_words[reply];
    const char *at = line->start;
    if (!bship_token_next_past_sign(line))
        return BSHIP_REFUSE_AT(reader, at, REPLY_NEEDED, replies);
    *kind = bship_span_accept(line, '?') ? BSHIP_REPLY_PENDING : bship_take_reply(rules, line);
    if (*kind == BSHIP_NONE)
        return BSHIP_REFUSE_AT(reader, line->start, NOT_A_REPLY, bship_token_peek(*line), replies);
    while (bship_span_accept(line, '!') || bship_span_accept(line, '.'))
        continue;
    return BSHIP_OK;
}

/* In "3 C 4 D 4" the 3 is a size, and in "4 C 4 D" a row: see whether the rest pairs off. */
static bool take_wreck_size(bship_span *line, int32_t *size)
{
    bship_span rest = *line;
    bship_coordinate coordinate;
    int spare = !bship_coordinate_scan(&rest, &coordinate);
    int number = 0;
    for (rest.start = spare ? rest.end : line->start; !bship_span_empty(rest);)
        if (bship_span_number(&rest, &number))
            spare++;
        else if ((number = bship_span_letters(&rest)) > 1)
            break;
        else if (number == 1)
            spare--;
        else
            bship_span_take(&rest);
    if (spare <= 0 || !bship_take_count(line, &number))
        return false;
    *size = number;
    return true;
}

static bool starts_next_shot(const bship_rules *rules, const bship_item_line *line)
{
    bship_span rest = line->rest;
    bship_coordinate coordinate;
    if (line->reply)
        return bship_take_reply(rules, &rest) != BSHIP_NONE ||
               bship_coordinate_scan(&rest, &coordinate);
    return bship_coordinate_scan(&rest, &coordinate) && bship_token_next_past_sign(&rest) &&
           bship_take_reply(rules, &rest) != BSHIP_NONE;
}

static bship_status refuse_detail(const bship_rules *rules, const bship_reader *reader,
                                  bship_span token, const bship_typed_shot *shot)
{
    const char *names[BSHIP_MAX_SHIPS + 1];
    if (!shot->ships && bship_reply_names_ship(rules, shot->reply.kind) &&
        bship_rules_list_names(rules, names) > 0)
        return BSHIP_REFUSE_AT(reader, token.start, NOT_THE_SHIP_HIT, token, names);
    return shot->reply.kind == BSHIP_REPLY_SUNK
               ? BSHIP_REFUSE_AT(reader, token.start, NOT_THE_WRECK, token)
               : BSHIP_REFUSE_AT(reader, token.start, AFTER_REPLY, token);
}

/* The size and the name come before the wreck's cells. */
static bship_status take_details(const bship_rules *rules, const bship_reader *reader,
                                 bship_item_line *line, bship_typed_shot *shot,
                                 bship_typed_cells *wreck)
{
    bship_reply *reply = &shot->reply;
    bship_span *rest = &line->rest;
    bool sunk = reply->kind == BSHIP_REPLY_SUNK;
    bool nameable = sunk || reply->kind == BSHIP_REPLY_HIT;
    while (bship_token_next(rest) && !starts_next_shot(rules, line)) {
        const char *at = rest->start;
        if (wreck->count == 0 &&
            ((sunk && reply->size == 0 && take_wreck_size(rest, &reply->size)) ||
             (nameable && !shot->ships && (shot->ships = bship_take_ship_name(rules, rest)))))
            continue;
        bship_status status = sunk ? bship_take_cells(rules, reader, rest, wreck) : BSHIP_OK;
        if (status)
            return status;
        if (rest->start > at)
            continue;
        if ((!shot->ships && bship_reply_names_ship(rules, reply->kind)) ||
            !bship_is_remark_beside(rules, *rest, false))
            return refuse_detail(rules, reader, bship_token_peek(*rest), shot);
        line->remark = at;
        rest->start = rest->end;
    }
    return BSHIP_OK;
}

bship_status bship_take_shot(const bship_rules *rules, const bship_reader *reader,
                             bship_item_line *line, bship_typed_shot *shot)
{
    static const char *const nothing[] = {"none", "нет", NULL};
    bship_span *rest = &line->rest;
    shot->reply.cell = BSHIP_NONE;
    shot->reply.size = shot->reply.count = 0;
    shot->ships = 0;
    shot->counted = false;
    bship_token_next(rest);
    int kind = bship_take_reply(rules, rest);
    if (kind != BSHIP_NONE) {
        bool label = bship_span_peek(*rest) == ':';
        line->reply = kind;
        if (!bship_token_next_past_sign(rest) ? label
                                              : bship_take_word(rest, nothing) != BSHIP_NONE)
            return BSHIP_OK;
    }
    shot->reply.kind = line->reply;
    bship_status status = take_shot_cell(rules, reader, rest, shot);
    if (status ||
        (!line->reply && (status = take_reply_kind(rules, reader, rest, &shot->reply.kind))))
        return status;
    bship_token_next(rest);
    shot->details = rest->start;
    shot->counted = !line->reply && shot->reply.kind > BSHIP_REPLY_SUNK &&
                    bship_span_number(rest, &shot->reply.count);
    bship_typed_cells wreck;
    wreck.count = 0;
    line->taken++;
    status = take_details(rules, reader, line, shot, &wreck);
    return status ? status : bship_typed_shot_complete(rules, reader, &wreck, shot);
}
