/* As many 32-bit numbers as one instruction can take. Arithmetic wraps. */

#if defined(BSHIP_KERNEL_FAST)
typedef uint32_t u32_vector __attribute__((vector_size(32)));
#elif defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm__))
typedef uint32_t u32_vector __attribute__((vector_size(16)));
#else
typedef uint32_t u32_vector;
#endif

enum { LANE_COUNT = sizeof(u32_vector) / sizeof(uint32_t) };

static inline u32_vector u32_load(const uint32_t *numbers)
{
    u32_vector loaded;
    memcpy(&loaded, numbers, sizeof loaded);
    return loaded;
}

static inline void u32_store(uint32_t *numbers, u32_vector stored)
{
    memcpy(numbers, &stored, sizeof stored);
}

/* 1 or 0 in each lane, from the lowest bits of a word. */
static inline u32_vector u32_of_bits(uint32_t bits)
{
    static const uint32_t places[BSHIP_MOST_LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    return (u32_vector)((u32_load(places) & bits) != 0) & 1;
}

static inline uint32_t u32_total(u32_vector numbers)
{
    uint32_t each[LANE_COUNT];
    uint32_t total = 0;
    u32_store(each, numbers);
    for (int i = 0; i < LANE_COUNT; i++)
        total += each[i];
    return total;
}
