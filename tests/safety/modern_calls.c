/* The steps of every_call.c that need weapons, clues or uneven sides. */

#include "safety/every_call.h"

#include <stdio.h>

void call_modern_settings(call_run *t, bship_settings *settings)
{
    static const int32_t guns[] = {2, 1};
    NO_ALLOC(bship_settings_add_land(NEED(settings), 1, 2, 2, 1));
    NO_ALLOC(bship_settings_set_guns(NEED(settings), NEED(guns), COUNT_OF(guns)));
    NO_ALLOC(bship_settings_clear_weapons(NEED(settings)));
    NO_ALLOC(bship_settings_add_weapon(NEED(settings), NAME("Bomb"), BSHIP_WEAPON_BLAST,
                                       TEXT("#.#"), 1, &t->error));
}

static void call_launch(call_run *t, bship_board *board, bship_chart *chart)
{
    NO_ALLOC(bship_chart_preview(NEED(chart), NEED(&t->launch), CELLS_OUT));
    STEP(bship_board_launch(NEED(board), NEED(&t->launch)));
    STEP(bship_chart_launch(NEED(chart), NEED(&t->launch)));
    GET(bship_board_pending(NEED(board)), BSHIP_NONE);
    GET(bship_chart_pending(NEED(chart)), BSHIP_NONE);
    GET(bship_chart_uses_left(NEED(chart), t->launch.weapon), 0);
    for (int cell; (cell = bship_chart_pending(chart)) != BSHIP_NONE;) {
        NO_ALLOC(bship_board_fire(NEED(board), cell, NEED(&t->reply)));
        NO_ALLOC(bship_chart_record(NEED(chart), NEED(&t->reply)));
    }
}

/* Adds enough true clues for the log to have to grow a second time. */
static void call_clues(call_run *t, const bship_rules *rules, bship_chart *chart)
{
    int32_t least = 0;
    int32_t most;
    OK(bship_fleet_view(t->made.fleet[0], t->seen.states, NULL, BSHIP_MAX_CELLS));
    for (t->cells.count = 0; t->cells.count < bship_rules_cells(rules) * 2 / 3; t->cells.count++) {
        t->cells.cell[t->cells.count] = t->cells.count;
        least += t->seen.states[t->cells.count] == BSHIP_CELL_INTACT;
    }
    for (int slack = 3; slack >= 0; slack--)
        STEP(bship_chart_add_clue(NEED(chart), CELLS_IN, least, least + slack));
    GET(bship_chart_clues(NEED(chart)), 0);
    NO_ALLOC(bship_chart_clue(NEED(chart), 0, CELLS_OUT, NEED(&least), NEED(&most)));
}

/* Uses each weapon once, in a row of its own. */
void call_launches(call_run *t, const bship_rules *rules, bship_board *board, bship_chart *chart)
{
    GET(bship_rules_weapons(NEED(rules)), 0);
    GET(bship_rules_weapon_kind(NEED(rules), 0), BSHIP_NONE);
    STEP(bship_rules_write_weapon_name(NEED(rules), 0, TEXT_OUT));
    REFUSED(bship_chart_wreck_position(NEED(chart), 0, NULL, NULL, NULL), HIDDEN);
    for (int weapon = 0; weapon < bship_rules_weapons(rules); weapon++) {
        t->launch = (bship_launch){sizeof t->launch, weapon, bship_rules_cell(rules, 1, weapon)};
        call_launch(t, board, chart);
    }
    REFUSED(bship_chart_launch(chart, &t->launch), SPENT);
    call_clues(t, rules, chart);
}

/* The second fleet starts with strays, which a failure must leave it. */
void call_layouts(call_run *t, const bship_chart *chart)
{
    bship_fleet *kept[2] = {t->made.fleet[0], t->made.fleet[1]};
    for (int i = 0; i < 2; i++)
        OK(bship_fleet_copy(kept[i], &t->made.fleet[i]));
    int32_t count = 0;
    STEP(bship_chart_layouts(NEED(chart), &t->limits,
                             NEED(((bship_fleet *[]){t->made.fleet[0], NEED(t->made.fleet[1])})), 2,
                             NEED(&count)));
    remember(t, count + digest_of_fleet(t->made.fleet[0]));
    for (int i = 0; i < 2; i++) {
        DROP(fleet, i);
        t->made.fleet[i] = kept[i];
    }
}

/* A plug-in that launches each weapon as soon as it would touch anything. */
bship_status arm_in_order(void *user, const bship_chart *chart, uint64_t seed, bship_launch *launch)
{
    (void)seed;
    call_run *t = user;
    for (int weapon = 0; weapon < BSHIP_MAX_WEAPONS; weapon++) {
        bship_launch trial = {sizeof trial, weapon, .cell = 4 * weapon};
        if (bship_chart_uses_left(chart, weapon) > 0 &&
            bship_chart_preview(chart, &trial, t->cells.cell, BSHIP_MAX_CELLS, &t->cells.count) ==
                BSHIP_OK &&
            t->cells.count > 0) {
            *launch = trial;
            break;
        }
    }
    return BSHIP_OK;
}

/* Side 1 has a larger board, and a fleet that is never shown. Its rules go before the game. */
void call_uneven_game(call_run *t, const bship_rules *rules)
{
    (void)snprintf(t->text, sizeof t->text, "%s size=7x6", t->plan.line);
    STEP(counted_rules(&t->allocator, TEXT(t->text), &t->made.rules[1], NULL));
    STEP(bship_game_new_uneven(NEED(rules), NEED(t->made.rules[1]), t->made.fleet[0], NULL, 0,
                               NEED(&t->made.game[0])));
    DROP(rules, 1);
    bship_game *game = t->made.game[0];
    t->launch = (bship_launch){sizeof t->launch, .cell = 8};
    STEP(bship_game_pass(NEED(game), 0));
    STEP(bship_game_launch(game, 1, &t->launch));
    STEP(bship_game_launch(game, 0, &t->launch));
    STEP(bship_game_copy(game, &t->made.game[1]));
    NO_ALLOC(bship_game_undo(t->made.game[1]));
    STEP(bship_audit_new(game, t->made.game[1], &t->limits, &t->made.audit[0]));
    STEP(bship_game_write(game, BSHIP_VIEWER_HOST, TEXT_OUT));
    DROP(game, 1);
    STEP(bship_game_read(rules, TEXT_IN, &t->made.game[1], &t->error));
    NO_ALLOC(bship_game_waters(NEED(t->made.game[1]), 1, NEED(&t->made.rules[1])));
    remember(t, digest_of_handles(&t->made));
    NO_ALLOC(bship_game_reset(game, NULL, NULL, 1));
    free_kind(&t->made, KIND_game);
    DROP(audit, 0);
    DROP(rules, 1);
}
