/* The lifetime of a game, and its fleets. */

#include "game/game.h"

static bship_status check_start(bship_rules *const waters[2], const bship_fleet *fleet_0,
                                const bship_fleet *fleet_1, int first)
{
    bship_status status = bship_is_side(first) ? BSHIP_OK : BSHIP_ERROR_RANGE;
    if (!status && fleet_0)
        status = bship_fleet_check_playable(fleet_0, waters[0]);
    if (!status && fleet_1)
        status = bship_fleet_check_playable(fleet_1, waters[1]);
    return status;
}

static void start_game(bship_game *game, bship_rules *const waters[2], const bship_fleet *fleet_0,
                       const bship_fleet *fleet_1, int first)
{
    *game = (bship_game){.rules = waters[0], .first = first, .turn = first, .winner = BSHIP_NONE};
    game->size = bship_aligned(sizeof *game);
    for (int side = 0; side < 2; side++) {
        game->boards[side] = bship_inside(game, game->size);
        game->size += bship_board_size(waters[side]);
        bship_board_init(game->boards[side], waters[side], side ? fleet_1 : fleet_0);
    }
}

static void hold_rules(const bship_game *game)
{
    bship_rules_hold(game->rules);
    if (bship_game_is_uneven(game))
        bship_rules_hold(bship_game_rules_of(game, 1));
}

/* Frees what lies outside the game's own block. Most games have none of it. */
static void free_extras(bship_game *game)
{
    bship_release(bship_rules_allocator(game->rules), game->notes);
    for (int side = 0; side < 2; side++) {
        bship_chart_unreserve(game->boards[side]->chart);
        bship_fleet_free(game->illegal[side]);
    }
}

/* Gives a game that was copied as bytes its own of all that lies outside. It can then be freed. */
static bool copy_extras(bship_game *copy, const bship_game *game)
{
    bool copied = true;
    for (int side = 0; side < 2; side++) {
        copy->boards[side] =
            bship_inside(copy, (size_t)((char *)game->boards[side] - (const char *)game));
        copy->illegal[side] = NULL;
        copied &= bship_board_relocate(copy->boards[side]);
        copied &=
            !game->illegal[side] || !bship_fleet_copy(game->illegal[side], &copy->illegal[side]);
    }
    if (game->notes)
        copy->notes =
            bship_duplicate(bship_rules_allocator(game->rules), game->notes, game->notes_size);
    return copied && !copy->notes == !game->notes;
}

static bship_status create_game(bship_rules *const waters[2], const bship_fleet *fleet_0,
                                const bship_fleet *fleet_1, int first, bship_game **game)
{
    bship_status status = check_start(waters, fleet_0, fleet_1, first);
    if (status)
        return status;
    /* A game is followed in its block by its two boards. */
    size_t size = bship_aligned(sizeof(bship_game)) + bship_board_size(waters[0]) +
                  bship_board_size(waters[1]);
    bship_game *made = bship_allocate(bship_rules_allocator(waters[0]), size);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    start_game(made, waters, fleet_0, fleet_1, first);
    hold_rules(made);
    *game = made;
    return BSHIP_OK;
}

bship_status bship_game_new(const bship_rules *rules, const bship_fleet *fleet_0,
                            const bship_fleet *fleet_1, int32_t first, bship_game **game)
{
    return bship_game_new_uneven(rules, rules, fleet_0, fleet_1, first, game);
}

static bool differ_only_in_waters(const bship_rules *a, const bship_rules *b)
{
    for (int rule = 0; rule < BSHIP_RULE_COUNT; rule++)
        if (a->settings.values[rule] != b->settings.values[rule] && rule != BSHIP_RULE_COLUMNS &&
            rule != BSHIP_RULE_ROWS && rule != BSHIP_RULE_MINES && rule != BSHIP_RULE_GUNS)
            return false;
    return memcmp(&a->settings.labels, &b->settings.labels, sizeof a->settings.labels) == 0;
}

bship_status bship_game_new_uneven(const bship_rules *waters_0, const bship_rules *waters_1,
                                   const bship_fleet *fleet_0, const bship_fleet *fleet_1,
                                   int32_t first, bship_game **game)
{
    if (!waters_0 || !waters_1 || !game)
        return BSHIP_ERROR_NULL;
    bool even = bship_rules_agree(waters_0, waters_1);
    if (!even && !differ_only_in_waters(waters_0, waters_1))
        return BSHIP_ERROR_CONFLICT;
    bship_rules *waters[2] = {bship_rules_lend(waters_0),
                              bship_rules_lend(even ? waters_0 : waters_1)};
    return create_game(waters, fleet_0, fleet_1, first, game);
}

bship_status bship_game_copy(const bship_game *game, bship_game **copy)
{
    if (!game || !copy)
        return BSHIP_ERROR_NULL;
    bship_game *made = bship_duplicate(bship_rules_allocator(game->rules), game, game->size);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    hold_rules(game);
    if (!copy_extras(made, game)) {
        bship_game_free(made);
        return BSHIP_ERROR_MEMORY;
    }
    *copy = made;
    return BSHIP_OK;
}

bship_status bship_game_reset(bship_game *game, const bship_fleet *fleet_0,
                              const bship_fleet *fleet_1, int32_t first)
{
    if (!game)
        return BSHIP_ERROR_NULL;
    bship_rules *waters[2] = {game->rules, bship_game_rules_of(game, 1)};
    bship_status status = check_start(waters, fleet_0, fleet_1, first);
    if (status)
        return status;
    free_extras(game);
    start_game(game, waters, fleet_0, fleet_1, first);
    return BSHIP_OK;
}

void bship_game_free(bship_game *game)
{
    if (!game)
        return;
    free_extras(game);
    if (bship_game_is_uneven(game))
        bship_rules_free(bship_game_rules_of(game, 1));
    bship_rules_release(game->rules, game);
}

bship_status bship_game_rules(const bship_game *game, bship_rules **rules)
{
    return bship_game_waters(game, 0, rules);
}

bship_status bship_game_waters(const bship_game *game, int32_t side, bship_rules **rules)
{
    if (!game || !bship_is_side(side))
        return game ? BSHIP_ERROR_RANGE : BSHIP_ERROR_NULL;
    return bship_chart_rules(game->boards[side]->chart, rules);
}

static bship_status check_side_fleet(const bship_game *game, int side, const bship_fleet *fleet)
{
    if (!game || !fleet)
        return BSHIP_ERROR_NULL;
    if (!bship_is_side(side))
        return BSHIP_ERROR_RANGE;
    return bship_rules_agree(bship_game_rules_of(game, side), fleet->rules)
               ? BSHIP_OK
               : BSHIP_ERROR_OTHER_RULES;
}

/* The fleet's rules equal the game's, but may have another allocator. */
static bship_status keep_illegal_fleet(bship_game *game, int side, const bship_fleet *fleet)
{
    bship_fleet ours = *fleet;
    ours.rules = bship_game_rules_of(game, side);
    return bship_fleet_copy(&ours, &game->illegal[side]);
}

bship_status bship_game_show_fleet(bship_game *game, int32_t side, const bship_fleet *fleet)
{
    bship_status status = check_side_fleet(game, side, fleet);
    if (status)
        return status;
    if (game->boards[side]->known || game->illegal[side])
        return BSHIP_ERROR_FLEET_FIXED;
    status = bship_fleet_check(fleet);
    if (status == BSHIP_ERROR_ILLEGAL_FLEET)
        return keep_illegal_fleet(game, side, fleet);
    if (!status)
        bship_board_lay(game->boards[side], fleet);
    return status;
}

bship_status bship_game_fleet(const bship_game *game, int32_t viewer, int32_t side,
                              bship_fleet *fleet)
{
    bship_status status = check_side_fleet(game, side, fleet);
    if (status)
        return status;
    if (!bship_is_viewer(viewer))
        return BSHIP_ERROR_RANGE;
    const bship_board *board = game->boards[side];
    if (!bship_game_shows(game, viewer, side) || !(board->known || game->illegal[side]))
        return BSHIP_ERROR_HIDDEN;
    if (game->illegal[side])
        return bship_fleet_assign(fleet, game->illegal[side]);
    bship_fleet_lay(fleet, board->berths);
    return BSHIP_OK;
}
