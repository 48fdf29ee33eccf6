/* Grading one side's shots against the odds that it had at the time. */

#include "game/game.h"
#include "odds/odds.h"

struct bship_review {
    bship_rules *rules;
    int count;
    bship_grade grades[];
};

typedef struct {
    const bship_game *game;
    const bship_chart *final;
    bship_review *review;
    bship_chart *chart; /* As it stood before the call being graded, */
    bship_odds *odds;   /* and its odds. */
    int replies;
    int64_t allowance; /* Ticks that each position is sure of. */
    bship_budget budget;
} reviewer;

/* Early positions cost the most, so half of the work goes to whichever asks first. */
static bship_status turn_back(reviewer *judge, bship_error *error)
{
    if (judge->odds && judge->chart->replies == judge->replies)
        return BSHIP_OK;
    bship_odds_free(judge->odds);
    judge->odds = NULL;
    bship_chart_assign(judge->chart, judge->final);
    bship_chart_rewind(judge->chart, bship_chart_find_reply(judge->chart, judge->replies));
    int64_t spare =
        judge->budget.ticks - judge->allowance * (judge->final->replies - judge->replies);
    bship_budget part =
        bship_budget_lend(&judge->budget, judge->allowance + (spare > 0 ? spare / 4 : 0));
    bship_status status = part.ticks < 0
                              ? bship_report(error, BSHIP_ERROR_UNDECIDED)
                              : bship_odds_reckon(judge->chart, &part, 0, &judge->odds, error);
    bship_budget_repay(&judge->budget, &part);
    return status;
}

/* The chance of the best shot beside a wound; 0 if there is none, or if the call took one. */
static double chance_passed_up(const reviewer *judge, const bship_shot *call, int count)
{
    const bship_chart *chart = judge->chart;
    const bship_rules *rules = chart->rules;
    bship_cellset wounded;
    bship_cellset beside = {0};
    memcpy(wounded, chart->hit, sizeof wounded);
    bship_cells_subtract(wounded, chart->wreck, rules->words);
    bship_add_side_neighbours(rules, wounded, beside);
    bship_cells_intersect(beside, chart->unknown, rules->words);
    for (int i = 0; i < count; i++)
        if (bship_cells_has(beside, call[i].cell))
            return 0;
    int best = bship_odds_likeliest(judge->odds, beside);
    return best == BSHIP_NONE ? 0 : judge->odds->cells[best].probability;
}

static void grade_call(reviewer *judge, int first, int count)
{
    const bship_odds *odds = judge->odds;
    const bship_shot *call = judge->final->log + first;
    double passed_up = chance_passed_up(judge, call, count);
    bship_cellset choices;
    memcpy(choices, judge->chart->unknown, sizeof choices);
    for (int i = 0; i < count && first + i < judge->final->answered; i++) {
        const bship_cell_odds *cell = &odds->cells[call[i].cell];
        int best = bship_odds_likeliest(odds, choices);
        bship_grade *grade = &judge->review->grades[judge->review->count++];
        *grade = (bship_grade){.event = call[i].event,
                               .cell = call[i].cell,
                               .best = best,
                               .exact = odds->exact,
                               .probability = call[i].repeated ? 0 : cell->probability,
                               .best_probability =
                                   best == BSHIP_NONE ? 0 : odds->cells[best].probability};
        if (call[i].repeated || cell->certainty == BSHIP_CERTAIN_WATER)
            grade->mistake = BSHIP_MISTAKE_NO_CHANCE;
        else if (cell->probability < passed_up)
            grade->mistake = BSHIP_MISTAKE_LEFT_WOUNDED;
        bship_cells_remove(choices, call[i].cell);
        judge->replies += !call[i].repeated;
    }
}

static bship_status grade_calls(reviewer *judge, int side, bship_error *error)
{
    (void)side;
    for (int first = 0, count = 1; first < judge->final->answered; first += count) {
        count = bship_chart_call_end(judge->final, first) - first;
        if (!bship_shot_counts(judge->game->rules, judge->final->log[first].repeated))
            continue;
        bship_status status = turn_back(judge, error);
        if (status)
            return status;
        grade_call(judge, first, count);
    }
    return BSHIP_OK;
}

bship_status bship_review_new(const bship_game *game, int32_t side, const bship_limits *limits,
                              bship_review **review, bship_error *error)
{
    reviewer judge = {.game = game};
    bship_status status =
        game && review ? bship_budget_open(limits, &judge.budget) : BSHIP_ERROR_NULL;
    if (status || !bship_is_side(side))
        return bship_report(error, status ? status : BSHIP_ERROR_RANGE);
    judge.final = bship_game_shots_of(game, side);
    judge.allowance = judge.budget.ticks / 2 / (judge.final->replies + 1);

    size_t size =
        sizeof(bship_review) + (size_t)bship_chart_shots(judge.final) * sizeof(bship_grade);
    judge.review = bship_allocate_zeroed(bship_rules_allocator(game->rules), size);
    if (!judge.review)
        return bship_report(error, BSHIP_ERROR_MEMORY);
    judge.review->rules = bship_rules_hold(game->rules);
    status = bship_report(error, bship_chart_new(game->rules, &judge.chart));
    if (!status)
        status = grade_calls(&judge, side, error);
    bship_odds_free(judge.odds);
    bship_chart_free(judge.chart);
    if (status)
        bship_review_free(judge.review);
    else
        *review = judge.review;
    return status;
}

void bship_review_free(bship_review *review)
{
    if (review)
        bship_rules_release(review->rules, review);
}

int32_t bship_review_grades(const bship_review *review)
{
    return review ? review->count : 0;
}

bship_status bship_review_grade(const bship_review *review, int32_t index, bship_grade *grade)
{
    bship_status status = review ? BSHIP_STRUCT_STATUS(grade) : BSHIP_ERROR_NULL;
    if (!status)
        status = bship_index_status(index, review->count);
    if (status)
        return status;
    BSHIP_STRUCT_OUT(grade, &review->grades[index]);
    return BSHIP_OK;
}
