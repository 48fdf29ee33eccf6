#include "support/moves.h"

bship_status make_move(bship_game *game, const move *made)
{
    switch (made->kind) {
    case MOVE_LAUNCH:
        return bship_game_launch(game, made->side, &made->launch);
    case MOVE_PASS:
        return bship_game_pass(game, made->side);
    default:
        return bship_game_fire_salvo(game, made->side, made->call.cell, made->call.count);
    }
}

bship_launch random_launch(const variant *played, bship_random *random)
{
    bship_launch launch = SIZED(bship_launch);
    launch.weapon = bship_random_below(random, played->weapon_count);
    launch.cell = bship_random_below(random, played->cells);
    launch.orientation = bship_random_below(random, 4);
    return launch;
}

static bool may_launch(const bship_game *game, const move *made)
{
    bship_game *trial;
    OK(bship_game_copy(game, &trial));
    bship_status status = make_move(trial, made);
    bship_game_free(trial);
    return status == BSHIP_OK;
}

static cell_list random_cells(const variant *played, const bship_game *game, bship_random *random)
{
    view seen = view_of_game(game, BSHIP_VIEWER_PUBLIC, !bship_game_turn(game));
    int unknown = 0;
    for (int cell = 0; cell < played->cells; cell++)
        unknown += is_unknown_state(seen.states[cell]);
    int due = played->turn == BSHIP_TURN_FREE && unknown > 0
                  ? 1 + bship_random_below(random, unknown < 4 ? unknown : 4)
                  : bship_game_shots_due(game);
    bool called[BSHIP_MAX_CELLS] = {false};
    cell_list call = {0};
    while (call.count < due && unknown > 0) {
        bool any = allows_repeat(played, due) && bship_random_below(random, 8) == 0;
        int cell = bship_random_below(random, played->cells);
        while (called[cell] || played->land[cell] || !(any || is_unknown_state(seen.states[cell])))
            cell = (cell + 1) % played->cells;
        called[cell] = true;
        call.cell[call.count++] = cell;
    }
    return call;
}

move random_move(const variant *played, const bship_game *game, bship_random *random)
{
    move made = {.side = bship_game_turn(game), .kind = MOVE_LAUNCH};
    if (played->weapon_count > 0 && bship_random_below(random, 2)) {
        made.launch = random_launch(played, random);
        if (may_launch(game, &made))
            return made;
    }
    if (bship_random_below(random, played->turn == BSHIP_TURN_FREE ? 3 : 12))
        made.call = random_cells(played, game, random);
    made.kind = made.call.count > 0 ? MOVE_FIRE : MOVE_PASS;
    return made;
}

move strategy_move(const bship_game *game, bship_strategy *strategy, uint64_t seed)
{
    move made = {.side = bship_game_turn(game), .launch = SIZED(bship_launch)};
    OK(bship_game_arm(game, strategy, seed, &made.launch));
    made.kind = made.launch.weapon == BSHIP_NONE ? MOVE_FIRE : MOVE_LAUNCH;
    if (made.kind == MOVE_FIRE)
        OK(bship_game_aim(game, strategy, seed, made.call.cell, BSHIP_MAX_CELLS, &made.call.count));
    return made;
}
