#include "base/random.h"

#include <battleship.h>

uint64_t bship_seed_derive(uint64_t seed, uint64_t game, int32_t side, int32_t purpose)
{
    uint64_t use = (uint64_t)(uint32_t)side << 32 | (uint32_t)purpose;
    return bship_seed_branch(bship_seed_branch(bship_scramble(seed), game), use);
}

int32_t bship_seed_toss(uint64_t seed)
{
    return (int32_t)(bship_seed_branch(seed, 0) >> 63);
}
