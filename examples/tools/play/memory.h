/* What master has learned, kept between runs in the user's state directory. */

#ifndef TOOLS_MEMORY_H
#define TOOLS_MEMORY_H

#include "common/command.h"

#include <limits.h>

typedef struct {
    bool in_use;          /* Until the first failure, after which the file is left alone. */
    short_string failure; /* Or empty. */
    char path[PATH_MAX];  /* Empty if there is no state directory. */
} memory_file;

/* What bship_strategy_learn() takes. */
typedef struct {
    bship_chart *own_shots;
    bship_chart *their_shots;
    const bship_fleet *their_fleet;
} finished_game;

/* Replaces what master has learned with what the file for these rules holds, if it is in use. */
void memory_load(memory_file *memory, const bship_rules *rules, bship_strategy *master);

/* Has master learn a game, on top of any that other runs have added, and keeps the result. */
void memory_learn(memory_file *memory, const bship_rules *rules, bship_strategy *master,
                  const finished_game *game);

/* Complains of the failure, if there was one. */
void memory_report(const memory_file *memory);

/* Removes the file for some rules or, given NULL, every one; or exits. Returns how many. */
int memory_remove(const bship_rules *rules);

#endif
