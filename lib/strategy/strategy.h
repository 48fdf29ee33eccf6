/* A player behind the plug-in interface, which built-in strategies use as a host's do. */

#ifndef BSHIP_STRATEGY_STRATEGY_H
#define BSHIP_STRATEGY_STRATEGY_H

#include "base/random.h"
#include "chart/chart.h"
#include "fleet/fleet.h"

enum { BSHIP_FULL_SKILL = 100, BSHIP_FULL_WARINESS = 100 };

/* What only a built-in strategy can do. */
typedef struct {
    void (*set)(void *user, int option, int value); /* The value is in range. */
    void (*write)(const void *user, bship_writer *writer);
    bship_status (*read)(void *user, bship_reader *reader);
} bship_builtin;

struct bship_strategy {
    bship_rules *rules;
    bship_plugin plugin;
    void *user;
    const bship_builtin *builtin; /* NULL for a host's, whose failures are all one to us. */
    bship_dealer *dealer;         /* Made when it is first needed. */
};

/* Given the rules, fills in `plugin`, `user` and `builtin`. `level` picks among kin. */
typedef bship_status bship_strategy_maker(bship_strategy *strategy, int level);

/* Lends the strategy's dealer of uniform fleets. */
bship_status bship_strategy_dealer(bship_strategy *strategy, bship_dealer **dealer);

/* A built-in's `aim` is given the seed of the whole game, and takes each move's from it. */
static inline uint64_t bship_seed_of_move(uint64_t seed, const bship_chart *chart)
{
    return bship_seed_branch(seed, (uint64_t)chart->replies);
}

/* What a callback's failure means to the caller. */
static inline bship_status bship_strategy_callback_status(const bship_strategy *strategy,
                                                          bship_status status)
{
    return status && !strategy->builtin ? BSHIP_ERROR_STRATEGY : status;
}

bool bship_strategy_salvo_is_valid(const bship_chart *chart, const int32_t *cells, int count);

/* bship_strategy_aim(), once its arguments are known to be good. */
static inline bship_status bship_strategy_ask(bship_strategy *strategy, const bship_chart *chart,
                                              uint64_t seed, int32_t *cells, int count)
{
    /* A plug-in that writes nothing must not pass on what the buffer held before. */
    cells[0] = BSHIP_NONE;
    for (int i = 1; i < count; i++)
        cells[i] = BSHIP_NONE;
    /* A host's plug-in must not get back to the game's seed, which may have placed a fleet too. */
    if (!strategy->builtin)
        seed = bship_seed_derive(seed, (uint64_t)chart->replies, BSHIP_NONE, BSHIP_PURPOSE_AIM);
    bship_status status = strategy->plugin.aim(strategy->user, chart, seed, cells, count);
    if (status)
        return bship_strategy_callback_status(strategy, status);
    bool valid = count > 1 ? bship_strategy_salvo_is_valid(chart, cells, count)
                           : bship_rules_has_cell(chart->rules, cells[0]) &&
                                 bship_cells_has(chart->unknown, cells[0]);
    return valid ? BSHIP_OK : BSHIP_ERROR_STRATEGY;
}

#endif
