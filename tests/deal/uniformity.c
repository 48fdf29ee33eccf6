/*
 * Measures the Markov chain of a dealer against the exact odds.
 *
 *     uniformity DEALS RULES...
 *
 * The chain is made to deal boards that could be counted, since only those have an answer. It
 * prints the worst cell's error, beside that of an exact dealer, which is what chance alone gives.
 */

#include "deal/dealer.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

static void must(bship_status status)
{
    if (status) {
        fprintf(stderr, "uniformity: %s\n", bship_status_text(status));
        exit(2);
    }
}

static double worst_error(const bship_dealer *dealer, const double *exact, long deals)
{
    long covered[BSHIP_MAX_CELLS] = {0};
    bship_fleet fleet;
    bship_fleet_init(&fleet, dealer->rules);
    for (long seed = 0; seed < deals; seed++) {
        uint8_t states[BSHIP_MAX_CELLS];
        must(bship_dealer_deal(dealer, (uint64_t)seed, &fleet));
        must(bship_fleet_view(&fleet, states, NULL, BSHIP_MAX_CELLS));
        for (int cell = 0; cell < dealer->rules->cells; cell++)
            covered[cell] += states[cell] == BSHIP_CELL_INTACT;
    }
    double worst = 0;
    for (int cell = 0; cell < dealer->rules->cells; cell++)
        worst = fmax(worst, fabs((double)covered[cell] / (double)deals - exact[cell]));
    return worst;
}

static void measure(const char *line, long deals)
{
    bship_rules *rules = NULL;
    bship_chart *chart = NULL;
    bship_odds *odds = NULL;
    bship_dealer *dealer = NULL;
    bship_limits ample = {.megabytes = 4000, .work = UINT64_MAX};
    double exact[BSHIP_MAX_CELLS];
    must(bship_rules_read(line, BSHIP_NUL_TERMINATED, &rules, NULL));
    must(bship_chart_new(rules, &chart));
    must(bship_odds_new(chart, &ample, 0, &odds, NULL));
    must(bship_odds_is_exact(odds) ? bship_odds_view(odds, BSHIP_NONE, exact, BSHIP_MAX_CELLS)
                                   : BSHIP_ERROR_UNDECIDED);
    must(bship_dealer_new(rules, &ample, &dealer));

    bship_dealer chained = *dealer;
    chained.rejection = NULL;
    chained.frontier = NULL;
    clock_t start = clock();
    double error = worst_error(&chained, exact, deals);
    double milliseconds = (double)(clock() - start) / CLOCKS_PER_SEC * 1000 / (double)deals;
    printf("%.3f (exact dealer %.3f), %.1f ms a deal, %.2g layouts: %s\n", error,
           worst_error(dealer, exact, deals), milliseconds, bship_odds_layouts(odds), line);
    bship_dealer_free(dealer);
    bship_odds_free(odds);
    bship_chart_free(chart);
    bship_rules_free(rules);
}

int main(int argc, char **argv)
{
    long deals = argc > 2 ? strtol(argv[1], NULL, 10) : 0;
    if (deals < 1) {
        fputs("usage: uniformity DEALS RULES...\n", stderr);
        return 2;
    }
    for (int i = 2; i < argc; i++)
        measure(argv[i], deals);
    return 0;
}
