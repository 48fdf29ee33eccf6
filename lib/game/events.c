/* What a game shows: its score, its views and its events. */

#include "game/game.h"

int32_t bship_game_outcome(const bship_game *game)
{
    return game ? game->outcome : 0;
}

int32_t bship_game_winner(const bship_game *game)
{
    return game ? game->winner : BSHIP_NONE;
}

int32_t bship_game_shots(const bship_game *game, int32_t side)
{
    return game && bship_is_side(side) ? bship_chart_shots(bship_game_shots_of(game, side)) : 0;
}

int32_t bship_game_afloat(const bship_game *game, int32_t side)
{
    return game && bship_is_side(side) ? bship_game_shots_of(game, !side)->afloat : 0;
}

bship_status bship_game_chart(const bship_game *game, int32_t side, bship_chart *chart)
{
    if (!game || !chart)
        return BSHIP_ERROR_NULL;
    if (!bship_is_side(side))
        return BSHIP_ERROR_RANGE;
    if (!bship_rules_agree(bship_game_rules_of(game, !side), chart->rules))
        return BSHIP_ERROR_OTHER_RULES;
    return bship_chart_assign(chart, bship_game_shots_of(game, side));
}

bship_status bship_game_view(const bship_game *game, int32_t viewer, int32_t side, uint8_t *states,
                             int8_t *ships, int32_t capacity)
{
    if (!game)
        return BSHIP_ERROR_NULL;
    if (!bship_is_viewer(viewer) || !bship_is_side(side))
        return BSHIP_ERROR_RANGE;
    const bship_board *board = game->boards[side];
    if (board->known && bship_game_shows(game, viewer, side))
        return bship_board_view(board, states, ships, capacity);
    return bship_chart_view(board->chart, states, ships, capacity);
}

int32_t bship_game_events(const bship_game *game)
{
    return game ? bship_game_length(game) : 0;
}

static bship_status check_event_index(const bship_game *game, int index)
{
    return game ? bship_index_status(index, bship_game_length(game)) : BSHIP_ERROR_NULL;
}

static int next_to_fire(const bship_game *game, int index)
{
    if (index + 1 < bship_game_length(game))
        return bship_game_move(game, index + 1).side;
    return game->outcome == BSHIP_OUTCOME_PLAYING || bship_game_ended_by_host(game) ? game->turn
                                                                                    : BSHIP_NONE;
}

bship_status bship_game_event(const bship_game *game, int32_t index, bship_event *event)
{
    bship_status status = check_event_index(game, index);
    if (!status)
        status = BSHIP_STRUCT_STATUS(event);
    if (status)
        return status;
    bship_move move = bship_game_move(game, index);
    bship_compact_reply reply = bship_chart_reply_to(move.chart, move.shot);
    bship_event ours = {.side = move.side,
                        .cell = reply.cell,
                        .kind = reply.kind,
                        .ship = reply.ship,
                        .size = reply.size,
                        .repeated = move.chart->log[move.shot].repeated != 0,
                        .next = next_to_fire(game, index),
                        .weapon = BSHIP_NONE,
                        .count = reply.count};
    if (move.chart->extras > 0) {
        bship_shot head = move.chart->log[bship_chart_call_start(move.chart, move.shot)];
        ours.weapon = head.kind == BSHIP_REPLY_LAUNCH ? head.ship : BSHIP_NONE;
        ours.orientation = head.kind == BSHIP_REPLY_LAUNCH ? (int32_t)head.count : 0;
    }
    BSHIP_STRUCT_OUT(event, &ours);
    return BSHIP_OK;
}

bship_status bship_game_reply(const bship_game *game, int32_t index, bship_reply *reply)
{
    bship_status status = check_event_index(game, index);
    if (!status)
        status = BSHIP_STRUCT_STATUS(reply);
    if (status)
        return status;
    bship_move move = bship_game_move(game, index);
    bship_compact_reply given = bship_chart_reply_to(move.chart, move.shot);
    bship_reply_export(move.chart->rules, &given, reply);
    return BSHIP_OK;
}

bship_status bship_game_marks(const bship_game *game, int32_t index, int32_t *cells,
                              int32_t capacity, int32_t *count)
{
    bship_status status = check_event_index(game, index);
    if (status)
        return status;
    bship_move move = bship_game_move(game, index);
    bship_cellset marks;
    bship_chart_marks(move.chart, move.shot, marks);
    return bship_cells_list(marks, move.chart->rules->words, cells, capacity, count);
}
