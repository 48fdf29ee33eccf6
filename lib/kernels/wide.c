/* The kernels for any board. */

#include "kernels/kernels.h"

#define KERNEL(name) name##_wide
#define BITBOARD_WORDS 11
#include "kernels/all.inc"
