/*
 * Fits a shooter to a placer, to see how much its fleets give away to one who knows its ways.
 *
 *     fit RULES PLACER EFFORT GAMES SEED
 *
 * The placer is a built-in strategy or a habit of placers.c, and learns nothing. The shooter is
 * master at wariness 0, with a prior that weighs each berth by how much more often the placer uses
 * it than a uniform dealer does. A few strengths of that prior and of packing are tried, and the
 * best is measured on new games.
 */

#include "game/board.h"
#include "strategy/master/master.h"
#include "strategy/master/placers.h"
#include "strategy/master/tool.h"

enum { SAMPLES_A_GAME = 4, PSEUDO_COUNT = 2 };

typedef struct {
    bship_strategy *shooter, *placer;
    bship_fleet *fleet;
    uint64_t seed;
    double *log_ratios; /* At each bship_berth_index(). */
    bship_log *weights;
} fitting;

typedef struct {
    double power, packing;
} strengths;

/* Adds `sign` times the logarithm of how often each berth is used. */
static void add_log_counts(fitting *fit, bship_strategy *placer, int samples, int sign)
{
    const bship_rules *rules = placer->rules;
    size_t size = bship_berth_table_size(rules);
    memset(fit->weights, 0, size * sizeof *fit->weights);
    for (int i = 0; i < samples; i++) {
        must(bship_strategy_place(placer, bship_seed_branch(fit->seed, (uint64_t)i), fit->fleet));
        for (int ship = 0; ship < rules->ship_count; ship++)
            fit->weights[bship_berth_index(rules, bship_fleet_berth(fit->fleet, ship))]++;
    }
    for (size_t at = 0; at < size; at++)
        fit->log_ratios[at] += sign * log2(fit->weights[at] + PSEUDO_COUNT);
}

static tally measure(fitting *fit, strengths tried, int first, int games)
{
    for (size_t at = 0; at < bship_berth_table_size(fit->shooter->rules); at++)
        fit->weights[at] = (bship_log)(fit->log_ratios[at] * tried.power * BSHIP_LOG_ONE);
    ((bship_master *)fit->shooter->user)->learner->prior = (bship_prior){
        .berths = fit->weights, .packing = (bship_log)(tried.packing * BSHIP_LOG_ONE)};

    /* The arena would have the shooter forget this prior. */
    tally shots = {0};
    for (int game = first; game < first + games; game++) {
        uint64_t seed = bship_seed_derive(fit->seed, (uint64_t)game, 1, BSHIP_PURPOSE_PLACE);
        bship_board *board;
        must(bship_strategy_place(fit->placer, seed, fit->fleet));
        must(bship_board_new(fit->fleet, &board));
        for (int32_t cell; board->chart->afloat > 0; bship_board_resolve(board, cell))
            must(bship_strategy_aim(fit->shooter, board->chart, ~seed, &cell, 1));
        tally_add(&shots, board->chart->replies);
        bship_board_free(board);
    }
    return shots;
}

static strengths best_strengths(fitting *fit, int games)
{
    static const strengths tried[] = {{0, 0},   {0.5, 0},   {1, 0},   {0, 0.5},
                                      {0, 1.5}, {0.5, 0.5}, {1, 0.5}, {0.5, 1.5}};
    strengths best = tried[0];
    double fewest = INFINITY;
    for (int i = 0; i < BSHIP_COUNT_OF(tried); i++) {
        tally shots = measure(fit, tried[i], 0, games);
        fprintf(stderr, "power %.1f, packing %.1f: %.2f\n", tried[i].power, tried[i].packing,
                tally_mean(&shots));
        if (tally_mean(&shots) < fewest) {
            fewest = tally_mean(&shots);
            best = tried[i];
        }
    }
    return best;
}

int main(int argc, char **argv)
{
    if (argc != 6) {
        fputs("usage: fit RULES PLACER EFFORT GAMES SEED\n", stderr);
        return 2;
    }
    bship_rules *rules = rules_in(argv[1]);
    int games = number_in(argv[4]);
    fitting fit = {.shooter = strategy_with(rules, "master", number_in(argv[3]), 0),
                   .placer = placer_new(rules, argv[2]),
                   .seed = strtoull(argv[5], NULL, 10),
                   .log_ratios = calloc(bship_berth_table_size(rules), sizeof(double)),
                   .weights = calloc(bship_berth_table_size(rules), sizeof(bship_log))};
    if (!fit.placer)
        must(bship_strategy_new(rules, argv[2], BSHIP_NUL_TERMINATED, &fit.placer));
    bship_strategy *uniform = strategy_with(rules, "random", 1, 0);
    must(fit.log_ratios && fit.weights ? bship_fleet_new(rules, &fit.fleet) : BSHIP_ERROR_MEMORY);

    add_log_counts(&fit, fit.placer, games * SAMPLES_A_GAME, 1);
    add_log_counts(&fit, uniform, games * SAMPLES_A_GAME, -1);
    strengths best = best_strengths(&fit, games / 2);
    tally shots = measure(&fit, best, games, games);
    printf("%.2f ± %.2f shots, at power %.1f and packing %.1f\n", tally_mean(&shots),
           tally_error(&shots), best.power, best.packing);

    free(fit.log_ratios);
    free(fit.weights);
    bship_fleet_free(fit.fleet);
    bship_strategy_free(uniform);
    bship_strategy_free(fit.placer);
    bship_strategy_free(fit.shooter);
    bship_rules_free(rules);
    return 0;
}
