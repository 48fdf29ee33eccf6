/* battleship-arena: measures one strategy, or has two duel. */

#include "arena/progress.h"
#include "arena/score.h"
#include "common/clocks.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    GAMES,
    SEED,
    FIRST_GAME,
    JOBS,
    EFFORT,
    SKILL,
    WARINESS,
    FLEETS,
    PLACER,
    MATCH,
    TIME_MOVES,
    CSV,
    JSON
};

static const command_spec arena = {
    .name = "battleship-arena",
    .usage = "[OPTION]... NAME [NAME]",
    .summary = "Count the shots that a strategy needs to sink a fleet, or have two duel.\n"
               "A NAME is random, easy, hard, checkerboard, expert or master.",
    .least_operands = 1,
    .most_operands = 2,
    .options = {
        [GAMES] = {"games", "N", "play N games (1000)"},
        [SEED] = {"seed", "S", "the seed of the whole run (1)"},
        [FIRST_GAME] = {"first-game", "K", "start at game K, to run a slice (0)"},
        [JOBS] = {"jobs", "J", "play on J threads; the results are the same (1)"},
        [EFFORT] = {"effort", "E", "master's work a move, 1 to 1000000 (100)"},
        [SKILL] = {"skill", "N", "master's skill, 0 to 100 (100)"},
        [WARINESS] = {"wariness", "N", "master's guard against hidden fleets, 0 to 100 (100)"},
        [FLEETS] = {"fleets", "FILE", "shoot at these fleets, in order, round and round"},
        [PLACER] = {"placer", "NAME", "shoot at that strategy's fleets"},
        [MATCH] = {"match", "M", "strategies keep what they learn for M games (1)"},
        [TIME_MOVES] = {"time-moves", NULL, "report each player's slowest move"},
        [CSV] = {"csv", NULL, "print a row for each game"},
        [JSON] = {"json", NULL, "print the totals as JSON"},
    }};

/* The shots of this many games fit in 64 bits. */
static const uint64_t most_games = 1000000000000;

typedef struct {
    score scores;
    progress_bar bar;
    bool csv;
    bool shows_progress;
} run_output;

static void take_result(void *user, uint64_t game, const bship_result *result)
{
    run_output *output = user;
    score_add(&output->scores, game, result);
    if (output->csv)
        print_csv_row(output->scores.plan, game, result);
    if (output->shows_progress)
        progress_show(&output->bar, output->scores.games);
}

static tournament read_plan(const command_line *line, const bship_rules *rules)
{
    const char *const *options = line->options;
    refuse_together(line, CSV, JSON);
    refuse_together(line, FLEETS, PLACER);
    if (line->operands[1] && (options[FLEETS] || options[PLACER]))
        give_up("in a duel each side places its own fleet; leave out --fleets and --placer");
    tournament plan = {
        .rules = rules,
        .names = {line->operands[0], line->operands[1]},
        .placer = options[PLACER],
        .seed = number_option(line, SEED, 0, UINT64_MAX, 1),
        .first_game = number_option(line, FIRST_GAME, 0, UINT64_MAX - 2 * most_games, 0),
        .games = number_option(line, GAMES, 1, most_games, 1000),
        .match = number_option(line, MATCH, 1, most_games, 1),
        .jobs = (int)number_option(line, JOBS, 1, 1024, 1),
        .effort = options[EFFORT] ? (int)number_option(line, EFFORT, 1, 1000000, 0) : BSHIP_NONE,
        .skill = options[SKILL] ? (int)number_option(line, SKILL, 0, 100, 0) : BSHIP_NONE,
        .wariness = options[WARINESS] ? (int)number_option(line, WARINESS, 0, 100, 0) : BSHIP_NONE,
        .time_moves = options[TIME_MOVES] != NULL};

    /* A wrong name is refused here once, and not by every job. */
    const char *names[] = {plan.names[0], plan.names[1], plan.placer};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (names[i])
            bship_strategy_free(strategy_named(rules, names[i]));
    if (options[FLEETS])
        plan.fleets = load_fleet_file(line, rules, options[FLEETS]);
    return plan;
}

int main(int argc, char **argv)
{
    command_line line = read_command_line(&arena, argc, argv);
    bship_rules *rules = rules_option(&line);
    tournament plan = read_plan(&line, rules);

    bool csv = line.options[CSV] != NULL;
    run_output output = {.scores = {.plan = &plan},
                         .bar = {.total = plan.games, .started = wall_seconds()},
                         .csv = csv,
                         .shows_progress =
                             isatty(STDERR_FILENO) && !(csv && isatty(STDOUT_FILENO))};
    play_tournament(&plan, take_result, &output, output.scores.slowest);
    output.scores.seconds = wall_seconds() - output.bar.started;
    progress_erase(&output.bar);
    if (line.options[JSON])
        print_json(&output.scores);
    else if (!csv)
        print_table(&output.scores);

    free(plan.fleets.positions);
    bship_rules_free(rules);
    return finish(EXIT_YES);
}
