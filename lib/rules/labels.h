/* The letters over the columns. */

#ifndef BSHIP_RULES_LABELS_H
#define BSHIP_RULES_LABELS_H

#include "base/reader.h"
#include "base/writer.h"

/* Capitals, then zeros. */
typedef struct {
    uint32_t letters[BSHIP_MAX_SIDE];
} bship_labels;

bship_labels bship_labels_latin(void);

int bship_labels_count(const bship_labels *labels);

/* The column under a letter of either case, or BSHIP_NONE. It may be past the board's last. */
int bship_labels_find(const bship_labels *labels, uint32_t letter);

/* The text is `latin`, `cyrillic` or a word. */
bship_status bship_labels_read(const bship_reader *reader, bship_span text, bship_labels *labels);
void bship_labels_write(bship_writer *writer, const bship_labels *labels);

#endif
