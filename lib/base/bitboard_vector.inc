/* As many bitboards as fit in one register: two in the fast ones, else one. */

/* Where a function takes a value for each bitboard, that for one which is missing is ignored. */

#ifdef BSHIP_KERNEL_FAST

enum { VECTOR_BOARDS = 2 };

typedef __m256i bitboard_vector;

static inline __m128i vector_half(bitboard board)
{
    return _mm_insert_epi64(_mm_cvtsi64_si128((int64_t)board.word[0]), (int64_t)board.word[1], 1);
}

static inline bitboard_vector vector_of(bitboard first, bitboard second)
{
    return _mm256_setr_m128i(vector_half(first), vector_half(second));
}

static inline bitboard vector_first(bitboard_vector boards)
{
    return (bitboard){{(uint64_t)boards[0], (uint64_t)boards[1]}};
}

static inline bitboard_vector vector_swap(bitboard_vector boards)
{
    return _mm256_permute2x128_si256(boards, boards, 1);
}

/* These move each bitboard by fewer than 64 cells. */
static inline bitboard_vector vector_shift_up(bitboard_vector boards, int first, int second)
{
    bitboard_vector by = {first, first, second, second};
    return _mm256_sllv_epi64(boards, by) |
           _mm256_srlv_epi64(_mm256_bslli_epi128(boards, 8), 64 - by);
}

static inline bitboard_vector vector_shift_down(bitboard_vector boards, int first, int second)
{
    bitboard_vector by = {first, first, second, second};
    return _mm256_srlv_epi64(boards, by) |
           _mm256_sllv_epi64(_mm256_bsrli_epi128(boards, 8), 64 - by);
}

#else

enum { VECTOR_BOARDS = 1 };

typedef bitboard bitboard_vector;

static inline bitboard_vector vector_of(bitboard first, bitboard second)
{
    (void)second;
    return first;
}

static inline bitboard vector_first(bitboard_vector boards)
{
    return boards;
}

static inline bitboard_vector vector_swap(bitboard_vector boards)
{
    (void)boards;
    return bitboard_none();
}

static inline bitboard_vector vector_shift_up(bitboard_vector boards, int first, int second)
{
    (void)second;
    return bitboard_shift_up(boards, first & 63);
}

static inline bitboard_vector vector_shift_down(bitboard_vector boards, int first, int second)
{
    (void)second;
    return bitboard_shift_down(boards, first & 63);
}

#endif

#ifdef BSHIP_KERNEL_FAST
#define VECTOR_OPERATION(name, a, b) _mm256_##name##_si256(a, b)
#else
#define VECTOR_OPERATION(name, a, b) bitboard_##name(a, b)
#endif

static inline bitboard_vector vector_and(bitboard_vector a, bitboard_vector b)
{
    return VECTOR_OPERATION(and, a, b);
}

static inline bitboard_vector vector_or(bitboard_vector a, bitboard_vector b)
{
    return VECTOR_OPERATION(or, a, b);
}

static inline bitboard_vector vector_xor(bitboard_vector a, bitboard_vector b)
{
    return VECTOR_OPERATION(xor, a, b);
}

#undef VECTOR_OPERATION

static inline bitboard_vector vector_load(const bitboard *boards)
{
    bitboard_vector loaded;
    memcpy(&loaded, boards, sizeof loaded);
    return loaded;
}

static inline void vector_store(bitboard *boards, bitboard_vector stored)
{
    memcpy(boards, &stored, sizeof stored);
}

static inline bitboard_vector vector_none(void)
{
    return vector_of(bitboard_none(), bitboard_none());
}
