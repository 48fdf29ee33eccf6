#ifndef TESTS_GAME_SUITE_H
#define TESTS_GAME_SUITE_H

#include "support/fixtures.h"

void add_board_tests(TCase *tests);
void add_agreement_tests(TCase *tests);
void add_review_tests(TCase *tests);
void add_arena_tests(TCase *tests);
void add_audit_tests(TCase *tests);
void add_modern_tests(TCase *tests);
void add_lie_tests(TCase *tests);

#endif
