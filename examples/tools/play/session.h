/* A series of games against the computer, apart from how they are shown. */

#ifndef TOOLS_SESSION_H
#define TOOLS_SESSION_H

#include "play/memory.h"

enum { PERSON = 0, COMPUTER = 1 };

typedef struct {
    bship_rules *rules;
    bship_game *game;
    bship_fleet *fleets[2]; /* The person's may be unfinished until the first shot. */
    bship_dealer *dealer;
    bship_strategy *opponent;
    short_string level;
    memory_file memory;
    uint64_t seed;
    bool keeps_seed;      /* From one game to the next, since the person chose it. */
    uint64_t game_number; /* Games begun before this one. */
    uint16_t shuffles;
    bool keeps_fleet; /* From one game to the next. */
} session;

/* A call of one shot, or of several. */
typedef struct {
    int32_t cells[BSHIP_MAX_CELLS];
    int32_t count;
} salvo;

/* Makes an empty game, given the rules. */
void session_open(session *play);
void session_close(session *play);

/* Takes a seed that nobody can guess, from the system. */
void session_draw_seed(session *play);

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

/* What a strategy would fire for the side whose turn it is. */
salvo session_aim(const session *play, bship_strategy *strategy);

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
