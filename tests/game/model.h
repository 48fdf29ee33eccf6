/* The rules of play, stated again over plain arrays of cells and sharing nothing with lib/. */

#ifndef TESTS_GAME_MODEL_H
#define TESTS_GAME_MODEL_H

#include "support/moves.h"

enum { MODEL_EVENTS = 4000 };

/* What the clues over a cell say of it, each taken alone. */
typedef enum { MODEL_NO_CLUE, MODEL_IN_DOUBT, MODEL_SETTLED } model_clue;

typedef struct {
    const variant *played;
    int8_t ship[BSHIP_MAX_CELLS]; /* Mines are not ships here. */
    int8_t mine[BSHIP_MAX_CELLS];
    struct {
        bool fired[BSHIP_MAX_CELLS];
        bool blind[BSHIP_MAX_CELLS]; /* Fired at with no reply of its own. */
        bool marked[BSHIP_MAX_CELLS];
        int marked_after[BSHIP_MAX_CELLS]; /* The index of an event. */
        model_clue clue[BSHIP_MAX_CELLS];
        int shots_taken, launches[VARIANT_WEAPONS];
        int guns;       /* Those that it had when it was last afloat between calls. */
        bool owes_turn; /* Its owner has set off a mine. */
    } so_far;
} model_waters;

typedef struct {
    bship_event told;
    int call_start; /* The index of the first event of its move. */
} model_event;

typedef struct {
    const variant *played; /* For what the sides share. */
    model_waters waters[2];
    int first, turn, outcome, winner;
    int event_count;
    model_event events[MODEL_EVENTS];
} model;

void model_start(model *game, const variant played[2], bship_fleet *const fleets[2], int first);

bool model_is_unknown(const model_waters *waters, int cell);

/* Whether the ship on a cell has been hit all over. */
bool model_is_wreck(const model_waters *waters, int cell);

int model_afloat(const model_waters *waters);
int model_shots_due(const model *game);

/* The cells that a launch would touch, if a torpedo met nothing. */
cell_list model_preview(const model_waters *waters, const bship_launch *launch);

/* Gives the status that the library should. */
bship_status model_move(model *game, const move *made);

/* The move whose events begin at `start`, as far as the event before `end`. */
move model_move_at(const model *game, int start, int end);

/* Takes back the last move, by playing the rest again. */
void model_undo(model *game);

#endif
