/* Grading one side's shots against the odds that it had at the time. */

#include "count/odds.h"
#include "game/game.h"
#include "solver/mistakes.h"

/* Early positions cost the most, so each may take one part in so many of the work to spare. */
enum { SPARE_SHARE = 4 };

struct bship_review {
    bship_rules *rules;
    int count;
    bship_grade grades[];
};

typedef struct {
    const bship_chart *final;
    int guns; /* The shots in the shooter's last salvo. */
    bship_review *review;
    bship_chart *chart; /* As it stood before the call being graded, */
    bship_odds *odds;   /* and its odds, */
    int learned;        /* which hold until there are more replies and clues than these. */
    bship_problem *problem;
    int64_t allowance; /* Ticks that each position is sure of. */
    bship_budget budget;
} reviewer;

static bship_status update_odds(reviewer *run, bship_error *error)
{
    if (run->odds && run->chart->replies + run->chart->clues == run->learned)
        return BSHIP_OK;
    bship_odds_free(run->odds);
    run->odds = NULL;
    run->learned = run->chart->replies + run->chart->clues;
    bship_spend(&run->budget, bship_problem_pose(run->problem, run->chart));
    int64_t spare = run->budget.ticks -
                    run->allowance * (run->final->replies + run->final->clues - run->learned);
    bship_budget part =
        bship_budget_lend(&run->budget, run->allowance + (spare > 0 ? spare / SPARE_SHARE : 0));
    bship_status status = part.ticks < 0
                              ? bship_report(error, BSHIP_ERROR_UNDECIDED)
                              : bship_odds_compute(run->chart, &part, 0, &run->odds, error);
    bship_budget_repay(&run->budget, &part);
    return status;
}

/* The chance of the best shot at a wounded ship; 0 if there is none, or if the call took one. */
static double chance_passed_up(const reviewer *run, const bship_shot *call, int count)
{
    bship_cellset wounded;
    if (!bship_cells_of_wounded_ships(run->problem, wounded))
        return 0;
    bship_cells_intersect(wounded, run->chart->unknown, run->chart->rules->words);
    /* A cell that a clue has shown to be ship is as good. */
    for (int i = 0; i < count; i++)
        if (bship_cells_has(wounded, call[i].cell) ||
            (!call[i].repeated && bship_cells_has(run->problem->hits, call[i].cell)))
            return 0;
    int best = bship_odds_likeliest(run->odds, wounded);
    return best == BSHIP_NONE ? 0 : run->odds->cells[best].probability;
}

static bool had_no_chance(const reviewer *run, bship_shot shot)
{
    return shot.repeated || run->odds->cells[shot.cell].certainty == BSHIP_CERTAIN_WATER;
}

/* How many shots of a call had to go where no ship could be. */
static int forced_shots(const reviewer *run, int end, int count)
{
    const bship_chart *chart = run->chart;
    /* The log of a winning salvo lacks the shots that were dropped. */
    if (end == run->final->length && run->final->afloat == 0 && run->guns > 0)
        count = bship_chart_shots_in_call(chart, run->guns);
    FOR_EACH_CELL (cell, chart->unknown, chart->rules->words)
        count -= run->odds->cells[cell].certainty != BSHIP_CERTAIN_WATER;
    return bship_max(count, 0);
}

/* A weapon's cells are not chosen one by one, so they are graded but are never mistakes. */
static void grade_call(reviewer *run, int start, int end, bool launched)
{
    const bship_odds *odds = run->odds;
    const bship_shot *call = run->final->log + start;
    double passed_up = launched ? 0 : chance_passed_up(run, call, end - start);
    int forced = launched ? end - start : forced_shots(run, end, end - start);
    bship_grade *worst = NULL;
    bship_cellset choices;
    memcpy(choices, run->chart->unknown, sizeof choices);
    for (int i = 0; i < bship_min(end, run->final->answered) - start; i++) {
        int best = bship_odds_likeliest(odds, choices);
        bship_grade *grade = &run->review->grades[run->review->count++];
        *grade = (bship_grade){
            .event = (int32_t)call[i].event,
            .cell = call[i].cell,
            .best = best,
            .exact = odds->exact,
            .probability = call[i].repeated ? 0 : odds->cells[call[i].cell].probability,
            .best_probability = best == BSHIP_NONE ? 0 : odds->cells[best].probability};
        if (had_no_chance(run, call[i]))
            grade->mistake = forced-- > 0 ? BSHIP_MISTAKE_NONE : BSHIP_MISTAKE_NO_CHANCE;
        else if (!worst || grade->probability <= worst->probability)
            worst = grade;
        bship_cells_remove(choices, call[i].cell);
    }
    /* A salvo leaves a wounded ship once, with the shot that could best have been spared. */
    if (worst && worst->probability < passed_up)
        worst->mistake = BSHIP_MISTAKE_LEFT_WOUNDED;
}

static bship_status grade_calls(reviewer *run, bship_error *error)
{
    const bship_chart *final = run->final;
    for (int start = 0, end; start < final->answered; start = end) {
        end = bship_chart_call_end(final, start);
        bool launched = final->log[start].role == BSHIP_ROLE_HEAD;
        bship_shot last = final->log[end - 1];
        if (bship_role_fires(last.role) && bship_shot_counts(final->rules, last.repeated)) {
            bship_status status = update_odds(run, error);
            if (status)
                return status;
            grade_call(run, start + launched, end, launched);
        }
        if (bship_chart_follow(run->chart, final, start, bship_min(end, final->answered)))
            return bship_report(error, BSHIP_ERROR_MEMORY);
    }
    return BSHIP_OK;
}

bship_status bship_review_new(const bship_game *game, int32_t side, const bship_limits *limits,
                              bship_review **review, bship_error *error)
{
    reviewer run = {0};
    bship_status status =
        game && review ? bship_budget_open(limits, &run.budget) : BSHIP_ERROR_NULL;
    if (status || !bship_is_side(side))
        return bship_report(error, status ? status : BSHIP_ERROR_RANGE);
    run.final = bship_game_shots_of(game, side);
    run.guns = game->rules->turn == BSHIP_TURN_SALVO
                   ? bship_chart_guns_left(game->boards[side]->chart)
                   : 0;
    run.allowance = run.budget.ticks / 2 / (run.final->replies + run.final->clues + 1);

    const bship_rules *rules = run.final->rules;
    size_t size = sizeof(bship_review) + (size_t)bship_chart_shots(run.final) * sizeof(bship_grade);
    run.review = bship_allocate_zeroed(bship_rules_allocator(rules), size);
    if (!run.review)
        return bship_report(error, BSHIP_ERROR_MEMORY);
    run.review->rules = bship_rules_hold(rules);
    run.problem = bship_problem_new(rules);
    status =
        bship_report(error, run.problem ? bship_chart_new(rules, &run.chart) : BSHIP_ERROR_MEMORY);
    if (!status)
        status = grade_calls(&run, error);
    bship_odds_free(run.odds);
    bship_chart_free(run.chart);
    bship_problem_free(run.problem);
    if (status)
        bship_review_free(run.review);
    else
        *review = run.review;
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
