#include "strategy/master/aim/aimer.h"

#include "solver/cost.h"
#include "strategy/master/aim/level_prior.h"

enum {
    PASS_TICKS_AN_EFFORT =
        9000,          /* At the default, the seven or so passes of a move fit in a frame. */
    CREDIT_ROUNDS = 3, /* The weights were fitted with this many. */
    /* At full wariness. Nearly all of the gain at people's fleets, for a fifth of the cost. */
    LEVEL_POWER = BSHIP_LOG_ONE * 7 / 10,
    /* Where sinkings silence guns, a slow start loses duels, so wariness is divided by this. */
    SHRINKING_SALVO_PART = 5
};

bship_aimer *bship_aimer_new(const bship_padded_board *padded)
{
    const bship_allocator *allocator = bship_rules_allocator(padded->rules);
    bship_belief *belief = bship_belief_new(padded);
    size_t table = bship_berth_table_size(padded->rules) * sizeof(bship_log);
    bship_aimer *aimer = belief ? bship_allocate(allocator, sizeof *aimer + table) : NULL;
    if (!aimer) {
        bship_belief_free(belief);
        return NULL;
    }
    aimer->effort = BSHIP_DEFAULT_EFFORT;
    aimer->prior = (bship_prior){0};
    aimer->wariness.degree = 0;
    aimer->belief = belief;
    bship_level_prior(padded, aimer->level_prior, aimer->evaluation.scratch);
    return aimer;
}

void bship_aimer_free(bship_aimer *aimer)
{
    if (!aimer)
        return;
    const bship_allocator *allocator = bship_rules_allocator(aimer->belief->padded->rules);
    bship_belief_free(aimer->belief);
    bship_release(allocator, aimer);
}

void bship_aimer_expect(bship_aimer *aimer, const bship_prior *prior, int wariness,
                        const bship_chart *chart, uint64_t seed)
{
    if (chart->rules->turn == BSHIP_TURN_SALVO && chart->rules->salvo == 0)
        wariness /= SHRINKING_SALVO_PART;
    bship_wariness_survey(&aimer->wariness, wariness, aimer->belief->padded, chart, seed);
    aimer->prior = *prior;
    aimer->prior.level = aimer->level_prior;
    /* Ships that must keep apart have already crowded each other out to the edges. */
    if (chart->rules->touch == BSHIP_TOUCH_SIDES)
        aimer->prior.level_power = LEVEL_POWER * wariness / BSHIP_FULL_WARINESS;
}

/* Low efforts save on thought, not on looking at the board. */
int bship_aimer_pass_ticks(const bship_aimer *aimer)
{
    int effort = bship_max(aimer->effort, BSHIP_DEFAULT_EFFORT);
    return bship_min(effort, BSHIP_EVERY_BERTH / PASS_TICKS_AN_EFFORT) * PASS_TICKS_AN_EFFORT;
}

int bship_aimer_evaluation_ticks(const bship_aimer *aimer)
{
    return aimer->belief->pass_ticks + aimer->belief->padded->places * BSHIP_COST_PADDED_CELL;
}

void bship_aimer_evaluate(bship_aimer *aimer, const uint64_t *cells, bship_random *random)
{
    bship_evaluate(&aimer->evaluation, aimer->belief, &aimer->wariness, cells,
                   CREDIT_ROUNDS - (aimer->effort == 1), random);
}

void bship_aimer_consider(bship_aimer *aimer, const bship_chart *chart, int shots,
                          bship_random *random)
{
    /* None at the lowest effort, and four at the default, after which the chances hardly move. */
    int rounds = bship_bits_width((uint64_t)aimer->effort) * 2 / 3;
    bship_belief_form(aimer->belief, chart, &aimer->prior,
                      (bship_work_limits){rounds, bship_aimer_pass_ticks(aimer)});
    aimer->belief->shots = shots;
    bship_aimer_evaluate(aimer, chart->unknown, random);
}

int bship_aimer_best(const bship_aimer *aimer, const uint64_t *cells, int noise,
                     bship_random *random)
{
    int best = BSHIP_NONE;
    int32_t best_score = INT32_MIN;
    for (int i = 0; i < aimer->evaluation.count; i++) {
        const bship_scored_cell *scored = &aimer->evaluation.cells[i];
        if (scored->score + noise <= best_score || !bship_cells_has(cells, scored->cell))
            continue;
        int32_t score = scored->score + bship_random_below(random, noise);
        if (score > best_score) {
            best = scored->cell;
            best_score = score;
        }
    }
    return best;
}

int bship_aimer_quick_shot(bship_aimer *aimer, const bship_chart *chart, bship_random *random)
{
    bship_belief_form(aimer->belief, chart, &aimer->prior,
                      (bship_work_limits){0, bship_aimer_pass_ticks(aimer)});
    bship_aimer_evaluate(aimer, chart->unknown, random);
    return bship_aimer_best(aimer, chart->unknown, 1, random);
}
