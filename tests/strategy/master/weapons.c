/*
 * Duels master with a copy of itself that spends its weapons at once, each wherever it covers most
 * probability. Usage: weapons RULES GAMES SEED
 */

#include "strategy/launch_choice.h"
#include "strategy/master/master.h"
#include "strategy/master/tool.h"

static int64_t chance_covered(const void *context, int weapon, const int32_t *cells, int count)
{
    const bship_aimer *aimer = context;
    int64_t sum = 0;
    (void)weapon;
    for (int i = 0; i < count; i++) {
        int place = aimer->belief->padded->place_of[cells[i]];
        sum += aimer->evaluation.unhit[place] + aimer->evaluation.wounded[place];
    }
    return sum;
}

static bship_status arm_at_once(void *user, const bship_chart *chart, uint64_t seed,
                                bship_launch *launch)
{
    bship_aimer *aimer = ((bship_master *)user)->aimer;
    bship_random random = {seed};
    for (int weapon = 0; weapon < bship_rules_weapons(chart->rules); weapon++)
        if (bship_chart_uses_left(chart, weapon) > 0) {
            bship_aimer_consider(aimer, chart, 1, &random);
            if (bship_choose_launch(chart, weapon, chance_covered, aimer, &random, launch) > 0)
                break;
        }
    return BSHIP_OK;
}

int main(int argc, char **argv)
{
    if (argc != 4)
        must(BSHIP_ERROR_RANGE);
    bship_rules *rules = rules_in(argv[1]);
    bship_strategy *players[2];
    for (int side = 0; side < 2; side++)
        players[side] = strategy_with(rules, "master", BSHIP_DEFAULT_EFFORT, BSHIP_FULL_WARINESS);
    players[1]->plugin.arm = arm_at_once;

    tally wins = {0};
    for (int game = 0; game < number_in(argv[2]); game++) {
        bship_result result = {.struct_size = sizeof result};
        bship_schedule schedule = {sizeof schedule, 1, (uint64_t)number_in(argv[3]), (uint64_t)game,
                                   1};
        must(bship_arena_duel(players[0], players[1], &schedule, &result));
        tally_add(&wins, result.winner == 0);
    }
    printf("master won %.1f%% ± %.1f\n", 100 * tally_mean(&wins), 100 * tally_error(&wins));
    bship_strategy_free(players[0]);
    bship_strategy_free(players[1]);
    bship_rules_free(rules);
    return 0;
}
