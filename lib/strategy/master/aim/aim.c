#include "strategy/master/aim/aim.h"

#include "solver/filter.h"
#include "solver/mistakes.h"
#include "solver/packing.h"
#include "strategy/master/aim/endgame.h"
#include "strategy/strategy.h"

enum {
    /*
     * Until one part in so many of the board is fired at, many shots are nearly as good, and noise
     * chooses among them, so that there is no opening to learn by heart. There is less of it if
     * ships may touch, for then the hunt must keep to its stripes from the start.
     */
    OPENING_PART = 16,
    OPENING_NOISE_TOUCHING = 6 * BSHIP_FEATURE_UNIT * BSHIP_WEIGHT_UNIT,
    OPENING_NOISE_APART = 24 * BSHIP_FEATURE_UNIT * BSHIP_WEIGHT_UNIT,

    /*
     * Full wariness adds as much noise as there was in the softmax that fitted its weights,
     * and at first more, since its features have favourite cells of their own.
     */
    WARY_NOISE = 9 * BSHIP_FEATURE_UNIT * BSHIP_WEIGHT_UNIT / 2,
    WARY_OPENING_NOISE = 12 * BSHIP_FEATURE_UNIT * BSHIP_WEIGHT_UNIT,

    /*
     * A few good shots among random ones already finish off every wounded ship, and a few random
     * shots among good ones cost little. Bending the odds by this makes each step count alike.
     */
    BLUNDER_ODDS = 3,

    /* The work on proving that cells are hopeless: so much a shot, for so many of a salvo. */
    PROOF_TICKS = 1000000,
    MOST_SHOTS_PROVED = 5
};

typedef struct {
    bship_aimer *aimer;
    const bship_chart *chart;
    bship_random random;
    const bship_problem *problem; /* In which cells are proved hopeless, */
    bship_budget proofs;          /* and the work left for that. */
    bship_status status;          /* Of the first proof that had no memory. */
    bship_cellset unchosen;
    bship_cellset hopeful; /* Not yet proved to be water. */
} salvo_builder;

static int any_cell(salvo_builder *salvo, const uint64_t *cells)
{
    int count = bship_cells_count(cells, salvo->chart->rules->words);
    return count > 0 ? bship_cells_select(cells, bship_random_below(&salvo->random, count))
                     : BSHIP_NONE;
}

static int score_noise(const bship_aimer *aimer, const bship_chart *chart)
{
    int wariness = aimer->wariness.degree;
    if (chart->replies >= chart->rules->cells / OPENING_PART)
        return BSHIP_FEATURE_UNIT + WARY_NOISE * wariness / BSHIP_FULL_WARINESS;
    int noise =
        chart->rules->touch == BSHIP_TOUCH_SIDES ? OPENING_NOISE_TOUCHING : OPENING_NOISE_APART;
    return noise + WARY_OPENING_NOISE * wariness / BSHIP_FULL_WARINESS;
}

/* The best of some cells that could hold a ship, if any could. The belief misses some proofs. */
static int best_hopeful_cell(salvo_builder *salvo, const uint64_t *among)
{
    int words = salvo->chart->rules->words;
    for (;;) {
        bship_cellset cells = {0};
        for (int w = 0; w < words; w++)
            cells[w] = among[w] & salvo->unchosen[w] & salvo->hopeful[w];
        int cell = bship_aimer_best(salvo->aimer, cells, score_noise(salvo->aimer, salvo->chart),
                                    &salvo->random);
        if (cell == BSHIP_NONE)
            cell = any_cell(salvo, cells);
        bship_berth berths[BSHIP_MAX_SHIPS];
        bship_status packed =
            cell == BSHIP_NONE ? BSHIP_OK
                               : bship_pack_over(salvo->problem, cell, &salvo->proofs, 0, berths);
        if (packed == BSHIP_ERROR_MEMORY)
            salvo->status = packed;
        if (packed != BSHIP_ERROR_IMPOSSIBLE)
            return cell;
        bship_cells_remove(salvo->hopeful, cell);
    }
}

/* A ship that a clue shows comes first. With no hopeful cell, the chart is false or the salvo has
 * more shots than there are places. */
static int choose_cell(salvo_builder *salvo, const uint64_t *wanted)
{
    bship_cellset seen = {0};
    for (int w = 0; w < salvo->chart->rules->words; w++)
        seen[w] = salvo->unchosen[w] & salvo->aimer->belief->problem->hits[w];
    int cell = any_cell(salvo, seen);
    if (cell == BSHIP_NONE)
        cell = best_hopeful_cell(salvo, wanted);
    if (cell == BSHIP_NONE)
        cell = best_hopeful_cell(salvo, salvo->unchosen);
    if (cell != BSHIP_NONE)
        return cell;
    cell = bship_aimer_best(salvo->aimer, salvo->unchosen, 1, &salvo->random);
    if (cell != BSHIP_NONE)
        return cell;
    bship_cellset unproved = {0};
    for (int w = 0; w < salvo->chart->rules->words; w++)
        unproved[w] = salvo->unchosen[w] & ~salvo->chart->wreck_reach[w];
    cell = any_cell(salvo, unproved);
    return cell != BSHIP_NONE ? cell : any_cell(salvo, salvo->unchosen);
}

static bool blunders(int skill, bship_random *random)
{
    return skill < BSHIP_FULL_SKILL &&
           bship_random_below(random, skill + (BSHIP_FULL_SKILL - skill) * BLUNDER_ODDS) >= skill;
}

/* `wanted` gets the cells among which the last was chosen. */
static bship_status choose_cells(salvo_builder *salvo, int32_t *cells, int count,
                                 bship_cellset wanted)
{
    bship_aimer *aimer = salvo->aimer;
    const bship_chart *chart = salvo->chart;
    bship_aimer_consider(aimer, chart, count, &salvo->random);
    const bship_problem *problem = aimer->belief->problem;
    /* The belief's problem leaves out the clues' counts. A false chart has no other. */
    bship_problem *whole = NULL;
    if (aimer->belief->clued &&
        bship_problem_of_chart(chart, &salvo->proofs, &whole) == BSHIP_ERROR_MEMORY)
        return BSHIP_ERROR_MEMORY;
    salvo->problem = whole ? whole : problem;
    bship_usable_cells(problem, problem->left, (bship_cellset){0}, salvo->hopeful);
    bool wounded = bship_cells_of_wounded_ships(problem, wanted);

    /* A large salvo is evaluated afresh only as often as the effort allows. */
    int batch = 1 + (int)((int64_t)count * 2 * bship_aimer_evaluation_ticks(aimer) /
                          bship_aimer_pass_ticks(aimer));
    for (int i = 0; i < count; i++) {
        if (i > 0 && i % batch == 0 && !bship_fires_blind(chart->rules)) {
            bship_belief_mark_pending(aimer->belief, cells + i - batch, batch);
            bship_aimer_evaluate(aimer, salvo->unchosen, &salvo->random);
        }
        cells[i] = choose_cell(salvo, wounded && i == count - 1 ? wanted : salvo->unchosen);
        wounded = wounded && (i == count - 1 || !bship_cells_has(wanted, cells[i]));
        bship_cells_remove(salvo->unchosen, cells[i]);
    }
    if (!wounded)
        memcpy(wanted, chart->unknown, sizeof(bship_cellset));
    bship_problem_free(whole);
    return salvo->status;
}

/* Playing such a hunt out would put its shots back in the one order that suits uniform fleets. */
static bool hunts_warily(const bship_aimer *aimer)
{
    return aimer->wariness.degree > 0 && !(aimer->evaluation.weight_set & BSHIP_WHILE_WOUNDED);
}

bship_status bship_aim(bship_aimer *aimer, int skill, const bship_chart *chart, uint64_t seed,
                       int32_t *cells, int count)
{
    salvo_builder salvo = {
        .aimer = aimer,
        .chart = chart,
        .random = {seed},
        .proofs = {.ticks = (int64_t)PROOF_TICKS * bship_min(count, MOST_SHOTS_PROVED),
                   .bytes = (int64_t)BSHIP_DEFAULT_MEGABYTES << 20}};
    memcpy(salvo.unchosen, chart->unknown, sizeof salvo.unchosen);
    int aimed = 0;
    for (int i = 0; i < count; i++)
        aimed += !blunders(skill, &salvo.random);
    bship_cellset wanted;
    if (aimed > 0 && choose_cells(&salvo, cells, aimed, wanted))
        return BSHIP_ERROR_MEMORY;
    for (int i = aimed; i < count; i++) {
        cells[i] = any_cell(&salvo, salvo.unchosen);
        bship_cells_remove(salvo.unchosen, cells[i]);
    }
    bool alone = aimed == 1 && count == 1 && !bship_chart_awaits_reply(chart);
    return alone && !hunts_warily(aimer) ? bship_endgame_improve(aimer, chart, wanted, seed, cells)
                                         : BSHIP_OK;
}
