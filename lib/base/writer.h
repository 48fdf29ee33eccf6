/* Text going out into the caller's buffer. What does not fit is still counted. */

#ifndef BSHIP_BASE_WRITER_H
#define BSHIP_BASE_WRITER_H

#include <battleship.h>
#include <stdbool.h>

typedef struct {
    char *buffer;
    size_t capacity, length;
} bship_writer;

static inline bship_writer bship_writer_on(char *buffer, size_t capacity)
{
    return (bship_writer){.buffer = buffer, .capacity = capacity};
}

static inline void bship_write_byte(bship_writer *writer, char byte)
{
    if (writer->buffer && writer->length < writer->capacity)
        writer->buffer[writer->length] = byte;
    writer->length++;
}

void bship_write_text(bship_writer *writer, const char *text);
void bship_write_character(bship_writer *writer, uint32_t character);
void bship_write_number(bship_writer *writer, int64_t number);

/* Ends the text and reports its length. A buffer that was too small is left empty. */
bship_status bship_writer_close(bship_writer *writer, size_t *length);

/* Ends the text in a buffer of 4 bytes or more. If it is too long, it ends in an ellipsis. */
void bship_writer_cut(bship_writer *writer);

#endif
