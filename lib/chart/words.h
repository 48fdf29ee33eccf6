/* The parts of a call as lists, records and messages spell them. */

#ifndef BSHIP_CHART_WORDS_H
#define BSHIP_CHART_WORDS_H

#include "chart/chart.h"
#include "rules/coordinate.h"

/* A word for each orientation of a launch, and then NULL. */
extern const char *const bship_orientation_words[];

/* The weapon, cell and orientation in the head of a launch: `Torpedo A3 right`. */
void bship_write_launch(bship_writer *writer, const bship_rules *rules, bship_shot head);

/* The cells of some entries of one call: shots in their order, and others as rectangles. */
void bship_write_call_cells(bship_writer *writer, const bship_chart *chart, int start, int end);

/* The same, for messages. */
typedef struct {
    char text[BSHIP_LONGEST_ARGUMENT];
} bship_quotation;

bship_quotation bship_name_cells(const bship_chart *chart, int start, int end);

/* What a count would say in answer to the call that ends with a shot: `2`, `1+` or `1-2`. */
void bship_write_count(bship_writer *writer, const bship_chart *chart, int last, int count);

#endif
