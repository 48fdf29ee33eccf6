/* What the library shows of a game, held against the model. A side is the owner of the waters. */

#ifndef TESTS_GAME_COMPARISON_H
#define TESTS_GAME_COMPARISON_H

#include "game/model.h"

void check_owner_view(const model *plain, int side, view seen);

/* The chart of the shots at `side`, whose fleet is `fleet`. */
void check_chart(const model *plain, int side, const bship_fleet *fleet, const bship_chart *chart);

void check_reply(const model *plain, int event, const bship_reply *reply);

/* Also checks the events from `first_event` on. */
void check_score(const model *plain, const bship_game *game, int first_event);

#endif
