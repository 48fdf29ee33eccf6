/* Grids of touching ships that are all drawn alike. */

#include "suite.h"

START_TEST(ships_that_split_in_two_ways_are_legal_but_no_split_is_written)
{
    const char *grid = "#####\n";
    bship_fleet *fleet = fleet_typed(new_rules("size=5x1 touch=sides fleet=3,2"), grid);
    FAILS(bship_fleet_check(fleet), AMBIGUOUS);
    ck_assert_str_eq(violations_text(fleet), "");
    ck_assert_str_eq(fleet_text(fleet, BSHIP_FORMAT_GRID), grid);
    FAILS(bship_fleet_write(fleet, BSHIP_FORMAT_LIST, NULL, 0, NULL), AMBIGUOUS);
}
END_TEST

/* The plain way: every berth of every ship in turn, with ships of one size kept in order. */
static int count_splits(char *grid, const int *sizes, int from)
{
    enum { SIDE = 4, LINE = SIDE + 1 };
    if (*sizes == 0)
        return 1;
    int ways = 0;
    for (int berth = from; berth < 2 * SIDE * LINE; berth++) {
        int step = berth % 2 ? LINE : 1;
        int length = 0;
        for (int at = berth / 2; length < *sizes && at < SIDE * LINE && grid[at] == '#'; at += step)
            grid[berth / 2 + length++ * step] = '+';
        if (length == *sizes && (length > 1 || step == 1))
            ways += count_splits(grid, sizes + 1, sizes[1] == *sizes ? berth : 0);
        while (length > 0)
            grid[berth / 2 + --length * step] = '#';
    }
    return ways;
}

START_TEST(every_grid_of_a_small_board_splits_as_brute_force_says)
{
    bship_fleet *fleet = new_fleet(new_rules("size=4x4 touch=sides fleet=3,2,2,1"));
    int seen[3] = {0};
    for (unsigned cells = 0; cells < 1U << 16; cells++) {
        if (__builtin_popcount(cells) != 8)
            continue;
        char grid[] = "....\n....\n....\n....\n";
        for (int cell = 0; cell < 16; cell++)
            grid[cell + cell / 4] = cells >> cell & 1 ? '#' : '.';
        int ways = count_splits(grid, (const int[]){3, 2, 2, 1, 0}, 0);
        trying("%s", grid);
        OK(bship_fleet_read(fleet, TEXT(grid), NULL, NULL));
        ck_assert_int_eq(bship_fleet_check(fleet), ways == 0   ? BSHIP_ERROR_ILLEGAL_FLEET
                                                   : ways == 1 ? BSHIP_OK
                                                               : BSHIP_ERROR_AMBIGUOUS);
        seen[ways < 2 ? ways : 2]++;
    }
    ck_assert(seen[0] > 0 && seen[1] > 0 && seen[2] > 0);
}
END_TEST

/* Two cells of one colour are cut from a block, so no dominoes cover it; but no search sees why. */
START_TEST(a_tangle_too_large_to_split_is_undecided_and_not_illegal)
{
    char line[256] = "size=16x8 touch=sides shape=straight fleet=2";
    for (int ship = 1; ship < 63; ship++)
        memcpy(line + strlen(line), ",2", 3);
    char grid[8 * 17 + 1] = "";
    for (int at = 0; at < 8 * 17; at++)
        grid[at] = (char)(at % 17 == 16 ? '\n' : at == 0 || at == 8 * 17 - 2 ? '.' : '#');
    FAILS(bship_fleet_read(new_fleet(new_rules(line)), TEXT(grid), NULL, NULL), UNDECIDED);
}
END_TEST

void add_split_tests(TCase *tests)
{
    tcase_add_test(tests, ships_that_split_in_two_ways_are_legal_but_no_split_is_written);
    tcase_add_test(tests, every_grid_of_a_small_board_splits_as_brute_force_says);
    tcase_add_test(tests, a_tangle_too_large_to_split_is_undecided_and_not_illegal);
}
