/*
 * Writes lib/strategy/master/aim/weights.c, or wary_weights.c.
 *
 *     tune GAMES RATE SEED EFFORT WARINESS MATCH RULES...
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
 * With any wariness, it is the weights of full wariness that are fitted, under rules with
 * single shots. After each batch, master then also plays fleets that are being bred against it.
 * They count for WARINESS / 200 as much as the uniform ones: the price, in shots at uniform fleets,
 * that is worth paying for one shot less at the worst. A rule line may be followed by fleets, as
 * breed.c prints them, to start from.
 *
 * At a rate of 0, master plays as it really does and is only measured. It keeps what it learns for
 * MATCH games.
 */

#include "strategy/master/luck.h"
#include "strategy/master/master.h"
#include "strategy/master/population.h"

enum {
    MOST_TABLES = 16,
    BATCH = 1000,
    REPORT = 10 * BATCH,
    SETTLING = 30, /* Batches. */
    RIDGE = 100,
    /* For breeding. */
    POPULATIONS = 8,
    GAMES_A_GENERATION = 3,
    BRED_FLEETS = POPULATIONS * POPULATION,
    BRED_GAMES = BRED_FLEETS * GAMES_A_GENERATION,
    REIGN = 20,      /* Generations between champions. */
    TEMPERATURE = 2, /* In shots. */
    HEAD_START = 8,  /* Generations before the weights first move. */
    CHAMPIONS = 2048,
    STATES = 14,
    /* The columns of a row of observations. */
    FIRST_LUCK = 1,
    FIRST_STATE = FIRST_LUCK + LUCKS,
    FIRST_FEATURE = FIRST_STATE + STATES,
    COST = FIRST_FEATURE + BSHIP_FEATURES,
    COLUMNS
};

static const double FADING = 0.9;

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
    uint64_t game_seed;
    regression moves[BSHIP_WEIGHT_SETS], games;

    population bred[POPULATIONS];
    individual champions[CHAMPIONS];
    int generations, crowned;
    regression bred_moves[BSHIP_WEIGHT_SETS];
    double bred_shots; /* The weighted mean of the last generation. */
} table;

static double rate;
static int wariness;
static double weights[BSHIP_WEIGHT_SETS][BSHIP_FEATURES];
static double settled[BSHIP_WEIGHT_SETS]
                     [BSHIP_FEATURES]; /* Their recent mean, which is less noisy. */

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
    const bship_learner *learner = ((bship_master *)tune->strategy->user)->learner;
    bship_cellset unchosen;
    memcpy(unchosen, chart->unknown, sizeof unchosen);
    bship_aimer_expect(aimer, &learner->prior, wariness > 0 ? BSHIP_FULL_WARINESS : 0, chart,
                       tune->game_seed);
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
        must(bship_strategy_aim(tune->strategy, chart, tune->game_seed, cells, count));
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

/* Luck is measured against uniform fleets. For a bred one, its own record takes that place. */
static void observe_bred(regression *fit, const individual *bred, double weight, const row move)
{
    row weighted;
    double root = sqrt(weight);
    for (int i = 0; i < COLUMNS; i++)
        weighted[i] = i >= FIRST_LUCK && i < FIRST_STATE ? 0 : move[i] * root;
    weighted[FIRST_LUCK] = bred->fitness * root;
    observe(fit, weighted);
}

/* `bred` is NULL for a uniform fleet, and otherwise counts for `weight` games. */
static void play_game(table *tune, const individual *bred, double weight)
{
    static row moves[BSHIP_MAX_CELLS];
    static int weight_sets[BSHIP_MAX_CELLS];
    const bship_chart *chart = tune->board->chart;
    luck_start(&tune->meter, tune->board);
    tune->game_seed = bship_random_next(&tune->random);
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
        if (bred && weight > 0)
            observe_bred(&tune->bred_moves[weight_sets[i]], bred, weight, moves[i]);
        else if (!bred && rate > 0 &&
                 counts_guns(chart->rules) == (weight_sets[i] >= BSHIP_IN_SHRINKING_SALVO))
            observe(&tune->moves[weight_sets[i]], moves[i]);
    }
    memset(moves[0] + FIRST_STATE, 0, (COST - FIRST_STATE) * sizeof(double));
    if (!bred)
        observe(&tune->games, moves[0]);
}

/* Adds what is left of a fit after its baseline, and empties it. */
static void pool(regression *all, regression *fit, double say)
{
    for (int i = FIRST_FEATURE; i < COLUMNS; i++)
        for (int j = FIRST_FEATURE; j < COLUMNS; j++)
            all->sums[i][j] += fit->sums[i][j] * say;
    *fit = (regression){{{0}}};
}

/* Each table has its own baseline, and a say that falls with the noise left after it. */
static void descend(table *tables, int count, int weight_set)
{
    regression all = {{{0}}};
    for (table *tune = tables; tune < tables + count; tune++) {
        regression *uniform = &tune->moves[weight_set];
        regression *bred = &tune->bred_moves[weight_set];
        double moves = uniform->sums[0][0];
        eliminate(uniform, 0, FIRST_FEATURE, 1e-3);
        eliminate(bred, 0, FIRST_FEATURE, 1e-3);
        double say = moves / (uniform->sums[COST][COST] + BATCH);
        pool(&all, uniform, say);
        pool(&all, bred, say * wariness / 200 * BATCH / count / BRED_GAMES);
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
    if (tune->generations > 0)
        fprintf(stderr, "%.2f shots at the fleets being bred\n", tune->bred_shots);
    *fit = (regression){{{0}}};
}

#define FEATURE_NAME(name) #name,

static void write_row(int weight_set)
{
    static const char *const names[] = {BSHIP_EACH_FEATURE(FEATURE_NAME)};
    int column = printf("    {");
    const char *gap = "";
    for (int t = 0; t < BSHIP_FEATURES; t++) {
        char item[40];
        long weight = lround(settled[weight_set][t] * BSHIP_WEIGHT_UNIT) -
                      (wariness > 0 ? bship_feature_weights[weight_set].all[t] : 0);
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
    puts(*gap ? "}," : ".log_chance = 0},");
}

static void write_weights(void)
{
    static const char *const hunts[BSHIP_HUNTS] = {"Touching", "Apart", "With singles",
                                                   "Only singles"};
    static const char *const calls[] = {"", ", in a fixed salvo", ", in a shrinking salvo"};
    puts("/* Written by tests/strategy/master/tune.c. */\n\n#include "
         "\"strategy/master/aim/evaluation.h\"\n");
    puts("/* clang-format off */");
    puts(wariness > 0 ? "const bship_features bship_wary_weights[BSHIP_WARY_SETS] = {"
                      : "const bship_features bship_feature_weights[BSHIP_WEIGHT_SETS] = {");
    int sets = wariness > 0 ? BSHIP_WARY_SETS : BSHIP_WEIGHT_SETS;
    for (int weight_set = 0; weight_set < sets; weight_set++) {
        printf("    /* %s%s%s. */\n", hunts[weight_set % BSHIP_HUNTS],
               weight_set & BSHIP_WHILE_WOUNDED ? ", while wounded" : "",
               calls[weight_set / BSHIP_IN_FIXED_SALVO]);
        write_row(weight_set);
    }
    puts("};\n/* clang-format on */");
}

static void set_table(table *tune, const char *line, int effort)
{
    bship_rules *rules = rules_in(line);
    tune->strategy = strategy_with(rules, "master", effort, wariness);
    must(bship_fleet_new(rules, &tune->fleet));
    must(bship_chart_new(rules, &tune->empty));
    bship_rules_free(rules);
    tune->line = line;
    tune->aimer = ((bship_master *)tune->strategy->user)->aimer;
}

static void deal(table *tune, uint64_t seed)
{
    bship_dealer *dealer;
    must(bship_strategy_dealer(tune->strategy, &dealer));
    must(bship_dealer_deal(dealer, seed, tune->fleet));
}

static void deal_and_play(table *tune, uint64_t seed, uint64_t game, long match)
{
    deal(tune, bship_seed_derive(seed, game, 1, BSHIP_PURPOSE_PLACE));
    must(bship_board_new(tune->fleet, &tune->board));
    tune->random.state = bship_seed_derive(seed, game, 0, BSHIP_PURPOSE_AIM);
    play_game(tune, NULL, 1);
    const bship_chart *chart = tune->board->chart;
    must(++tune->played % match == 0
             ? bship_strategy_forget(tune->strategy)
             : bship_strategy_learn(tune->strategy, chart, tune->empty, tune->fleet));
    bship_board_free(tune->board);
}

/* The slower a fleet has been to sink, the more it counts: a softmax stands for the worst. */
static double odds_of(const table *tune, const individual *bred)
{
    return bred->shots.count > 0 && tune->generations >= HEAD_START
               ? exp(bred->fitness / TEMPERATURE)
               : 0;
}

/* Its earlier games fade, since the weights have moved. */
static void play_bred_fleet(table *tune, individual *bred, double weight)
{
    const tally past = bred->shots;
    bred->shots = (tally){past.count * FADING, past.sum * FADING, past.squares * FADING};
    bship_fleet_lay(tune->fleet, bred->berths);
    /* Games go where they count most. */
    int games = GAMES_A_GENERATION * (int)fmax(1, weight / 2);
    for (int game = 0; game < games; game++) {
        must(bship_board_new(tune->fleet, &tune->board));
        play_game(tune, bred, weight * GAMES_A_GENERATION / games);
        tally_add(&bred->shots, tune->board->chart->replies);
        tune->bred_shots +=
            weight * GAMES_A_GENERATION / games * tune->board->chart->replies / BRED_GAMES;
        bship_board_free(tune->board);
    }
}

/* Past champions come back as strangers, so that a blind spot that was closed stays closed. */
static void play_generation(table *tune)
{
    double mean_odds = 0;
    for (int i = 0; i < BRED_FLEETS; i++)
        mean_odds += odds_of(tune, &tune->bred[i / POPULATION].all[i % POPULATION]) / BRED_FLEETS;
    tune->bred_shots = 0;
    for (population *fleets = tune->bred; fleets < tune->bred + POPULATIONS; fleets++) {
        for (individual *bred = fleets->all; bred < fleets->all + POPULATION; bred++)
            play_bred_fleet(tune, bred, mean_odds > 0 ? odds_of(tune, bred) / mean_odds : 0);
        int past = bship_random_below(&tune->random, bship_min(tune->crowned, CHAMPIONS));
        next_generation(fleets, tune->fleet->rules, &tune->champions[past], &tune->random);
        if (tune->generations % REIGN == 0)
            tune->champions[tune->crowned++ % CHAMPIONS] = fleets->all[0];
    }
    tune->generations++;
}

/* The populations start from the fleets that were given, or else from uniform ones. */
static void found_populations(table *tune)
{
    for (int i = 0; i < BRED_FLEETS; i++) {
        deal(tune, bship_random_next(&tune->random));
        individual founder = i < tune->crowned ? tune->champions[i] : individual_of(tune->fleet);
        tune->bred[i % POPULATIONS].all[i / POPULATIONS] = founder;
    }
    tune->champions[0] = tune->bred->all[0];
    tune->crowned = bship_max(tune->crowned, 1);
}

static void add_champion(table *tune, const char *text)
{
    must(bship_fleet_read(tune->fleet, text, BSHIP_NUL_TERMINATED, NULL, NULL));
    must(bship_fleet_check(tune->fleet));
    tune->champions[tune->crowned++ % CHAMPIONS] = individual_of(tune->fleet);
}

static void finish_batch(table *tables, int count)
{
    for (table *tune = tables; tune < tables + count && rate > 0 && wariness > 0; tune++) {
        if (tune->generations == 0)
            found_populations(tune);
        do
            play_generation(tune);
        while (tune->generations <= HEAD_START);
    }
    for (int weight_set = 0; weight_set < BSHIP_WEIGHT_SETS; weight_set++)
        descend(tables, count, weight_set);
}

int main(int argc, char **argv)
{
    enum { FIRST_LINE = 7 };
    static table tables[MOST_TABLES];
    int count = 0;
    long match = argc > FIRST_LINE ? number_in(argv[6]) : 0;
    if (match < 1) {
        fputs("usage: tune GAMES RATE SEED EFFORT WARINESS MATCH RULES...\n", stderr);
        return 2;
    }
    long games = number_in(argv[1]);
    rate = strtod(argv[2], NULL);
    uint64_t seed = strtoull(argv[3], NULL, 10);
    wariness = number_in(argv[5]);
    for (int i = FIRST_LINE; i < argc; i++) {
        if (count > 0 && strchr(argv[i], ';'))
            add_champion(&tables[count - 1], argv[i]);
        else if (count < MOST_TABLES)
            set_table(&tables[count++], argv[i], number_in(argv[4]));
        else
            must(BSHIP_ERROR_RANGE);
    }
    for (int set = 0; set < BSHIP_WEIGHT_SETS; set++)
        for (int t = 0; t < BSHIP_FEATURES; t++) {
            int wary = wariness > 0 ? bship_wary_weights[set % BSHIP_WARY_SETS].all[t] : 0;
            settled[set][t] = weights[set][t] =
                (double)(bship_feature_weights[set].all[t] + wary) / BSHIP_WEIGHT_UNIT;
        }

    for (long game = 1; game <= games; game++) {
        deal_and_play(&tables[game % count], seed, (uint64_t)game, match);
        if (game % BATCH == 0)
            finish_batch(tables, count);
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
