/* The two forms of a fleet. Readers add to a fleet, and may leave it half read if they fail. */

#ifndef BSHIP_TEXT_FLEET_TEXT_H
#define BSHIP_TEXT_FLEET_TEXT_H

#include "fleet/fleet.h"

bship_status bship_fleet_grid_read(bship_reader *reader, bship_fleet *fleet);
void bship_fleet_grid_write(bship_writer *writer, const bship_fleet *fleet);

/* Reads one line of a list. `named` starts at 0, and keeps the ships that lines have named. */
bship_status bship_ship_line_read(const bship_reader *reader, bship_span line, bship_fleet *fleet,
                                  uint64_t *named);

/* Writes a line for each piece, in a way that keeps the index of each. */
void bship_fleet_list_write(bship_writer *writer, const bship_fleet *fleet, const char *prefix);

#endif
