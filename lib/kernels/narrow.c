/* The kernels for boards of up to 128 cells, on any processor. */

#include "kernels/kernels.h"

#define KERNEL(name) name##_narrow
#define BITBOARD_WORDS 2
#include "kernels/all.inc"
