#include "arena/harbour.h"

#include "common/files.h"

#include <stdlib.h>

static void moor(const bship_fleet *fleet, size_t ships, position *positions)
{
    for (size_t ship = 0; ship < ships; ship++) {
        int32_t orientation = 0;
        int32_t column = 0;
        int32_t row = 0;
        need(bship_fleet_position(fleet, (int32_t)ship, &orientation, &column, &row));
        positions[ship] = (position){(uint8_t)orientation, (uint8_t)column, (uint8_t)row};
    }
}

harbour load_harbour(const bship_rules *rules, const char *path)
{
    harbour home = {.rules = rules};
    size_t ships = (size_t)bship_rules_ships(rules);
    input file = read_input(path);
    bship_fleet *fleet = NULL;
    need(bship_fleet_new(rules, &fleet));
    for (size_t room = 0; next_fleet(&file, fleet); home.count++) {
        if (bship_fleet_check(fleet))
            need_playable(phrase_of("%s: fleet %zu", file.name, home.count + 1).text, fleet);
        if (home.count == room) {
            room = 2 * room + 1;
            home.positions = resize(home.positions, room * ships * sizeof(position));
        }
        moor(fleet, ships, &home.positions[home.count * ships]);
    }
    bship_fleet_free(fleet);
    free(file.text);
    return home;
}

static void launch(squadron *targets, int slot, size_t number)
{
    int ships = bship_rules_ships(targets->home->rules);
    const position *at = &targets->home->positions[number * (size_t)ships];
    for (int ship = 0; ship < ships; ship++, at++)
        need(bship_fleet_place(targets->fleets[slot], ship, at->orientation, at->column, at->row));
    targets->numbers[slot] = number;
}

squadron squadron_from(const harbour *home, int most_games)
{
    size_t count = home->count < (size_t)most_games ? home->count : (size_t)most_games;
    if (count == 0)
        return (squadron){0};
    squadron targets = {.home = home,
                        .count = (int)count,
                        .fleets = resize(NULL, count * sizeof(bship_fleet *)),
                        .numbers = resize(NULL, count * sizeof(size_t))};
    for (int slot = 0; slot < targets.count; slot++) {
        need(bship_fleet_new(home->rules, &targets.fleets[slot]));
        launch(&targets, slot, (size_t)slot);
    }
    return targets;
}

void squadron_prepare(squadron *targets, uint64_t first_game, uint64_t games)
{
    for (uint64_t game = first_game; targets->count > 0 && game < first_game + games; game++) {
        int slot = (int)(game % (uint64_t)targets->count);
        size_t number = (size_t)(game % targets->home->count);
        if (targets->numbers[slot] != number)
            launch(targets, slot, number);
    }
}

void squadron_free(squadron *targets)
{
    for (int slot = 0; slot < targets->count; slot++)
        bship_fleet_free(targets->fleets[slot]);
    free(targets->fleets);
    free(targets->numbers);
}
