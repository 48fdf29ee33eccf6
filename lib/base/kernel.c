#include "base/kernel.h"

bship_width bship_width_for(int cells)
{
    if (cells > BSHIP_NARROW_CELLS)
        return BSHIP_WIDE;
#ifdef BSHIP_HAVE_FAST_KERNELS
    /* The host may call us from a constructor that runs before the compiler's own. */
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return BSHIP_FAST;
#endif
    return BSHIP_NARROW;
}
