#include "support/support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static _Thread_local char attempt[2048];

void trying(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    (void)vsnprintf(attempt, sizeof attempt, format, values);
    va_end(values);
}

bship_rules *rules_of(const char *line)
{
    bship_rules *rules = NULL;
    bship_error error = SIZED(bship_error);
    bship_status status = bship_rules_read(TEXT(line), &rules, &error);
    ck_assert_msg(status == BSHIP_OK, "%s: %s", line, error.message);
    return rules;
}

int cell_of(const bship_rules *rules, const char *coordinate)
{
    int32_t cell = BSHIP_NONE;
    OK(bship_rules_read_cell(rules, TEXT(coordinate), &cell, NULL));
    return cell;
}

char *test_file(const char *name)
{
    enum { LARGEST = 1 << 20 };
    char path[4096];
    ck_assert_int_lt(snprintf(path, sizeof path, "%s/%s", TESTS_DIR, name), sizeof path);
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot open %s", path);
    char *text = calloc(LARGEST, 1);
    ck_assert_uint_lt(fread(text, 1, LARGEST, file), LARGEST);
    ck_assert_int_eq(fclose(file), 0);
    return text;
}

int main(int argc, char **argv)
{
    (void)argc;
    TCase *tests = tcase_create("all");
    /* Check's own 4 s would trip under Valgrind and emulation. */
    tcase_set_timeout(tests, 600);
    add_tests(tests);
    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

#undef _ck_assert_failed

void fail_while_trying(const char *file, int line, const char *claim, const char *format, ...)
{
    char message[2048];
    va_list values;
    va_start(values, format);
    if (format)
        (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    _ck_assert_failed(file, line, claim, *attempt ? "%s [%s]" : "%s%s", format ? message : claim,
                      attempt);
    abort();
}
