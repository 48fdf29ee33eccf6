/* The order of play: calling shots, answering them, ending and undoing. */

#include "game/game.h"
#include "strategy/strategy.h"

int32_t bship_game_turn(const bship_game *game)
{
    return game && game->outcome == BSHIP_OUTCOME_PLAYING ? game->turn : BSHIP_NONE;
}

/* Whether the side whose turn it is may call its shots. */
static bship_status check_call_due(const bship_game *game)
{
    if (game->outcome != BSHIP_OUTCOME_PLAYING)
        return BSHIP_ERROR_GAME_OVER;
    return game->answered < game->move_count ? BSHIP_ERROR_OUT_OF_TURN : BSHIP_OK;
}

static int shots_due(const bship_game *game)
{
    return bship_chart_shots_in_call(bship_game_shots_of(game, game->turn),
                                     bship_game_shots_of(game, !game->turn)->afloat);
}

int32_t bship_game_shots_due(const bship_game *game)
{
    return game && check_call_due(game) == BSHIP_OK ? shots_due(game) : 0;
}

int32_t bship_game_pending(const bship_game *game)
{
    bool due = game && check_call_due(game) == BSHIP_ERROR_OUT_OF_TURN;
    return due ? bship_game_moves(game)[game->answered].cell : BSHIP_NONE;
}

/* Moves on, once the chart has heard the reply that was due. */
static void advance(bship_game *game, int kind)
{
    bship_move *move = &bship_game_moves(game)[game->answered++];
    move->kind = (uint8_t)kind;
    if (bship_game_shots_of(game, game->turn)->afloat == 0) {
        move->last = true;
        game->move_count = game->answered;
        game->outcome = BSHIP_OUTCOME_SUNK;
        game->winner = game->turn;
    } else if (move->last && !bship_keeps_turn(game->rules, kind, move->repeated)) {
        game->turn = !game->turn;
    }
}

static void answer_from_fleet(bship_game *game)
{
    int cell = bship_game_moves(game)[game->answered].cell;
    advance(game, bship_board_resolve(bship_game_board(game, !game->turn), cell));
}

static bship_status validate_call(const bship_game *game, int side, const int32_t *cells, int count)
{
    if (!bship_is_side(side))
        return BSHIP_ERROR_RANGE;
    bship_status status = check_call_due(game);
    if (status)
        return status;
    if (side != game->turn)
        return BSHIP_ERROR_OUT_OF_TURN;
    if (count != shots_due(game))
        return BSHIP_ERROR_SALVO;
    return bship_chart_validate_salvo(bship_game_shots_of(game, side), cells, count);
}

bship_status bship_game_fire_salvo(bship_game *game, int32_t side, const int32_t *cells,
                                   int32_t count)
{
    bship_status status =
        game && cells ? validate_call(game, side, cells, count) : BSHIP_ERROR_NULL;
    if (!status)
        status = bship_game_reserve(game, count);
    if (status)
        return status;

    bship_chart *chart = bship_game_shots_of(game, side);
    bship_chart_call(chart, cells, count);
    for (int i = 0; i < count; i++)
        bship_game_moves(game)[game->move_count++] =
            (bship_move){.cell = (uint16_t)cells[i],
                         .kind = BSHIP_REPLY_PENDING,
                         .side = side,
                         .repeated = !bship_cells_has(chart->unknown, cells[i]),
                         .last = i == count - 1};
    while (bship_game_board(game, !side)->known && game->answered < game->move_count)
        answer_from_fleet(game);
    return BSHIP_OK;
}

bship_status bship_game_fire(bship_game *game, int32_t side, int32_t cell, int32_t *kind)
{
    bship_status status = bship_game_fire_salvo(game, side, &cell, 1);
    if (!status && kind)
        *kind = bship_game_moves(game)[game->move_count - 1].kind;
    return status;
}

bship_status bship_game_answer(bship_game *game, const bship_reply *reply)
{
    bship_status status = !game ? BSHIP_ERROR_NULL : reply ? BSHIP_STRUCT_STATUS(reply) : BSHIP_OK;
    if (status)
        return status;
    if (game->outcome != BSHIP_OUTCOME_PLAYING)
        return BSHIP_ERROR_GAME_OVER;
    int cell = bship_game_pending(game);
    if (cell == BSHIP_NONE || (reply && reply->cell != cell))
        return BSHIP_ERROR_OUT_OF_TURN;

    bship_board *board = bship_game_board(game, !game->turn);
    if (!reply) {
        if (!board->known)
            return BSHIP_ERROR_HIDDEN;
        answer_from_fleet(game);
        return BSHIP_OK;
    }
    status = bship_chart_record(bship_board_chart(board), reply);
    if (status)
        return status;
    if (!bship_game_moves(game)[game->answered].repeated)
        bship_board_damage(board, bship_board_ships(board)[cell]);
    advance(game, reply->kind);
    return BSHIP_OK;
}

bship_status bship_game_aim(const bship_game *game, bship_strategy *strategy, uint64_t seed,
                            int32_t *cells, int32_t capacity, int32_t *count)
{
    bship_status status = game ? check_call_due(game) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    int due = shots_due(game);
    if (count)
        *count = due;
    if (due == 0 || due > capacity)
        return due == 0 ? BSHIP_ERROR_EMPTY : BSHIP_ERROR_BUFFER;
    return bship_strategy_aim(strategy, bship_game_shots_of(game, game->turn), seed, cells, due);
}

bship_status bship_game_end(bship_game *game, int32_t outcome, int32_t loser)
{
    if (!game)
        return BSHIP_ERROR_NULL;
    bool lost = outcome == BSHIP_OUTCOME_RESIGNED || outcome == BSHIP_OUTCOME_FORFEIT;
    if (lost ? !bship_is_side(loser) : outcome != BSHIP_OUTCOME_DRAW)
        return BSHIP_ERROR_RANGE;
    if (game->outcome != BSHIP_OUTCOME_PLAYING)
        return BSHIP_ERROR_GAME_OVER;
    game->outcome = outcome;
    game->winner = lost ? !loser : BSHIP_NONE;
    return BSHIP_OK;
}

int bship_game_call_start(const bship_game *game, int index)
{
    while (index > 0 && !bship_game_moves(game)[index - 1].last)
        index--;
    return index;
}

void bship_game_rewind(bship_game *game, int count)
{
    game->outcome = BSHIP_OUTCOME_PLAYING;
    game->winner = BSHIP_NONE;
    if (count == game->move_count)
        return;

    int replies[2] = {bship_game_shots_of(game, 0)->replies, bship_game_shots_of(game, 1)->replies};
    for (int i = count; i < game->answered; i++) {
        bship_move move = bship_game_moves(game)[i];
        if (move.repeated)
            bship_game_shots_of(game, move.side)->wasted -= bship_shot_counts(game->rules, true);
        else
            replies[move.side]--;
    }
    for (int side = 0; side < 2; side++)
        bship_board_rewind(bship_game_board(game, !side), replies[side]);
    game->turn = bship_game_moves(game)[count].side;
    game->move_count = game->answered = count;
}

bship_status bship_game_undo(bship_game *game)
{
    if (!game)
        return BSHIP_ERROR_NULL;
    bool ended_by_host = game->outcome > BSHIP_OUTCOME_SUNK;
    if (!ended_by_host && game->move_count == 0)
        return BSHIP_ERROR_EMPTY;
    bship_game_rewind(game, ended_by_host ? game->move_count
                                          : bship_game_call_start(game, game->move_count - 1));
    return BSHIP_OK;
}
