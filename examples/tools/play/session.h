/* A series of games against the computer, apart from how they are shown. */

#ifndef TOOLS_SESSION_H
#define TOOLS_SESSION_H

#include "play/memory.h"

enum { PERSON = 0, COMPUTER = 1 };

typedef struct {
    bship_rules *waters[2]; /* The rules of each board. Only in a loaded game can they differ. */
    bool uneven;
    bship_game *game;
    bship_fleet *fleets[2]; /* The person's may be unfinished until the first shot. */
    bship_dealer *dealer;   /* Of the person's fleets. */
    bship_strategy *opponent;
    short_string level;
    memory_file memory;
    uint64_t seed;
    bool keeps_seed;      /* From one game to the next, since the person chose it. */
    uint64_t game_number; /* Games begun before this one. */
    uint16_t shuffles;
    bool keeps_fleet; /* From one game to the next. */
} session;

/* One shot or several; a launch, with the cells that it may touch; or, with neither, a pass. */
typedef struct {
    int32_t cells[BSHIP_MAX_CELLS];
    int32_t count;
    bool is_launch;
    bship_launch launch;
} call;

/* Takes over a game, and its rules. */
void session_open(session *play, bship_game *game);
void session_close(session *play);

void session_set_level(session *play, const char *level);

/* Has the opponent lay out its fleet, and starts the game afresh. */
void session_place_computer(session *play);

/* Lays out both fleets for the current game. */
void session_deal(session *play);

/* Lets the opponent learn from the game that the person has just finished. */
void session_learn(session *play);

/* Deals the next game. */
void session_next_game(session *play);

/* Gives the person a new fleet, or completes an unfinished one. Fails as bship_fleet_fill(). */
bship_status session_shuffle(session *play);

/* Starts the game afresh, after a change to a fleet. */
void session_restart(session *play);

call session_preview(const session *play, int side, const bship_launch *launch);
int session_uses_left(const session *play, int side, int weapon);

/* What a strategy would fire or launch for the side whose turn it is. */
call session_aim(const session *play, bship_strategy *strategy);

/* Makes a call. Under turn=free the sides alternate, so a pass follows it. */
bship_status session_call(const session *play, int side, const call *chosen);

/* The value of a ::bship_rule that both sides share. */
static inline int session_rule(const session *play, int rule)
{
    return bship_rules_get(play->waters[PERSON], rule);
}

static inline bool session_has_begun(const session *play)
{
    return bship_game_events(play->game) > 0 || bship_game_turn(play->game) != PERSON;
}

static inline bool session_is_over(const session *play)
{
    return bship_game_outcome(play->game) != BSHIP_OUTCOME_PLAYING;
}

static inline bool session_is_ready(const session *play)
{
    return bship_fleet_check(play->fleets[PERSON]) == BSHIP_OK;
}

/* What the shots of a side have found. The caller frees it. */
bship_chart *session_chart(const session *play, int side);

#endif
