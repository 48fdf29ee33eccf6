/* A shot and its reply, as a line of a chart or a record: `D4 sunk C4 D4 E4`. */

#ifndef BSHIP_TEXT_SHOT_LINE_H
#define BSHIP_TEXT_SHOT_LINE_H

#include "chart/log.h"

typedef struct {
    bship_reply reply;   /* With all that was typed, whether or not the rules tell it. */
    uint64_t ships;      /* Those that its name could mean. */
    const char *at;      /* Where its cell is typed, */
    const char *details; /* and what follows the reply's word. */
} bship_shot_line;

/* Takes the cell with which a line starts. */
bship_status bship_shot_line_cell(const bship_rules *rules, const bship_reader *reader,
                                  bship_span *line, int *cell);

/* Reads a line whose shot is the next that a chart will hear. A reply of ? is pending. */
bship_status bship_shot_line_read(const bship_chart *chart, const bship_reader *reader,
                                  bship_span line, bship_shot_line *shot);

/*
 * Takes the status of recording a shot, and puts any refusal in words. It also refuses details that
 * the chart had no place for, unless they follow from what it holds.
 */
bship_status bship_shot_line_confirm(const bship_chart *chart, const bship_reader *reader,
                                     const bship_shot_line *shot, bship_status recorded);

/* Says why a chart refused a cell, typed at `at`, as a repeat. */
bship_status bship_refuse_repeat(const bship_chart *chart, const bship_reader *reader,
                                 const char *at, int cell);

void bship_shot_line_write(bship_writer *writer, const bship_rules *rules,
                           const bship_compact_reply *answer);

#endif
