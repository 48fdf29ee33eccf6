#include "play/battle.h"

#include "common/clocks.h"
#include "play/save.h"

/* Long enough to follow, and short enough not to drag. A shot of the person's cuts them short. */
static const double pause_seconds = 0.35;
static const double marker_seconds = 0.55;

/* The first map must not hold up a shot. */
static const uint64_t glance_work = 10ULL * BSHIP_FRAME_WORK;

static void update_heat(table *desk, uint64_t work)
{
    const bship_limits limits = {.struct_size = sizeof limits, .work = work};
    bship_chart *chart = session_chart(desk->play, PERSON);
    bship_odds *odds = NULL;
    bship_status status = bship_odds_new(chart, &limits, 0, &odds, NULL);
    if (status) {
        refuse(desk, "No heat map: %s.", bship_status_text(status));
        desk->heat_shown = false;
    } else {
        waters view = waters_of_chart(desk->play->rules, chart);
        desk->heat = heat_map_of(odds, &view);
        desk->heat_exact = bship_odds_is_exact(odds);
        desk->heat_refined = desk->heat_exact || work > glance_work;
    }
    bship_odds_free(odds);
    bship_chart_free(chart);
}

void position_changed(table *desk)
{
    desk->called.count = desk->hint.count = desk->aim.count = 0;
    if (desk->heat_shown)
        update_heat(desk, glance_work);
}

void refine_heat(table *desk)
{
    if (desk->heat_shown && !desk->heat_refined)
        update_heat(desk, BSHIP_DEFAULT_WORK);
}

void toggle_heat(table *desk)
{
    desk->heat_shown = !desk->heat_shown;
    if (desk->heat_shown) {
        tell(desk, "Each number is the chance of a ship there, in per cent.");
        update_heat(desk, glance_work);
    }
}

static bship_status fire(table *desk, int side, const salvo *shots)
{
    bship_status status = bship_game_fire_salvo(desk->play->game, side, shots->cells, shots->count);
    if (!status && desk->save_path)
        desk->save_trouble = save_session(desk->play, desk->save_path);
    desk->due = wall_seconds() + pause_seconds;
    return status;
}

void computer_step(table *desk)
{
    if (desk->aim.count > 0) {
        int before = bship_game_events(desk->play->game);
        need(fire(desk, COMPUTER, &desk->aim));
        desk->landed = desk->aim;
        /* Cells after the winning one are dropped. */
        desk->landed.count = bship_game_events(desk->play->game) - before;
        desk->aim.count = 0;
        return;
    }
    desk->aim = session_aim(desk->play, desk->play->opponent);
    desk->cursors[PERSON] = desk->aim.cells[0];
    desk->due = wall_seconds() + marker_seconds;
}

/* Lets the computer finish its turn at once, and says whether the game goes on. */
static bool take_turn(table *desk)
{
    while (bship_game_turn(desk->play->game) == COMPUTER)
        computer_step(desk);
    return !session_is_over(desk->play);
}

static void point_at_hint(table *desk)
{
    for (int i = desk->hint.count - 1; i >= 0; i--)
        if (salvo_find(&desk->called, desk->hint.cells[i]) == BSHIP_NONE)
            desk->cursors[COMPUTER] = desk->hint.cells[i];
}

void give_hint(table *desk)
{
    if (!take_turn(desk))
        return;
    if (!desk->adviser)
        desk->adviser = strategy_named(desk->play->rules, "master");
    desk->hint = session_aim(desk->play, desk->adviser);
    desk->focus = COMPUTER;
    point_at_hint(desk);
    phrase cells = {""};
    for (int i = 0; i < desk->hint.count; i++)
        cells =
            phrase_of("%s %s", cells.text, cell_name(desk->play->rules, desk->hint.cells[i]).text);
    tell(desk, "Hint: master would fire at%s.", cells.text);
}

/* A salvo is judged whole, but the person should hear of a bad cell before choosing the rest. */
static bship_status judge_cell(const table *desk, int cell)
{
    bool unknown = waters_in_view(desk, COMPUTER).states[cell] == BSHIP_CELL_UNKNOWN;
    bool alone = bship_game_shots_due(desk->play->game) == 1;
    bool wasted = bship_rules_get(desk->play->rules, BSHIP_RULE_REPEAT) == BSHIP_REPEAT_WASTE;
    return unknown || alone || wasted ? BSHIP_OK : BSHIP_ERROR_REPEATED;
}

static bship_status add_to_salvo(table *desk, int cell)
{
    salvo *called = &desk->called;
    called->cells[called->count++] = cell;
    if (called->count < bship_game_shots_due(desk->play->game)) {
        if (salvo_find(&desk->hint, cell) != BSHIP_NONE)
            point_at_hint(desk);
        return BSHIP_OK;
    }
    bship_status status = fire(desk, PERSON, called);
    if (status)
        called->count--;
    else
        position_changed(desk);
    return status;
}

void call_shot(table *desk)
{
    if (!session_is_ready(desk->play)) {
        refuse(desk, "Place the rest of your fleet first.");
        desk->focus = PERSON;
        return;
    }
    if (!take_turn(desk))
        return;
    int cell = desk->cursors[COMPUTER];
    int index = salvo_find(&desk->called, cell);
    if (index != BSHIP_NONE) {
        desk->called.cells[index] = desk->called.cells[--desk->called.count];
        return;
    }
    bship_status status = judge_cell(desk, cell);
    if (!status)
        status = add_to_salvo(desk, cell);
    if (status)
        refuse(desk, "%s: %s.", cell_name(desk->play->rules, cell).text, bship_status_text(status));
}
