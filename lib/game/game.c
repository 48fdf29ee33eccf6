/* The lifetime of a game, and its fleets. */

#include "game/game.h"

/* A game is followed in its block by its two boards. */
static size_t board_offset(const bship_rules *rules, int side)
{
    return bship_aligned(sizeof(bship_game)) + (size_t)side * bship_board_size(rules);
}

static bship_status check_start(const bship_rules *rules, const bship_fleet *fleet_0,
                                const bship_fleet *fleet_1, int first)
{
    bship_status status = bship_is_side(first) ? BSHIP_OK : BSHIP_ERROR_RANGE;
    if (!status && fleet_0)
        status = bship_fleet_check_playable(fleet_0, rules);
    if (!status && fleet_1)
        status = bship_fleet_check_playable(fleet_1, rules);
    return status;
}

static void start_game(bship_game *game, bship_rules *rules, const bship_fleet *fleet_0,
                       const bship_fleet *fleet_1, int first)
{
    *game = (bship_game){.rules = rules, .first = first, .turn = first, .winner = BSHIP_NONE};
    for (int side = 0; side < 2; side++) {
        game->boards[side] = bship_inside(game, board_offset(rules, side));
        bship_board_init(game->boards[side], rules, side ? fleet_1 : fleet_0);
    }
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

bship_status bship_game_new(const bship_rules *rules, const bship_fleet *fleet_0,
                            const bship_fleet *fleet_1, int32_t first, bship_game **game)
{
    bship_status status =
        rules && game ? check_start(rules, fleet_0, fleet_1, first) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    bship_game *made = bship_allocate(bship_rules_allocator(rules), board_offset(rules, 2));
    if (!made)
        return BSHIP_ERROR_MEMORY;
    start_game(made, bship_rules_hold(rules), fleet_0, fleet_1, first);
    *game = made;
    return BSHIP_OK;
}

bship_status bship_game_copy(const bship_game *game, bship_game **copy)
{
    if (!game || !copy)
        return BSHIP_ERROR_NULL;
    bship_game *made =
        bship_duplicate(bship_rules_allocator(game->rules), game, board_offset(game->rules, 2));
    if (!made)
        return BSHIP_ERROR_MEMORY;
    bship_rules_hold(game->rules);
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
    bship_status status =
        game ? check_start(game->rules, fleet_0, fleet_1, first) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    free_extras(game);
    start_game(game, game->rules, fleet_0, fleet_1, first);
    return BSHIP_OK;
}

void bship_game_free(bship_game *game)
{
    if (!game)
        return;
    free_extras(game);
    bship_rules_release(game->rules, game);
}

bship_status bship_game_rules(const bship_game *game, bship_rules **rules)
{
    return game ? bship_chart_rules(bship_game_shots_of(game, 0), rules) : BSHIP_ERROR_NULL;
}

static bship_status check_side_fleet(const bship_game *game, int side, const bship_fleet *fleet)
{
    if (!game || !fleet)
        return BSHIP_ERROR_NULL;
    if (!bship_is_side(side))
        return BSHIP_ERROR_RANGE;
    return bship_rules_agree(game->rules, fleet->rules) ? BSHIP_OK : BSHIP_ERROR_OTHER_RULES;
}

/* The fleet's rules equal the game's, but may have another allocator. */
static bship_status keep_illegal_fleet(bship_game *game, int side, const bship_fleet *fleet)
{
    bship_fleet ours = *fleet;
    ours.rules = game->rules;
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
