/* Handles to and from text, and matches to make them from. Whatever is returned lasts until
 * free_kept(). */

#ifndef TESTS_SUPPORT_TEXTS_H
#define TESTS_SUPPORT_TEXTS_H

#include "support/variant.h"

#include <string.h>

char *kept_file(const char *name);

bship_fleet *fleet_typed(const bship_rules *rules, const char *text);
bship_chart *chart_typed(const bship_rules *rules, const char *text);
bship_game *game_loaded(const char *text);

char *fleet_text(const bship_fleet *fleet, int format);
char *chart_text(const bship_chart *chart, int format);
char *record_text(const bship_game *game, int viewer);

/* What came of reading a typed fleet, or else a chart. */
typedef struct {
    bship_status status;
    bship_error error;
    bship_remarks remarks;
    const char *list; /* What was read; a grid, for ships that cannot be told apart. */
} reading;

reading read_either(const bship_rules *rules, bool of_fleet, const char *text);

/* A sentence a line. */
char *violations_text(const bship_fleet *fleet);

/* Picks the shots that are due: mostly unknown cells, and now and then a repeat. */
cell_list random_call(const variant *played, const bship_game *game, bship_random *random);

/* A match between two dealt fleets, and a referee's record of it that knows neither. */
typedef struct {
    bship_fleet *fleets[2];
    bship_game *host, *trusting;
} match;

match start_match(const variant *played, bship_random *random);

/* Calls the next shots in both games. The trusting one is left to be answered. */
void call_in_match(const variant *played, const match *both, bship_random *random);

/* The true reply to the shot that the trusting game awaits, whose index goes in `event`. */
bship_reply reply_due(const match *both, int *event);

/* Plays until so many shots are answered, or the game is over. A salvo may be left half answered.
 */
void play_match(const variant *played, const match *both, bship_random *random, int shots);

#endif
