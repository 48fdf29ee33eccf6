/* An audit's findings as sentences. People count shots from 1. */

#include "game/audit.h"
#include "rules/coordinate.h"

static void say_number(bship_writer *writer, const char *before, int number)
{
    bship_write_text(writer, before);
    bship_write_number(writer, number);
}

static void say_reply(bship_writer *writer, const bship_rules *rules, const bship_reply *reply)
{
    static const char *const kinds[] = {"no reply yet", "miss", "hit", "sunk"};
    bship_write_text(writer, kinds[reply->kind]);
    if (reply->ship != BSHIP_NONE && rules->settings.ships[reply->ship].name[0]) {
        bship_write_byte(writer, ' ');
        bship_write_text(writer, rules->settings.ships[reply->ship].name);
    } else if (reply->ship != BSHIP_NONE) {
        say_number(writer, " #", reply->ship + 1);
    } else if (reply->size != reply->wreck_count) {
        say_number(writer, " ", reply->size);
    }
    for (int i = 0; i < reply->wreck_count; i++) {
        bship_write_byte(writer, ' ');
        bship_write_cell(writer, rules, reply->wreck[i]);
    }
}

static bship_reply reply_to_event(const bship_game *game, int event)
{
    bship_reply reply = {.struct_size = sizeof reply};
    bship_game_reply(game, event, &reply);
    return reply;
}

/* What a record holds where it parts from the other. */
static void say_version(bship_writer *writer, const bship_game *game, int event)
{
    static const char *const endings[] = {"no more shots", " sunk", " resigning", " forfeiting",
                                          "a draw"};
    if (event == game->move_count) {
        if (game->winner != BSHIP_NONE)
            say_number(writer, "side ", !game->winner);
        bship_write_text(writer, endings[game->outcome]);
        return;
    }
    bship_reply reply = reply_to_event(game, event);
    say_number(writer, "side ", bship_game_moves(game)[event].side);
    bship_write_text(writer, " firing at ");
    bship_write_cell(writer, game->rules, reply.cell);
    bship_write_text(writer, " (");
    say_reply(writer, game->rules, &reply);
    bship_write_byte(writer, ')');
}

static void say_difference(bship_writer *writer, const bship_audit *audit, int event)
{
    if (audit->records[0]->first != audit->records[1]->first) {
        bship_write_text(writer, "the records differ on who fired first");
        return;
    }
    say_number(writer, "the records differ at shot ", event + 1);
    bship_write_text(writer, ": the first has ");
    say_version(writer, audit->records[0], event);
    bship_write_text(writer, ", and the second has ");
    say_version(writer, audit->records[1], event);
}

/* Past the point where two records part, the reply is only one record's word. */
static void say_given_reply(bship_writer *writer, const bship_audit *audit,
                            const bship_audit_entry *entry)
{
    const bship_game *game = audit->records[entry->record];
    bship_reply given = reply_to_event(game, entry->event);
    say_number(writer, "at shot ", entry->event + 1);
    if (entry->event >= audit->agreed)
        bship_write_text(writer, entry->record ? " of the second record" : " of the first record");
    say_number(writer, ", side ", entry->side);
    bship_write_text(writer, " answered ");
    bship_write_cell(writer, game->rules, given.cell);
    bship_write_text(writer, " with \"");
    say_reply(writer, game->rules, &given);
    bship_write_byte(writer, '"');
}

static void say_finding(bship_writer *writer, const bship_audit *audit,
                        const bship_audit_entry *entry)
{
    switch (entry->kind) {
    case BSHIP_FINDING_RECORDS_DIFFER:
        say_difference(writer, audit, entry->event);
        break;
    case BSHIP_FINDING_FLEETS_DIFFER:
        say_number(writer, "the records show different fleets for side ", entry->side);
        break;
    case BSHIP_FINDING_ILLEGAL_FLEET:
        say_number(writer, "side ", entry->side);
        bship_write_text(writer, " showed an illegal fleet");
        break;
    case BSHIP_FINDING_FALSE_REPLY:
        say_given_reply(writer, audit, entry);
        bship_write_text(writer, ", but the true reply is \"");
        say_reply(writer, audit->records[0]->rules, &entry->truth);
        bship_write_byte(writer, '"');
        break;
    case BSHIP_FINDING_IMPOSSIBLE_REPLY:
        say_given_reply(writer, audit, entry);
        bship_write_text(writer,
                         ", which no legal fleet could have done after its earlier replies");
        break;
    default:
        say_number(writer,
                   "the search reached its limits before deciding whether any legal fleet "
                   "could have given the replies of side ",
                   entry->side);
    }
}

bship_status bship_audit_write(const bship_audit *audit, int32_t index, char *buffer,
                               size_t capacity, size_t *length)
{
    bship_status status = audit ? bship_index_status(index, audit->count) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    bship_writer writer = bship_writer_on(buffer, capacity);
    say_finding(&writer, audit, &audit->entries[index]);
    return bship_writer_close(&writer, length);
}
