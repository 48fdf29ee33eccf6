/*
 * Random games under random variants, played in the model and in every way that the library offers:
 * by a host who knows both fleets, by two peers who know one each, and on bare boards and charts.
 */

#include "game/comparison.h"
#include "game/suite.h"

#include <string.h>

/* Each pair is by the side that owns the waters. */
typedef struct {
    variant played[2];
    bship_random random;
    bship_fleet *fleets[2];
    model plain;
    bship_game *host, *peers[2];
    bship_board *boards[2];
    bship_chart *charts[2], *scratch[2];
    bool without_boards; /* A bare board takes no more shots than its own fleet has guns for. */
} table;

static bool one_in(table *at, int odds)
{
    return bship_random_below(&at->random, odds) == 0;
}

static void check_views(const table *at, const bship_game *game, int side, bool known)
{
    const model *plain = &at->plain;
    OK(bship_game_chart(game, !side, at->scratch[side]));
    view charted = view_of_chart(at->scratch[side]);
    view apart = view_of_chart(at->charts[side]);
    if (at->without_boards)
        check_chart(plain, side, at->fleets[side], at->scratch[side]);
    else
        ck_assert(memcmp(&charted, &apart, sizeof charted) == 0);
    for (int viewer = BSHIP_VIEWER_SIDE_0; viewer <= BSHIP_VIEWER_HOST; viewer++) {
        view seen = view_of_game(game, viewer, side);
        if (known && (viewer == side || viewer == BSHIP_VIEWER_HOST || plain->turn == BSHIP_NONE))
            check_owner_view(plain, side, seen);
        else
            ck_assert(memcmp(&seen, &charted, sizeof seen) == 0);
    }
}

static void check_board(const table *at, int side)
{
    view seen;
    OK(bship_board_view(at->boards[side], seen.states, seen.ships, BSHIP_MAX_CELLS));
    check_owner_view(&at->plain, side, seen);
    ck_assert_int_eq(bship_board_afloat(at->boards[side]), model_afloat(&at->plain.waters[side]));
    check_chart(&at->plain, side, at->fleets[side], at->charts[side]);
}

static void check_everything(const table *at)
{
    check_score(&at->plain, at->host, 0);
    for (int side = 0; side < 2; side++) {
        if (!at->without_boards)
            check_board(at, side);
        check_score(&at->plain, at->peers[side], 0);
        check_views(at, at->host, side, true);
        check_views(at, at->peers[side], side, true);
        check_views(at, at->peers[!side], side, false);
    }
}

/* Mostly unknown cells, with a lean toward ships and mines so that games do not drag on. */
static cell_list choose_call(table *at, const model_waters *target)
{
    int cells = target->played->cells;
    int unknown = 0;
    for (int cell = 0; cell < cells; cell++)
        unknown += model_is_unknown(target, cell);
    int due = model_shots_due(&at->plain);
    while (at->played->turn == BSHIP_TURN_FREE && due < unknown && one_in(at, 2))
        due++;
    bool named[BSHIP_MAX_CELLS] = {false};
    cell_list call = {0};
    while (call.count < due) {
        int cell = bship_random_below(&at->random, cells);
        bool taken = target->ship[cell] != BSHIP_NONE || target->mine[cell] != BSHIP_NONE;
        bool wanted =
            model_is_unknown(target, cell) ? taken || one_in(at, 4) : one_in(at, 4 * cells);
        if (wanted && !named[cell] && !target->played->land[cell]) {
            named[cell] = true;
            call.cell[call.count++] = cell;
        }
    }
    return call;
}

static void check_preview(table *at, int side, const bship_launch *launch)
{
    cell_list expected = model_preview(&at->plain.waters[side], launch);
    cell_list touched = {0};
    OK(bship_game_chart(at->host, !side, at->scratch[side]));
    OK(bship_chart_preview(at->scratch[side], launch, touched.cell, BSHIP_MAX_WEAPON_CELLS,
                           &touched.count));
    ck_assert(memcmp(&touched, &expected, sizeof touched) == 0);
}

static move choose_move(table *at)
{
    move made = {.side = at->plain.turn == 1};
    if (at->played->turn == BSHIP_TURN_FREE && one_in(at, 4))
        made.side = !made.side;
    const model_waters *target = &at->plain.waters[!made.side];
    if (one_in(at, 16)) {
        made.kind = MOVE_PASS;
    } else if (target->played->weapon_count > 0 && one_in(at, 3)) {
        made.kind = MOVE_LAUNCH;
        made.launch = random_launch(target->played, &at->random);
        check_preview(at, !made.side, &made.launch);
    } else {
        made.call = choose_call(at, target);
    }
    return made;
}

/* One fault at a time, since the contract does not say which of two is reported. */
static void spoil_call(table *at, const model_waters *target, cell_list *call)
{
    int victim = bship_random_below(&at->random, call->count);
    switch (bship_random_below(&at->random, 5)) {
    case 0:
        call->count += call->count == BSHIP_MAX_CELLS || one_in(at, 2) ? -1 : 1;
        break;
    case 1:
        call->cell[victim] = one_in(at, 2) ? -1 : target->played->cells;
        break;
    case 2:
        call->cell[victim] = call->cell[0];
        break;
    default:
        for (int tries = 20; tries > 0 && model_is_unknown(target, call->cell[victim]); tries--)
            call->cell[victim] = bship_random_below(&at->random, target->played->cells);
    }
}

static void spoil(table *at, move *made)
{
    const model_waters *target = &at->plain.waters[!made->side];
    int32_t *const members[] = {&made->launch.weapon, &made->launch.cell,
                                &made->launch.orientation};
    const int ends[] = {target->played->weapon_count, target->played->cells, 4};
    int member = bship_random_below(&at->random, COUNT_OF(members));
    if (at->played->turn != BSHIP_TURN_FREE && one_in(at, 6))
        made->side = !made->side;
    else if (made->kind == MOVE_LAUNCH)
        *members[member] = one_in(at, 2) ? -1 : ends[member];
    else if (made->call.count > 0)
        spoil_call(at, target, &made->call);
}

/* The shooter's copy of the game waits for each reply from the other's. */
static void relay_replies(table *at, const move *made, int start)
{
    int side = made->side;
    for (int index = start + (made->kind != MOVE_FIRE); index < at->plain.event_count; index++) {
        bship_reply reply = SIZED(bship_reply);
        OK(bship_game_reply(at->peers[!side], index, &reply));
        ck_assert_int_eq(bship_game_pending(at->peers[side]), reply.cell);
        ck_assert_int_eq(bship_game_turn(at->peers[side]), side);
        ck_assert_int_eq(bship_game_shots_due(at->peers[side]), 0);
        FAILS(bship_game_pass(at->peers[side], one_in(at, 2)), OUT_OF_TURN);
        if (at->played->touch != BSHIP_TOUCH_SIDES && one_in(at, 2))
            reply.size = reply.wreck_count = 0;
        OK(bship_game_answer(at->peers[side], &reply));
    }
}

static void fire_at_board(table *at, const move *made, int event)
{
    bship_board *board = at->boards[!made->side];
    bship_chart *chart = at->charts[!made->side];
    if (at->without_boards || made->kind == MOVE_PASS)
        return;
    if (made->kind == MOVE_LAUNCH) {
        OK(bship_board_launch(board, &made->launch));
        OK(bship_chart_launch(chart, &made->launch));
        event++;
    } else if (made->call.count > 1) {
        OK(bship_board_call_salvo(board, made->call.cell, made->call.count));
        OK(bship_chart_call_salvo(chart, made->call.cell, made->call.count));
    }
    do {
        bship_reply reply = SIZED(bship_reply);
        OK(bship_board_fire(board, at->plain.events[event].told.cell, &reply));
        check_reply(&at->plain, event++, &reply);
        OK(bship_chart_record(chart, &reply));
        ck_assert_int_eq(bship_chart_pending(chart), bship_board_pending(board));
    } while (bship_board_pending(board) != BSHIP_NONE);
}

static void take_turn(table *at)
{
    int start = at->plain.event_count;
    move made = choose_move(at);
    if (one_in(at, 6))
        spoil(at, &made);
    bship_status status = model_move(&at->plain, &made);
    ck_assert_int_eq(make_move(at->host, &made), status);
    for (int peer = 0; peer < 2; peer++)
        ck_assert_int_eq(make_move(at->peers[peer], &made), status);
    if (status == BSHIP_OK) {
        relay_replies(at, &made, start);
        fire_at_board(at, &made, start);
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
    for (int event = 0; event < at->plain.event_count; event++)
        if (at->plain.events[event].call_start == event) {
            move made = model_move_at(&at->plain, event, at->plain.event_count);
            fire_at_board(at, &made, event);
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
        const variant *played = &at->played[side];
        OK(bship_board_copy(board, &at->boards[side]));
        OK(bship_chart_copy(chart, &at->charts[side]));
        keep_board(at->boards[side]);
        keep_chart(at->charts[side]);
        OK(bship_board_reset(board, fleet_dealt(played->rules, played->dealer, 0)));
        OK(bship_chart_reset(chart));
    }
}

static bship_game *game_knowing(const table *at, bool fleet_0, bool fleet_1, int first)
{
    bship_game *game;
    OK(bship_game_new_uneven(at->played[0].rules, at->played[1].rules,
                             fleet_0 ? at->fleets[0] : NULL, fleet_1 ? at->fleets[1] : NULL, first,
                             &game));
    return keep_game(game);
}

static void set_table(table *at)
{
    int first = bship_random_below(&at->random, 2);
    for (int side = 0; side < 2; side++) {
        const variant *played = &at->played[side];
        at->fleets[side] =
            fleet_dealt(played->rules, played->dealer, bship_random_next(&at->random));
        at->boards[side] = new_board(at->fleets[side]);
        at->charts[side] = new_chart(played->rules);
        at->scratch[side] = new_chart(played->rules);
        at->peers[side] = game_knowing(at, false, false, 0);
        OK(bship_game_reset(at->peers[side], side == 0 ? at->fleets[0] : NULL,
                            side == 1 ? at->fleets[1] : NULL, first));
    }
    at->host = game_knowing(at, true, true, first);
    at->without_boards = at->played[0].rules != at->played[1].rules &&
                         at->played->turn == BSHIP_TURN_SALVO && at->played->salvo == 0;
    model_start(&at->plain, at->played, at->fleets, first);
}

static void play_out(table *at)
{
    int seldom = 4 + (at->played[0].cells + at->played[1].cells) / 8;
    set_table(at);
    check_everything(at);
    while (at->plain.turn != BSHIP_NONE) {
        take_turn(at);
        bool undone = one_in(at, 2 * seldom) || (at->plain.turn == BSHIP_NONE && one_in(at, 3));
        if (undone && at->plain.event_count > 0)
            undo(at);
        if (one_in(at, 2 * seldom))
            swap_for_copies(at);
        if (undone || one_in(at, seldom / 4))
            check_everything(at);
    }
    take_turn(at);
    check_everything(at);
    for (int side = 0; side < 2; side++) {
        OK(bship_game_show_fleet(at->peers[!side], side, at->fleets[side]));
        check_views(at, at->peers[!side], side, true);
    }
}

static table *new_table(int round)
{
    table *at = new_memory(sizeof *at);
    at->random.state = round;
    return at;
}

START_TEST(random_games_under_random_variants_agree_with_the_model)
{
    for (int round = 0; round < rounds(1200); round++, free_kept()) {
        table *at = new_table(round);
        at->played[0] = at->played[1] = random_variant(&at->random, BSHIP_MAX_SIDE);
        trying("round %d: %s", round, at->played->line);
        play_out(at);
    }
}
END_TEST

START_TEST(random_games_under_modern_rules_and_on_uneven_sides_agree_with_the_model)
{
    int draws = 0;
    for (int round = 0; round < 100 + rounds(1500); round++, free_kept()) {
        table *at = new_table(round);
        int longest = round % 16 ? 9 : BSHIP_MAX_SIDE;
        at->played[0] = at->played[1] = random_modern_variant(&at->random, longest);
        if (round % 3 == 0)
            at->played[1] = random_other_waters(at->played, &at->random, longest);
        trying("round %d: %s%s%s", round, at->played[0].line, round % 3 ? "" : " against ",
               round % 3 ? "" : at->played[1].line);
        play_out(at);
        draws += at->plain.outcome == BSHIP_OUTCOME_DRAW;
    }
    ck_assert_int_gt(draws, 0);
}
END_TEST

START_TEST(random_games_under_each_preset_agree_with_the_model)
{
    variant played = variant_named(bship_preset_name(_i));
    for (int weapon = 0; weapon < played.weapon_count; weapon++)
        played.weapons[weapon].picture = "###/###/###";
    for (int round = 0; round < rounds(20); round++) {
        table *at = new_table(round);
        at->played[0] = at->played[1] = played;
        play_out(at);
    }
}
END_TEST

void add_agreement_tests(TCase *tests)
{
    tcase_add_test(tests, random_games_under_random_variants_agree_with_the_model);
    tcase_add_test(tests, random_games_under_modern_rules_and_on_uneven_sides_agree_with_the_model);
    tcase_add_loop_test(tests, random_games_under_each_preset_agree_with_the_model, 0, 6);
}
