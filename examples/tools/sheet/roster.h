/* What there is to cross off: each ship by its shape, the mines, and each use of each weapon. */

#ifndef TOOLS_ROSTER_H
#define TOOLS_ROSTER_H

#include "common/svg.h"

/* Draws it as large as will fit in `area`. */
void draw_roster(const bship_rules *rules, box area);

#endif
