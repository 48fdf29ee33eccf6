#include "play/session.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/random.h>
#include <unistd.h>

/* Our own purposes count up from here, one for each shuffle. */
enum { PURPOSE_SHUFFLE = 256 };

void session_open(session *play)
{
    need(bship_fleet_new(play->rules, &play->fleets[PERSON]));
    need(bship_fleet_new(play->rules, &play->fleets[COMPUTER]));
    need(bship_dealer_new(play->rules, NULL, &play->dealer));
    need(bship_game_new(play->rules, NULL, NULL, PERSON, &play->game));
}

void session_close(session *play)
{
    bship_strategy_free(play->opponent);
    bship_dealer_free(play->dealer);
    bship_fleet_free(play->fleets[PERSON]);
    bship_fleet_free(play->fleets[COMPUTER]);
    bship_game_free(play->game);
    bship_rules_free(play->rules);
}

void session_draw_seed(session *play)
{
    if (getentropy(&play->seed, sizeof play->seed) != 0)
        give_up("cannot choose a seed: %s", strerror(errno));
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
    need(bship_strategy_place(play->opponent, session_seed(play, COMPUTER, BSHIP_PURPOSE_PLACE),
                              play->fleets[COMPUTER]));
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
    play->opponent = strategy_named(play->rules, level);
    play->level = formatted("%s", level);
    if (is_against_master(play))
        memory_load(&play->memory, play->rules, play->opponent);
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
    need(bship_chart_new(play->rules, &chart));
    need(bship_game_chart(play->game, side, chart));
    return chart;
}

void session_learn(session *play)
{
    if (!is_against_master(play))
        return;
    finished_game game = {.own_shots = session_chart(play, COMPUTER),
                          .their_shots = session_chart(play, PERSON),
                          .their_fleet = play->fleets[PERSON]};
    memory_learn(&play->memory, play->rules, play->opponent, &game);
    bship_chart_free(game.own_shots);
    bship_chart_free(game.their_shots);
}

void session_next_game(session *play)
{
    /* A save holds the seed, which must not tell where the computer hides in later games. */
    if (!play->keeps_seed)
        session_draw_seed(play);
    play->game_number++;
    session_deal(play);
}

salvo session_aim(const session *play, bship_strategy *strategy)
{
    salvo aim;
    uint64_t seed = session_seed(play, bship_game_turn(play->game), BSHIP_PURPOSE_AIM);
    need(bship_game_aim(play->game, strategy, seed, aim.cells, BSHIP_MAX_CELLS, &aim.count));
    return aim;
}
