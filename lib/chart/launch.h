/* Weapons in a chart. A launch is a call: a head that names it, then the cells it touches. */

#ifndef BSHIP_CHART_LAUNCH_H
#define BSHIP_CHART_LAUNCH_H

#include "chart/chart.h"
#include "rules/weapons.h"

/* Lists the cells that a launch in range would fire at, or scan. Returns how many. */
int bship_chart_cells_touched(const bship_chart *chart, const bship_launch *launch,
                              int32_t cells[BSHIP_MAX_WEAPON_CELLS]);

/* Whether the rules let it be made now. */
bship_status bship_chart_validate_launch(const bship_chart *chart, const bship_launch *launch);

/* Logs a valid one, with its cells pending. Its head is the event `event`. */
bship_status bship_chart_log_launch(bship_chart *chart, const bship_launch *launch, int event);

bship_status bship_chart_log_pass(bship_chart *chart, int event);

/* Copies the caller's struct, and checks that it is in range. */
bship_status bship_launch_import(const bship_rules *rules, const bship_launch *theirs,
                                 bship_launch *launch);

#endif
