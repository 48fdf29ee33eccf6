/* One side's shots, each beside the best that it could have been. */

#ifndef TOOLS_REVIEW_H
#define TOOLS_REVIEW_H

#include "common/command.h"

/* Returns an exit status, having complained if the shots could not be graded. */
int print_review(const bship_rules *rules, const bship_game *game, int side);

#endif
