#include "game/comparison.h"

#include <string.h>

static int owner_sees(const model_waters *waters, int cell)
{
    bool fired = waters->so_far.fired[cell];
    if (waters->played->land[cell])
        return BSHIP_CELL_LAND;
    if (waters->mine[cell] != BSHIP_NONE)
        return fired ? BSHIP_CELL_MINE : BSHIP_CELL_LIVE_MINE;
    if (waters->ship[cell] == BSHIP_NONE)
        return fired                         ? BSHIP_CELL_MISS
               : waters->so_far.marked[cell] ? BSHIP_CELL_MARKED
                                             : BSHIP_CELL_UNKNOWN;
    if (!fired)
        return BSHIP_CELL_INTACT;
    return model_is_wreck(waters, cell) ? BSHIP_CELL_SUNK : BSHIP_CELL_HIT;
}

/* A view must show what a clue settles alone, and may show what it settles with later replies. */
static bool shows_clue(const model_waters *waters, int cell, bool shown)
{
    model_clue clue = waters->so_far.clue[cell];
    return clue == MODEL_SETTLED || (clue == MODEL_IN_DOUBT && shown);
}

void check_owner_view(const model *plain, int side, view seen)
{
    const model_waters *waters = &plain->waters[side];
    for (int cell = 0; cell < waters->played->cells; cell++) {
        int state = owner_sees(waters, cell);
        if (state == BSHIP_CELL_UNKNOWN && shows_clue(waters, cell, seen.states[cell] != state))
            state = BSHIP_CELL_CLEAR;
        ck_assert_int_eq(seen.states[cell], state);
        ck_assert_int_eq(seen.ships[cell], waters->mine[cell] == BSHIP_NONE ? waters->ship[cell]
                                                                            : waters->mine[cell]);
    }
}

/* Among touching ships a wreck that is not shown may be known only in part. */
static bool wrecks_are_known(const variant *played)
{
    return played->reveal == BSHIP_REVEAL_WRECK || played->reveal == BSHIP_REVEAL_SHIP ||
           (tells_sinkings(played) && played->touch != BSHIP_TOUCH_SIDES);
}

static bool same_shapes(const bship_rules *rules, int a, int b)
{
    int32_t shapes[2][2][BSHIP_MAX_SHIP_SIZE] = {0};
    OK(bship_rules_shape(rules, a, 0, shapes[0][0], shapes[0][1], BSHIP_MAX_SHIP_SIZE));
    OK(bship_rules_shape(rules, b, 0, shapes[1][0], shapes[1][1], BSHIP_MAX_SHIP_SIZE));
    return memcmp(shapes[0], shapes[1], sizeof shapes[0]) == 0;
}

/* Where the rules leave a choice, this takes the one that was `shown`. */
static int shooter_sees(const model_waters *waters, int cell, int shown)
{
    const variant *played = waters->played;
    if (model_is_unknown(waters, cell))
        return !shows_clue(waters, cell, shown != BSHIP_CELL_UNKNOWN) ? BSHIP_CELL_UNKNOWN
               : waters->ship[cell] == BSHIP_NONE                     ? BSHIP_CELL_CLEAR
                                                                      : BSHIP_CELL_SEEN;
    if (waters->so_far.blind[cell] && !shows_clue(waters, cell, shown != BSHIP_CELL_BLIND))
        return BSHIP_CELL_BLIND;
    int state = owner_sees(waters, cell);
    if (state == BSHIP_CELL_SUNK && !wrecks_are_known(played) && model_afloat(waters) > 0 &&
        (!tells_sinkings(played) || shown == BSHIP_CELL_HIT))
        return BSHIP_CELL_HIT;
    return state;
}

static void check_shooter_view(const model_waters *waters, view seen)
{
    const variant *played = waters->played;
    for (int cell = 0; cell < played->cells; cell++) {
        int state = shooter_sees(waters, cell, seen.states[cell]);
        int ship = waters->ship[cell];
        ck_assert_int_eq(seen.states[cell], state);
        if (state == BSHIP_CELL_MINE)
            ck_assert(seen.ships[cell] >= played->ships);
        else if (played->reveal == BSHIP_REVEAL_SHIP)
            ck_assert_int_eq(seen.ships[cell], waters->so_far.fired[cell] ? ship : BSHIP_NONE);
        else if (seen.ships[cell] == BSHIP_NONE)
            ck_assert(state != BSHIP_CELL_SUNK || !wrecks_are_known(played));
        else
            ck_assert(state == BSHIP_CELL_SUNK &&
                      (played->reveal == BSHIP_REVEAL_NAME
                           ? seen.ships[cell] == ship
                           : same_shapes(played->rules, seen.ships[cell], ship)));
    }
}

static int announced_afloat(const model_waters *waters)
{
    int afloat = model_afloat(waters);
    return tells_sinkings(waters->played) || afloat == 0 ? afloat : waters->played->ships;
}

/* A wreck lies as some sunk ship of its shape does, and on the cells that bear its number. */
static void check_wreck_position(const model_waters *waters, const bship_fleet *fleet,
                                 const bship_chart *chart, const view *seen, int ship)
{
    const variant *played = waters->played;
    int32_t found[3];
    int32_t laid[3];
    int cell = 0;
    while (cell < played->cells && !(seen->ships[cell] == ship && model_is_wreck(waters, cell)))
        cell++;
    bship_status status = bship_chart_wreck_position(chart, ship, &found[0], &found[1], &found[2]);
    if (cell == played->cells || (status && !wrecks_are_known(played))) {
        ck_assert_int_eq(status, BSHIP_ERROR_HIDDEN);
        return;
    }
    OK(status);
    OK(bship_fleet_position(fleet, waters->ship[cell], &laid[0], &laid[1], &laid[2]));
    ck_assert(memcmp(found, laid, sizeof found) == 0);
}

void check_chart(const model *plain, int side, const bship_fleet *fleet, const bship_chart *chart)
{
    const model_waters *waters = &plain->waters[side];
    const variant *played = waters->played;
    view seen = view_of_chart(chart);
    check_shooter_view(waters, seen);
    ck_assert_int_eq(bship_chart_shots(chart), waters->so_far.shots_taken);
    ck_assert_int_eq(bship_chart_afloat(chart), announced_afloat(waters));
    int crossed_off = 0;
    for (int ship = 0; ship < played->ships; ship++) {
        crossed_off += bship_chart_is_sunk(chart, ship);
        check_wreck_position(waters, fleet, chart, &seen, ship);
    }
    int sunk = played->ships - announced_afloat(waters);
    ck_assert(wrecks_are_known(played) ? crossed_off == sunk : crossed_off <= sunk);
    for (int weapon = 0; weapon < played->weapon_count; weapon++)
        ck_assert_int_eq(bship_chart_uses_left(chart, weapon),
                         played->weapons[weapon].uses - waters->so_far.launches[weapon]);
}

void check_reply(const model *plain, int event, const bship_reply *reply)
{
    bship_event told = plain->events[event].told;
    ck_assert_int_eq(reply->cell, told.cell);
    ck_assert_int_eq(reply->kind, told.kind);
    ck_assert_int_eq(reply->ship, told.ship);
    ck_assert_int_eq(reply->size, told.size);
    ck_assert_int_eq(reply->count, told.count);
    ck_assert_int_eq(reply->wreck_count,
                     plain->played->reveal == BSHIP_REVEAL_WRECK ? told.size : 0);
    for (int i = 0; i < reply->wreck_count; i++) {
        const int8_t *ships = plain->waters[!told.side].ship;
        ck_assert_int_eq(ships[reply->wreck[i]], ships[told.cell]);
        ck_assert(i == 0 || reply->wreck[i] > reply->wreck[i - 1]);
    }
}

static void check_event(const model *plain, const bship_game *game, int index)
{
    bship_event told = plain->events[index].told;
    bship_event event = SIZED(bship_event);
    OK(bship_game_event(game, index, &event));
    ck_assert_int_eq(event.kind, told.kind);
    ck_assert_int_eq(event.next, told.next);
    ck_assert_mem_eq(&event, &told, sizeof event);

    bship_reply reply = SIZED(bship_reply);
    OK(bship_game_reply(game, index, &reply));
    check_reply(plain, index, &reply);

    cell_list marks;
    OK(bship_game_marks(game, index, marks.cell, BSHIP_MAX_CELLS, &marks.count));
    const model_waters *waters = &plain->waters[!told.side];
    int count = 0;
    for (int cell = 0; cell < waters->played->cells; cell++)
        if (waters->so_far.marked[cell] && waters->so_far.marked_after[cell] == index)
            ck_assert(count < marks.count && marks.cell[count++] == cell);
    ck_assert_int_eq(marks.count, count);
}

void check_score(const model *plain, const bship_game *game, int first_event)
{
    ck_assert_int_eq(bship_game_turn(game), plain->turn);
    ck_assert_int_eq(bship_game_shots_due(game), model_shots_due(plain));
    ck_assert_int_eq(bship_game_pending(game), BSHIP_NONE);
    ck_assert_int_eq(bship_game_winner(game), plain->winner);
    ck_assert_int_eq(bship_game_outcome(game), plain->outcome);
    for (int side = 0; side < 2; side++) {
        ck_assert_int_eq(bship_game_shots(game, !side), plain->waters[side].so_far.shots_taken);
        ck_assert_int_eq(bship_game_afloat(game, side), announced_afloat(&plain->waters[side]));
    }
    ck_assert_int_eq(bship_game_events(game), plain->event_count);
    for (int index = first_event; index < plain->event_count; index++)
        check_event(plain, game, index);
}
