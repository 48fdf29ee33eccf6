/* Master's parts, each against a plain version or the exact odds. */

#include "game/board.h"
#include "strategy/master/aim/layouts.h"
#include "strategy/master/master.h"
#include "strategy/master/suite.h"

#include <math.h>

START_TEST(integer_logarithms_follow_the_real_ones)
{
    bship_random random = {1};
    for (int i = 0; i < 10000; i++) {
        uint64_t value = (bship_random_next(&random) >> (18 + i % 46)) + 1;
        double log = log2((double)value);
        ck_assert(fabs((double)bship_log_of(value) / BSHIP_LOG_ONE - log) < 0.002);
        double power = (double)bship_exp((bship_log)lround(log * BSHIP_LOG_ONE));
        ck_assert(fabs(power - (double)value) <= 1 + 0.001 * (double)value);

        bship_log other = bship_random_below(&random, 46 * BSHIP_LOG_ONE);
        double sum = log2((double)value + exp2((double)other / BSHIP_LOG_ONE));
        ck_assert(fabs((double)bship_log_add(bship_log_of(value), other) / BSHIP_LOG_ONE - sum) <
                  0.004);
    }
}
END_TEST

static bship_berth any_berth(const variant *played, bship_random *random)
{
    const bship_fleet *fleet =
        fleet_dealt(played->rules, played->dealer, bship_random_next(random));
    return bship_fleet_berth(fleet, bship_random_below(random, played->ships));
}

/* The least squared distance from a berth to a cell. */
static int distance_to(const bship_rules *rules, bship_berth berth, int cell)
{
    int least = INT32_MAX;
    for (int i = 0; i < bship_berth_size(rules, berth); i++) {
        bship_point from = bship_point_of(rules, bship_berth_cell(rules, berth, i));
        bship_point to = bship_point_of(rules, cell);
        int across = from.column - to.column;
        int down = from.row - to.row;
        least = bship_min(least, across * across + down * down);
    }
    return least;
}

START_TEST(stencils_and_symmetries_agree_with_the_geometry)
{
    for (int round = 0; round < rounds(200); round++) {
        bship_random random = {round};
        variant played = random_variant(&random, BSHIP_MAX_SIDE);
        const bship_rules *rules = played.rules;
        const bship_padded_board *padded = ((bship_master *)new_master(rules, 1)->user)->padded;
        bship_berth berth = any_berth(&played, &random);
        const bship_stencil *stencil = &padded->stencils[berth.orientation];
        bship_cell_array traced = {0};
        bship_array_add(traced, padded->place_of[berth.anchor], stencil->body, 3);
        bship_array_add(traced, padded->place_of[berth.anchor], stencil->sides, 2);
        bship_array_add(traced, padded->place_of[berth.anchor], stencil->corners, 1);

        int symmetry = round % bship_symmetry_count(rules);
        bship_berth turned = bship_reflect_berth(rules, berth, symmetry);
        for (int cell = 0; cell < rules->cells; cell++) {
            int distance = distance_to(rules, berth, cell);
            ck_assert_int_eq(traced[padded->place_of[cell]], bship_max(3 - distance, 0));
            ck_assert_int_eq(distance_to(rules, turned, bship_reflect_cell(rules, cell, symmetry)),
                             distance);
        }
        free_kept();
    }
}
END_TEST

static bship_belief *belief_in(bship_strategy *strategy, const bship_chart *chart)
{
    bship_master *master = strategy->user;
    bship_belief_form(master->aimer->belief, chart, &master->learner->prior,
                      (bship_work_limits){4, BSHIP_EVERY_BERTH});
    return master->aimer->belief;
}

static int next_shot(bship_strategy *shooter, const bship_chart *chart, uint64_t seed)
{
    int32_t cell;
    OK(bship_strategy_aim(shooter, chart, seed, &cell, 1));
    return cell;
}

/* Random fire leaves many ships wounded at once, which is the hard case. */
static bship_strategy *some_shooter(const bship_rules *rules, int round)
{
    return new_strategy(rules, round % 2 ? "random" : "easy");
}

START_TEST(as_many_layouts_are_listed_as_the_odds_count)
{
    enum { MOST = 2000 };
    int compared = 0;
    for (int round = 0; round < rounds(200); round++) {
        bship_random random = {round};
        variant played = random_variant(&random, 6);
        bship_board *board = new_board(fleet_dealt(played.rules, played.dealer, round));
        const bship_chart *chart = board->chart;
        bship_strategy *master = new_master(played.rules, 1);
        bship_strategy *shooter = some_shooter(played.rules, round);
        for (; chart->afloat > 0; bship_board_resolve(board, next_shot(shooter, chart, round))) {
            trying("round %d after %d shots: %s", round, chart->replies, played.line);
            bship_layouts *layouts =
                bship_layouts_list(belief_in(master, chart), &(bship_prior){0}, MOST);
            bship_odds *odds = NULL;
            if (layouts->count > 0) {
                OK(bship_odds_new(chart, NULL, 0, &odds, NULL));
                ck_assert_int_eq(layouts->count, (long long)bship_odds_layouts(odds));
                compared++;
            }
            bship_odds_free(odds);
            bship_release(bship_rules_allocator(played.rules), layouts);
        }
        free_kept();
    }
    ck_assert(compared > rounds(200));
}
END_TEST

START_TEST(an_imagined_reply_is_the_one_that_a_board_gives)
{
    for (int round = 0; round < rounds(300); round++) {
        bship_random random = {round};
        variant played = random_variant(&random, 12);
        const bship_rules *rules = played.rules;
        bship_board *board = new_board(fleet_dealt(rules, played.dealer, round));
        const bship_chart *chart = board->chart;
        const bship_layout layout = {.berths = board->berths, .ships = played.ships};
        bship_strategy *shooter = some_shooter(rules, round);
        while (chart->afloat > 0) {
            int cell = next_shot(shooter, chart, round);
            bship_cellset wreck;
            bship_compact_reply imagined =
                bship_imagine_reply(chart, bship_layout_berth(rules, &layout, cell), cell, wreck);
            ck_assert_int_eq(imagined.kind, bship_board_resolve(board, cell));
            bship_compact_reply heard = bship_chart_reply_to(chart, chart->replies - 1);
            ck_assert_int_eq(imagined.size, heard.size);
            ck_assert_int_eq(!imagined.wreck, !heard.wreck);
            ck_assert(!heard.wreck ||
                      memcmp(wreck, heard.wreck, rules->words * sizeof *wreck) == 0);
            /* Either of two like ships may be the first to be named. */
            ck_assert_int_eq(imagined.ship == BSHIP_NONE, heard.ship == BSHIP_NONE);
            ck_assert(heard.ship == BSHIP_NONE ||
                      rules->class_of[imagined.ship] == rules->class_of[heard.ship]);
        }
        free_kept();
    }
}
END_TEST

static const struct {
    const char *line;
    double error; /* Of a cell's chance, on average. */
} beliefs[] = {
    {"size=7x6 fleet=4", 0.0005},
    {"size=7x6 fleet=4 shape=bent reveal=hit", 0.0005},
    {"size=7x7 fleet=4,3,2,2,1,1", 0.015},
    {"size=7x7 fleet=3,3,2,1 touch=corners reveal=hit", 0.03},
    {"hasbro size=7x7 fleet=4,3,3,2", 0.015},
    {"hasbro size=7x7 fleet=4,3,3,2 reveal=hit", 0.015},
    {"hasbro size=7x7 fleet=4,3,3,2 reveal=sunk", 0.015},
    {"hasbro size=7x7 fleet=4,3,3,2 reveal=ship", 0.015},
};

static double error_of_belief(const bship_belief *belief, const bship_chart *chart)
{
    const bship_rules *rules = chart->rules;
    double errors[BSHIP_MAX_CELLS];
    bship_odds *odds;
    OK(bship_odds_new(chart, NULL, 0, &odds, NULL));
    ck_assert(bship_odds_is_exact(odds));
    OK(bship_odds_view(odds, BSHIP_NONE, errors, BSHIP_MAX_CELLS));
    bship_odds_free(odds);
    for (const bship_candidate *candidate = belief->candidates; candidate < belief->end;
         candidate++)
        for (int i = 0; i < bship_berth_size(rules, candidate->berth); i++)
            errors[bship_berth_cell(rules, candidate->berth, i)] -=
                (double)candidate->chance / BSHIP_CERTAIN;
    double sum = 0;
    FOR_EACH_CELL (cell, chart->unknown, rules->words)
        sum += fabs(errors[cell]);
    return sum / bship_chart_unknown(chart);
}

START_TEST(a_belief_is_close_to_the_exact_odds)
{
    variant played = variant_named(beliefs[_i].line);
    bship_strategy *master = new_master(played.rules, 1);
    double error = 0;
    int positions = 0;
    for (int round = 0; round < 4; round++) {
        bship_board *board = new_board(fleet_dealt(played.rules, played.dealer, round));
        const bship_chart *chart = board->chart;
        bship_strategy *shooter = some_shooter(played.rules, round);
        for (; chart->afloat > 0; positions++) {
            error += error_of_belief(belief_in(master, chart), chart);
            bship_board_resolve(board, next_shot(shooter, chart, round));
        }
    }
    ck_assert_double_lt(error / positions, beliefs[_i].error);
}
END_TEST

void add_part_tests(TCase *tests)
{
    tcase_add_test(tests, integer_logarithms_follow_the_real_ones);
    tcase_add_test(tests, stencils_and_symmetries_agree_with_the_geometry);
    tcase_add_test(tests, as_many_layouts_are_listed_as_the_odds_count);
    tcase_add_test(tests, an_imagined_reply_is_the_one_that_a_board_gives);
    tcase_add_loop_test(tests, a_belief_is_close_to_the_exact_odds, 0, COUNT_OF(beliefs));
}
