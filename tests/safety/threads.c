/* Every call on a small stack, and in several threads at once. */

#include "safety/every_call.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>

/* As deep as searches go: the most ships, the most orientations and the widest kernels. */
static const run_plan long_plans[] = {
    {"russian", 0, 2},
    {"russian", 5000, 200},
    {"hasbro", 0, 200},
    {"size=26x26 shape=bent touch=sides reveal=sunk fleet=5,5,4,3," TEN_PAIRS "," TEN_PAIRS
     "," TEN_PAIRS "," TEN_PAIRS "," TEN_PAIRS "," TEN_PAIRS,
     100000, 8},
    {"size=26x26 turn=salvo:20 fleet=26,#########/#.......#/#########,5,1", 20000, 4},
};

static void *run_and_finish(void *t)
{
    make_every_call(t);
    finish_run(t);
    return NULL;
}

/* The run's own frames, and the thread's local storage, come out of the same 32 KB. */
START_TEST(every_call_fits_a_small_stack)
{
    const char *wanted = getenv("TEST_STACK_KB");
    size_t size = 1024 * (wanted ? strtoul(wanted, NULL, 10) : 32);
    int shorter = _i - COUNT_OF(long_plans);
    call_run *t = new_run(shorter < 0 ? long_plans[_i] : short_plans[shorter]);
    pthread_attr_t small;
    pthread_t thread;
    ck_assert_int_eq(pthread_attr_init(&small), 0);
    /* A frame too large for the stack must not step over the guard. */
    ck_assert_int_eq(pthread_attr_setguardsize(&small, 1 << 20), 0);
    ck_assert_int_eq(
        pthread_attr_setstacksize(&small, size > PTHREAD_STACK_MIN ? size : PTHREAD_STACK_MIN), 0);
    ck_assert_int_eq(pthread_create(&thread, &small, run_and_finish, t), 0);
    ck_assert_int_eq(pthread_join(thread, NULL), 0);
    ck_assert_int_eq(pthread_attr_destroy(&small), 0);
}
END_TEST

enum { THREADS = 4 };

static void run_at_once(void *(*work)(void *), call_run *const runs[THREADS])
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, work, runs[i]), 0);
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);
}

START_TEST(threads_share_rules)
{
    run_plan plan = short_plans[_i];
    plan.shared = new_rules(plan.line);
    call_run *runs[THREADS];
    for (int i = 0; i < THREADS; i++)
        runs[i] = new_run(plan);
    run_at_once(run_and_finish, runs);
    uint64_t alone = digest_of_run(plan);
    for (int i = 0; i < THREADS; i++)
        ck_assert_uint_eq(runs[i]->digest, alone);
}
END_TEST

static const handle_set *common;

/* Makes one of everything that can be made from const handles. */
static void *make_from_common(void *context)
{
    call_run *t = context;
    handle_set *own = &t->made;
    OK(bship_fleet_copy(common->fleet[1], &own->fleet[0]));
    OK(bship_fleet_copy(common->fleet[1], &own->fleet[1]));
    OK(bship_legality_new(common->fleet[1], &own->legality[0]));
    for (int i = 0; i < 2; i++)
        OK(bship_dealer_deal(common->dealer[i], 1, own->fleet[i]));
    OK(bship_chart_copy(common->chart[0], &own->chart[0]));
    OK(bship_board_copy(common->board[1], &own->board[0]));
    OK(bship_game_copy(common->game[0], &own->game[0]));
    OK(bship_game_rules(common->game[0], &own->rules[0]));
    OK(bship_dealer_new_for_chart(common->chart[0], &t->limits, &own->dealer[0]));
    OK(bship_odds_new(common->chart[0], &t->limits, 1, &own->odds[0], NULL));
    OK(bship_audit_new(common->game[0], common->game[1], &t->limits, &own->audit[0]));
    OK(bship_review_new(common->game[1], 0, &t->limits, &own->review[0], NULL));
    OK(bship_strategy_new(own->rules[0], TEXT("master"), &own->strategy[0]));
    OK(bship_strategy_aim(own->strategy[0], common->chart[0], 1, t->cells.cell, 1));
    t->digest = digest_of_handles(common) + digest_of_handles(own) + t->cells.cell[0];
    return NULL;
}

static void *free_own(void *t)
{
    free_handles(&((call_run *)t)->made);
    return NULL;
}

START_TEST(threads_read_the_same_handles_and_any_of_them_frees_the_rules)
{
    call_run *owner = new_run(short_plans[_i]);
    bship_rules *rules = rules_of(owner->plan.line);
    owner->plan.shared = rules;
    make_every_call(owner);
    bship_rules_free(rules);
    /* These settings hold the owner's allocator, which serves one thread. */
    free_kind(&owner->made, KIND_settings);
    common = &owner->made;

    call_run *runs[THREADS];
    for (int i = 0; i < THREADS; i++) {
        runs[i] = new_run(owner->plan);
        runs[i]->limits = owner->limits;
    }
    run_at_once(make_from_common, runs);
    for (int i = 1; i < THREADS; i++)
        ck_assert_uint_eq(runs[i]->digest, runs[0]->digest);
    finish_run(owner);
    run_at_once(free_own, runs);
}
END_TEST

void add_tests(TCase *tests)
{
    const int plans = COUNT_OF(short_plans);
    keep_handles(tests);
    tcase_add_loop_test(tests, every_call_fits_a_small_stack, 0, COUNT_OF(long_plans) + plans);
    tcase_add_loop_test(tests, threads_share_rules, 0, plans);
    tcase_add_loop_test(tests, threads_read_the_same_handles_and_any_of_them_frees_the_rules, 0,
                        plans);
}
