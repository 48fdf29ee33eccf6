/*
 * Writing a chart: calling shots, applying their replies, and going back.
 *
 * Nothing here allocates but bship_chart_reserve(). A log has room for every cell, and for as many
 * repeats again. When that runs out the repeats are dropped, and only counted; a game reserves more
 * room first, and so keeps them all.
 */

#ifndef BSHIP_CHART_LOG_H
#define BSHIP_CHART_LOG_H

#include "chart/chart.h"

/* A chart and its arrays are one block of this size, which may lie inside another. */
size_t bship_chart_size(const bship_rules *rules);

/* Makes an empty chart in such a block. It borrows the rules. */
void bship_chart_init(bship_chart *chart, const bship_rules *rules);

void bship_chart_clear(bship_chart *chart);
void bship_chart_assign(bship_chart *chart, const bship_chart *other);

/* Makes room for so many more shots, which bship_chart_unreserve() must free in the end. */
bship_status bship_chart_reserve(bship_chart *chart, int shots);
void bship_chart_unreserve(bship_chart *chart);

/* Whether the rules let this cell be fired at now. */
bship_status bship_chart_validate_shot(const bship_chart *chart, int cell);

/* Whether they let these be called now. */
bship_status bship_chart_validate_salvo(const bship_chart *chart, const int32_t *cells, int count);

/* Logs a valid call as pending. Its shots are the events from `event` on. */
void bship_chart_call(bship_chart *chart, const int32_t *cells, int count, int event);

/* The same for the call of another chart that starts at a shot. Returns its end. */
int bship_chart_call_again(bship_chart *chart, const bship_chart *other, int shot);

/* Logs the reply to a valid shot, which is a call by itself unless one is pending. */
void bship_chart_apply(bship_chart *chart, const bship_compact_reply *reply);

/* Goes back to just before a shot was answered; if it starts a call, to before it was called. */
void bship_chart_rewind(bship_chart *chart, int shot);

/*
 * For a list that does not say where salvoes end. If a cell was marked so lately that it could
 * belong to the salvo that marked it, that salvo is opened again, with the cell pending.
 */
void bship_chart_reopen_salvo(bship_chart *chart, int cell);

#endif
