#include "play/actions.h"

#include "play/firing.h"
#include "play/placing.h"
#include "play/weapons.h"

#include <strings.h>

/* An action that would lose a game under way must be asked for twice running. */
static bool is_sure(ui_state *ui, char letter, const char *what)
{
    if (!session_has_begun(ui->play) || session_is_over(ui->play) || ui->confirming == letter)
        return true;
    refuse(ui, "This game will be lost. Choose %s again if you are sure.", what);
    ui->asked = letter;
    return false;
}

static void new_game(ui_state *ui)
{
    if (!is_sure(ui, 'N', "New game"))
        return;
    session_next_game(ui->play);
    ui->focus = COMPUTER;
    ui->fired.count = 0;
    position_changed(ui);
}

static void quit(ui_state *ui)
{
    ui->leaving = (ui->save_file && !ui->save_error) || is_sure(ui, 'Q', "Quit");
}

static void next_level(ui_state *ui)
{
    session *play = ui->play;
    const char *next = bship_strategy_name(0);
    for (int i = 1; bship_strategy_name(i); i++)
        if (strcasecmp(bship_strategy_name(i - 1), play->level.text) == 0)
            next = bship_strategy_name(i);
    session_set_level(play, next);
    if (!session_has_begun(play))
        session_place_computer(play);
}

static bool always(const ui_state *ui)
{
    (void)ui;
    return true;
}

static bool has_begun(const ui_state *ui)
{
    return session_has_begun(ui->play);
}

static bool is_ready_to_begin(const ui_state *ui)
{
    return !has_begun(ui) && session_is_ready(ui->play);
}

static bool is_unfinished(const ui_state *ui)
{
    return !session_is_ready(ui->play);
}

static bool has_not_begun(const ui_state *ui)
{
    return !has_begun(ui);
}

static bool can_rotate(const ui_state *ui)
{
    return is_placing(ui) || is_unfinished(ui);
}

static bool can_aim(const ui_state *ui)
{
    return !can_rotate(ui) && !session_is_over(ui->play);
}

static bool can_arm(const ui_state *ui)
{
    return can_aim(ui) && has_weapon_left(ui);
}

static bool is_armed(const ui_state *ui)
{
    return can_aim(ui) && ui->weapon != BSHIP_NONE;
}

static bool can_pass(const ui_state *ui)
{
    return can_aim(ui) && has_begun(ui);
}

/* No letter is among A to J, which label the usual board. */
static const action actions[] = {
    {'R', "Rotate", can_rotate, rotate_ship},
    {'S', "Shuffle", is_ready_to_begin, shuffle_fleet},
    {'S', "Scatter the rest", is_unfinished, shuffle_fleet},
    {'P', "Place by hand", has_not_begun, place_by_hand},
    {'W', "Weapon", can_arm, next_weapon},
    {'R', "Rotate", is_armed, turn_weapon},
    {'?', "Hint", can_aim, give_hint},
    {'M', "Heat map", can_aim, toggle_heat},
    {'P', "Pass", can_pass, pass_turn},
    {'L', "Level", always, next_level},
    {'N', "New game", has_begun, new_game},
    {'Q', "Quit", always, quit},
};

const action *offered_action(const ui_state *ui, int index)
{
    for (int i = 0; i < COUNT_OF(actions); i++)
        if (actions[i].is_offered(ui) && index-- == 0)
            return &actions[i];
    return NULL;
}

bool needs_enter(const ui_state *ui, const action *choice)
{
    /* Things are rotated too often for that. The letter R can still be typed second, as in 4R. */
    if (choice->letter == 'R')
        return false;
    int32_t cell = 0;
    const char first_cell[] = {choice->letter, '1'};
    return !bship_rules_read_cell(ui->play->waters[typing_side(ui)], first_cell, sizeof first_cell,
                                  &cell, NULL);
}
