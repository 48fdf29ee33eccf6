#include "strategy/master/aim/launching.h"

#include "strategy/launch_choice.h"

enum {
    WHOLE = 1024,        /* One shot, or a certainty. */
    AVOIDABLE_SHOTS = 10 /* The evaluation's cost for a cell that a sinking is sure to prove. */
};

typedef struct {
    const bship_rules *rules;
    int32_t ship[BSHIP_MAX_CELLS];  /* The chance of one. */
    int32_t water[BSHIP_MAX_CELLS]; /* The chance of water that would have taken a shot. */
} cell_chances;

static bool only_counts(int kind)
{
    return kind == BSHIP_WEAPON_COUNT || kind == BSHIP_WEAPON_ANY;
}

static int64_t worth_of_launch(const void *context, int weapon, const int32_t *cells, int count)
{
    const cell_chances *chances = context;
    int kind = chances->rules->settings.weapons[weapon].kind;
    int64_t water = 0;
    int64_t hits = 0;
    int64_t all_water = WHOLE;
    for (int i = 0; i < count; i++) {
        int64_t reached = kind == BSHIP_WEAPON_TORPEDO ? all_water : WHOLE;
        water += reached * chances->water[cells[i]] / WHOLE;
        hits += reached * chances->ship[cells[i]] / WHOLE;
        all_water = all_water * (WHOLE - chances->ship[cells[i]]) / WHOLE;
    }
    if (only_counts(kind))
        return water * all_water / WHOLE;
    if (kind == BSHIP_WEAPON_SHOW)
        return water;
    return water + hits + (chances->rules->turn == BSHIP_TURN_STREAK ? WHOLE - all_water : 0);
}

static int32_t part_of_whole(int64_t coarse)
{
    return (int32_t)(coarse < BSHIP_COARSE_CERTAIN ? coarse * WHOLE / BSHIP_COARSE_CERTAIN : WHOLE);
}

static void find_cell_chances(const bship_aimer *aimer, const bship_chart *chart,
                              cell_chances *chances)
{
    const bship_evaluation *at = &aimer->evaluation;
    *chances = (cell_chances){.rules = chart->rules};
    FOR_EACH_CELL (cell, chart->unknown, chart->rules->words) {
        int place = aimer->belief->padded->place_of[cell];
        int64_t ship = bship_cells_has(aimer->belief->problem->hits, cell)
                           ? BSHIP_COARSE_CERTAIN
                           : (int64_t)at->unhit[place] + at->wounded[place];
        int32_t needed =
            ship > 0 ? WHOLE - part_of_whole(at->avoidable[place] / AVOIDABLE_SHOTS) : 0;
        chances->ship[cell] = part_of_whole(ship);
        chances->water[cell] = (WHOLE - chances->ship[cell]) * needed / WHOLE;
    }
}

void bship_arm(bship_aimer *aimer, const bship_chart *chart, uint64_t seed, bship_launch *launch)
{
    const bship_rules *rules = chart->rules;
    int uses = 0;
    for (int weapon = 0; weapon < rules->settings.weapon_count; weapon++)
        uses += bship_chart_uses_left(chart, weapon);
    if (uses == 0)
        return;
    bship_random random = {seed};
    cell_chances chances;
    bship_aimer_consider(aimer, chart, 1, &random);
    find_cell_chances(aimer, chart, &chances);

    int open = bship_cells_count_common(aimer->belief->problem->room, chart->unknown, rules->words);
    int64_t best = 0;
    for (int weapon = 0; weapon < rules->settings.weapon_count; weapon++) {
        const bship_weapon *arms = &rules->settings.weapons[weapon];
        bship_launch trial;
        int64_t worth =
            bship_choose_launch(chart, weapon, worth_of_launch, &chances, &random, &trial);
        int64_t worth_waiting =
            only_counts(arms->kind) ? (int64_t)arms->picture.size * WHOLE * open / rules->cells : 0;
        if (worth > (int64_t)bship_shots_in_call(rules, 0) * WHOLE &&
            worth - worth_waiting > best) {
            best = worth - worth_waiting;
            *launch = trial;
        }
    }
}
