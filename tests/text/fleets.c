#include "suite.h"

#include <stdio.h>

#define SMALL "size=5x4 fleet=3,1"
#define TOUCHING "size=4x3 touch=sides fleet=3,2"

START_TEST(every_typed_sample_reads_as_the_clean_one)
{
    static const char *const names[] = {
        "cells.txt",       "clean.txt", "digits.csv", "headed.txt",   "spans.txt",
        "spreadsheet.csv", "stars.txt", "titled.txt", "labelled.txt", "windows.txt"};
    const bship_rules *rules = new_rules("russian");
    for (int i = 0; i < COUNT_OF(names); i++) {
        char path[64];
        (void)snprintf(path, sizeof path, "text/typed/%s", names[i]);
        bship_fleet *fleet = fleet_typed(rules, kept_file(path));
        OK(bship_fleet_check(fleet));
        ck_assert_str_eq(fleet_text(fleet, BSHIP_FORMAT_GRID), kept_file("text/typed/clean.txt"));
        /* Hosts hash this, so it may never change. */
        ck_assert_str_eq(fleet_text(fleet, BSHIP_FORMAT_LIST),
                         "F4-I4\nA7-A9\nE9-G9\nH1-H2\nC5-D5\nG7-H7\nJ1\nB3\nC7\nI10\n");
    }
    bship_error error = SIZED(bship_error);
    expect_refusal(
        &(refusal){.status = BSHIP_ERROR_SYNTAX, 1, 8, "spaces only separate cells"},
        bship_fleet_read(new_fleet(rules), TEXT(kept_file("text/typed/spaces.txt")), NULL, &error),
        &error);
}
END_TEST

static const struct {
    const char *rules, *text, *list;
} readings[] = {
    {SMALL,
     "| | A | B | C | D | E |\n|---|---|---|---|---|---|\n| 1 | x | x | x | | |\n"
     "| 2 | | | | | |\n| 3 | | | | | |\n| 4 | | | | | x |\n",
     "A1-C1\nE4\n"},
    {SMALL, "+-----+\n|###..|\n|.....|\n|.....|\n|....#|\n+-----+\n", "A1-C1\nE4\n"},
    {SMALL, "Fleet\n=====\n```\n###..\n.....\n.....\n....#\n```\n", "A1-C1\nE4\n"},
    {SMALL, "row,A,B,C,D,E\n1,1,1,1,0,0\n2,0,0,0,0,0\n3,0,0,0,0,0\n4,0,0,0,0,1\n", "A1-C1\nE4\n"},
    {SMALL, "111100\n200000\n300000\n400001\n", "A1-C1\nE4\n"},
    {SMALL, "01 ###..\n02 .....\n03 .....\n04 ....#\n", "A1-C1\nE4\n"},
    {SMALL, "1. ###..\n2. .....\n3. .....\n4. ....#\n", "A1-C1\nE4\n"},
    {SMALL, "1 x,x,x,,\n2 ,,,,\n3 ,,,,\n4 ,,,,x\n", "A1-C1\nE4\n"},
    {SMALL, "\tA\tB\tC\tD\tE\n1\tx\tx\tx\n2\n3\n4\t\t\t\t\tx\n", "A1-C1\nE4\n"},
    {SMALL, " ABCDE\n1###..\n2.....\n3.....\n4....#\n ABCDE\n", "A1-C1\nE4\n"},
    {SMALL, "### . .\n.. ...\n\t.....\n....#\t\n", "A1-C1\nE4\n"},
    {SMALL, "SSS..\n.....\n.....\n....S\n", "A1-C1\nE4\n"},
    {SMALL, ";;;;\n;x;x;x;\n;;;;\nx;;;;\n", "B2-D2\nA4\n"},
    {SMALL, "╔═════╗\n║██■□□║\n║·····║\n║…..║\n║....×║\n╚═════╝\n", "A1-C1\nE4\n"},
    {SMALL, "-------\n|###..|\n|-----|\n|.....|\n|....#|\n-------\n", "A1-C1\nE4\n"},
    {SMALL, "Fleet\n-----\n###..\n.....\n.....\n....#\n", "A1-C1\nE4\n"},
    {SMALL, "Fleet\n-----\n.###.\n.....\n....#\n", "B2-D2\nE4\n"},
    {SMALL, "Fleet\n-----\nA1-C1\nE4\n", "A1-C1\nE4\n"},
    {SMALL,
     "Direct hit\n---\n  A B C D E\n  ---------\n1 x x x . .\n2 . . . . .\n3 . . . . .\n4 . . . . "
     "x\n",
     "A1-C1\nE4\n"},
    {SMALL, "[[1, 1, 1, 0, 0],\n [0, 0, 0, 0, 0],\n [0, 0, 0, 0, 0],\n [0, 0, 0, 0, 1]\n]\n",
     "A1-C1\nE4\n"},
    {SMALL, "0,A,B,C,D,E\n1.0,1.0,1.0,1.0,,\n2.0,0.0,,,,\n3.0,,,,,\n4.0,,,,,1.0\n", "A1-C1\nE4\n"},
    {SMALL, "11.00\n.....\n1.0.0\n00000\n", "A3\nstray A1-B1\n"},
    {SMALL, ",A,B,C,D,E\n1,x,x,x\n2\n3\n4,,,,,x\n", "A1-C1\nE4\n"},
    {SMALL, "\xe2\x80\x8e###..\n.....\xe2\x81\xa0\n.....\n....#\n", "A1-C1\nE4\n"},
    {SMALL, "1. A1:C1\n2) E4 (1)\n", "A1-C1\nE4\n"},
    {SMALL, "n,size,cells\n0,3,A1-B1-C1\n1,1.0,E4\n", "A1-C1\nE4\n"},
    {SMALL, "- A1 right 3\n• 4 E\n", "A1-C1\nE4\n"},
    {SMALL, "1 A V 3\n* H,E4,1\n", "A1-A3\nE4\n"},
    {"fleet=Tug:2,2:1", "Tug (2) A1 down\n2 C1\n", "A1-A2\nC1\n"},
    {"fleet=Tug:2", "Tug - A1 - A2\n", "A1-A2\n"},
    {SMALL, "0,1,1,1,0,0\n1,0,0,0,0,0\n2,0,0,0,0,0\n3,0,0,0,0,1\n", "A1-C1\nE4\n"},
    {SMALL,
     "   0  1  2  3  4\n0  1  1  1  0  0\n1  0  0  0  0  0\n2  0  0  0  0  0\n3  0  0  0  0  1\n",
     "A1-C1\nE4\n"},
    {SMALL,
     "     [,1] [,2] [,3] [,4] [,5]\n[1,] 1 1 1 0 0\n[2,] 0 0 0 0 0\n[3,] 0 0 0 0 0\n[4,] 0 0 0 0 "
     "1\n",
     "A1-C1\nE4\n"},
    {SMALL,
     "array([[1., 1., 1., 0., 0.],\n [0., 0., 0., 0., 0.],\n [0., 0., 0., 0., 0.],\n [0., 0., 0., "
     "0., 1.]], dtype=float32)\n",
     "A1-C1\nE4\n"},
    {SMALL, "int sea[4][5] = {{1,1,1,0,0},{0,0,0,0,0},\n{0,0,0,0,0},{0,0,0,0,1},};\n",
     "A1-C1\nE4\n"},
    {SMALL, "sea = [1 1 1 0 0; 0 0 0 0 0; 0 0 0 0 0; 0 0 0 0 1]", "A1-C1\nE4\n"},
    {SMALL, "((1 1 1 0 0) (0 0 0 0 0) (0 0 0 0 0) (0 0 0 0 1))", "A1-C1\nE4\n"},
    {SMALL,
     "{\n \"name\": \"Sam\",\n \"board\": [\n  \"###..\",\n  \".....\",\n  \".....\",\n  "
     "\"....#\"\n ]\n}\n",
     "A1-C1\nE4\n"},
    {SMALL, "{\"board\": [\"###..\", \".....\", \".....\", \"....#\"], \"turn\": 3}",
     "A1-C1\nE4\n"},
    {SMALL,
     "[['X', 'X', 'X', ' ', ' '],\n [' ', ' ', ' ', ' ', ' '],\n ['', '', '', '', ''],\n [' ', ' "
     "', ' ', ' ', 'X']]",
     "A1-C1\nE4\n"},
    {SMALL,
     "[[True, True, True, False, False], [None, None, None, None, None], [0, 0, 0, 0, 0], [false, "
     "false, false, false, true]]",
     "A1-C1\nE4\n"},
    {SMALL, "[[1,1,1,0,0], # the big one\n[0,0,0,0,0],\n[0,0,0,0,0],\n[0,0,0,0,1]]\n",
     "A1-C1\nE4\n"},
    {SMALL, "###../...../...../....#", "A1-C1\nE4\n"},
    {SMALL, "1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1\n", "A1-C1\nE4\n"},
    {SMALL, "x,x,x,,,by the edge\n,,,,\n,,,,\n,,,,x\n", "A1-C1\nE4\n"},
    {SMALL, "Game 2, table B4\n###..\n.....\n.....\n....#\n", "A1-C1\nE4\n"},
    {SMALL, "A1-C1\nE4\nthat is all\n", "A1-C1\nE4\n"},
    {SMALL, ";A;B;C;D;E;Notes\n1;x;x;x;;;big one\n2;;;;;;\n3;;;;;;\n4;;;;;x;\n", "A1-C1\nE4\n"},
    {SMALL, "A1 H 3 E4\n", "A1-C1\nE4\n"},
    {SMALL, "A1 B1 C1, E4\n", "A1-C1\nE4\n"},
    {SMALL, "E4; C1 left 3\n", "A1-C1\nE4\n"},
    {SMALL, "fleet = [[\"A1\", \"B1\", \"C1\"], [\"E4\"]]\n", "A1-C1\nE4\n"},
    {SMALL, "Notes;End;Type;Start\nup front;C1;Cruiser;A1\n;;Raft;E4\n", "A1-C1\nE4\n"},
    {SMALL,
     "| Row | Col | Size | Dir |\n|---|---|---|---|\n| 1 | A | 3 | across |\n| 4 | E | 1 | - |\n",
     "A1-C1\nE4\n"},
    {SMALL, "Start End\nA1 C1\nE4 E4\n", "A1-C1\nE4\n"},
    {"fleet=2,1,1,1", "A1-B1\nC7, E7, G9\n", "A1-B1\nC7\nE7\nG9\n"},
    {"fleet=Tug:3,Raft:2", "Tug,A1,C1\nRaft,A3,B3,H\n", "A1-C1\nA3-B3\n"},
    {"fleet=Tug:3,Raft:2", "Tug A1 H, Raft B4 up\n", "A1-C1\nB3-B4\n"},
    {"fleet=Tug:3,Raft:2", "{\"Tug\": [\"A1\", \"B1\", \"C1\"], \"Raft\": [\"A3\", \"B3\"]}",
     "A1-C1\nA3-B3\n"},
    {"fleet=Tug:3,Raft:2", "Ship,Start,Facing\nTug,A1,H\nRaft,A3,H\n", "A1-C1\nA3-B3\n"},
    {"size=4x3 touch=sides fleet=3,3", "333.\n333.\n....\n", "A1-C1\nA2-C2\n"},
    {"size=3x2 touch=sides fleet=2,2,2", "123\n123\n", "A1-A2\nB1-B2\nC1-C2\n"},
    {"size=5x1 fleet=2 labels=XOABC", "X1-O1\n", "X1-O1\n"},
    {SMALL, "A1,3,H\nE4 vertical 1\n", "A1-C1\nE4\n"},
    {"hasbro",
     "Battleship\nCarrier,C1,H\nA2-A4 Submarine\nDestroyer: J9 V\nB2 B3 B4\n"
     "\"Battleship\",\"C2\",\"V\"\n",
     "C1-G1\nC2-C5\nA2-A4\nB2-B4\nJ9-J10\n"},
    {"fleet=2,1", "G4 H 4\n", "stray G4-J4\n"},
    {"fleet=2,1", "G4 H4\nA1\n", "G4-H4\nA1\n"},
    {"fleet=2,1", "G 4 H-4\nA1\n", "G4-H4\nA1\n"},
    {"size=5x1 fleet=2", "A1-B1\n", "A1-B1\n"},
    {"size=1x1 fleet=1", "1", "A1\n"},
    {"size=1x1 fleet=1", "A\n1 #\n", "A1\n"},
    {"size=2x2 touch=sides fleet=2,2", "AB\nAB\n", "A1-A2\nB1-B2\n"},
    {"size=2x2 touch=sides fleet=2,2", "AB\nAA\nBB\n", "A1-B1\nA2-B2\n"},
    {"size=3x1 touch=sides fleet=1,1,1", "ABC", "A1\nB1\nC1\n"},
    {TOUCHING, "###.\n...#\n...#\n", "A1-C1\nD2-D3\n"},
    {TOUCHING, "###.\n##..\n....\n", "A1-C1\nA2-B2\n"},
    {"size=5x3 touch=sides fleet=3,3,3", ",,,,,\n,A,B,C,,\n,A,B,C,,\n,A,B,C,.,.\n,,,,,\n",
     "A1-A3\nB1-B3\nC1-C3\n"},
    {SMALL, "1\tx\tx\tx\t\t\n2\t\t\t\t\t\n3\t\t\t\t\t\n4\tx", "A1-C1\nA4\n"},
    {"size=4x1 fleet=1,1 labels=ΣÉŐĹ", "ς1\nĺ1\n", "Σ1\nĹ1\n"},
    {"size=4x1 fleet=2 labels=ΣÉŐĹ", "é1-ő1\n", "É1-Ő1\n"},
    {TOUCHING, "A###\nA...\n....\n", "B1-D1\nA1-A2\n"},
    {"size=4x3 shape=bent fleet=3", "B2 A2 A1\n", "A1 A2 B2\n"},
    /* Where replies name ships, it matters which is which. */
    {"size=3x2 touch=sides reveal=ship fleet=Sub:3,Cruiser:3", "CCC\nSSS\n", "A2-C2\nA1-C1\n"},
    {"size=3x2 touch=sides reveal=ship fleet=Sub:3,Cruiser:3", "A1-C1\nsub A2-C2\n",
     "A2-C2\nA1-C1\n"},
    {"size=3x2 touch=sides reveal=ship fleet=3,3", "#2 A1-C1\n#1 A2-C2\n", "A2-C2\nA1-C1\n"},
    {"fleet=\"Tug, \"\"big\"\"\":2,Tug:1,K-19:3,Raft:1,Raft:2",
     "\"Tug, \"\"big\"\"\",A1,H\ntug A3\nk-19 A5 H\nRaft A7-B7\nRaft A9\n",
     "A1-B1\nA3\nA5-C5\nA9\nA7-B7\n"},
};

START_TEST(a_fleet_is_read_as_people_type_it)
{
    trying("%s", readings[_i].text);
    ck_assert_str_eq(fleet_text(fleet_typed(new_rules(readings[_i].rules), readings[_i].text),
                                BSHIP_FORMAT_LIST),
                     readings[_i].list);
}
END_TEST

static const refusal refusals[] = {
    {SMALL, "", BSHIP_ERROR_EMPTY, 0, 0, "no fleet"},
    {SMALL, "My fleet\n\n", BSHIP_ERROR_EMPTY, 1, 1, "no fleet"},
    {SMALL, "\xff\xfe#", BSHIP_ERROR_ENCODING, 1, 1, "not UTF-8"},
    {SMALL, "Fleet\n###..\n.\xe9...\n", BSHIP_ERROR_ENCODING, 3, 2, "not UTF-8"},
    {SMALL, "###..\n....\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 2, 1, "row 2 has 4 cells"},
    {SMALL, "###.\n.....\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 1, 1, "row 1 has 4 cells"},
    {SMALL, "###...\n.....\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 1, 1, "row 1 has 6 cells"},
    {SMALL, "1 x x x .\n2 . . . . .\n", BSHIP_ERROR_SYNTAX, 1, 1, "row 1 has 4 cells"},
    {SMALL, "x,x,x,,\n,,,,\n,,,,\n,,,x\n", BSHIP_ERROR_SYNTAX, 4, 4, "row 4 has 4 cells"},
    {SMALL, "x,x,x,,\n,,,,\n,,,,\n,,,,x,\n", BSHIP_ERROR_SYNTAX, 4, 5, "row 4 has 6 cells"},
    {SMALL, "1,1,1,0,0,\n0,0,0,0,\n0,0,0,0,0,\n0,0,0,0,1,\n", BSHIP_ERROR_SYNTAX, 2, 1,
     "row 2 has 4 cells"},
    {SMALL, "1;x;x;x;\n2;;;;\n3;;;;\n4;;;;x\n", BSHIP_ERROR_SYNTAX, 1, 1, "row 1 has 4 cells"},
    {SMALL, "###..\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 3, 1, "ends here, at row 3"},
    {SMALL, "###..\n.....\n....#\n\n###..\n.....\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 3, 1,
     "ends here, at row 3"},
    {SMALL, "###..\n.....\n.....\n....#\n.....\n", BSHIP_ERROR_SYNTAX, 5, 1, "would be row 5"},
    {SMALL, "1 ###..\n3 .....\n2 .....\n4 ....#\n", BSHIP_ERROR_SYNTAX, 2, 1, "row 2 should come"},
    {SMALL, "4 ....#\n3 .....\n2 .....\n1 ###..\n", BSHIP_ERROR_SYNTAX, 1, 1, "numbered from 1"},
    {SMALL, "###..\n..?..\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 2, 3, "\"?\" at C2 is neither"},
    {SMALL, "###..\n.....\n.....\n....k\n", BSHIP_ERROR_SYNTAX, 4, 5, "\"k\" at E4 is neither"},
    {SMALL, "А Б В Г Д\n###..\n.....\n.....\n....#\n", BSHIP_ERROR_ALPHABET, 1, 1, "А is Cyrillic"},
    {SMALL, "E,D,C,B,A\n###..\n.....\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 1, 1, "headed E"},
    {SMALL, "A B C D\n###..\n.....\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 1, 1, "has 4 letters"},
    {SMALL, ",x,x,x,,\n,,,,,\n,,,,,\n,x,,,,\n", BSHIP_ERROR_AMBIGUOUS, 1, 1, "column letters"},
    {SMALL, ",,,,\nx,x,x,,\n,,,,\nx,,,,\n,,,,\n", BSHIP_ERROR_AMBIGUOUS, 2, 1, "number the rows"},
    {"size=3x1 fleet=1", "1,,1,\n", BSHIP_ERROR_AMBIGUOUS, 1, 1, "ship or the row's number"},
    {SMALL, "###..\n.....\n.....\n....#\n\n###..\n.....\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 6, 1,
     "more follows"},
    {SMALL, "A1-C1\nВ4\n", BSHIP_ERROR_ALPHABET, 2, 1, "В is Cyrillic"},
    {SMALL, "Fleet\n@@@^^\n^^^^^\n", BSHIP_ERROR_SYNTAX, 1, 1, "no line here is a ship"},
    {SMALL, "x,x,x,n/a,\n,,,,\n,,,,\n,,,,x\n,,,,\n", BSHIP_ERROR_SYNTAX, 1, 7,
     "\"n/a\" holds more"},
    {SMALL, "x\tx\tx\n\n\n\t\t\t\tx\nx\n", BSHIP_ERROR_SYNTAX, 1, 1, "were trimmed"},
    {SMALL, ",1,2,3,4,5\nA,x,x,x,,\nB,,,,,\nC,,,,,\nD,x,,,,\n", BSHIP_ERROR_SYNTAX, 2, 1,
     "on the rows here (letters=rows)"},
    {SMALL, "2,1,1,1,0,0\n3,0,0,0,0,0\n4,0,0,0,0,0\n5,0,0,0,0,1\n", BSHIP_ERROR_SYNTAX, 1, 1,
     "numbered from 1"},
    {SMALL, "1\tx\tx\tx\t\t\n2\t\t\t\t\t\n3\t\t\t\tx\n4\t\t\t\t\t\n", BSHIP_ERROR_SYNTAX, 3, 1,
     "row 3 has 4 cells"},
    {SMALL, "1,x,x,x,o,o\n2,o,o,o,o,o\n3,o,o,o,x\n4,o,o,o,o,o\n", BSHIP_ERROR_SYNTAX, 3, 1,
     "row 3 has 4 cells"},
    {SMALL, "x,x,x,,\n,,,,\n,,,,\n,,,,x\n,,x,,\n", BSHIP_ERROR_SYNTAX, 5, 3, "would be row 5"},
    {SMALL, "###.....................................\n", BSHIP_ERROR_SYNTAX, 1, 1,
     "row 1 has 40 cells"},
    {SMALL, "A B C D E\n", BSHIP_ERROR_SYNTAX, 1, 1, "ends here, at row 0"},
    {SMALL, "AA1-CC1\nE4\n", BSHIP_ERROR_SYNTAX, 1, 1, "not a cell such as A1"},
    {SMALL, "A,1,H,3\nE4\n", BSHIP_ERROR_SYNTAX, 1, 1, "not a cell such as A1"},
    {SMALL, "A1-C1,2\n", BSHIP_ERROR_SYNTAX, 1, 1, "is 2 long, but has 3 cells"},
    {SMALL, "V,A1-C1\n", BSHIP_ERROR_SYNTAX, 1, 1, "only its first cell"},
    {SMALL, "sea = [[1,1,1,0,0],\n[0,0,0,0],\n[0,0,0,0,0],\n[0,0,0,0,1]]", BSHIP_ERROR_SYNTAX, 2, 2,
     "row 2 has 4 cells"},
    {SMALL, "[[1,1,1,0,0], [0,0,0,0,0], [0,0,0,0,1]]", BSHIP_ERROR_SYNTAX, 1, 29,
     "ends here, at row 3"},
    {SMALL, "[[1,1,1,0,0], [0,0,0,0,0], [0,0,0,0,0], [0,0,0,0,1], [0,0,0,0,0]]", BSHIP_ERROR_SYNTAX,
     1, 55, "would be row 5"},
    {SMALL, "###..\n.....\n.....\n....#\nB3\n", BSHIP_ERROR_SYNTAX, 5, 1, "more follows"},
    {SMALL, "##2..\n.....\n.....\n....#\n", BSHIP_ERROR_SYNTAX, 1, 3, "\"2\" at C1 is neither"},
    {SMALL, "A1 sideways 3\n", BSHIP_ERROR_SYNTAX, 1, 4, "right, down, left, up, H, V, across"},
    {SMALL, "#N/A,1,1,0,0\n0,0,0,0,0\n0,0,0,0,0\n0,0,0,0,1\n", BSHIP_ERROR_SYNTAX, 1, 1,
     "\"#N/A\" holds more"},
    {SMALL, "A1,3\n", BSHIP_ERROR_SYNTAX, 1, 1, "needs one of the directions"},
    {SMALL, "Notes,Start,End\nbig,A1,Cl\n", BSHIP_ERROR_SYNTAX, 2, 8, "needs a cell after it"},
    {"size=1x2 touch=sides fleet=2", "1\tA\n2\tA\n", BSHIP_ERROR_AMBIGUOUS, 1, 1,
     "a grid or a list"},
    {"size=4x2 touch=sides fleet=2,2,2,2", "Mine\nAABB\nCCDD\n", BSHIP_ERROR_AMBIGUOUS, 1, 1,
     "a title or the first row"},
    {SMALL, "A1-C2\n", BSHIP_ERROR_SYNTAX, 1, 1, "neither a row nor a column"},
    {SMALL, "A1-3\n", BSHIP_ERROR_SYNTAX, 1, 4, "needs a cell after it"},
    {SMALL, "A1 H\n", BSHIP_ERROR_SYNTAX, 1, 1, "how long"},
    {SMALL, "A1 H 3 V\n", BSHIP_ERROR_SYNTAX, 1, 8, "\"V\" is not a cell"},
    {SMALL, "A1 H 9999999999\n", BSHIP_ERROR_TOO_LARGE, 1, 1, "that long"},
    {SMALL, "A1 B1 A1\n", BSHIP_ERROR_REPEATED, 1, 7, "a cell twice"},
    {SMALL, "A1 B1 CC1\n", BSHIP_ERROR_SYNTAX, 1, 7, "\"CC1\" is not a cell"},
    {SMALL, "A1-C1\nand also\nE4\n", BSHIP_ERROR_SYNTAX, 2, 1, "\"and also\" cannot be read"},
    {"hasbro", "Carier,C1,H\nA2-A4\n", BSHIP_ERROR_SYNTAX, 1, 1, "\"Carier\" is neither"},
    {"hasbro", "Carier C1 down\nA2-A4\n", BSHIP_ERROR_SYNTAX, 1, 1, "\"Carier\" is neither"},
    {"hasbro", "A2-A4\nCarrier\n", BSHIP_ERROR_SYNTAX, 2, 1, "where the ship is"},
};

START_TEST(a_bad_fleet_is_refused_with_its_place_and_cause_and_changes_nothing)
{
    bship_fleet *fleet = fleet_typed(new_rules(refusals[_i].rules), "A1 B2\n");
    bship_error error = SIZED(bship_error);
    expect_refusal(&refusals[_i], bship_fleet_read(fleet, TEXT(refusals[_i].text), NULL, &error),
                   &error);
    ck_assert_str_eq(fleet_text(fleet, BSHIP_FORMAT_LIST), "stray A1 B2\n");
}
END_TEST

static const struct {
    const char *rules, *text, *violations;
} illegal[] = {
    {SMALL, "###..\n.....\n#....\n....#\n", "the 1-cell ship at E4 is one too many\n"},
    {SMALL, "###..\n...#.\n.....\n.....\n",
     "the 3-cell ship at A1 B1 C1 touches a corner of the 1-cell ship at D2\n"},
    {SMALL, "D1 H 3\nA4\n", "the 3-cell ship at D1 E1 F1 runs off the board\n"},
    {"fleet=Tug:2", "Tug A1-B1\nTug A3-B3\n", "the Tug at A3 B3 is one too many\n"},
    {"fleet=Tug:2", "Tug A1-C1\n", "the Tug at A1 B1 C1 has the wrong shape or size\n"},
    {TOUCHING, "###.\n.#..\n.#..\n", ""},
    {TOUCHING, ".#..\n###.\n.#..\n",
     "the 5-cell ship at B1 A2 B2 C2 B3 has the wrong shape or size\n"
     "the 3-cell ship is missing\nthe 2-cell ship is missing\n"},
};

START_TEST(an_illegal_fleet_is_read_so_that_its_faults_can_be_listed)
{
    ck_assert_str_eq(violations_text(fleet_typed(new_rules(illegal[_i].rules), illegal[_i].text)),
                     illegal[_i].violations);
}
END_TEST

static void expect_same_ships(const variant *played, const bship_fleet *a, const bship_fleet *b)
{
    for (int ship = 0; ship < played->ships; ship++) {
        int32_t here[3] = {0};
        int32_t there[3] = {0};
        ck_assert_int_eq(bship_fleet_position(a, ship, here, here + 1, here + 2),
                         bship_fleet_position(b, ship, there, there + 1, there + 2));
        ck_assert(memcmp(here, there, sizeof here) == 0);
    }
}

START_TEST(a_legal_fleet_is_read_back_from_either_form)
{
    bship_random random = {3};
    for (int round = 0; round < rounds(1500); round++, free_kept()) {
        variant played = random_variant(&random, BSHIP_MAX_SIDE);
        bship_fleet *fleet = fleet_dealt(played.rules, played.dealer, round);
        const char *list = fleet_text(fleet, BSHIP_FORMAT_LIST);
        const char *grid = fleet_text(fleet, BSHIP_FORMAT_GRID);
        bship_fleet *from_list = fleet_typed(played.rules, list);
        bship_fleet *from_grid = fleet_typed(played.rules, grid);
        OK(bship_fleet_check(from_grid));
        ck_assert_str_eq(fleet_text(from_list, BSHIP_FORMAT_LIST), list);
        if (played.reveal == BSHIP_REVEAL_SHIP)
            expect_same_ships(&played, from_list, fleet);

        ck_assert_str_eq(fleet_text(from_grid, BSHIP_FORMAT_LIST), list);
    }
}
END_TEST

START_TEST(a_full_board_of_64_ships_is_told_apart_by_letters)
{
    char line[256] = "size=8x8 touch=sides fleet=1";
    for (int ship = 1; ship < BSHIP_MAX_SHIPS; ship++)
        memcpy(line + strlen(line), ",1", 3);
    variant played = variant_named(line);
    const char *grid = fleet_text(fleet_dealt(played.rules, played.dealer, 0), BSHIP_FORMAT_GRID);
    ck_assert(!strpbrk(grid, "#.OX"));
    OK(bship_fleet_check(fleet_typed(played.rules, grid)));
}
END_TEST

static void spoil(const variant *played, bship_fleet *fleet, bship_random *random)
{
    int ship = bship_random_below(random, played->ships);
    int reach = bship_random_below(random, 2) ? 99 : 3;
    int32_t cells[] = {bship_random_below(random, played->cells),
                       bship_random_below(random, played->cells)};
    switch (bship_random_below(random, 3)) {
    case 0:
        OK(bship_fleet_lift(fleet, ship));
        break;
    case 1:
        OK(bship_fleet_place(fleet, ship, 0, bship_random_below(random, 2 * reach + 1) - reach,
                             bship_random_below(random, 2 * reach + 1) - reach));
        break;
    default:
        OK(bship_fleet_draw(fleet, bship_random_below(random, 2) ? ship : BSHIP_NONE, cells,
                            cells[0] == cells[1] ? 1 : 1 + bship_random_below(random, 2)));
    }
}

START_TEST(an_illegal_fleet_keeps_its_faults_in_a_list_and_in_a_record)
{
    bship_random random = {4};
    for (int round = 0; round < rounds(2000); round++, free_kept()) {
        variant played = random_variant(&random, 12);
        bship_fleet *fleet = fleet_dealt(played.rules, played.dealer, round);
        for (int faults = 1 + bship_random_below(&random, 4); faults > 0; faults--)
            spoil(&played, fleet, &random);
        const char *list = fleet_text(fleet, BSHIP_FORMAT_LIST);
        if (bship_fleet_check(fleet) == BSHIP_OK)
            continue;
        bship_game *game = new_game(played.rules, NULL, NULL);
        OK(bship_game_show_fleet(game, 1, fleet));
        bship_fleet *read[] = {new_fleet(played.rules),
                               *list ? fleet_typed(played.rules, list) : new_fleet(played.rules)};
        OK(bship_game_fleet(game_loaded(record_text(game, BSHIP_VIEWER_HOST)), BSHIP_VIEWER_HOST, 1,
                            read[0]));
        for (int i = 0; i < 2; i++) {
            expect_same_ships(&played, read[i], fleet);
            ck_assert_str_eq(violations_text(read[i]), violations_text(fleet));
        }
    }
}
END_TEST

START_TEST(any_grid_is_written_back_as_it_was_read)
{
    bship_random random = {5};
    for (int round = 0; round < rounds(2000); round++, free_kept()) {
        variant played = random_variant(&random, 8);
        char grid[128] = "";
        for (int at = 0; at < played.cells + played.rows; at++)
            grid[at] = (char)(at % (played.columns + 1) == played.columns ? '\n'
                              : bship_random_below(&random, 3)            ? '.'
                                                                          : '#');
        bship_fleet *fleet = fleet_typed(played.rules, grid);
        if ((played.touch != BSHIP_TOUCH_SIDES && played.reveal != BSHIP_REVEAL_SHIP) ||
            bship_fleet_check(fleet) != BSHIP_OK)
            ck_assert_str_eq(fleet_text(fleet, BSHIP_FORMAT_GRID), grid);
    }
}
END_TEST

START_TEST(several_grids_are_read_one_by_one)
{
    const char *text = "\xef\xbb\xbf###..\n.....\n.....\n....#\n"
                       ".###.\n.....\n.....\n....#\n"
                       "\nThird\n\n..###\n.....\n.....\n....#\n"
                       ";A;B;C;D;E\n1;x;;;;\n2;x;;;;\n3;x;;;;\n4;;;;;x\n;;;;;\n"
                       ";A;B;C;D;E\n1;;x;;;\n2;;x;;;\n3;;x;;;\n4;;;;;x\n;;;;;\n\n";
    static const char *const lists[] = {"A1-C1\nE4\n", "B1-D1\nE4\n", "C1-E1\nE4\n", "A1-A3\nE4\n",
                                        "B1-B3\nE4\n"};
    bship_fleet *fleet = new_fleet(new_rules(SMALL));
    size_t offset = 0;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        OK(bship_fleet_read(fleet, TEXT(text), &offset, NULL));
        ck_assert_str_eq(fleet_text(fleet, BSHIP_FORMAT_LIST), lists[i]);
    }
    size_t end = offset;
    FAILS(bship_fleet_read(fleet, TEXT(text), &offset, NULL), EMPTY);
    ck_assert_int_eq(offset, end);
    offset = strlen(text) + 1;
    FAILS(bship_fleet_read(fleet, TEXT(text), &offset, NULL), RANGE);
}
END_TEST

START_TEST(a_fault_in_a_later_grid_has_its_line_in_the_whole_text)
{
    const char *text = "###..\n.....\n.....\n....#\n\n###..\n....\n";
    bship_fleet *fleet = new_fleet(new_rules(SMALL));
    bship_error error = SIZED(bship_error);
    size_t offset = 0;
    OK(bship_fleet_read(fleet, TEXT(text), &offset, NULL));
    expect_refusal(&(refusal){.status = BSHIP_ERROR_SYNTAX, 7, 1, "row 2 has 4 cells"},
                   bship_fleet_read(fleet, TEXT(text), &offset, &error), &error);
}
END_TEST

START_TEST(text_past_a_limit_is_refused)
{
    bship_fleet *fleet = new_fleet(new_rules(SMALL));
    char *text = new_memory(BSHIP_MAX_TEXT + 1);
    FAILS(bship_fleet_read(fleet, text, BSHIP_MAX_TEXT + 1, NULL, NULL), TOO_LARGE);
    for (size_t line = 0; line < BSHIP_MAX_STRAYS + 2; line++)
        memcpy(text + 3 * line, "A1\n", 4);
    FAILS(bship_fleet_read(fleet, TEXT(text), NULL, NULL), TOO_LARGE);
    OK(bship_fleet_read(fleet, TEXT(text + 3), NULL, NULL));
}
END_TEST

void add_fleet_tests(TCase *tests)
{
    tcase_add_test(tests, every_typed_sample_reads_as_the_clean_one);
    tcase_add_loop_test(tests, a_fleet_is_read_as_people_type_it, 0, COUNT_OF(readings));
    tcase_add_loop_test(tests, a_bad_fleet_is_refused_with_its_place_and_cause_and_changes_nothing,
                        0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, an_illegal_fleet_is_read_so_that_its_faults_can_be_listed, 0,
                        COUNT_OF(illegal));
    tcase_add_test(tests, a_legal_fleet_is_read_back_from_either_form);
    tcase_add_test(tests, a_full_board_of_64_ships_is_told_apart_by_letters);
    tcase_add_test(tests, an_illegal_fleet_keeps_its_faults_in_a_list_and_in_a_record);
    tcase_add_test(tests, any_grid_is_written_back_as_it_was_read);
    tcase_add_test(tests, several_grids_are_read_one_by_one);
    tcase_add_test(tests, a_fault_in_a_later_grid_has_its_line_in_the_whole_text);
    tcase_add_test(tests, text_past_a_limit_is_refused);
}
