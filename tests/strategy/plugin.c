/* Strategies of the host's own, none of whose answers is trusted. */

#include "strategy/suite.h"

#include <string.h>

typedef struct {
    bship_status status;
    cell_list aim;
    int placed_at; /* The column of the second of two singles. */
    int learned, forgotten, destroyed;
    uint64_t seed;
    const bship_fleet *shown;
    bship_launch launch;
} script;

static bship_status aim_as_told(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,
                                int32_t count)
{
    script *told = user;
    (void)chart;
    told->seed = seed;
    for (int i = 0; i < count && i < told->aim.count; i++)
        cells[i] = told->aim.cell[i];
    return told->status;
}

static bship_status place_as_told(void *user, uint64_t seed, bship_fleet *fleet)
{
    script *told = user;
    told->seed = seed;
    FAILS(bship_fleet_position(fleet, 0, NULL, NULL, NULL), NOT_PLACED);
    OK(bship_fleet_place(fleet, 0, 0, 0, 0));
    OK(bship_fleet_place(fleet, 1, 0, told->placed_at, 0));
    if (told->aim.count > 0)
        OK(bship_fleet_draw(fleet, BSHIP_NONE, told->aim.cell, told->aim.count));
    return told->status;
}

static bship_status learn_as_told(void *user, const bship_chart *own_shots,
                                  const bship_chart *their_shots, const bship_fleet *their_fleet)
{
    script *told = user;
    told->learned += 10 * bship_chart_shots(own_shots) + bship_chart_shots(their_shots);
    told->shown = their_fleet;
    return told->status;
}

static void count_forgetting(void *user)
{
    ((script *)user)->forgotten++;
}

static void count_destroying(void *user)
{
    ((script *)user)->destroyed++;
}

static const bship_plugin scripted = {sizeof scripted, aim_as_told,      place_as_told,
                                      learn_as_told,   count_forgetting, count_destroying};

static bship_rules *rules;
static script *told;

static bship_strategy *scripted_strategy(const bship_plugin *plugin)
{
    bship_strategy *strategy;
    rules = new_rules("size=4x2 fleet=1,1 turn=salvo:2 repeat=waste");
    told = new_memory(sizeof *told);
    OK(bship_strategy_new_plugin(rules, plugin, told, &strategy));
    return keep_strategy(strategy);
}

START_TEST(nonsense_from_aim_is_refused)
{
    static const struct {
        int count;
        cell_list aim;
        bship_status status;
    } nonsense[] = {
        {1, {1, {-1}}, 0},   {1, {1, {8}}, 0},    {1, {1, {INT32_MAX}}, 0},
        {1, {1, {0}}, 0},    {1, {1, {1}}, 0},    {1, {0, {0}}, 0},
        {2, {2, {2, 2}}, 0}, {2, {2, {2, 8}}, 0}, {2, {2, {2, 1}}, 0},
        {2, {1, {2}}, 0},    {1, {1, {2}}, -7},   {1, {1, {2}}, BSHIP_ERROR_MEMORY},
    };
    bship_strategy *strategy = scripted_strategy(&scripted);
    bship_chart *chart = chart_after(rules, fleet_drawn(rules, "a..b"), "A1");
    for (int i = 0; i < COUNT_OF(nonsense); i++) {
        int32_t cells[2] = {2, 3};
        told->aim = nonsense[i].aim;
        told->status = nonsense[i].status;
        trying("case %d", i);
        ck_assert_int_eq(bship_strategy_aim(strategy, chart, 0, cells, nonsense[i].count),
                         BSHIP_ERROR_STRATEGY);
    }
    int32_t cells[2];
    *told = (script){.aim = {2, {7, 2}}};
    OK(bship_strategy_aim(strategy, chart, 0, cells, 2));
    ck_assert(cells[0] == 7 && cells[1] == 2);
}
END_TEST

START_TEST(the_seed_differs_from_move_to_move)
{
    bship_strategy *strategy = scripted_strategy(&scripted);
    int32_t cell;
    told->aim = (cell_list){1, {7}};
    OK(bship_strategy_aim(strategy, new_chart(rules), 9, &cell, 1));
    uint64_t first = told->seed;
    OK(bship_strategy_aim(strategy, chart_after(rules, fleet_drawn(rules, "a..b"), "B1"), 9, &cell,
                          1));
    ck_assert_uint_ne(told->seed, first);
}
END_TEST

START_TEST(a_bad_placement_leaves_the_fleet_as_it_was)
{
    bship_strategy *strategy = scripted_strategy(&scripted);
    bship_fleet *fleet = fleet_drawn(rules, ".... a..b");
    const script faults[] = {
        {.placed_at = 1},
        {.placed_at = 4},
        {.placed_at = 2, .aim = {1, {7}}},
        {.placed_at = 2, .status = BSHIP_ERROR_DOES_NOT_FIT},
    };
    view seen;
    for (int i = 0; i < COUNT_OF(faults); i++) {
        *told = faults[i];
        FAILS(bship_strategy_place(strategy, 0, fleet), STRATEGY);
        OK(bship_fleet_view(fleet, seen.states, NULL, 8));
        expect_view(rules, seen, ".... +..+");
    }
    *told = (script){.placed_at = 2};
    OK(bship_strategy_place(strategy, 0, fleet));
    OK(bship_fleet_view(fleet, seen.states, NULL, 8));
    expect_view(rules, seen, "+.+.");
}
END_TEST

START_TEST(learning_gets_both_charts_and_only_a_legal_fleet)
{
    bship_strategy *strategy = scripted_strategy(&scripted);
    bship_fleet *fleet = fleet_drawn(rules, "a..b");
    bship_chart *own = chart_after(rules, fleet, "A1 D1");
    bship_chart *theirs = chart_after(rules, fleet, "B1");
    bship_chart *foreign = new_chart(new_rules("russian"));
    FAILS(bship_strategy_learn(strategy, own, theirs, fleet_drawn(rules, "ab")), ILLEGAL_FLEET);
    FAILS(bship_strategy_learn(strategy, foreign, theirs, fleet), OTHER_RULES);
    FAILS(bship_strategy_learn(strategy, own, foreign, fleet), OTHER_RULES);
    OK(bship_strategy_learn(strategy, own, theirs, fleet));
    ck_assert_int_eq(told->learned, 21);
    ck_assert_ptr_eq(told->shown, fleet);
    told->status = 1;
    FAILS(bship_strategy_learn(strategy, own, theirs, NULL), STRATEGY);
    ck_assert_ptr_null(told->shown);
    OK(bship_strategy_forget(strategy));
    ck_assert_int_eq(told->forgotten, 1);
}
END_TEST

START_TEST(only_aim_is_required)
{
    bship_strategy *strategy =
        scripted_strategy(&(bship_plugin){.struct_size = sizeof scripted, .aim = aim_as_told});
    bship_fleet *fleet = new_fleet(rules);
    OK(bship_strategy_place(strategy, 1, fleet));
    OK(bship_fleet_check(fleet));
    OK(bship_strategy_learn(strategy, new_chart(rules), new_chart(rules), fleet));
    OK(bship_strategy_forget(strategy));
    OK(bship_strategy_set(strategy, BSHIP_OPTION_SKILL, 5));
    OK(bship_strategy_read(strategy, TEXT(""), NULL));
    size_t length;
    FAILS(bship_strategy_write(strategy, NULL, 0, &length), BUFFER);
    ck_assert_uint_eq(length, 0);
}
END_TEST

START_TEST(destroy_is_called_once_and_never_on_failure)
{
    script counts = {0};
    bship_plugin plugin = scripted;
    bship_strategy *strategy;
    rules = new_rules("russian");
    plugin.struct_size = offsetof(bship_plugin, arm) - 1;
    FAILS(bship_strategy_new_plugin(rules, &plugin, &counts, &strategy), RANGE);
    plugin = (bship_plugin){sizeof plugin, .destroy = count_destroying};
    FAILS(bship_strategy_new_plugin(rules, &plugin, &counts, &strategy), NULL);
    plugin = scripted;
    OK(bship_strategy_new_plugin(rules, &plugin, &counts, &strategy));
    memset(&plugin, 0, sizeof plugin);
    ck_assert_int_eq(counts.destroyed, 0);
    bship_strategy_free(strategy);
    ck_assert_int_eq(counts.destroyed, 1);
}
END_TEST

/* So a host that gives one seed to a fleet and to a plug-in does not give the fleet away. */
START_TEST(a_plugin_is_handed_only_seeds_that_are_derived_one_way)
{
    bship_strategy *strategy = scripted_strategy(&scripted);
    int32_t cell = 0;
    told->placed_at = 2;
    OK(bship_strategy_place(strategy, 42, new_fleet(rules)));
    ck_assert_uint_eq(told->seed, bship_seed_derive(42, 0, BSHIP_NONE, BSHIP_PURPOSE_PLACE));
    told->aim.count = 1;
    OK(bship_strategy_aim(strategy, new_chart(rules), 42, &cell, 1));
    ck_assert_uint_eq(told->seed, bship_seed_derive(42, 0, BSHIP_NONE, BSHIP_PURPOSE_AIM));
}
END_TEST

static bship_status arm_as_told(void *user, const bship_chart *chart, uint64_t seed,
                                bship_launch *launch)
{
    (void)chart;
    (void)seed;
    ck_assert_int_eq(launch->weapon, BSHIP_NONE);
    *launch = ((script *)user)->launch;
    return ((script *)user)->status;
}

static bship_strategy *armed_strategy(uint32_t struct_size)
{
    bship_strategy *strategy;
    bship_plugin plugin = {struct_size, aim_as_told, .arm = arm_as_told};
    rules = new_rules("size=4x2 fleet=1,1 land=D2 weapons=Dart:blast:#:1,Eye:show:#:1");
    told = new_memory(sizeof *told);
    OK(bship_strategy_new_plugin(rules, &plugin, told, &strategy));
    return keep_strategy(strategy);
}

START_TEST(nonsense_from_arm_is_refused_and_forfeits_a_game)
{
    enum { SIZE = sizeof(bship_launch), LAND = 7 };
    static const script nonsense[] = {
        {.launch = {SIZE, 2, 0, 0}},    {.launch = {SIZE, -2, 0, 0}},
        {.launch = {SIZE, 1, -1, 0}},   {.launch = {SIZE, 1, 8, 0}},
        {.launch = {SIZE, 1, 0, 4}},    {.launch = {SIZE, 1, 0, -1}},
        {.launch = {SIZE, 1, LAND, 0}}, {.launch = {SIZE, 0, 2, 0}},
        {.launch = {4, 1, 0, 0}},       {.launch = {SIZE, 1, 0, 0}, .status = BSHIP_ERROR_MEMORY},
    };
    bship_strategy *strategy = armed_strategy(sizeof(bship_plugin));
    bship_chart *chart = new_chart(rules);
    OK(bship_chart_launch(chart, &(bship_launch){SIZE, 0, 1, 0}));
    OK(bship_chart_record(chart, &(bship_reply){sizeof(bship_reply), 1, BSHIP_REPLY_MISS}));
    bship_launch launch = {SIZE, 5, 5, 5};
    for (int i = 0; i < COUNT_OF(nonsense); i++) {
        *told = nonsense[i];
        trying("case %d", i);
        FAILS(bship_strategy_arm(strategy, chart, 0, &launch), STRATEGY);
        ck_assert(launch.weapon == 5 && launch.cell == 5);
        bship_schedule schedule = {sizeof schedule, .games = 1};
        bship_result result = SIZED(bship_result);
        OK(bship_arena_shoot(strategy, NULL, NULL, 0, &schedule, &result));
        ck_assert_int_eq(result.outcome, BSHIP_OUTCOME_FORFEIT);
    }
    *told = (script){.launch = {SIZE, 1, 2, 3}};
    OK(bship_strategy_arm(strategy, chart, 0, &launch));
    ck_assert_mem_eq(&launch, &told->launch, sizeof launch);
}
END_TEST

START_TEST(a_plugin_from_before_weapons_only_fires)
{
    bship_strategy *strategy = armed_strategy(offsetof(bship_plugin, arm));
    bship_launch launch = SIZED(bship_launch);
    told->launch = launch;
    OK(bship_game_arm(new_game(rules, NULL, NULL), strategy, 0, &launch));
    ck_assert_int_eq(launch.weapon, BSHIP_NONE);
}
END_TEST

void add_plugin_tests(TCase *tests)
{
    tcase_add_test(tests, nonsense_from_aim_is_refused);
    tcase_add_test(tests, the_seed_differs_from_move_to_move);
    tcase_add_test(tests, a_bad_placement_leaves_the_fleet_as_it_was);
    tcase_add_test(tests, learning_gets_both_charts_and_only_a_legal_fleet);
    tcase_add_test(tests, nonsense_from_arm_is_refused_and_forfeits_a_game);
    tcase_add_test(tests, a_plugin_from_before_weapons_only_fires);
    tcase_add_test(tests, only_aim_is_required);
    tcase_add_test(tests, destroy_is_called_once_and_never_on_failure);
    tcase_add_test(tests, a_plugin_is_handed_only_seeds_that_are_derived_one_way);
}
