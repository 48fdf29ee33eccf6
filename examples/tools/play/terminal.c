/* Owns the terminal: draws, waits for a key or for the computer's next step, and draws again. */

#include "play/terminal.h"

#include "common/clocks.h"
#include "play/firing.h"
#include "play/keys.h"

#include <math.h>
#include <signal.h>
#include <unistd.h>

/* The longest that a signal waits to be noticed, and the pause that counts as idle. */
static const double longest_wait = 0.25;

/* Not clicks, or curses would make one of a press and a release that arrive together. */
static const mmask_t mouse_events = BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON2_PRESSED |
                                    BUTTON2_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED |
                                    WHEEL_UP | WHEEL_DOWN | REPORT_MOUSE_POSITION;

static volatile sig_atomic_t caught;

static void catch_signal(int number)
{
    caught = number;
}

/* curses asks only for clicks. With movement too, a ship can follow the pointer. */
static void follow_pointer(bool on)
{
    if (has_mouse())
        printf("\033[?1003%c", on ? 'h' : 'l');
    fflush(stdout);
}

static void leave_screen(void)
{
    follow_pointer(false);
    endwin();
}

/* Lets a signal end or suspend us, once the shell has its terminal back as it was. */
static void obey_signal(void)
{
    int number = caught;
    caught = 0;
    leave_screen();
    signal(number, SIG_DFL);
    raise(number);
    signal(number, catch_signal);
    refresh();
    follow_pointer(true);
}

static SCREEN *open_terminal(void)
{
    SCREEN *terminal = newterm(NULL, stdout, stdin);
    if (!terminal)
        give_up("cannot use this terminal; is TERM set to one that is installed?");
    before_complaint = leave_screen;
    if (!tigetstr("cup"))
        give_up("this terminal cannot move its cursor; is TERM set right?");
    /* These would end or stop us with the terminal still in our modes. */
    static const int signals[] = {SIGALRM, SIGHUP,  SIGINT,  SIGPIPE, SIGQUIT,
                                  SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2, SIGXCPU};
    for (int i = 0; i < COUNT_OF(signals); i++)
        if (signal(signals[i], catch_signal) == SIG_IGN)
            signal(signals[i], SIG_IGN);
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    set_escdelay(50);
    curs_set(0);
    start_palette();
    mouseinterval(0);
    mousemask(mouse_events, NULL);
    refresh();
    follow_pointer(true);
    return terminal;
}

static void await_event(ui_state *ui, const screen *shown)
{
    bool computers_turn = bship_game_turn(ui->play->game) == COMPUTER;
    double wait = computers_turn ? ui->due - wall_seconds() : longest_wait;
    if (wait <= 0) {
        computer_step(ui);
        return;
    }
    timeout((int)ceil(1000 * fmin(wait, longest_wait)));
    wint_t input = 0;
    int kind = get_wch(&input);
    if (kind == KEY_CODE_YES)
        press_key(ui, shown, (int)input);
    else if (kind == OK)
        press_character(ui, input);
    else if (caught)
        obey_signal();
    else if (!isatty(STDIN_FILENO))
        ui->leaving = true; /* It has hung up. */
    else if (!computers_turn)
        refine_heat(ui);
}

/* The result of a game must not be hidden, so this waits for the next. */
static void show_memory_failure(ui_state *ui)
{
    const char *failure = ui->play->memory.failure.text;
    if (!failure[0] || ui->memory_failure_shown || session_is_over(ui->play))
        return;
    refuse(ui, "What master learns is not kept: %s.", failure);
    ui->memory_failure_shown = true;
}

void play_in_terminal(session *play, tracked_file *save_file)
{
    ui_state ui = {.play = play,
                   .focus = COMPUTER,
                   .held = BSHIP_NONE,
                   .weapon = BSHIP_NONE,
                   .save_file = save_file};
    screen shown = {0};
    SCREEN *terminal = open_terminal();
    while (!ui.leaving) {
        show_memory_failure(&ui);
        draw_screen(&shown, &ui);
        await_event(&ui, &shown);
    }
    leave_screen();
    before_complaint = NULL;
    delscreen(terminal);
    memory_report(&play->memory);
    bship_strategy_free(ui.adviser);
}
