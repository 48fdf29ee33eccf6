/* The order of play: calling shots, answering them, ending and undoing. */

#include "chart/launch.h"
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

/* Whether this side may. Under turn=free either may, until it has sunk the other. */
static bship_status check_may_act(const bship_game *game, int side)
{
    bship_status status = bship_is_side(side) ? check_call_due(game) : BSHIP_ERROR_RANGE;
    if (status || side == game->turn)
        return status;
    return game->rules->turn == BSHIP_TURN_FREE && bship_game_shots_of(game, side)->afloat > 0
               ? BSHIP_OK
               : BSHIP_ERROR_OUT_OF_TURN;
}

bship_status bship_game_check_may_act(const bship_game *game, int side)
{
    return check_may_act(game, side);
}

static int shots_due(const bship_game *game)
{
    return game->rules->turn == BSHIP_TURN_SALVO
               ? bship_chart_shots_in_call(chart_in_play(game),
                                           bship_chart_guns_left(game->boards[game->turn]->chart))
               : 1;
}

int32_t bship_game_shots_due(const bship_game *game)
{
    return game && check_call_due(game) == BSHIP_OK ? shots_due(game) : 0;
}

int32_t bship_game_pending(const bship_game *game)
{
    return game && game->outcome == BSHIP_OUTCOME_PLAYING ? bship_chart_pending(chart_in_play(game))
                                                          : BSHIP_NONE;
}

static void hand_over(bship_game *game)
{
    for (game->turn = !game->turn; game->loses_turn[game->turn]; game->turn = !game->turn)
        game->loses_turn[game->turn] = false;
}

/* Gives the turn to the side that has it after the call that ends with a shot. */
BSHIP_SPECIALISED void end_call(bship_game *game, int last)
{
    bship_call_result call = bship_chart_call_result(chart_in_play(game), last);
    game->loses_turn[game->turn] |= bship_loses_next_turn(game->rules, call);
    if (!bship_keeps_turn(game->rules, call))
        hand_over(game);
}

/* After a side has sunk the last ship. Under last=equal the other may yet have a turn. */
static void settle(bship_game *game)
{
    bool drawn = bship_game_shots_of(game, !game->turn)->afloat == 0;
    if (game->rules->settings.values[BSHIP_RULE_LAST] == BSHIP_LAST_EQUAL &&
        game->turn == game->first && !game->loses_turn[!game->first]) {
        game->turn = !game->first;
        game->loses_turn[game->first] = false;
        return;
    }
    game->outcome = drawn ? BSHIP_OUTCOME_DRAW : BSHIP_OUTCOME_SUNK;
    game->winner = drawn ? BSHIP_NONE : game->turn;
}

/* Moves on, once the chart has the reply that was due. */
BSHIP_SPECIALISED void advance(bship_game *game)
{
    const bship_chart *chart = chart_in_play(game);
    if (chart->afloat == 0) {
        settle(game);
    } else if (chart->log[chart->answered - 1].last) {
        end_call(game, chart->answered - 1);
        if (chart_in_play(game)->afloat == 0) {
            game->outcome = BSHIP_OUTCOME_SUNK;
            game->winner = game->first;
        }
    }
}

static void answer_from_fleet(bship_game *game)
{
    bship_board *board = game->boards[!game->turn];
    bship_board_resolve(board, board->chart->log[board->chart->answered].cell);
    advance(game);
}

/* Takes the turn for a side whose call has just been logged, and answers it if that is possible. */
BSHIP_SPECIALISED void take_turn(bship_game *game, int side)
{
    const bship_board *board = game->boards[!side];
    game->turn = side;
    while (board->known && bship_chart_awaits_reply(board->chart))
        answer_from_fleet(game);
}

BSHIP_SPECIALISED bship_status make_call(bship_game *game, int side, const int32_t *cells,
                                         int count)
{
    bship_chart *chart = bship_game_shots_of(game, side);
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
    take_turn(game, side);
    return BSHIP_OK;
}

bship_status bship_game_call(bship_game *game, int side, const int32_t *cells, int count)
{
    bship_status status = check_may_act(game, side);
    return status ? status : make_call(game, side, cells, count);
}

BSHIP_SPECIALISED bship_status fire(bship_game *game, int side, const int32_t *cells, int count)
{
    bship_status status = game && cells ? check_may_act(game, side) : BSHIP_ERROR_NULL;
    if (!status && count != shots_due(game) && game->rules->turn != BSHIP_TURN_FREE)
        status = BSHIP_ERROR_SALVO;
    return status ? status : make_call(game, side, cells, count);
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

bship_status bship_game_launch(bship_game *game, int32_t side, const bship_launch *launch)
{
    bship_status status = game ? check_may_act(game, side) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    bship_chart *chart = bship_game_shots_of(game, side);
    bship_launch ours;
    status = bship_launch_import(chart->rules, launch, &ours);
    if (!status)
        status = bship_chart_validate_launch(chart, &ours);
    if (!status && bship_game_length(game) + BSHIP_MAX_WEAPON_CELLS >= BSHIP_MAX_EVENTS)
        status = BSHIP_ERROR_TOO_LARGE;
    if (!status)
        status = bship_chart_log_launch(chart, &ours, bship_game_length(game));
    if (!status)
        take_turn(game, side);
    return status;
}

bship_status bship_game_pass(bship_game *game, int32_t side)
{
    bship_status status = game ? check_may_act(game, side) : BSHIP_ERROR_NULL;
    if (!status && bship_game_length(game) >= BSHIP_MAX_EVENTS)
        status = BSHIP_ERROR_TOO_LARGE;
    if (!status)
        status = bship_chart_log_pass(bship_game_shots_of(game, side), bship_game_length(game));
    if (status)
        return status;
    game->turn = side;
    advance(game);
    return BSHIP_OK;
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
    if (bship_is_first_shot(board->chart->log[board->chart->answered - 1]))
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

bship_status bship_game_arm(const bship_game *game, bship_strategy *strategy, uint64_t seed,
                            bship_launch *launch)
{
    bship_status status = game ? check_call_due(game) : BSHIP_ERROR_NULL;
    return status ? status : bship_strategy_arm(strategy, chart_in_play(game), seed, launch);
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

/* Who owes a turn for a mine, and who acted last, follow only from the whole of the play. */
static void retrace_turns(bship_game *game)
{
    game->turn = game->first;
    game->loses_turn[0] = game->loses_turn[1] = false;
    for (int shots[2] = {0, 0}; shots[0] + shots[1] < bship_game_length(game);) {
        bship_move move = bship_game_move_after(game, shots[0], shots[1]);
        game->turn = move.side;
        if (++shots[move.side] == move.chart->length && move.chart->afloat == 0)
            settle(game);
        else if (move.chart->log[move.shot].last)
            end_call(game, move.shot);
    }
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
    if (game->rules->turn == BSHIP_TURN_FREE || game->rules->mine_class != BSHIP_NONE ||
        bship_game_is_uneven(game))
        retrace_turns(game);
}

bship_status bship_game_undo(bship_game *game)
{
    if (!game)
        return BSHIP_ERROR_NULL;
    bool ended_by_host = bship_game_ended_by_host(game);
    if (!ended_by_host && bship_game_length(game) == 0)
        return BSHIP_ERROR_EMPTY;
    bship_game_rewind(game, bship_game_length(game) - !ended_by_host);
    return BSHIP_OK;
}
