/* The state of the user interface: the game, and what the person is in the middle of doing. */

#ifndef TOOLS_UI_H
#define TOOLS_UI_H

#include "common/heat.h"
#include "play/replace.h"
#include "play/session.h"

typedef struct {
    session *play;
    int focus;            /* The side whose board holds the cursor. */
    int cursors[2];       /* A cell on the board of each side. */
    char typed[16];       /* The start of a coordinate. */
    short_string message; /* Until the next key. */
    bool refused;         /* The message is of something that could not be done. */
    char asked;           /* The letter of an action that has just asked "are you sure?", or 0. */
    char confirming;      /* The same, for the action before this one. */
    bool leaving;

    int held; /* The ship or mine being placed, or BSHIP_NONE. It is lifted meanwhile. */
    int orientation;

    int weapon;       /* The one in hand, or BSHIP_NONE for plain shots. */
    int weapon_turns; /* Its orientation. */

    call called; /* The person's salvo so far. */
    call hint;
    call aim;        /* The computer's, while its marker shows. */
    call fired;      /* The computer's last. */
    double due;      /* When the computer next aims or fires, by wall_seconds(). */
    bool heat_shown; /* Then `heat` is for the chart as it stands. */
    bool heat_exact;
    bool heat_refined; /* It is as good as it will get. */
    heat_map heat;
    bship_strategy *adviser;

    tracked_file *save_file; /* Or NULL. */
    const char *save_error;
    bool memory_failure_shown;
} ui_state;

/* Set the message. */
PRINTF_LIKE(2) void tell(ui_state *ui, const char *format, ...);
PRINTF_LIKE(2) void refuse(ui_state *ui, const char *format, ...);

/* Where a cell is in a call, or BSHIP_NONE. */
int call_find(const call *shots, int cell);

/* The board of a side, as the person sees it. */
board_view visible_board(const ui_state *ui, int side);

/* Whether the cursor is on a fleet that may still be changed. */
static inline bool is_placing(const ui_state *ui)
{
    return ui->focus == PERSON && !session_has_begun(ui->play);
}

/* The side on whose board a typed coordinate lies. */
static inline int typing_side(const ui_state *ui)
{
    return is_placing(ui) ? PERSON : COMPUTER;
}

#endif
