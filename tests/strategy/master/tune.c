/*
 * Writes lib/strategy/master/aim/weights.c.
 *
 *     tune GAMES RATE SEED EFFORT MATCH RULES...
 *
 * Starting from the weights in the library, master plays uniform fleets under each rule line in
 * turn, and picks each shot by softmax. Least squares then explain the shots that followed each
 * pick by the state of the game, by luck, and by how the pick's features differed from those
 * expected. The last part is the natural gradient, and the weights move against it. Progress goes
 * to standard error, with luck taken out.
 *
 * Where salvoes shrink, what counts is the shots that the other side gets meanwhile. Our own ships
 * are taken to sink as the other side's did in the game before.
 *
 * At a rate of 0, master plays as it really does and is only measured. It keeps what it learns for
 * MATCH games.
 */

#include "strategy/master/luck.h"
#include "strategy/master/master.h"

#include <math.h>
#include <stdio.h>

enum {
    MOST_TABLES = 16,
    BATCH = 2000,
    REPORT = 20 * BATCH,
    SETTLING = 30, /* Batches. */
    RIDGE = 100,
    STATES = 14,
    /* The columns of a row of observations. */
    FIRST_LUCK = 1,
    FIRST_STATE = FIRST_LUCK + LUCKS,
    FIRST_FEATURE = FIRST_STATE + STATES,
    COST = FIRST_FEATURE + BSHIP_FEATURES,
    COLUMNS
};

typedef double row[COLUMNS];

/* The sums of products of columns. */
typedef struct {
    row sums[COLUMNS];
} regression;

/* Play under one rule line. */
typedef struct {
    const char *line;
    bship_strategy *strategy;
    bship_aimer *aimer;
    bship_chart *empty;
    bship_fleet *fleet;
    bship_board *board;
    long played;
    int guns[BSHIP_MAX_CELLS]; /* Ships afloat before each call of the last game, or 0. */
    luck_meter meter;
    bship_random random;
    regression moves[BSHIP_WEIGHT_SETS], games;
} table;

static double rate;
static double weights[BSHIP_WEIGHT_SETS][BSHIP_FEATURES];
static double settled[BSHIP_WEIGHT_SETS]
                     [BSHIP_FEATURES]; /* Their recent mean, which is less noisy. */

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

/* Takes out of all the other columns what these explain, unless the ridge holds them back. */
static void eliminate(regression *fit, int first, int end, double ridge)
{
    for (int i = first; i < end; i++) {
        fit->sums[i][i] += ridge;
        for (int j = 0; j < COLUMNS; j++) {
            double factor = j == i ? 0 : fit->sums[j][i] / fit->sums[i][i];
            for (int k = 0; k < COLUMNS; k++)
                fit->sums[j][k] -= factor * fit->sums[i][k];
        }
    }
}

static double coefficient(const regression *fit, int column)
{
    return fit->sums[column][COST] / fit->sums[column][column];
}

/* Also notes how the features of the pick differ from their means. */
static int pick_softly(table *tune, double *differences)
{
    const bship_evaluation *evaluation = &tune->aimer->evaluation;
    double odds[BSHIP_MAX_CELLS];
    double best = -INFINITY;
    for (int i = 0; i < evaluation->count; i++) {
        odds[i] = 0;
        for (int t = 0; t < BSHIP_FEATURES; t++)
            odds[i] += weights[evaluation->weight_set][t] * evaluation->cells[i].features.all[t] /
                       BSHIP_FEATURE_UNIT;
        best = fmax(best, odds[i]);
    }
    double sum = 0;
    for (int i = 0; i < evaluation->count; i++)
        sum += odds[i] = exp(odds[i] - best);
    int pick = 0;
    double lot = sum * bship_random_below(&tune->random, INT32_MAX) / INT32_MAX;
    for (; pick + 1 < evaluation->count && lot >= odds[pick]; pick++)
        lot -= odds[pick];
    for (int i = 0; i < evaluation->count; i++)
        for (int t = 0; t < BSHIP_FEATURES; t++)
            differences[t] += ((i == pick) - odds[i] / sum) * evaluation->cells[i].features.all[t] /
                              BSHIP_FEATURE_UNIT;
    return evaluation->cells[pick].cell;
}

/* Anything that foretells the cost will do, hidden or not, unless the pick sways it. */
static void describe_state(const table *tune, double price, double *state)
{
    const bship_board *board = tune->board;
    const bship_chart *chart = board->chart;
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
    state[12] = (price - 1) * tune->meter.hunt;
    state[13] = (price - 1) * state[0];
}

/* Picks a call as bship_aim() does, but softly. */
static void call_softly(table *tune, int32_t *cells, int count, row *moves, int *weight_sets)
{
    bship_aimer *aimer = tune->aimer;
    const bship_chart *chart = tune->board->chart;
    bship_cellset unchosen;
    memcpy(unchosen, chart->unknown, sizeof unchosen);
    bship_aimer_consider(aimer, chart, count, &tune->random);
    for (int i = 0; i < count; i++) {
        if (i > 0) {
            bship_belief_mark_pending(aimer->belief, cells + i - 1, 1);
            bship_aimer_evaluate(aimer, unchosen, &tune->random);
        }
        weight_sets[i] = aimer->evaluation.weight_set;
        cells[i] = aimer->evaluation.count > 0 ? pick_softly(tune, moves[i] + FIRST_FEATURE)
                                               : bship_cells_next(unchosen, chart->rules->words, 0);
        bship_cells_remove(unchosen, cells[i]);
    }
}

static bool counts_guns(const bship_rules *rules)
{
    return rate > 0 && rules->turn == BSHIP_TURN_SALVO && rules->salvo == 0;
}

static void play_call(table *tune, int guns, row *moves, int *weight_sets)
{
    bship_aimer *aimer = tune->aimer;
    bship_chart *chart = tune->board->chart;
    int32_t cells[BSHIP_MAX_CELLS];
    int count = bship_chart_shots_in_call(chart, chart->rules->turn == BSHIP_TURN_SALVO &&
                                                         chart->rules->salvo == 0
                                                     ? guns
                                                     : bship_shots_in_call(chart->rules, 0));
    memset(moves, 0, (size_t)count * sizeof *moves);
    if (rate > 0) {
        call_softly(tune, cells, count, moves, weight_sets);
    } else {
        must(bship_strategy_aim(tune->strategy, chart, bship_random_next(&tune->random), cells,
                                count));
        /* Playing out an endgame leaves the belief of some other chart. */
        bship_belief_form(aimer->belief, chart, &aimer->prior,
                          (bship_work_limits){.pass_ticks = BSHIP_EVERY_BERTH});
    }
    if (count > 1)
        bship_chart_call(chart, cells, count, 0);
    for (int i = 0; i < count && chart->afloat > 0; i++) {
        double price = counts_guns(chart->rules) ? (double)chart->afloat / guns : 1;
        luck_of_shot(&tune->meter, aimer->belief, cells[i], moves[i] + FIRST_LUCK);
        for (int j = FIRST_LUCK; j < FIRST_STATE; j++)
            moves[i][j] *= price;
        describe_state(tune, price, moves[i] + FIRST_STATE);
        bship_board_resolve(tune->board, cells[i]);
        moves[i][COST] = !counts_guns(chart->rules) ? 1 : i + 1 == count ? chart->afloat : 0;
    }
}

static void play_game(table *tune)
{
    static row moves[BSHIP_MAX_CELLS];
    static int weight_sets[BSHIP_MAX_CELLS];
    const bship_chart *chart = tune->board->chart;
    luck_start(&tune->meter, tune->board);
    int call = 0;
    for (; chart->afloat > 0; call++) {
        int guns =
            counts_guns(chart->rules) ? bship_max(tune->guns[call], 1) : chart->rules->ship_count;
        tune->guns[call] = chart->afloat;
        play_call(tune, guns, moves + chart->replies, weight_sets + chart->replies);
    }
    memset(tune->guns + call, 0, (size_t)(BSHIP_MAX_CELLS - call) * sizeof *tune->guns);

    for (int i = chart->replies; i-- > 0;) {
        moves[i][0] = 1;
        if (i + 1 < chart->replies) {
            moves[i][COST] += moves[i + 1][COST];
            for (int j = FIRST_LUCK; j < FIRST_STATE; j++)
                moves[i][j] += moves[i + 1][j];
        }
        if (rate > 0 && counts_guns(chart->rules) == (weight_sets[i] >= BSHIP_IN_SHRINKING_SALVO))
            observe(&tune->moves[weight_sets[i]], moves[i]);
    }
    memset(moves[0] + FIRST_STATE, 0, (COST - FIRST_STATE) * sizeof(double));
    observe(&tune->games, moves[0]);
}

/* Each table has its own baseline, and a say that falls with the noise left after it. */
static void descend(table *tables, int count, int weight_set)
{
    regression all = {{{0}}};
    for (regression *fit; count-- > 0; *fit = (regression){{{0}}}) {
        fit = &tables[count].moves[weight_set];
        double moves = fit->sums[0][0];
        eliminate(fit, 0, FIRST_FEATURE, 1e-3);
        for (int i = FIRST_FEATURE; i < COLUMNS; i++)
            for (int j = FIRST_FEATURE; j < COLUMNS; j++)
                all.sums[i][j] += fit->sums[i][j] * moves / (fit->sums[COST][COST] + BATCH);
    }
    eliminate(&all, FIRST_FEATURE, COST, RIDGE);
    for (int t = 0; t < BSHIP_FEATURES; t++) {
        weights[weight_set][t] -= rate * coefficient(&all, FIRST_FEATURE + t);
        settled[weight_set][t] += (weights[weight_set][t] - settled[weight_set][t]) / SETTLING;
    }
}

/* Luck averages zero, so the constant of the fit is the mean of the shots. */
static void report(table *tune)
{
    regression *fit = &tune->games;
    double games = fit->sums[0][0];
    double fired = fit->sums[0][COST] / games;
    eliminate(fit, 0, FIRST_STATE, 1e-3);
    fprintf(stderr, "%.3f ± %.3f shots (%.3f as fired): %s\n", coefficient(fit, 0),
            sqrt(fit->sums[COST][COST]) / games, fired, tune->line);
    *fit = (regression){{{0}}};
}

#define FEATURE_NAME(name) #name,

static void write_row(const double *values)
{
    static const char *const names[] = {BSHIP_EACH_FEATURE(FEATURE_NAME)};
    int column = printf("    {");
    const char *gap = "";
    for (int t = 0; t < BSHIP_FEATURES; t++) {
        char item[40];
        long weight = lround(values[t] * BSHIP_WEIGHT_UNIT);
        int length = snprintf(item, sizeof item, ".%s = %ld", names[t], weight);
        if (weight == 0)
            continue;
        if (column + 2 + length > 98) {
            column = printf(",\n     ") - 2;
            gap = "";
        }
        column += printf("%s%s", gap, item);
        gap = ", ";
    }
    puts(*gap ? "}," : "0},");
}

static void write_weights(void)
{
    static const char *const hunts[BSHIP_HUNTS] = {"Touching", "Apart", "With singles",
                                                   "Only singles"};
    static const char *const calls[] = {"", ", in a fixed salvo", ", in a shrinking salvo"};
    puts("/* Written by tests/strategy/master/tune.c. */\n\n#include "
         "\"strategy/master/aim/evaluation.h\"\n");
    puts("/* clang-format off */");
    puts("const bship_features bship_feature_weights[BSHIP_WEIGHT_SETS] = {");
    for (int weight_set = 0; weight_set < BSHIP_WEIGHT_SETS; weight_set++) {
        printf("    /* %s%s%s. */\n", hunts[weight_set % BSHIP_HUNTS],
               weight_set & BSHIP_WHILE_WOUNDED ? ", while wounded" : "",
               calls[weight_set / BSHIP_IN_FIXED_SALVO]);
        write_row(settled[weight_set]);
    }
    puts("};\n/* clang-format on */");
}

static void set_table(table *tune, const char *line, int effort)
{
    bship_rules *rules;
    must(bship_rules_read(line, BSHIP_NUL_TERMINATED, &rules, NULL));
    must(bship_strategy_new(rules, "master", BSHIP_NUL_TERMINATED, &tune->strategy));
    must(bship_strategy_set(tune->strategy, BSHIP_OPTION_EFFORT, effort));
    must(bship_fleet_new(rules, &tune->fleet));
    must(bship_chart_new(rules, &tune->empty));
    bship_rules_free(rules);
    tune->line = line;
    tune->aimer = ((bship_master *)tune->strategy->user)->aimer;
}

static void deal_and_play(table *tune, uint64_t seed, uint64_t game, long match)
{
    bship_dealer *dealer;
    must(bship_strategy_dealer(tune->strategy, &dealer));
    must(bship_dealer_deal(dealer, bship_seed_derive(seed, game, 1, BSHIP_PURPOSE_PLACE),
                           tune->fleet));
    must(bship_board_new(tune->fleet, &tune->board));
    tune->random.state = bship_seed_derive(seed, game, 0, BSHIP_PURPOSE_AIM);
    play_game(tune);
    const bship_chart *chart = tune->board->chart;
    must(++tune->played % match == 0
             ? bship_strategy_forget(tune->strategy)
             : bship_strategy_learn(tune->strategy, chart, tune->empty, tune->fleet));
    bship_board_free(tune->board);
}

int main(int argc, char **argv)
{
    static table tables[MOST_TABLES];
    int count = argc - 6;
    long match = count > 0 ? strtol(argv[5], NULL, 10) : 0;
    if (match < 1 || count > MOST_TABLES) {
        fputs("usage: tune GAMES RATE SEED EFFORT MATCH RULES...\n", stderr);
        return 2;
    }
    long games = strtol(argv[1], NULL, 10);
    rate = strtod(argv[2], NULL);
    uint64_t seed = strtoull(argv[3], NULL, 10);
    for (int i = 0; i < count; i++)
        set_table(&tables[i], argv[6 + i], (int)strtol(argv[4], NULL, 10));
    for (int weight_set = 0; weight_set < BSHIP_WEIGHT_SETS; weight_set++)
        for (int t = 0; t < BSHIP_FEATURES; t++)
            settled[weight_set][t] = weights[weight_set][t] =
                (double)bship_feature_weights[weight_set].all[t] / BSHIP_WEIGHT_UNIT;

    for (long game = 1; game <= games; game++) {
        deal_and_play(&tables[game % count], seed, (uint64_t)game, match);
        for (int weight_set = 0; weight_set < BSHIP_WEIGHT_SETS && game % BATCH == 0; weight_set++)
            descend(tables, count, weight_set);
        for (int i = 0; i < count && (game == games || (rate > 0 && game % REPORT == 0)); i++)
            report(&tables[i]);
    }
    if (rate > 0)
        write_weights();

    for (int i = 0; i < count; i++) {
        luck_free(&tables[i].meter);
        bship_fleet_free(tables[i].fleet);
        bship_chart_free(tables[i].empty);
        bship_strategy_free(tables[i].strategy);
    }
    return 0;
}
