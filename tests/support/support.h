/* What every test program shares. Each defines add_tests(), and main() runs them. */

#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <battleship.h>
#include <check.h>

#define OK(call) ck_assert_int_eq(call, BSHIP_OK)
#define FAILS(call, code) ck_assert_int_eq(call, BSHIP_ERROR_##code)
#define SIZED(type) ((type){.struct_size = sizeof(type)})
#define TEXT(string) string, BSHIP_NUL_TERMINATED
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

void add_tests(TCase *tests);

/* These fail the test if the library refuses. */
bship_rules *rules_of(const char *line);
int cell_of(const bship_rules *rules, const char *coordinate);

/* Reads a file, named from tests/, into a NUL-terminated string that the caller frees. */
char *test_file(const char *name);

#endif
