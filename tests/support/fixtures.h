/*
 * Handles for tests, in few words. Whatever is made here lasts until free_kept(), which a suite
 * installs with keep_handles(); a refusal by the library fails the test.
 *
 * A picture is a string of rows with a space between them. It may leave out the cells to its right
 * and below, which are then dots. In a view . is unknown, o a miss, - marked, x a hit, # sunk and
 * + intact; ^ land, * a mine, @ a live mine, ? blind, ! seen and , clear. In a fleet each letter is
 * one ship.
 */

#ifndef TESTS_SUPPORT_FIXTURES_H
#define TESTS_SUPPORT_FIXTURES_H

#include "support/support.h"

#include <stdbool.h>

/* How many rounds of a long test to run: fewer under TEST_QUICK, which slow checkers set. */
int rounds(int in_full);

typedef struct {
    int32_t count, cell[BSHIP_MAX_CELLS];
} cell_list;

typedef struct {
    uint8_t states[BSHIP_MAX_CELLS];
    int8_t ships[BSHIP_MAX_CELLS];
} view;

void keep_handles(TCase *tests);
void free_kept(void);

/* Memory that is zeroed, and kept. */
void *new_memory(size_t size);

bship_rules *keep_rules(bship_rules *rules);
bship_fleet *keep_fleet(bship_fleet *fleet);
bship_chart *keep_chart(bship_chart *chart);
bship_board *keep_board(bship_board *board);
bship_game *keep_game(bship_game *game);
bship_dealer *keep_dealer(bship_dealer *dealer);
bship_strategy *keep_strategy(bship_strategy *strategy);

bship_settings *new_settings(void);
bship_rules *new_rules(const char *line);
bship_fleet *new_fleet(const bship_rules *rules);
bship_legality *new_legality(const bship_fleet *fleet);
bship_chart *new_chart(const bship_rules *rules);
bship_board *new_board(const bship_fleet *fleet);
bship_dealer *new_dealer(const bship_rules *rules);
bship_strategy *new_strategy(const bship_rules *rules, const char *name);

/* Side 0 starts. */
bship_game *new_game(const bship_rules *rules, const bship_fleet *fleet_0,
                     const bship_fleet *fleet_1);

/* Ships are drawn in the order of their letters. */
bship_fleet *fleet_drawn(const bship_rules *rules, const char *picture);
bship_fleet *fleet_dealt(const bship_rules *rules, const bship_dealer *dealer, uint64_t seed);

/* Reads, and writes, coordinates with a space between them. */
cell_list cells_named(const bship_rules *rules, const char *coordinates);
const char *names_of(const bship_rules *rules, const cell_list *cells);

/* What a shooter knows after firing at a fleet. */
bship_chart *chart_after(const bship_rules *rules, const bship_fleet *fleet, const char *shots);

view view_of_chart(const bship_chart *chart);
view view_of_game(const bship_game *game, int viewer, int side);

void expect_view(const bship_rules *rules, view seen, const char *picture);

#endif
