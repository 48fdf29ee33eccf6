/* Where a weapon goes. */

#ifndef BSHIP_RULES_WEAPONS_H
#define BSHIP_RULES_WEAPONS_H

#include "rules/rules.h"

enum { BSHIP_WEAPON_ORIENTATIONS = 4 };

static inline bool bship_weapon_scans(const bship_rules *rules, int weapon)
{
    return rules->settings.weapons[weapon].kind >= BSHIP_WEAPON_COUNT;
}

/* How many orientations of a picture need be tried: a full square or rectangle looks the same. */
static inline int bship_weapon_turns(const bship_rules *rules, int weapon)
{
    const bship_polyomino *picture = &rules->settings.weapons[weapon].picture;
    if (picture->size < picture->width * picture->height || picture->width % 2 == 0 ||
        picture->height % 2 == 0)
        return BSHIP_WEAPON_ORIENTATIONS;
    return picture->width == picture->height ? 1 : 2;
}

/* Lists the cells under a launch that is in range, in order, known or not. Returns how many. */
int bship_weapon_cells(const bship_rules *rules, const bship_launch *launch,
                       int32_t cells[BSHIP_MAX_WEAPON_CELLS]);

#endif
