/* The modern rules in rule lines, fleets, charts and records. */

#include "suite.h"

#include <stdio.h>

#define ISLAND "size=5x4 fleet=3,1 land=E1-E2 mines=1"
#define ARMED                                                                                      \
    ISLAND " weapons=Bomb:blast:##:1,Eel:torpedo:1,Radar:count:###:1,Ping:any:###:1,Spy:show:##:1"
#define BLIND "size=5x4 fleet=3,1 turn=salvo:3 reveal=count mines=1"
#define LETTERED "size=5x4 fleet=3,1 letters=rows"
#define NAMED "size=5x4 fleet=Tug:2,Ark:2 reveal=name"

static const struct {
    const char *typed, *ending;
} rule_lines[] = {
    {"arcade land=none weapons=none mines=0 guns=one last=wins letters=columns", " labels=latin"},
    {"land=I8-H7, c3", " labels=latin land=C3,H7-I8"},
    {"land=A1-C1,A2-B2,J10", " land=A1-C1,A2-B2,J10"},
    {"land=Б3 labels=cyrillic letters=rows", " letters=rows land=Б3"},
    {"size=26x26 land=A1-Z1,Z26", " land=A1-Z1,Z26"},
    {"salvo guns=2, 1,1,1,1 mines=16 last=equal", " mines=16 guns=2,1,1,1,1 last=equal"},
    {"salvo guns=largest", " guns=largest"},
    {"weapons=Big One : any : #.# : 3, \"a,b=c\":torpedo:999",
     " weapons=\"Big One\":any:#.#:3,\"a,b=c\":torpedo:999"},
    {"turn=free reveal=name", " turn=free reveal=name border=marked repeat=refuse labels=latin"},
};

START_TEST(a_modern_key_is_written_only_where_it_is_not_the_default)
{
    const char *line = line_of(new_rules(rule_lines[_i].typed));
    ck_assert_str_eq(line + strlen(line) - strlen(rule_lines[_i].ending), rule_lines[_i].ending);
    ck_assert_str_eq(line_of(new_rules(line)), line);
}
END_TEST

static const refusal bad_rule_lines[] = {
    {"", "land=", BSHIP_ERROR_SYNTAX, 1, 6, "C3,H7-I8"},
    {"", "land=C3,sand", BSHIP_ERROR_SYNTAX, 1, 9, "\"sand\""},
    {"", "land=C3-C27", BSHIP_ERROR_OFF_BOARD, 1, 9, "off the board of 10x10"},
    {"", "land=C0", BSHIP_ERROR_OFF_BOARD, 1, 6, "off the board"},
    {"", "land=K1", BSHIP_ERROR_OFF_BOARD, 0, 0, "off the board"},
    {"", "land=Б1", BSHIP_ERROR_ALPHABET, 1, 6, "Cyrillic"},
    {"", "mines=17", BSHIP_ERROR_SYNTAX, 1, 7, "0 to 16"},
    {"", "guns=2,x", BSHIP_ERROR_SYNTAX, 1, 6, "largest"},
    {"", "guns=", BSHIP_ERROR_SYNTAX, 1, 6, "largest"},
    {"", "last=first", BSHIP_ERROR_SYNTAX, 1, 6, "wins, equal"},
    {"", "weapons=Ray:laser:1", BSHIP_ERROR_SYNTAX, 1, 9, "blast, torpedo, count, any, show"},
    {"", "weapons=Bomb:blast:##", BSHIP_ERROR_SYNTAX, 1, 9, "name:kind:picture:uses"},
    {"", "weapons=Bomb:blast:1", BSHIP_ERROR_SYNTAX, 1, 9, "every other weapon has one"},
    {"", "weapons=Bomb:blast:#x:1", BSHIP_ERROR_SYNTAX, 1, 21, "drawn with #"},
    {"", "weapons=Eel:torpedo:0", BSHIP_ERROR_RANGE, 1, 9, "1 to 999"},
    {"", "weapons=Eel:torpedo:1,eel:torpedo:1", BSHIP_ERROR_SYNTAX, 1, 23, "of its own"},
};

START_TEST(a_bad_modern_key_is_refused_with_its_cause)
{
    bship_error error = SIZED(bship_error);
    bship_rules *rules = NULL;
    expect_refusal(&bad_rule_lines[_i],
                   bship_rules_read(TEXT(bad_rule_lines[_i].text), &rules, &error), &error);
}
END_TEST

typedef struct {
    const char *rules, *typed, *list;
} typed_form;

static const typed_form fleets[] = {
    {ISLAND, "###.^\n....^\n.....\n@...#\n", "A1-C1\nE4\nmine A4\n"},
    {ISLAND, ",A,B,C,D,E\n1,x,x,x,,^\n2,,,,,\n3,,,,,\n4,@,,,,x\n", "A1-C1\nE4\nmine A4\n"},
    {ISLAND, "A4 Mine\nE4\nA1 H 3\n", "A1-C1\nE4\nmine A4\n"},
    {ISLAND, "A1-C1\nE4\nA4\n", "A1-C1\nE4\nmine A4\n"},
    {NAMED " mines=2", "Mines: E4, A4\nArk D1-E1\nTug A1-B1\n", "A1-B1\nD1-E1\nmine A4\nmine E4\n"},
    {LETTERED, "###..\n.....\n.....\n....#\n", "A1-A3\nD5\n"},
    {LETTERED, "  1 2 3 4 5\nA # # # . .\nB . . . . .\nC . . . . .\nD . . . . #\n", "A1-A3\nD5\n"},
    {LETTERED, "A ###..\nB .....\nC .....\nD ....#\n", "A1-A3\nD5\n"},
    {LETTERED, "\t1\t2\t3\t4\t5\nA\tx\tx\tx\nB\nC\nD\t\t\t\t\tx\n", "A1-A3\nD5\n"},
    {LETTERED, "D5\nA1 right 3\n", "A1-A3\nD5\n"},
    {LETTERED, "row,column,direction,size\nA,1,H,3\nD,5,H,1\n", "A1-A3\nD5\n"},
};

static const typed_form charts[] = {
    {ARMED, "B4 мина\n", "B4 mine\n"},
    {ARMED, "....^\no...o\noo...\n@o..x\n", "A2 miss\nA4 mine\nE4 hit\n"},
    {ARMED, "pass\nlaunch bomb a1\nA1 hit\n", "pass\nlaunch Bomb A1 right\nA1 hit\n"},
    {ARMED, "Launch,Eel,B1,UP\nB4,miss\nB3,hit\n", "launch Eel B1 up\nB4 miss\nB3 hit\n"},
    {ARMED, "A1 miss\nlaunch Radar B1\nscan A1-C1 2 (lucky)\n",
     "A1 miss\nlaunch Radar B1 right\nscan B1-C1 2\n"},
    {ARMED, "launch Ping B2 down\nscan B1:B3 1+\n", "launch Ping B2 down\nscan B1-B3 1+\n"},
    {ARMED, "launch Spy A1\nA1 seen, B1 clear\n", "launch Spy A1 right\nA1 seen\nB1 clear\n"},
    {"russian", "scan C3-A1 2\nscan A1, B2, C3 1+\nscan A1-J1 0\nscan A5 B5 C5 1–2\n",
     "scan A1-C3 2\nscan A1 B2 C3 1+\nscan A1-J1 0\nscan A5-C5 1-2\n"},
    {"russian", "Scan of my sheet\nB4 miss (the pen is mine)\nPass it on\n", "B4 miss\n"},
    {BLIND, "blind,C3,A1,B2,2\n", "blind C3 A1 B2 2\n"},
    {BLIND, "salvo A1 B2 C3\nA1 blind\nB2 mine\nC3,blind,1\n",
     "salvo A1 B2 C3\nA1 blind\nB2 mine\nC3 blind 1\n"},
    {BLIND, "o....\n.....\n.....\n....x\n", "blind A1 0\nblind E4 1\n"},
    {"size=5x4 fleet=3,1 turn=salvo", "salvo A1-D1\n", "salvo A1 B1 C1 D1\n"},
    {NAMED, "A1 hit\nB1 sunk ark\n", "A1 hit\nB1 sunk Ark\n"},
};

static void expect_form(const typed_form *form, bool of_fleet)
{
    const bship_rules *rules = new_rules(form->rules);
    reading read = read_either(rules, of_fleet, form->typed);
    trying("%s: %s", form->typed, read.error.message);
    OK(read.status);
    ck_assert_str_eq(read.list, form->list);
}

START_TEST(a_fleet_is_read_with_its_land_mines_and_letters)
{
    expect_form(&fleets[_i], true);
}
END_TEST

START_TEST(a_chart_is_read_with_its_launches_and_clues)
{
    expect_form(&charts[_i], false);
}
END_TEST

START_TEST(a_violation_calls_a_mine_a_mine)
{
    const bship_rules *rules = new_rules(ISLAND);
    ck_assert_str_eq(violations_text(fleet_typed(rules, "###.^\n@...^\n.....\n@...#\n")),
                     "the mine at A2 touches the side of the 3-cell ship at A1 B1 C1\n"
                     "the mine at A4 is one too many\n");
    ck_assert_str_eq(violations_text(fleet_typed(rules, "###.#\n....^\n.....\n....#\n")),
                     "the 1-cell ship at E1 lies on land\n"
                     "the 1-cell ship at E4 is one too many\nthe mine is missing\n");
}
END_TEST

START_TEST(a_grid_holds_land_and_mines_but_no_clue)
{
    const bship_rules *rules = new_rules(ISLAND);
    ck_assert_str_eq(chart_text(chart_typed(rules, "A4 mine\n"), BSHIP_FORMAT_GRID),
                     "....^\n....^\noo...\n@o...\n");
    FAILS(bship_chart_write(chart_typed(rules, "scan A1-B2 1\n"), BSHIP_FORMAT_GRID, NULL, 0, NULL),
          AMBIGUOUS);
}
END_TEST

static const refusal bad_charts[] = {
    {"russian", "B4 mine\n", BSHIP_ERROR_SYNTAX, 1, 4, "not a reply: miss, hit, sunk"},
    {ISLAND, "E1 miss\n", BSHIP_ERROR_LAND, 1, 1, "land"},
    {ISLAND " repeat=waste", "A4 mine\nA4 mine\n", BSHIP_ERROR_REPLY, 2, 1,
     "A4 cannot be answered \"mine\""},
    {ISLAND, "^...^\n....^\n.....\n.....\n", BSHIP_ERROR_SYNTAX, 1, 1, "A1 is drawn as land"},
    {ISLAND, "....x\n....^\n.....\n.....\n", BSHIP_ERROR_LAND, 1, 5, "E1 is land"},
    {ISLAND, "@...^\n....^\n.....\n@....\n", BSHIP_ERROR_IMPOSSIBLE, 4, 1, "one too many"},
    {ISLAND, "scan A1-B1 3\n", BSHIP_ERROR_CONFLICT, 1, 6, "out of 2"},
    {ISLAND, "scan A1-C1 2-1\n", BSHIP_ERROR_CONFLICT, 1, 6, "out of 3"},
    {ISLAND, "scan A1-C1\n", BSHIP_ERROR_SYNTAX, 1, 11, "a count such as"},
    {ISLAND, "scan A1-C1 2.5\n", BSHIP_ERROR_SYNTAX, 1, 12, "a count such as"},
    {ISLAND, "scan A1-F1 2\n", BSHIP_ERROR_OFF_BOARD, 1, 9, "F1 is off the board"},
    {ISLAND, "scan A1-C1 B1 2\n", BSHIP_ERROR_REPEATED, 1, 12, "twice"},
    {ISLAND, "blind A1 1\n", BSHIP_ERROR_REPLY, 1, 7, "only under reveal=count"},
    {ISLAND, "A1 miss\nlaunch Bomb B2 up\n", BSHIP_ERROR_UNKNOWN_NAME, 2, 8, "no weapons"},
    {ARMED, "launch Ray B2\n", BSHIP_ERROR_UNKNOWN_NAME, 1, 8, "Bomb, Eel, Radar, Ping, Spy"},
    {ARMED, "launch Eel B2 sideways\n", BSHIP_ERROR_SYNTAX, 1, 15, "right, down, left, up"},
    {ARMED, "launch Eel A1 left\n", BSHIP_ERROR_EMPTY, 1, 8, "touch no cell"},
    {ARMED, "launch Eel A1\nA1 hit\nlaunch Eel A2\n", BSHIP_ERROR_SPENT, 3, 8, "no uses left"},
    {ARMED, "launch Bomb A1\nC3 miss\n", BSHIP_ERROR_SALVO, 2, 1, "next are A1 B1"},
    {ARMED, "launch Bomb A1\npass\n", BSHIP_ERROR_OUT_OF_TURN, 2, 5, "not fully answered"},
    {ARMED, "launch Bomb A1\nscan A1-B1 1\n", BSHIP_ERROR_OUT_OF_TURN, 2, 6, "not fully answered"},
    {ARMED, "launch Radar B1\nscan A1-B1 1\n", BSHIP_ERROR_SALVO, 2, 6, "next are A1-C1"},
    {ARMED, "launch Radar B1\nscan A1-D1 1\n", BSHIP_ERROR_SALVO, 2, 6, "next are A1-C1"},
    {ARMED, "launch Radar B1\nscan A1-C1 4\n", BSHIP_ERROR_REPLY, 2, 6, "no more than its cells"},
    {ARMED, "launch Ping B1\nscan A1-C1 1\n", BSHIP_ERROR_REPLY, 2, 6, "0 or 1+"},
    {ARMED, "launch Spy A1\nA1 hit\n", BSHIP_ERROR_REPLY, 2, 1, "A1 cannot be answered \"hit\""},
    {BLIND, "A1 hit\n", BSHIP_ERROR_REPLY, 1, 1, "as in blind A1 1"},
    {BLIND, "blind A1-D1 1\n", BSHIP_ERROR_SALVO, 1, 7, "no salvo of this size"},
    {BLIND, "A1 blind\n", BSHIP_ERROR_REPLY, 1, 9, "a count follows"},
    {BLIND, "salvo A1 B1\nA1 blind 1\n", BSHIP_ERROR_REPLY, 2, 10, "a count follows"},
    {NAMED, "A1 hit\nB1 sunk 2\n", BSHIP_ERROR_REPLY, 2, 9, "names its ship"},
    {LETTERED, "E1 miss\n", BSHIP_ERROR_OFF_BOARD, 1, 1, "from A1 to D5"},
    {LETTERED, "  A B C D E\n1 . . . . .\n2 . . . . .\n3 . o . . .\n4 . . . . .\n",
     BSHIP_ERROR_SYNTAX, 1, 3, "letters=rows"},
    {LETTERED, "A .....\nB .....\nE .....\nD .....\n", BSHIP_ERROR_SYNTAX, 3, 1, "row C should"},
};

START_TEST(a_bad_modern_chart_is_refused_with_its_cause)
{
    reading read = read_either(new_rules(bad_charts[_i].rules), false, bad_charts[_i].text);
    expect_refusal(&bad_charts[_i], read.status, &read.error);
}
END_TEST

/* The text of each is what comes between a record's first side and its result. */
static const refusal bad_records[] = {
    {ARMED, "pass 1\n", BSHIP_ERROR_OUT_OF_TURN, 5, 1, "it is side 0's turn"},
    {ARMED, "pass 0 A1\n", BSHIP_ERROR_SYNTAX, 5, 8, "should end before"},
    {ARMED, "scan 0 A1-C1 1\n", BSHIP_ERROR_OUT_OF_TURN, 5, 8, "after its launch"},
    {ARMED, "launch 0 Bomb A1\nshot 0 B1 miss\n", BSHIP_ERROR_SALVO, 6, 8, "next are A1 B1"},
    {ARMED, "launch 0 Bomb A1\nshot 1 A1 miss\n", BSHIP_ERROR_OUT_OF_TURN, 6, 1, "still due"},
    {ARMED, "shot 0 A1 mine\nshot 1 A1 miss\npass 0\n", BSHIP_ERROR_OUT_OF_TURN, 7, 1, "side 1's"},
    {BLIND, "blind 0 A1 B1 0\n", BSHIP_ERROR_SALVO, 5, 9, "no salvo of this size"},
    {ISLAND "\nrules " BLIND, "", BSHIP_ERROR_CONFLICT, 2, 1, "may differ only in"},
};

START_TEST(a_bad_modern_record_is_refused_with_its_cause)
{
    char text[512];
    (void)snprintf(text, sizeof text,
                   "battleship record 2\nrules %s\nviewer host\nfirst 0\n%sresult playing\nend\n",
                   bad_records[_i].rules, bad_records[_i].text);
    bship_error error = SIZED(bship_error);
    bship_game *game = NULL;
    expect_refusal(&bad_records[_i], bship_game_read(NULL, TEXT(text), &game, &error), &error);
}
END_TEST

static int version_of(const bship_game *game)
{
    return record_text(game, BSHIP_VIEWER_HOST)[strlen("battleship record ")] - '0';
}

START_TEST(a_record_is_version_2_only_while_it_must_be)
{
    const bship_rules *plain = new_rules("russian");
    bship_game *game = new_game(plain, NULL, NULL);
    OK(bship_game_pass(game, 0));
    ck_assert_int_eq(version_of(game), 2);
    OK(bship_game_undo(game));
    ck_assert_int_eq(version_of(game), 1);
    const char *const modern[] = {
        "land=A1",      "mines=1",   "weapons=Eel:torpedo:1", "last=equal",  "salvo guns=largest",
        "letters=rows", "turn=free", "reveal=name",           "reveal=count"};
    for (int i = 0; i < COUNT_OF(modern); i++)
        ck_assert_int_eq(version_of(new_game(new_rules(modern[i]), NULL, NULL)), 2);
    OK(bship_game_new_uneven(plain, new_rules("size=9x9"), NULL, NULL, 0, &game));
    ck_assert_int_eq(version_of(keep_game(game)), 2);
}
END_TEST

START_TEST(the_manuals_modern_record_loads_unless_it_is_cut_short)
{
    const char *text = kept_file("text/records/modern.txt");
    ck_assert_str_eq(record_text(game_loaded(text), BSHIP_VIEWER_HOST), text);
    bship_game *game = NULL;
    for (size_t length = 1; length + 1 < strlen(text); length++)
        FAILS(bship_game_read(NULL, text, length, &game, NULL), TRUNCATED);
}
END_TEST

void add_modern_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_modern_key_is_written_only_where_it_is_not_the_default, 0,
                        COUNT_OF(rule_lines));
    tcase_add_loop_test(tests, a_bad_modern_key_is_refused_with_its_cause, 0,
                        COUNT_OF(bad_rule_lines));
    tcase_add_loop_test(tests, a_fleet_is_read_with_its_land_mines_and_letters, 0,
                        COUNT_OF(fleets));
    tcase_add_loop_test(tests, a_chart_is_read_with_its_launches_and_clues, 0, COUNT_OF(charts));
    tcase_add_test(tests, a_violation_calls_a_mine_a_mine);
    tcase_add_test(tests, a_grid_holds_land_and_mines_but_no_clue);
    tcase_add_loop_test(tests, a_bad_modern_chart_is_refused_with_its_cause, 0,
                        COUNT_OF(bad_charts));
    tcase_add_loop_test(tests, a_bad_modern_record_is_refused_with_its_cause, 0,
                        COUNT_OF(bad_records));
    tcase_add_test(tests, a_record_is_version_2_only_while_it_must_be);
    tcase_add_test(tests, the_manuals_modern_record_loads_unless_it_is_cut_short);
}
