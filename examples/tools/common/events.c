#include "common/events.h"

bship_event event_at(const bship_game *game, int index)
{
    bship_event event = SIZED(bship_event);
    need(bship_game_event(game, index, &event));
    return event;
}

bool is_scan(const bship_game *game, const bship_event *event)
{
    bship_rules *waters = NULL;
    need(bship_game_waters(game, !event->side, &waters));
    int kind = bship_rules_weapon_kind(waters, event->weapon);
    bship_rules_free(waters);
    return kind == BSHIP_WEAPON_COUNT || kind == BSHIP_WEAPON_ANY || kind == BSHIP_WEAPON_SHOW;
}
