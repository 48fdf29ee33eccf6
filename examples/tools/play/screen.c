/* From the top: a banner, two boards with a heading and a tally each, commentary, and buttons. */

#include "play/screen.h"

#include "play/commentary.h"
#include "play/tally.h"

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
static int take(int *spare, int wanted)
{
    int taken = lesser(*spare, wanted);
    *spare -= taken;
    return taken;
}

static phrase button_key(const table *desk, const action *choice)
{
    return phrase_of(" %c%s", choice->letter, needs_enter(desk, choice) ? "↵" : "");
}

/* Sets the buttons out from (0, 0), and returns how many lines they take. */
static int lay_out_buttons(screen *shown, const table *desk, int width)
{
    button next = {0};
    shown->button_count = 0;
    while ((next.choice = offered_action(desk, shown->button_count))) {
        next.width =
            text_width(button_key(desk, next.choice).text) + text_width(next.choice->title) + 2;
        if (next.x + next.width > width) {
            next.x = 0;
            next.y++;
        }
        shown->buttons[shown->button_count++] = next;
        next.x += next.width + 1;
    }
    return next.y + 1;
}

static void draw_buttons(screen *shown, const table *desk, int left, int top)
{
    for (int i = 0; i < shown->button_count; i++) {
        button *next = &shown->buttons[i];
        next->x += left;
        next->y += top;
        int used = put_text(next->x, next->y, next->width, attributes_of(INK_KEY),
                            button_key(desk, next->choice).text);
        put_text(next->x + used, next->y, next->width - used, attributes_of(INK_BUTTON),
                 phrase_of(" %s ", next->choice->title).text);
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

static void draw_banner(const table *desk, int left, int width)
{
    const session *play = desk->play;
    attr_t banner = attributes_of(desk->save_trouble ? INK_CLASHES : INK_BANNER);
    phrase state = desk->save_trouble ? phrase_of("Not saved: %s", desk->save_trouble)
                                      : phrase_of("Level: %s   Shots: %d", play->level.text,
                                                  bship_game_shots(play->game, PERSON));
    phrase marked = phrase_of("Odds: estimated   %s", state.text);
    if (desk->heat_shown && !desk->heat_exact && text_width(marked.text) <= width)
        state = marked;
    mvhline(0, 0, ' ' | banner, COLS);
    put_text(left, 0, width, banner | A_BOLD, "BATTLESHIP ");
    put_text(left + greater(width - text_width(state.text), 0), 0, width, banner, state.text);
}

static void draw_heading(const table *desk, int side, int x, int y, int width)
{
    const char *title = side == PERSON ? "Your fleet" : "Enemy waters";
    phrase count = tally_in_words(desk, side);
    int room = width - text_width(count.text) - 1;
    if (room < text_width(title))
        title = side == PERSON ? "You" : "Enemy";
    if (room >= text_width("Enemy"))
        put_text(x, y, room, attributes_of(INK_STRONG), title);
    put_text(x + room + 1, y, width, attributes_of(INK_TEXT), count.text);
}

/* Ends a text at the last space that lets it fit, and returns the rest. */
static const char *break_line(phrase *line, int width)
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

static void draw_commentary(const table *desk, int left, int top, int width, int lines)
{
    static const char *const speakers[] = {"You:      ", "Computer: "};
    int indent = text_width(speakers[0]);
    for (int side = 0; side < 2; side++) {
        phrase shots = latest_turn(desk->play, side, width - indent);
        if (shots.text[0])
            put_text(left, top + side, width, attributes_of(INK_FAINT), speakers[side]);
        put_text(left + indent, top + side, width - indent, attributes_of(INK_TEXT), shots.text);
    }
    ink colours = INK_TEXT;
    phrase prompt = prompt_for(desk, &colours);
    const char *rest = break_line(&prompt, width);
    put_text(left, top + 2, width, attributes_of(colours), prompt.text);
    if (lines > 3)
        put_text(left, top + 3, width, attributes_of(colours), rest);
}

/* Cells are three columns wide if the whole board then fits, and otherwise two. */
static void fit_columns(axis *across, int total)
{
    int room = (COLS - 1) / 2 - PANE_LEFT - PANE_RIGHT;
    across->total = total;
    across->step = 3 * total <= room ? 3 : 2;
    across->shown = lesser(total, room / across->step);
}

static void draw_table(screen *shown, const table *desk)
{
    const bship_rules *rules = desk->play->rules;
    for (int side = 0; side < 2; side++)
        fit_columns(&shown->panes[side].across, bship_rules_get(rules, BSHIP_RULE_COLUMNS));
    int board = greater(shown->panes[0].across.shown * shown->panes[0].across.step,
                        lesser(LEAST_HEADING, (COLS - 1) / 2 - PANE_LEFT - PANE_RIGHT));
    int half = PANE_LEFT + board + PANE_RIGHT;
    int gap = lesser(PANE_GAP, COLS - 2 * half);
    int width = lesser(greater(2 * half + gap, USUAL_WIDTH), COLS);
    int left = (COLS - width) / 2;

    /* Lines go first to the boards, then to the tallies, and last to the space between things. */
    int rows = bship_rules_get(rules, BSHIP_RULE_ROWS);
    int commentary_lines = width < USUAL_WIDTH ? 4 : 3;
    int spare = LINES - LINES_ABOVE - 1 - commentary_lines - lay_out_buttons(shown, desk, width);
    int rows_shown = take(&spare, rows);
    int tally = tally_height(rules, board) <= spare ? take(&spare, tally_height(rules, board)) : 0;
    int top = LINES_ABOVE + take(&spare, 1);
    int commentary = top + rows_shown + 1 + tally + take(&spare, 1);
    int buttons = commentary + commentary_lines + take(&spare, 1);

    draw_banner(desk, left, width);
    for (int side = 0; side < 2; side++) {
        pane *window = &shown->panes[side];
        int x = (COLS - 2 * half - gap) / 2 + side * (half + gap) + PANE_LEFT;
        window->across.start = x;
        window->down = (axis){top, 1, window->down.first, rows_shown, rows};
        scroll_to(window, desk->cursors[side]);
        draw_heading(desk, side, x, top - 2, board);
        draw_pane(window, desk, side);
        draw_tally(desk, side, x, top + rows_shown + 1, board, tally);
    }
    draw_commentary(desk, left, commentary, width, commentary_lines);
    draw_buttons(shown, desk, left, buttons);
}

void draw_screen(screen *shown, const table *desk)
{
    erase();
    if (COLS >= LEAST_COLUMNS && LINES >= LEAST_LINES) {
        draw_table(shown, desk);
    } else {
        *shown = (screen){0};
        put_text(0, 0, COLS, A_NORMAL, phrase_of("Needs %dx%d", LEAST_COLUMNS, LEAST_LINES).text);
    }
    refresh();
}
