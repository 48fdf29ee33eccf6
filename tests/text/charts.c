#include "suite.h"

#define SMALL "size=5x4 fleet=3,1"
#define TOUCHING "size=5x3 touch=sides fleet=Cruiser:3,Tug:2,Sub:3"

static const struct {
    const char *rules, *text, *list;
} readings[] = {
    {"russian", "", ""},
    {"russian", "My chart\nCell,Result\n\n", ""},
    {"russian", "C4 hit\nD4 sunk\n", "C4 hit\nD4 sunk C4 D4\n"},
    {"russian", "C4: Hit!\nD4 - sunk 2\n", "C4 hit\nD4 sunk C4 D4\n"},
    {"russian", "C4 hit\nD4 hit\nE4 sunk E4-C4\n", "C4 hit\nD4 hit\nE4 sunk C4 D4 E4\n"},
    {"labels=cyrillic", "к10 мимо\nв 4 ранил\n4г убил\n", "К10 miss\nВ4 hit\nГ4 sunk В4 Г4\n"},
    {"russian", "No,Cell,Hit\n1,C4,ранен,\n2,D4,sank,2.0\n", "C4 hit\nD4 sunk C4 D4\n"},
    {"russian", "1. C4 hit\n2. D4 sunk (2)\n", "C4 hit\nD4 sunk C4 D4\n"},
    {"russian", "1 A miss\n2 B miss\n", "A1 miss\nB2 miss\n"},
    {"russian", "Game 2, table B4\nB4 miss, C4 hit; D4 sunk, F7 miss\n",
     "B4 miss\nC4 hit\nD4 sunk C4 D4\nF7 miss\n"},
    {"hasbro", "Misses: none\nHits: C4 C5\nSunk: C6 (3)\nhit F1, miss F2\nSunk:\n",
     "C4 hit\nC5 hit\nC6 sunk 3\nF1 hit\nF2 miss\n"},
    {"russian", "Shot\tResult\tRow\tColumn\tTime\n1\tmiss\t4\tB\t10:05\n", "B4 miss\n"},
    {"russian", "Shot;Result;Cell\n7;Hit;C4\n", "C4 hit\n"},
    {"reveal=size", "C4 hit\nD4 sunk\n", "C4 hit\nD4 sunk 2\n"},
    /* Details that the rules do not tell, but that follow from what they do. */
    {"reveal=sunk", "C4 hit\nD4 sunk 2\n", "C4 hit\nD4 sunk\n"},
    {"hasbro", "C4 hit\nD4 sunk C4 D4\n", "C4 hit\nD4 sunk 2\n"},
    {"hasbro", "C4 hit\nD4 sunk destroyer\n", "C4 hit\nD4 sunk 2\n"},
    {"touch=sides", "C4 sunk 1\n", "C4 sunk C4\n"},
    {"hasbro reveal=ship", "C4 hit cruiser\nC5 hit #4\n", "C4 hit Cruiser\nC5 hit Submarine\n"},
    {"reveal=ship fleet=Tug:2,Tug:2,B4:2,3:2,\"Big Tug\":2",
     "A1 hit #2\nA3 hit #3\nA5 hit 3\nA7 hit big  tug\n",
     "A1 hit #2\nA3 hit #3\nA5 hit #4\nA7 hit Big Tug\n"},
    {"repeat=echo", "B4 miss\nB4 miss\n", "B4 miss\nB4 miss\n"},
    {"repeat=waste", "A1 sunk\nC3 miss\nA2 miss\n", "A1 sunk A1\nC3 miss\nA2 miss\n"},
    {"turn=salvo:3", "A1 sunk\nC3 miss\nA2 miss\n",
     "salvo A1 C3 A2\nA1 sunk A1\nC3 miss\nA2 miss\n"},
    {"turn=salvo:3", "salvo C3 A2 A1\nC3 miss\nA1 sunk\n", "salvo C3 A1 A2\nC3 miss\nA1 sunk A1\n"},
    {SMALL, "#o...\n.o.x.\n.....\no....\n", "A4 miss\nA1 sunk A1\nD2 hit\n"},
    {SMALL " border=open", "#o...\n.....\n.....\n.....\n", "B1 miss\nA1 sunk A1\n"},
    {TOUCHING " reveal=size", "##x..\n.....\n.....\n", "B1 hit\nA1 sunk 2\nC1 hit\n"},
    {TOUCHING " reveal=sunk", "###..\n##...\n.....\n",
     "B2 hit\nA2 sunk\nB1 hit\nC1 hit\nA1 sunk\n"},
    {"size=3x1 fleet=2 reveal=hit", "o##", "A1 miss\nC1 hit\nB1 sunk\n"},
    {"size=4x1 fleet=1,2 reveal=ship", "#.x.", "A1 sunk #1\nC1 hit #2\n"},
};

START_TEST(a_chart_is_read_as_people_type_it)
{
    trying("%s", readings[_i].text);
    ck_assert_str_eq(chart_text(chart_typed(new_rules(readings[_i].rules), readings[_i].text),
                                BSHIP_FORMAT_LIST),
                     readings[_i].list);
}
END_TEST

static const refusal refusals[] = {
    {"russian", "B4 mis\nC4 hit\n", BSHIP_ERROR_SYNTAX, 1, 4, "\"mis\" is not a reply"},
    {"russian", "B4miss\nC4 hit\n", BSHIP_ERROR_SYNTAX, 1, 1, "not a cell"},
    {"russian", "BB4 miss\nC4 hit\n", BSHIP_ERROR_SYNTAX, 1, 1, "not a cell"},
    {"russian", "1. B4 miss\n3. C4 hit\n", BSHIP_ERROR_SYNTAX, 2, 1, "not a cell"},
    {"russian", "1. B4 mis\nC4 hit\n", BSHIP_ERROR_SYNTAX, 1, 7, "not a reply"},
    {"russian", "BB4 mis\nC4 hit\n", BSHIP_ERROR_SYNTAX, 1, 1, "not a cell"},
    {"russian", "B,4,miss\nC4 hit\n", BSHIP_ERROR_SYNTAX, 1, 1, "not a cell"},
    {"russian", "Bl miss\nC4 hit\n", BSHIP_ERROR_SYNTAX, 1, 1, "not a cell"},
    {"russian", "{\"cell\": \"B4\", \"reply\": \"miss\"}", BSHIP_ERROR_SYNTAX, 1, 3, "not a cell"},
    {"russian", "D4 sunk 1.5\n", BSHIP_ERROR_SYNTAX, 1, 9, "not the size"},
    {"russian", "Dear Sam,\nhow are you?\n", BSHIP_ERROR_SYNTAX, 1, 1, "no line here is a shot"},
    {"russian", "My chart\n\n", BSHIP_ERROR_SYNTAX, 1, 1, "no line here is a shot"},
    {"russian", "B4\n", BSHIP_ERROR_SYNTAX, 1, 3, "no reply"},
    {"russian", "first B4 was only open water\nC4 hit\n", BSHIP_ERROR_SYNTAX, 1, 1, "not a cell"},
    {"russian", "{\"shots\": []}", BSHIP_ERROR_SYNTAX, 1, 1, "no line here is a shot"},
    {"russian", "turn,who,cell,result\n1,me,B4,miss\n2,you,C4,hit\n", BSHIP_ERROR_AMBIGUOUS, 3, 3,
     "two players, \"me\" and \"you\""},
    {"russian", "B4 splash\n", BSHIP_ERROR_SYNTAX, 1, 4, "miss, hit, sunk"},
    {"hasbro reveal=ship repeat=echo", "C4 hit Cruiser\nC4 hit Carrier\n", BSHIP_ERROR_REPLY, 2, 8,
     "hit there before"},
    {"russian", "B4 ?\n", BSHIP_ERROR_REPLY, 1, 1, "no reply"},
    {"russian", "B4 miss, C4\n", BSHIP_ERROR_SYNTAX, 1, 10, "follows the reply"},
    {"russian", "K1 miss\n", BSHIP_ERROR_OFF_BOARD, 1, 1, "off the board"},
    {"russian", "A1 miss\n В4 miss\n", BSHIP_ERROR_ALPHABET, 2, 2, "В is Cyrillic"},
    {"russian", "B4 miss\nB4 miss\n", BSHIP_ERROR_REPEATED, 2, 1, "fired at already"},
    {"russian", "A1 sunk\nA2 miss\n", BSHIP_ERROR_REPEATED, 2, 1, "A2 is marked"},
    {"turn=salvo:2", "A1 sunk\nC3 miss\nA2 miss\n", BSHIP_ERROR_REPEATED, 3, 1, "A2 is marked"},
    {"repeat=echo", "B4 miss\nB4 hit\n", BSHIP_ERROR_IMPOSSIBLE, 2, 1, "known as water"},
    {"repeat=echo", "B4 hit\nB4 sunk\n", BSHIP_ERROR_REPLY, 2, 8, "never sunk"},
    {"fleet=1", "B4 sunk\nJ9 miss\n", BSHIP_ERROR_GAME_OVER, 2, 1, "after the last ship"},
    {"russian", "D4 sunk B4 C4\n", BSHIP_ERROR_REPLY, 1, 9, "leaves out D4"},
    {"russian", "D4 sunk 27\n", BSHIP_ERROR_REPLY, 1, 9, "over 26 cells"},
    {"russian", "J4 sunk J4 K4\n", BSHIP_ERROR_OFF_BOARD, 1, 9, "off the board"},
    {"russian", "D4 sunk 2 D4\n", BSHIP_ERROR_IMPOSSIBLE, 1, 9, "its wreck has 1"},
    {"hasbro", "C4 hit\nD4 sunk\n", BSHIP_ERROR_REPLY, 2, 8, "size must follow"},
    {"hasbro", "C4 hit\nD4 sunk Destroyer 3\n", BSHIP_ERROR_REPLY, 2, 9, "has 2 cells, not 3"},
    {"touch=sides", "C4 hit\nD4 sunk 2\n", BSHIP_ERROR_REPLY, 2, 9, "cells must follow"},
    {"hasbro", "C4 hit Cruiser\n", BSHIP_ERROR_REPLY, 1, 8, "does not tell which ship"},
    {"hasbro", "C4 hit\nE4 hit\nD4 sunk C4 D4\n", BSHIP_ERROR_REPLY, 3, 9, "the cells of a wreck"},
    {"hasbro reveal=sunk", "C4 hit\nD4 hit\nE4 sunk 3\n", BSHIP_ERROR_REPLY, 3, 9, "the size of"},
    {"hasbro reveal=hit", "C4 hit\nD4 sunk\n", BSHIP_ERROR_REPLY, 2, 1, "only the winning reply"},
    {"hasbro reveal=ship", "C4 hit\n", BSHIP_ERROR_REPLY, 1, 7, "names its ship"},
    {"hasbro reveal=ship", "C4 hit Cruser\n", BSHIP_ERROR_SYNTAX, 1, 8, "not the name"},
    {"reveal=ship fleet=Tug:2,Tug:2", "C4 hit Tug\n", BSHIP_ERROR_REPLY, 1, 8, "several ships"},
    {"turn=salvo:2", "salvo A1 A\n", BSHIP_ERROR_SYNTAX, 1, 10, "not a cell"},
    {"turn=salvo:2", "salvo A1 A2 A3\n", BSHIP_ERROR_SALVO, 1, 7, "no salvo of this size"},
    {SMALL, ".....\n..*..\n.....\n.....\n", BSHIP_ERROR_SYNTAX, 2, 3, "C2 is none of"},
    {SMALL, "##...\n.....\n.....\n.....\n", BSHIP_ERROR_IMPOSSIBLE, 1, 1, "no ship left"},
    {SMALL, "#x...\n.....\n.....\n.....\n", BSHIP_ERROR_IMPOSSIBLE, 1, 2, "touches a wreck"},
    {SMALL, "#....\n.###.\n.....\n.....\n", BSHIP_ERROR_IMPOSSIBLE, 2, 2, "touches another"},
    {SMALL, "#.###\n.....\n.....\nx....\n", BSHIP_ERROR_IMPOSSIBLE, 4, 1, "every ship has sunk"},
    {SMALL " reveal=hit", "#....\n.....\n.....\n.....\n", BSHIP_ERROR_REPLY, 1, 1, "until all are"},
    {SMALL " reveal=ship", "x....\n.....\n.....\n.....\n", BSHIP_ERROR_AMBIGUOUS, 1, 1, "names a"},
    {TOUCHING, ".....\n#####\n.....\n", BSHIP_ERROR_AMBIGUOUS, 2, 1, "cannot be told apart"},
    {TOUCHING, ".....\n..#..\n.....\n", BSHIP_ERROR_IMPOSSIBLE, 2, 3, "do not make up ships"},
    {TOUCHING " reveal=sunk", "###..\n.....\n.....\n", BSHIP_ERROR_AMBIGUOUS, 1, 1, "the order of"},
};

START_TEST(a_bad_chart_is_refused_with_its_place_and_cause_and_changes_nothing)
{
    bship_chart *chart = chart_typed(new_rules(refusals[_i].rules), "A1 miss\n");
    bship_error error = SIZED(bship_error);
    expect_refusal(&refusals[_i], bship_chart_read(chart, TEXT(refusals[_i].text), &error), &error);
    ck_assert_str_eq(chart_text(chart, BSHIP_FORMAT_LIST), "A1 miss\n");
}
END_TEST

START_TEST(half_of_a_wreck_is_not_drawn_as_a_whole_one)
{
    bship_chart *chart =
        chart_typed(new_rules("hasbro"), "A1 hit\nB1 hit\nD1 hit\nE1 hit\nC1 sunk 4\n");
    FAILS(bship_chart_write(chart, BSHIP_FORMAT_GRID, NULL, 0, NULL), AMBIGUOUS);
}
END_TEST

static void expect_same_chart(const variant *played, const bship_chart *a, const bship_chart *b)
{
    view seen[] = {view_of_chart(a), view_of_chart(b)};
    ck_assert(memcmp(seen[0].states, seen[1].states, played->cells) == 0);
    ck_assert(memcmp(seen[0].ships, seen[1].ships, played->cells) == 0);
    ck_assert_int_eq(bship_chart_shots(a), bship_chart_shots(b));
    ck_assert_int_eq(bship_chart_replies(a), bship_chart_replies(b));
    ck_assert_int_eq(bship_chart_afloat(a), bship_chart_afloat(b));
}

START_TEST(a_chart_at_any_point_is_read_back_from_its_list)
{
    bship_random random = {6};
    for (int round = 0; round < rounds(1000); round++, free_kept()) {
        variant played = random_variant(&random, round % 8 ? 10 : BSHIP_MAX_SIDE);
        match both = start_match(&played, &random);
        bship_chart *chart = new_chart(played.rules);
        for (int i = 0; i < 8; i++) {
            play_match(&played, &both, &random, 1 + bship_random_below(&random, played.cells) / 2);
            OK(bship_game_chart(both.trusting, i % 2, chart));
            const char *list = chart_text(chart, BSHIP_FORMAT_LIST);
            bship_chart *read = chart_typed(played.rules, list);
            expect_same_chart(&played, read, chart);
            ck_assert_str_eq(chart_text(read, BSHIP_FORMAT_LIST), list);
        }
    }
}
END_TEST

static void count_layouts(const bship_chart *chart, char digits[64])
{
    bship_odds *odds = NULL;
    OK(bship_odds_new(chart, NULL, 0, &odds, NULL));
    OK(bship_odds_write_count(odds, BSHIP_NONE, digits, 64, NULL));
    bship_odds_free(odds);
}

START_TEST(a_grid_that_is_read_leaves_the_same_layouts_as_its_shots)
{
    bship_random random = {7};
    int compared = 0;
    for (int round = 0; round < rounds(1500); round++, free_kept()) {
        variant played = random_variant(&random, 5);
        match both = start_match(&played, &random);
        play_match(&played, &both, &random, bship_random_below(&random, 2 * played.cells));
        bship_chart *chart = new_chart(played.rules);
        OK(bship_game_chart(both.host, 0, chart));
        char grid[64];
        bship_chart *read = new_chart(played.rules);
        bship_status status = bship_chart_write(chart, BSHIP_FORMAT_GRID, grid, sizeof grid, NULL);
        trying("%s\n%s", played.line, chart_text(chart, BSHIP_FORMAT_LIST));
        if (!status)
            status = bship_chart_read(read, TEXT(grid), NULL);
        bool doubt = played.touch == BSHIP_TOUCH_SIDES || played.reveal == BSHIP_REVEAL_SHIP;
        if (doubt && status == BSHIP_ERROR_AMBIGUOUS)
            continue;
        OK(status);
        ck_assert_str_eq(chart_text(read, BSHIP_FORMAT_GRID), grid);
        char counts[2][64];
        count_layouts(chart, counts[0]);
        count_layouts(read, counts[1]);
        ck_assert_str_eq(counts[0], counts[1]);
        compared++;
    }
    ck_assert(compared > rounds(1500) / 2);
}
END_TEST

void add_chart_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_chart_is_read_as_people_type_it, 0, COUNT_OF(readings));
    tcase_add_loop_test(tests, a_bad_chart_is_refused_with_its_place_and_cause_and_changes_nothing,
                        0, COUNT_OF(refusals));
    tcase_add_test(tests, half_of_a_wreck_is_not_drawn_as_a_whole_one);
    tcase_add_test(tests, a_chart_at_any_point_is_read_back_from_its_list);
    tcase_add_test(tests, a_grid_that_is_read_leaves_the_same_layouts_as_its_shots);
}
