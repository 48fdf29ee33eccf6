/* As many bitboards as fit in one register, for kernels only: two in the fast ones, else one. */

#ifndef BSHIP_BASE_BUNDLE_H
#define BSHIP_BASE_BUNDLE_H

#include "base/bitboard.h"

/* Where a function takes a value for each bitboard, that for one which is missing is ignored. */

#ifdef BSHIP_KERNEL_FAST

enum { BUNDLE_SIZE = 2 };

typedef __m256i bundle;

static inline __m128i bundle_half(bitboard board)
{
    return _mm_insert_epi64(_mm_cvtsi64_si128((int64_t)board.word[0]), (int64_t)board.word[1], 1);
}

static inline bundle bundle_of(bitboard first, bitboard second)
{
    return _mm256_setr_m128i(bundle_half(first), bundle_half(second));
}

static inline bitboard bundle_first(bundle boards)
{
    return (bitboard){{(uint64_t)boards[0], (uint64_t)boards[1]}};
}

static inline bundle bundle_swap(bundle boards)
{
    return _mm256_permute2x128_si256(boards, boards, 1);
}

/* These move each bitboard by fewer than 64 cells. */
static inline bundle bundle_later(bundle boards, int first, int second)
{
    bundle by = {first, first, second, second};
    return _mm256_sllv_epi64(boards, by) |
           _mm256_srlv_epi64(_mm256_bslli_epi128(boards, 8), 64 - by);
}

static inline bundle bundle_earlier(bundle boards, int first, int second)
{
    bundle by = {first, first, second, second};
    return _mm256_srlv_epi64(boards, by) |
           _mm256_sllv_epi64(_mm256_bsrli_epi128(boards, 8), 64 - by);
}

#define bundle_and _mm256_and_si256
#define bundle_or _mm256_or_si256
#define bundle_xor _mm256_xor_si256

#else

enum { BUNDLE_SIZE = 1 };

typedef bitboard bundle;

#define bundle_of(first, second) (first)
#define bundle_first(boards) (boards)
#define bundle_swap(boards) bitboard_none()
#define bundle_later(boards, first, second) bitboard_shift_up(boards, (first)&63)
#define bundle_earlier(boards, first, second) bitboard_shift_down(boards, (first)&63)
#define bundle_and bitboard_and
#define bundle_or bitboard_or
#define bundle_xor bitboard_xor

#endif

static inline bundle bundle_load(const bitboard *boards)
{
    bundle loaded;
    memcpy(&loaded, boards, sizeof loaded);
    return loaded;
}

static inline void bundle_store(bitboard *boards, bundle stored)
{
    memcpy(boards, &stored, sizeof stored);
}

static inline bundle bundle_none(void)
{
    return bundle_of(bitboard_none(), bitboard_none());
}

#endif
