#ifndef TESTS_RULES_SUITE_H
#define TESTS_RULES_SUITE_H

#include "support/variant.h"

const char *line_of(const bship_rules *rules);
bship_rules *rules_from(const bship_settings *settings);
void expect_same(const bship_rules *rules, const char *line);

void add_modern_tests(TCase *tests);

#endif
