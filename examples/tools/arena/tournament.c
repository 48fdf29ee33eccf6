/* Jobs claim whole matches. Results wait in a ring of fixed size until all before them are in. */

#include "arena/tournament.h"

#include "arena/move_timer.h"
#include "common/clocks.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_BATCH = 512, RING_PER_JOB = 32 * LARGEST_BATCH };

/* Laying a fleet out again costs half a game of expert's, so up to this many keep their handles. */
enum { MOST_KEPT = 32768 };

/* Claims this long make the lock cheap, yet leave no job idle for long at the end. */
static const double claim_seconds = 0.004;

/* Games are counted here from the first of the run. */
typedef struct {
    const tournament *plan;
    result_callback *callback;
    void *user;
    pthread_mutex_t lock;
    pthread_cond_t progress;
    uint64_t warm_up; /* Games played only for what the strategies learn from them. */
    uint64_t claimed;
    uint64_t reported;
    bship_result *ring; /* An empty slot has no struct_size. */
    uint64_t ring_size;
    double *slowest;
    bship_status failure;
} work_queue;

typedef struct {
    work_queue *shared;
    bship_strategy *players[2];
    bship_strategy *placer;
    fleet_cache cache;
    move_timer timers[2];
} job;

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static bship_strategy *make_strategy(const tournament *plan, const char *name)
{
    bship_strategy *strategy = strategy_named(plan->rules, name);
    if (plan->effort != BSHIP_NONE)
        need(bship_strategy_set(strategy, BSHIP_OPTION_EFFORT, plan->effort));
    if (plan->skill != BSHIP_NONE)
        need(bship_strategy_set(strategy, BSHIP_OPTION_SKILL, plan->skill));
    if (plan->wariness != BSHIP_NONE)
        need(bship_strategy_set(strategy, BSHIP_OPTION_WARINESS, plan->wariness));
    return strategy;
}

static void make_players(job *self)
{
    const tournament *plan = self->shared->plan;
    for (int side = 0; side < tournament_players(plan); side++) {
        double start = processor_seconds();
        bship_strategy *player = make_strategy(plan, plan->names[side]);
        if (plan->time_moves)
            player = move_timer_wrap(&self->timers[side], plan->rules, player,
                                     processor_seconds() - start);
        self->players[side] = player;
    }
    if (plan->placer)
        self->placer = make_strategy(plan, plan->placer);
}

static bship_status play_games(job *self, uint64_t first, uint64_t count, bship_result *results)
{
    const tournament *plan = self->shared->plan;
    bship_schedule schedule = {.struct_size = sizeof schedule,
                               .games = (int32_t)count,
                               .seed = plan->seed,
                               .first_game = plan->first_game + first,
                               .match = plan->match};
    results->struct_size = sizeof *results;
    for (int side = 0; side < 2; side++)
        move_timer_prepare(&self->timers[side], plan->seed, schedule.first_game, side);
    fleet_cache_prepare(&self->cache, schedule.first_game, count);
    bship_status status =
        self->players[1] ? bship_arena_duel(self->players[0], self->players[1], &schedule, results)
                         : bship_arena_shoot(self->players[0], self->placer,
                                             (const bship_fleet *const *)self->cache.fleets,
                                             self->cache.count, &schedule, results);
    for (int side = 0; side < 2 && !status; side++)
        status = self->timers[side].failure;
    return status;
}

/* Takes about `wanted` games, up to the end of a match. Returns false if none is left. */
static bool claim(work_queue *shared, uint64_t wanted, uint64_t *first, uint64_t *end)
{
    const tournament *plan = shared->plan;
    pthread_mutex_lock(&shared->lock);
    *first = shared->claimed;
    uint64_t last = *first + wanted - 1;
    uint64_t rest_of_match = plan->match - last % plan->match;
    *end = shared->claimed = shared->failure ? *first : lesser(last + rest_of_match, plan->games);
    pthread_mutex_unlock(&shared->lock);
    return *first < *end;
}

static void report_in_order(work_queue *shared)
{
    for (;; shared->reported++) {
        bship_result *slot = &shared->ring[shared->reported % shared->ring_size];
        if (!slot->struct_size)
            return;
        if (shared->reported >= shared->warm_up)
            shared->callback(shared->user, shared->plan->first_game + shared->reported, slot);
        slot->struct_size = 0;
    }
}

/* Returns false once any job has failed. */
static bool submit(work_queue *shared, bship_status status, uint64_t first, uint64_t count,
                   const bship_result *results)
{
    pthread_mutex_lock(&shared->lock);
    if (status)
        shared->failure = status;
    while (!shared->failure && first + count > shared->reported + shared->ring_size)
        pthread_cond_wait(&shared->progress, &shared->lock);
    bool going_on = !shared->failure;
    for (uint64_t i = 0; going_on && i < count; i++)
        shared->ring[(first + i) % shared->ring_size] = results[i];
    report_in_order(shared);
    pthread_cond_broadcast(&shared->progress);
    pthread_mutex_unlock(&shared->lock);
    return going_on;
}

static void play_claims(job *self)
{
    bship_result results[LARGEST_BATCH];
    uint64_t batch_size = 1;
    for (uint64_t first, end; claim(self->shared, batch_size, &first, &end);) {
        while (first < end) {
            /* A timer is given the seeds of one game at a time. */
            uint64_t count = lesser(self->shared->plan->time_moves ? 1 : batch_size, end - first);
            double start = wall_seconds();
            bship_status status = play_games(self, first, count, results);
            if (count == batch_size && wall_seconds() - start < claim_seconds)
                batch_size = lesser(2 * batch_size, LARGEST_BATCH);
            if (!submit(self->shared, status, first, count, results))
                return;
            first += count;
        }
    }
}

static void *run_job(void *user)
{
    work_queue *shared = user;
    const fleet_file *fleets = &shared->plan->fleets;
    bool all_kept = fleets->count * (size_t)shared->plan->jobs <= MOST_KEPT;
    job self = {.shared = shared,
                .cache = fleet_cache_new(fleets, all_kept ? MOST_KEPT : LARGEST_BATCH)};
    make_players(&self);
    play_claims(&self);
    pthread_mutex_lock(&shared->lock);
    for (int side = 0; side < 2; side++)
        if (self.timers[side].slowest > shared->slowest[side])
            shared->slowest[side] = self.timers[side].slowest;
    pthread_mutex_unlock(&shared->lock);
    bship_strategy_free(self.players[0]);
    bship_strategy_free(self.players[1]);
    bship_strategy_free(self.placer);
    fleet_cache_free(&self.cache);
    return NULL;
}

void play_tournament(const tournament *plan, result_callback *callback, void *user,
                     double slowest[2])
{
    /* A slice that begins within a match needs the games before it, to give the same results. */
    uint64_t warm_up = plan->first_game % plan->match;
    tournament whole = *plan;
    whole.first_game -= warm_up;
    whole.games += warm_up;

    size_t jobs = (size_t)lesser((uint64_t)plan->jobs, (whole.games - 1) / plan->match + 1);
    work_queue shared = {.plan = &whole,
                         .warm_up = warm_up,
                         .callback = callback,
                         .user = user,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .progress = PTHREAD_COND_INITIALIZER,
                         .ring = calloc(jobs * RING_PER_JOB, sizeof(bship_result)),
                         .ring_size = jobs * RING_PER_JOB,
                         .slowest = slowest};
    if (!shared.ring)
        give_up("out of memory");
    slowest[0] = slowest[1] = 0;

    pthread_t *threads = resize(NULL, jobs * sizeof *threads);
    for (size_t i = 0; i < jobs; i++) {
        int error = pthread_create(&threads[i], NULL, run_job, &shared);
        if (error)
            give_up("cannot start %d jobs: %s", plan->jobs, strerror(error));
    }
    for (size_t i = 0; i < jobs; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    free(shared.ring);
    need(shared.failure);
}
