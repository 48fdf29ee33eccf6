#include "base/uint128.h"

#include "base/bits.h"

static bship_uint128 widening_product(uint64_t a, uint64_t b)
{
    uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX);
    uint64_t middle = (a >> 32) * (b & UINT32_MAX) + (low >> 32);
    uint64_t other = (a & UINT32_MAX) * (b >> 32) + (middle & UINT32_MAX);
    return (bship_uint128){a * b, (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32)};
}

bship_uint128 bship_uint128_product(bship_uint128 a, bship_uint128 b)
{
    bship_uint128 upper =
        a.high ? widening_product(a.high, b.low) : widening_product(a.low, b.high);
    if ((a.high && b.high) || upper.high)
        return bship_uint128_overflow();
    return bship_uint128_sum(widening_product(a.low, b.low), (bship_uint128){0, upper.low});
}

static uint64_t ones_through(uint64_t value)
{
    return value ? UINT64_MAX >> (64 - bship_bits_width(value)) : 0;
}

bship_uint128 bship_uint128_random(bship_random *random, bship_uint128 bound)
{
    bship_uint128 drawn;
    do {
        drawn.high = bship_random_next(random) & ones_through(bound.high);
        drawn.low = bship_random_next(random) & (bound.high ? UINT64_MAX : ones_through(bound.low));
    } while (!bship_uint128_below(drawn, bound));
    return drawn;
}

double bship_uint128_to_double(bship_uint128 count)
{
    return (double)count.high * 0x1p64 + (double)count.low;
}

void bship_write_uint128(bship_writer *writer, bship_uint128 count)
{
    uint64_t middle = (count.high % 10) << 32 | count.low >> 32;
    uint64_t low = (middle % 10) << 32 | (count.low & UINT32_MAX);
    bship_uint128 tens = {(middle / 10) << 32 | low / 10, count.high / 10};
    if (!bship_uint128_is_zero(tens))
        bship_write_uint128(writer, tens);
    bship_write_byte(writer, (char)('0' + low % 10));
}
