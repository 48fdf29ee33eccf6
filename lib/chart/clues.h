/*
 * What a chart knows besides the replies to single shots. A scan, a blind salvo and a host's own
 * clue are all calls in the log, and all say one thing: of these cells, so many hold a ship.
 */

#ifndef BSHIP_CHART_CLUES_H
#define BSHIP_CHART_CLUES_H

#include "chart/chart.h"

typedef struct {
    bship_cellset cells;
    int least, most;
} bship_clue;

/* Takes the next clue from the shot `*next` on, at first 0. False past the last. */
bool bship_chart_next_clue(const bship_chart *chart, int *next, bship_clue *clue);

/* What single clues settle, each taken with the replies to shots. A false chart may have both. */
typedef struct {
    bship_cellset ship, no_ship;
    bship_cellset blind; /* Fired at with no reply of their own, whether settled or not. */
} bship_sightings;

void bship_chart_sightings(const bship_chart *chart, bship_sightings *sightings);

/* The cells that a reply to a shot has shown to hold a ship: the hits, less the mines. */
void bship_chart_ship_hits(const bship_chart *chart, bship_cellset hits);

/* The number of ship cells that the shooter has been told it has hit, blind or not. */
int bship_chart_hits_told(const bship_chart *chart);

#endif
