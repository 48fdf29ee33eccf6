/* Settings, rule lines, shapes and coordinates. */

#include "rules/suite.h"

#include <stdio.h>
#include <string.h>

#define DEFAULT_PLAY                                                                               \
    "shape=straight touch=none turn=streak reveal=wreck border=marked repeat=refuse"
#define HASBRO_FLEET "size=10x10 fleet=Carrier:5,Battleship:4,Cruiser:3,Submarine:3,Destroyer:2"

const char *line_of(const bship_rules *rules)
{
    size_t length;
    ck_assert_int_eq(bship_rules_write(rules, NULL, 0, &length), BSHIP_ERROR_BUFFER);
    char *line = new_memory(length + 1);
    OK(bship_rules_write(rules, line, length + 1, NULL));
    return line;
}

bship_rules *rules_from(const bship_settings *settings)
{
    bship_rules *rules;
    OK(bship_rules_new(settings, &rules, NULL));
    return keep_rules(rules);
}

void expect_same(const bship_rules *rules, const char *line)
{
    ck_assert_str_eq(line_of(rules), line_of(new_rules(line)));
}

START_TEST(presets_are_as_stated)
{
    static const char *const presets[][2] = {
        {"russian", "size=10x10 fleet=4,3,3,2,2,2,1,1,1,1 " DEFAULT_PLAY " labels=latin"},
        {"hasbro", HASBRO_FLEET " shape=straight touch=sides turn=alternate reveal=size "
                                "border=marked repeat=refuse labels=latin"},
        {"salvo", HASBRO_FLEET " shape=straight touch=sides turn=salvo reveal=size "
                               "border=marked repeat=refuse labels=latin"},
        {"german", "size=10x10 fleet=5,4,4,3,3,3,2,2,2,2 " DEFAULT_PLAY " labels=latin"},
        {"boxed", "hasbro reveal=ship letters=rows"},
        {"arcade", "russian land=C3,H7-I8 weapons=Bomb:blast:###/###/###:1,Torpedo:torpedo:2,"
                   "Radar:count:###/###/###:2"},
    };
    bship_settings *settings = new_settings();
    for (int i = 0; i < COUNT_OF(presets); i++) {
        ck_assert_str_eq(bship_preset_name(i), presets[i][0]);
        bool spelled_out = strstr(presets[i][1], "size=");
        const char *line = spelled_out ? presets[i][1] : line_of(new_rules(presets[i][1]));
        ck_assert_str_eq(line_of(new_rules(presets[i][0])), line);
        OK(bship_settings_set_preset(settings, TEXT(presets[i][0])));
        ck_assert_str_eq(line_of(rules_from(settings)), line);
    }
    ck_assert(!bship_preset_name(-1) && !bship_preset_name(COUNT_OF(presets)));
    FAILS(bship_settings_set_preset(settings, TEXT("french")), UNKNOWN_NAME);
    expect_same(rules_from(NULL), "russian");
    expect_same(rules_from(new_settings()), "");
}
END_TEST

START_TEST(every_setting_can_be_made_by_a_typed_call)
{
    static const int values[] = {7,
                                 9,
                                 BSHIP_SHAPE_BENT,
                                 BSHIP_TOUCH_CORNERS,
                                 BSHIP_TURN_SALVO,
                                 4,
                                 BSHIP_REVEAL_SHIP,
                                 BSHIP_BORDER_OPEN,
                                 BSHIP_REPEAT_WASTE,
                                 0,
                                 BSHIP_GUNS_ONE,
                                 BSHIP_LAST_WINS,
                                 BSHIP_LETTERS_COLUMNS};
    bship_settings *settings = new_settings();
    for (int rule = 0; rule < COUNT_OF(values); rule++)
        OK(bship_settings_set(settings, rule, values[rule]));
    OK(bship_settings_set_labels(settings, TEXT("республика"), NULL));
    OK(bship_settings_clear_ships(settings));
    OK(bship_settings_add_ship(settings, 3, "Tugboat", 3, NULL));
    OK(bship_settings_add_ship(settings, 1, NULL, 99, NULL));
    OK(bship_settings_add_picture(settings, TEXT("###/.#."), TEXT("Т-34"), NULL));
    bship_rules *rules = rules_from(settings);
    ck_assert_str_eq(line_of(rules),
                     "size=7x9 fleet=Tug:3,1,Т-34:###/.#. shape=bent touch=corners turn=salvo:4 "
                     "reveal=ship border=open repeat=waste labels=РЕСПУБЛИКА");

    for (int rule = 0; rule < COUNT_OF(values); rule++)
        ck_assert_int_eq(bship_rules_get(rules, rule), values[rule]);
    ck_assert_int_eq(bship_rules_get(rules, COUNT_OF(values)), BSHIP_NONE);
    ck_assert_int_eq(bship_rules_get(rules, -1), BSHIP_NONE);
    ck_assert(bship_rules_cells(rules) == 63 && bship_rules_ships(rules) == 3);
    ck_assert(bship_rules_ship_size(rules, 2) == 4 && bship_rules_ship_size(rules, 3) == 0);
    char name[BSHIP_MAX_NAME + 1];
    OK(bship_rules_write_ship_name(rules, 2, name, sizeof name, NULL));
    ck_assert_str_eq(name, "Т-34");
    FAILS(bship_rules_write_ship_name(rules, 3, name, sizeof name, NULL), RANGE);
}
END_TEST

START_TEST(a_refused_setting_changes_nothing)
{
    static const int highest[] = {26, 26, 1, 2, 3, 676, 6, 1, 2, 16, 2, 1, 1};
    bship_settings *settings = new_settings();
    for (int rule = 0; rule < COUNT_OF(highest); rule++) {
        FAILS(bship_settings_set(settings, rule, highest[rule] + 1), RANGE);
        FAILS(bship_settings_set(settings, rule, rule <= BSHIP_RULE_ROWS ? 0 : -1), RANGE);
    }
    FAILS(bship_settings_set(settings, -1, 1), RANGE);
    FAILS(bship_settings_set(settings, COUNT_OF(highest), 1), RANGE);
    FAILS(bship_settings_add_ship(settings, 0, NULL, 0, NULL), RANGE);
    FAILS(bship_settings_add_ship(settings, 27, NULL, 0, NULL), RANGE);
    FAILS(bship_settings_add_ship(settings, 1, TEXT("Tug "), NULL), SYNTAX);
    FAILS(bship_settings_add_ship(settings, 1, TEXT("\033[2J"), NULL), SYNTAX);
    FAILS(bship_settings_add_ship(settings, 1, TEXT("\xc3"), NULL), ENCODING);
    FAILS(bship_settings_add_picture(settings, TEXT("#./.#"), NULL, 0, NULL), SYNTAX);
    FAILS(bship_settings_add_picture(settings, TEXT("\xff"), NULL, 0, NULL), ENCODING);
    FAILS(bship_settings_set_labels(settings, TEXT("ABCa"), NULL), SYNTAX);
    FAILS(bship_settings_set_labels(settings, TEXT("\xff"), NULL), ENCODING);
    FAILS(bship_settings_read(settings, TEXT("hasbro size=5x5 colour=red"), NULL), UNKNOWN_NAME);
    expect_same(rules_from(settings), "russian");
}
END_TEST

START_TEST(a_fleet_has_limits)
{
    char name[BSHIP_MAX_NAME + 1];
    memset(name, 'n', sizeof name);
    bship_rules *rules;
    bship_settings *settings = new_settings();
    OK(bship_settings_read(settings, TEXT("size=26x26"), NULL));
    OK(bship_settings_clear_ships(settings));
    FAILS(bship_rules_new(settings, &rules, NULL), CONFLICT);
    FAILS(bship_settings_add_ship(settings, 1, name, sizeof name, NULL), TOO_LARGE);
    for (int i = 0; i < BSHIP_MAX_SHIPS; i++)
        OK(bship_settings_add_ship(settings, i ? 1 : 26, name, BSHIP_MAX_NAME, NULL));
    FAILS(bship_settings_add_ship(settings, 1, NULL, 0, NULL), TOO_LARGE);
    rules = rules_from(settings);
    expect_same(rules, line_of(rules));
}
END_TEST

START_TEST(a_rule_line_is_read_as_people_type_it)
{
    static const char *const lines[][2] = {
        {"\xef\xbb\xbf  HASBRO \r\n", "hasbro"},
        {"Size = 12 X 8\nTouch=Corners", "size=12x8 touch=corners"},
        {"size=12×8", "size=12x8"},
        {"size=12х8", "size=12x8"},
        {"fleet = 4 , Patrol boat : 2 turn=SALVO : 3", "fleet=4,\"Patrol boat\":2 turn=salvo:3"},
        {"fleet=\"Tug\" :2", "fleet=Tug:2"},
        {"fleet=.../.##./.#", "fleet=##/#."},
        {"turn=salvo:3 turn=streak", "russian"},
        {"labels=abcdefghijklmnopqrstuvwxyz", "russian"},
    };
    for (int i = 0; i < COUNT_OF(lines); i++)
        expect_same(new_rules(lines[i][0]), lines[i][1]);
}
END_TEST

START_TEST(a_line_without_a_preset_overrides_what_is_set)
{
    bship_settings *settings = new_settings();
    OK(bship_settings_read(settings, TEXT("hasbro"), NULL));
    OK(bship_settings_read(settings, TEXT("turn=salvo:2"), NULL));
    expect_same(rules_from(settings), "hasbro turn=salvo:2");
    OK(bship_settings_set(settings, BSHIP_RULE_TURN, BSHIP_TURN_ALTERNATE));
    expect_same(rules_from(settings), "hasbro");
}
END_TEST

START_TEST(a_bad_rule_line_is_refused_with_its_place_and_cause)
{
    static const struct {
        const char *line;
        bship_status status;
        int column;
        const char *cause;
    } faults[] = {
        {"french", BSHIP_ERROR_UNKNOWN_NAME, 1, "no preset \"french\""},
        {"hasbro colour=red", BSHIP_ERROR_UNKNOWN_NAME, 8, "no key \"colour\""},
        {"hasbro salvo", BSHIP_ERROR_SYNTAX, 8, "key=value"},
        {"touch=maybe", BSHIP_ERROR_SYNTAX, 7, "none, corners, sides"},
        {"size=27x1", BSHIP_ERROR_SYNTAX, 6, "1 to 26"},
        {"size=0x5", BSHIP_ERROR_SYNTAX, 6, "1 to 26"},
        {"size=10", BSHIP_ERROR_SYNTAX, 6, "columns x rows"},
        {"size=9x9x9", BSHIP_ERROR_SYNTAX, 6, "columns x rows"},
        {"size=4294967306x10", BSHIP_ERROR_SYNTAX, 6, "1 to 26"},
        {"turn=salvo:0", BSHIP_ERROR_SYNTAX, 6, "salvo:N"},
        {"turn=salvo:2x", BSHIP_ERROR_SYNTAX, 6, "salvo:N"},
        {"turn=streak:2", BSHIP_ERROR_SYNTAX, 6, "salvo:N"},
        {"fleet=", BSHIP_ERROR_SYNTAX, 7, "list of sizes"},
        {"fleet=4,,3", BSHIP_ERROR_SYNTAX, 9, "list of sizes"},
        {"fleet=4 3", BSHIP_ERROR_SYNTAX, 7, "list of sizes"},
        {"fleet=0", BSHIP_ERROR_SYNTAX, 7, "list of sizes"},
        {"fleet=27", BSHIP_ERROR_SYNTAX, 7, "list of sizes"},
        {"fleet=...", BSHIP_ERROR_SYNTAX, 7, "drawn with"},
        {"fleet=...", BSHIP_ERROR_SYNTAX, 7, "drawn with"},
        {"fleet=##x", BSHIP_ERROR_SYNTAX, 9, "drawn with"},
        {"fleet=#########/#########/#########", BSHIP_ERROR_TOO_LARGE, 35, "26 cells"},
        {"labels=ЁЖИКЁ", BSHIP_ERROR_SYNTAX, 12, "Ё would label two"},
        {"labels=A1", BSHIP_ERROR_SYNTAX, 9, "made of letters"},
        {"labels=abcdefghijklmnopqrstuvwxyzя", BSHIP_ERROR_TOO_LARGE, 34, "26 labels"},
        {"labels=ЁЖ\xff", BSHIP_ERROR_ENCODING, 10, "not UTF-8"},
        {"labels=SHIP", BSHIP_ERROR_CONFLICT, 0, "only 4 labels"},
        {"turn=salvo reveal=hit", BSHIP_ERROR_CONFLICT, 0, "salvo:N"},
        {"shape=bent fleet=3,###", BSHIP_ERROR_CONFLICT, 0, "some shapes but not all"},
        {"shape=bent fleet=6", BSHIP_ERROR_CONFLICT, 0, "5 cells at most"},
        {"fleet=11", BSHIP_ERROR_DOES_NOT_FIT, 0, "11 cells does not fit"},
        {"size=9x1 fleet=##/#.", BSHIP_ERROR_DOES_NOT_FIT, 0, "does not fit"},
        {"size=2x2 fleet=2,2,1 touch=sides", BSHIP_ERROR_DOES_NOT_FIT, 0, "does not fit"},
        {"russian size=5x5", BSHIP_ERROR_DOES_NOT_FIT, 0, "does not fit"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        bship_rules *rules = NULL;
        bship_error error = SIZED(bship_error);
        bship_status status = bship_rules_read(TEXT(faults[i].line), &rules, &error);
        trying("%s: %s", faults[i].line, error.message);
        ck_assert_int_eq(status, faults[i].status);
        ck_assert_int_eq(error.status, status);
        ck_assert_int_eq(error.column, faults[i].column);
        ck_assert(strstr(error.message, faults[i].cause) && !rules);
    }
}
END_TEST

START_TEST(rules_at_the_edge_of_what_is_allowed_are_made)
{
    static const char *const lines[] = {
        "turn=salvo:1 reveal=hit",
        "shape=bent fleet=2,##,5",
        "shape=bent fleet=3,######",
        "size=26x1 fleet=26",
        "size=1x26 fleet=26",
        "size=7x7",
        "size=3x3 fleet=###/#.#/###,1 touch=sides",
        "size=5x5 fleet=#####/#...#/#...#/#...#/#####,1",
    };
    for (int i = 0; i < COUNT_OF(lines); i++)
        variant_named(lines[i]);
}
END_TEST

START_TEST(any_name_survives_a_rule_line)
{
    static const char *const names[] = {
        "a,b",
        "a:b",
        "a=b",
        "a touch=sides",
        "\"",
        "\"\":",
        "say \"hi\"",
        "7",
        "###",
        "<b>&amp;",
        "=1+1",
        "a\xc2\xa0size\xe2\x80\x83z",
        "'",
        "\\",
        "Крейсер «Аврора»",
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        bship_settings *settings = new_settings();
        OK(bship_settings_clear_ships(settings));
        OK(bship_settings_add_ship(settings, 2, TEXT(names[i]), NULL));
        OK(bship_settings_add_picture(settings, TEXT("#"), TEXT(names[i]), NULL));
        bship_rules *rules = new_rules(line_of(rules_from(settings)));
        char name[BSHIP_MAX_NAME + 1];
        OK(bship_rules_write_ship_name(rules, 1, name, sizeof name, NULL));
        ck_assert_str_eq(name, names[i]);
        ck_assert_str_eq(line_of(rules), line_of(rules_from(settings)));
    }
}
END_TEST

START_TEST(rules_read_from_their_own_line_go_with_the_first)
{
    for (int round = 0; round < rounds(400); round++) {
        bship_random random = {round / 2};
        variant played = (round % 2 ? random_modern_variant : random_variant)(&random, 12);
        const int values[] = {played.columns, played.rows,  played.shape,  played.touch,
                              played.turn,    played.salvo, played.reveal, played.border,
                              played.repeat,  played.mines, played.guns,   played.last,
                              played.letters};
        bship_rules *again = new_rules(line_of(played.rules));
        for (int rule = 0; rule < COUNT_OF(values); rule++)
            ck_assert_int_eq(bship_rules_get(again, rule), values[rule]);
        new_game(played.rules, fleet_dealt(again, played.dealer, 0), NULL);
        free_kept();
    }
}
END_TEST

START_TEST(ships_have_their_known_numbers_of_orientations)
{
    static const struct {
        const char *line;
        int orientations;
    } ships[] = {
        {"fleet=1", 1},
        {"fleet=4", 2},
        {"fleet=##/##", 1},
        {"fleet=###/.#.", 4},
        {"fleet=.##/##.", 4},
        {"fleet=#../###", 8},
        {"shape=bent fleet=2", 2},
        {"shape=bent fleet=3", 6},
        {"shape=bent fleet=4", 19},
        {"shape=bent fleet=5", 63},
        {"shape=bent fleet=####", 2},
    };
    for (int i = 0; i < COUNT_OF(ships); i++)
        ck_assert_int_eq(bship_rules_orientations(new_rules(ships[i].line), 0),
                         ships[i].orientations);
}
END_TEST

START_TEST(a_straight_ship_lies_along_a_row_and_then_down_a_column)
{
    static const char *const lines[] = {"fleet=3", "fleet=#/#/#", "fleet=3 shape=bent"};
    static const int32_t counting[] = {0, 1, 2};
    static const int32_t zeros[3] = {0};
    bship_rules *rules = new_rules(lines[_i]);
    int32_t columns[3];
    int32_t rows[3];
    for (int orientation = 0; orientation < 2; orientation++) {
        OK(bship_rules_shape(rules, 0, orientation, columns, rows, 3));
        ck_assert(memcmp(columns, orientation ? zeros : counting, sizeof columns) == 0);
        ck_assert(memcmp(rows, orientation ? counting : zeros, sizeof rows) == 0);
    }
    FAILS(bship_rules_shape(rules, 0, 0, columns, rows, 2), BUFFER);
    FAILS(bship_rules_shape(rules, 0, -1, columns, rows, 3), RANGE);
    FAILS(bship_rules_shape(rules, 0, 6, columns, rows, 3), RANGE);
    FAILS(bship_rules_shape(rules, 1, 0, columns, rows, 3), RANGE);
}
END_TEST

START_TEST(a_coordinate_is_read_in_all_its_forms)
{
    static const char *const forms[] = {"B4", "b4", "B 4", "B-4", "4B", "4 - b", " B4\r\n", "B–4"};
    bship_rules *rules = new_rules("russian");
    for (int i = 0; i < COUNT_OF(forms); i++)
        ck_assert_int_eq(cell_of(rules, forms[i]), 31);
    ck_assert_int_eq(cell_of(rules, "G2"), 16);
    ck_assert_int_eq(cell_of(rules, "J10"), 99);
    ck_assert_int_eq(cell_of(new_rules("labels=cyrillic"), "к10"), 99);
    ck_assert_int_eq(cell_of(new_rules("labels=cyrillic"), "В1"), 2);
    ck_assert_int_eq(cell_of(new_rules("labels=РЕСПУБЛИКА"), "а1"), 9);
    ck_assert_int_eq(cell_of(new_rules("size=5x3 fleet=1"), "E1"), 4);
}
END_TEST

START_TEST(a_bad_coordinate_is_refused_with_its_cause)
{
    static const struct {
        const char *line, *text;
        bship_status status;
        const char *cause;
    } faults[] = {
        {"", "", BSHIP_ERROR_SYNTAX, "not a coordinate"},
        {"", "B", BSHIP_ERROR_SYNTAX, "not a coordinate"},
        {"", "44", BSHIP_ERROR_SYNTAX, "not a coordinate"},
        {"", "B4B", BSHIP_ERROR_SYNTAX, "not a coordinate"},
        {"", "4B4", BSHIP_ERROR_SYNTAX, "not a coordinate"},
        {"", "B4 C4", BSHIP_ERROR_SYNTAX, "not a coordinate"},
        {"", "K1", BSHIP_ERROR_OFF_BOARD, "from A1 to J10"},
        {"", "A0", BSHIP_ERROR_OFF_BOARD, "off the board"},
        {"", "A11", BSHIP_ERROR_OFF_BOARD, "off the board"},
        {"", "A257", BSHIP_ERROR_OFF_BOARD, "off the board"},
        {"", "A4294967297", BSHIP_ERROR_OFF_BOARD, "off the board"},
        {"size=5x3 fleet=1", "A5", BSHIP_ERROR_OFF_BOARD, "from A1 to E3"},
        {"", "В4", BSHIP_ERROR_ALPHABET, "В is Cyrillic, but these rules use Latin"},
        {"labels=cyrillic", "B4", BSHIP_ERROR_ALPHABET, "B is Latin, but these rules use Cyrillic"},
        {"labels=cyrillic", "Й4", BSHIP_ERROR_OFF_BOARD, "no column Й"},
        {"", "\xc2", BSHIP_ERROR_ENCODING, "UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        int32_t cell = -5;
        bship_error error = SIZED(bship_error);
        bship_status status =
            bship_rules_read_cell(new_rules(faults[i].line), TEXT(faults[i].text), &cell, &error);
        trying("%s: %s", faults[i].text, error.message);
        ck_assert_int_eq(status, faults[i].status);
        ck_assert(strstr(error.message, faults[i].cause) && cell == -5);
    }
}
END_TEST

START_TEST(a_letter_of_any_other_alphabet_is_said_to_be_one)
{
    int32_t cell;
    FAILS(bship_rules_read_cell(new_rules(""), TEXT("Β4"), &cell, NULL), ALPHABET);
    FAILS(bship_rules_read_cell(new_rules("labels=ΑΒΓΔΕΖΗΘΙΚ"), TEXT("B4"), &cell, NULL), ALPHABET);
    FAILS(bship_rules_read_cell(new_rules("labels=ΑΒΓΔΕΖΗΘΙΚ"), TEXT("Ω4"), &cell, NULL),
          OFF_BOARD);
}
END_TEST

START_TEST(every_cell_is_read_back_as_written)
{
    bship_rules *rules = new_rules(_i ? "size=26x26 labels=cyrillic" : "size=26x26");
    char text[BSHIP_MAX_CELL_TEXT];
    for (int cell = 0; cell < BSHIP_MAX_CELLS; cell++) {
        OK(bship_rules_write_cell(rules, cell, text, sizeof text, NULL));
        ck_assert_int_eq(cell_of(rules, text), cell);
    }
    char labels[26 * BSHIP_MAX_CELL_TEXT] = "";
    for (int column = 0; column < 26; column++)
        OK(bship_rules_write_label(rules, column, strchr(labels, 0), BSHIP_MAX_CELL_TEXT, NULL));
    ck_assert_str_eq(labels, _i ? "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}
END_TEST

START_TEST(an_index_one_past_the_end_is_refused)
{
    bship_rules *rules = new_rules("russian");
    char text[BSHIP_MAX_CELL_TEXT];
    ck_assert_int_eq(bship_rules_cell(rules, 9, 9), 99);
    for (int past = -1; past <= 10; past += 11) {
        ck_assert_int_eq(bship_rules_cell(rules, past, 0), BSHIP_NONE);
        ck_assert_int_eq(bship_rules_cell(rules, 0, past), BSHIP_NONE);
        FAILS(bship_rules_write_label(rules, past, text, sizeof text, NULL), RANGE);
        FAILS(bship_rules_write_cell(rules, past * 10, text, sizeof text, NULL), OFF_BOARD);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    keep_handles(tests);
    tcase_add_test(tests, presets_are_as_stated);
    tcase_add_test(tests, every_setting_can_be_made_by_a_typed_call);
    tcase_add_test(tests, a_refused_setting_changes_nothing);
    tcase_add_test(tests, a_fleet_has_limits);
    tcase_add_test(tests, a_rule_line_is_read_as_people_type_it);
    tcase_add_test(tests, a_line_without_a_preset_overrides_what_is_set);
    tcase_add_test(tests, a_bad_rule_line_is_refused_with_its_place_and_cause);
    tcase_add_test(tests, rules_at_the_edge_of_what_is_allowed_are_made);
    tcase_add_test(tests, any_name_survives_a_rule_line);
    tcase_add_test(tests, rules_read_from_their_own_line_go_with_the_first);
    tcase_add_test(tests, ships_have_their_known_numbers_of_orientations);
    tcase_add_loop_test(tests, a_straight_ship_lies_along_a_row_and_then_down_a_column, 0, 3);
    tcase_add_test(tests, a_coordinate_is_read_in_all_its_forms);
    tcase_add_test(tests, a_bad_coordinate_is_refused_with_its_cause);
    tcase_add_test(tests, a_letter_of_any_other_alphabet_is_said_to_be_one);
    tcase_add_loop_test(tests, every_cell_is_read_back_as_written, 0, 2);
    tcase_add_test(tests, an_index_one_past_the_end_is_refused);
    add_modern_tests(tests);
}
