/* The targets of one libFuzzer program; FUZZ_TARGET names the one to run. */

#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "safety/allocator.h"
#include "safety/digest.h"

#include <stdbool.h>

#define TEXT(string) string, BSHIP_NUL_TERMINATED
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define ENSURE(condition) ((condition) ? (void)0 : found_fault(__FILE__, __LINE__, #condition))

/* The last two texts written, which a fault prints. */
extern char written[2][1 << 20];

_Noreturn void found_fault(const char *file, int line, const char *claim);

typedef void fuzz_target(const char *data, size_t size);
fuzz_target fuzz_rules, fuzz_fleet, fuzz_chart, fuzz_record, fuzz_habits, fuzz_calls;

/* Enough for a search to get somewhere, and little enough to try thousands. */
extern const bship_limits brief_search;

/* Each makes sure that what a handle writes is read as the same again. */
void ensure_rules_survive(const bship_rules *rules);
void ensure_chart_survives(const bship_chart *chart);
void ensure_game_survives(const bship_game *game);

#endif
