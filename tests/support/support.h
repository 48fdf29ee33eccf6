/* What every test program shares. Each defines add_tests(), and main() runs them. */

#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <battleship.h>
#include <check.h>

/*
 * Check logs each assertion that holds to a file, which is too slow for an inner loop and takes
 * more stack than some tests allow. So only failures reach it, with what trying() last said.
 */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the names are Check's. */
#define _mark_point(file, line) ((void)0)
#define _ck_assert_failed fail_while_trying
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* Adds nothing to `claim` if `format` is NULL. */
_Noreturn void fail_while_trying(const char *file, int line, const char *claim, const char *format,
                                 ...) __attribute__((format(printf, 4, 5)));

/* Says what this thread is trying, for the message of an assertion that fails. */
void trying(const char *format, ...) __attribute__((format(printf, 1, 2)));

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
