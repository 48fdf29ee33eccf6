/* A set of cells passed by value. Cell N is bit N. */

/* Before a loop over bitboards that is worth unrolling only if they fit in registers. */
#if BITBOARD_WORDS > 2
#define NARROW_UNROLLED
#else
#define NARROW_UNROLLED BSHIP_UNROLLED
#endif

typedef struct {
    uint64_t word[BITBOARD_WORDS];
} bitboard;

static inline int word_count(uint64_t word)
{
#ifdef BSHIP_KERNEL_FAST
    return __builtin_popcountll(word);
#else
    return bship_bits_count(word);
#endif
}

static inline int word_select(uint64_t word, int rank)
{
#ifdef BSHIP_KERNEL_FAST
    return bship_bits_lowest(_pdep_u64(bship_bit(rank), word));
#else
    return bship_bits_select(word, rank);
#endif
}

static inline bitboard bitboard_none(void)
{
    return (bitboard){{0}};
}

/* The set must have room for BITBOARD_WORDS, as a bship_cellset has. */
static inline bitboard bitboard_load(const uint64_t *set)
{
    bitboard board;
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        board.word[i] = set[i];
    return board;
}

static inline void bitboard_store(uint64_t *set, bitboard board)
{
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        set[i] = board.word[i];
}

static inline bitboard bitboard_of(int cell)
{
    bitboard board;
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        board.word[i] = (uint64_t)(cell >> 6 == i) << (cell & 63);
    return board;
}

static inline bitboard bitboard_and(bitboard a, bitboard b)
{
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        a.word[i] &= b.word[i];
    return a;
}

static inline bitboard bitboard_or(bitboard a, bitboard b)
{
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        a.word[i] |= b.word[i];
    return a;
}

static inline bitboard bitboard_xor(bitboard a, bitboard b)
{
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        a.word[i] ^= b.word[i];
    return a;
}

static inline bitboard bitboard_without(bitboard a, bitboard b)
{
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        a.word[i] &= ~b.word[i];
    return a;
}

static inline bool bitboard_any(bitboard board)
{
    uint64_t any = 0;
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        any |= board.word[i];
    return any != 0;
}

static inline bool bitboard_meets(bitboard a, bitboard b)
{
    return bitboard_any(bitboard_and(a, b));
}

/* `first` unless it is empty, and then `second`. No branch, since none could be predicted. */
static inline bitboard bitboard_else(bitboard first, bitboard second)
{
    bool any = bitboard_any(first);
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        first.word[i] = any ? first.word[i] : second.word[i];
    return first;
}

static inline int bitboard_count(bitboard board)
{
    int count = 0;
    BSHIP_UNROLLED
    for (int i = 0; i < BITBOARD_WORDS; i++)
        count += word_count(board.word[i]);
    return count;
}

/* Moves every cell `cells` later in reading order. */
static inline bitboard bitboard_shift_up(bitboard board, int cells)
{
    for (; cells >= 64; cells -= 64) {
        BSHIP_UNROLLED
        for (int i = BITBOARD_WORDS - 1; i >= 0; i--)
            board.word[i] = i > 0 ? board.word[i - 1] : 0;
    }
    BSHIP_UNROLLED
    for (int i = BITBOARD_WORDS - 1; i > 0; i--)
        board.word[i] = board.word[i] << cells | board.word[i - 1] >> 1 >> (63 - cells);
    board.word[0] <<= cells;
    return board;
}

/* Moves every cell `cells` earlier in reading order. */
static inline bitboard bitboard_shift_down(bitboard board, int cells)
{
    for (; cells >= 64; cells -= 64) {
        BSHIP_UNROLLED
        for (int i = 0; i < BITBOARD_WORDS; i++)
            board.word[i] = i + 1 < BITBOARD_WORDS ? board.word[i + 1] : 0;
    }
    BSHIP_UNROLLED
    for (int i = 0; i + 1 < BITBOARD_WORDS; i++)
        board.word[i] = board.word[i] >> cells | board.word[i + 1] << 1 << (63 - cells);
    board.word[BITBOARD_WORDS - 1] >>= cells;
    return board;
}

/* The cell that has `rank` of the set's cells before it. */
static inline int bitboard_select(bitboard board, int rank)
{
    uint64_t word = board.word[0];
    int first = 0;
    BSHIP_UNROLLED
    for (int i = 1; i < BITBOARD_WORDS; i++) {
        int passed = word_count(word);
        bool onward = rank >= passed;
        rank -= passed & -(int)onward;
        first += 64 & -(int)onward;
        word ^= (word ^ board.word[i]) & (0 - (uint64_t)onward);
    }
    return first + word_select(word, rank);
}

/* Any cell of a set that is not empty, each as likely as the next. */
static inline int bitboard_pick(bitboard board, bship_random *random)
{
    return bitboard_select(board, bship_random_below(random, bitboard_count(board)));
}
