/* Master's parts, each against a plain version or the exact odds. */

#include "game/board.h"
#include "master/suite.h"
#include "strategy/master/layouts.h"
#include "strategy/master/master.h"

#include <math.h>

enum { NO_LIMIT = 1 << 23 };

START_TEST(integer_logarithms_follow_the_real_ones)
{
    bship_random random = {1};
    for (int i = 0; i < 10000; i++) {
        uint64_t value = (bship_random_next(&random) >> (18 + i % 46)) + 1;
        double log = log2((double)value);
        REQUIRE(fabs((double)bship_log_of(value) / BSHIP_DOUBLING - log) < 0.002);
        double power = (double)bship_exp((bship_log)lround(log * BSHIP_DOUBLING));
        REQUIRE(fabs(power - (double)value) <= 1 + 0.001 * (double)value);

        bship_log other = bship_random_below(&random, 46 * BSHIP_DOUBLING);
        double sum = log2((double)value + exp2((double)other / BSHIP_DOUBLING));
        REQUIRE(fabs((double)bship_log_add(bship_log_of(value), other) / BSHIP_DOUBLING - sum) <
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

START_TEST(moulds_and_images_agree_with_the_geometry)
{
    for (int round = 0; round < rounds(200); round++) {
        bship_random random = {round};
        variant played = random_variant(&random, BSHIP_MAX_SIDE);
        const bship_rules *rules = played.rules;
        const bship_grid *grid = ((bship_master *)new_master(rules, 1)->user)->grid;
        bship_berth berth = any_berth(&played, &random);
        const bship_mould *mould = &grid->moulds[berth.orientation];
        bship_field traced = {0};
        bship_field_add(traced, grid->spot_of[berth.anchor], mould->body, 3);
        bship_field_add(traced, grid->spot_of[berth.anchor], mould->sides, 2);
        bship_field_add(traced, grid->spot_of[berth.anchor], mould->corners, 1);

        int image = round % bship_image_count(rules);
        bship_berth turned = bship_berth_image(rules, berth, image);
        for (int cell = 0; cell < rules->cells; cell++) {
            int distance = distance_to(rules, berth, cell);
            SAME(traced[grid->spot_of[cell]], bship_max(3 - distance, 0));
            SAME(distance_to(rules, turned, bship_cell_image(rules, cell, image)), distance);
        }
        free_kept();
    }
}
END_TEST

static bship_belief *belief_in(bship_strategy *strategy, const bship_chart *chart)
{
    bship_master *master = strategy->user;
    bship_belief_form(master->belief, chart, &master->prior, (bship_care){4, NO_LIMIT});
    return master->belief;
}

static int next_shot(bship_strategy *shooter, const bship_chart *chart, uint64_t seed)
{
    int32_t cell;
    MUST(bship_strategy_aim(shooter, chart, seed, &cell, 1));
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
            bship_layouts *layouts = bship_layouts_list(belief_in(master, chart), MOST);
            bship_odds *odds = NULL;
            if (layouts->count > 0) {
                MUST(bship_odds_new(chart, NULL, 0, &odds, NULL));
                SAME(layouts->count, (long long)bship_odds_layouts(odds));
                compared++;
            }
            bship_odds_free(odds);
            bship_release(bship_rules_allocator(played.rules), layouts);
        }
        free_kept();
    }
    REQUIRE(compared > rounds(200));
}
END_TEST

START_TEST(an_imagined_answer_is_the_one_that_a_board_gives)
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
                bship_imagine_answer(chart, bship_layout_berth(rules, &layout, cell), cell, wreck);
            SAME(imagined.kind, bship_board_resolve(board, cell));
            bship_compact_reply heard = bship_chart_reply_to(chart, chart->replies - 1);
            SAME(imagined.size, heard.size);
            SAME(!imagined.wreck, !heard.wreck);
            REQUIRE(!heard.wreck || memcmp(wreck, heard.wreck, rules->words * sizeof *wreck) == 0);
            /* Either of two like ships may be the first to be named. */
            SAME(imagined.ship == BSHIP_NONE, heard.ship == BSHIP_NONE);
            REQUIRE(heard.ship == BSHIP_NONE ||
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
    MUST(bship_odds_new(chart, NULL, 0, &odds, NULL));
    REQUIRE(bship_odds_is_exact(odds));
    MUST(bship_odds_view(odds, BSHIP_NONE, errors, BSHIP_MAX_CELLS));
    bship_odds_free(odds);
    for (const bship_suspect *suspect = belief->suspects; suspect < belief->end; suspect++)
        for (int i = 0; i < bship_berth_size(rules, suspect->berth); i++)
            errors[bship_berth_cell(rules, suspect->berth, i)] -=
                (double)suspect->chance / BSHIP_CERTAIN;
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
    tcase_add_test(tests, moulds_and_images_agree_with_the_geometry);
    tcase_add_test(tests, as_many_layouts_are_listed_as_the_odds_count);
    tcase_add_test(tests, an_imagined_answer_is_the_one_that_a_board_gives);
    tcase_add_loop_test(tests, a_belief_is_close_to_the_exact_odds, 0, COUNT_OF(beliefs));
}
