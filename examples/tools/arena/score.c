#include "arena/score.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

void score_add(score *scores, const bship_result *result)
{
    scores->games++;
    for (int side = 0; side < 2; side++) {
        uint64_t shots = (uint64_t)result->shots[side];
        scores->players[side].shots += shots;
        scores->players[side].squared_shots += shots * shots;
    }
    if (tournament_players(scores->plan) == 2)
        scores->players[result->winner].wins++;
    if (result->outcome == BSHIP_OUTCOME_FORFEIT)
        scores->players[!result->winner].forfeits++;
}

static double per_game(const score *scores, uint64_t total)
{
    return (double)total / (double)scores->games;
}

/* Of a mean over the games, given the sum of the values and the sum of their squares. */
static double standard_error(const score *scores, uint64_t sum, uint64_t squares)
{
    double mean = per_game(scores, sum);
    double spread = fmax(per_game(scores, squares) - mean * mean, 0);
    return scores->games > 1 ? sqrt(spread / (double)(scores->games - 1)) : 0;
}

static double games_per_second(const score *scores)
{
    return (double)scores->games / fmax(scores->seconds, 1e-9);
}

void print_table(const score *scores)
{
    const tournament *plan = scores->plan;
    for (int side = 0; side < tournament_players(plan); side++) {
        const totals *player = &scores->players[side];
        printf("%-12s %6.2f ± %.2f shots", plan->names[side], per_game(scores, player->shots),
               standard_error(scores, player->shots, player->squared_shots));
        if (tournament_players(plan) == 2)
            printf("   won %5.1f%% ± %.1f (%" PRIu64 ")", 100 * per_game(scores, player->wins),
                   100 * standard_error(scores, player->wins, player->wins), player->wins);
        if (player->forfeits)
            printf("   forfeited %" PRIu64, player->forfeits);
        if (plan->time_moves)
            printf("   slowest move %.3f ms", 1000 * scores->slowest[side]);
        putchar('\n');
    }
    printf("%" PRIu64 " game%s in %.2f s, %.1f a second\n", scores->games, plural(scores->games),
           scores->seconds, games_per_second(scores));
}

/* The names are those of built-in strategies, so none needs escaping. */
void print_json(const score *scores)
{
    printf("{\"games\": %" PRIu64 ", \"games_per_second\": %.3f, \"players\": [", scores->games,
           games_per_second(scores));
    for (int side = 0; side < tournament_players(scores->plan); side++) {
        const totals *player = &scores->players[side];
        printf("%s{\"name\": \"%s\", \"mean_shots\": %.15g, \"stderr\": %.15g, \"wins\": %" PRIu64
               ", \"slowest_move_ms\": %.6f}",
               side ? ", " : "", scores->plan->names[side], per_game(scores, player->shots),
               standard_error(scores, player->shots, player->squared_shots), player->wins,
               1000 * scores->slowest[side]);
    }
    puts("]}");
}

void print_csv_row(const tournament *plan, uint64_t game, const bship_result *result)
{
    bool duel = tournament_players(plan) == 2;
    const char *outcome = result->outcome == BSHIP_OUTCOME_FORFEIT ? "forfeit" : "sunk";
    if (game == plan->first_game)
        puts(duel ? "game,shots_1,shots_2,winner,outcome" : "game,shots,outcome");
    if (duel)
        printf("%" PRIu64 ",%d,%d,%d,%s\n", game, result->shots[0], result->shots[1],
               result->winner + 1, outcome);
    else
        printf("%" PRIu64 ",%d,%s\n", game, result->shots[0], outcome);
    check_output();
}
