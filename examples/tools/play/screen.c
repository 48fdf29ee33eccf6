/* From the top: a banner, two boards with a heading and a roster each, commentary, and buttons. */

#include "play/screen.h"

#include "play/commentary.h"
#include "play/roster.h"

#include <string.h>

enum { LEAST_COLUMNS = 40, LEAST_LINES = 14, USUAL_WIDTH = 78, PANE_GAP = 4, LEAST_HEADING = 28 };

/* For the banner, the headings and the labels. */
enum { LINES_ABOVE = 3 };

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

static int greater(int a, int b)
{
    return a > b ? a : b;
}

/* Takes what it can of the `wanted` lines from those to spare. */
static int take_lines(int *spare, int wanted)
{
    int taken = lesser(*spare, wanted);
    *spare -= taken;
    return taken;
}

static short_string button_key(const ui_state *ui, const action *choice)
{
    return formatted(" %c%s", choice->letter, needs_enter(ui, choice) ? "↵" : "");
}

/* Sets the buttons out from (0, 0), and returns how many lines they take. */
static int lay_out_buttons(screen *shown, const ui_state *ui, int width)
{
    button next = {0};
    shown->button_count = 0;
    while ((next.choice = offered_action(ui, shown->button_count))) {
        next.width =
            text_width(button_key(ui, next.choice).text) + text_width(next.choice->title) + 2;
        if (next.x + next.width > width) {
            next.x = 0;
            next.y++;
        }
        shown->buttons[shown->button_count++] = next;
        next.x += next.width + 1;
    }
    return next.y + 1;
}

static void draw_buttons(screen *shown, const ui_state *ui, int left, int top)
{
    for (int i = 0; i < shown->button_count; i++) {
        button *next = &shown->buttons[i];
        next->x += left;
        next->y += top;
        int used = put_text(next->x, next->y, next->width, attributes_of(STYLE_KEY),
                            button_key(ui, next->choice).text);
        put_text(next->x + used, next->y, next->width - used, attributes_of(STYLE_BUTTON),
                 formatted(" %s ", next->choice->title).text);
    }
}

const action *button_at(const screen *shown, int x, int y)
{
    for (int i = 0; i < shown->button_count; i++) {
        const button *next = &shown->buttons[i];
        if (y == next->y && x >= next->x && x < next->x + next->width)
            return next->choice;
    }
    return NULL;
}

static void draw_banner(const ui_state *ui, int left, int width)
{
    const session *play = ui->play;
    attr_t banner = attributes_of(ui->save_error ? STYLE_ILLEGAL : STYLE_BANNER);
    short_string state = ui->save_error ? formatted("Not saved: %s", ui->save_error)
                                        : formatted("Level: %s   Shots: %d", play->level.text,
                                                    bship_game_shots(play->game, PERSON));
    short_string flagged = formatted("Odds: estimated   %s", state.text);
    if (ui->heat_shown && !ui->heat_exact && text_width(flagged.text) <= width)
        state = flagged;
    mvhline(0, 0, ' ' | banner, COLS);
    put_text(left, 0, width, banner | A_BOLD, "BATTLESHIP ");
    put_text(left + greater(width - text_width(state.text), 0), 0, width, banner, state.text);
}

static void draw_heading(const ui_state *ui, int side, int x, int y, int width)
{
    const char *title = side == PERSON ? "Your fleet" : "Enemy waters";
    short_string count = roster_in_words(ui, side);
    int room = width - text_width(count.text) - 1;
    if (room < text_width(title))
        title = side == PERSON ? "You" : "Enemy";
    if (room >= text_width("Enemy"))
        put_text(x, y, room, attributes_of(STYLE_STRONG), title);
    put_text(x + room + 1, y, width, attributes_of(STYLE_TEXT), count.text);
}

/* Ends a text at the last space that lets it fit, and returns the rest. */
static const char *break_line(short_string *line, int width)
{
    char *rest = strchr(line->text, '\0');
    for (char *space; text_width(line->text) > width && (space = strrchr(line->text, ' '));) {
        if (*rest)
            rest[-1] = ' ';
        *space = '\0';
        rest = space + 1;
    }
    return rest;
}

static void draw_commentary(const ui_state *ui, int left, int top, int width, int lines)
{
    static const char *const labels[] = {"You:      ", "Computer: "};
    int indent = text_width(labels[0]);
    for (int side = 0; side < 2; side++) {
        short_string shots = latest_turn(ui->play, side, width - indent);
        if (shots.text[0])
            put_text(left, top + side, width, attributes_of(STYLE_FAINT), labels[side]);
        put_text(left + indent, top + side, width - indent, attributes_of(STYLE_TEXT), shots.text);
    }
    text_style style = STYLE_TEXT;
    short_string prompt = prompt_for(ui, &style);
    const char *rest = break_line(&prompt, width);
    put_text(left, top + 2, width, attributes_of(style), prompt.text);
    if (lines > 3)
        put_text(left, top + 3, width, attributes_of(style), rest);
}

/* Cells are three columns wide if the whole board then fits, and otherwise two. */
static void fit_columns(axis *across, int total)
{
    int room = (COLS - 1) / 2 - PANE_LEFT - PANE_RIGHT;
    across->total = total;
    across->step = 3 * total <= room ? 3 : 2;
    across->shown = lesser(total, room / across->step);
}

static void draw_game(screen *shown, const ui_state *ui)
{
    /* Where the boards differ, each has the room that the larger needs. */
    int board = lesser(LEAST_HEADING, (COLS - 1) / 2 - PANE_LEFT - PANE_RIGHT);
    int rows[2];
    for (int side = 0; side < 2; side++) {
        axis *across = &shown->panes[side].across;
        fit_columns(across, bship_rules_get(ui->play->waters[side], BSHIP_RULE_COLUMNS));
        board = greater(board, across->shown * across->step);
        rows[side] = bship_rules_get(ui->play->waters[side], BSHIP_RULE_ROWS);
    }
    int half = PANE_LEFT + board + PANE_RIGHT;
    int gap = lesser(PANE_GAP, COLS - 2 * half);
    int width = lesser(greater(2 * half + gap, USUAL_WIDTH), COLS);
    int left = (COLS - width) / 2;

    /* Lines go first to the boards, then to the rosters, and last to the space between things. */
    int commentary_lines = width < USUAL_WIDTH ? 4 : 3;
    int spare = LINES - LINES_ABOVE - 1 - commentary_lines - lay_out_buttons(shown, ui, width);
    int rows_shown = take_lines(&spare, greater(rows[0], rows[1]));
    int roster =
        greater(roster_height(ui->play, PERSON, board), roster_height(ui->play, COMPUTER, board));
    roster = roster <= spare ? take_lines(&spare, roster) : 0;
    int top = LINES_ABOVE + take_lines(&spare, 1);
    int commentary = top + rows_shown + 1 + roster + take_lines(&spare, 1);
    int buttons = commentary + commentary_lines + take_lines(&spare, 1);

    draw_banner(ui, left, width);
    for (int side = 0; side < 2; side++) {
        pane *viewport = &shown->panes[side];
        int x = (COLS - 2 * half - gap) / 2 + side * (half + gap) + PANE_LEFT;
        viewport->across.start = x;
        viewport->down =
            (axis){top, 1, viewport->down.first, lesser(rows_shown, rows[side]), rows[side]};
        scroll_to(viewport, ui->cursors[side]);
        draw_heading(ui, side, x, top - 2, board);
        draw_pane(viewport, ui, side);
        draw_roster(ui, side, x, top + rows_shown + 1, board, roster);
    }
    draw_commentary(ui, left, commentary, width, commentary_lines);
    draw_buttons(shown, ui, left, buttons);
}

void draw_screen(screen *shown, const ui_state *ui)
{
    erase();
    if (COLS >= LEAST_COLUMNS && LINES >= LEAST_LINES) {
        draw_game(shown, ui);
    } else {
        *shown = (screen){0};
        put_text(0, 0, COLS, A_NORMAL, formatted("Needs %dx%d", LEAST_COLUMNS, LEAST_LINES).text);
    }
    refresh();
}
