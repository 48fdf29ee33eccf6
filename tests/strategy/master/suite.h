#ifndef TESTS_MASTER_SUITE_H
#define TESTS_MASTER_SUITE_H

#include "support/variant.h"

/* A master with that effort, which is kept. */
bship_strategy *new_master(const bship_rules *rules, int effort);

/* Mean shots over some games, each of which must be played to its end. `placer` may be NULL. */
double mean_shots(bship_strategy *shooter, bship_strategy *placer, int games, int match);

void add_part_tests(TCase *tests);
void add_memory_tests(TCase *tests);
void add_wariness_tests(TCase *tests);

#endif
