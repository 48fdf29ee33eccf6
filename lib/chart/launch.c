#include "chart/launch.h"

#include "chart/log.h"

int bship_chart_cells_touched(const bship_chart *chart, const bship_launch *launch,
                              int32_t cells[BSHIP_MAX_WEAPON_CELLS])
{
    bool scans = bship_weapon_scans(chart->rules, launch->weapon);
    int under = bship_weapon_cells(chart->rules, launch, cells);
    int count = 0;
    for (int i = 0; i < under; i++)
        if (scans ? !bship_cells_has(chart->fired, cells[i])
                  : bship_cells_has(chart->unknown, cells[i]))
            cells[count++] = cells[i];
    return count;
}

int32_t bship_chart_uses_left(const bship_chart *chart, int32_t weapon)
{
    if (!chart || weapon < 0 || weapon >= chart->rules->settings.weapon_count)
        return 0;
    int left = chart->rules->settings.weapons[weapon].uses;
    for (int i = 0; chart->extras > 0 && i < chart->length; i++)
        left -= chart->log[i].kind == BSHIP_REPLY_LAUNCH && chart->log[i].ship == weapon;
    return left;
}

bship_status bship_launch_import(const bship_rules *rules, const bship_launch *theirs,
                                 bship_launch *launch)
{
    bship_status status = BSHIP_STRUCT_STATUS(theirs);
    if (status)
        return status;
    BSHIP_STRUCT_IN(launch, theirs);
    if (launch->weapon < 0 || launch->weapon >= rules->settings.weapon_count)
        return BSHIP_ERROR_UNKNOWN_NAME;
    if (!bship_rules_has_cell(rules, launch->cell))
        return BSHIP_ERROR_OFF_BOARD;
    return bship_index_status(launch->orientation, BSHIP_WEAPON_ORIENTATIONS);
}

bship_status bship_chart_validate_launch(const bship_chart *chart, const bship_launch *launch)
{
    int32_t cells[BSHIP_MAX_WEAPON_CELLS];
    if (chart->afloat == 0)
        return BSHIP_ERROR_GAME_OVER;
    if (bship_chart_awaits_reply(chart))
        return BSHIP_ERROR_OUT_OF_TURN;
    if (bship_chart_uses_left(chart, launch->weapon) == 0)
        return BSHIP_ERROR_SPENT;
    if (bship_chart_cells_touched(chart, launch, cells) == 0)
        return BSHIP_ERROR_EMPTY;
    return bship_weapon_scans(chart->rules, launch->weapon) ? bship_chart_has_room_for_clue(chart)
                                                            : BSHIP_OK;
}

bship_status bship_chart_log_launch(bship_chart *chart, const bship_launch *launch, int event)
{
    const bship_role roles[] = {[BSHIP_WEAPON_BLAST] = bship_role_of_shots(chart->rules),
                                [BSHIP_WEAPON_TORPEDO] = BSHIP_ROLE_TORPEDO,
                                [BSHIP_WEAPON_COUNT] = BSHIP_ROLE_COUNT,
                                [BSHIP_WEAPON_ANY] = BSHIP_ROLE_ANY,
                                [BSHIP_WEAPON_SHOW] = BSHIP_ROLE_SHOW};
    int32_t cells[BSHIP_MAX_WEAPON_CELLS];
    int count = bship_chart_cells_touched(chart, launch, cells);
    bship_shot head = {.cell = (uint16_t)launch->cell,
                       .kind = BSHIP_REPLY_LAUNCH,
                       .ship = (int8_t)launch->weapon,
                       .count = (unsigned)launch->orientation & BSHIP_COUNT_MASK};
    return bship_chart_call_with_head(chart, head,
                                      roles[chart->rules->settings.weapons[launch->weapon].kind],
                                      cells, count, event);
}

bship_status bship_chart_log_pass(bship_chart *chart, int event)
{
    bship_shot head = {.kind = BSHIP_REPLY_PASS, .ship = BSHIP_NONE};
    return bship_chart_call_with_head(chart, head, BSHIP_ROLE_HEAD, NULL, 0, event);
}

bship_status bship_chart_launch(bship_chart *chart, const bship_launch *launch)
{
    bship_launch ours;
    bship_status status =
        chart ? bship_launch_import(chart->rules, launch, &ours) : BSHIP_ERROR_NULL;
    if (!status)
        status = bship_chart_validate_launch(chart, &ours);
    return status ? status : bship_chart_log_launch(chart, &ours, 0);
}

bship_status bship_chart_preview(const bship_chart *chart, const bship_launch *launch,
                                 int32_t *cells, int32_t capacity, int32_t *count)
{
    bship_launch ours;
    bship_status status = chart && (cells || capacity == 0)
                              ? bship_launch_import(chart->rules, launch, &ours)
                              : BSHIP_ERROR_NULL;
    if (status)
        return status;
    int32_t touched[BSHIP_MAX_WEAPON_CELLS];
    int needed = bship_chart_cells_touched(chart, &ours, touched);
    if (count)
        *count = needed;
    for (int i = 0; i < needed && needed <= capacity; i++)
        cells[i] = touched[i];
    return needed <= capacity ? BSHIP_OK : BSHIP_ERROR_BUFFER;
}
