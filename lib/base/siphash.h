/* SipHash-2-4 (Aumasson and Bernstein, 2012), for messages of whole little-endian words. */

#ifndef BSHIP_BASE_SIPHASH_H
#define BSHIP_BASE_SIPHASH_H

#include "base/bits.h"

static inline uint64_t bship_rotate_left(uint64_t word, int bits)
{
    return word << bits | word >> (64 - bits);
}

static inline void bship_siphash_rounds(uint64_t v[4], int rounds)
{
    BSHIP_UNROLLED
    for (int i = 0; i < rounds; i++) {
        v[0] += v[1];
        v[2] += v[3];
        v[1] = bship_rotate_left(v[1], 13) ^ v[0];
        v[3] = bship_rotate_left(v[3], 16) ^ v[2];
        v[0] = bship_rotate_left(v[0], 32) + v[3];
        v[2] += v[1];
        v[1] = bship_rotate_left(v[1], 17) ^ v[2];
        v[3] = bship_rotate_left(v[3], 21) ^ v[0];
        v[2] = bship_rotate_left(v[2], 32);
    }
}

static inline uint64_t bship_siphash(const uint64_t key[2], const uint64_t *message, int words)
{
    uint64_t v[4] = {key[0] ^ 0x736f6d6570736575U, key[1] ^ 0x646f72616e646f6dU,
                     key[0] ^ 0x6c7967656e657261U, key[1] ^ 0x7465646279746573U};
    for (int i = 0; i <= words; i++) {
        /* The last block holds the length in bytes. */
        uint64_t block = i < words ? message[i] : (uint64_t)words * 8 << 56;
        v[3] ^= block;
        bship_siphash_rounds(v, 2);
        v[0] ^= block;
    }
    v[2] ^= 0xff;
    bship_siphash_rounds(v, 4);
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}

#endif
