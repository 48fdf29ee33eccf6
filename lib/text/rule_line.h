/* The rule line: a preset, then overrides, as in `russian touch=corners turn=alternate`. */

#ifndef BSHIP_TEXT_RULE_LINE_H
#define BSHIP_TEXT_RULE_LINE_H

#include "rules/settings.h"

/* Applies part of a reader's text. A failure may leave the settings half changed. */
bship_status bship_rule_line_read(const bship_reader *reader, bship_span line,
                                  bship_settings *settings);

void bship_rule_line_write(bship_writer *writer, const bship_settings *settings);

#endif
