/* The lines of a text, and the place of a fault in it. */

#ifndef BSHIP_BASE_READER_H
#define BSHIP_BASE_READER_H

#include "base/error.h"

typedef struct {
    bship_span text;  /* All of it, less any byte-order mark. */
    const char *next; /* The start of the next line. */
    bship_error *error;
} bship_reader;

/* Refuses text that is missing, too large or not UTF-8. */
bship_status bship_reader_open(bship_reader *reader, const char *text, size_t length,
                               bship_error *error);

/* The same in two steps. Text that has not been checked is still safe to read. */
bship_status bship_reader_start(bship_reader *reader, const char *text, size_t length,
                                bship_error *error);
bship_status bship_reader_check_encoding(const bship_reader *reader);

/* Takes the next line, without its LF, CRLF or CR. False at the end. */
bool bship_reader_line(bship_reader *reader, bship_span *line);

/* The same for the next that is not blank, without the spaces at its ends. */
bool bship_reader_filled_line(bship_reader *reader, bship_span *line);

/* Counted in characters, from 1. */
int bship_reader_column(const bship_reader *reader, const char *at);

/* Adds the line and column of `at` to an error that has been set. */
void bship_reader_locate(const bship_reader *reader, const char *at);

/* As BSHIP_REFUSE(), with the line and column of `at`. */
#define BSHIP_REFUSE_AT(reader, at, ...)                                                           \
    (bship_error_fill((reader)->error, BSHIP_MESSAGE(__VA_ARGS__)),                                \
     bship_reader_locate(reader, at), BSHIP_MESSAGE_STATUS(__VA_ARGS__, 0))

/* As bship_report(), with the line and column of `at`. */
static inline bship_status bship_report_at(const bship_reader *reader, const char *at,
                                           bship_status status)
{
    if (bship_report(reader->error, status))
        bship_reader_locate(reader, at);
    return status;
}

#endif
