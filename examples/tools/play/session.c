#include "play/session.h"

#include "common/files.h"

#include <strings.h>

/* Our own purposes count up from here, one for each shuffle. */
enum { PURPOSE_SHUFFLE = 256 };

void session_open(session *play, bship_game *game)
{
    play->game = game;
    for (int side = 0; side < 2; side++) {
        need(bship_game_waters(game, side, &play->waters[side]));
        need(bship_fleet_new(play->waters[side], &play->fleets[side]));
    }
    play->uneven = !is_played_under(game, play->waters[PERSON]);
    need(bship_dealer_new(play->waters[PERSON], NULL, &play->dealer));
}

void session_close(session *play)
{
    bship_strategy_free(play->opponent);
    bship_dealer_free(play->dealer);
    bship_fleet_free(play->fleets[PERSON]);
    bship_fleet_free(play->fleets[COMPUTER]);
    bship_game_free(play->game);
    bship_rules_free(play->waters[PERSON]);
    bship_rules_free(play->waters[COMPUTER]);
}

/* The person sees their own fleet and the hints, so the seed itself is never used. */
static uint64_t session_seed(const session *play, int side, int purpose)
{
    return bship_seed_derive(play->seed, play->game_number, side, purpose);
}

void session_restart(session *play)
{
    const bship_fleet *own = session_is_ready(play) ? play->fleets[PERSON] : NULL;
    need(bship_game_reset(play->game, own, play->fleets[COMPUTER], PERSON));
}

void session_place_computer(session *play)
{
    /* The opponent is made for the waters that it fires at. */
    bship_strategy *placer =
        play->uneven ? strategy_named(play->waters[COMPUTER], play->level.text) : NULL;
    need(bship_strategy_place(placer ? placer : play->opponent,
                              session_seed(play, COMPUTER, BSHIP_PURPOSE_PLACE),
                              play->fleets[COMPUTER]));
    bship_strategy_free(placer);
    session_restart(play);
}

/* No other level learns. */
static bool is_against_master(const session *play)
{
    return strcasecmp(play->level.text, "master") == 0;
}

void session_set_level(session *play, const char *level)
{
    bship_strategy_free(play->opponent);
    play->opponent = strategy_named(play->waters[PERSON], level);
    play->level = formatted("%s", level);
    if (is_against_master(play))
        memory_load(&play->memory, play->waters[PERSON], play->opponent);
}

bship_status session_shuffle(session *play)
{
    uint64_t seed = session_seed(play, PERSON, PURPOSE_SHUFFLE + play->shuffles++);
    return session_is_ready(play) ? bship_dealer_deal(play->dealer, seed, play->fleets[PERSON])
                                  : bship_fleet_fill(play->fleets[PERSON], seed);
}

void session_deal(session *play)
{
    if (!play->keeps_fleet || !session_is_ready(play))
        need(bship_dealer_deal(play->dealer, session_seed(play, PERSON, BSHIP_PURPOSE_PLACE),
                               play->fleets[PERSON]));
    session_place_computer(play);
}

bship_chart *session_chart(const session *play, int side)
{
    bship_chart *chart = NULL;
    need(bship_chart_new(play->waters[!side], &chart));
    need(bship_game_chart(play->game, side, chart));
    return chart;
}

void session_learn(session *play)
{
    if (!is_against_master(play) || play->uneven)
        return;
    finished_game game = {.own_shots = session_chart(play, COMPUTER),
                          .their_shots = session_chart(play, PERSON),
                          .their_fleet = play->fleets[PERSON]};
    memory_learn(&play->memory, play->waters[PERSON], play->opponent, &game);
    bship_chart_free(game.own_shots);
    bship_chart_free(game.their_shots);
}

void session_next_game(session *play)
{
    /* A save holds the seed, which must not tell where the computer hides in later games. */
    if (!play->keeps_seed)
        play->seed = system_seed();
    play->game_number++;
    session_deal(play);
}

call session_preview(const session *play, int side, const bship_launch *launch)
{
    call made = {.is_launch = true, .launch = *launch};
    bship_chart *chart = session_chart(play, side);
    need(bship_chart_preview(chart, launch, made.cells, BSHIP_MAX_CELLS, &made.count));
    bship_chart_free(chart);
    return made;
}

int session_uses_left(const session *play, int side, int weapon)
{
    bship_chart *chart = session_chart(play, side);
    int uses = bship_chart_uses_left(chart, weapon);
    bship_chart_free(chart);
    return uses;
}

call session_aim(const session *play, bship_strategy *strategy)
{
    int side = bship_game_turn(play->game);
    uint64_t seed = session_seed(play, side, BSHIP_PURPOSE_AIM);
    call aim = {.launch = SIZED(bship_launch)};
    need(bship_game_arm(play->game, strategy, seed, &aim.launch));
    if (aim.launch.weapon != BSHIP_NONE)
        return session_preview(play, side, &aim.launch);
    need(bship_game_aim(play->game, strategy, seed, aim.cells, BSHIP_MAX_CELLS, &aim.count));
    return aim;
}

bship_status session_call(const session *play, int side, const call *chosen)
{
    bship_game *game = play->game;
    if (!chosen->is_launch && chosen->count == 0)
        return bship_game_pass(game, side);
    bship_status status = chosen->is_launch
                              ? bship_game_launch(game, side, &chosen->launch)
                              : bship_game_fire_salvo(game, side, chosen->cells, chosen->count);
    bool is_free = session_rule(play, BSHIP_RULE_TURN) == BSHIP_TURN_FREE;
    return !status && is_free && bship_game_turn(game) == side ? bship_game_pass(game, side)
                                                               : status;
}
