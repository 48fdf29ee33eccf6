/* The clue search for boards of up to 256 cells. Puzzles of 12x12 and 14x14 are common. */

#include "kernels/kernels.h"

#define KERNEL(name) name##_medium
#define BITBOARD_WORDS 4

/* clang-format off */
#include "base/bitboard.inc"
#include "rules/neighbours.inc"
#include "solver/room.inc"
#include "solver/clue_inference.inc"
#include "solver/clue_search.inc"
/* clang-format on */

#undef KERNEL
#undef BITBOARD_WORDS
#undef NARROW_UNROLLED
