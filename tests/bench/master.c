/* What master costs: a game, its slowest move, and its memory. */

#include "bench.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEED = 20270102, MOST_GAMES = 200, ATTEMPTS = 3, DEFAULT_EFFORT = 100 };

static void play(bship_strategy *shooter, int games)
{
    static bship_result results[MOST_GAMES] = {{.struct_size = sizeof(bship_result)}};
    bship_schedule schedule = {.struct_size = sizeof schedule, .games = games, .seed = SEED};
    MUST(bship_arena_shoot(shooter, NULL, NULL, 0, &schedule, results));
}

static void play_many(void *shooter)
{
    play(shooter, MOST_GAMES);
}

static void time_games(const char *what, const char *line, int effort, double target)
{
    bship_rules *rules = bench_rules(line);
    bship_strategy *master;
    MUST(bship_strategy_new(rules, TEXT("master"), &master));
    MUST(bship_strategy_set(master, BSHIP_OPTION_EFFORT, effort));
    bench_report_time(what, bench_time(play_many, master) / MOST_GAMES, target);
    bship_strategy_free(master);
    bship_rules_free(rules);
}

typedef struct {
    bship_rules *rules;
    bship_strategy *master;
    double slowest;
} stopwatch;

/*
 * The first move of a game pays for making the strategy. A move is the same work every time, so a
 * record is timed again, and stands only if it was not the machine's doing.
 */
static bship_status timed_aim(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,
                              int32_t count)
{
    stopwatch *watch = user;
    double least = 1e9;
    for (int attempt = 0; attempt < ATTEMPTS && least > watch->slowest; attempt++) {
        double start = bench_now();
        if (bship_chart_replies(chart) == 0) {
            bship_strategy_free(watch->master);
            MUST(bship_strategy_new(watch->rules, TEXT("master"), &watch->master));
        }
        MUST(bship_strategy_aim(watch->master, chart, seed, cells, count));
        double seconds = bench_now() - start;
        least = seconds < least ? seconds : least;
    }
    watch->slowest = least > watch->slowest ? least : watch->slowest;
    return BSHIP_OK;
}

static void time_slowest_move(const char *name, const char *line, int games)
{
    stopwatch watch = {.rules = bench_rules(line)};
    bship_plugin plugin = {.struct_size = sizeof plugin, .aim = timed_aim};
    bship_strategy *timed;
    MUST(bship_strategy_new_plugin(watch.rules, &plugin, &watch, &timed));
    play(timed, games);

    char what[80];
    snprintf(what, sizeof what, "master's slowest move, %s", name ? name : line);
    bench_report_time(what, watch.slowest, 16e-3);
    bship_strategy_free(timed);
    bship_strategy_free(watch.master);
    bship_rules_free(watch.rules);
}

typedef struct {
    bship_strategy *master;
    bship_chart *chart;
    bship_fleet *fleet;
} lesson;

static void learn_once(void *user)
{
    lesson *game = user;
    MUST(bship_strategy_learn(game->master, game->chart, game->chart, game->fleet));
}

static void place_once(void *user)
{
    lesson *game = user;
    MUST(bship_strategy_place(game->master, SEED, game->fleet));
}

/* Neither is a move, so neither has a target. Both take longest with a full memory. */
static void time_between_games(const char *name, const char *line)
{
    enum { GAMES_REMEMBERED = 64 };
    bship_rules *rules = bench_rules(line);
    lesson game;
    MUST(bship_strategy_new(rules, TEXT("master"), &game.master));
    MUST(bship_chart_new(rules, &game.chart));
    MUST(bship_fleet_new(rules, &game.fleet));
    MUST(bship_chart_record(
        game.chart, &(bship_reply){.struct_size = sizeof(bship_reply), .kind = BSHIP_REPLY_MISS}));
    place_once(&game);
    for (int i = 0; i < GAMES_REMEMBERED; i++)
        learn_once(&game);

    char what[80];
    snprintf(what, sizeof what, "master learns a game, %s", name ? name : line);
    bench_report_time(what, bench_time(learn_once, &game), 0);
    snprintf(what, sizeof what, "master places a fleet, %s", name ? name : line);
    bench_report_time(what, bench_time(place_once, &game), 0);
    bship_fleet_free(game.fleet);
    bship_chart_free(game.chart);
    bship_strategy_free(game.master);
    bship_rules_free(rules);
}

typedef struct {
    size_t held, peak;
} scales;

typedef union {
    size_t size;
    max_align_t alignment;
} block_head;

static void *allocate_weighed(void *user, size_t size)
{
    scales *memory = user;
    block_head *head = malloc(sizeof *head + size);
    if (!head)
        return NULL;
    memory->held += head->size = size;
    memory->peak = memory->held > memory->peak ? memory->held : memory->peak;
    return head + 1;
}

static void release_weighed(void *user, void *block)
{
    scales *memory = user;
    block_head *head = (block_head *)block - 1;
    memory->held -= head->size;
    free(head);
}

/* The most that is held at once, rules and dealer included, from nothing to the end of a game. */
static void weigh_memory(const char *name, const char *line)
{
    scales memory = {0};
    bship_settings *settings;
    bship_rules *rules;
    bship_strategy *master;
    MUST(bship_settings_new(&settings));
    MUST(bship_settings_read(settings, TEXT(line), NULL));
    MUST(bship_settings_set_allocator(settings, allocate_weighed, release_weighed, &memory));
    MUST(bship_rules_new(settings, &rules, NULL));
    MUST(bship_strategy_new(rules, TEXT("master"), &master));
    play(master, 1);

    char what[80];
    snprintf(what, sizeof what, "master's memory, %s", name ? name : line);
    bench_report_at_most(what, (double)memory.peak / 1e6, "MB", 32);
    bship_strategy_free(master);
    bship_rules_free(rules);
    bship_settings_free(settings);
}

#define EIGHT_TIMES(ships)                                                                         \
    ships "," ships "," ships "," ships "," ships "," ships "," ships "," ships
#define ARMADA "size=26x26 fleet=" EIGHT_TIMES("5,4,3,3,2,2,1,1")

void bench_master(void)
{
    time_games("master, a russian game", "russian", DEFAULT_EFFORT, 20e-3);
    time_games("master, a hasbro game", "hasbro", DEFAULT_EFFORT, 30e-3);
    time_games("master, a hasbro game at the lowest effort", "hasbro", 1, 1.3e-3);

    for (int i = 0; bship_preset_name(i); i++)
        time_slowest_move(NULL, bship_preset_name(i), MOST_GAMES);
    time_slowest_move(NULL, "shape=bent", 20);
    time_slowest_move(NULL, "hasbro shape=bent reveal=hit", 20);
    time_slowest_move(NULL, "size=6x6 fleet=3,2,2,1,1", 100);
    time_slowest_move(NULL, "size=11x11", 50);
    time_slowest_move(NULL, "size=16x16", 10);
    time_slowest_move(NULL, "size=26x26", 2);
    time_slowest_move(NULL, "salvo size=26x26 shape=bent", 2);
    time_slowest_move("26x26, bent, a salvo of 676",
                      "size=26x26 shape=bent turn=salvo:676 fleet=5,4,3,2,1", 2);
    time_slowest_move("26x26, 64 ships", ARMADA, 2);
    time_slowest_move("the same, bent, in salvoes", ARMADA " shape=bent touch=sides turn=salvo", 2);
    time_slowest_move("the same, bent, told only of hits",
                      ARMADA " shape=bent touch=sides reveal=hit", 1);

    time_between_games(NULL, "russian");
    time_between_games(NULL, "hasbro shape=bent");
    time_between_games(NULL, "size=26x26");
    time_between_games("26x26, 64 ships, bent", ARMADA " shape=bent");

    for (int i = 0; bship_preset_name(i); i++)
        weigh_memory(NULL, bship_preset_name(i));
    weigh_memory("26x26, 64 ships, bent", ARMADA " shape=bent turn=salvo");
}
