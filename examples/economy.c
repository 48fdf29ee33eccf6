/*
 * A host's own economy. Each turn pays two coins, and a side acts for as long as it can pay: one
 * coin for a shot, and more for a weapon. Under turn=free the library leaves all that to the host,
 * and still keeps the replies, the secrets and the record.
 */

#include <battleship.h>
#include <stdio.h>

/* Coins are the only limit, so each weapon has more uses than a game has turns. */
static const char rule_line[] = "turn=free weapons=Bomb:blast:###/###/###:99,Torpedo:torpedo:99";
static const struct {
    const char *name;
    int price;
} weapons[] = {{"Bomb", 6}, {"Torpedo", 5}};

enum { INCOME = 2, SHOT_PRICE = 1 };

static uint64_t seed_for(int32_t side, int32_t purpose)
{
    return bship_seed_derive(/* seed */ 42, /* game */ 0, side, purpose);
}

/* Buys what the strategy wants next. A side that cannot pay passes, and so saves up. */
static bship_status act(bship_game *game, bship_strategy *strategy, int coins[2])
{
    int32_t side = bship_game_turn(game);
    uint64_t seed = seed_for(side, BSHIP_PURPOSE_AIM);
    bship_launch launch = {.struct_size = sizeof launch};
    bship_status status = bship_game_arm(game, strategy, seed, &launch);
    if (status)
        return status;

    int price = launch.weapon == BSHIP_NONE ? SHOT_PRICE : weapons[launch.weapon].price;
    if (price > coins[side]) {
        coins[!side] += INCOME;
        return bship_game_pass(game, side);
    }
    coins[side] -= price;
    if (launch.weapon != BSHIP_NONE) {
        printf("side %d buys a %s, and has %d left\n", side, weapons[launch.weapon].name,
               coins[side]);
        return bship_game_launch(game, side, &launch);
    }
    int32_t cell;
    status = bship_game_aim(game, strategy, seed, &cell, 1, NULL);
    return status ? status : bship_game_fire(game, side, cell, NULL);
}

int main(void)
{
    bship_rules *rules = NULL;
    bship_strategy *expert = NULL;
    bship_fleet *fleets[2] = {NULL, NULL};
    bship_game *game = NULL;

    int failed = bship_rules_read(rule_line, BSHIP_NUL_TERMINATED, &rules, NULL) ||
                 bship_strategy_new(rules, "expert", BSHIP_NUL_TERMINATED, &expert);
    for (int32_t side = 0; !failed && side < 2; side++)
        failed = bship_fleet_new(rules, &fleets[side]) ||
                 bship_fleet_fill(fleets[side], seed_for(side, BSHIP_PURPOSE_PLACE));
    failed = failed || bship_game_new(rules, fleets[0], fleets[1], /* first */ 0, &game);

    int coins[2] = {INCOME, 0};
    while (!failed && bship_game_outcome(game) == BSHIP_OUTCOME_PLAYING)
        failed = act(game, expert, coins);
    if (!failed)
        printf("side %d wins\n", bship_game_winner(game));

    bship_game_free(game);
    bship_fleet_free(fleets[0]);
    bship_fleet_free(fleets[1]);
    bship_strategy_free(expert);
    bship_rules_free(rules);
    return failed;
}
