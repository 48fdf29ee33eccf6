/* Seeds that may be handed to a stranger: none leads back to the one that it came from. */

#include "base/siphash.h"

#include <battleship.h>

uint64_t bship_seed_derive(uint64_t seed, uint64_t game, int32_t side, int32_t purpose)
{
    const uint64_t key[2] = {seed, 0};
    const uint64_t message[2] = {game, (uint64_t)(uint32_t)side << 32 | (uint32_t)purpose};
    return bship_siphash(key, message, 2);
}

int32_t bship_seed_toss(uint64_t seed)
{
    return (int32_t)(bship_seed_derive(seed, 0, BSHIP_NONE, BSHIP_NONE) >> 63);
}
