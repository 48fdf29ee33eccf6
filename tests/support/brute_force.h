/* The odds by brute force: try every layout, and keep those that draw the chart's replies. */

#ifndef TESTS_SUPPORT_BRUTE_FORCE_H
#define TESTS_SUPPORT_BRUTE_FORCE_H

#include "support/support.h"

#include <stdbool.h>

enum { PLAIN_CELLS = 36, PLAIN_SHIPS = 6 };

typedef struct {
    uint64_t layouts;
    uint64_t cells[PLAIN_CELLS];
    uint64_t by_ship[PLAIN_SHIPS][PLAIN_CELLS]; /* Any ship of the same shape as this one. */
} plain_odds;

/* Heeds only the first `replies` of the chart. */
plain_odds plain_count(const bship_rules *rules, const bship_chart *chart, int replies);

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
