#ifndef TESTS_STRATEGY_SUITE_H
#define TESTS_STRATEGY_SUITE_H

#include "support/fixtures.h"

void add_classic_tests(TCase *tests);
void add_plugin_tests(TCase *tests);

#endif
