/*
 * Random games under random variants, played in the model and in every way that the library offers:
 * by a host who knows both fleets, by two peers who know one each, and on bare boards and charts.
 */

#include "game/model.h"
#include "game/suite.h"

#include <string.h>

typedef struct {
    variant played;
    bship_random random;
    bship_fleet *fleets[2];
    model plain;
    bship_game *host, *peers[2];
    bship_board *boards[2];
    bship_chart *charts[2]; /* Of the board of the same index. */
    bship_chart *scratch;
} table;

static bool one_in(table *at, int odds)
{
    return bship_random_below(&at->random, odds) == 0;
}

static int owner_sees(const model *plain, int side, int cell)
{
    const model_waters *waters = &plain->waters[side];
    if (waters->ship[cell] == BSHIP_NONE)
        return waters->fired[cell]    ? BSHIP_CELL_MISS
               : waters->marked[cell] ? BSHIP_CELL_MARKED
                                      : BSHIP_CELL_UNKNOWN;
    if (!waters->fired[cell])
        return BSHIP_CELL_INTACT;
    return model_is_wreck(plain, side, cell) ? BSHIP_CELL_SUNK : BSHIP_CELL_HIT;
}

static void check_owner_view(const model *plain, int side, view seen)
{
    for (int cell = 0; cell < plain->played->cells; cell++) {
        ck_assert_int_eq(seen.states[cell], owner_sees(plain, side, cell));
        ck_assert_int_eq(seen.ships[cell], plain->waters[side].ship[cell]);
    }
}

/* Among touching ships a wreck that is not shown may be known only in part. */
static bool wrecks_are_known(const variant *played)
{
    return played->reveal == BSHIP_REVEAL_WRECK || played->reveal == BSHIP_REVEAL_SHIP ||
           (played->reveal != BSHIP_REVEAL_HIT && played->touch != BSHIP_TOUCH_SIDES);
}

static bool same_shapes(const bship_rules *rules, int a, int b)
{
    int32_t shapes[2][2][BSHIP_MAX_SHIP_SIZE] = {0};
    OK(bship_rules_shape(rules, a, 0, shapes[0][0], shapes[0][1], BSHIP_MAX_SHIP_SIZE));
    OK(bship_rules_shape(rules, b, 0, shapes[1][0], shapes[1][1], BSHIP_MAX_SHIP_SIZE));
    return memcmp(shapes[0], shapes[1], sizeof shapes[0]) == 0;
}

static void check_shooter_view(const model *plain, int side, view seen)
{
    const variant *played = plain->played;
    for (int cell = 0; cell < played->cells; cell++) {
        int state = owner_sees(plain, side, cell);
        int ship = plain->waters[side].ship[cell];
        if (state == BSHIP_CELL_INTACT)
            state = BSHIP_CELL_UNKNOWN;
        if (state == BSHIP_CELL_SUNK && plain->winner != !side && !wrecks_are_known(played) &&
            (played->reveal == BSHIP_REVEAL_HIT || seen.states[cell] == BSHIP_CELL_HIT))
            state = BSHIP_CELL_HIT;
        ck_assert_int_eq(seen.states[cell], state);

        if (played->reveal == BSHIP_REVEAL_SHIP)
            ck_assert_int_eq(seen.ships[cell], plain->waters[side].fired[cell] ? ship : BSHIP_NONE);
        else if (seen.ships[cell] != BSHIP_NONE)
            ck_assert(state == BSHIP_CELL_SUNK &&
                      same_shapes(played->rules, seen.ships[cell], ship));
        else
            ck_assert(state != BSHIP_CELL_SUNK || !wrecks_are_known(played));
    }
}

static int announced_afloat(const model *plain, int side)
{
    bool announced = plain->played->reveal != BSHIP_REVEAL_HIT || plain->winner == !side;
    return announced ? model_afloat(plain, side) : plain->played->ships;
}

static void check_chart(const model *plain, int side, const bship_chart *chart)
{
    const variant *played = plain->played;
    check_shooter_view(plain, side, view_of_chart(chart));
    ck_assert_int_eq(bship_chart_shots(chart), plain->waters[side].shots_taken);
    ck_assert_int_eq(bship_chart_afloat(chart), announced_afloat(plain, side));
    int crossed_off = 0;
    for (int ship = 0; ship < played->ships; ship++)
        crossed_off += bship_chart_is_sunk(chart, ship);
    int sunk = played->ships - announced_afloat(plain, side);
    ck_assert(wrecks_are_known(played) ? crossed_off == sunk : crossed_off <= sunk);
}

static void check_reply(const model *plain, int index, const bship_reply *reply)
{
    bship_event told = plain->events[index].told;
    ck_assert_int_eq(reply->cell, told.cell);
    ck_assert_int_eq(reply->kind, told.kind);
    ck_assert_int_eq(reply->ship, told.ship);
    ck_assert_int_eq(reply->size, told.size);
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
    ck_assert(memcmp(&event, &told, sizeof event) == 0);

    bship_reply reply = SIZED(bship_reply);
    OK(bship_game_reply(game, index, &reply));
    check_reply(plain, index, &reply);

    cell_list marks;
    OK(bship_game_marks(game, index, marks.cell, BSHIP_MAX_CELLS, &marks.count));
    const model_waters *waters = &plain->waters[!told.side];
    int count = 0;
    for (int cell = 0; cell < plain->played->cells; cell++)
        if (waters->marked[cell] && waters->marked_after[cell] == index)
            ck_assert(count < marks.count && marks.cell[count++] == cell);
    ck_assert_int_eq(marks.count, count);
}

static void check_score(const model *plain, const bship_game *game, int first_event)
{
    ck_assert_int_eq(bship_game_turn(game), plain->turn);
    ck_assert_int_eq(bship_game_shots_due(game), model_shots_due(plain));
    ck_assert_int_eq(bship_game_pending(game), BSHIP_NONE);
    ck_assert_int_eq(bship_game_winner(game), plain->winner);
    ck_assert_int_eq(bship_game_outcome(game),
                     plain->winner == BSHIP_NONE ? BSHIP_OUTCOME_PLAYING : BSHIP_OUTCOME_SUNK);
    for (int side = 0; side < 2; side++) {
        ck_assert_int_eq(bship_game_shots(game, !side), plain->waters[side].shots_taken);
        ck_assert_int_eq(bship_game_afloat(game, side), announced_afloat(plain, side));
    }
    ck_assert_int_eq(bship_game_events(game), plain->event_count);
    for (int index = first_event; index < plain->event_count; index++)
        check_event(plain, game, index);
}

static void check_views(const table *at, const bship_game *game, int side, bool known)
{
    const model *plain = &at->plain;
    OK(bship_game_chart(game, !side, at->scratch));
    view charted = view_of_chart(at->scratch);
    view apart = view_of_chart(at->charts[side]);
    ck_assert(memcmp(&charted, &apart, sizeof charted) == 0);
    for (int viewer = BSHIP_VIEWER_SIDE_0; viewer <= BSHIP_VIEWER_HOST; viewer++) {
        view seen = view_of_game(game, viewer, side);
        if (known && (viewer == side || viewer == BSHIP_VIEWER_HOST || plain->winner != BSHIP_NONE))
            check_owner_view(plain, side, seen);
        else
            ck_assert(memcmp(&seen, &charted, sizeof seen) == 0);
    }
}

static void check_everything(const table *at)
{
    const model *plain = &at->plain;
    check_score(plain, at->host, 0);
    for (int side = 0; side < 2; side++) {
        view seen;
        OK(bship_board_view(at->boards[side], seen.states, seen.ships, BSHIP_MAX_CELLS));
        check_owner_view(plain, side, seen);
        ck_assert_int_eq(bship_board_afloat(at->boards[side]), model_afloat(plain, side));
        check_chart(plain, side, at->charts[side]);
        check_score(plain, at->peers[side], 0);
        check_views(at, at->host, side, true);
        check_views(at, at->peers[side], side, true);
        check_views(at, at->peers[!side], side, false);
    }
}

/* Mostly unknown cells, with a lean toward ships so that games do not drag on. */
static cell_list choose_call(table *at)
{
    const model_waters *waters = &at->plain.waters[at->plain.turn != 1];
    int cells = at->played.cells;
    bool named[BSHIP_MAX_CELLS] = {false};
    cell_list call = {0};
    for (int due = model_shots_due(&at->plain); call.count < due;) {
        int cell = bship_random_below(&at->random, cells);
        bool wanted = model_is_unknown(waters, cell)
                          ? waters->ship[cell] != BSHIP_NONE || one_in(at, 4)
                          : one_in(at, 4 * cells);
        if (wanted && !named[cell]) {
            named[cell] = true;
            call.cell[call.count++] = cell;
        }
    }
    return call;
}

/* One fault at a time, since the contract does not say which of two is reported. */
static void spoil(table *at, int *side, cell_list *call)
{
    const model_waters *waters = &at->plain.waters[!*side];
    int victim = bship_random_below(&at->random, call->count);
    switch (bship_random_below(&at->random, 6)) {
    case 0:
        *side = !*side;
        break;
    case 1:
        call->count += call->count == BSHIP_MAX_CELLS || one_in(at, 2) ? -1 : 1;
        break;
    case 2:
        call->cell[victim] = one_in(at, 2) ? -1 : at->played.cells;
        break;
    case 3:
        call->cell[victim] = call->cell[0];
        break;
    default:
        for (int tries = 20; tries > 0 && model_is_unknown(waters, call->cell[victim]); tries--)
            call->cell[victim] = bship_random_below(&at->random, at->played.cells);
    }
}

/* The shooter's copy of the game waits for each reply from the other's. */
static void relay_replies(table *at, int side, int start)
{
    for (int index = start; index < at->plain.event_count; index++) {
        bship_reply reply = SIZED(bship_reply);
        OK(bship_game_reply(at->peers[!side], index, &reply));
        ck_assert_int_eq(bship_game_pending(at->peers[side]), reply.cell);
        ck_assert_int_eq(bship_game_turn(at->peers[side]), side);
        ck_assert_int_eq(bship_game_shots_due(at->peers[side]), 0);
        if (at->played.touch != BSHIP_TOUCH_SIDES && one_in(at, 2))
            reply.size = reply.wreck_count = 0;
        OK(bship_game_answer(at->peers[side], &reply));
    }
}

static void fire_at_board(table *at, int start, const cell_list *call)
{
    int target = !at->plain.events[start].told.side;
    if (call->count > 1) {
        OK(bship_board_call_salvo(at->boards[target], call->cell, call->count));
        OK(bship_chart_call_salvo(at->charts[target], call->cell, call->count));
    }
    for (int i = 0; i < call->count && bship_board_afloat(at->boards[target]) > 0; i++) {
        bship_reply reply = SIZED(bship_reply);
        OK(bship_board_fire(at->boards[target], call->cell[i], &reply));
        check_reply(&at->plain, start + i, &reply);
        OK(bship_chart_record(at->charts[target], &reply));
    }
}

static void fire(table *at)
{
    int start = at->plain.event_count;
    int side = at->plain.turn == 1;
    cell_list call = choose_call(at);
    if (call.count > 0 && one_in(at, 6))
        spoil(at, &side, &call);
    bship_status status = model_fire(&at->plain, side, &call);
    ck_assert_int_eq(bship_game_fire_salvo(at->host, side, call.cell, call.count), status);
    for (int peer = 0; peer < 2; peer++)
        ck_assert_int_eq(bship_game_fire_salvo(at->peers[peer], side, call.cell, call.count),
                         status);
    if (status == BSHIP_OK) {
        relay_replies(at, side, start);
        fire_at_board(at, start, &call);
    }
    check_score(&at->plain, at->host, start);
}

/* Boards and charts have no undo, so they start again. */
static void undo(table *at)
{
    model_undo(&at->plain);
    OK(bship_game_undo(at->host));
    for (int side = 0; side < 2; side++) {
        OK(bship_game_undo(at->peers[side]));
        OK(bship_board_reset(at->boards[side], at->fleets[side]));
        OK(bship_chart_reset(at->charts[side]));
    }
    for (int start = 0, end = 0; start < at->plain.event_count; start = end) {
        cell_list call;
        for (; end < at->plain.event_count && at->plain.events[end].call_start == start; end++)
            call.cell[end - start] = at->plain.events[end].told.cell;
        call.count = end - start;
        fire_at_board(at, start, &call);
    }
}

/* Play goes on with copies, and the originals are wiped to show that nothing is shared. */
static void swap_for_copies(table *at)
{
    bship_game **games[] = {&at->host, &at->peers[0], &at->peers[1]};
    for (int i = 0; i < COUNT_OF(games); i++) {
        bship_game *original = *games[i];
        OK(bship_game_copy(original, games[i]));
        keep_game(*games[i]);
        OK(bship_game_reset(original, NULL, NULL, 0));
    }
    for (int side = 0; side < 2; side++) {
        bship_board *board = at->boards[side];
        bship_chart *chart = at->charts[side];
        OK(bship_board_copy(board, &at->boards[side]));
        OK(bship_chart_copy(chart, &at->charts[side]));
        keep_board(at->boards[side]);
        keep_chart(at->charts[side]);
        OK(bship_board_reset(board, at->fleets[!side]));
        OK(bship_chart_reset(chart));
    }
}

static void set_table(table *at)
{
    const bship_rules *rules = at->played.rules;
    int first = bship_random_below(&at->random, 2);
    for (int side = 0; side < 2; side++) {
        at->fleets[side] = fleet_dealt(rules, at->played.dealer, bship_random_next(&at->random));
        at->boards[side] = new_board(at->fleets[side]);
        at->charts[side] = new_chart(rules);
        at->peers[side] = new_game(rules, NULL, NULL);
        OK(bship_game_reset(at->peers[side], side == 0 ? at->fleets[0] : NULL,
                            side == 1 ? at->fleets[1] : NULL, first));
    }
    at->scratch = new_chart(rules);
    OK(bship_game_new(rules, at->fleets[0], at->fleets[1], first, &at->host));
    keep_game(at->host);
    model_start(&at->plain, &at->played, at->fleets, first);
}

static void play_out(table *at)
{
    int seldom = 4 + at->played.cells / 4;
    set_table(at);
    check_everything(at);
    while (at->plain.winner == BSHIP_NONE) {
        fire(at);
        bool undone = one_in(at, 2 * seldom) || (at->plain.winner != BSHIP_NONE && one_in(at, 3));
        if (undone && at->plain.event_count > 0)
            undo(at);
        if (one_in(at, 2 * seldom))
            swap_for_copies(at);
        if (undone || one_in(at, seldom / 4))
            check_everything(at);
    }
    fire(at);
    check_everything(at);
    for (int side = 0; side < 2; side++) {
        OK(bship_game_show_fleet(at->peers[!side], side, at->fleets[side]));
        check_views(at, at->peers[!side], side, true);
    }
}

START_TEST(random_games_under_random_variants_agree_with_the_model)
{
    for (int round = 0; round < rounds(1200); round++) {
        table *at = new_memory(sizeof *at);
        at->random.state = round;
        at->played = random_variant(&at->random, BSHIP_MAX_SIDE);
        trying("round %d: %s", round, at->played.line);
        play_out(at);
        free_kept();
    }
}
END_TEST

START_TEST(random_games_under_each_preset_agree_with_the_model)
{
    variant played = variant_named(bship_preset_name(_i));
    for (int round = 0; round < rounds(20); round++) {
        table *at = new_memory(sizeof *at);
        at->random.state = round;
        at->played = played;
        play_out(at);
    }
}
END_TEST

void add_agreement_tests(TCase *tests)
{
    tcase_add_test(tests, random_games_under_random_variants_agree_with_the_model);
    tcase_add_loop_test(tests, random_games_under_each_preset_agree_with_the_model, 0, 4);
}
