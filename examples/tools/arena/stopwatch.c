#include "arena/stopwatch.h"

#include "common/clocks.h"

static bship_status pass_on(stopwatch *watch, bship_status status)
{
    if (status && status != BSHIP_ERROR_STRATEGY)
        watch->failure = status;
    return status;
}

static bship_status timed_aim(void *user, const bship_chart *chart, uint64_t move_seed,
                              int32_t *cells, int32_t count)
{
    /* bship_strategy_aim() derives the move's seed itself, so it must be given the game's. */
    (void)move_seed;
    stopwatch *watch = user;
    double start = processor_seconds();
    bship_status status = bship_strategy_aim(watch->inner, chart, watch->seed, cells, count);
    double spent = processor_seconds() - start + watch->owed;
    watch->owed = 0;
    if (spent > watch->slowest)
        watch->slowest = spent;
    return pass_on(watch, status);
}

static bship_status place(void *user, uint64_t seed, bship_fleet *fleet)
{
    stopwatch *watch = user;
    return pass_on(watch, bship_strategy_place(watch->inner, seed, fleet));
}

static bship_status learn(void *user, const bship_chart *own_shots, const bship_chart *their_shots,
                          const bship_fleet *their_fleet)
{
    stopwatch *watch = user;
    return pass_on(watch, bship_strategy_learn(watch->inner, own_shots, their_shots, their_fleet));
}

static void forget(void *user)
{
    bship_strategy_forget(((stopwatch *)user)->inner);
}

static void destroy(void *user)
{
    bship_strategy_free(((stopwatch *)user)->inner);
}

bship_strategy *stopwatch_wrap(stopwatch *watch, const bship_rules *rules, bship_strategy *inner,
                               double creation)
{
    static const bship_plugin plugin = {sizeof plugin, timed_aim, place, learn, forget, destroy};
    *watch = (stopwatch){.inner = inner, .owed = creation};
    bship_strategy *timed = NULL;
    need(bship_strategy_new_plugin(rules, &plugin, watch, &timed));
    return timed;
}
