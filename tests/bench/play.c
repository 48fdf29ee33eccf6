/* Dealing, playing and copying. */

#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

enum { FLEETS = 1000 };

typedef struct {
    const char *line;
    bship_rules *rules;
    bship_dealer *dealer;
    bship_fleet *fleets[FLEETS];
    bship_strategy *strategy;
    bship_board *board;
    bship_chart *chart;
    bship_game *game;
    uint64_t seed;
    int games;
    bship_result results[FLEETS];
} table;

static table *set_table(const char *line, const char *strategy, int games)
{
    table *set = calloc(1, sizeof *set);
    MUST(set ? BSHIP_OK : BSHIP_ERROR_MEMORY);
    *set = (table){.line = line, .rules = bench_rules(line), .games = games};
    set->results[0].struct_size = sizeof(bship_result);
    MUST(bship_dealer_new(set->rules, NULL, &set->dealer));
    for (int i = 0; i < games; i++) {
        MUST(bship_fleet_new(set->rules, &set->fleets[i]));
        MUST(bship_dealer_deal(set->dealer, set->seed++, set->fleets[i]));
    }
    MUST(bship_strategy_new(set->rules, TEXT(strategy), &set->strategy));
    MUST(bship_board_new(set->fleets[0], &set->board));
    MUST(bship_chart_new(set->rules, &set->chart));
    MUST(bship_game_new(set->rules, set->fleets[0], set->fleets[1], 0, &set->game));
    return set;
}

static void clear_table(table *set)
{
    for (int i = 0; i < set->games; i++)
        bship_fleet_free(set->fleets[i]);
    bship_strategy_free(set->strategy);
    bship_board_free(set->board);
    bship_chart_free(set->chart);
    bship_game_free(set->game);
    bship_dealer_free(set->dealer);
    bship_rules_free(set->rules);
    free(set);
}

static void play_in_arena(void *context)
{
    table *set = context;
    bship_schedule schedule = {
        .struct_size = sizeof schedule, .games = set->games, .seed = set->seed++};
    MUST(bship_arena_shoot(set->strategy, NULL, (const bship_fleet *const *)set->fleets, set->games,
                           &schedule, set->results));
}

static void play_in_own_loop(void *context)
{
    table *set = context;
    bship_reply reply = {.struct_size = sizeof reply};
    for (int game = 0; game < set->games; game++, set->seed++) {
        MUST(bship_board_reset(set->board, set->fleets[game]));
        MUST(bship_chart_reset(set->chart));
        while (reply.kind != BSHIP_REPLY_SUNK || bship_chart_afloat(set->chart) > 0) {
            int32_t cell = 0;
            if (bship_strategy_aim(set->strategy, set->chart, set->seed, &cell, 1) ||
                bship_board_fire(set->board, cell, &reply) ||
                bship_chart_record(set->chart, &reply))
                MUST(BSHIP_ERROR_STRATEGY);
        }
    }
}

static void deal(void *context)
{
    table *set = context;
    MUST(bship_dealer_deal(set->dealer, set->seed++, set->fleets[0]));
}

static void play_turn(table *set, bship_game *game)
{
    int32_t cells[BSHIP_MAX_CELLS];
    int32_t count = 0;
    MUST(bship_game_aim(game, set->strategy, set->seed, cells, COUNT_OF(cells), &count));
    MUST(bship_game_fire_salvo(game, bship_game_turn(game), cells, count));
}

static void start_another_game(void *context)
{
    table *set = context;
    bship_game *game = NULL;
    MUST(bship_dealer_deal(set->dealer, set->seed++, set->fleets[0]));
    MUST(bship_dealer_deal(set->dealer, set->seed++, set->fleets[1]));
    MUST(bship_game_new(set->rules, set->fleets[0], set->fleets[1], 0, &game));
    play_turn(set, game);
    bship_game_free(game);
}

static void start_from_nothing(void *context)
{
    table *set = set_table(((const table *)context)->line, "expert", 2);
    play_turn(set, set->game);
    clear_table(set);
}

static void copy_game(void *context)
{
    bship_game *copy = NULL;
    MUST(bship_game_copy(((const table *)context)->game, &copy));
    bship_game_free(copy);
}

static void *allocate_counted(void *total, size_t size)
{
    *(size_t *)total += size;
    return malloc(size);
}

static void release_counted(void *total, void *memory)
{
    (void)total;
    free(memory);
}

static double megabytes_held(const table *set, int count)
{
    size_t total = 0;
    bship_settings *settings = NULL;
    bship_rules *rules = NULL;
    bship_game **games = calloc((size_t)count, sizeof(bship_game *));
    MUST(games ? bship_settings_new(&settings) : BSHIP_ERROR_MEMORY);
    MUST(bship_settings_set_allocator(settings, allocate_counted, release_counted, &total));
    MUST(bship_rules_new(settings, &rules, NULL));
    for (int i = 0; i < count; i++)
        MUST(bship_game_new(rules, set->fleets[0], set->fleets[1], 0, &games[i]));
    for (int i = 0; i < count; i++)
        bship_game_free(games[i]);
    free(games);
    bship_rules_free(rules);
    bship_settings_free(settings);
    return (double)total / 1e6;
}

static void bench_default_game(void)
{
    table *set = set_table("russian", "expert", FLEETS);
    double arena = FLEETS / bench_time(play_in_arena, set);
    double own_loop = FLEETS / bench_time(play_in_own_loop, set);
    bench_report_at_least("expert through the arena call", arena / bench_plain().games_per_second,
                          "times the plain loop", 25);
    bench_report_at_least("expert from a host's own loop",
                          own_loop / bench_plain().games_per_second, "times the plain loop", 12.5);
    bench_report_at_least("a uniform fleet",
                          1 / bench_time(deal, set) / bench_plain().fleets_per_second,
                          "times plain rejection", 10);
    bench_report_time("from nothing to the first shot", bench_time(start_from_nothing, set), 5e-3);
    bench_report_time("another game on the same rules", bench_time(start_another_game, set), 20e-6);
    while (bship_game_events(set->game) < 60)
        play_turn(set, set->game);
    bench_report_time("copying and freeing a game of 60 shots", bench_time(copy_game, set), 200e-9);
    bench_report_at_most("100,000 games held at once", megabytes_held(set, 100000), "MB", 500);
    clear_table(set);
}

static double seconds_a_shot(const char *line, const char *strategy)
{
    table *set = set_table(line, strategy, 50);
    double seconds = bench_time(play_in_arena, set);
    int shots = 0;
    for (int i = 0; i < set->games; i++)
        shots += set->results[i].shots[0];
    clear_table(set);
    return seconds / shots;
}

static void bench_variants(void)
{
    static const char *const lines[] = {"russian",    "hasbro",     "salvo",
                                        "german",     "shape=bent", "size=6x6 fleet=3,2,2,1,1",
                                        "size=11x11", "size=12x12", "size=16x16",
                                        "size=26x26"};
    char what[100];
    for (int i = 0; i < COUNT_OF(lines); i++) {
        table *set = set_table(lines[i], "expert", 2);
        (void)snprintf(what, sizeof what, "%s: a fleet", lines[i]);
        bench_report_time(what, bench_time(deal, set), i == 3 ? 1e-3 : 0);
        clear_table(set);
        (void)snprintf(what, sizeof what, "%s: a shot of expert", lines[i]);
        bench_report_time(what, seconds_a_shot(lines[i], "expert"), 0);
    }
    static const char *const classics[] = {"random", "easy", "hard", "checkerboard", "expert"};
    for (int i = 0; i < COUNT_OF(classics); i++) {
        (void)snprintf(what, sizeof what, "a shot of %s at 26x26", classics[i]);
        bench_report_at_most(
            what, seconds_a_shot("size=26x26", classics[i]) / seconds_a_shot("", classics[i]),
            "times 10x10", 15);
    }
}

void bench_play(void)
{
    bench_default_game();
    bench_variants();
}
