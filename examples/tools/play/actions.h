/* What the person can ask for by a letter or a button. */

#ifndef TOOLS_ACTIONS_H
#define TOOLS_ACTIONS_H

#include "play/table.h"

typedef struct {
    char letter; /* In upper case. */
    const char *title;
    bool (*is_offered)(const table *desk);
    void (*run)(table *desk);
} action;

/* The actions on offer now, in the order of their buttons. NULL past the last. */
const action *offered_action(const table *desk, int index);

/* Whether an action's letter also starts a coordinate, and so must be followed by Enter. */
bool needs_enter(const table *desk, const action *choice);

#endif
