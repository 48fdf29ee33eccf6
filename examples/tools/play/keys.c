#include "play/keys.h"

#include "play/actions.h"
#include "play/firing.h"
#include "play/placing.h"
#include "play/weapons.h"

#include <string.h>
#include <wctype.h>

enum { ESCAPE = 0x1b, DELETE = 0x7f, CONTROL_L = 0x0c };

static void begin_input(ui_state *ui)
{
    ui->message.text[0] = ui->typed[0] = '\0';
    ui->confirming = ui->asked;
    ui->asked = 0;
}

static void run_action(ui_state *ui, const action *choice)
{
    begin_input(ui);
    choice->run(ui);
}

static const action *action_for(const ui_state *ui, wint_t letter)
{
    const action *choice = NULL;
    for (int i = 0; (choice = offered_action(ui, i)); i++)
        if ((wint_t)choice->letter == towupper(letter))
            break;
    return choice;
}

static void act_at_cursor(ui_state *ui)
{
    begin_input(ui);
    if (ui->focus == COMPUTER)
        call_shot(ui);
    else if (is_placing(ui))
        drop_or_pick_up(ui);
    else
        ui->focus = COMPUTER;
}

static void move_cursor(ui_state *ui, int across, int down)
{
    begin_input(ui);
    int columns = bship_rules_get(ui->play->waters[ui->focus], BSHIP_RULE_COLUMNS);
    int rows = bship_rules_get(ui->play->waters[ui->focus], BSHIP_RULE_ROWS);
    int *cell = &ui->cursors[ui->focus];
    *cell =
        within(*cell / columns + down, rows) * columns + within(*cell % columns + across, columns);
}

/* Puts the cursor on what has been typed, if that is a coordinate yet. */
static bool follow_typing(ui_state *ui, bship_error *error)
{
    int32_t cell = 0;
    if (bship_rules_read_cell(ui->play->waters[typing_side(ui)], ui->typed, BSHIP_NUL_TERMINATED,
                              &cell, error))
        return false;
    ui->focus = typing_side(ui);
    ui->cursors[ui->focus] = cell;
    return true;
}

static void enter(ui_state *ui)
{
    bship_error error = SIZED(bship_error);
    const action *choice = strlen(ui->typed) == 1 ? action_for(ui, (wint_t)*ui->typed) : NULL;
    if (choice) {
        run_action(ui, choice);
    } else if (!ui->typed[0] || follow_typing(ui, &error)) {
        act_at_cursor(ui);
    } else {
        begin_input(ui);
        refuse(ui, "No such cell: %s.", error.message);
    }
}

static void type(ui_state *ui, wint_t character)
{
    short_string longer = formatted("%s%lc", ui->typed, towupper(character));
    if (strlen(longer.text) < sizeof ui->typed)
        memcpy(ui->typed, longer.text, sizeof ui->typed);
    follow_typing(ui, NULL);
}

static void erase_character(ui_state *ui)
{
    /* A character is its first byte and the continuation bytes after it. */
    size_t length = strlen(ui->typed);
    while (length > 0 && (ui->typed[--length] & 0xc0) == 0x80)
        continue;
    ui->typed[length] = '\0';
    follow_typing(ui, NULL);
}

void press_character(ui_state *ui, wint_t character)
{
    const action *choice = ui->typed[0] ? NULL : action_for(ui, character);
    /* A space ends "B4", so that a salvo can be typed in one go, but not the "B" of "B 4". */
    bool ends_call = character == ' ' && (!ui->typed[0] || follow_typing(ui, NULL));
    if (choice && !needs_enter(ui, choice)) {
        run_action(ui, choice);
    } else if (character == '\n' || character == '\r' || ends_call) {
        enter(ui);
    } else if (character == '\t') {
        begin_input(ui);
        ui->focus = !ui->focus;
    } else if (character == ESCAPE) {
        begin_input(ui);
        ui->called.count = 0;
        ui->weapon = BSHIP_NONE;
    } else if (character == DELETE || character == '\b') {
        erase_character(ui);
    } else if (character == CONTROL_L) {
        clearok(curscr, TRUE);
    } else if (iswprint(character) && (choice || !session_is_over(ui->play))) {
        type(ui, character);
    }
}

/* The cursor follows the pointer, unless a coordinate is being typed. */
static void hover(ui_state *ui, int side, int cell)
{
    if (side == COMPUTER && ui->held == BSHIP_NONE)
        ui->focus = side;
    if (side == ui->focus && !ui->typed[0])
        ui->cursors[side] = cell;
}

static void use_mouse_on(ui_state *ui, int side, int cell, bool in_view, mmask_t buttons)
{
    if (buttons & (WHEEL_UP | WHEEL_DOWN)) {
        ui->focus = side;
        move_cursor(ui, 0, buttons & WHEEL_UP ? -3 : 3);
    } else if (buttons & (BUTTON1_PRESSED | BUTTON3_PRESSED)) {
        begin_input(ui);
        ui->focus = side;
        ui->cursors[side] = cell;
        if (in_view && (buttons & BUTTON1_PRESSED))
            act_at_cursor(ui);
        else if (in_view && is_placing(ui))
            rotate_ship(ui);
        else if (in_view && side == COMPUTER && ui->weapon != BSHIP_NONE)
            turn_weapon(ui);
    } else if (in_view && (buttons & REPORT_MOUSE_POSITION)) {
        hover(ui, side, cell);
    }
}

static void use_mouse(ui_state *ui, const screen *shown, const MEVENT *mouse)
{
    const action *choice = button_at(shown, mouse->x, mouse->y);
    if (choice && choice->is_offered(ui) && (mouse->bstate & BUTTON1_PRESSED))
        run_action(ui, choice);
    for (int side = 0; side < 2; side++) {
        bool in_view = false;
        int cell = cell_at(&shown->panes[side], mouse->x, mouse->y, &in_view);
        if (cell != BSHIP_NONE)
            use_mouse_on(ui, side, cell, in_view, mouse->bstate);
    }
}

/* One KEY_MOUSE stands for all the events that came together, and the last is given first. */
static void use_queued_mouse(ui_state *ui, const screen *shown)
{
    MEVENT events[16];
    int count = 0;
    while (count < COUNT_OF(events) && getmouse(&events[count]) == OK)
        count++;
    while (count > 0)
        use_mouse(ui, shown, &events[--count]);
}

void press_key(ui_state *ui, const screen *shown, int key)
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
            move_cursor(ui, moves[i].across, moves[i].down);

    if (key == KEY_MOUSE)
        use_queued_mouse(ui, shown);
    else if (key == KEY_ENTER)
        enter(ui);
    else if (key == KEY_BACKSPACE)
        erase_character(ui);
}
