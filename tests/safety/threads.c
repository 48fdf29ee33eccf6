/* The tour on a small stack, and in several threads at once. */

#include "safety/tour.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>

/* As deep as searches go: the most ships, the most orientations and the widest kernels. */
static const itinerary long_tours[] = {
    {"russian", 0, 2},
    {"russian", 5000, 200},
    {"hasbro", 0, 200},
    {"size=26x26 shape=bent touch=sides reveal=sunk fleet=5,5,4,3," TEN_PAIRS "," TEN_PAIRS
     "," TEN_PAIRS "," TEN_PAIRS "," TEN_PAIRS "," TEN_PAIRS,
     100000, 8},
    {"size=26x26 turn=salvo:20 fleet=26,#########/#.......#/#########,5,1", 20000, 4},
};

static void *tour_and_go_home(void *t)
{
    take_tour(t);
    go_home(t);
    return NULL;
}

/* The tour's own frames, and the thread's local storage, come out of the same 32 KB. */
START_TEST(every_call_fits_a_small_stack)
{
    const char *wanted = getenv("TEST_STACK_KB");
    size_t size = 1024 * (wanted ? strtoul(wanted, NULL, 10) : 32);
    int shorter = _i - COUNT_OF(long_tours);
    tourist *t = tourist_on(shorter < 0 ? long_tours[_i] : short_tours[shorter]);
    pthread_attr_t small;
    pthread_t thread;
    ck_assert_int_eq(pthread_attr_init(&small), 0);
    /* A frame too large for the stack must not step over the guard. */
    ck_assert_int_eq(pthread_attr_setguardsize(&small, 1 << 20), 0);
    ck_assert_int_eq(
        pthread_attr_setstacksize(&small, size > PTHREAD_STACK_MIN ? size : PTHREAD_STACK_MIN), 0);
    ck_assert_int_eq(pthread_create(&thread, &small, tour_and_go_home, t), 0);
    ck_assert_int_eq(pthread_join(thread, NULL), 0);
    ck_assert_int_eq(pthread_attr_destroy(&small), 0);
}
END_TEST

enum { THREADS = 4 };

static void run_at_once(void *(*work)(void *), tourist *const tourists[THREADS])
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        SAME(pthread_create(&threads[i], NULL, work, tourists[i]), 0);
    for (int i = 0; i < THREADS; i++)
        SAME(pthread_join(threads[i], NULL), 0);
}

START_TEST(threads_share_rules)
{
    itinerary plan = short_tours[_i];
    plan.shared = new_rules(plan.line);
    tourist *tourists[THREADS];
    for (int i = 0; i < THREADS; i++)
        tourists[i] = tourist_on(plan);
    run_at_once(tour_and_go_home, tourists);
    uint64_t alone = transcript_of(plan);
    for (int i = 0; i < THREADS; i++)
        ck_assert_uint_eq(tourists[i]->transcript, alone);
}
END_TEST

static const world *common;

/* Makes one of everything that can be made from const handles. */
static void *borrow_from_common(void *context)
{
    tourist *t = context;
    world *own = &t->is;
    MUST(bship_fleet_copy(common->fleet[1], &own->fleet[0]));
    MUST(bship_fleet_copy(common->fleet[1], &own->fleet[1]));
    MUST(bship_legality_new(common->fleet[1], &own->legality[0]));
    for (int i = 0; i < 2; i++)
        MUST(bship_dealer_deal(common->dealer[i], 1, own->fleet[i]));
    MUST(bship_chart_copy(common->chart[0], &own->chart[0]));
    MUST(bship_board_copy(common->board[1], &own->board[0]));
    MUST(bship_game_copy(common->game[0], &own->game[0]));
    MUST(bship_game_rules(common->game[0], &own->rules[0]));
    MUST(bship_dealer_new_for_chart(common->chart[0], &t->limits, &own->dealer[0]));
    MUST(bship_odds_new(common->chart[0], &t->limits, 1, &own->odds[0], NULL));
    MUST(bship_audit_new(common->game[0], common->game[1], &t->limits, &own->audit[0]));
    MUST(bship_review_new(common->game[1], 0, &t->limits, &own->review[0], NULL));
    MUST(bship_strategy_new(own->rules[0], TEXT("master"), &own->strategy[0]));
    MUST(bship_strategy_aim(own->strategy[0], common->chart[0], 1, t->cells.cell, 1));
    t->transcript = portrait_of_world(common) + portrait_of_world(own) + t->cells.cell[0];
    return NULL;
}

static void *free_own(void *t)
{
    free_world(&((tourist *)t)->is);
    return NULL;
}

START_TEST(threads_read_the_same_handles_and_any_of_them_frees_the_rules)
{
    tourist *owner = tourist_on(short_tours[_i]);
    bship_rules *rules = rules_of(owner->plan.line);
    owner->plan.shared = rules;
    take_tour(owner);
    bship_rules_free(rules);
    /* These settings hold the owner's ledger, which serves one thread. */
    free_kind(&owner->is, KIND_settings);
    common = &owner->is;

    tourist *tourists[THREADS];
    for (int i = 0; i < THREADS; i++) {
        tourists[i] = tourist_on(owner->plan);
        tourists[i]->limits = owner->limits;
    }
    run_at_once(borrow_from_common, tourists);
    for (int i = 1; i < THREADS; i++)
        ck_assert_uint_eq(tourists[i]->transcript, tourists[0]->transcript);
    go_home(owner);
    run_at_once(free_own, tourists);
}
END_TEST

void add_tests(TCase *tests)
{
    const int tours = COUNT_OF(short_tours);
    keep_handles(tests);
    tcase_add_loop_test(tests, every_call_fits_a_small_stack, 0, COUNT_OF(long_tours) + tours);
    tcase_add_loop_test(tests, threads_share_rules, 0, tours);
    tcase_add_loop_test(tests, threads_read_the_same_handles_and_any_of_them_frees_the_rules, 0,
                        tours);
}
