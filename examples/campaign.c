/* A mission of a campaign: two raiders in a narrow strait, against a convoy among islands. */

#include <battleship.h>
#include <stdio.h>

enum { RAIDERS, CONVOY };

typedef struct {
    int32_t columns, rows;
    struct {
        int32_t column, row, columns, rows;
    } islands[2];
    struct {
        const char *name;
        int32_t size;
    } ships[4];
} waters_plan;

static const waters_plan mission[2] = {
    [RAIDERS] = {12, 9, {{0, 0, 3, 2}, {9, 7, 3, 2}}, {{"Wolf", 2}, {"Fox", 1}}},
    [CONVOY] = {7,
                6,
                {{2, 2, 2, 1}, {6, 5, 1, 1}},
                {{"Tanker", 4}, {"Freighter", 3}, {"Escort", 2}}},
};

/* Each side has rules for its own waters. Whatever else they say must be the same for both. */
static bship_status make_waters(const waters_plan *plan, bship_rules **rules)
{
    bship_settings *settings = NULL;
    bship_status status = bship_settings_new(&settings);
    if (!status)
        status = bship_settings_set(settings, BSHIP_RULE_COLUMNS, plan->columns);
    if (!status)
        status = bship_settings_set(settings, BSHIP_RULE_ROWS, plan->rows);
    for (int i = 0; !status && i < 2; i++)
        status = bship_settings_add_land(settings, plan->islands[i].column, plan->islands[i].row,
                                         plan->islands[i].columns, plan->islands[i].rows);
    if (!status)
        status = bship_settings_clear_ships(settings);
    for (int i = 0; !status && plan->ships[i].name; i++)
        status = bship_settings_add_ship(settings, plan->ships[i].size, plan->ships[i].name,
                                         BSHIP_NUL_TERMINATED, NULL);
    if (!status)
        status = bship_rules_new(settings, rules, NULL);
    bship_settings_free(settings);
    return status;
}

/* A wreck's anchor and orientation are all that a renderer needs to draw its sprite. */
static bship_status list_wrecks(const bship_game *game, int32_t side, const bship_rules *waters)
{
    bship_chart *chart = NULL;
    bship_status status = bship_chart_new(waters, &chart);
    if (!status)
        status = bship_game_chart(game, !side, chart);
    for (int32_t ship = 0; !status && ship < bship_rules_ships(waters); ship++) {
        int32_t orientation;
        int32_t column;
        int32_t row;
        if (bship_chart_wreck_position(chart, ship, &orientation, &column, &row) == BSHIP_OK)
            printf("%s: sunk at column %d, row %d, lying %s\n", mission[side].ships[ship].name,
                   column, row, orientation == 0 ? "across" : "down");
    }
    bship_chart_free(chart);
    return status;
}

static uint64_t seed_for(int32_t side, int32_t purpose)
{
    return bship_seed_derive(/* seed */ 7, /* mission */ 1, side, purpose);
}

int main(void)
{
    bship_rules *waters[2] = {NULL, NULL};
    bship_fleet *fleets[2] = {NULL, NULL};
    bship_strategy *gunners[2] = {NULL, NULL};
    bship_game *game = NULL;

    /* A fleet is made under its own waters, and so is the strategy that fires at it. */
    int failed = 0;
    for (int32_t side = 0; !failed && side < 2; side++)
        failed = make_waters(&mission[side], &waters[side]) ||
                 bship_fleet_new(waters[side], &fleets[side]) ||
                 bship_fleet_fill(fleets[side], seed_for(side, BSHIP_PURPOSE_PLACE)) ||
                 bship_strategy_new(waters[side], "expert", BSHIP_NUL_TERMINATED, &gunners[!side]);
    failed = failed || bship_game_new_uneven(waters[RAIDERS], waters[CONVOY], fleets[RAIDERS],
                                             fleets[CONVOY], /* first */ RAIDERS, &game);

    for (int32_t side, cell; !failed && (side = bship_game_turn(game)) != BSHIP_NONE;)
        failed = bship_game_aim(game, gunners[side], seed_for(side, BSHIP_PURPOSE_AIM), &cell, 1,
                                NULL) ||
                 bship_game_fire(game, side, cell, NULL);
    for (int32_t side = 0; !failed && side < 2; side++)
        failed = list_wrecks(game, side, waters[side]);
    if (!failed)
        puts(bship_game_winner(game) == RAIDERS ? "mission accomplished" : "mission failed");

    bship_game_free(game);
    for (int32_t side = 0; side < 2; side++) {
        bship_strategy_free(gunners[side]);
        bship_fleet_free(fleets[side]);
        bship_rules_free(waters[side]);
    }
    return failed;
}
