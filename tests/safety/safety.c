/* What a host may count on, whatever it does to the library. */

#include "safety/suite.h"
#include "safety/tour.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define TEN_PAIRS "2,2,2,2,2,2,2,2,2,2"

/* Small enough to take once for every allocation. The last is too crowded for exact methods. */
static const itinerary short_tours[] = {
    {"size=6x5 fleet=3,2,2,1 repeat=echo", 20000, 12},
    {"size=5x5 fleet=Tug:3,##/#.,2,2 touch=sides reveal=sunk turn=salvo", 20000, 6},
    {"size=13x10 fleet=4,3,2 shape=bent touch=corners reveal=ship", 20000, 4},
    {"size=11x11 fleet=3,3,3,3,1,1,1,1," TEN_PAIRS " reveal=hit", 20000, 2},
};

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

static tourist *tourist_on(itinerary plan)
{
    tourist *t = new_memory(sizeof *t);
    t->plan = plan;
    return t;
}

static uint64_t go_home(tourist *t)
{
    free_world(&t->is);
    SAME(t->books.blocks, 0);
    return t->transcript;
}

static void *tour_and_go_home(void *t)
{
    take_tour(t);
    go_home(t);
    return NULL;
}

static uint64_t transcript_of(itinerary plan)
{
    tourist *t = tourist_on(plan);
    take_tour(t);
    return go_home(t);
}

START_TEST(the_tour_calls_every_export)
{
    char *exports = test_file("../lib/libbattleship.map");
    char *tour = test_file("safety/tour.c");
    int count = 0;
    for (char *name = strstr(exports, " bship_"); name; name = strstr(name, " bship_"), count++) {
        char call[100] = "";
        size_t length = strcspn(++name, ";");
        memcpy(call, name, length);
        call[length] = '(';
        ck_assert_msg(strstr(tour, call) || strstr(call, "_free("), "the tour misses %s)", call);
    }
    ck_assert_int_gt(count, 100);
    free(exports);
    free(tour);
}
END_TEST

START_TEST(any_allocation_may_fail_and_nothing_is_lost_or_changed)
{
    tourist *t = tourist_on(short_tours[_i]);
    t->plan.starves = true;
    take_tour(t);
    ck_assert_int_gt(t->refusals, 100);
    ck_assert_uint_eq(go_home(t), transcript_of(short_tours[_i]));
}
END_TEST

START_TEST(any_required_pointer_may_be_null_and_nothing_is_changed)
{
    tourist *t = tourist_on(short_tours[_i]);
    t->plan.withholds = true;
    take_tour(t);
    ck_assert_int_gt(t->refusals, 300);
    ck_assert_uint_eq(go_home(t), transcript_of(short_tours[_i]));
}
END_TEST

/* Every order of freeing passes only through these states: each set of kinds gone, the rest alive.
 */
START_TEST(handles_outlive_any_others)
{
    tourist *t = tourist_on((itinerary){"size=4x3 fleet=2,1,1 touch=sides", 1000, 2});
    for (int round = 0; round < rounds(1 << KINDS); round++) {
        int gone = round * 1021 % (1 << KINDS);
        uint64_t portraits[KINDS];
        take_tour(t);
        for (int kind = 0; kind < KINDS; kind++)
            portraits[kind] = portrait_of_kind(&t->is, kind);
        for (int kind = 0; kind < KINDS; kind++)
            if (gone >> kind & 1)
                free_kind(&t->is, kind);
        for (int kind = 0; kind < KINDS; kind++)
            REQUIRE(gone >> kind & 1 || portrait_of_kind(&t->is, kind) == portraits[kind]);
        go_home(t);
    }
}
END_TEST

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

START_TEST(a_default_game_takes_about_four_kilobytes)
{
    ledger books = {0};
    bship_rules *rules;
    OK(ledger_rules(&books, TEXT("russian"), &rules, NULL));
    size_t before = books.bytes;
    new_game(keep_rules(rules), NULL, NULL);
    ck_assert_uint_lt(books.bytes - before, 5000);
    free_kept();
}
END_TEST

START_TEST(a_handle_uses_only_the_allocator_of_its_own_rules)
{
    ledger books[2] = {{0}};
    world is = {0};
    for (int i = 0; i < 2; i++) {
        OK(ledger_rules(&books[i], TEXT("fleet=1"), &is.rules[i], NULL));
        OK(bship_game_new(is.rules[i], NULL, NULL, 0, &is.game[i]));
    }
    OK(bship_game_show_fleet(is.game[0], 0, fleet_drawn(is.rules[1], "a.b")));
    OK(bship_game_show_fleet(is.game[1], 1, fleet_drawn(is.rules[1], "a.b")));
    OK(bship_fleet_new(is.rules[0], &is.fleet[0]));
    OK(bship_game_fleet(is.game[1], BSHIP_VIEWER_HOST, 1, is.fleet[0]));
    free_kept();
    bship_game_free(is.game[1]);
    is.game[1] = NULL;
    free_kind(&is, KIND_rules);
    ck_assert_int_eq(books[1].blocks, 0);
    free_world(&is);
    ck_assert_int_eq(books[0].blocks, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    const int tours = COUNT_OF(short_tours);
    keep_handles(tests);
    tcase_add_test(tests, the_tour_calls_every_export);
    tcase_add_loop_test(tests, any_allocation_may_fail_and_nothing_is_lost_or_changed, 0, tours);
    tcase_add_loop_test(tests, any_required_pointer_may_be_null_and_nothing_is_changed, 0, 2);
    tcase_add_test(tests, handles_outlive_any_others);
    tcase_add_loop_test(tests, every_call_fits_a_small_stack, 0, COUNT_OF(long_tours) + tours);
    tcase_add_loop_test(tests, threads_share_rules, 0, tours);
    tcase_add_loop_test(tests, threads_read_the_same_handles_and_any_of_them_frees_the_rules, 0,
                        tours);
    tcase_add_test(tests, a_default_game_takes_about_four_kilobytes);
    tcase_add_test(tests, a_handle_uses_only_the_allocator_of_its_own_rules);
    add_secrecy_tests(tests);
}
