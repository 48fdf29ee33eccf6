/* The computer plays both sides of a game under the default rules. */

#include <battleship.h>
#include <stdio.h>

int main(void)
{
    bship_rules *rules = NULL;
    bship_strategy *expert = NULL;
    bship_fleet *fleets[2] = {NULL, NULL};
    bship_game *game = NULL;

    int failed = bship_rules_read("russian", BSHIP_NUL_TERMINATED, &rules, NULL) ||
                 bship_strategy_new(rules, "expert", BSHIP_NUL_TERMINATED, &expert) ||
                 bship_fleet_new(rules, &fleets[0]) || bship_fleet_fill(fleets[0], /* seed */ 1) ||
                 bship_fleet_new(rules, &fleets[1]) || bship_fleet_fill(fleets[1], /* seed */ 2) ||
                 bship_game_new(rules, fleets[0], fleets[1], /* first */ 0, &game);

    for (int32_t side, cell; !failed && (side = bship_game_turn(game)) != BSHIP_NONE;)
        failed = bship_game_aim(game, expert, /* seed */ 42, &cell, 1, NULL) ||
                 bship_game_fire(game, side, cell, NULL);
    int winner = bship_game_winner(game);
    if (!failed)
        printf("side %d wins in %d shots\n", winner, bship_game_shots(game, winner));

    bship_game_free(game);
    bship_fleet_free(fleets[0]);
    bship_fleet_free(fleets[1]);
    bship_strategy_free(expert);
    bship_rules_free(rules);
    return failed;
}
