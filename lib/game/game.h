/* Two boards. The logs of their charts, interleaved by event, are the whole of the play. */

#ifndef BSHIP_GAME_GAME_H
#define BSHIP_GAME_GAME_H

#include "game/board.h"

struct bship_game {
    bship_rules *rules; /* Those of side 0's waters, which serve for all that the sides share. */
    bship_board *boards[2]; /* The waters of each side: its fleet, and the other side's chart. */
    size_t size;            /* Of its block. */
    int first;
    int turn;           /* Still kept after the host ends the game, in case that is undone. */
    bool loses_turn[2]; /* For a mine. */
    int outcome, winner;

    bship_fleet *illegal[2]; /* Shown, but unfit to lie on a board. */
    char *notes;             /* Bytes that only notes.c understands, or NULL. */
    size_t notes_size;
};

/* Where an event is logged. */
typedef struct {
    int side; /* Who fired. */
    const bship_chart *chart;
    int shot;
} bship_move;

/* What the shots of a side have found. */
static inline bship_chart *bship_game_shots_of(const bship_game *game, int side)
{
    return game->boards[!side]->chart;
}

static inline bship_rules *bship_game_rules_of(const bship_game *game, int side)
{
    return game->boards[side]->chart->rules;
}

static inline bool bship_game_is_uneven(const bship_game *game)
{
    return bship_game_rules_of(game, 1) != game->rules;
}

/* Whether it ended by resignation, forfeit or agreement, and not by play. */
static inline bool bship_game_ended_by_host(const bship_game *game)
{
    return game->outcome > BSHIP_OUTCOME_SUNK &&
           (game->boards[0]->chart->afloat > 0 || game->boards[1]->chart->afloat > 0);
}

static inline int bship_game_length(const bship_game *game)
{
    return game->boards[0]->chart->length + game->boards[1]->chart->length;
}

/* How many of the events before one, which may be the next to come, are shots by side 0. */
static inline int bship_game_shots_before(const bship_game *game, int event)
{
    const bship_chart *chart = bship_game_shots_of(game, 0);
    int low = bship_max(event - bship_game_shots_of(game, 1)->length, 0);
    int high = bship_min(event, chart->length);
    while (low < high) {
        int middle = (low + high) / 2;
        if (chart->log[middle].event < event)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The event that follows so many shots by side 0, and by side 1. There must be one. */
static inline bship_move bship_game_move_after(const bship_game *game, int shots_0, int shots_1)
{
    const bship_chart *chart = bship_game_shots_of(game, 0);
    int side = shots_0 == chart->length || chart->log[shots_0].event != shots_0 + shots_1;
    return (bship_move){side, bship_game_shots_of(game, side), side ? shots_1 : shots_0};
}

static inline bship_move bship_game_move(const bship_game *game, int event)
{
    int shots_0 = bship_game_shots_before(game, event);
    return bship_game_move_after(game, shots_0, event - shots_0);
}

static inline bool bship_is_side(int side)
{
    return side == 0 || side == 1;
}

static inline bool bship_is_viewer(int viewer)
{
    return viewer >= BSHIP_VIEWER_SIDE_0 && viewer <= BSHIP_VIEWER_HOST;
}

/* Whether a viewer may see the fleet of a side, if it is known. */
static inline bool bship_game_shows(const bship_game *game, int viewer, int side)
{
    return viewer == side || viewer == BSHIP_VIEWER_HOST || game->outcome != BSHIP_OUTCOME_PLAYING;
}

/* Whether a side may make a call now. */
bship_status bship_game_check_may_act(const bship_game *game, int side);

/*
 * bship_game_fire_salvo() for a side that may act, with any number of shots that its chart
 * allows. A record's last salvo is short of those that were dropped after the win.
 */
bship_status bship_game_call(bship_game *game, int side, const int32_t *cells, int count);

/* Takes back any ending, and every event from the start of the call that holds this one. */
void bship_game_rewind(bship_game *game, int event);

#endif
