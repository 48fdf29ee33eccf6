/* Two computer players fight a game under the default rules. */

#include <battleship.h>
#include <stdio.h>

int main(void)
{
    bship_rules *rules = NULL;
    bship_fleet *fleets[2] = {NULL, NULL};
    bship_strategy *players[2] = {NULL, NULL};
    bship_game *game = NULL;
    const char *names[2] = {"easy", "expert"};

    int failed = bship_rules_read("russian", BSHIP_NUL_TERMINATED, &rules, NULL);
    for (int side = 0; side < 2 && !failed; side++)
        failed = bship_strategy_new(rules, names[side], BSHIP_NUL_TERMINATED, &players[side]) ||
                 bship_fleet_new(rules, &fleets[side]) ||
                 bship_strategy_place(players[side], /* seed */ side ? 1 : 2, fleets[side]);
    failed = failed || bship_game_new(rules, fleets[0], fleets[1], /* first */ 0, &game);

    for (int side; !failed && (side = bship_game_turn(game)) != BSHIP_NONE;) {
        int32_t cell;
        failed = bship_game_aim(game, players[side], /* seed */ 42, &cell, 1, NULL) ||
                 bship_game_fire(game, side, cell, NULL);
    }
    int winner = bship_game_winner(game);
    if (!failed)
        printf("%s wins in %d shots\n", names[winner], bship_game_shots(game, winner));

    for (int side = 0; side < 2; side++) {
        bship_strategy_free(players[side]);
        bship_fleet_free(fleets[side]);
    }
    bship_game_free(game);
    bship_rules_free(rules);
    return failed;
}
