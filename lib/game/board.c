#include "game/board.h"

static const bship_rules *board_rules(const bship_board *board)
{
    return board->chart->rules;
}

static size_t chart_offset(const bship_rules *rules)
{
    return bship_aligned(sizeof(bship_board) + (size_t)rules->ship_count * sizeof(bship_berth));
}

size_t bship_board_size(const bship_rules *rules)
{
    return chart_offset(rules) + bship_chart_size(rules) + bship_aligned((size_t)rules->cells);
}

static void assess_damage(bship_board *board)
{
    const bship_chart *chart = board->chart;
    const bship_rules *rules = chart->rules;
    board->afloat = rules->must_sink;
    for (int ship = 0; ship < rules->ship_count; ship++)
        board->intact[ship] = (uint8_t)bship_class_of(rules, ship)->size;
    FOR_EACH_CELL (cell, chart->fired, rules->words)
        bship_board_damage(board, board->ships[cell]);
}

void bship_board_lay(bship_board *board, const bship_fleet *fleet)
{
    const bship_rules *rules = board_rules(board);
    int8_t *ships = board->ships;
    for (int ship = 0; ship < rules->ship_count; ship++) {
        bship_berth berth = bship_fleet_berth(fleet, ship);
        board->berths[ship] = berth;
        for (int i = bship_berth_size(rules, berth); i-- > 0;)
            ships[bship_berth_cell(rules, berth, i)] = (int8_t)ship;
    }
    board->known = true;
    assess_damage(board);
}

void bship_board_init(bship_board *board, const bship_rules *rules, const bship_fleet *fleet)
{
    board->known = false;
    board->chart = bship_inside(board, chart_offset(rules));
    board->ships = bship_inside(board->chart, bship_chart_size(rules));
    bship_chart_init(board->chart, rules);
    memset(board->ships, BSHIP_NONE, (size_t)rules->cells);
    if (fleet)
        bship_board_lay(board, fleet);
}

bool bship_board_relocate(bship_board *board)
{
    size_t ships = (size_t)((char *)board->ships - (char *)board->chart);
    board->chart = bship_inside(board, chart_offset(board_rules(board)));
    board->ships = bship_inside(board->chart, ships);
    return bship_chart_relocate(board->chart);
}

void bship_board_rewind(bship_board *board, int shot)
{
    bship_chart_rewind(board->chart, shot);
    assess_damage(board);
}

/* What the open call counts: the ship cells that it scans, or fires at for the first time. */
static int ship_cells_in_call(const bship_board *board)
{
    const bship_chart *chart = board->chart;
    int count = 0;
    for (int i = bship_chart_call_start(chart, chart->answered); i < chart->length; i++) {
        bship_shot shot = chart->log[i];
        count += shot.role != BSHIP_ROLE_HEAD && !shot.repeated &&
                 board->ships[shot.cell] != BSHIP_NONE &&
                 board->ships[shot.cell] < chart->rules->must_sink;
    }
    return count;
}

void bship_board_reply_in_role(bship_board *board, bship_compact_reply *reply)
{
    bship_shot shot = board->chart->log[board->chart->answered];
    if (shot.role != BSHIP_ROLE_TORPEDO && reply->kind <= BSHIP_REPLY_HIT) {
        reply->kind = shot.role != BSHIP_ROLE_SHOW     ? BSHIP_REPLY_BLIND
                      : reply->kind == BSHIP_REPLY_HIT ? BSHIP_REPLY_SEEN
                                                       : BSHIP_REPLY_CLEAR;
        reply->ship = BSHIP_NONE;
    }
    if (bship_role_is_counted(shot.role) && shot.last && reply->kind != BSHIP_REPLY_SUNK)
        reply->count =
            shot.role == BSHIP_ROLE_ANY ? ship_cells_in_call(board) > 0 : ship_cells_in_call(board);
    bship_chart_apply_special(board->chart, reply);
}

bship_status bship_board_new(const bship_fleet *fleet, bship_board **board)
{
    bship_status status = board ? bship_fleet_check(fleet) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    bship_board *made =
        bship_allocate(bship_rules_allocator(fleet->rules), bship_board_size(fleet->rules));
    if (!made)
        return BSHIP_ERROR_MEMORY;
    bship_board_init(made, bship_rules_hold(fleet->rules), fleet);
    *board = made;
    return BSHIP_OK;
}

bship_status bship_board_copy(const bship_board *board, bship_board **copy)
{
    if (!board || !copy)
        return BSHIP_ERROR_NULL;
    const bship_rules *rules = board_rules(board);
    bship_board *made =
        bship_duplicate(bship_rules_allocator(rules), board, bship_board_size(rules));
    if (!made)
        return BSHIP_ERROR_MEMORY;
    bship_rules_hold(rules);
    if (!bship_board_relocate(made)) {
        bship_board_free(made);
        return BSHIP_ERROR_MEMORY;
    }
    *copy = made;
    return BSHIP_OK;
}

bship_status bship_board_reset(bship_board *board, const bship_fleet *fleet)
{
    bship_status status =
        board ? bship_fleet_check_playable(fleet, board_rules(board)) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    bship_chart_unreserve(board->chart);
    bship_board_init(board, board_rules(board), fleet);
    return BSHIP_OK;
}

void bship_board_free(bship_board *board)
{
    if (!board)
        return;
    bship_chart_unreserve(board->chart);
    bship_rules_release(board->chart->rules, board);
}

bship_status bship_board_call_salvo(bship_board *board, const int32_t *cells, int32_t count)
{
    return board ? bship_chart_call_salvo(board->chart, cells, count) : BSHIP_ERROR_NULL;
}

bship_status bship_board_launch(bship_board *board, const bship_launch *launch)
{
    return board ? bship_chart_launch(board->chart, launch) : BSHIP_ERROR_NULL;
}

int32_t bship_board_pending(const bship_board *board)
{
    return board ? bship_chart_pending(board->chart) : BSHIP_NONE;
}

bship_status bship_board_fire(bship_board *board, int32_t cell, bship_reply *reply)
{
    bship_status status = board ? BSHIP_STRUCT_STATUS(reply) : BSHIP_ERROR_NULL;
    if (!status)
        status = bship_chart_validate_shot(board->chart, cell);
    if (status)
        return status;
    bship_cellset wreck;
    bship_compact_reply given = bship_board_reply(board, cell, wreck);
    bship_reply_export(board->chart->rules, &given, reply);
    return BSHIP_OK;
}

int32_t bship_board_afloat(const bship_board *board)
{
    return board ? board->afloat : 0;
}

bship_status bship_board_view(const bship_board *board, uint8_t *states, int8_t *ships,
                              int32_t capacity)
{
    bship_status status =
        board ? bship_chart_view(board->chart, states, NULL, capacity) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    const bship_chart *chart = board->chart;
    for (int cell = 0; cell < chart->rules->cells; cell++) {
        int ship = board->ships[cell];
        bool fired = bship_cells_has(chart->fired, cell);
        if (ship >= chart->rules->must_sink)
            states[cell] = fired ? BSHIP_CELL_MINE : BSHIP_CELL_LIVE_MINE;
        else if (ship != BSHIP_NONE)
            states[cell] = !fired                    ? BSHIP_CELL_INTACT
                           : board->intact[ship] > 0 ? BSHIP_CELL_HIT
                                                     : BSHIP_CELL_SUNK;
        else if (states[cell] == BSHIP_CELL_BLIND)
            states[cell] = BSHIP_CELL_MISS;
    }
    if (ships)
        memcpy(ships, board->ships, (size_t)chart->rules->cells);
    return BSHIP_OK;
}
