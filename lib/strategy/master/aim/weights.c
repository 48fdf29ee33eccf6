/* Written by tests/strategy/master/tune.c. */

#include "strategy/master/aim/evaluation.h"

/* clang-format off */
const bship_features bship_feature_weights[BSHIP_WEIGHT_SETS] = {
    /* Touching. */
    {.log_chance = 54, .wounded = 600, .unhit = 309, .short_ships = 399, .stripe = -135,
     .first_credit = 77, .last_credit = 415, .open_sides = 87, .open_corners = -68,
     .short_sides = -167, .short_corners = 70, .through_routes = 81, .ways_on = 61,
     .unhit_sides = 82, .unhit_corners = -7},
    /* Apart. */
    {.log_chance = 243, .log_avoidable = -102, .wounded = 600, .unhit = 172, .short_ships = 179,
     .stripe = 2, .first_credit = 43, .last_credit = 226, .open_sides = 22, .open_corners = -63,
     .short_sides = -100, .short_corners = 54, .through_routes = 19, .ways_on = 49,
     .unhit_sides = 115, .unhit_corners = 34},
    /* With singles. */
    {.log_chance = 417, .log_avoidable = -401, .unhit = 62, .short_ships = 56, .single = -293,
     .many_singles = 130, .stripe = -27, .first_credit = -4, .open_sides = -16, .open_corners = 57,
     .short_sides = 10, .short_corners = -58, .through_routes = 61, .ways_on = -25,
     .unhit_sides = 23, .unhit_corners = -33, .single_sides = -25},
    /* Only singles. */
    {.log_chance = 334, .log_avoidable = -322, .unhit = 11, .single = -289, .many_singles = 140,
     .ways_on = -20, .unhit_sides = 20, .unhit_corners = -8, .single_corners = -8},
    /* Touching, while wounded. */
    {.log_chance = 17, .log_avoidable = -76, .wounded = 1200, .sinking = 242, .unhit = 564,
     .short_ships = 514, .stripe = 24, .first_credit = 282, .last_credit = -60, .open_sides = 73,
     .open_corners = -52, .short_sides = -44, .short_corners = -115, .through_routes = 132,
     .ways_on = 63, .unhit_sides = -12, .unhit_corners = 39, .wounded_sides = -144},
    /* Apart, while wounded. */
    {.log_chance = 220, .log_avoidable = -123, .wounded = 445, .sinking = 144, .unhit = 164,
     .short_ships = 52, .stripe = 4, .first_credit = 38, .last_credit = -13, .open_sides = -17,
     .open_corners = 1, .short_sides = -34, .short_corners = 37, .through_routes = -45,
     .ways_on = 16, .unhit_sides = -45, .unhit_corners = 23, .wounded_sides = -90},
    /* With singles, while wounded. */
    {.log_chance = 326, .log_avoidable = -345, .wounded = 94, .sinking = 25, .unhit = 6,
     .short_ships = 5, .single = -293, .many_singles = 119, .stripe = 24, .first_credit = -6,
     .last_credit = -12, .open_sides = 2, .open_corners = -65, .short_sides = 1,
     .short_corners = 44, .through_routes = 2, .ways_on = -7, .unhit_sides = 5, .unhit_corners = 6,
     .wounded_sides = -5, .single_sides = -14, .single_corners = -28},
    /* Only singles, while wounded. */
    {.log_chance = 243, .log_avoidable = -389, .wounded = 80, .sinking = 49, .unhit = -27,
     .short_ships = 3, .single = -260, .many_singles = 151, .short_sides = -91,
     .short_corners = -70, .unhit_sides = 19, .unhit_corners = 2, .wounded_sides = 83,
     .single_sides = 19, .single_corners = 2},
    /* Touching, in a fixed salvo. */
    {.log_chance = 246, .log_avoidable = 8, .wounded = 567, .sinking = -2, .unhit = 353,
     .short_ships = 488, .stripe = -97, .first_credit = 181, .last_credit = 472, .open_sides = -46,
     .open_corners = -69, .short_sides = -135, .short_corners = 144, .through_routes = -78,
     .ways_on = 66, .unhit_sides = 10, .unhit_corners = 188, .wounded_sides = -72, .pending = -31,
     .pending_miss = -44, .called_sides = 75, .called_corners = -166},
    /* Apart, in a fixed salvo. */
    {.log_chance = 297, .log_avoidable = -185, .wounded = 596, .unhit = 219, .short_ships = 240,
     .stripe = -28, .first_credit = 26, .last_credit = 187, .open_sides = -199, .open_corners = -7,
     .short_sides = 29, .short_corners = 55, .through_routes = 48, .ways_on = 26,
     .unhit_sides = 207, .unhit_corners = 29, .wounded_sides = -49, .pending = -4,
     .pending_miss = 3, .called_sides = 56, .called_corners = -212},
    /* With singles, in a fixed salvo. */
    {.log_chance = 480, .log_avoidable = -81, .wounded = 1, .unhit = 98, .short_ships = -6,
     .single = -268, .many_singles = 197, .stripe = -2, .first_credit = -27, .last_credit = 63,
     .open_sides = -262, .open_corners = 9, .short_sides = 65, .short_corners = 33,
     .through_routes = 158, .ways_on = -18, .unhit_sides = 156, .unhit_corners = 49,
     .wounded_sides = 13, .single_sides = -62, .single_corners = -122, .pending = 1,
     .pending_miss = -6, .called_sides = 18, .called_corners = -231},
    /* Only singles, in a fixed salvo. */
    {.log_chance = 447, .log_avoidable = -152, .unhit = 60, .short_ships = 9, .single = -240,
     .many_singles = 146, .short_sides = 11, .short_corners = -5, .ways_on = -20,
     .unhit_sides = 40, .unhit_corners = 25, .wounded_sides = -27, .single_sides = 20,
     .single_corners = 25, .called_sides = -196, .called_corners = -382},
    /* Touching, while wounded, in a fixed salvo. */
    {.log_chance = 273, .log_avoidable = -215, .wounded = 1090, .sinking = -303, .unhit = 559,
     .short_ships = 595, .stripe = -100, .first_credit = 393, .last_credit = 288, .open_sides = 14,
     .open_corners = -172, .short_sides = 97, .short_corners = -125, .through_routes = 241,
     .ways_on = -40, .unhit_sides = -33, .unhit_corners = 105, .wounded_sides = -298,
     .pending = -686, .pending_miss = 183, .called_sides = 195, .called_corners = -225},
    /* Apart, while wounded, in a fixed salvo. */
    {.log_chance = 356, .log_avoidable = -84, .wounded = 454, .sinking = -162, .unhit = 155,
     .short_ships = 20, .stripe = -40, .first_credit = 13, .last_credit = 116, .open_sides = -270,
     .open_corners = -183, .short_sides = 91, .short_corners = 330, .through_routes = -138,
     .ways_on = 127, .unhit_sides = 286, .unhit_corners = 39, .wounded_sides = -395,
     .pending = -534, .pending_miss = -236, .called_sides = 117, .called_corners = -475},
    /* With singles, while wounded, in a fixed salvo. */
    {.log_chance = 213, .log_avoidable = -108, .wounded = 255, .sinking = -234, .unhit = -192,
     .short_ships = 98, .single = -221, .many_singles = 73, .stripe = 46, .first_credit = -43,
     .last_credit = -23, .open_sides = -178, .open_corners = 19, .short_sides = 74,
     .short_corners = 183, .through_routes = 83, .ways_on = 169, .unhit_sides = 41,
     .unhit_corners = -152, .wounded_sides = -133, .single_sides = 76, .single_corners = -93,
     .pending = -651, .pending_miss = -157, .called_sides = -164, .called_corners = -661},
    /* Only singles, while wounded, in a fixed salvo. */
    {.log_chance = 180, .log_avoidable = -203, .wounded = 238, .sinking = -111, .unhit = -167,
     .short_ships = -9, .single = -436, .many_singles = 136, .short_sides = 137,
     .short_corners = -158, .unhit_sides = 63, .unhit_corners = -3, .wounded_sides = -254,
     .single_sides = 57, .single_corners = -3, .pending = -345, .pending_miss = -219,
     .called_sides = -210, .called_corners = -540},
    /* Touching, in a shrinking salvo. */
    {.log_chance = 54, .wounded = 600, .unhit = 303, .short_ships = 401, .stripe = -140,
     .first_credit = 75, .last_credit = 417, .open_sides = 38, .open_corners = -99,
     .short_sides = -132, .short_corners = 113, .through_routes = 123, .ways_on = -5,
     .unhit_sides = 99, .unhit_corners = -14, .wounded_sides = -5, .pending_miss = 12,
     .called_sides = 11, .called_corners = -63},
    /* Apart, in a shrinking salvo. */
    {.log_chance = 237, .log_avoidable = -188, .wounded = 599, .unhit = 173, .short_ships = 207,
     .stripe = -58, .first_credit = 34, .last_credit = 182, .open_sides = -2, .open_corners = -29,
     .short_sides = -76, .short_corners = 21, .through_routes = 38, .ways_on = 43,
     .unhit_sides = 69, .unhit_corners = -5, .wounded_sides = -6, .pending = -1,
     .pending_miss = -1, .called_sides = 3, .called_corners = -43},
    /* With singles, in a shrinking salvo. */
    {.log_chance = 370, .log_avoidable = -290, .unhit = 28, .short_ships = 9, .single = -284,
     .many_singles = 131, .stripe = -51, .first_credit = -15, .last_credit = -11,
     .open_sides = -65, .open_corners = -35, .short_sides = 13, .short_corners = 24,
     .through_routes = -3, .ways_on = -18, .unhit_sides = 34, .unhit_corners = 8,
     .single_sides = -8, .single_corners = -23, .pending_miss = -1, .called_sides = 5,
     .called_corners = -52},
    /* Only singles, in a shrinking salvo. */
    {.log_chance = 340, .log_avoidable = -305, .unhit = 12, .short_ships = 8, .single = -288,
     .many_singles = 109, .short_sides = 12, .short_corners = 1, .ways_on = -20, .unhit_sides = 7,
     .unhit_corners = 5, .wounded_sides = 3, .single_sides = -13, .single_corners = 5,
     .called_sides = -28, .called_corners = -35},
    /* Touching, while wounded, in a shrinking salvo. */
    {.log_chance = 122, .log_avoidable = -216, .wounded = 1206, .sinking = 120, .unhit = 572,
     .short_ships = 477, .stripe = 27, .first_credit = 277, .last_credit = -34, .open_sides = 33,
     .open_corners = 21, .short_sides = -91, .short_corners = -146, .through_routes = 150,
     .ways_on = 115, .unhit_sides = 13, .unhit_corners = 36, .wounded_sides = -99, .pending = -154,
     .pending_miss = -157, .called_sides = 7, .called_corners = -85},
    /* Apart, while wounded, in a shrinking salvo. */
    {.log_chance = 218, .log_avoidable = -162, .wounded = 414, .sinking = 41, .unhit = 193,
     .short_ships = 59, .stripe = 12, .first_credit = 13, .last_credit = 10, .open_sides = -57,
     .open_corners = -38, .short_sides = -20, .short_corners = 52, .through_routes = 25,
     .ways_on = -23, .unhit_sides = 56, .unhit_corners = 47, .wounded_sides = -71, .pending = -121,
     .pending_miss = -120, .called_sides = 3, .called_corners = -134},
    /* With singles, while wounded, in a shrinking salvo. */
    {.log_chance = 357, .log_avoidable = -295, .wounded = 112, .sinking = -40, .unhit = 7,
     .short_ships = 24, .single = -304, .many_singles = 32, .stripe = 26, .first_credit = -3,
     .last_credit = 5, .open_sides = -66, .open_corners = -51, .short_sides = 36,
     .short_corners = 55, .through_routes = -22, .ways_on = -5, .unhit_sides = 29,
     .unhit_corners = 12, .wounded_sides = -61, .single_sides = 20, .single_corners = -8,
     .pending = -61, .pending_miss = -124, .called_sides = -48, .called_corners = -82},
    /* Only singles, while wounded, in a shrinking salvo. */
    {.log_chance = 279, .log_avoidable = -331, .wounded = 100, .sinking = 28, .unhit = -12,
     .short_ships = -23, .single = -284, .many_singles = 76, .short_sides = 24,
     .short_corners = 19, .unhit_sides = 8, .unhit_corners = -25, .wounded_sides = 20,
     .single_sides = 7, .single_corners = -25, .pending = -120, .pending_miss = -157,
     .called_sides = -4, .called_corners = -85},
};
/* clang-format on */
