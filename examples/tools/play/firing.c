#include "play/firing.h"

#include "common/clocks.h"
#include "common/events.h"
#include "play/save.h"
#include "play/weapons.h"

/* Long enough to follow, and short enough not to drag. A shot of the person's cuts them short. */
static const double pause_seconds = 0.35;
static const double marker_seconds = 0.55;

/* The first map must not hold up a shot. */
static const uint64_t quick_work = 10ULL * BSHIP_FRAME_WORK;

static void update_heat(ui_state *ui, uint64_t work)
{
    const bship_limits limits = {.struct_size = sizeof limits, .work = work};
    bship_chart *chart = session_chart(ui->play, PERSON);
    bship_odds *odds = NULL;
    bship_status status = bship_odds_new(chart, &limits, 0, &odds, NULL);
    if (status) {
        refuse(ui, "No heat map: %s.", bship_status_text(status));
        ui->heat_shown = false;
    } else {
        board_view view = view_of_chart(ui->play->waters[COMPUTER], chart);
        ui->heat = heat_map_of(odds, &view);
        ui->heat_exact = bship_odds_is_exact(odds);
        ui->heat_refined = ui->heat_exact || work > quick_work;
    }
    bship_odds_free(odds);
    bship_chart_free(chart);
}

void position_changed(ui_state *ui)
{
    ui->called.count = ui->hint.count = ui->aim.count = 0;
    ui->weapon = BSHIP_NONE;
    if (ui->heat_shown)
        update_heat(ui, quick_work);
}

void refine_heat(ui_state *ui)
{
    if (ui->heat_shown && !ui->heat_refined)
        update_heat(ui, BSHIP_DEFAULT_WORK);
}

void toggle_heat(ui_state *ui)
{
    ui->heat_shown = !ui->heat_shown;
    if (ui->heat_shown) {
        tell(ui, "Each number is the chance of a ship there, in per cent.");
        update_heat(ui, quick_work);
    }
}

static bship_status fire(ui_state *ui, int side, const call *shots)
{
    bship_status status = session_call(ui->play, side, shots);
    if (!status && ui->save_file)
        ui->save_error = save_session(ui->play, ui->save_file);
    if (!status && session_is_over(ui->play))
        session_learn(ui->play);
    ui->due = wall_seconds() + pause_seconds;
    return status;
}

/* These may be fewer than were aimed at: a win drops the rest, and a torpedo stops. */
static call cells_since(const bship_game *game, int first_event)
{
    call touched = {0};
    for (int i = first_event; i < bship_game_events(game); i++) {
        bship_event event = event_at(game, i);
        if (event.kind != BSHIP_REPLY_LAUNCH && event.kind != BSHIP_REPLY_PASS)
            touched.cells[touched.count++] = event.cell;
    }
    return touched;
}

void computer_step(ui_state *ui)
{
    if (ui->aim.count > 0) {
        int before = bship_game_events(ui->play->game);
        need(fire(ui, COMPUTER, &ui->aim));
        ui->fired = cells_since(ui->play->game, before);
        ui->aim.count = 0;
        return;
    }
    ui->aim = session_aim(ui->play, ui->play->opponent);
    ui->cursors[PERSON] = ui->aim.cells[0];
    ui->due = wall_seconds() + marker_seconds;
}

/* Lets the computer finish its turn at once, and says whether the game goes on. */
static bool finish_computer_turn(ui_state *ui)
{
    while (bship_game_turn(ui->play->game) == COMPUTER)
        computer_step(ui);
    return !session_is_over(ui->play);
}

static void point_at_hint(ui_state *ui)
{
    for (int i = ui->hint.count - 1; i >= 0; i--)
        if (call_find(&ui->called, ui->hint.cells[i]) == BSHIP_NONE)
            ui->cursors[COMPUTER] = ui->hint.cells[i];
}

static void take_up_hinted_weapon(ui_state *ui)
{
    const bship_rules *rules = ui->play->waters[COMPUTER];
    const bship_launch *launch = &ui->hint.launch;
    ui->cursors[COMPUTER] = launch->cell;
    ui->weapon_turns = launch->orientation;
    ui->called.count = 0;
    tell(ui, "Hint: master would launch the %s at %s.", weapon_name(rules, launch->weapon).text,
         cell_name(rules, launch->cell).text);
}

void give_hint(ui_state *ui)
{
    if (!finish_computer_turn(ui))
        return;
    if (!ui->adviser)
        ui->adviser = strategy_named(ui->play->waters[COMPUTER], "master");
    ui->hint = session_aim(ui->play, ui->adviser);
    ui->focus = COMPUTER;
    ui->weapon = ui->hint.launch.weapon;
    if (ui->hint.is_launch) {
        take_up_hinted_weapon(ui);
        return;
    }
    point_at_hint(ui);
    short_string cells = {""};
    for (int i = 0; i < ui->hint.count; i++)
        cells = formatted("%s %s", cells.text,
                          cell_name(ui->play->waters[COMPUTER], ui->hint.cells[i]).text);
    tell(ui, "Hint: master would fire at%s.", cells.text);
}

/* A salvo is judged whole, but the person should hear of a bad cell before choosing the rest. */
static bship_status check_cell(const ui_state *ui, int cell)
{
    int state = visible_board(ui, COMPUTER).states[cell];
    if (state == BSHIP_CELL_LAND)
        return BSHIP_ERROR_LAND;
    bool alone = bship_game_shots_due(ui->play->game) == 1;
    bool wasted = session_rule(ui->play, BSHIP_RULE_REPEAT) == BSHIP_REPEAT_WASTE;
    return is_unknown(state) || alone || wasted ? BSHIP_OK : BSHIP_ERROR_REPEATED;
}

static bship_status add_to_salvo(ui_state *ui, int cell)
{
    call *called = &ui->called;
    called->cells[called->count++] = cell;
    if (called->count < bship_game_shots_due(ui->play->game)) {
        if (call_find(&ui->hint, cell) != BSHIP_NONE)
            point_at_hint(ui);
        return BSHIP_OK;
    }
    bship_status status = fire(ui, PERSON, called);
    if (status)
        called->count--;
    else
        position_changed(ui);
    return status;
}

static void launch_weapon(ui_state *ui)
{
    call launch = launch_at_cursor(ui);
    bship_status status = fire(ui, PERSON, &launch);
    if (status)
        refuse(ui, "The %s cannot be launched there: %s.",
               weapon_name(ui->play->waters[COMPUTER], ui->weapon).text,
               status == BSHIP_ERROR_EMPTY ? "it would touch nothing new"
                                           : bship_status_text(status));
    else
        position_changed(ui);
}

void pass_turn(ui_state *ui)
{
    if (!finish_computer_turn(ui))
        return;
    bship_status status = fire(ui, PERSON, &(call){0});
    if (status)
        refuse(ui, "You cannot pass: %s.", bship_status_text(status));
    else
        position_changed(ui);
}

void call_shot(ui_state *ui)
{
    if (!session_is_ready(ui->play)) {
        refuse(ui, "Place the rest of your fleet first.");
        ui->focus = PERSON;
        return;
    }
    if (!finish_computer_turn(ui))
        return;
    if (ui->weapon != BSHIP_NONE) {
        launch_weapon(ui);
        return;
    }
    int cell = ui->cursors[COMPUTER];
    int index = call_find(&ui->called, cell);
    if (index != BSHIP_NONE) {
        ui->called.cells[index] = ui->called.cells[--ui->called.count];
        return;
    }
    bship_status status = check_cell(ui, cell);
    if (!status)
        status = add_to_salvo(ui, cell);
    if (status)
        refuse(ui, "%s: %s.", cell_name(ui->play->waters[COMPUTER], cell).text,
               bship_status_text(status));
}
