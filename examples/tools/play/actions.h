/* What the person can ask for by a letter or a button. */

#ifndef TOOLS_ACTIONS_H
#define TOOLS_ACTIONS_H

#include "play/ui.h"

typedef struct {
    char letter; /* In upper case. */
    const char *title;
    bool (*is_offered)(const ui_state *ui);
    void (*run)(ui_state *ui);
} action;

/* The actions on offer now, in the order of their buttons. NULL past the last. */
const action *offered_action(const ui_state *ui, int index);

/* Whether an action's letter also starts a coordinate, and so must be followed by Enter. */
bool needs_enter(const ui_state *ui, const action *choice);

#endif
