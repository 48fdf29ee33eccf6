/* Written by tests/strategy/master/tune.c. */

#include "strategy/master/aim/evaluation.h"

/* clang-format off */
const bship_features bship_wary_weights[BSHIP_WARY_SETS] = {
    /* Touching. */
    {.log_chance = -51, .unhit = -103, .short_ships = -95, .stripe = 39, .first_credit = -103,
     .last_credit = -54, .open_sides = -2, .open_corners = -25, .short_sides = -66,
     .short_corners = 64, .through_routes = 196, .ways_on = -5, .unhit_sides = -93,
     .unhit_corners = -72, .walled_sides = 261, .walled_corners = -149, .cornered = 152,
     .near_walls = 168, .short_by_walls = -61, .edge_hits_by_walls = 55, .tilt = 91, .grain = 79,
     .wall_tilt = 63},
    /* Apart. */
    {.log_chance = 13, .log_avoidable = 6, .unhit = 6, .short_ships = 8, .stripe = -47,
     .first_credit = -3, .last_credit = -16, .open_sides = -10, .open_corners = 3,
     .short_sides = -3, .short_corners = 6, .through_routes = -17, .ways_on = 1, .unhit_sides = 1,
     .unhit_corners = -10, .walled_sides = 36, .walled_corners = 20, .cornered = 28,
     .near_walls = 35, .short_by_walls = 16, .edge_hits_by_walls = 8, .tilt = 97, .grain = 29,
     .wall_tilt = 4},
    /* With singles. */
    {.log_chance = 2, .log_avoidable = 14, .short_ships = -4, .single = -6, .many_singles = -12,
     .stripe = 2, .first_credit = -14, .last_credit = -14, .open_sides = -6, .open_corners = -2,
     .short_sides = -13, .short_corners = -2, .through_routes = 4, .ways_on = -20,
     .unhit_sides = -1, .unhit_corners = -13, .single_sides = -15, .single_corners = -12,
     .walled_sides = 11, .walled_corners = -1, .cornered = -40, .near_walls = -36,
     .short_by_walls = 16, .edge_hits_by_walls = -24, .tilt = 46, .grain = -6, .wall_tilt = 15},
    /* Only singles. */
    {.log_chance = -10, .log_avoidable = -9, .unhit = -5, .single = -5, .many_singles = -21,
     .unhit_sides = -14, .unhit_corners = 11, .single_sides = -14, .single_corners = 11,
     .walled_sides = 19, .walled_corners = -20, .cornered = 24, .near_walls = 19,
     .edge_hits_by_walls = -2, .tilt = 107, .grain = -52, .wall_tilt = -79},
    /* Touching, while wounded. */
    {.log_chance = -9, .log_avoidable = 3, .wounded = -71, .sinking = 11, .unhit = 27,
     .short_ships = -40, .stripe = 78, .first_credit = -5, .last_credit = -12, .open_sides = -110,
     .open_corners = -12, .short_sides = -4, .short_corners = -87, .through_routes = -7,
     .ways_on = 99, .unhit_sides = 47, .unhit_corners = -68, .wounded_sides = -184,
     .walled_sides = -9, .walled_corners = -92, .cornered = -20, .near_walls = -35,
     .short_by_walls = -67, .edge_hits_by_walls = 12, .tilt = -111, .grain = 66, .wall_tilt = -126},
    /* Apart, while wounded. */
    {.log_chance = -10, .log_avoidable = 8, .wounded = -3, .sinking = 1, .unhit = -4,
     .short_ships = -7, .stripe = 1, .first_credit = -8, .last_credit = -15, .open_sides = 9,
     .open_corners = -5, .short_sides = -14, .short_corners = -12, .through_routes = 9,
     .ways_on = 20, .unhit_sides = -5, .unhit_corners = -8, .wounded_sides = -27,
     .walled_sides = 47, .walled_corners = 8, .cornered = 55, .near_walls = -40,
     .short_by_walls = -28, .edge_hits_by_walls = -18, .tilt = -4, .grain = 10, .wall_tilt = 8},
    /* With singles, while wounded. */
    {.log_chance = 7, .log_avoidable = 2, .sinking = 13, .unhit = 2, .short_ships = -1,
     .single = -2, .many_singles = -10, .stripe = -1, .last_credit = 2, .open_sides = -11,
     .open_corners = 14, .short_sides = 5, .short_corners = 9, .through_routes = -5, .ways_on = 8,
     .unhit_sides = 5, .unhit_corners = 12, .wounded_sides = -13, .single_sides = -5,
     .single_corners = 3, .walled_sides = 13, .walled_corners = 12, .cornered = 12,
     .near_walls = -2, .short_by_walls = -8, .edge_hits_by_walls = 7, .tilt = -8, .grain = -12,
     .wall_tilt = -7},
    /* Only singles, while wounded. */
    {.log_chance = -7, .log_avoidable = -9, .wounded = -2, .sinking = 2, .unhit = -1,
     .short_ships = 5, .single = 2, .many_singles = 11, .short_corners = -2, .unhit_sides = -11,
     .unhit_corners = -4, .wounded_sides = -3, .single_sides = -11, .single_corners = -4,
     .walled_sides = 10, .walled_corners = -2, .cornered = -1, .near_walls = 4,
     .short_by_walls = 3, .edge_hits_by_walls = 21, .tilt = 18, .grain = 3, .wall_tilt = -5},
};
/* clang-format on */
