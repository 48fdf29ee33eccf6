#include "arena/move_timer.h"

#include "common/clocks.h"

static bship_status note_failure(move_timer *timer, bship_status status)
{
    if (status && status != BSHIP_ERROR_STRATEGY)
        timer->failure = status;
    return status;
}

static void end_move(move_timer *timer)
{
    if (timer->move_seconds > timer->slowest)
        timer->slowest = timer->move_seconds;
    timer->move_seconds = 0;
}

static bship_status timed_aim(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,
                              int32_t count)
{
    (void)seed;
    move_timer *timer = user;
    double start = processor_seconds();
    bship_status status = bship_strategy_aim(timer->inner, chart, timer->aim_seed, cells, count);
    timer->move_seconds += processor_seconds() - start;
    end_move(timer);
    return note_failure(timer, status);
}

/* Where no weapon is chosen, the move goes on with the aim. */
static bship_status timed_arm(void *user, const bship_chart *chart, uint64_t seed,
                              bship_launch *launch)
{
    (void)seed;
    move_timer *timer = user;
    double start = processor_seconds();
    bship_status status = bship_strategy_arm(timer->inner, chart, timer->aim_seed, launch);
    timer->move_seconds += processor_seconds() - start;
    if (status || launch->weapon != BSHIP_NONE)
        end_move(timer);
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
                                        .destroy = destroy,
                                        .arm = timed_arm};
    *timer = (move_timer){.inner = inner, .move_seconds = creation};
    bship_strategy *timed = NULL;
    need(bship_strategy_new_plugin(rules, &plugin, timer, &timed));
    return timed;
}

void move_timer_prepare(move_timer *timer, uint64_t seed, uint64_t game, int side)
{
    timer->place_seed = bship_seed_derive(seed, game, side, BSHIP_PURPOSE_PLACE);
    timer->aim_seed = bship_seed_derive(seed, game, side, BSHIP_PURPOSE_AIM);
}
