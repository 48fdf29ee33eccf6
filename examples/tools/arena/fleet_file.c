#include "arena/fleet_file.h"

#include "common/files.h"

#include <stdlib.h>

static void store_positions(const bship_fleet *fleet, size_t pieces, position *positions)
{
    for (size_t piece = 0; piece < pieces; piece++) {
        int32_t orientation = 0;
        int32_t column = 0;
        int32_t row = 0;
        need(bship_fleet_position(fleet, (int32_t)piece, &orientation, &column, &row));
        positions[piece] = (position){(uint8_t)orientation, (uint8_t)column, (uint8_t)row};
    }
}

fleet_file load_fleet_file(const command_line *line, const bship_rules *rules, const char *path)
{
    fleet_file source = {.rules = rules};
    size_t pieces = (size_t)pieces_of(rules);
    input file = read_input(line, path);
    bship_fleet *fleet = NULL;
    need(bship_fleet_new(rules, &fleet));
    for (size_t room = 0; next_fleet(&file, fleet); source.count++) {
        if (bship_fleet_check(fleet)) {
            mention_remarks(&file);
            need_playable(formatted("%s: fleet %zu", file.name, source.count + 1).text, fleet);
        }
        if (source.count == room) {
            room = 2 * room + 1;
            source.positions = resize(source.positions, room * pieces * sizeof(position));
        }
        store_positions(fleet, pieces, &source.positions[source.count * pieces]);
    }
    bship_fleet_free(fleet);
    free(file.text);
    return source;
}

static void fill_slot(fleet_cache *cache, int slot, size_t number)
{
    int pieces = pieces_of(cache->source->rules);
    const position *at = &cache->source->positions[number * (size_t)pieces];
    for (int piece = 0; piece < pieces; piece++, at++)
        need(bship_fleet_place(cache->fleets[slot], piece, at->orientation, at->column, at->row));
    cache->numbers[slot] = number;
}

fleet_cache fleet_cache_new(const fleet_file *source, int most_games)
{
    size_t count = source->count < (size_t)most_games ? source->count : (size_t)most_games;
    if (count == 0)
        return (fleet_cache){0};
    fleet_cache cache = {.source = source,
                         .count = (int)count,
                         .fleets = resize(NULL, count * sizeof(bship_fleet *)),
                         .numbers = resize(NULL, count * sizeof(size_t))};
    for (int slot = 0; slot < cache.count; slot++) {
        need(bship_fleet_new(source->rules, &cache.fleets[slot]));
        fill_slot(&cache, slot, (size_t)slot);
    }
    return cache;
}

void fleet_cache_prepare(fleet_cache *cache, uint64_t first_game, uint64_t games)
{
    for (uint64_t game = first_game; cache->count > 0 && game < first_game + games; game++) {
        int slot = (int)(game % (uint64_t)cache->count);
        size_t number = (size_t)(game % cache->source->count);
        if (cache->numbers[slot] != number)
            fill_slot(cache, slot, number);
    }
}

void fleet_cache_free(fleet_cache *cache)
{
    for (int slot = 0; slot < cache->count; slot++)
        bship_fleet_free(cache->fleets[slot]);
    free(cache->fleets);
    free(cache->numbers);
}
