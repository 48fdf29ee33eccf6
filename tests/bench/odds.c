/* Odds, each time from cold: nothing is kept between calls. */

#include "bench.h"

#include <math.h>
#include <stdio.h>

enum { OPENINGS = 10, MIDDLE_GAMES = 200, PUZZLES = 100 };

typedef struct {
    bship_chart *chart;
    bship_limits limits;
    double view[BSHIP_MAX_CELLS];
    int exact;
} question;

static double time_odds(question *asked)
{
    bship_odds *odds = NULL;
    double start = bench_now();
    MUST(bship_odds_new(asked->chart, &asked->limits, 1, &odds, NULL));
    double seconds = bench_now() - start;
    MUST(bship_odds_view(odds, BSHIP_NONE, asked->view, BSHIP_MAX_CELLS));
    asked->exact = bship_odds_is_exact(odds);
    bship_odds_free(odds);
    return seconds;
}

/* The better of two tries, since other programs can only add time. */
static double time_exact(question *asked)
{
    double seconds = fmin(time_odds(asked), time_odds(asked));
    MUST(asked->exact ? BSHIP_OK : BSHIP_ERROR_UNDECIDED);
    return seconds;
}

static question empty_board(const bship_rules *rules)
{
    question asked = {.limits.struct_size = sizeof(bship_limits)};
    MUST(bship_chart_new(rules, &asked.chart));
    return asked;
}

/* Opening 0 is the empty board; the others have one to three misses. */
static void miss_at_random(bship_chart *chart, bship_strategy *random, int opening)
{
    MUST(bship_chart_reset(chart));
    for (int i = 0; opening > 0 && i <= opening % 3; i++) {
        bship_reply miss = {.struct_size = sizeof miss, .kind = BSHIP_REPLY_MISS};
        MUST(bship_strategy_aim(random, chart, (uint64_t)opening, &miss.cell, 1));
        MUST(bship_chart_record(chart, &miss));
    }
}

static void play_as_expert(const bship_rules *rules, bship_chart *chart, int game, int shots)
{
    bship_strategy *expert = NULL;
    bship_fleet *fleet = NULL;
    bship_board *board = NULL;
    MUST(bship_strategy_new(rules, TEXT("expert"), &expert));
    MUST(bship_fleet_new(rules, &fleet));
    MUST(bship_fleet_fill(fleet, (uint64_t)game));
    MUST(bship_board_new(fleet, &board));
    MUST(bship_chart_reset(chart));
    for (int i = 0; i < shots; i++) {
        bship_reply reply = {.struct_size = sizeof reply};
        MUST(bship_strategy_aim(expert, chart, (uint64_t)game, &reply.cell, 1));
        MUST(bship_board_fire(board, reply.cell, &reply));
        MUST(bship_chart_record(chart, &reply));
    }
    bship_board_free(board);
    bship_fleet_free(fleet);
    bship_strategy_free(expert);
}

/* Keeps the worst time, and the worst error of any cell, of an answer that is to fit a frame. */
static void try_in_a_frame(const question *exact, double *seconds, double *error)
{
    question quick = *exact;
    quick.limits.work = BSHIP_FRAME_WORK;
    *seconds = fmax(*seconds, fmin(time_odds(&quick), time_odds(&quick)));
    for (int cell = 0; cell < BSHIP_MAX_CELLS; cell++)
        *error = fmax(*error, fabs(quick.view[cell] - exact->view[cell]));
}

static void bench_preset(const char *preset, double opening_target, int shots, double middle_target)
{
    bship_rules *rules = bench_rules(preset);
    bship_strategy *random = NULL;
    question asked = empty_board(rules);
    double opening = 0;
    double middle = 0;
    double frame = 0;
    double error = 0;
    MUST(bship_strategy_new(rules, TEXT("random"), &random));
    for (int i = 0; i < OPENINGS; i++) {
        miss_at_random(asked.chart, random, i);
        opening = fmax(opening, time_exact(&asked));
        try_in_a_frame(&asked, &frame, &error);
    }
    for (int game = 0; game < MIDDLE_GAMES; game++) {
        play_as_expert(rules, asked.chart, game, shots);
        middle += time_exact(&asked) / MIDDLE_GAMES;
        try_in_a_frame(&asked, &frame, &error);
    }

    char what[100];
    (void)snprintf(what, sizeof what, "%s, worst opening", preset);
    bench_report_time(what, opening, opening_target);
    (void)snprintf(what, sizeof what, "%s, mean after %d of expert's shots", preset, shots);
    bench_report_time(what, middle, middle_target);
    (void)snprintf(what, sizeof what, "%s, worst of all those in a frame", preset);
    bench_report_time(what, frame, 5e-3);
    bench_report_at_most("and its worst cell is out", error, "in probability", 0.02);
    bship_strategy_free(random);
    bship_chart_free(asked.chart);
    bship_rules_free(rules);
}

static void bench_empty_board(const char *what, const char *line, double target)
{
    bship_rules *rules = bench_rules(line);
    question asked = empty_board(rules);
    double seconds = time_odds(&asked);
    char label[100];
    (void)snprintf(label, sizeof label, "%s, %s", what ? what : line,
                   asked.exact ? "exact" : "estimated");
    bench_report_time(label, seconds, target);
    bship_chart_free(asked.chart);
    bship_rules_free(rules);
}

/* Replaces a chart with the sums of the rows and columns of a fleet on a square board. */
static void add_sums(bship_chart *chart, const bship_fleet *fleet, int side)
{
    uint8_t states[BSHIP_MAX_CELLS];
    MUST(bship_fleet_view(fleet, states, NULL, BSHIP_MAX_CELLS));
    MUST(bship_chart_reset(chart));
    for (int line = 0; line < 2 * side; line++) {
        int32_t cells[BSHIP_MAX_SIDE];
        int sum = 0;
        for (int i = 0; i < side; i++) {
            cells[i] = line < side ? line * side + i : i * side + line - side;
            sum += states[cells[i]] == BSHIP_CELL_INTACT;
        }
        MUST(bship_chart_add_clue(chart, cells, side, sum, sum));
    }
}

/* Whether a puzzle with no given cells has one solution or more. */
static void bench_puzzles(const char *what, const char *line)
{
    bship_rules *rules = bench_rules(line);
    question asked = empty_board(rules);
    bship_fleet *fleets[2];
    double seconds = 0;
    for (int i = 0; i < 2; i++)
        MUST(bship_fleet_new(rules, &fleets[i]));
    for (int puzzle = 0; puzzle < PUZZLES; puzzle++) {
        int32_t count = 0;
        MUST(bship_fleet_reset(fleets[0]));
        MUST(bship_fleet_fill(fleets[0], (uint64_t)puzzle));
        add_sums(asked.chart, fleets[0], bship_rules_get(rules, BSHIP_RULE_ROWS));
        double start = bench_now();
        MUST(bship_chart_layouts(asked.chart, NULL, fleets, 2, &count));
        seconds += bench_now() - start;
    }
    bench_report_time(what, seconds / PUZZLES, 0);
    for (int i = 0; i < 2; i++)
        bship_fleet_free(fleets[i]);
    bship_chart_free(asked.chart);
    bship_rules_free(rules);
}

void bench_odds(void)
{
    static const char *const others[] = {
        "shape=bent", "touch=corners",     "size=6x6 fleet=3,2,2,1,1", "size=11x11",
        "size=16x16", "hasbro size=16x16", "hasbro size=26x26"};
    bench_preset("hasbro", 44e-3, 10, 1e-3);
    bench_preset("russian", 250e-3, 16, 2e-3);
    bench_preset("german", 0, 16, 0);
    bench_empty_board(
        "26x26 with 40 ships",
        "size=26x26 "
        "fleet=4,4,4,4,3,3,3,3,3,3,3,3,2,2,2,2,2,2,2,2,2,2,2,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1",
        1);
    for (int i = 0; i < COUNT_OF(others); i++)
        bench_empty_board(NULL, others[i], 0);
    bench_puzzles("a 10x10 puzzle from its sums alone", "russian");
    bench_puzzles("a 14x14 puzzle from its sums alone",
                  "size=14x14 fleet=5,5,4,4,4,3,3,3,3,2,2,2,2,2,1,1,1,1,1,1");
}
