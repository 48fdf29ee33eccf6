/* Counting and finding the bits of one word. */

#ifndef BSHIP_BASE_BITS_H
#define BSHIP_BASE_BITS_H

#include <stdint.h>

#define BSHIP_COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* For a function that is written once, and specialised by a constant argument. */
#ifdef __GNUC__
#define BSHIP_SPECIALISED static inline __attribute__((always_inline))
#else
#define BSHIP_SPECIALISED static inline
#endif

/* Before a loop of fixed length whose variables should stay in registers. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define BSHIP_UNROLLED _Pragma("GCC unroll 16")
#else
#define BSHIP_UNROLLED
#endif

static inline int bship_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int bship_max(int a, int b)
{
    return a > b ? a : b;
}

static inline uint64_t bship_bit(int index)
{
    return (uint64_t)1 << (index & 63);
}

/* Each byte of the result counts the bits in that byte of the word. */
static inline uint64_t bship_bits_by_byte(uint64_t word)
{
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU;
}

/* GCC and Clang turn this idiom into one instruction where there is one. */
static inline int bship_bits_count(uint64_t word)
{
    return (int)(bship_bits_by_byte(word) * 0x0101010101010101U >> 56);
}

/* The word must not be zero. */
static inline int bship_bits_lowest(uint64_t word)
{
#ifdef __GNUC__
    return __builtin_ctzll(word);
#else
    return bship_bits_count(~word & (word - 1));
#endif
}

/* The number of bits that it takes to write a value. */
static inline int bship_bits_width(uint64_t value)
{
#ifdef __GNUC__
    return value ? 64 - __builtin_clzll(value) : 0;
#else
    for (int shift = 1; shift < 64; shift *= 2)
        value |= value >> shift;
    return bship_bits_count(value);
#endif
}

/* How many of the running totals, one to a byte, are at most `rank`. */
static inline int bship_bits_totals_within(uint64_t totals, int rank)
{
    const uint64_t ones = 0x0101010101010101U;
    uint64_t within = (((uint64_t)rank * ones | ones << 7) - totals) >> 7 & ones;
    return (int)(within * ones >> 56);
}

/* The index of the set bit that has `rank` set bits below it: first its byte, then its bit. */
static inline int bship_bits_select(uint64_t word, int rank)
{
    const uint64_t ones = 0x0101010101010101U;
    uint64_t totals = bship_bits_by_byte(word) * ones;
    int byte = bship_bits_totals_within(totals, rank) * 8 & 63;
    uint64_t spread = (word >> byte & 0xff) * ones & 0x8040201008040201U;
    uint64_t flags = (spread + 0x7f7f7f7f7f7f7f7fU) >> 7 & ones;
    return byte + bship_bits_totals_within(flags * ones, rank - (int)(totals << 8 >> byte & 0xff));
}

#endif
