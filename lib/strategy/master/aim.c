/* Choosing a shot, or a salvo. */

#include "strategy/master/master.h"

enum {
    VISITS_PER_EFFORT = 1500,
    ROUNDS_OF_SHARING = 3,
    OPENING_PART = 16 /* Of the board. */
};

/* Low efforts save on thought, not on looking at the board. */
static int most_visits(const bship_master *master)
{
    return bship_min(bship_max(master->effort, BSHIP_DEFAULT_EFFORT), 100 * BSHIP_DEFAULT_EFFORT) *
           VISITS_PER_EFFORT;
}

static int rounds_of_sharing(const bship_master *master)
{
    return master->effort > 1 ? ROUNDS_OF_SHARING : 2;
}

void bship_master_appraise(bship_master *master, const uint64_t *cells, bship_random *random)
{
    bship_appraise(master->appraisal, master->belief, cells, rounds_of_sharing(master), random);
}

void bship_master_consider(bship_master *master, const bship_chart *chart, int shots,
                           bship_random *random)
{
    bship_care care = {.sweeps = bship_bits_width((uint64_t)master->effort) * 2 / 3,
                       .visits = most_visits(master)};
    bship_belief_form(master->belief, chart, &master->prior, care);
    master->belief->shots = shots;
    bship_master_appraise(master, chart->unknown, random);
}

static int any_cell(const uint64_t *cells, int words, bship_random *random)
{
    int rank = bship_random_below(random, bship_cells_count(cells, words));
    int word = 0;
    for (; rank >= bship_bits_count(cells[word]); word++)
        rank -= bship_bits_count(cells[word]);
    return word * 64 + bship_bits_select(cells[word], rank);
}

/* With no candidate, the chart is false or the salvo has more shots than there are places. */
static int last_resort(const bship_chart *chart, const uint64_t *cells, bship_random *random)
{
    int words = chart->rules->words;
    bship_cellset unproved = {0};
    bship_cells_assign(unproved, cells, words);
    bship_cells_subtract(unproved, chart->wreck_reach, words);
    return any_cell(bship_cells_count(unproved, words) > 0 ? unproved : cells, words, random);
}

/*
 * The most that chance may add to a score. In the opening many shots are nearly as good; fewer if
 * ships may touch, for then the hunt must keep to its stripes from the start.
 */
static int whim_in(const bship_chart *chart)
{
    if (chart->replies >= chart->rules->cells / OPENING_PART)
        return BSHIP_TERM_UNIT;
    return (chart->rules->touch == BSHIP_TOUCH_SIDES ? 6 : 24) * BSHIP_TERM_UNIT *
           BSHIP_WEIGHT_UNIT;
}

static int best_candidate(const bship_appraisal *appraisal, const uint64_t *cells, int whim,
                          bship_random *random)
{
    int best = BSHIP_NONE;
    int32_t best_score = INT32_MIN;
    for (int i = 0; i < appraisal->count; i++) {
        const bship_candidate *candidate = &appraisal->candidates[i];
        if (candidate->score + whim <= best_score || !bship_cells_has(cells, candidate->cell))
            continue;
        int32_t score = candidate->score + bship_random_below(random, whim);
        if (score > best_score) {
            best = candidate->cell;
            best_score = score;
        }
    }
    return best;
}

int bship_master_glance(bship_master *master, const bship_chart *chart, bship_random *random)
{
    bship_belief_form(master->belief, chart, &master->prior,
                      (bship_care){.visits = most_visits(master)});
    bship_master_appraise(master, chart->unknown, random);
    return best_candidate(master->appraisal, chart->unknown, 1, random);
}

/*
 * A few good shots among random ones already finish off every wounded ship, and a few random shots
 * among good ones cost little. So the odds of a good shot are bent, to make each step count alike.
 */
static bool blunders(int skill, bship_random *random)
{
    return skill < 100 && bship_random_below(random, skill + (100 - skill) * 3) >= skill;
}

bship_status bship_master_aim(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,
                              int32_t count)
{
    bship_master *master = user;
    const bship_rules *rules = master->rules;
    bship_random random = {seed};
    bship_cellset unchosen;
    memcpy(unchosen, chart->unknown, sizeof unchosen);
    int whim = whim_in(chart);

    int aimed = 0;
    for (int i = 0; i < count; i++)
        aimed += !blunders(master->skill, &random);
    if (aimed > 0)
        bship_master_consider(master, chart, aimed, &random);

    /* A large salvo is appraised afresh only as often as the effort allows. */
    int batch =
        aimed ? 1 + aimed * (master->belief->visits + 8 * rules->cells) / most_visits(master) : 1;
    for (int i = 0, allowed = 0; i < count; i++) {
        if (i < aimed && i == allowed + batch) {
            for (; allowed < i; allowed++)
                bship_belief_await(master->belief, cells[allowed]);
            bship_master_appraise(master, unchosen, &random);
        }
        cells[i] = i < aimed ? best_candidate(master->appraisal, unchosen, whim, &random)
                             : any_cell(unchosen, rules->words, &random);
        if (cells[i] == BSHIP_NONE)
            cells[i] = last_resort(chart, unchosen, &random);
        bship_cells_remove(unchosen, cells[i]);
    }
    bool alone = aimed == 1 && count == 1 && !bship_chart_awaits_reply(chart);
    return alone ? bship_endgame_improve(master, chart, seed, cells) : BSHIP_OK;
}
