#include "game/model.h"

#include <string.h>

static void clear_shots(model *game)
{
    for (int side = 0; side < 2; side++) {
        model_waters *waters = &game->waters[side];
        memset(waters->fired, 0, sizeof waters->fired);
        memset(waters->marked, 0, sizeof waters->marked);
        waters->shots_taken = 0;
    }
    game->turn = game->first;
    game->winner = BSHIP_NONE;
    game->event_count = 0;
}

void model_start(model *game, const variant *played, bship_fleet *const fleets[2], int first)
{
    game->played = played;
    game->first = first;
    for (int side = 0; side < 2; side++) {
        uint8_t states[BSHIP_MAX_CELLS];
        OK(bship_fleet_view(fleets[side], states, game->waters[side].ship, BSHIP_MAX_CELLS));
    }
    clear_shots(game);
}

bool model_is_unknown(const model_waters *waters, int cell)
{
    return !waters->fired[cell] && !waters->marked[cell];
}

cell_list model_body(const model *game, int side, int ship)
{
    cell_list body;
    body.count = 0;
    for (int cell = 0; cell < game->played->cells; cell++)
        if (game->waters[side].ship[cell] == ship)
            body.cell[body.count++] = cell;
    return body;
}

bool model_is_wreck(const model *game, int side, int cell)
{
    const model_waters *waters = &game->waters[side];
    if (waters->ship[cell] == BSHIP_NONE || !waters->fired[cell])
        return false;
    for (int other = 0; other < game->played->cells; other++)
        if (waters->ship[other] == waters->ship[cell] && !waters->fired[other])
            return false;
    return true;
}

int model_afloat(const model *game, int side)
{
    const model_waters *waters = &game->waters[side];
    bool afloat[BSHIP_MAX_SHIPS] = {false};
    int count = 0;
    for (int cell = 0; cell < game->played->cells; cell++)
        if (waters->ship[cell] != BSHIP_NONE && !waters->fired[cell] &&
            !afloat[waters->ship[cell]]) {
            afloat[waters->ship[cell]] = true;
            count++;
        }
    return count;
}

int model_shots_due(const model *game)
{
    const variant *played = game->played;
    if (game->winner != BSHIP_NONE)
        return 0;
    if (played->turn != BSHIP_TURN_SALVO)
        return 1;
    int unknown = 0;
    for (int cell = 0; cell < played->cells; cell++)
        unknown += model_is_unknown(&game->waters[!game->turn], cell);
    int due = played->salvo > 0 ? played->salvo : model_afloat(game, game->turn);
    return due < unknown ? due : unknown;
}

static bship_status judge(const model *game, int side, const cell_list *call)
{
    const variant *played = game->played;
    if (game->winner != BSHIP_NONE)
        return BSHIP_ERROR_GAME_OVER;
    if (side != game->turn)
        return BSHIP_ERROR_OUT_OF_TURN;
    if (call->count != model_shots_due(game))
        return BSHIP_ERROR_SALVO;
    for (int i = 0; i < call->count; i++)
        if (call->cell[i] < 0 || call->cell[i] >= played->cells)
            return BSHIP_ERROR_OFF_BOARD;

    bool refuses_repeats =
        played->repeat == BSHIP_REPEAT_REFUSE ||
        (played->repeat == BSHIP_REPEAT_ECHO && played->turn == BSHIP_TURN_SALVO);
    bool named[BSHIP_MAX_CELLS] = {false};
    for (int i = 0; i < call->count; i++) {
        int cell = call->cell[i];
        if (named[cell] || (refuses_repeats && !model_is_unknown(&game->waters[!side], cell)))
            return BSHIP_ERROR_REPEATED;
        named[cell] = true;
    }
    return BSHIP_OK;
}

static bship_event answer(model *game, int side, int cell)
{
    int reveal = game->played->reveal;
    model_waters *waters = &game->waters[!side];
    int ship = waters->ship[cell];
    bship_event told = {.struct_size = sizeof told,
                        .side = side,
                        .cell = cell,
                        .kind = ship == BSHIP_NONE ? BSHIP_REPLY_MISS : BSHIP_REPLY_HIT,
                        .ship = reveal == BSHIP_REVEAL_SHIP ? ship : BSHIP_NONE,
                        .repeated = !model_is_unknown(waters, cell),
                        .next = side,
                        .weapon = BSHIP_NONE};
    waters->shots_taken += !told.repeated || game->played->repeat == BSHIP_REPEAT_WASTE;
    if (told.repeated)
        return told;

    waters->fired[cell] = true;
    if (!model_is_wreck(game, !side, cell))
        return told;
    if (model_afloat(game, !side) == 0)
        game->winner = side;
    if (reveal != BSHIP_REVEAL_HIT || game->winner == side)
        told.kind = BSHIP_REPLY_SUNK;
    if (reveal == BSHIP_REVEAL_SIZE || reveal == BSHIP_REVEAL_WRECK || reveal == BSHIP_REVEAL_SHIP)
        told.size = model_body(game, !side, ship).count;
    return told;
}

static void mark_border(model *game, const bship_event *sinking)
{
    const variant *played = game->played;
    bool has_effect = played->reveal == BSHIP_REVEAL_WRECK ||
                      (played->reveal != BSHIP_REVEAL_HIT && played->touch != BSHIP_TOUCH_SIDES);
    if (played->border != BSHIP_BORDER_MARKED || !has_effect)
        return;
    model_waters *waters = &game->waters[!sinking->side];
    cell_list wreck = model_body(game, !sinking->side, waters->ship[sinking->cell]);
    for (int i = 0; i < wreck.count; i++)
        for (int cell = 0; cell < played->cells; cell++)
            if (model_is_unknown(waters, cell) && within_reach(played, wreck.cell[i], cell)) {
                waters->marked[cell] = true;
                waters->marked_after[cell] = game->event_count - 1;
            }
}

static int next_side(const model *game, const bship_event *last)
{
    if (game->winner != BSHIP_NONE)
        return BSHIP_NONE;
    bool again = last->repeated
                     ? game->played->repeat == BSHIP_REPEAT_ECHO
                     : game->played->turn == BSHIP_TURN_STREAK && last->kind != BSHIP_REPLY_MISS;
    return again ? last->side : !last->side;
}

bship_status model_fire(model *game, int side, const cell_list *call)
{
    bship_status status = judge(game, side, call);
    if (status)
        return status;
    int start = game->event_count;
    ck_assert(start + call->count <= MODEL_EVENTS);
    for (int i = 0; i < call->count && game->winner == BSHIP_NONE; i++)
        game->events[game->event_count++] = (model_event){answer(game, side, call->cell[i]), start};
    for (int i = start; i < game->event_count; i++)
        if (game->events[i].told.kind == BSHIP_REPLY_SUNK)
            mark_border(game, &game->events[i].told);
    bship_event *last = &game->events[game->event_count - 1].told;
    game->turn = last->next = next_side(game, last);
    return BSHIP_OK;
}

void model_undo(model *game)
{
    int kept = game->events[game->event_count - 1].call_start;
    clear_shots(game);
    while (game->event_count < kept) {
        const model_event *from = &game->events[game->event_count];
        cell_list call;
        for (call.count = 0; game->event_count + call.count < kept &&
                             from[call.count].call_start == game->event_count;
             call.count++)
            call.cell[call.count] = from[call.count].told.cell;
        OK(model_fire(game, from->told.side, &call));
    }
}
