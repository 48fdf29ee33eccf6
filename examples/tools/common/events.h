/* Reading the events of a game. */

#ifndef TOOLS_EVENTS_H
#define TOOLS_EVENTS_H

#include "common/command.h"

bship_event event_at(const bship_game *game, int index);

/* Whether an event belongs to the launch of a weapon that only looks. */
bool is_scan(const bship_game *game, const bship_event *event);

#endif
