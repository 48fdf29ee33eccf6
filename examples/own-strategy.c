/* A strategy of your own, measured against a built-in one on the same fleets. */

#include <battleship.h>
#include <stdio.h>

enum { GAMES = 1000 };

/* Counts the cells beside this one that are hit and not yet sunk. */
static int wounds_beside(const bship_rules *rules, const uint8_t *states, int cell)
{
    static const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int columns = bship_rules_get(rules, BSHIP_RULE_COLUMNS);
    int wounds = 0;
    for (int i = 0; i < 4; i++) {
        int next =
            bship_rules_cell(rules, cell % columns + steps[i][0], cell / columns + steps[i][1]);
        wounds += next != BSHIP_NONE && states[next] == BSHIP_CELL_HIT;
    }
    return wounds;
}

/* Fires beside a wound if it can, and otherwise at the first unknown cell after a random one. */
static bship_status aim(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,
                        int32_t count)
{
    const bship_rules *rules = user;
    int total = bship_rules_cells(rules);
    int start = (int)(seed % (uint64_t)total);
    uint8_t states[BSHIP_MAX_CELLS];
    bship_status status = bship_chart_view(chart, states, NULL, BSHIP_MAX_CELLS);

    for (int shot = 0; shot < count && !status; shot++) {
        int most = -1;
        for (int i = 0; i < total; i++) {
            int cell = (start + i) % total;
            if (states[cell] == BSHIP_CELL_UNKNOWN && wounds_beside(rules, states, cell) > most) {
                most = wounds_beside(rules, states, cell);
                cells[shot] = cell;
            }
        }
        states[cells[shot]] = BSHIP_CELL_MISS; /* A salvo may not name a cell twice. */
    }
    return status;
}

static bship_status measure(const char *name, bship_strategy *strategy)
{
    /* A fixed seed gives both the same fleets. A stranger's plug-in needs one it cannot guess. */
    bship_schedule schedule = {.struct_size = sizeof schedule, .games = GAMES, .seed = 1};
    bship_result results[GAMES] = {{.struct_size = sizeof *results}};
    bship_status status = bship_arena_shoot(strategy, NULL, NULL, 0, &schedule, results);
    if (status)
        return status;
    double shots = 0;
    int forfeits = 0;
    for (int game = 0; game < GAMES; game++) {
        shots += results[game].shots[0];
        forfeits += results[game].outcome == BSHIP_OUTCOME_FORFEIT;
    }
    printf("%s: %.1f shots a game, %d forfeits\n", name, shots / GAMES, forfeits);
    return BSHIP_OK;
}

int main(void)
{
    static const bship_plugin plugin = {.struct_size = sizeof plugin, .aim = aim};
    bship_rules *rules = NULL;
    bship_strategy *mine = NULL;
    bship_strategy *expert = NULL;

    bship_status status = bship_rules_new(NULL, &rules, NULL);
    if (!status)
        status = bship_strategy_new_plugin(rules, &plugin, rules, &mine);
    if (!status)
        status = bship_strategy_new(rules, "expert", BSHIP_NUL_TERMINATED, &expert);
    if (!status)
        status = measure("mine", mine);
    if (!status)
        status = measure("expert", expert);
    if (status)
        fprintf(stderr, "%s\n", bship_status_text(status));

    bship_strategy_free(expert);
    bship_strategy_free(mine);
    bship_rules_free(rules);
    return status != BSHIP_OK;
}
