/* Saying which reply made a chart impossible. It needs the solver, so only later layers call it. */

#ifndef BSHIP_CHART_CHECK_H
#define BSHIP_CHART_CHECK_H

#include "solver/problem.h"

/* For a chart that has no layout. Reports IMPOSSIBLE at the first such reply, or DOES_NOT_FIT. */
bship_status bship_chart_report_impossible(const bship_chart *chart, bship_budget *budget,
                                           bship_error *error);

/* Sets `shot` to the entry of the log at which a chart became impossible, if it did. */
bship_status bship_chart_first_impossible(const bship_chart *chart, const bship_limits *limits,
                                          int *shot);

#endif
