/* Reading and writing fleets and records. */

#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = 1 << 22 };

typedef struct {
    const bship_rules *rules; /* Lent to the loader, or NULL. */
    bship_fleet *fleet;
    bship_game *game;
    char *text;
    size_t length;
} job;

static void check_fleets(void *context)
{
    job *work = context;
    for (size_t offset = 0; offset < work->length;) {
        MUST(bship_fleet_read(work->fleet, work->text, work->length, &offset, NULL));
        MUST(bship_fleet_check(work->fleet));
    }
}

static void save(void *context)
{
    job *work = context;
    MUST(bship_game_write(work->game, BSHIP_VIEWER_HOST, work->text, ROOM, &work->length));
}

static void load(void *context)
{
    job *work = context;
    bship_game *game = NULL;
    MUST(bship_game_read(work->rules, work->text, work->length, &game, NULL));
    bship_game_free(game);
}

/* Returns the time for each of so many different fleets in one text. */
static double time_fleets(job *work, const char *line, int format, int count)
{
    bship_rules *rules = bench_rules(line);
    bship_dealer *dealer = NULL;
    MUST(bship_dealer_new(rules, NULL, &dealer));
    MUST(bship_fleet_new(rules, &work->fleet));
    work->length = 0;
    for (int i = 0; i < count; i++) {
        size_t length = 0;
        MUST(bship_dealer_deal(dealer, (uint64_t)i, work->fleet));
        if (i > 0)
            work->text[work->length++] = '\n';
        MUST(bship_fleet_write(work->fleet, format, work->text + work->length, ROOM - work->length,
                               &length));
        work->length += length;
    }
    double seconds = bench_time(check_fleets, work) / count;
    bship_fleet_free(work->fleet);
    bship_dealer_free(dealer);
    bship_rules_free(rules);
    return seconds;
}

static bship_game *start_game(const bship_rules *rules)
{
    bship_fleet *fleets[2];
    for (int side = 0; side < 2; side++) {
        MUST(bship_fleet_new(rules, &fleets[side]));
        MUST(bship_fleet_fill(fleets[side], (uint64_t)side));
    }
    bship_game *game = NULL;
    MUST(bship_game_new(rules, fleets[0], fleets[1], 0, &game));
    bship_fleet_free(fleets[0]);
    bship_fleet_free(fleets[1]);
    return game;
}

static void time_finished_game(job *work)
{
    bship_rules *rules = bench_rules("russian");
    bship_strategy *expert = NULL;
    MUST(bship_strategy_new(rules, TEXT("expert"), &expert));
    work->game = start_game(rules);
    for (int side; (side = bship_game_turn(work->game)) != BSHIP_NONE;) {
        int32_t cell = 0;
        MUST(bship_game_aim(work->game, expert, (uint64_t)side, &cell, 1, NULL));
        MUST(bship_game_fire(work->game, side, cell, NULL));
    }
    bench_report_time("save a finished russian game", bench_time(save, work), 20e-6);
    work->rules = rules;
    bench_report_time("load it, sharing its rules", bench_time(load, work), 20e-6);
    work->rules = NULL;
    bench_report_time("load it, making its rules", bench_time(load, work), 20e-6);
    bship_game_free(work->game);
    bship_strategy_free(expert);
    bship_rules_free(rules);
}

/* Returns the time to save and load each shot of a game that repeats have drawn out. */
static double time_long_game(job *work, int shots)
{
    bship_rules *rules = bench_rules("repeat=waste");
    work->game = start_game(rules);
    work->rules = rules;
    for (int i = 0; i < shots; i++)
        MUST(bship_game_fire(work->game, bship_game_turn(work->game), i % 7, NULL));
    double seconds = bench_time(save, work);
    seconds += bench_time(load, work);
    bship_game_free(work->game);
    bship_rules_free(rules);
    return seconds / shots;
}

/* Returns the time to load each note of a record whose keys are in no order. */
static double time_notes(job *work, int notes)
{
    char *at = work->text;
    at += snprintf(at, 64, "battleship record 1\nrules russian\nviewer host\nfirst 0\n");
    for (int i = 0; i < notes; i++)
        at += snprintf(at, 32, "note host %04d \"\"\n", i * 4999 % notes);
    at += snprintf(at, 32, "result playing\nend\n");
    work->length = (size_t)(at - work->text);
    work->rules = NULL;
    return bench_time(load, work) / notes;
}

void bench_text(void)
{
    job work = {.text = malloc(ROOM)};
    MUST(work.text ? BSHIP_OK : BSHIP_ERROR_MEMORY);
    double few = time_fleets(&work, "russian", BSHIP_FORMAT_GRID, 200);
    bench_report_time("read and check a russian fleet, as a grid", few, 20e-6);
    bench_report_time("read and check a russian fleet, as a list",
                      time_fleets(&work, "russian", BSHIP_FORMAT_LIST, 1), 20e-6);
    bench_report_time("read and check a hasbro fleet, as a lettered grid",
                      time_fleets(&work, "hasbro", BSHIP_FORMAT_GRID, 200), 20e-6);
    bench_report_at_most("time a fleet in a file of 20,000, against one of 200",
                         time_fleets(&work, "russian", BSHIP_FORMAT_GRID, 20000) / few, "x", 1.5);
    time_finished_game(&work);
    double short_game = time_long_game(&work, 1000);
    bench_report_at_most("time a shot in a record of 100,000, against one of 1,000",
                         time_long_game(&work, 100000) / short_game, "x", 1.5);
    double few_notes = time_notes(&work, 500);
    bench_report_at_most("time a note in a record of 8,000, against one of 500",
                         time_notes(&work, 8000) / few_notes, "x", 1.5);
    free(work.text);
}
