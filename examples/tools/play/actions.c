#include "play/actions.h"

#include "play/battle.h"
#include "play/placing.h"

#include <strings.h>

/* An action that would lose a game under way must be asked for twice running. */
static bool is_sure(table *desk, char letter, const char *what)
{
    if (!session_has_begun(desk->play) || session_is_over(desk->play) || desk->confirming == letter)
        return true;
    refuse(desk, "This game will be lost. Choose %s again if you are sure.", what);
    desk->asked = letter;
    return false;
}

static void new_game(table *desk)
{
    if (!is_sure(desk, 'N', "New game"))
        return;
    session_next_round(desk->play);
    desk->focus = COMPUTER;
    desk->landed.count = 0;
    position_changed(desk);
}

static void quit(table *desk)
{
    desk->leaving = (desk->save_path && !desk->save_trouble) || is_sure(desk, 'Q', "Quit");
}

static void next_level(table *desk)
{
    session *play = desk->play;
    const char *next = bship_strategy_name(0);
    for (int i = 1; bship_strategy_name(i); i++)
        if (strcasecmp(bship_strategy_name(i - 1), play->level.text) == 0)
            next = bship_strategy_name(i);
    session_set_level(play, next);
    if (!session_has_begun(play))
        session_hide_fleet(play);
}

static bool always(const table *desk)
{
    (void)desk;
    return true;
}

static bool has_begun(const table *desk)
{
    return session_has_begun(desk->play);
}

static bool is_ready_to_begin(const table *desk)
{
    return !has_begun(desk) && session_is_ready(desk->play);
}

static bool is_unfinished(const table *desk)
{
    return !session_is_ready(desk->play);
}

static bool is_before_battle(const table *desk)
{
    return !has_begun(desk);
}

static bool can_turn(const table *desk)
{
    return is_placing(desk) || is_unfinished(desk);
}

static bool can_aim(const table *desk)
{
    return !can_turn(desk) && !session_is_over(desk->play);
}

/* No letter is among A to J, which label the usual board. */
static const action actions[] = {
    {'R', "Rotate", can_turn, turn_ship},
    {'S', "Shuffle", is_ready_to_begin, shuffle_fleet},
    {'S', "Scatter the rest", is_unfinished, shuffle_fleet},
    {'P', "Place by hand", is_before_battle, place_by_hand},
    {'?', "Hint", can_aim, give_hint},
    {'M', "Heat map", can_aim, toggle_heat},
    {'L', "Level", always, next_level},
    {'N', "New game", has_begun, new_game},
    {'Q', "Quit", always, quit},
};

const action *offered_action(const table *desk, int index)
{
    for (int i = 0; i < COUNT_OF(actions); i++)
        if (actions[i].is_offered(desk) && index-- == 0)
            return &actions[i];
    return NULL;
}

bool needs_enter(const table *desk, const action *choice)
{
    /* Ships are turned too often for that. Their column R can still be typed second, as in 4R. */
    if (choice->run == turn_ship)
        return false;
    int32_t cell = 0;
    const char first_row[] = {choice->letter, '1'};
    return !bship_rules_read_cell(desk->play->rules, first_row, sizeof first_row, &cell, NULL);
}
