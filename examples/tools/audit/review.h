/* One side's shots, each beside the best that it could have been. */

#ifndef TOOLS_REVIEW_H
#define TOOLS_REVIEW_H

#include "common/command.h"

/* Fails as bship_review_new(), and then prints nothing. */
bship_status print_review(const bship_game *game, int side, const bship_limits *limits,
                          bship_error *error);

#endif
