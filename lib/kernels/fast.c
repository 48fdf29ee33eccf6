/* The kernels for boards of up to 128 cells, on x86-64 with AVX2 and BMI2. */

#include "kernels/kernels.h"

#ifdef BSHIP_HAVE_FAST_KERNELS
#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#define KERNEL(name) name##_fast
#define BITBOARD_WORDS 2
#define BSHIP_KERNEL_FAST
#include "kernels/all.inc"
#undef BSHIP_KERNEL_FAST

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif
