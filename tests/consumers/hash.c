/*
 * Plays a fixed set of games and prints one hash of all that happened, which must be the same on
 * every platform. A running hash after each match shows where two platforms part.
 */

#include <battleship.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define MUST(call) must(call, #call)

/* The second game of a match uses what was learned in the first. */
enum { GAMES = 2, EVENTS_BEFORE_ODDS = 30 };

/* Played besides the presets. */
static const char *const variants[] = {
    "russian size=14x12 fleet=5,4,3,3,2,2,1",                  /* The wide kernels. */
    "russian size=9x9 fleet=4,4,3,3,3,2,2,2,2,1,1,1,1",        /* The dealer for crowded boards. */
    "size=7x7 fleet=4,3,2 shape=bent touch=sides reveal=sunk", /* Wrecks in doubt. */
    "hasbro size=8x8 turn=salvo:3 reveal=hit"};

static uint64_t hash = 0xcbf29ce484222325U;
static char text[1 << 20];

static void must(bship_status status, const char *call)
{
    if (status != BSHIP_OK) {
        fprintf(stderr, "%s: %s\n", call, bship_status_text(status));
        exit(EXIT_FAILURE);
    }
}

/* FNV-1a, over text, so that the size and order of a platform's bytes do not matter. */
static void absorb_text(void)
{
    for (const char *next = text; *next; next++)
        hash = (hash ^ (unsigned char)*next) * 0x100000001b3U;
}

/* A frame's work gives exact odds in some of these positions, and estimates in others. */
static void absorb_odds(const bship_rules *rules, const bship_game *game, uint64_t seed)
{
    const bship_limits limits = {.struct_size = sizeof limits, .work = BSHIP_FRAME_WORK};
    bship_chart *chart = NULL;
    bship_odds *odds = NULL;
    MUST(bship_chart_new(rules, &chart));
    MUST(bship_game_chart(game, 0, chart));
    bship_status status = bship_odds_new(chart, &limits, seed, &odds, NULL);
    if (status != BSHIP_ERROR_UNDECIDED)
        MUST(status);
    snprintf(text, sizeof text, "%d %d", (int)status, (int)bship_odds_best(odds));
    absorb_text();
    if (bship_odds_is_exact(odds)) {
        MUST(bship_odds_write_count(odds, BSHIP_NONE, text, sizeof text, NULL));
        absorb_text();
    }
    bship_odds_free(odds);
    bship_chart_free(chart);
}

static void play(const bship_rules *rules, bship_strategy *const players[2], uint64_t number)
{
    bship_fleet *fleets[2];
    bship_chart *charts[2];
    bship_game *game = NULL;
    for (int32_t side = 0; side < 2; side++) {
        MUST(bship_fleet_new(rules, &fleets[side]));
        MUST(bship_chart_new(rules, &charts[side]));
        uint64_t seed = bship_seed_derive(1, number, side, BSHIP_PURPOSE_PLACE);
        MUST(bship_strategy_place(players[side], seed, fleets[side]));
    }
    MUST(bship_game_new(rules, fleets[0], fleets[1], bship_seed_toss(number), &game));

    for (int32_t side; (side = bship_game_turn(game)) != BSHIP_NONE;) {
        uint64_t seed = bship_seed_derive(1, number, side, BSHIP_PURPOSE_AIM);
        int32_t cells[BSHIP_MAX_CELLS];
        int32_t count = 0;
        if (bship_game_events(game) == EVENTS_BEFORE_ODDS)
            absorb_odds(rules, game, seed);
        MUST(bship_game_aim(game, players[side], seed, cells, BSHIP_MAX_CELLS, &count));
        MUST(bship_game_fire_salvo(game, side, cells, count));
    }

    MUST(bship_game_write(game, BSHIP_VIEWER_HOST, text, sizeof text, NULL));
    absorb_text();
    for (int32_t side = 0; side < 2; side++)
        MUST(bship_game_chart(game, side, charts[side]));
    MUST(bship_strategy_learn(players[0], charts[0], charts[1], fleets[1]));
    MUST(bship_strategy_write(players[0], text, sizeof text, NULL));
    absorb_text();

    bship_game_free(game);
    for (int32_t side = 0; side < 2; side++) {
        bship_chart_free(charts[side]);
        bship_fleet_free(fleets[side]);
    }
}

/* Each strategy plays `easy`, which is slow enough to let most games run their course. */
static void play_every_strategy(const char *line, uint64_t *number)
{
    bship_rules *rules = NULL;
    bship_strategy *players[2];
    MUST(bship_rules_read(line, BSHIP_NUL_TERMINATED, &rules, NULL));
    MUST(bship_strategy_new(rules, "easy", BSHIP_NUL_TERMINATED, &players[1]));
    for (int32_t i = 0; bship_strategy_name(i); i++) {
        MUST(bship_strategy_new(rules, bship_strategy_name(i), BSHIP_NUL_TERMINATED, &players[0]));
        for (int game = 0; game < GAMES; game++)
            play(rules, players, (*number)++);
        printf("%016" PRIx64 " after %s under %s\n", hash, bship_strategy_name(i), line);
        bship_strategy_free(players[0]);
    }
    bship_strategy_free(players[1]);
    bship_rules_free(rules);
}

int main(void)
{
    uint64_t games = 0;
    for (int32_t i = 0; bship_preset_name(i); i++)
        play_every_strategy(bship_preset_name(i), &games);
    for (size_t i = 0; i < sizeof variants / sizeof *variants; i++)
        play_every_strategy(variants[i], &games);
    printf("%016" PRIx64 " over %" PRIu64 " games\n", hash, games);
    return EXIT_SUCCESS;
}
