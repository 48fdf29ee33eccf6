/* Reading fleets and records from files. Each of these exits if it cannot. */

#ifndef TOOLS_FILES_H
#define TOOLS_FILES_H

#include "common/command.h"

#include <stdio.h>

typedef struct {
    const char *name; /* For messages. */
    char *text;       /* The caller frees it. */
    size_t length;
    size_t offset; /* Of the next fleet. */
    bship_remarks remarks;
} input;

/* Reads a whole file, or standard input for "-", and converts it from --encoding to UTF-8. */
input read_input(const command_line *line, const char *path);

/* As complain_of(), for a failure to read the text of a file. */
int complain_of_input(const input *file, const bship_error *error);

/* Says on standard error which lines have been passed over, if any. */
void mention_remarks(const input *file);

/*
 * Reads the next fleet, legal or not; there must be a first. After the last it mentions the remarks
 * and returns false.
 */
bool next_fleet(input *file, bship_fleet *fleet);

/* Writes an indented line for each violation of a fleet. */
void print_violations(FILE *stream, const bship_fleet *fleet);

/* Exits, with the reasons, unless a game can be played with a fleet. */
void need_playable(const char *source, const bship_fleet *fleet);

/* Reads a file that holds one playable fleet. */
bship_fleet *load_fleet(const command_line *line, const bship_rules *rules, const char *path);

/* Whether the waters of both sides have these rules. */
bool is_played_under(const bship_game *game, const bship_rules *rules);

/* Reads a record, whose rules must be those of --rules if that was given. */
bship_game *load_game(const command_line *line, const char *path);

#endif
