/* Working out which cells, and which ship, a sinking took. */

#ifndef BSHIP_CHART_WRECKS_H
#define BSHIP_CHART_WRECKS_H

#include "chart/chart.h"

/* Adds the sinking that the newest reply in the log announced. */
void bship_chart_sink(bship_chart *chart, const bship_compact_reply *reply);

#endif
