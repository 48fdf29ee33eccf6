/* Plays a run of games on several threads, and hands over the results in order. */

#ifndef TOOLS_TOURNAMENT_H
#define TOOLS_TOURNAMENT_H

#include "arena/fleet_file.h"

typedef struct {
    const bship_rules *rules;
    const char *names[2]; /* The second is NULL outside a duel. */
    const char *placer;   /* NULL for uniform fleets, or for those that follow. */
    fleet_file fleets;
    uint64_t seed;
    uint64_t first_game;
    uint64_t games;
    uint64_t match;
    int jobs;
    int effort, skill, wariness; /* Each is BSHIP_NONE to leave the strategies' own. */
    bool time_moves;
} tournament;

static inline int tournament_players(const tournament *plan)
{
    return plan->names[1] ? 2 : 1;
}

/* Is called for each game in order, from one thread at a time. */
typedef void result_callback(void *user, uint64_t game, const bship_result *result);

/* `slowest` gets each player's slowest move in seconds, or 0 if moves are not timed. */
void play_tournament(const tournament *plan, result_callback *callback, void *user,
                     double slowest[2]);

#endif
