/* Everything that lies before the person: the game, and what they are in the middle of doing. */

#ifndef TOOLS_TABLE_H
#define TOOLS_TABLE_H

#include "common/heat.h"
#include "play/session.h"

typedef struct {
    session *play;
    int focus;       /* The side whose waters hold the cursor. */
    int cursors[2];  /* A cell in the waters of each side. */
    char typed[16];  /* The start of a coordinate. */
    phrase message;  /* Until the next key. */
    bool refused;    /* The message is of something that could not be done. */
    char asked;      /* The letter of an action that has just asked "are you sure?", or 0. */
    char confirming; /* The same, for the action before this one. */
    bool leaving;

    int held; /* The ship being placed, or BSHIP_NONE. It is lifted meanwhile. */
    int orientation;

    salvo called; /* The person's salvo so far. */
    salvo hint;
    salvo aim;       /* The computer's, while its marker shows. */
    salvo landed;    /* The computer's last. */
    double due;      /* When the computer next aims or fires, by wall_seconds(). */
    bool heat_shown; /* Then `heat` is for the chart as it stands. */
    bool heat_exact;
    bool heat_refined; /* It is as good as it will get. */
    heat_map heat;
    bship_strategy *adviser;

    const char *save_path;
    const char *save_trouble;
} table;

/* Set the message. */
PRINTF_LIKE(2) void tell(table *desk, const char *format, ...);
PRINTF_LIKE(2) void refuse(table *desk, const char *format, ...);

/* Where a cell is in a salvo, or BSHIP_NONE. */
int salvo_find(const salvo *shots, int cell);

/* The waters of a side, as the person sees them. */
waters waters_in_view(const table *desk, int side);

/* Whether the cursor is on a fleet that may still be changed. */
static inline bool is_placing(const table *desk)
{
    return desk->focus == PERSON && !session_has_begun(desk->play);
}

#endif
