#ifndef TESTS_SAFETY_SUITE_H
#define TESTS_SAFETY_SUITE_H

#include "support/fixtures.h"

void add_secrecy_tests(TCase *tests);

#endif
