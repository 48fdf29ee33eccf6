/*
 * Writes lib/strategy/master/weights.c.
 *
 *     tune RULES GAMES RATE SEED
 *
 * Starting from the weights in the library, master plays uniform fleets and picks each shot by
 * softmax. Least squares then explain the shots that followed each pick by the state of the game,
 * by luck, and by how the pick's terms differed from those expected. The last part is the natural
 * gradient, and the weights move against it. At a rate of 0, master plays as it really does and is
 * only measured. Progress goes to standard error, with luck taken out.
 */

#include "master/luck.h"
#include "strategy/master/master.h"

#include <math.h>
#include <stdio.h>

enum {
    BATCH = 2000,
    STATES = 12,
    /* The columns of a row of observations. */
    FIRST_LUCK = 1,
    FIRST_STATE = FIRST_LUCK + LUCKS,
    FIRST_TERM = FIRST_STATE + STATES,
    SHOTS = FIRST_TERM + BSHIP_TERMS,
    COLUMNS
};

typedef double row[COLUMNS];

/* The sums of products of columns. */
typedef struct {
    row sums[COLUMNS];
} regression;

typedef struct {
    bship_master *master;
    bship_board *board;
    luck_meter meter;
    bship_random random;
    double rate;
    double weights[BSHIP_SITUATIONS][BSHIP_TERMS];
    regression moves[BSHIP_SITUATIONS], games;
} tuner;

static void must(bship_status status)
{
    if (status) {
        fprintf(stderr, "tune: %s\n", bship_status_text(status));
        exit(2);
    }
}

static void observe(regression *fit, const row values)
{
    for (int i = 0; i < COLUMNS; i++)
        if (values[i] != 0)
            for (int j = 0; j < COLUMNS; j++)
                fit->sums[i][j] += values[i] * values[j];
}

/* Explains the shots by the other columns. Terms that seldom vary are held back by a ridge. */
static void solve(regression fit, row answer)
{
    for (int i = 0; i < SHOTS; i++)
        fit.sums[i][i] += i < FIRST_TERM ? 1e-3 : BATCH / 20.0;
    for (int i = 0; i < SHOTS; i++)
        for (int j = 0; j < SHOTS; j++) {
            double factor = j == i ? 0 : fit.sums[j][i] / fit.sums[i][i];
            for (int k = 0; k < COLUMNS; k++)
                fit.sums[j][k] -= factor * fit.sums[i][k];
        }
    for (int i = 0; i < SHOTS; i++)
        answer[i] = fit.sums[i][SHOTS] / fit.sums[i][i];
}

/* Also notes how the terms of the pick differ from their means. */
static int pick_softly(tuner *tune, double *differences)
{
    const bship_appraisal *appraisal = tune->master->appraisal;
    double odds[BSHIP_MAX_CELLS];
    double best = -INFINITY;
    for (int i = 0; i < appraisal->count; i++) {
        odds[i] = 0;
        for (int t = 0; t < BSHIP_TERMS; t++)
            odds[i] += tune->weights[appraisal->situation][t] * appraisal->candidates[i].terms[t] /
                       BSHIP_TERM_UNIT;
        best = fmax(best, odds[i]);
    }
    double sum = 0;
    for (int i = 0; i < appraisal->count; i++)
        sum += odds[i] = exp(odds[i] - best);
    int pick = 0;
    double lot = sum * bship_random_below(&tune->random, INT32_MAX) / INT32_MAX;
    for (; pick + 1 < appraisal->count && lot >= odds[pick]; pick++)
        lot -= odds[pick];
    for (int i = 0; i < appraisal->count; i++)
        for (int t = 0; t < BSHIP_TERMS; t++)
            differences[t] +=
                ((i == pick) - odds[i] / sum) * appraisal->candidates[i].terms[t] / BSHIP_TERM_UNIT;
    return appraisal->candidates[pick].cell;
}

/* Anything that foretells the length of the game will do, hidden or not, unless the pick sways it.
 */
static void describe_state(const tuner *tune, double *state)
{
    const bship_board *board = tune->board;
    const bship_chart *chart = bship_board_chart(board);
    const bship_rules *rules = chart->rules;
    bship_cellset reach[2] = {{0}};
    for (int ship = 0; ship < rules->ship_count; ship++) {
        int size = bship_class_of(rules, ship)->size;
        bship_berth_add_reach(rules, board->berths[ship], reach[0]);
        if (size > 1)
            bship_berth_add_reach(rules, board->berths[ship], reach[1]);
        state[0] += board->intact[ship];
        if (board->intact[ship] > 0)
            state[board->intact[ship] == size ? bship_min(size, 3)
                                              : 4 + (size - board->intact[ship] > 1)]++;
    }
    for (int i = 0; i < 2; i++) {
        bship_cells_intersect(reach[i], chart->unknown, rules->words);
        state[6 + i] = bship_cells_count(reach[i], rules->words);
    }
    state[8] = bship_chart_unknown(chart);
    state[9] = tune->meter.hunt;
    state[10] = tune->meter.hunt * tune->meter.hunt;
    state[11] = tune->meter.hunt * (state[1] + state[2] + state[3]);
}

static void play_game(tuner *tune)
{
    static row moves[BSHIP_MAX_CELLS];
    int situations[BSHIP_MAX_CELLS];
    const bship_chart *chart = bship_board_chart(tune->board);
    luck_start(&tune->meter, tune->board);
    while (chart->afloat > 0) {
        double *move = memset(moves[chart->replies], 0, sizeof(row));
        int32_t cell;
        if (tune->rate > 0) {
            bship_master_consider(tune->master, chart, &tune->random);
            cell = pick_softly(tune, move + FIRST_TERM);
        } else {
            must(bship_master_aim(tune->master, chart, bship_random_next(&tune->random), &cell, 1));
        }
        situations[chart->replies] = tune->master->appraisal->situation;
        luck_of_shot(&tune->meter, tune->master->belief, cell, move + FIRST_LUCK);
        describe_state(tune, move + FIRST_STATE);
        bship_board_resolve(tune->board, cell);
    }

    for (int i = chart->replies; i-- > 0;) {
        moves[i][0] = 1;
        moves[i][SHOTS] = chart->replies - i;
        for (int j = FIRST_LUCK; j < FIRST_STATE && i + 1 < chart->replies; j++)
            moves[i][j] += moves[i + 1][j];
        if (tune->rate > 0)
            observe(&tune->moves[situations[i]], moves[i]);
    }
    memset(moves[0] + FIRST_STATE, 0, (SHOTS - FIRST_STATE) * sizeof(double));
    observe(&tune->games, moves[0]);
}

static void descend(tuner *tune)
{
    for (int situation = 0; situation < BSHIP_SITUATIONS; situation++) {
        row gradient;
        solve(tune->moves[situation], gradient);
        for (int t = 0; t < BSHIP_TERMS; t++)
            tune->weights[situation][t] -= tune->rate * gradient[FIRST_TERM + t];
    }
    memset(tune->moves, 0, sizeof tune->moves);
}

/* Luck averages zero, so the constant of the fit is the mean of the shots. */
static void report(tuner *tune)
{
    row fit;
    solve(tune->games, fit);
    const double *shots = tune->games.sums[SHOTS];
    double games = tune->games.sums[0][0];
    double unexplained = shots[SHOTS];
    for (int i = 0; i < FIRST_STATE; i++)
        unexplained -= fit[i] * shots[i];
    fprintf(stderr, "%.3f ± %.3f shots (%.3f as fired)\n", fit[0], sqrt(unexplained) / games,
            shots[0] / games);
    memset(&tune->games, 0, sizeof tune->games);
}

static void write_weights(const tuner *tune)
{
    puts("/* Written by tests/master/tune.c. */\n\n#include \"strategy/master/appraisal.h\"\n");
    puts("const int16_t bship_term_weights[BSHIP_SITUATIONS][BSHIP_TERMS] = {");
    for (int situation = 0; situation < BSHIP_SITUATIONS; situation++) {
        for (int t = 0; t < BSHIP_TERMS; t++)
            printf("%s%ld", t ? ", " : "    {",
                   lround(tune->weights[situation][t] * BSHIP_WEIGHT_UNIT));
        puts("},");
    }
    puts("};");
}

int main(int argc, char **argv)
{
    static tuner tune;
    if (argc < 5) {
        fputs("usage: tune RULES GAMES RATE SEED [EFFORT]\n", stderr);
        return 2;
    }
    long games = strtol(argv[2], NULL, 10);
    tune.rate = strtod(argv[3], NULL);
    uint64_t seed = strtoull(argv[4], NULL, 10);
    for (int situation = 0; situation < BSHIP_SITUATIONS; situation++)
        for (int t = 0; t < BSHIP_TERMS; t++)
            tune.weights[situation][t] =
                (double)bship_term_weights[situation][t] / BSHIP_WEIGHT_UNIT;

    bship_rules *rules;
    bship_strategy *strategy;
    bship_dealer *dealer;
    bship_fleet *fleet;
    must(bship_rules_read(argv[1], BSHIP_NUL_TERMINATED, &rules, NULL));
    must(bship_strategy_new(rules, "master", BSHIP_NUL_TERMINATED, &strategy));
    if (argc > 5)
        must(bship_strategy_set(strategy, BSHIP_OPTION_EFFORT, (int32_t)strtol(argv[5], NULL, 10)));
    must(bship_strategy_dealer(strategy, &dealer));
    must(bship_fleet_new(rules, &fleet));
    tune.master = strategy->user;

    for (long game = 1; game <= games; game++) {
        tune.random.state = bship_seed_derive(seed, (uint64_t)game, 0, BSHIP_PURPOSE_AIM);
        must(bship_dealer_deal(
            dealer, bship_seed_derive(seed, (uint64_t)game, 1, BSHIP_PURPOSE_PLACE), fleet));
        must(bship_board_new(fleet, &tune.board));
        play_game(&tune);
        bship_board_free(tune.board);
        if (tune.rate > 0 && game % BATCH == 0)
            descend(&tune);
        if (game == games || (tune.rate > 0 && game % (10L * BATCH) == 0))
            report(&tune);
    }
    if (tune.rate > 0)
        write_weights(&tune);

    luck_free(&tune.meter);
    bship_fleet_free(fleet);
    bship_strategy_free(strategy);
    bship_rules_free(rules);
    return 0;
}
