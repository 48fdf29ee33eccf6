/*
 * Times each engine on the same problems. For each it prints the processor time, and in brackets
 * the nanoseconds that a tick of lib/solver/cost.h really took. A dash is an engine that gave up.
 */

#include "count/enumerate.h"
#include "count/frontier.h"
#include "count/particle_filter.h"
#include "deal/dealer.h"
#include "game/board.h"
#include "solver/packing.h"
#include "solver/search.h"
#include "strategy/master/master.h"

#include <stdio.h>
#include <time.h>

enum { TICKS = 1000000000, DEALS = 20 };

typedef struct {
    const bship_problem *problem;
    const bship_chart *chart;
    bship_strategy *master;
} position;

/* Says whether it finished, having spent from the budget. */
typedef bool engine(const position *at, bship_budget *budget);

static bship_status visit_nothing(void *context, const bship_partial_layout *partial)
{
    (void)context;
    (void)partial;
    return BSHIP_OK;
}

static bool search(const position *at, bship_budget *budget)
{
    return !bship_search(at->problem, BSHIP_WHOLE_LAYOUTS, budget, visit_nothing, NULL);
}

static bool enumerate(const position *at, bship_budget *budget)
{
    bship_budget spare = *budget;
    int64_t cost = bship_enumeration_cost(at->problem, &spare, budget->ticks);
    return cost != INT64_MAX && bship_spend(budget, cost) &&
           !bship_enumerate(at->problem, &(bship_counts){0});
}

static bool frontier(const position *at, bship_budget *budget)
{
    bship_frontier *made = NULL;
    bship_status status = bship_frontier_new(
        at->problem, budget, bship_frontier_graph_share(budget), true, &(bship_counts){0}, &made);
    bship_frontier_free(made);
    return !status;
}

static bool particles(const position *at, bship_budget *budget)
{
    const bship_rules *rules = at->problem->rules;
    bship_sample sample = {.berths = calloc(bship_berth_table_size(rules), sizeof(double))};
    bship_budget frame = bship_budget_lend(budget, (int64_t)BSHIP_FRAME_WORK * BSHIP_TICKS_IN_UNIT);
    bool done = sample.berths &&
                !BSHIP_KERNEL(rules->width, bship_particle_filter)(at->problem, &frame, 1, &sample);
    bship_budget_repay(budget, &frame);
    free(sample.berths);
    return done && sample.weight > 0;
}

static bool pack(const position *at, bship_budget *budget)
{
    bship_berth berths[BSHIP_MAX_SHIPS];
    return !bship_pack(at->problem, budget, 1, berths);
}

static bool reject(const position *at, bship_budget *budget)
{
    bship_rejection *sampler = NULL;
    bship_random random = {1};
    bship_berth berths[BSHIP_MAX_SHIPS];
    bool done =
        !bship_rejection_new(at->problem, (bship_budget){TICKS / DEALS, budget->bytes}, &sampler);
    for (int i = 0; done && i < DEALS; i++)
        done = BSHIP_KERNEL(at->problem->rules->width, bship_rejection_draw)(sampler, &random,
                                                                             budget, berths);
    free(sampler);
    return done;
}

static bool evaluate(const position *at, bship_budget *budget)
{
    bship_aimer *aimer = ((bship_master *)at->master->user)->aimer;
    bship_aimer_quick_shot(aimer, at->chart, &(bship_random){1});
    return bship_spend(budget, bship_aimer_evaluation_ticks(aimer) + aimer->belief->other_ticks);
}

static const struct {
    const char *name;
    engine *run;
} engines[] = {{"search", search},       {"enumerate", enumerate}, {"frontier", frontier},
               {"particles", particles}, {"pack", pack},           {"reject x20", reject},
               {"evaluate", evaluate}};

static void time_engine(engine *run, const position *at)
{
    clock_t start = clock();
    double ticks = 0;
    int runs = 0;
    for (; clock() - start < CLOCKS_PER_SEC / 50; runs++) {
        bship_budget budget = {TICKS, (int64_t)BSHIP_DEFAULT_MEGABYTES << 20};
        if (!run(at, &budget)) {
            printf("%18s", "-");
            return;
        }
        ticks += (double)(TICKS - budget.ticks);
    }
    double nanoseconds = (double)(clock() - start) / CLOCKS_PER_SEC * 1e9;
    printf("%8.0f us (%4.1f)", nanoseconds / runs / 1000, nanoseconds / (ticks + runs));
}

static void must(bship_status status)
{
    if (status) {
        fprintf(stderr, "calibrate: %s\n", bship_status_text(status));
        exit(2);
    }
}

static void time_position(const char *line, int shots)
{
    bship_rules *rules = NULL;
    bship_fleet *fleet = NULL;
    bship_board *board = NULL;
    bship_problem *problem = NULL;
    position at = {0};
    must(bship_rules_read(line, BSHIP_NUL_TERMINATED, &rules, NULL));
    must(bship_fleet_new(rules, &fleet));
    must(bship_fleet_fill(fleet, 1));
    must(bship_board_new(fleet, &board));
    must(bship_strategy_new(rules, "master", BSHIP_NUL_TERMINATED, &at.master));
    for (int32_t cell = 0; board->chart->replies < shots; bship_board_resolve(board, cell))
        must(bship_strategy_aim(at.master, board->chart, 1, &cell, 1));
    must(bship_problem_of_chart(board->chart, &(bship_budget){TICKS, 0}, &problem));
    at.problem = problem;
    at.chart = board->chart;

    printf("%-24s%6d", line, shots);
    for (int i = 0; i < BSHIP_COUNT_OF(engines); i++)
        time_engine(engines[i].run, &at);
    putchar('\n');
    bship_problem_free(problem);
    bship_strategy_free(at.master);
    bship_board_free(board);
    bship_fleet_free(fleet);
    bship_rules_free(rules);
}

int main(void)
{
    static const char *const lines[] = {"hasbro",
                                        "russian",
                                        "german",
                                        "hasbro touch=corners",
                                        "size=7x7 shape=bent",
                                        "hasbro size=16x16",
                                        "size=13x13"};
    printf("%-24s%6s", "rules", "shots");
    for (int i = 0; i < BSHIP_COUNT_OF(engines); i++)
        printf("%18s", engines[i].name);
    putchar('\n');
    for (int i = 0; i < BSHIP_COUNT_OF(lines); i++)
        for (int shots = 0; shots <= 20; shots += 10)
            time_position(lines[i], shots);
    return 0;
}
