/* An audit's findings as messages. People count shots from 1, and read replies as a record has
 * them. */

#include "chart/words.h"
#include "game/audit.h"

static bship_reply reply_to_event(const bship_game *game, int event)
{
    bship_reply reply = {.struct_size = sizeof reply};
    bship_game_reply(game, event, &reply);
    return reply;
}

static bship_quotation quote_reply(const bship_rules *rules, const bship_reply *reply)
{
    bship_quotation quoted;
    bship_writer writer = bship_writer_on(quoted.text, sizeof quoted.text);
    bship_write_text(&writer, bship_reply_words[reply->kind]);
    if (reply->ship != BSHIP_NONE && rules->settings.ships[reply->ship].name[0]) {
        bship_write_byte(&writer, ' ');
        bship_write_text(&writer, rules->settings.ships[reply->ship].name);
    } else if (reply->ship != BSHIP_NONE) {
        bship_write_text(&writer, " #");
        bship_write_number(&writer, reply->ship + 1);
    } else if (reply->size != reply->wreck_count) {
        bship_write_byte(&writer, ' ');
        bship_write_number(&writer, reply->size);
    } else if (reply->count > 0) {
        bship_write_byte(&writer, ' ');
        bship_write_number(&writer, reply->count);
    }
    for (int i = 0; i < reply->wreck_count; i++) {
        bship_write_byte(&writer, ' ');
        bship_write_cell(&writer, rules, reply->wreck[i]);
    }
    bship_writer_cut(&writer);
    return quoted;
}

static bship_quotation quote_count(bship_move move, int count)
{
    bship_quotation quoted;
    bship_writer writer = bship_writer_on(quoted.text, sizeof quoted.text);
    bship_write_count(&writer, move.chart, move.shot, count);
    bship_writer_cut(&writer);
    return quoted;
}

/* The cells of the call that ends with a move. */
static bship_quotation quote_call(bship_move move)
{
    int start = bship_chart_call_start(move.chart, move.shot);
    return bship_name_cells(move.chart, start + (move.chart->log[start].role == BSHIP_ROLE_HEAD),
                            move.shot + 1);
}

static bool gives_count(bship_move move)
{
    return move.chart->log[move.shot].kind == BSHIP_REPLY_BLIND && move.chart->log[move.shot].last;
}

static void write_move(bship_writer *writer, const bship_game *game, int event)
{
    bship_move move = bship_game_move(game, event);
    bship_shot shot = move.chart->log[move.shot];
    bship_write_text(writer, shot.kind == BSHIP_REPLY_PASS     ? "pass"
                             : shot.kind == BSHIP_REPLY_LAUNCH ? "launch"
                             : !gives_count(move)              ? "shot"
                             : bship_role_fires(shot.role)     ? "blind"
                                                               : "scan");
    bship_write_text(writer, move.side ? " 1" : " 0");
    if (shot.kind == BSHIP_REPLY_PASS)
        return;
    bship_write_byte(writer, ' ');
    if (shot.kind == BSHIP_REPLY_LAUNCH) {
        bship_write_launch(writer, move.chart->rules, shot);
        return;
    }
    bship_reply reply = reply_to_event(game, event);
    bship_write_text(writer, gives_count(move)
                                 ? quote_call(move).text
                                 : bship_name_cell(move.chart->rules, shot.cell).text);
    bship_write_byte(writer, ' ');
    bship_write_text(writer, gives_count(move) ? quote_count(move, reply.count).text
                                               : quote_reply(move.chart->rules, &reply).text);
}

/* The line that a record has where it parts from the other: one of play, or else its result. */
static bship_quotation quote_line(const bship_game *game, int event)
{
    bship_quotation quoted;
    bship_writer writer = bship_writer_on(quoted.text, sizeof quoted.text);
    if (event < bship_game_length(game))
        write_move(&writer, game, event);
    else
        bship_write_result(&writer, game);
    bship_writer_cut(&writer);
    return quoted;
}

const char *const bship_outcome_words[] = {"playing", "sunk", "resigned", "forfeit", "draw", NULL};

void bship_write_result(bship_writer *writer, const bship_game *game)
{
    bship_write_text(writer, "result ");
    if (game->winner != BSHIP_NONE)
        bship_write_text(writer, game->winner ? "0 " : "1 ");
    bship_write_text(writer, bship_outcome_words[game->outcome]);
}

#define DESCRIBE_FINDING(finding, message)                                                         \
    bship_message_export(message, (finding)->reason, (finding)->arguments)

static void describe_reply(const bship_audit *audit, const bship_audit_entry *entry,
                           bship_finding *finding)
{
    static const bship_reason reasons[2][3] = {
        {BSHIP_REASON_FALSE_REPLY, BSHIP_REASON_FALSE_REPLY_IN_FIRST,
         BSHIP_REASON_FALSE_REPLY_IN_SECOND},
        {BSHIP_REASON_IMPOSSIBLE_REPLY, BSHIP_REASON_IMPOSSIBLE_REPLY_IN_FIRST,
         BSHIP_REASON_IMPOSSIBLE_REPLY_IN_SECOND}};
    const bship_game *game = audit->records[entry->record];
    bship_reply given = reply_to_event(game, entry->event);
    bool impossible = entry->kind == BSHIP_FINDING_IMPOSSIBLE_REPLY;
    /* Past the point where two records part, the reply is only one record's word. */
    int record = entry->event < audit->agreed ? 0 : 1 + entry->record;
    bship_move move = bship_game_move(game, entry->event);
    const bship_rules *rules = move.chart->rules;
    const bship_reply *truth = impossible ? &given : &entry->truth;
    /* A count answers a whole call. */
    bool counts = gives_count(move) && truth->kind == BSHIP_REPLY_BLIND;
    bship_quotation cells = quote_call(move);
    bship_cell_name cell = bship_name_cell(rules, given.cell);
    bship_quotation said = counts ? quote_count(move, given.count) : quote_reply(rules, &given);
    bship_quotation right = counts ? quote_count(move, truth->count) : quote_reply(rules, truth);
    DESCRIBE_FINDING(finding, BSHIP_MESSAGE_FOR(reasons[impossible][record], entry->event + 1,
                                                entry->side, counts ? cells.text : cell.text,
                                                said.text, impossible ? "" : right.text));
}

bship_finding bship_audit_describe(const bship_audit *audit, const bship_audit_entry *entry)
{
    bship_finding finding = {.kind = entry->kind, .side = entry->side, .event = entry->event};
    switch (entry->kind) {
    case BSHIP_FINDING_RECORDS_DIFFER:
        if (audit->records[0]->first != audit->records[1]->first)
            DESCRIBE_FINDING(&finding, BSHIP_MESSAGE(FIRST_SIDE_DIFFERS));
        else
            DESCRIBE_FINDING(&finding,
                             BSHIP_MESSAGE(RECORDS_DIFFER, entry->event + 1,
                                           quote_line(audit->records[0], entry->event).text,
                                           quote_line(audit->records[1], entry->event).text));
        break;
    case BSHIP_FINDING_FLEETS_DIFFER:
        DESCRIBE_FINDING(&finding, BSHIP_MESSAGE(FLEETS_DIFFER, entry->side));
        break;
    case BSHIP_FINDING_ILLEGAL_FLEET:
        DESCRIBE_FINDING(&finding, BSHIP_MESSAGE(ILLEGAL_FLEET_SHOWN, entry->side));
        break;
    case BSHIP_FINDING_UNDECIDED:
        DESCRIBE_FINDING(&finding, BSHIP_MESSAGE(REPLIES_UNDECIDED, entry->side));
        break;
    default:
        describe_reply(audit, entry, &finding);
    }
    return finding;
}

bship_status bship_audit_write(const bship_audit *audit, int32_t index, char *buffer,
                               size_t capacity, size_t *length)
{
    bship_status status = audit ? bship_index_status(index, audit->count) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    bship_finding finding = bship_audit_describe(audit, &audit->entries[index]);
    bship_writer writer = bship_writer_on(buffer, capacity);
    bship_write_english(&writer, finding.reason, finding.arguments);
    return bship_writer_close(&writer, length);
}
