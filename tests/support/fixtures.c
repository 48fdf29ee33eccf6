#include "support/fixtures.h"

#include <stdlib.h>
#include <string.h>

int rounds(int in_full)
{
    return getenv("TEST_QUICK") ? (in_full + 19) / 20 : in_full;
}

typedef struct kept {
    struct kept *earlier;
    void (*release)(void *);
    void *handle;
} kept;

static kept *latest;

static void *keep(void *handle, void (*release)(void *))
{
    kept *entry = malloc(sizeof *entry);
    ck_assert(entry && handle);
    *entry = (kept){latest, release, handle};
    latest = entry;
    return handle;
}

void free_kept(void)
{
    while (latest) {
        kept *entry = latest;
        latest = entry->earlier;
        entry->release(entry->handle);
        free(entry);
    }
}

void keep_handles(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, free_kept);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `linkage` is a keyword. */
#define DEFINE_KEEP(linkage, type)                                                                 \
    static void release_##type(void *handle)                                                       \
    {                                                                                              \
        bship_##type##_free(handle);                                                               \
    }                                                                                              \
    linkage bship_##type *keep_##type(bship_##type *type)                                          \
    {                                                                                              \
        return keep(type, release_##type);                                                         \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_KEEP(static, settings)
DEFINE_KEEP(static, legality)
DEFINE_KEEP(extern, rules)
DEFINE_KEEP(extern, fleet)
DEFINE_KEEP(extern, chart)
DEFINE_KEEP(extern, board)
DEFINE_KEEP(extern, game)
DEFINE_KEEP(extern, dealer)
DEFINE_KEEP(extern, strategy)

void *new_memory(size_t size)
{
    return keep(calloc(1, size), free);
}

bship_settings *new_settings(void)
{
    bship_settings *settings;
    OK(bship_settings_new(&settings));
    return keep_settings(settings);
}

bship_rules *new_rules(const char *line)
{
    return keep_rules(rules_of(line));
}

bship_fleet *new_fleet(const bship_rules *rules)
{
    bship_fleet *fleet;
    OK(bship_fleet_new(rules, &fleet));
    return keep_fleet(fleet);
}

bship_legality *new_legality(const bship_fleet *fleet)
{
    bship_legality *legality;
    OK(bship_legality_new(fleet, &legality));
    return keep_legality(legality);
}

bship_chart *new_chart(const bship_rules *rules)
{
    bship_chart *chart;
    OK(bship_chart_new(rules, &chart));
    return keep_chart(chart);
}

bship_board *new_board(const bship_fleet *fleet)
{
    bship_board *board;
    OK(bship_board_new(fleet, &board));
    return keep_board(board);
}

bship_dealer *new_dealer(const bship_rules *rules)
{
    bship_dealer *dealer;
    OK(bship_dealer_new(rules, NULL, &dealer));
    return keep_dealer(dealer);
}

bship_strategy *new_strategy(const bship_rules *rules, const char *name)
{
    bship_strategy *strategy;
    OK(bship_strategy_new(rules, TEXT(name), &strategy));
    return keep_strategy(strategy);
}

bship_game *new_game(const bship_rules *rules, const bship_fleet *fleet_0,
                     const bship_fleet *fleet_1)
{
    bship_game *game;
    OK(bship_game_new(rules, fleet_0, fleet_1, 0, &game));
    return keep_game(game);
}

/* Gives a character for every cell. */
static char *spread(const bship_rules *rules, const char *picture)
{
    char *cells = new_memory(BSHIP_MAX_CELLS + 1);
    memset(cells, '.', bship_rules_cells(rules));
    for (int column = 0, row = 0; *picture; picture++) {
        if (*picture == ' ') {
            column = 0;
            row++;
            continue;
        }
        int cell = bship_rules_cell(rules, column++, row);
        ck_assert(cell != BSHIP_NONE);
        cells[cell] = *picture;
    }
    return cells;
}

bship_fleet *fleet_drawn(const bship_rules *rules, const char *picture)
{
    bship_fleet *fleet = new_fleet(rules);
    const char *cells = spread(rules, picture);
    for (int letter = 'a'; letter <= 'z'; letter++) {
        cell_list body = {0};
        for (int cell = 0; cells[cell]; cell++)
            if (cells[cell] == letter)
                body.cell[body.count++] = cell;
        if (body.count > 0)
            OK(bship_fleet_draw(fleet, BSHIP_NONE, body.cell, body.count));
    }
    return fleet;
}

bship_fleet *fleet_dealt(const bship_rules *rules, const bship_dealer *dealer, uint64_t seed)
{
    bship_fleet *fleet = new_fleet(rules);
    OK(bship_dealer_deal(dealer, seed, fleet));
    return fleet;
}

cell_list cells_named(const bship_rules *rules, const char *coordinates)
{
    cell_list cells = {0};
    while (*coordinates) {
        size_t length = strcspn(coordinates, " ");
        OK(bship_rules_read_cell(rules, coordinates, length, &cells.cell[cells.count++], NULL));
        coordinates += length + (coordinates[length] == ' ');
    }
    return cells;
}

const char *names_of(const bship_rules *rules, const cell_list *cells)
{
    char *text = new_memory((size_t)cells->count * BSHIP_MAX_CELL_TEXT + 1);
    size_t used = 0;
    for (int i = 0; i < cells->count; i++) {
        size_t length;
        if (i > 0)
            text[used++] = ' ';
        OK(bship_rules_write_cell(rules, cells->cell[i], text + used, BSHIP_MAX_CELL_TEXT,
                                  &length));
        used += length;
    }
    return text;
}

bship_chart *chart_after(const bship_rules *rules, const bship_fleet *fleet, const char *shots)
{
    bship_board *board = new_board(fleet);
    bship_chart *chart = new_chart(rules);
    cell_list cells = cells_named(rules, shots);
    for (int i = 0; i < cells.count; i++) {
        bship_reply reply = SIZED(bship_reply);
        OK(bship_board_fire(board, cells.cell[i], &reply));
        OK(bship_chart_record(chart, &reply));
    }
    return chart;
}

view view_of_chart(const bship_chart *chart)
{
    view seen = {0};
    OK(bship_chart_view(chart, seen.states, seen.ships, BSHIP_MAX_CELLS));
    return seen;
}

view view_of_game(const bship_game *game, int viewer, int side)
{
    view seen = {0};
    OK(bship_game_view(game, viewer, side, seen.states, seen.ships, BSHIP_MAX_CELLS));
    return seen;
}

void expect_view(const bship_rules *rules, view seen, const char *picture)
{
    const char *expected = spread(rules, picture);
    char *drawn = new_memory((size_t)2 * BSHIP_MAX_CELLS + 1);
    int columns = bship_rules_get(rules, BSHIP_RULE_COLUMNS);
    bool same = true;
    for (int cell = 0, used = 0; expected[cell]; cell++) {
        if (cell % columns == 0)
            drawn[used++] = '\n';
        drawn[used] = ".o-x#+^*@?!,"[seen.states[cell]];
        same &= drawn[used++] == expected[cell];
    }
    ck_assert_msg(same, "expected %s, but saw%s", picture, drawn);
}
