/* The fleets of a file. A file may hold millions, so not all of them need have handles. */

#ifndef TOOLS_FLEET_FILE_H
#define TOOLS_FLEET_FILE_H

#include "common/command.h"

typedef struct {
    uint8_t orientation, column, row;
} position;

typedef struct {
    const bship_rules *rules;
    size_t count;
    position *positions; /* Of each ship and mine of each fleet. The caller frees it. */
} fleet_file;

/* Exits unless every fleet can be played. */
fleet_file load_fleet_file(const command_line *line, const bship_rules *rules, const char *path);

/* One job's handles, as bship_arena_shoot() takes them: game N is against fleets[N % count]. */
typedef struct {
    const fleet_file *source;
    int count;
    bship_fleet **fleets;
    size_t *numbers; /* Which of the file's each one is. */
} fleet_cache;

/* Has room for `most_games` at a time. With no file it holds no fleets. */
fleet_cache fleet_cache_new(const fleet_file *source, int most_games);
void fleet_cache_prepare(fleet_cache *cache, uint64_t first_game, uint64_t games);
void fleet_cache_free(fleet_cache *cache);

#endif
