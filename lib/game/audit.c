/* Finding what is wrong with a match. */

#include "game/audit.h"

#include "chart/check.h"
#include "chart/clues.h"

static bship_audit_entry make_entry(int kind, int side, int event, int record)
{
    return (bship_audit_entry){
        .kind = kind,
        .side = side,
        .event = event,
        .record = record,
        .truth = {.struct_size = sizeof(bship_reply), .cell = BSHIP_NONE, .ship = BSHIP_NONE}};
}

/* Fleets first, then events in order, and last what could not be decided. */
static int entry_rank(const bship_audit_entry *entry)
{
    return entry->kind == BSHIP_FINDING_UNDECIDED ? BSHIP_MAX_EVENTS + 1 : entry->event;
}

static void add_entry(bship_audit *audit, bship_audit_entry entry)
{
    int at = audit->count++;
    for (; at > 0 && entry_rank(&audit->entries[at - 1]) > entry_rank(&entry); at--)
        audit->entries[at] = audit->entries[at - 1];
    audit->entries[at] = entry;
}

/* A side's fleet, which may be put in `legal`; or NULL if it was not shown. */
static const bship_fleet *shown_fleet(const bship_game *game, int side, bship_fleet *legal)
{
    if (!game->boards[side]->known)
        return game->illegal[side];
    bship_fleet_init(legal, bship_game_rules_of(game, side));
    bship_fleet_lay(legal, game->boards[side]->berths);
    return legal;
}

static bool has_every_piece_of(const bship_fleet *fleet, const bship_fleet *other)
{
    for (int piece = 0; piece < bship_fleet_pieces(other); piece++) {
        bship_cellset wanted;
        bship_fleet_body(other, piece, wanted);
        bool found = false;
        for (int own = 0; !found && own < bship_fleet_pieces(fleet); own++) {
            bship_cellset body;
            bship_fleet_body(fleet, own, body);
            found = memcmp(body, wanted, sizeof body) == 0 &&
                    bship_fleet_is_mine(fleet, own) == bship_fleet_is_mine(other, piece) &&
                    (own == piece || !bship_names_ships(fleet->rules) || !fleet->legal ||
                     bship_fleet_is_mine(fleet, own));
        }
        if (!found)
            return false;
    }
    return true;
}

static bool fleets_play_alike(const bship_fleet *a, const bship_fleet *b)
{
    return a->legal == b->legal && has_every_piece_of(a, b) && has_every_piece_of(b, a);
}

static bship_status pool_fleets(bship_audit *audit, int side)
{
    bship_fleet legal[2];
    const bship_fleet *fleets[2] = {NULL, NULL};
    for (int record = 0; record < 2 && audit->records[record]; record++)
        fleets[record] = shown_fleet(audit->records[record], side, &legal[record]);
    if (fleets[0] && fleets[1] && !fleets_play_alike(fleets[0], fleets[1]))
        add_entry(audit, make_entry(BSHIP_FINDING_FLEETS_DIFFER, side, BSHIP_NONE, 0));
    for (int record = 0; record < 2; record++)
        if (fleets[record] && !fleets[record]->legal) {
            add_entry(audit, make_entry(BSHIP_FINDING_ILLEGAL_FLEET, side, BSHIP_NONE, record));
            break;
        }
    for (int record = 0; record < 2 && audit->records[record]; record++)
        if (!fleets[record] && fleets[!record])
            return bship_game_show_fleet(audit->records[record], side, fleets[!record]);
    return BSHIP_OK;
}

static bool moves_equal(bship_move a, bship_move b)
{
    bship_compact_reply replies[2] = {bship_chart_reply_to(a.chart, a.shot),
                                      bship_chart_reply_to(b.chart, b.shot)};
    bship_shot in_a = a.chart->log[a.shot];
    bship_shot in_b = b.chart->log[b.shot];
    return a.side == b.side && in_a.ship == in_b.ship && in_a.count == in_b.count &&
           bship_chart_call_start(a.chart, a.shot) == bship_chart_call_start(b.chart, b.shot) &&
           bship_replies_equal(a.chart->rules, &replies[0], &replies[1]);
}

static void compare_records(bship_audit *audit)
{
    const bship_game *a = audit->records[0];
    const bship_game *b = audit->records[1];
    int lengths[2] = {bship_game_length(a), bship_game_length(b)};
    int event = 0;
    while (a->first == b->first && event < bship_min(lengths[0], lengths[1]) &&
           moves_equal(bship_game_move(a, event), bship_game_move(b, event)))
        event++;
    audit->agreed = event;
    if (event < bship_max(lengths[0], lengths[1]) || a->first != b->first ||
        a->outcome != b->outcome || a->winner != b->winner)
        add_entry(audit, make_entry(BSHIP_FINDING_RECORDS_DIFFER, BSHIP_NONE, event, 0));
}

/* Fires the same shots at the fleet, and stops at the first reply that comes out otherwise. */
static bship_status find_false_reply(const bship_chart *chart, const bship_fleet *fleet,
                                     bship_audit_entry *entry)
{
    bship_board *board = NULL;
    bship_status status = bship_board_new(fleet, &board);
    for (int shot = 0; !status && shot < chart->answered; shot++) {
        if (!bship_chart_awaits_reply(board->chart))
            status = bship_chart_call_again(board->chart, chart, shot);
        if (status || chart->log[shot].role == BSHIP_ROLE_HEAD)
            continue;
        bship_cellset wreck;
        bship_compact_reply truth = bship_board_reply(board, chart->log[shot].cell, wreck);
        bship_compact_reply given = bship_chart_reply_to(chart, shot);
        if (!bship_replies_equal(chart->rules, &truth, &given)) {
            entry->event = chart->log[shot].event;
            bship_reply_export(chart->rules, &truth, &entry->truth);
            break;
        }
    }
    bship_board_free(board);
    return status;
}

static bool tells_ship_or_water(bship_shot shot)
{
    return shot.kind >= BSHIP_REPLY_MISS && shot.kind <= BSHIP_REPLY_SUNK;
}

/* An illegal fleet may not say what has sunk, but it does say what is water. */
static void find_false_water(const bship_chart *chart, const bship_fleet *fleet,
                             bship_audit_entry *entry)
{
    uint8_t states[BSHIP_MAX_CELLS];
    bship_fleet_view(fleet, states, NULL, BSHIP_MAX_CELLS);
    for (int i = 0; entry->event == BSHIP_NONE && i < chart->answered; i++) {
        bship_shot shot = chart->log[i];
        bool ship = states[shot.cell] == BSHIP_CELL_INTACT;
        if (tells_ship_or_water(shot) && ship == (shot.kind == BSHIP_REPLY_MISS)) {
            entry->event = shot.event;
            entry->truth.cell = shot.cell;
            entry->truth.kind = ship ? BSHIP_REPLY_HIT : BSHIP_REPLY_MISS;
        }
    }
}

/* The reply to a repeat is no evidence of the fleet, but it must agree with what was known. */
static bship_status find_impossible_reply(const bship_chart *chart, const bship_limits *limits,
                                          bship_audit_entry *entry)
{
    int impossible = BSHIP_NONE;
    bship_status status = chart->replies + chart->clues > 0
                              ? bship_chart_first_impossible(chart, limits, &impossible)
                              : BSHIP_OK;
    if (status && status != BSHIP_ERROR_UNDECIDED)
        return status;

    bship_cellset hits;
    bship_chart_ship_hits(chart, hits);
    for (int i = 0; entry->event == BSHIP_NONE && i < chart->answered; i++) {
        bship_shot shot = chart->log[i];
        if (i == impossible || (tells_ship_or_water(shot) && bship_cells_has(hits, shot.cell) ==
                                                                 (shot.kind == BSHIP_REPLY_MISS)))
            entry->event = shot.event;
    }
    entry->kind = entry->event == BSHIP_NONE && status == BSHIP_ERROR_UNDECIDED
                      ? BSHIP_FINDING_UNDECIDED
                      : BSHIP_FINDING_IMPOSSIBLE_REPLY;
    return BSHIP_OK;
}

static bool is_finding(const bship_audit_entry *entry)
{
    return entry->event != BSHIP_NONE || entry->kind == BSHIP_FINDING_UNDECIDED;
}

/* Replies take a search if no fleet is shown, unless the first record has the same ones. */
static bool needs_search(const bship_audit *audit, int record, int side)
{
    const bship_game *game = audit->records[record];
    return game && !game->boards[side]->known && !game->illegal[side] &&
           (record == 0 ||
            audit->agreed < game->boards[0]->chart->answered + game->boards[1]->chart->answered);
}

/* The caller's limits are for the whole audit. */
static bship_limits limits_of_one_search(const bship_audit *audit, const bship_limits *limits)
{
    uint64_t searches = 0;
    for (int record = 0; record < 2; record++)
        for (int side = 0; side < 2; side++)
            searches += needs_search(audit, record, side);
    uint64_t work = limits && limits->work ? limits->work : BSHIP_DEFAULT_WORK;
    return (bship_limits){.struct_size = sizeof(bship_limits),
                          .megabytes = limits ? limits->megabytes : 0,
                          .work = searches > 1 ? (work - 1) / searches + 1 : work};
}

/* Each record is held against the fleet, and the earlier fault is the side's first. */
static bship_status check_replies(bship_audit *audit, int side, const bship_limits *limits)
{
    bship_audit_entry first = make_entry(BSHIP_FINDING_FALSE_REPLY, side, BSHIP_NONE, 0);
    for (int record = 0; record < 2 && audit->records[record]; record++) {
        const bship_game *game = audit->records[record];
        bship_audit_entry entry = make_entry(BSHIP_FINDING_FALSE_REPLY, side, BSHIP_NONE, record);
        bship_fleet legal;
        const bship_fleet *fleet = shown_fleet(game, side, &legal);
        bship_status status = BSHIP_OK;
        if (fleet && fleet->legal)
            status = find_false_reply(game->boards[side]->chart, fleet, &entry);
        else if (fleet)
            find_false_water(game->boards[side]->chart, fleet, &entry);
        else if (needs_search(audit, record, side))
            status = find_impossible_reply(game->boards[side]->chart, limits, &entry);
        if (status)
            return status;
        if (is_finding(&entry) && (!is_finding(&first) || entry_rank(&entry) < entry_rank(&first)))
            first = entry;
    }
    if (is_finding(&first))
        add_entry(audit, first);
    return BSHIP_OK;
}

static bship_status conduct_audit(bship_audit *audit, const bship_game *other,
                                  const bship_limits *limits)
{
    audit->agreed = bship_game_length(audit->records[0]);
    bship_status status = other ? bship_game_copy(other, &audit->records[1]) : BSHIP_OK;
    for (int side = 0; !status && side < 2; side++)
        status = pool_fleets(audit, side);
    if (!status && other)
        compare_records(audit);
    bship_limits share = limits_of_one_search(audit, limits);
    for (int side = 0; !status && side < 2; side++)
        status = check_replies(audit, side, &share);
    return status;
}

bship_status bship_audit_new(const bship_game *game, const bship_game *other,
                             const bship_limits *limits, bship_audit **audit)
{
    if (!game || !audit)
        return BSHIP_ERROR_NULL;
    if (limits && BSHIP_STRUCT_STATUS(limits))
        return BSHIP_ERROR_RANGE;
    for (int side = 0; other && side < 2; side++)
        if (!bship_rules_agree(bship_game_rules_of(game, side), bship_game_rules_of(other, side)))
            return BSHIP_ERROR_OTHER_RULES;
    const bship_allocator *allocator = bship_rules_allocator(game->rules);
    bship_audit *made = bship_allocate_zeroed(allocator, sizeof *made);
    if (!made || bship_game_copy(game, &made->records[0])) {
        bship_release(allocator, made);
        return BSHIP_ERROR_MEMORY;
    }
    bship_status status = conduct_audit(made, other, limits);
    if (status)
        bship_audit_free(made);
    else
        *audit = made;
    return status;
}

void bship_audit_free(bship_audit *audit)
{
    if (!audit)
        return;
    bship_rules *rules = bship_rules_hold(audit->records[0]->rules);
    bship_game_free(audit->records[0]);
    bship_game_free(audit->records[1]);
    bship_rules_release(rules, audit);
}

int32_t bship_audit_findings(const bship_audit *audit)
{
    return audit ? audit->count : 0;
}

bship_status bship_audit_finding(const bship_audit *audit, int32_t index, bship_finding *finding,
                                 bship_reply *truth)
{
    bship_status status = audit ? BSHIP_STRUCT_STATUS(finding) : BSHIP_ERROR_NULL;
    if (!status && truth)
        status = BSHIP_STRUCT_STATUS(truth);
    if (!status)
        status = bship_index_status(index, audit->count);
    if (status)
        return status;
    const bship_audit_entry *entry = &audit->entries[index];
    bship_finding ours = bship_audit_describe(audit, entry);
    BSHIP_STRUCT_OUT(finding, &ours);
    if (truth)
        BSHIP_STRUCT_OUT(truth, &entry->truth);
    return BSHIP_OK;
}

bship_status bship_audit_replay(const bship_audit *audit, bship_game **game)
{
    bship_status status = audit ? bship_game_copy(audit->records[0], game) : BSHIP_ERROR_NULL;
    for (int i = 0; !status && i < audit->count; i++)
        if (audit->entries[i].event != BSHIP_NONE) {
            bship_game_rewind(*game, audit->entries[i].event);
            break;
        }
    return status;
}
