#ifndef TESTS_TEXT_SUITE_H
#define TESTS_TEXT_SUITE_H

#include "support/texts.h"

void add_fleet_tests(TCase *tests);
void add_split_tests(TCase *tests);
void add_form_tests(TCase *tests);
void add_chart_tests(TCase *tests);
void add_record_tests(TCase *tests);
void add_slip_tests(TCase *tests);
void add_strict_tests(TCase *tests);
void add_modern_tests(TCase *tests);
void add_round_trip_tests(TCase *tests);

const char *line_of(const bship_rules *rules);

/* A text that must be refused, and how. */
typedef struct {
    const char *rules, *text;
    bship_status status;
    int line, column;
    const char *cause; /* Part of the message. */
} refusal;

void expect_refusal(const refusal *expected, bship_status status, const bship_error *error);

#endif
