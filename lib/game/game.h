/* Two boards, and the order in which shots fell on them. */

#ifndef BSHIP_GAME_GAME_H
#define BSHIP_GAME_GAME_H

#include "game/board.h"

/* A shot in the order of play. The rest of its reply is in the chart. */
typedef struct {
    uint16_t cell;
    uint8_t kind;
    bool side : 1;
    bool repeated : 1;
    bool last : 1; /* Of its call. */
} bship_move;

struct bship_game {
    bship_rules *rules;
    size_t board_size;
    int first;
    int turn; /* Still kept after the host ends the game, in case that is undone. */
    int outcome, winner;

    int move_count, move_capacity;
    int answered;      /* The moves from here on are pending. */
    bship_move *spill; /* All of the moves, once repeats have outgrown the room inside. */

    bship_fleet *illegal[2]; /* Shown, but unfit to lie on a board. */
    char *notes;             /* Bytes that only notes.c understands, or NULL. */
    size_t notes_size;

    /* There follow: the two boards, and room for a move at each of their cells. */
};

/* The waters of a side, which hold its fleet and the other side's chart. */
static inline bship_board *bship_game_board(const bship_game *game, int side)
{
    return bship_inside(game, bship_aligned(sizeof *game) + (size_t)side * game->board_size);
}

/* What the shots of a side have found. */
static inline bship_chart *bship_game_shots_of(const bship_game *game, int side)
{
    return bship_board_chart(bship_game_board(game, !side));
}

static inline bship_move *bship_game_moves(const bship_game *game)
{
    return game->spill ? game->spill
                       : bship_inside(game, bship_aligned(sizeof *game) + 2 * game->board_size);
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

/* The reply to a move, as it was heard. */
static inline bship_compact_reply bship_game_answer_to(const bship_game *game, int index)
{
    bship_move move = bship_game_moves(game)[index];
    return bship_chart_answer_at(bship_game_shots_of(game, move.side), move.cell, move.kind,
                                 move.repeated);
}

/* The index of the first move of the call that holds a move. */
int bship_game_call_start(const bship_game *game, int index);

/* Takes back every move from `count` on, which starts a call, and any ending. */
void bship_game_rewind(bship_game *game, int count);

/* Makes room for so many more moves. */
bship_status bship_game_reserve(bship_game *game, int moves);

#endif
