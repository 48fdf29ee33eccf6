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
    if (!bship_rules_agree(game->rules, chart->rules))
        return BSHIP_ERROR_OTHER_RULES;
    bship_chart_assign(chart, bship_game_shots_of(game, side));
    return BSHIP_OK;
}

bship_status bship_game_view(const bship_game *game, int32_t viewer, int32_t side, uint8_t *states,
                             int8_t *ships, int32_t capacity)
{
    if (!game)
        return BSHIP_ERROR_NULL;
    if (!bship_is_viewer(viewer) || !bship_is_side(side))
        return BSHIP_ERROR_RANGE;
    const bship_board *board = bship_game_board(game, side);
    if (board->known && bship_game_shows(game, viewer, side))
        return bship_board_view(board, states, ships, capacity);
    return bship_chart_view(bship_board_chart(board), states, ships, capacity);
}

int32_t bship_game_events(const bship_game *game)
{
    return game ? game->move_count : 0;
}

static bship_status check_event_index(const bship_game *game, int index)
{
    return game ? bship_index_status(index, game->move_count) : BSHIP_ERROR_NULL;
}

static int next_to_fire(const bship_game *game, int index)
{
    if (index + 1 < game->move_count)
        return bship_game_moves(game)[index + 1].side;
    return game->outcome == BSHIP_OUTCOME_SUNK ? BSHIP_NONE : game->turn;
}

bship_status bship_game_event(const bship_game *game, int32_t index, bship_event *event)
{
    bship_status status = check_event_index(game, index);
    if (!status)
        status = BSHIP_STRUCT_STATUS(event);
    if (status)
        return status;
    bship_move move = bship_game_moves(game)[index];
    bship_compact_reply answer = bship_game_answer_to(game, index);
    bship_event ours = {.side = move.side,
                        .cell = move.cell,
                        .kind = move.kind,
                        .ship = answer.ship,
                        .size = answer.size,
                        .repeated = move.repeated,
                        .next = next_to_fire(game, index)};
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
    bship_compact_reply answer = bship_game_answer_to(game, index);
    bship_reply_export(game->rules, &answer, reply);
    return BSHIP_OK;
}

/* A mark stays a mark, so a call made those that lie round its wrecks and round no earlier one. */
static void find_marks(const bship_game *game, int last, bship_cellset marks)
{
    const bship_rules *rules = game->rules;
    const bship_chart *chart = bship_game_shots_of(game, bship_game_moves(game)[last].side);
    int earliest = chart->sinkings;
    for (int i = bship_game_call_start(game, last); i <= last; i++) {
        bship_move move = bship_game_moves(game)[i];
        if (move.kind != BSHIP_REPLY_SUNK)
            continue;
        int sinking = bship_chart_sinking_of(chart, bship_chart_order(chart)[move.cell]);
        bship_add_reach(rules, bship_chart_wreck(chart, sinking), marks);
        earliest = bship_min(earliest, sinking);
    }
    if (earliest == chart->sinkings)
        return;
    bship_cellset others = {0};
    for (int sinking = 0; sinking < earliest; sinking++)
        bship_add_reach(rules, bship_chart_wreck(chart, sinking), others);
    bship_cells_unite(others, chart->unknown, rules->words);
    bship_cells_unite(others, chart->fired, rules->words);
    bship_cells_subtract(marks, others, rules->words);
}

bship_status bship_game_marks(const bship_game *game, int32_t index, int32_t *cells,
                              int32_t capacity, int32_t *count)
{
    bship_status status = check_event_index(game, index);
    if (status)
        return status;
    bship_cellset marks = {0};
    if (index < game->answered && bship_game_moves(game)[index].last)
        find_marks(game, index, marks);
    return bship_cells_list(marks, game->rules->words, cells, capacity, count);
}
