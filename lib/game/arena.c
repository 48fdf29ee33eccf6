/* Many games in one call. */

#include "chart/launch.h"
#include "game/game.h"
#include "strategy/strategy.h"

typedef struct {
    const bship_rules *rules;
    bship_schedule schedule;
    bship_strategy *players[2]; /* With no duel, side 1 only places, and may be NULL. */
    const bship_fleet *const *given;
    int given_count;
    bship_dealer *dealer;
    bship_game *game;
    bship_fleet placed[2];
    uint64_t number; /* Of the game being played. */
    int at_fault;    /* The side of the strategy that was last called. */
} arena;

static uint64_t arena_seed(const arena *run, int side, int purpose)
{
    return bship_seed_derive(run->schedule.seed, run->number, side, purpose);
}

static bship_status place_fleet(arena *run, int side)
{
    uint64_t seed = arena_seed(run, side, BSHIP_PURPOSE_PLACE);
    run->at_fault = side;
    if (run->players[side])
        return bship_strategy_place(run->players[side], seed, &run->placed[side]);
    return bship_dealer_deal(run->dealer, seed, &run->placed[side]);
}

static bship_status teach(arena *run, const bship_fleet *fleet_0, const bship_fleet *fleet_1)
{
    bship_status status = BSHIP_OK;
    for (int side = 0; side < 2 && !status && run->schedule.match > 1; side++) {
        run->at_fault = side;
        if (run->players[side])
            status = bship_strategy_learn(run->players[side], bship_game_shots_of(run->game, side),
                                          bship_game_shots_of(run->game, !side),
                                          side == 0 ? fleet_1 : fleet_0);
    }
    return status;
}

static bship_status launch_at_board(arena *run, bship_board *board, uint64_t seed, bool *launched)
{
    bship_launch launch = {.struct_size = sizeof launch};
    bship_status status = bship_strategy_arm(run->players[0], board->chart, seed, &launch);
    *launched = !status && launch.weapon != BSHIP_NONE;
    if (*launched)
        status = bship_chart_log_launch(board->chart, &launch, 0);
    while (bship_chart_awaits_reply(board->chart))
        bship_board_resolve(board, bship_chart_pending(board->chart));
    return status;
}

/* Nobody fires back, so there are no turns to keep and the board is enough. */
static bship_status sink_fleet(arena *run, bship_board *board)
{
    const bship_rules *rules = run->rules;
    bship_chart *chart = board->chart;
    uint64_t seed = arena_seed(run, 0, BSHIP_PURPOSE_AIM);
    run->at_fault = 0;
    int guns = bship_shots_in_call(rules, 0);
    while (chart->afloat > 0) {
        if (rules->settings.weapon_count > 0) {
            bool launched = false;
            bship_status status = launch_at_board(run, board, seed, &launched);
            if (status)
                return status;
            if (launched)
                continue;
        }
        int32_t cells[BSHIP_MAX_CELLS];
        int count = bship_chart_shots_in_call(chart, guns);
        bship_status status = bship_strategy_ask(run->players[0], chart, seed, cells, count);
        if (status)
            return status;
        if (count > 1)
            bship_chart_call(chart, cells, count, 0);
        for (int i = 0; i < count && chart->afloat > 0; i++)
            bship_board_resolve(board, cells[i]);
    }
    return BSHIP_OK;
}

static bship_status play_alone(arena *run)
{
    const bship_fleet *fleet =
        run->given ? run->given[run->number % (uint64_t)run->given_count] : &run->placed[1];
    bship_board *board = run->game->boards[1];
    bship_chart_unreserve(board->chart);
    bship_board_init(board, run->rules, NULL);
    bship_status status =
        run->given ? bship_fleet_check_playable(fleet, run->rules) : place_fleet(run, 1);
    if (status)
        return status;
    bship_board_lay(board, fleet);
    status = sink_fleet(run, board);
    return status ? status : teach(run, NULL, fleet);
}

static bship_status make_move(bship_game *game, bship_strategy *player, uint64_t seed)
{
    bship_launch launch = {.struct_size = sizeof launch, .weapon = BSHIP_NONE};
    bship_status status = game->rules->settings.weapon_count > 0
                              ? bship_game_arm(game, player, seed, &launch)
                              : BSHIP_OK;
    if (status || launch.weapon != BSHIP_NONE)
        return status ? status : bship_game_launch(game, game->turn, &launch);
    int32_t cells[BSHIP_MAX_CELLS];
    int32_t count = 0;
    status = bship_game_aim(game, player, seed, cells, BSHIP_MAX_CELLS, &count);
    return status ? status : bship_game_fire_salvo(game, game->turn, cells, count);
}

static bship_status play_duel(arena *run)
{
    bship_game *game = run->game;
    bship_status status = bship_game_reset(game, NULL, NULL, (int32_t)(run->number % 2));
    for (int side = 0; side < 2 && !status; side++) {
        status = place_fleet(run, side);
        if (!status)
            status = bship_game_show_fleet(game, side, &run->placed[side]);
    }
    const uint64_t seeds[2] = {arena_seed(run, 0, BSHIP_PURPOSE_AIM),
                               arena_seed(run, 1, BSHIP_PURPOSE_AIM)};
    while (!status && game->outcome == BSHIP_OUTCOME_PLAYING) {
        int side = run->at_fault = game->turn;
        status = make_move(game, run->players[side], seeds[side]);
        if (!status && game->rules->turn == BSHIP_TURN_FREE && bship_game_turn(game) == side)
            status = bship_game_pass(game, side);
    }
    return status ? status : teach(run, &run->placed[0], &run->placed[1]);
}

static bship_status play_schedule(arena *run, bship_status (*play)(arena *), bship_result *results)
{
    const bship_schedule *schedule = &run->schedule;
    size_t stride = BSHIP_STRUCT_SIZE(results);
    for (int i = 0; i < schedule->games; i++) {
        run->number = schedule->first_game + (uint64_t)i;
        if (schedule->match <= 1 || run->number % schedule->match == 0) {
            bship_strategy_forget(run->players[0]);
            bship_strategy_forget(run->players[1]);
        }
        bship_status status = play(run);
        if (status && status != BSHIP_ERROR_STRATEGY)
            return status;
        bship_result *result = bship_inside(results, (size_t)i * stride);
        bship_result ours = {
            .outcome = status ? BSHIP_OUTCOME_FORFEIT : BSHIP_OUTCOME_SUNK,
            .winner = status ? !run->at_fault : bship_game_afloat(run->game, 0) == 0,
            .shots = {bship_game_shots(run->game, 0), bship_game_shots(run->game, 1)}};
        if (!status && run->game->outcome == BSHIP_OUTCOME_DRAW) {
            ours.outcome = BSHIP_OUTCOME_DRAW;
            ours.winner = BSHIP_NONE;
        }
        result->struct_size = results->struct_size;
        BSHIP_STRUCT_OUT(result, &ours);
    }
    return BSHIP_OK;
}

static bship_status check_run(const arena *run, const bship_schedule *schedule,
                              const bship_result *results)
{
    bship_status status = run->players[0] ? BSHIP_STRUCT_STATUS(schedule) : BSHIP_ERROR_NULL;
    if (!status)
        status = BSHIP_STRUCT_STATUS(results);
    if (status)
        return status;
    if (schedule->games < 0 || results->struct_size % sizeof(int32_t) != 0 ||
        (run->given && run->given_count < 1))
        return BSHIP_ERROR_RANGE;
    bool agree =
        !run->players[1] || bship_rules_agree(run->players[0]->rules, run->players[1]->rules);
    return agree ? BSHIP_OK : BSHIP_ERROR_OTHER_RULES;
}

static bship_status run_arena(arena *run, bship_status (*play)(arena *),
                              const bship_schedule *schedule, bship_result *results)
{
    bship_status status = check_run(run, schedule, results);
    if (status)
        return status;
    BSHIP_STRUCT_IN(&run->schedule, schedule);
    run->rules = run->players[0]->rules;
    bship_fleet_init(&run->placed[0], run->rules);
    bship_fleet_init(&run->placed[1], run->rules);
    status = bship_game_new(run->rules, NULL, NULL, 0, &run->game);
    if (!status && !run->given && !run->players[1])
        status = bship_strategy_dealer(run->players[0], &run->dealer);
    if (!status)
        status = play_schedule(run, play, results);
    bship_game_free(run->game);
    return status;
}

bship_status bship_arena_shoot(bship_strategy *shooter, bship_strategy *placer,
                               const bship_fleet *const *fleets, int32_t fleet_count,
                               const bship_schedule *schedule, bship_result *results)
{
    arena run = {
        .players = {shooter, fleets ? NULL : placer}, .given = fleets, .given_count = fleet_count};
    return run_arena(&run, play_alone, schedule, results);
}

bship_status bship_arena_duel(bship_strategy *side_0, bship_strategy *side_1,
                              const bship_schedule *schedule, bship_result *results)
{
    arena run = {.players = {side_0, side_1}};
    return side_1 ? run_arena(&run, play_duel, schedule, results) : BSHIP_ERROR_NULL;
}
