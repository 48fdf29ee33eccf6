/* The fleets of a file. A file may hold millions, so not all of them need have handles. */

#ifndef TOOLS_HARBOUR_H
#define TOOLS_HARBOUR_H

#include "common/command.h"

typedef struct {
    uint8_t orientation, column, row;
} position;

typedef struct {
    const bship_rules *rules;
    size_t count;
    position *positions; /* Of each ship of each fleet. The caller frees it. */
} harbour;

/* Exits unless every fleet can be played. */
harbour load_harbour(const bship_rules *rules, const char *path);

/* One job's handles, as bship_arena_shoot() takes them: game N is against fleets[N % count]. */
typedef struct {
    const harbour *home;
    int count;
    bship_fleet **fleets;
    size_t *numbers; /* Which of the file's each one is. */
} squadron;

/* Has room for `most_games` at a time. An empty harbour gives no fleets. */
squadron squadron_from(const harbour *home, int most_games);
void squadron_prepare(squadron *targets, uint64_t first_game, uint64_t games);
void squadron_free(squadron *targets);

#endif
