#include "base/unicode.h"

static bool between(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

uint32_t bship_utf8_decode_long(const char **at, const char *end)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)*(*at)++;
    int more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    if (!between(lead, 0xc2, 0xf4) || end - *at < more)
        return BSHIP_NOT_UTF8;

    uint32_t character = lead & 0x3fU >> more;
    for (int i = 0; i < more; i++) {
        uint32_t byte = (unsigned char)(*at)[i];
        if (!between(byte, 0x80, 0xbf))
            return BSHIP_NOT_UTF8;
        character = character << 6 | (byte & 0x3f);
    }
    if (!between(character, least[more], 0x10ffff) || between(character, 0xd800, 0xdfff))
        return BSHIP_NOT_UTF8;
    *at += more;
    return character;
}

int bship_utf8_encode(uint32_t character, char *bytes)
{
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = more; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(leads[more] | character);
    return more + 1;
}

uint32_t bship_upper_beyond_ascii(uint32_t character)
{
    if (character == 0x3c2) /* The final sigma shares the capital of the other. */
        return 0x3a3;
    if ((between(character, 0xe0, 0xfe) && character != 0xf7) || between(character, 0x3b1, 0x3cb) ||
        between(character, 0x430, 0x44f))
        return character - 0x20;
    if (between(character, 0x450, 0x45f))
        return character - 0x50;
    /* Further on, each capital stands just before its small letter. */
    if (between(character, 0x100, 0x12f) || between(character, 0x14a, 0x177) ||
        between(character, 0x48a, 0x4bf) || between(character, 0x4d0, 0x4ff))
        return character & ~1U;
    if (between(character, 0x139, 0x148) || between(character, 0x179, 0x17e))
        return (character - 1) | 1;
    return character;
}

bool bship_is_letter_beyond_ascii(uint32_t character)
{
    if (character < 0xc0 || character == 0xd7 || character == 0xf7 || bship_is_control(character))
        return false;
    return character < 0x2b0 || between(character, 0x370, 0x1fff) ||
           between(character, 0x3040, 0xd7a3);
}

bool bship_is_control(uint32_t character)
{
    return character < 0x20 || between(character, 0x7f, 0x9f) || character == 0x61c ||
           between(character, 0x200e, 0x200f) || between(character, 0x2028, 0x202e) ||
           between(character, 0x2066, 0x2069) || between(character, 0xfffe, 0xffff);
}
