/* Owns the terminal: draws, waits for a key or for the computer's next step, and draws again. */

#include "play/terminal.h"

#include "common/clocks.h"
#include "play/battle.h"
#include "play/keys.h"

#include <math.h>
#include <unistd.h>

/* curses asks only for clicks. These ask for movement too, so that a ship follows the pointer. */
static const char follow_pointer[] = "\033[?1003h";
static const char ignore_pointer[] = "\033[?1003l";

static void close_terminal(void)
{
    fputs(ignore_pointer, stdout);
    fflush(stdout);
    endwin();
    before_complaint = NULL;
}

static SCREEN *open_terminal(void)
{
    SCREEN *terminal = newterm(NULL, stdout, stdin);
    if (!terminal)
        give_up("cannot use this terminal; is TERM set to one that is installed?");
    before_complaint = close_terminal;
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    set_escdelay(50);
    curs_set(0);
    start_palette();
    mouseinterval(0);
    if (mousemask(ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION, NULL)) {
        fputs(follow_pointer, stdout);
        fflush(stdout);
    }
    return terminal;
}

static void await_event(table *desk, const screen *shown)
{
    bool computers_turn = bship_game_turn(desk->play->game) == COMPUTER;
    double wait = desk->due - wall_seconds();
    if (computers_turn && wait <= 0) {
        computer_step(desk);
        return;
    }
    timeout(computers_turn ? (int)ceil(1000 * wait) : -1);
    wint_t input = 0;
    int kind = get_wch(&input);
    if (kind == KEY_CODE_YES)
        press_key(desk, shown, (int)input);
    else if (kind == OK)
        press_character(desk, input);
    else
        desk->leaving = !computers_turn && !isatty(STDIN_FILENO); /* It has hung up. */
}

void play_in_terminal(session *play, const char *save_path)
{
    table desk = {.play = play, .focus = COMPUTER, .held = BSHIP_NONE, .save_path = save_path};
    screen shown = {0};
    SCREEN *terminal = open_terminal();
    while (!desk.leaving) {
        draw_screen(&shown, &desk);
        await_event(&desk, &shown);
    }
    close_terminal();
    delscreen(terminal);
    bship_strategy_free(desk.adviser);
}
