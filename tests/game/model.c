#include "game/model.h"

#include <string.h>

bool model_is_unknown(const model_waters *waters, int cell)
{
    return !waters->so_far.fired[cell] && !waters->so_far.marked[cell] &&
           !waters->played->land[cell];
}

bool model_is_wreck(const model_waters *waters, int cell)
{
    if (waters->ship[cell] == BSHIP_NONE || !waters->so_far.fired[cell])
        return false;
    for (int other = 0; other < waters->played->cells; other++)
        if (waters->ship[other] == waters->ship[cell] && !waters->so_far.fired[other])
            return false;
    return true;
}

/* A bit a ship. */
static uint64_t ships_afloat(const model_waters *waters)
{
    uint64_t afloat = 0;
    for (int cell = 0; cell < waters->played->cells; cell++)
        if (waters->ship[cell] != BSHIP_NONE && !waters->so_far.fired[cell])
            afloat |= 1ULL << waters->ship[cell];
    return afloat;
}

int model_afloat(const model_waters *waters)
{
    return __builtin_popcountll(ships_afloat(waters));
}

static int size_of(const model_waters *waters, int ship)
{
    int size = 0;
    for (int cell = 0; cell < waters->played->cells; cell++)
        size += waters->ship[cell] == ship;
    return size;
}

static void count_guns(model_waters *waters)
{
    const variant *played = waters->played;
    int guns = 0;
    for (uint64_t rest = ships_afloat(waters); rest; rest &= rest - 1) {
        int ship = __builtin_ctzll(rest);
        if (played->guns != BSHIP_GUNS_LARGEST)
            guns += played->guns == BSHIP_GUNS_LISTED ? played->guns_of[ship] : 1;
        else if (size_of(waters, ship) > guns)
            guns = size_of(waters, ship);
    }
    if (guns > 0)
        waters->so_far.guns = guns;
}

static void clear_shots(model *game)
{
    for (int side = 0; side < 2; side++) {
        memset(&game->waters[side].so_far, 0, sizeof game->waters[side].so_far);
        count_guns(&game->waters[side]);
    }
    game->turn = game->first;
    game->outcome = BSHIP_OUTCOME_PLAYING;
    game->winner = BSHIP_NONE;
    game->event_count = 0;
}

void model_start(model *game, const variant played[2], bship_fleet *const fleets[2], int first)
{
    game->played = played;
    game->first = first;
    for (int side = 0; side < 2; side++) {
        model_waters *waters = &game->waters[side];
        view laid;
        OK(bship_fleet_view(fleets[side], laid.states, laid.ships, BSHIP_MAX_CELLS));
        waters->played = &played[side];
        for (int cell = 0; cell < played[side].cells; cell++) {
            bool mine = laid.ships[cell] >= played[side].ships;
            waters->ship[cell] = (int8_t)(mine ? BSHIP_NONE : laid.ships[cell]);
            waters->mine[cell] = (int8_t)(mine ? laid.ships[cell] : BSHIP_NONE);
        }
    }
    clear_shots(game);
}

int model_shots_due(const model *game)
{
    if (game->turn == BSHIP_NONE)
        return 0;
    if (game->played->turn != BSHIP_TURN_SALVO)
        return 1;
    const model_waters *target = &game->waters[!game->turn];
    int unknown = 0;
    for (int cell = 0; cell < target->played->cells; cell++)
        unknown += model_is_unknown(target, cell);
    int due = game->played->salvo > 0 ? game->played->salvo : game->waters[game->turn].so_far.guns;
    return due < unknown ? due : unknown;
}

/* Turns a cell back about the aim, and looks it up in the picture as it was drawn. */
static bool is_under_picture(const variant *played, const bship_launch *launch, int cell)
{
    const char *picture = played->weapons[launch->weapon].picture;
    int width = (int)strcspn(picture, "/");
    int height = ((int)strlen(picture) + 1) / (width + 1);
    int right = cell % played->columns - launch->cell % played->columns;
    int down = cell / played->columns - launch->cell / played->columns;
    const int unturned[4][2] = {{right, down}, {down, -right}, {-right, -down}, {-down, right}};
    int column = unturned[launch->orientation][0] + (width - 1) / 2;
    int row = unturned[launch->orientation][1] + (height - 1) / 2;
    return column >= 0 && column < width && row >= 0 && row < height &&
           picture[row * (width + 1) + column] == '#';
}

cell_list model_preview(const model_waters *waters, const bship_launch *launch)
{
    const variant *played = waters->played;
    int kind = played->weapons[launch->weapon].kind;
    cell_list touched = {0};
    for (int i = 0; i < played->cells; i++) {
        bool backwards = kind == BSHIP_WEAPON_TORPEDO && launch->orientation >= 2;
        int cell = backwards ? played->cells - 1 - i : i;
        bool in_line = launch->orientation % 2
                           ? cell % played->columns == launch->cell % played->columns
                           : cell / played->columns == launch->cell / played->columns;
        if (kind == BSHIP_WEAPON_TORPEDO ? !in_line : !is_under_picture(played, launch, cell))
            continue;
        if (kind == BSHIP_WEAPON_TORPEDO && played->land[cell])
            break;
        if (kind > BSHIP_WEAPON_TORPEDO ? !waters->so_far.fired[cell] && !played->land[cell]
                                        : model_is_unknown(waters, cell))
            touched.cell[touched.count++] = cell;
    }
    return touched;
}

static bship_status judge_launch(const model_waters *target, const bship_launch *launch)
{
    const variant *played = target->played;
    if (launch->weapon < 0 || launch->weapon >= played->weapon_count)
        return BSHIP_ERROR_UNKNOWN_NAME;
    if (launch->cell < 0 || launch->cell >= played->cells)
        return BSHIP_ERROR_OFF_BOARD;
    if (launch->orientation < 0 || launch->orientation > 3)
        return BSHIP_ERROR_RANGE;
    if (target->so_far.launches[launch->weapon] == played->weapons[launch->weapon].uses)
        return BSHIP_ERROR_SPENT;
    return model_preview(target, launch).count > 0 ? BSHIP_OK : BSHIP_ERROR_EMPTY;
}

static bship_status judge_shots(const model *game, const model_waters *target,
                                const cell_list *call)
{
    const variant *played = target->played;
    if (played->turn == BSHIP_TURN_FREE ? call->count < 1 : call->count != model_shots_due(game))
        return BSHIP_ERROR_SALVO;
    for (int i = 0; i < call->count; i++)
        if (call->cell[i] < 0 || call->cell[i] >= played->cells)
            return BSHIP_ERROR_OFF_BOARD;
    for (int i = 0; i < call->count; i++)
        if (played->land[call->cell[i]])
            return BSHIP_ERROR_LAND;
    bool named[BSHIP_MAX_CELLS] = {false};
    for (int i = 0; i < call->count; i++) {
        int cell = call->cell[i];
        if (named[cell] || (!allows_repeat(played, call->count) && !model_is_unknown(target, cell)))
            return BSHIP_ERROR_REPEATED;
        named[cell] = true;
    }
    return BSHIP_OK;
}

static bship_status judge(const model *game, const move *made)
{
    const model_waters *target = &game->waters[!made->side];
    if (game->turn == BSHIP_NONE)
        return BSHIP_ERROR_GAME_OVER;
    if (game->played->turn == BSHIP_TURN_FREE ? model_afloat(target) == 0
                                              : made->side != game->turn)
        return BSHIP_ERROR_OUT_OF_TURN;
    return made->kind == MOVE_FIRE     ? judge_shots(game, target, &made->call)
           : made->kind == MOVE_LAUNCH ? judge_launch(target, &made->launch)
                                       : BSHIP_OK;
}

/* A move as it is played out. */
typedef struct {
    model *game;
    model_waters *target;
    const move *made;
    int start;
    int hits; /* On ships, where none had landed. */
    bool mined, echoed;
} call_state;

static bship_event *add_event(const call_state *call, int cell, int kind)
{
    model *game = call->game;
    bool launched = call->made->kind == MOVE_LAUNCH;
    ck_assert(game->event_count < MODEL_EVENTS);
    if (game->event_count > 0)
        game->events[game->event_count - 1].told.next = call->made->side;
    game->events[game->event_count] =
        (model_event){{.struct_size = sizeof(bship_event),
                       .side = call->made->side,
                       .cell = cell,
                       .kind = kind,
                       .ship = BSHIP_NONE,
                       .weapon = launched ? call->made->launch.weapon : BSHIP_NONE,
                       .orientation = launched ? call->made->launch.orientation : 0},
                      call->start};
    return &game->events[game->event_count++].told;
}

static void tell_sinking(const model_waters *target, bship_event *told)
{
    int reveal = target->played->reveal;
    bool named = reveal == BSHIP_REVEAL_SHIP || reveal == BSHIP_REVEAL_NAME;
    if (tells_sinkings(target->played) || model_afloat(target) == 0)
        told->kind = BSHIP_REPLY_SUNK;
    if (named)
        told->ship = target->ship[told->cell];
    if (named || reveal == BSHIP_REVEAL_SIZE || reveal == BSHIP_REVEAL_WRECK)
        told->size = size_of(target, target->ship[told->cell]);
}

static bship_event *shoot(call_state *call, int cell)
{
    model_waters *target = call->target;
    int ship = target->ship[cell];
    bship_event *told =
        add_event(call, cell, ship == BSHIP_NONE ? BSHIP_REPLY_MISS : BSHIP_REPLY_HIT);
    told->ship = target->played->reveal == BSHIP_REVEAL_SHIP ? ship : BSHIP_NONE;
    told->repeated = !model_is_unknown(target, cell);
    call->echoed = told->repeated && target->played->repeat == BSHIP_REPEAT_ECHO;
    target->so_far.shots_taken += !call->echoed;
    if (told->repeated)
        return told;

    target->so_far.fired[cell] = true;
    call->hits += ship != BSHIP_NONE;
    if (target->mine[cell] != BSHIP_NONE) {
        told->kind = BSHIP_REPLY_MINE;
        call->mined = true;
    } else if (model_is_wreck(target, cell)) {
        tell_sinking(target, told);
    }
    return told;
}

static void note_clue(model_waters *target, int cell, bool settles)
{
    if (target->so_far.clue[cell] != MODEL_SETTLED)
        target->so_far.clue[cell] = settles ? MODEL_SETTLED : MODEL_IN_DOUBT;
}

static void fire_salvo(call_state *call, const cell_list *cells)
{
    model_waters *target = call->target;
    bool blind = target->played->reveal == BSHIP_REVEAL_COUNT;
    bship_event *told = NULL;
    int in_doubt = 0;
    for (int i = 0; i < cells->count; i++) {
        told = shoot(call, cells->cell[i]);
        if (model_afloat(target) == 0)
            return;
        if (!blind || told->kind == BSHIP_REPLY_MINE)
            continue;
        told->kind = BSHIP_REPLY_BLIND;
        target->so_far.blind[told->cell] |= !told->repeated;
        in_doubt += !told->repeated;
    }
    if (blind && told)
        told->count = call->hits;
    for (int i = call->start; blind && i < call->game->event_count; i++) {
        told = &call->game->events[i].told;
        if (told->kind == BSHIP_REPLY_BLIND && !told->repeated)
            note_clue(target, told->cell, call->hits == 0 || call->hits == in_doubt);
    }
}

static void scan(call_state *call, int kind, const cell_list *cells)
{
    int ships = 0;
    for (int i = 0; i < cells->count; i++)
        ships += call->target->ship[cells->cell[i]] != BSHIP_NONE;
    int count = kind == BSHIP_WEAPON_ANY ? ships > 0 : ships;
    for (int i = 0; i < cells->count; i++) {
        int cell = cells->cell[i];
        bship_event *told = add_event(call, cell, BSHIP_REPLY_BLIND);
        if (kind == BSHIP_WEAPON_SHOW)
            told->kind =
                call->target->ship[cell] == BSHIP_NONE ? BSHIP_REPLY_CLEAR : BSHIP_REPLY_SEEN;
        else if (i == cells->count - 1)
            told->count = count;
        note_clue(call->target, cell,
                  kind == BSHIP_WEAPON_SHOW || count == 0 || count == cells->count);
    }
}

static void launch(call_state *call)
{
    const bship_launch *made = &call->made->launch;
    int kind = call->target->played->weapons[made->weapon].kind;
    cell_list cells = model_preview(call->target, made);
    call->target->so_far.launches[made->weapon]++;
    add_event(call, made->cell, BSHIP_REPLY_LAUNCH);
    if (kind == BSHIP_WEAPON_BLAST)
        fire_salvo(call, &cells);
    else if (kind != BSHIP_WEAPON_TORPEDO)
        scan(call, kind, &cells);
    else
        for (int i = 0; i < cells.count && call->hits == 0 && !call->mined; i++)
            shoot(call, cells.cell[i]);
}

static void mark_border(const call_state *call, int struck)
{
    model_waters *target = call->target;
    const variant *played = target->played;
    if (played->border != BSHIP_BORDER_MARKED || !tells_sinkings(played))
        return;
    for (int body = 0; body < played->cells; body++) {
        bool of_wreck = body == struck || (target->ship[struck] != BSHIP_NONE &&
                                           target->ship[body] == target->ship[struck]);
        for (int cell = 0; of_wreck && cell < played->cells; cell++)
            if (model_is_unknown(target, cell) && within_reach(played, body, cell)) {
                target->so_far.marked[cell] = true;
                target->so_far.marked_after[cell] = call->game->event_count - 1;
            }
    }
}

static int next_side(const call_state *call)
{
    model *game = call->game;
    int side = call->made->side;
    if (game->played->turn == BSHIP_TURN_FREE)
        return call->made->kind == MOVE_PASS ? !side : side;
    if (call->echoed || (game->played->turn == BSHIP_TURN_STREAK && call->hits > 0 && !call->mined))
        return side;
    game->waters[side].so_far.owes_turn |= call->mined;
    for (side = !side; game->waters[side].so_far.owes_turn; side = !side)
        game->waters[side].so_far.owes_turn = false;
    return side;
}

static void end_game(model *game, int winner)
{
    game->turn = BSHIP_NONE;
    game->winner = winner;
    game->outcome = winner == BSHIP_NONE ? BSHIP_OUTCOME_DRAW : BSHIP_OUTCOME_SUNK;
}

static void end_move(const call_state *call)
{
    model *game = call->game;
    int side = call->made->side;
    bool equalising = model_afloat(&game->waters[side]) == 0;
    if (model_afloat(call->target) > 0) {
        game->turn = next_side(call);
        if (equalising && game->turn != side)
            end_game(game, !side);
    } else if (game->played->last == BSHIP_LAST_EQUAL && side == game->first &&
               !call->target->so_far.owes_turn) {
        game->turn = !side;
    } else {
        end_game(game, equalising ? BSHIP_NONE : side);
    }
    game->events[game->event_count - 1].told.next = game->turn;
}

static void play(model *game, const move *made)
{
    call_state call = {game, &game->waters[!made->side], made, game->event_count};
    if (made->kind == MOVE_FIRE)
        fire_salvo(&call, &made->call);
    else if (made->kind == MOVE_LAUNCH)
        launch(&call);
    else
        add_event(&call, BSHIP_NONE, BSHIP_REPLY_PASS);
    for (int i = call.start; i < game->event_count; i++) {
        bship_event told = game->events[i].told;
        if (told.kind == BSHIP_REPLY_SUNK || told.kind == BSHIP_REPLY_MINE)
            mark_border(&call, told.cell);
    }
    count_guns(call.target);
    end_move(&call);
}

bship_status model_move(model *game, const move *made)
{
    bship_status status = judge(game, made);
    if (!status)
        play(game, made);
    return status;
}

move model_move_at(const model *game, int start, int end)
{
    bship_event first = game->events[start].told;
    move made = {.side = first.side,
                 .kind = first.kind == BSHIP_REPLY_LAUNCH ? MOVE_LAUNCH
                         : first.kind == BSHIP_REPLY_PASS ? MOVE_PASS
                                                          : MOVE_FIRE,
                 .launch = {sizeof made.launch, first.weapon, first.cell, first.orientation}};
    for (int i = start; i < end && game->events[i].call_start == start; i++)
        made.call.cell[made.call.count++] = game->events[i].told.cell;
    return made;
}

void model_undo(model *game)
{
    int kept = game->events[game->event_count - 1].call_start;
    clear_shots(game);
    while (game->event_count < kept) {
        move made = model_move_at(game, game->event_count, kept);
        play(game, &made);
    }
}
