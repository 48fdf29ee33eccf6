/* An audit's findings as messages. People count shots from 1, and read replies as a record has
 * them. */

#include "game/audit.h"
#include "rules/coordinate.h"

typedef struct {
    char text[BSHIP_LONGEST_ARGUMENT];
} quotation;

static bship_reply reply_to_event(const bship_game *game, int event)
{
    bship_reply reply = {.struct_size = sizeof reply};
    bship_game_reply(game, event, &reply);
    return reply;
}

static quotation quote_reply(const bship_rules *rules, const bship_reply *reply)
{
    quotation quoted;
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
    }
    for (int i = 0; i < reply->wreck_count; i++) {
        bship_write_byte(&writer, ' ');
        bship_write_cell(&writer, rules, reply->wreck[i]);
    }
    bship_writer_cut(&writer);
    return quoted;
}

/* The line that a record has where it parts from the other: a shot, or else its result. */
static quotation quote_line(const bship_game *game, int index)
{
    quotation quoted;
    bship_writer writer = bship_writer_on(quoted.text, sizeof quoted.text);
    bship_event event = {.struct_size = sizeof event};
    if (bship_game_event(game, index, &event) == BSHIP_OK) {
        bship_reply reply = reply_to_event(game, index);
        bship_write_text(&writer, event.side ? "shot 1 " : "shot 0 ");
        bship_write_cell(&writer, game->rules, event.cell);
        bship_write_byte(&writer, ' ');
        bship_write_text(&writer, quote_reply(game->rules, &reply).text);
    } else {
        bship_write_result(&writer, game);
    }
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
    DESCRIBE_FINDING(
        finding, BSHIP_MESSAGE_FOR(reasons[impossible][record], entry->event + 1, entry->side,
                                   bship_name_cell(game->rules, given.cell).text,
                                   quote_reply(game->rules, &given).text,
                                   impossible ? "" : quote_reply(game->rules, &entry->truth).text));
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
