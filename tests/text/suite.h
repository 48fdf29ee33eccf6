/* What the tests of text share. Whatever is returned lasts until free_kept(). */

#ifndef TESTS_TEXT_SUITE_H
#define TESTS_TEXT_SUITE_H

#include "support/variant.h"

#include <string.h>

void add_fleet_tests(TCase *tests);
void add_split_tests(TCase *tests);
void add_form_tests(TCase *tests);
void add_chart_tests(TCase *tests);
void add_record_tests(TCase *tests);
void add_audit_tests(TCase *tests);

#define SAME_TEXT(a, b) same_text_at(__FILE__, __LINE__, a, b)
void same_text_at(const char *file, int line, const char *a, const char *b);

/* A text that must be refused, and how. */
typedef struct {
    const char *rules, *text;
    bship_status status;
    int line, column;
    const char *cause; /* Part of the message. */
} refusal;

void expect_refusal(const refusal *expected, bship_status status, const bship_error *error);

char *kept_file(const char *name);

bship_fleet *fleet_typed(const bship_rules *rules, const char *text);
bship_chart *chart_typed(const bship_rules *rules, const char *text);
bship_game *game_loaded(const char *text);

char *fleet_text(const bship_fleet *fleet, int format);
char *chart_text(const bship_chart *chart, int format);
char *record_text(const bship_game *game, int viewer);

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
