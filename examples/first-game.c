/* The computer plays both sides of a game under the default rules. */

#include <battleship.h>
#include <stdio.h>

/* To hide a fleet from a person, take the seed from the system, as with getentropy(). */
static uint64_t seed_for(int32_t side, int32_t purpose)
{
    return bship_seed_derive(/* seed */ 42, /* game */ 0, side, purpose);
}

int main(void)
{
    bship_rules *rules = NULL;
    bship_strategy *expert = NULL;
    bship_fleet *fleets[2] = {NULL, NULL};
    bship_game *game = NULL;

    int failed = bship_rules_read("russian", BSHIP_NUL_TERMINATED, &rules, NULL) ||
                 bship_strategy_new(rules, "expert", BSHIP_NUL_TERMINATED, &expert);
    for (int32_t side = 0; !failed && side < 2; side++)
        failed = bship_fleet_new(rules, &fleets[side]) ||
                 bship_fleet_fill(fleets[side], seed_for(side, BSHIP_PURPOSE_PLACE));
    failed = failed || bship_game_new(rules, fleets[0], fleets[1], /* first */ 0, &game);

    for (int32_t side, cell; !failed && (side = bship_game_turn(game)) != BSHIP_NONE;)
        failed = bship_game_aim(game, expert, seed_for(side, BSHIP_PURPOSE_AIM), &cell, 1, NULL) ||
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
