/* The rules of play, stated again over plain arrays of cells and sharing nothing with lib/. */

#ifndef TESTS_GAME_MODEL_H
#define TESTS_GAME_MODEL_H

#include "support/variant.h"

enum { MODEL_EVENTS = 4000 };

typedef struct {
    int8_t ship[BSHIP_MAX_CELLS];
    bool fired[BSHIP_MAX_CELLS];
    bool marked[BSHIP_MAX_CELLS];
    int marked_after[BSHIP_MAX_CELLS]; /* The index of an event. */
    int shots_taken;
} model_waters;

typedef struct {
    bship_event told;
    int call_start; /* The index of the first event of its shot or salvo. */
} model_event;

typedef struct {
    const variant *played;
    model_waters waters[2];
    int first, turn, winner;
    int event_count;
    model_event events[MODEL_EVENTS];
} model;

void model_start(model *game, const variant *played, bship_fleet *const fleets[2], int first);

bool model_is_unknown(const model_waters *waters, int cell);

/* The cells of a ship, in reading order. */
cell_list model_body(const model *game, int side, int ship);

/* Whether the ship on a cell has been hit all over. */
bool model_is_wreck(const model *game, int side, int cell);

int model_afloat(const model *game, int side);
int model_shots_due(const model *game);

/* Gives the status that the library should. */
bship_status model_fire(model *game, int side, const cell_list *call);

/* Takes back the last shot or salvo, by playing the rest again. */
void model_undo(model *game);

#endif
