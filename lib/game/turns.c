/* The order of play: calling shots, answering them, ending and undoing. */

#include "game/game.h"
#include "strategy/strategy.h"

int32_t bship_game_turn(const bship_game *game)
{
    return game && game->outcome == BSHIP_OUTCOME_PLAYING ? game->turn : BSHIP_NONE;
}

static bship_chart *chart_in_play(const bship_game *game)
{
    return bship_game_shots_of(game, game->turn);
}

/* Whether the side whose turn it is may call its shots. */
static bship_status check_call_due(const bship_game *game)
{
    if (game->outcome != BSHIP_OUTCOME_PLAYING)
        return BSHIP_ERROR_GAME_OVER;
    return bship_chart_awaits_reply(chart_in_play(game)) ? BSHIP_ERROR_OUT_OF_TURN : BSHIP_OK;
}

static int shots_due(const bship_game *game)
{
    return bship_chart_shots_in_call(chart_in_play(game),
                                     bship_game_shots_of(game, !game->turn)->afloat);
}

int32_t bship_game_shots_due(const bship_game *game)
{
    return game && check_call_due(game) == BSHIP_OK ? shots_due(game) : 0;
}

int32_t bship_game_pending(const bship_game *game)
{
    if (!game || check_call_due(game) != BSHIP_ERROR_OUT_OF_TURN)
        return BSHIP_NONE;
    return chart_in_play(game)->log[chart_in_play(game)->answered].cell;
}

/* Moves on, once the chart has the reply that was due. */
static void advance(bship_game *game)
{
    const bship_chart *chart = chart_in_play(game);
    const bship_shot *shot = &chart->log[chart->answered - 1];
    if (chart->afloat == 0) {
        game->outcome = BSHIP_OUTCOME_SUNK;
        game->winner = game->turn;
    } else if (shot->last && !bship_keeps_turn(game->rules, shot->kind, shot->repeated)) {
        game->turn = !game->turn;
    }
}

static void answer_from_fleet(bship_game *game)
{
    bship_board *board = game->boards[!game->turn];
    bship_board_resolve(board, board->chart->log[board->chart->answered].cell);
    advance(game);
}

BSHIP_SPECIALISED bship_status make_call(bship_game *game, const int32_t *cells, int count)
{
    const bship_board *board = game->boards[!game->turn];
    bship_chart *chart = board->chart;
    int event = bship_game_length(game);
    bship_status status = count == 1 && !bship_chart_awaits_reply(chart)
                              ? bship_chart_validate_shot(chart, cells[0])
                              : bship_chart_validate_salvo(chart, cells, count);
    if (!status && event + count > BSHIP_MAX_EVENTS)
        status = BSHIP_ERROR_TOO_LARGE;
    if (!status && chart->length + count > chart->capacity)
        status = bship_chart_reserve(chart, count);
    if (status)
        return status;
    bship_chart_call(chart, cells, count, event);
    while (board->known && bship_chart_awaits_reply(chart))
        answer_from_fleet(game);
    return BSHIP_OK;
}

bship_status bship_game_call(bship_game *game, const int32_t *cells, int count)
{
    return make_call(game, cells, count);
}

BSHIP_SPECIALISED bship_status fire(bship_game *game, int side, const int32_t *cells, int count)
{
    if (!game || !cells)
        return BSHIP_ERROR_NULL;
    bship_status status = bship_is_side(side) ? check_call_due(game) : BSHIP_ERROR_RANGE;
    if (status)
        return status;
    if (side != game->turn)
        return BSHIP_ERROR_OUT_OF_TURN;
    return count == shots_due(game) ? make_call(game, cells, count) : BSHIP_ERROR_SALVO;
}

bship_status bship_game_fire_salvo(bship_game *game, int32_t side, const int32_t *cells,
                                   int32_t count)
{
    return count == 1 && cells ? bship_game_fire(game, side, cells[0], NULL)
                               : fire(game, side, cells, count);
}

bship_status bship_game_fire(bship_game *game, int32_t side, int32_t cell, int32_t *kind)
{
    bship_status status = fire(game, side, &cell, 1);
    if (!status && kind) {
        const bship_chart *chart = bship_game_shots_of(game, side);
        *kind = chart->log[chart->length - 1].kind;
    }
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

    bship_board *board = game->boards[!game->turn];
    if (!reply) {
        if (!board->known)
            return BSHIP_ERROR_HIDDEN;
        answer_from_fleet(game);
        return BSHIP_OK;
    }
    status = bship_chart_record(board->chart, reply);
    if (status)
        return status;
    if (!board->chart->log[board->chart->answered - 1].repeated)
        bship_board_damage(board, board->ships[cell]);
    advance(game);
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
    return bship_strategy_aim(strategy, chart_in_play(game), seed, cells, due);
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

void bship_game_rewind(bship_game *game, int event)
{
    game->outcome = BSHIP_OUTCOME_PLAYING;
    game->winner = BSHIP_NONE;
    if (event == bship_game_length(game))
        return;
    bship_move move = bship_game_move(game, event);
    bship_board_rewind(game->boards[!move.side], bship_chart_call_start(move.chart, move.shot));
    if (event - move.shot < game->boards[move.side]->chart->length)
        bship_board_rewind(game->boards[move.side], event - move.shot);
    game->turn = move.side;
}

bship_status bship_game_undo(bship_game *game)
{
    if (!game)
        return BSHIP_ERROR_NULL;
    bool ended_by_host = game->outcome > BSHIP_OUTCOME_SUNK;
    if (!ended_by_host && bship_game_length(game) == 0)
        return BSHIP_ERROR_EMPTY;
    bship_game_rewind(game, bship_game_length(game) - !ended_by_host);
    return BSHIP_OK;
}
