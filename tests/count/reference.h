/* The exact answers in counts.tsv and positions.jsonl; see README.md. */

#ifndef TESTS_COUNT_REFERENCE_H
#define TESTS_COUNT_REFERENCE_H

#include "support/brute_force.h"

enum { REFERENCE_COUNTS = 50, REFERENCE_POSITIONS = 46, DIGITS = 40 };

typedef struct {
    char rules[100];
    char shots[2000]; /* A line each. */
    char layouts[DIGITS];
    char cells[100][DIGITS];
} reference;

const reference *reference_count(int index);
const reference *reference_position(int index);

/* The chance of a ship on a cell. */
double reference_probability(const reference *position, int cell);

void add_clue_tests(TCase *tests);
void add_estimate_tests(TCase *tests);

#endif
