/* The odds by brute force: try every layout, and keep those that draw the chart's replies. */

#ifndef TESTS_SUPPORT_BRUTE_FORCE_H
#define TESTS_SUPPORT_BRUTE_FORCE_H

#include "support/support.h"

#include <stdbool.h>

enum { PLAIN_CELLS = 36, PLAIN_SHIPS = 6, PLAIN_CLUES = 200 };

/* The first shot at a cell. */
typedef struct {
    int event;
    bship_reply reply;
} plain_shot;

typedef struct {
    int event;
    uint64_t cells; /* A bit each. */
    int least, most;
} plain_clue;

typedef struct {
    uint64_t land;
    int shot_count, clue_count;
    plain_shot shots[PLAIN_CELLS];
    plain_clue clues[PLAIN_CLUES];
} plain_facts;

typedef struct {
    uint64_t layouts;
    uint64_t cells[PLAIN_CELLS];                /* A ship, not a mine. */
    uint64_t by_ship[PLAIN_SHIPS][PLAIN_CELLS]; /* Any ship of the same shape as this one. */
} plain_odds;

/* Heeds only the first `replies` of a chart with no land and no clues. */
plain_odds plain_count(const bship_rules *rules, const bship_chart *chart, int replies);

/* Heeds only the facts of the first `events`. Mines are numbered on from the ships. */
plain_odds plain_count_facts(const bship_rules *rules, const plain_facts *facts, int events);

/* Whether a legal fleet agrees with all the facts. */
bool fleet_fits_facts(const bship_fleet *fleet, const bship_rules *rules, const plain_facts *facts);

/* Fires at random at a random fleet, stopping at a win. The reply numbered `lie` is changed. */
bship_chart *random_chart(const bship_rules *rules, uint64_t seed, int shots, int lie);

/* Whether a fleet gives the replies of a chart. */
bool fleet_fits_chart(const bship_fleet *fleet, const bship_chart *chart);

/* Rules that brute force can count, under every touch rule and reveal. */
enum { SMALL_VARIANTS = 105 };
bship_rules *small_variant(int index);

bship_chart *chart_of(const bship_rules *rules, const char *shots);
bship_odds *odds_of(const bship_chart *chart, uint64_t work);

#endif
