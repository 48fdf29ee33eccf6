/* What the tools for working on master share. */

#ifndef TESTS_MASTER_TOOL_H
#define TESTS_MASTER_TOOL_H

#include <battleship.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static inline void must(bship_status status)
{
    if (status) {
        fprintf(stderr, "%s\n", bship_status_text(status));
        exit(2);
    }
}

static inline int number_in(const char *argument)
{
    return (int)strtol(argument, NULL, 10);
}

static inline bship_rules *rules_in(const char *argument)
{
    bship_rules *rules;
    must(bship_rules_read(argument, BSHIP_NUL_TERMINATED, &rules, NULL));
    return rules;
}

static inline bship_strategy *strategy_with(const bship_rules *rules, const char *name, int effort,
                                            int wariness)
{
    bship_strategy *strategy;
    must(bship_strategy_new(rules, name, BSHIP_NUL_TERMINATED, &strategy));
    must(bship_strategy_set(strategy, BSHIP_OPTION_EFFORT, effort));
    must(bship_strategy_set(strategy, BSHIP_OPTION_WARINESS, wariness));
    return strategy;
}

/* The shots that it takes to sink a fleet, in one game of those that a seed gives. */
static inline int shots_at(bship_strategy *shooter, const bship_fleet *fleet, uint64_t seed,
                           uint64_t game)
{
    bship_result result = {.struct_size = sizeof result};
    bship_schedule schedule = {sizeof schedule, 1, seed, game, 1};
    must(bship_arena_shoot(shooter, NULL, &fleet, 1, &schedule, &result));
    return result.shots[0];
}

typedef struct {
    double count, sum, squares;
} tally;

static inline void tally_add(tally *values, double value)
{
    values->count++;
    values->sum += value;
    values->squares += value * value;
}

static inline double tally_mean(const tally *values)
{
    return values->sum / values->count;
}

/* The standard error of the mean. */
static inline double tally_error(const tally *values)
{
    return sqrt(values->squares - values->sum * tally_mean(values)) / values->count;
}

#endif
