/* The two forms of a chart. Readers fill an empty one, and may leave it half read. */

#ifndef BSHIP_TEXT_CHART_TEXT_H
#define BSHIP_TEXT_CHART_TEXT_H

#include "chart/log.h"

bship_status bship_chart_list_read(bship_reader *reader, bship_chart *chart);
void bship_chart_list_write(bship_writer *writer, const bship_chart *chart);

bship_status bship_chart_grid_read(bship_reader *reader, bship_chart *chart);
bship_status bship_chart_grid_write(bship_writer *writer, const bship_chart *chart);

#endif
