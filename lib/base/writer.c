#include "base/writer.h"

#include "base/unicode.h"

void bship_write_text(bship_writer *writer, const char *text)
{
    while (*text)
        bship_write_byte(writer, *text++);
}

void bship_write_character(bship_writer *writer, uint32_t character)
{
    char bytes[BSHIP_MAX_UTF8];
    int count = bship_utf8_encode(character, bytes);
    for (int i = 0; i < count; i++)
        bship_write_byte(writer, bytes[i]);
}

void bship_write_number(bship_writer *writer, int64_t number)
{
    char digits[20];
    int count = 0;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do
        digits[count++] = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        bship_write_byte(writer, '-');
    while (count > 0)
        bship_write_byte(writer, digits[--count]);
}

bship_status bship_writer_close(bship_writer *writer, size_t *length)
{
    if (!writer->buffer && writer->capacity > 0)
        return BSHIP_ERROR_NULL;
    if (length)
        *length = writer->length;
    bool fits = writer->length < writer->capacity;
    if (writer->capacity > 0)
        writer->buffer[fits ? writer->length : 0] = '\0';
    return fits ? BSHIP_OK : BSHIP_ERROR_BUFFER;
}

void bship_writer_cut(bship_writer *writer)
{
    enum { ELLIPSIS = 0x2026, ELLIPSIS_BYTES = 3 };
    if (writer->length >= writer->capacity) {
        writer->length = writer->capacity - ELLIPSIS_BYTES - 1;
        while (writer->length > 0 && (writer->buffer[writer->length] & 0xc0) == 0x80)
            writer->length--;
        bship_write_character(writer, ELLIPSIS);
    }
    writer->buffer[writer->length] = '\0';
}
