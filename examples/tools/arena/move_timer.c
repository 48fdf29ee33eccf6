#include "arena/move_timer.h"

#include "common/clocks.h"

static bship_status note_failure(move_timer *timer, bship_status status)
{
    if (status && status != BSHIP_ERROR_STRATEGY)
        timer->failure = status;
    return status;
}

static bship_status timed_aim(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,
                              int32_t count)
{
    (void)seed;
    move_timer *timer = user;
    double start = processor_seconds();
    bship_status status = bship_strategy_aim(timer->inner, chart, timer->aim_seed, cells, count);
    double spent = processor_seconds() - start + timer->setup_seconds;
    timer->setup_seconds = 0;
    if (spent > timer->slowest)
        timer->slowest = spent;
    return note_failure(timer, status);
}

static bship_status place(void *user, uint64_t seed, bship_fleet *fleet)
{
    (void)seed;
    move_timer *timer = user;
    return note_failure(timer, bship_strategy_place(timer->inner, timer->place_seed, fleet));
}

static bship_status learn(void *user, const bship_chart *own_shots, const bship_chart *their_shots,
                          const bship_fleet *their_fleet)
{
    move_timer *timer = user;
    return note_failure(timer,
                        bship_strategy_learn(timer->inner, own_shots, their_shots, their_fleet));
}

static void forget(void *user)
{
    bship_strategy_forget(((move_timer *)user)->inner);
}

static void destroy(void *user)
{
    bship_strategy_free(((move_timer *)user)->inner);
}

bship_strategy *move_timer_wrap(move_timer *timer, const bship_rules *rules, bship_strategy *inner,
                                double creation)
{
    static const bship_plugin plugin = {.struct_size = sizeof plugin,
                                        .aim = timed_aim,
                                        .place = place,
                                        .learn = learn,
                                        .forget = forget,
                                        .destroy = destroy};
    *timer = (move_timer){.inner = inner, .setup_seconds = creation};
    bship_strategy *timed = NULL;
    need(bship_strategy_new_plugin(rules, &plugin, timer, &timed));
    return timed;
}

void move_timer_prepare(move_timer *timer, uint64_t seed, uint64_t game, int side)
{
    timer->place_seed = bship_seed_derive(seed, game, side, BSHIP_PURPOSE_PLACE);
    timer->aim_seed = bship_seed_derive(seed, game, side, BSHIP_PURPOSE_AIM);
}
