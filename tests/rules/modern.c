/* The settings of the modern rules, and what is refused of them. */

#include "rules/suite.h"

#include <string.h>

START_TEST(every_modern_setting_can_be_made_by_a_typed_call)
{
    bship_settings *settings = new_settings();
    OK(bship_settings_read(settings, TEXT("arcade fleet=3,2 turn=salvo"), NULL));
    OK(bship_settings_add_land(settings, 0, 0, 0, 0));
    OK(bship_settings_add_land(settings, 1, 2, 3, 1));
    OK(bship_settings_set(settings, BSHIP_RULE_MINES, 2));
    OK(bship_settings_set(settings, BSHIP_RULE_LAST, BSHIP_LAST_EQUAL));
    OK(bship_settings_set(settings, BSHIP_RULE_LETTERS, BSHIP_LETTERS_ROWS));
    OK(bship_settings_set_guns(settings, (int32_t[]){2, 1}, 2));
    OK(bship_settings_clear_weapons(settings));
    OK(bship_settings_add_weapon(settings, TEXT("Eye"), BSHIP_WEAPON_SHOW, TEXT("#.#"), 9, NULL));
    bship_rules *rules = rules_from(settings);
    expect_same(rules, "fleet=3,2 turn=salvo letters=rows land=C2-C4 mines=2 last=equal guns=2,1 "
                       "weapons=Eye:show:#.#:9");

    char name[BSHIP_MAX_NAME + 1];
    OK(bship_rules_write_weapon_name(rules, 0, name, sizeof name, NULL));
    ck_assert_str_eq(name, "Eye");
    FAILS(bship_rules_write_weapon_name(rules, 1, name, sizeof name, NULL), RANGE);
    ck_assert(bship_rules_weapons(rules) == 1 && bship_rules_ships(rules) == 2);
    ck_assert_int_eq(bship_rules_weapon_kind(rules, 0), BSHIP_WEAPON_SHOW);
    ck_assert_int_eq(bship_rules_weapon_kind(rules, -1), BSHIP_NONE);
}
END_TEST

START_TEST(a_refused_modern_setting_changes_nothing)
{
    static const struct {
        const char *name, *picture;
        int kind, uses;
        bship_status status;
    } weapons[] = {
        {"", "#", BSHIP_WEAPON_BLAST, 1, BSHIP_ERROR_SYNTAX},
        {"7up", "#", BSHIP_WEAPON_BLAST, 1, BSHIP_ERROR_SYNTAX},
        {"RADAR", "#", BSHIP_WEAPON_BLAST, 1, BSHIP_ERROR_SYNTAX},
        {"Net\033", "#", BSHIP_WEAPON_BLAST, 1, BSHIP_ERROR_SYNTAX},
        {"Net", NULL, BSHIP_WEAPON_BLAST, 1, BSHIP_ERROR_SYNTAX},
        {"Net", "...", BSHIP_WEAPON_ANY, 1, BSHIP_ERROR_SYNTAX},
        {"Net", "#", BSHIP_WEAPON_TORPEDO, 1, BSHIP_ERROR_SYNTAX},
        {"Net", "#########/#########/#########", BSHIP_WEAPON_BLAST, 1, BSHIP_ERROR_TOO_LARGE},
        {"Net", "#", BSHIP_WEAPON_SHOW + 1, 1, BSHIP_ERROR_RANGE},
        {"Net", "#", BSHIP_WEAPON_BLAST, 0, BSHIP_ERROR_RANGE},
        {"Net", "#", BSHIP_WEAPON_BLAST, BSHIP_MAX_USES + 1, BSHIP_ERROR_RANGE},
    };
    bship_settings *settings = new_settings();
    OK(bship_settings_set_preset(settings, TEXT("arcade")));
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        trying("weapon %d", i);
        ck_assert_int_eq(bship_settings_add_weapon(settings, TEXT(weapons[i].name), weapons[i].kind,
                                                   TEXT(weapons[i].picture), weapons[i].uses, NULL),
                         weapons[i].status);
    }
    FAILS(bship_settings_add_land(settings, -1, 0, 1, 1), RANGE);
    FAILS(bship_settings_add_land(settings, 0, 0, 1, 0), RANGE);
    FAILS(bship_settings_add_land(settings, 25, 0, 2, 1), RANGE);
    FAILS(bship_settings_add_land(settings, 0, INT32_MAX, 1, INT32_MAX), RANGE);
    FAILS(bship_settings_set_guns(settings, (int32_t[]){1}, 0), RANGE);
    FAILS(bship_settings_set_guns(settings, (int32_t[]){1, 0}, 2), RANGE);
    FAILS(bship_settings_set_guns(settings, (int32_t[]){27}, 1), RANGE);
    expect_same(rules_from(settings), "arcade");
}
END_TEST

START_TEST(weapons_and_mines_have_limits)
{
    bship_rules *rules;
    bship_settings *settings = new_settings();
    OK(bship_settings_read(settings, TEXT("size=26x26 fleet=1 mines=16"), NULL));
    for (int i = 0; i <= BSHIP_MAX_WEAPONS; i++)
        ck_assert_int_eq(bship_settings_add_weapon(settings, &(char){'A' + i}, 1,
                                                   BSHIP_WEAPON_TORPEDO, NULL, 0, BSHIP_MAX_USES,
                                                   NULL),
                         i < BSHIP_MAX_WEAPONS ? BSHIP_OK : BSHIP_ERROR_TOO_LARGE);
    for (int ships = 1; ships + BSHIP_MAX_MINES < BSHIP_MAX_SHIPS; ships++)
        OK(bship_settings_add_ship(settings, 1, NULL, 0, NULL));
    rules = rules_from(settings);
    expect_same(rules, line_of(rules));
    OK(bship_settings_add_ship(settings, 1, NULL, 0, NULL));
    FAILS(bship_rules_new(settings, &rules, NULL), TOO_LARGE);
}
END_TEST

START_TEST(modern_rules_that_cannot_be_played_are_refused_with_the_cause)
{
    static const struct {
        const char *line;
        bship_status status;
        const char *cause;
    } faults[] = {
        {"arcade size=7x10", BSHIP_ERROR_OFF_BOARD, "land off the board"},
        {"arcade size=10x7", BSHIP_ERROR_OFF_BOARD, "land off the board"},
        {"size=5x1 fleet=3 land=C1", BSHIP_ERROR_DOES_NOT_FIT, "3 cells does not fit"},
        {"size=2x2 fleet=2,1 touch=sides land=B2 mines=1", BSHIP_ERROR_DOES_NOT_FIT, "not fit"},
        {"size=3x3 fleet=1 mines=4", BSHIP_ERROR_DOES_NOT_FIT, "not fit"},
        {"turn=salvo reveal=count", BSHIP_ERROR_CONFLICT, "salvo:N"},
        {"guns=largest", BSHIP_ERROR_CONFLICT, "only under turn=salvo"},
        {"turn=salvo:3 guns=largest", BSHIP_ERROR_CONFLICT, "only under turn=salvo"},
        {"salvo guns=2,1", BSHIP_ERROR_CONFLICT, "5 ships, but guns for 2"},
        {"salvo guns=1,1,2,1,1", BSHIP_ERROR_CONFLICT, "which ship sank"},
        {"salvo guns=largest reveal=sunk", BSHIP_ERROR_CONFLICT, "which ship sank"},
        {"size=4x5 fleet=1 labels=SHIP letters=rows", BSHIP_ERROR_CONFLICT, "5 rows"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        bship_rules *rules = NULL;
        bship_error error = SIZED(bship_error);
        bship_status status = bship_rules_read(TEXT(faults[i].line), &rules, &error);
        trying("%s: %s", faults[i].line, error.message);
        ck_assert_int_eq(status, faults[i].status);
        ck_assert(strstr(error.message, faults[i].cause) && !rules);
    }
    new_rules("salvo guns=1,1,2,1,1 reveal=name");
    new_rules("turn=salvo guns=largest reveal=sunk");
}
END_TEST

void add_modern_tests(TCase *tests)
{
    tcase_add_test(tests, every_modern_setting_can_be_made_by_a_typed_call);
    tcase_add_test(tests, a_refused_modern_setting_changes_nothing);
    tcase_add_test(tests, weapons_and_mines_have_limits);
    tcase_add_test(tests, modern_rules_that_cannot_be_played_are_refused_with_the_cause);
}
