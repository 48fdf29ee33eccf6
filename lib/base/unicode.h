/* The little of Unicode that labels and names need. libc's would depend on the host's locale. */

#ifndef BSHIP_BASE_UNICODE_H
#define BSHIP_BASE_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

enum { BSHIP_NOT_UTF8 = 0x110000, BSHIP_MAX_UTF8 = 4 };

uint32_t bship_utf8_decode_long(const char **at, const char *end);

/* Takes one character from text that is not empty. A bad byte is taken alone, as BSHIP_NOT_UTF8. */
static inline uint32_t bship_utf8_decode(const char **at, const char *end)
{
    return (unsigned char)**at < 0x80 ? (uint32_t) * (*at)++ : bship_utf8_decode_long(at, end);
}

/* Returns the number of bytes written, at most BSHIP_MAX_UTF8. */
int bship_utf8_encode(uint32_t character, char *bytes);

uint32_t bship_upper_beyond_ascii(uint32_t character);

/* The capital of a Latin, Greek or Cyrillic letter. Anything else is unchanged. */
static inline uint32_t bship_upper(uint32_t character)
{
    if (character >= 0x80)
        return bship_upper_beyond_ascii(character);
    return character >= 'a' && character <= 'z' ? character - 32 : character;
}

static inline bool bship_is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

static inline bool bship_is_cyrillic(uint32_t character)
{
    return character >= 0x400 && character <= 0x4ff;
}

/* Includes the no-break spaces and invisible marks that pasted text brings with it. */
static inline bool bship_is_space(uint32_t character)
{
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r');
    return character == 0xa0 || (character >= 0x2000 && character <= 0x200b) ||
           character == 0x200e || character == 0x200f ||
           (character >= 0x202a && character <= 0x202f) || character == 0x2060 ||
           character == 0x3000 || character == 0xfeff;
}

/* Includes the dashes that word processors put for a hyphen. */
static inline bool bship_is_dash(uint32_t character)
{
    return character == '-' || (character >= 0x2010 && character <= 0x2015) || character == 0x2212;
}

bool bship_is_letter_beyond_ascii(uint32_t character);

static inline bool bship_is_letter(uint32_t character)
{
    return character < 0x80 ? (character | 0x20) - 'a' < 26
                            : bship_is_letter_beyond_ascii(character);
}

/* Whether a character could steer a terminal, reorder or break a line, or spoil an XML file. */
bool bship_is_control(uint32_t character);

#endif
