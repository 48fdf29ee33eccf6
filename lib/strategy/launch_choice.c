#include "strategy/launch_choice.h"

#include "chart/log.h"

/* A torpedo's launches differ only in their line, and a symmetric picture's only in their cell. */
static bool repeats_another(const bship_rules *rules, const bship_launch *launch)
{
    if (rules->settings.weapons[launch->weapon].kind != BSHIP_WEAPON_TORPEDO)
        return launch->orientation >= bship_weapon_turns(rules, launch->weapon);
    bship_point aim = bship_point_of(rules, launch->cell);
    return (launch->orientation % 2 == 0 ? aim.column : aim.row) > 0;
}

int64_t bship_choose_launch(const bship_chart *chart, int weapon, bship_launch_worth *worth,
                            const void *context, bship_random *random, bship_launch *launch)
{
    bship_launch trial = {.struct_size = sizeof trial, .weapon = weapon};
    int64_t best = 0;
    int equals = 0;
    if (bship_chart_uses_left(chart, weapon) == 0 ||
        (bship_weapon_scans(chart->rules, weapon) && bship_chart_has_room_for_clue(chart)))
        return 0;
    for (; trial.orientation < BSHIP_WEAPON_ORIENTATIONS; trial.orientation++)
        for (trial.cell = 0; trial.cell < chart->rules->cells; trial.cell++) {
            int32_t cells[BSHIP_MAX_WEAPON_CELLS];
            int count = repeats_another(chart->rules, &trial)
                            ? 0
                            : bship_chart_cells_touched(chart, &trial, cells);
            int64_t value = count > 0 ? worth(context, weapon, cells, count) : 0;
            if (value <= 0 || value < best)
                continue;
            equals = value > best ? 1 : equals + 1;
            best = value;
            if (bship_random_below(random, equals) == 0)
                *launch = trial;
        }
    return best;
}
