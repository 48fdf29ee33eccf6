#include "arena/score.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

void score_add(score *scores, uint64_t game, const bship_result *result)
{
    bool duel = tournament_players(scores->plan) == 2;
    scores->games++;
    scores->draws += result->outcome == BSHIP_OUTCOME_DRAW;
    for (int side = 0; side < 2; side++) {
        totals *player = &scores->players[side];
        if (game % scores->plan->match == 0) {
            sample_end_match(&player->shots);
            sample_end_match(&player->wins);
        }
        sample_add(&player->shots, (uint64_t)result->shots[side]);
        sample_add(&player->wins, duel && result->winner == side);
    }
    if (result->outcome == BSHIP_OUTCOME_FORFEIT)
        scores->players[!result->winner].forfeits++;
}

static short_string error_bar(double error, int decimals)
{
    return isnan(error) ? formatted("± ?") : formatted("± %.*f", decimals, error);
}

static short_string json_number(double number)
{
    return isnan(number) ? formatted("null") : formatted("%.15g", number);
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
        printf("%-12s %6.2f %s shots", plan->names[side], sample_mean(&player->shots),
               error_bar(sample_error(&player->shots), 2).text);
        if (tournament_players(plan) == 2)
            printf("   won %5.1f%% %s (%" PRIu64 ")", 100 * sample_mean(&player->wins),
                   error_bar(100 * sample_error(&player->wins), 1).text, player->wins.sum);
        if (player->forfeits)
            printf("   forfeited %" PRIu64, player->forfeits);
        if (plan->time_moves)
            printf("   slowest move %.3f ms", 1000 * scores->slowest[side]);
        putchar('\n');
    }
    if (scores->draws > 0)
        printf("%" PRIu64 " drawn (%.1f%%)\n", scores->draws,
               100 * (double)scores->draws / (double)scores->games);
    printf("%" PRIu64 " game%s in %.2f s, %.1f a second\n", scores->games, plural(scores->games),
           scores->seconds, games_per_second(scores));
}

/* The names are those of built-in strategies, so none needs escaping. */
void print_json(const score *scores)
{
    printf("{\"games\": %" PRIu64 ", \"draws\": %" PRIu64
           ", \"games_per_second\": %.3f, \"players\": [",
           scores->games, scores->draws, games_per_second(scores));
    for (int side = 0; side < tournament_players(scores->plan); side++) {
        const totals *player = &scores->players[side];
        printf("%s{\"name\": \"%s\", \"mean_shots\": %.15g, \"stderr\": %s, \"wins\": %" PRIu64
               ", \"slowest_move_ms\": %.6f}",
               side ? ", " : "", scores->plan->names[side], sample_mean(&player->shots),
               json_number(sample_error(&player->shots)).text, player->wins.sum,
               1000 * scores->slowest[side]);
    }
    puts("]}");
}

void print_csv_row(const tournament *plan, uint64_t game, const bship_result *result)
{
    static const char *const outcomes[] = {[BSHIP_OUTCOME_SUNK] = "sunk",
                                           [BSHIP_OUTCOME_FORFEIT] = "forfeit",
                                           [BSHIP_OUTCOME_DRAW] = "draw"};
    bool duel = tournament_players(plan) == 2;
    const char *outcome = outcomes[result->outcome];
    if (game == plan->first_game)
        puts(duel ? "game,shots_1,shots_2,winner,outcome" : "game,shots,outcome");
    if (duel)
        printf("%" PRIu64 ",%d,%d,%d,%s\n", game, result->shots[0], result->shots[1],
               result->winner + 1, outcome);
    else
        printf("%" PRIu64 ",%d,%s\n", game, result->shots[0], outcome);
    check_output();
}
