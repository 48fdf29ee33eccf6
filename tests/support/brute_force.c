#include "support/brute_force.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BERTHS = 63 * PLAIN_CELLS };

typedef struct {
    int columns, cells, touch, reveal;
    int ships, first_mine; /* The ships end with the mines. */
    int berth_count[PLAIN_SHIPS];
    uint64_t berths[PLAIN_SHIPS][MOST_BERTHS];
    uint64_t near[PLAIN_CELLS];
    int reply_count;
    bship_reply replies[PLAIN_CELLS];
    int clue_count;
    plain_clue clues[PLAIN_CLUES];
    uint64_t bodies[PLAIN_SHIPS];
    plain_odds found;
} brute;

static int by_value(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void list_berths(brute *force, const bship_rules *rules, int ship)
{
    int32_t columns[BSHIP_MAX_SHIP_SIZE];
    int32_t rows[BSHIP_MAX_SHIP_SIZE];
    int size = bship_rules_ship_size(rules, ship);
    for (int o = 0; o < bship_rules_orientations(rules, ship); o++) {
        OK(bship_rules_shape(rules, ship, o, columns, rows, size));
        for (int anchor = 0; anchor < force->cells; anchor++) {
            uint64_t body = 0;
            for (int i = 0; i < size; i++) {
                int cell = bship_rules_cell(rules, anchor % force->columns + columns[i],
                                            anchor / force->columns + rows[i]);
                body |= cell == BSHIP_NONE ? 0 : 1ULL << cell;
            }
            if (__builtin_popcountll(body) == size)
                force->berths[ship][force->berth_count[ship]++] = body;
        }
    }
    qsort(force->berths[ship], force->berth_count[ship], sizeof(uint64_t), by_value);
}

static bool alike(const brute *force, int a, int b)
{
    return (a < force->first_mine) == (b < force->first_mine) &&
           force->berth_count[a] == force->berth_count[b] &&
           memcmp(force->berths[a], force->berths[b], force->berth_count[a] * sizeof(uint64_t)) ==
               0;
}

/* `all` has the cells of the ships that are not mines. */
static bool draws_reply(const brute *force, const bship_reply *reply, uint64_t fired, uint64_t all)
{
    int ship = BSHIP_NONE;
    for (int i = 0; i < force->ships; i++)
        ship = force->bodies[i] >> reply->cell & 1 ? i : ship;
    if (ship >= force->first_mine || reply->kind == BSHIP_REPLY_MINE)
        return ship >= force->first_mine && reply->kind == BSHIP_REPLY_MINE;
    if (reply->kind == BSHIP_REPLY_BLIND)
        return all & ~fired;
    if (ship == BSHIP_NONE || reply->kind == BSHIP_REPLY_MISS)
        return ship == BSHIP_NONE && reply->kind == BSHIP_REPLY_MISS;
    if (force->reveal == BSHIP_REVEAL_HIT || force->reveal == BSHIP_REVEAL_COUNT)
        return (reply->kind == BSHIP_REPLY_SUNK) == !(all & ~fired);
    bool sunk = !(force->bodies[ship] & ~fired);
    uint64_t wreck = 0;
    for (int i = 0; i < reply->wreck_count; i++)
        wreck |= 1ULL << reply->wreck[i];
    return sunk == (reply->kind == BSHIP_REPLY_SUNK) &&
           (reply->ship == BSHIP_NONE || reply->ship == ship) &&
           (!reply->size || reply->size == __builtin_popcountll(force->bodies[ship])) &&
           (!wreck || wreck == force->bodies[ship]);
}

static bool is_named(const brute *force, int ship)
{
    for (int i = 0; i < force->reply_count; i++)
        if (force->replies[i].ship == ship)
            return true;
    return false;
}

static bool agrees_with_facts(const brute *force)
{
    uint64_t all = 0;
    for (int i = 0; i < force->first_mine; i++)
        all |= force->bodies[i];
    for (int i = 0; i < force->clue_count; i++) {
        int count = __builtin_popcountll(all & force->clues[i].cells);
        if (count < force->clues[i].least || count > force->clues[i].most)
            return false;
    }
    uint64_t fired = 0;
    for (int i = 0; i < force->reply_count; i++)
        if (!draws_reply(force, &force->replies[i], fired |= 1ULL << force->replies[i].cell, all))
            return false;
    return true;
}

static void try_layout(brute *force)
{
    if (!agrees_with_facts(force))
        return;
    /* Swapping two ships that no reply names makes no new layout. */
    for (int a = 0; a < force->ships; a++)
        for (int b = a + 1; b < force->ships; b++)
            if (force->bodies[a] > force->bodies[b] && alike(force, a, b) && !is_named(force, a) &&
                !is_named(force, b))
                return;
    force->found.layouts++;
    for (int ship = 0; ship < force->ships; ship++)
        for (uint64_t rest = force->bodies[ship]; rest; rest &= rest - 1) {
            force->found.cells[__builtin_ctzll(rest)] += ship < force->first_mine;
            force->found.by_ship[ship][__builtin_ctzll(rest)]++;
        }
}

static void place_from(brute *force, int ship, uint64_t denied)
{
    if (ship == force->ships) {
        try_layout(force);
        return;
    }
    for (int i = 0; i < force->berth_count[ship]; i++) {
        uint64_t body = force->bodies[ship] = force->berths[ship][i];
        uint64_t reach = 0;
        if (body & denied)
            continue;
        for (; body; body &= body - 1)
            reach |= force->near[__builtin_ctzll(body)];
        place_from(force, ship + 1, denied | reach);
    }
}

static void take_facts(brute *force, const bship_rules *rules, const plain_facts *facts, int events)
{
    force->columns = bship_rules_get(rules, BSHIP_RULE_COLUMNS);
    force->cells = bship_rules_cells(rules);
    force->touch = bship_rules_get(rules, BSHIP_RULE_TOUCH);
    force->reveal = bship_rules_get(rules, BSHIP_RULE_REVEAL);
    force->first_mine = bship_rules_ships(rules);
    force->ships = force->first_mine + bship_rules_get(rules, BSHIP_RULE_MINES);
    force->reply_count = force->clue_count = 0;
    for (int i = 0; i < facts->shot_count && facts->shots[i].event < events; i++)
        force->replies[force->reply_count++] = facts->shots[i].reply;
    for (int i = 0; i < facts->clue_count && facts->clues[i].event < events; i++)
        force->clues[force->clue_count++] = facts->clues[i];
}

bool fleet_fits_facts(const bship_fleet *fleet, const bship_rules *rules, const plain_facts *facts)
{
    static brute force;
    uint8_t states[PLAIN_CELLS];
    int8_t ships[PLAIN_CELLS];
    OK(bship_fleet_view(fleet, states, ships, PLAIN_CELLS));
    take_facts(&force, rules, facts, INT32_MAX);
    memset(force.bodies, 0, sizeof force.bodies);
    for (int cell = 0; cell < force.cells; cell++)
        if (ships[cell] != BSHIP_NONE)
            force.bodies[ships[cell]] |= 1ULL << cell;
    return agrees_with_facts(&force);
}

plain_odds plain_count_facts(const bship_rules *rules, const plain_facts *facts, int events)
{
    static brute force;
    force = (brute){0};
    take_facts(&force, rules, facts, events);
    for (int ship = 0; ship < force.ships; ship++)
        list_berths(&force, rules, ship);
    for (int a = 0; a < force.cells; a++)
        for (int b = 0; b < force.cells; b++) {
            int across = abs(a % force.columns - b % force.columns);
            int down = abs(a / force.columns - b / force.columns);
            if (across <= 1 && down <= 1 && across + down <= BSHIP_TOUCH_SIDES - force.touch)
                force.near[a] |= 1ULL << b;
        }
    uint64_t empty = facts->land;
    for (int i = 0; i < force.reply_count; i++)
        empty |= (uint64_t)(force.replies[i].kind == BSHIP_REPLY_MISS) << force.replies[i].cell;
    place_from(&force, 0, empty);

    plain_odds odds = force.found;
    for (int a = 0; a < force.ships; a++)
        for (int b = 0; b < force.ships; b++)
            for (int cell = 0; a != b && alike(&force, a, b) && cell < force.cells; cell++)
                odds.by_ship[a][cell] += force.found.by_ship[b][cell];
    return odds;
}

plain_odds plain_count(const bship_rules *rules, const bship_chart *chart, int replies)
{
    static plain_facts facts;
    facts.shot_count = replies;
    for (int i = 0; i < replies; i++) {
        facts.shots[i] = (plain_shot){i, SIZED(bship_reply)};
        OK(bship_chart_reply(chart, i, &facts.shots[i].reply));
    }
    return plain_count_facts(rules, &facts, replies);
}

bship_chart *random_chart(const bship_rules *rules, uint64_t seed, int shots, int lie)
{
    bship_fleet *fleet = NULL;
    bship_board *board = NULL;
    bship_chart *chart = NULL;
    bship_strategy *strategy = NULL;
    OK(bship_fleet_new(rules, &fleet));
    OK(bship_fleet_fill(fleet, seed));
    OK(bship_board_new(fleet, &board));
    OK(bship_chart_new(rules, &chart));
    OK(bship_strategy_new(rules, TEXT(seed % 2 ? "random" : "easy"), &strategy));
    for (int i = 0; i < shots; i++) {
        int32_t cell = 0;
        bship_reply reply = SIZED(bship_reply);
        if (bship_strategy_aim(strategy, chart, seed, &cell, 1) ||
            bship_board_fire(board, cell, &reply))
            break;
        if (i == lie)
            reply = (bship_reply){.struct_size = sizeof reply,
                                  .cell = cell,
                                  .kind = reply.kind == BSHIP_REPLY_HIT ? BSHIP_REPLY_MISS
                                                                        : BSHIP_REPLY_HIT};
        OK(bship_chart_record(chart, &reply));
    }
    bship_strategy_free(strategy);
    bship_board_free(board);
    bship_fleet_free(fleet);
    return chart;
}

bool fleet_fits_chart(const bship_fleet *fleet, const bship_chart *chart)
{
    bship_board *board = NULL;
    bool fits = bship_board_new(fleet, &board) == BSHIP_OK;
    for (int i = 0; fits && i < bship_chart_replies(chart); i++) {
        bship_reply heard = SIZED(bship_reply);
        bship_reply given = SIZED(bship_reply);
        fits = !bship_chart_reply(chart, i, &heard) &&
               !bship_board_fire(board, heard.cell, &given) &&
               memcmp(&heard, &given, sizeof heard) == 0;
    }
    bship_board_free(board);
    return fits;
}

bship_chart *chart_of(const bship_rules *rules, const char *shots)
{
    bship_chart *chart = NULL;
    OK(bship_chart_new(rules, &chart));
    OK(bship_chart_read(chart, TEXT(shots), NULL));
    return chart;
}

bship_odds *odds_of(const bship_chart *chart, uint64_t work)
{
    bship_odds *odds = NULL;
    bship_limits limits = {.struct_size = sizeof limits,
                           .work = work,
                           .megabytes = work > BSHIP_DEFAULT_WORK ? 2000 : 0};
    OK(bship_odds_new(chart, &limits, 1, &odds, NULL));
    return odds;
}

static const char *const small_boards[] = {
    "size=4x4 fleet=3,2,1",           "size=5x4 fleet=2,2,2,1",
    "size=3x6 fleet=3,3,1,1",         "size=5x4 fleet=3,3,1 shape=bent",
    "size=5x5 fleet=##/##,###/.#.,4", "size=7x3 fleet=##/##,2,1,1,1",
    "size=9x1 fleet=2,2,1",
};
enum { TOUCHES = 3, REVEALS = 5 };
_Static_assert(SMALL_VARIANTS == COUNT_OF(small_boards) * TOUCHES * REVEALS, "each is numbered");

bship_rules *small_variant(int index)
{
    static const char *const touches[] = {"none", "corners", "sides"};
    static const char *const reveals[] = {"hit", "sunk", "size", "wreck", "ship"};
    char line[200];
    (void)snprintf(line, sizeof line, "%s touch=%s reveal=%s border=%s",
                   small_boards[index / TOUCHES / REVEALS], touches[index % TOUCHES],
                   reveals[index / TOUCHES % REVEALS], index % 2 ? "open" : "marked");
    return rules_of(line);
}
