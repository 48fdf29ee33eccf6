#include "play/keys.h"

#include "play/actions.h"
#include "play/battle.h"
#include "play/placing.h"

#include <string.h>
#include <wctype.h>

enum { ESCAPE = 0x1b, DELETE = 0x7f, CONTROL_L = 0x0c };

static void begin_move(table *desk)
{
    desk->message.text[0] = desk->typed[0] = '\0';
    desk->confirming = desk->asked;
    desk->asked = 0;
}

static void run_action(table *desk, const action *choice)
{
    begin_move(desk);
    choice->run(desk);
}

static const action *action_for(const table *desk, wint_t letter)
{
    const action *choice = NULL;
    for (int i = 0; (choice = offered_action(desk, i)); i++)
        if ((wint_t)choice->letter == towupper(letter))
            break;
    return choice;
}

static void act_at_cursor(table *desk)
{
    begin_move(desk);
    if (desk->focus == COMPUTER)
        call_shot(desk);
    else if (is_placing(desk))
        drop_or_pick_up(desk);
    else
        desk->focus = COMPUTER;
}

static void move_cursor(table *desk, int across, int down)
{
    begin_move(desk);
    int columns = bship_rules_get(desk->play->rules, BSHIP_RULE_COLUMNS);
    int rows = bship_rules_get(desk->play->rules, BSHIP_RULE_ROWS);
    int *cell = &desk->cursors[desk->focus];
    *cell =
        within(*cell / columns + down, rows) * columns + within(*cell % columns + across, columns);
}

/* Puts the cursor on what has been typed, if that is a coordinate yet. */
static bool follow_typing(table *desk, bship_error *error)
{
    int32_t cell = 0;
    if (bship_rules_read_cell(desk->play->rules, desk->typed, BSHIP_NUL_TERMINATED, &cell, error))
        return false;
    if (!is_placing(desk))
        desk->focus = COMPUTER;
    desk->cursors[desk->focus] = cell;
    return true;
}

static void enter(table *desk)
{
    bship_error error = SIZED(bship_error);
    const action *choice = strlen(desk->typed) == 1 ? action_for(desk, (wint_t)*desk->typed) : NULL;
    if (choice) {
        run_action(desk, choice);
    } else if (!desk->typed[0] || follow_typing(desk, &error)) {
        act_at_cursor(desk);
    } else {
        begin_move(desk);
        refuse(desk, "No such cell: %s.", error.message);
    }
}

static void type(table *desk, wint_t character)
{
    phrase longer = phrase_of("%s%lc", desk->typed, towupper(character));
    if (strlen(longer.text) < sizeof desk->typed)
        memcpy(desk->typed, longer.text, sizeof desk->typed);
    follow_typing(desk, NULL);
}

static void rub_out(table *desk)
{
    /* A character is its first byte and the continuation bytes after it. */
    size_t length = strlen(desk->typed);
    while (length > 0 && (desk->typed[--length] & 0xc0) == 0x80)
        continue;
    desk->typed[length] = '\0';
    follow_typing(desk, NULL);
}

void press_character(table *desk, wint_t character)
{
    const action *choice = desk->typed[0] ? NULL : action_for(desk, character);
    /* A space ends "B4", so that a salvo can be typed in one go, but not the "B" of "B 4". */
    bool ends_call = character == ' ' && (!desk->typed[0] || follow_typing(desk, NULL));
    if (choice && !needs_enter(desk, choice)) {
        run_action(desk, choice);
    } else if (character == '\n' || character == '\r' || ends_call) {
        enter(desk);
    } else if (character == '\t') {
        begin_move(desk);
        desk->focus = !desk->focus;
    } else if (character == ESCAPE) {
        begin_move(desk);
        desk->called.count = 0;
    } else if (character == DELETE || character == '\b') {
        rub_out(desk);
    } else if (character == CONTROL_L) {
        clearok(curscr, TRUE);
    } else if (iswprint(character) && (choice || !session_is_over(desk->play))) {
        type(desk, character);
    }
}

/* The cursor follows the pointer, unless a coordinate is being typed. */
static void hover(table *desk, int side, int cell)
{
    if (side == COMPUTER && desk->held == BSHIP_NONE)
        desk->focus = side;
    if (side == desk->focus && !desk->typed[0])
        desk->cursors[side] = cell;
}

static void use_mouse_on(table *desk, int side, int cell, bool in_view, mmask_t buttons)
{
    if (buttons & (BUTTON4_PRESSED | BUTTON5_PRESSED)) {
        desk->focus = side;
        move_cursor(desk, 0, buttons & BUTTON4_PRESSED ? -3 : 3);
    } else if (buttons & (BUTTON1_PRESSED | BUTTON3_PRESSED)) {
        begin_move(desk);
        desk->focus = side;
        desk->cursors[side] = cell;
        if (in_view && (buttons & BUTTON1_PRESSED))
            act_at_cursor(desk);
        else if (in_view && is_placing(desk))
            turn_ship(desk);
    } else if (in_view && (buttons & REPORT_MOUSE_POSITION)) {
        hover(desk, side, cell);
    }
}

static void use_mouse(table *desk, const screen *shown, const MEVENT *mouse)
{
    const action *choice = button_at(shown, mouse->x, mouse->y);
    if (choice && choice->is_offered(desk) && (mouse->bstate & BUTTON1_PRESSED))
        run_action(desk, choice);
    for (int side = 0; side < 2; side++) {
        bool in_view = false;
        int cell = cell_at(&shown->panes[side], mouse->x, mouse->y, &in_view);
        if (cell != BSHIP_NONE)
            use_mouse_on(desk, side, cell, in_view, mouse->bstate);
    }
}

/* One KEY_MOUSE stands for all the events that came together, and the last is given first. */
static void use_queued_mouse(table *desk, const screen *shown)
{
    MEVENT events[16];
    int count = 0;
    while (count < COUNT_OF(events) && getmouse(&events[count]) == OK)
        count++;
    while (count > 0)
        use_mouse(desk, shown, &events[--count]);
}

void press_key(table *desk, const screen *shown, int key)
{
    static const struct {
        int key, across, down;
    } moves[] = {
        {KEY_LEFT, -1, 0},
        {KEY_RIGHT, 1, 0},
        {KEY_UP, 0, -1},
        {KEY_DOWN, 0, 1},
        {KEY_HOME, -BSHIP_MAX_SIDE, 0},
        {KEY_END, BSHIP_MAX_SIDE, 0},
        {KEY_PPAGE, 0, -BSHIP_MAX_SIDE},
        {KEY_NPAGE, 0, BSHIP_MAX_SIDE},
    };
    for (int i = 0; i < COUNT_OF(moves); i++)
        if (key == moves[i].key)
            move_cursor(desk, moves[i].across, moves[i].down);

    if (key == KEY_MOUSE)
        use_queued_mouse(desk, shown);
    else if (key == KEY_ENTER)
        enter(desk);
    else if (key == KEY_BACKSPACE)
        rub_out(desk);
}
