/* The lines of a list, whether of ships or of shots. */

#ifndef BSHIP_TEXT_LIST_H
#define BSHIP_TEXT_LIST_H

#include "text/fields.h"

/*
 * Takes what comes before the first field of a line, with any bullet or number that makes it an
 * item. A number must follow `*number`, which is BSHIP_NONE at first, and replaces it.
 */
void bship_list_take_bullet(const bship_rules *rules, bship_span *line, int *number);

/* Takes the next line of a list that holds anything, less what bship_list_take_bullet() takes. */
bool bship_list_line(const bship_rules *rules, bship_reader *reader, bship_span *line, int *number);

#endif
