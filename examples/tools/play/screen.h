/* The whole screen: where each part goes in a terminal of any size. */

#ifndef TOOLS_SCREEN_H
#define TOOLS_SCREEN_H

#include "play/actions.h"
#include "play/pane.h"

enum { MOST_BUTTONS = 8 };

typedef struct {
    int x, y, width;
    const action *choice;
} button;

/* What was last drawn, which is what a click means. */
typedef struct {
    pane panes[2];
    button buttons[MOST_BUTTONS];
    int button_count;
} screen;

void draw_screen(screen *shown, const ui_state *ui);

/* The action whose button is at a place, or NULL. */
const action *button_at(const screen *shown, int x, int y);

#endif
