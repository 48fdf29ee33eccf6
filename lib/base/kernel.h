/*
 * A kernel is code that works on bitboards by value. It is written once, in a file named *.inc, and
 * compiled for each width by a file in lib/kernels/. Its callers choose by the rules' width.
 */

#ifndef BSHIP_BASE_KERNEL_H
#define BSHIP_BASE_KERNEL_H

/* Not on Windows, where GCC spills AVX registers to a stack that it has not aligned for them. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__) &&        \
    !defined(BSHIP_NO_FAST_KERNELS)
#define BSHIP_HAVE_FAST_KERNELS
#endif

typedef enum {
    BSHIP_NARROW, /* Boards of up to BSHIP_NARROW_CELLS. */
    BSHIP_WIDE,   /* Any board. */
    BSHIP_FAST    /* Narrow, with AVX2, BMI2 and POPCNT. */
} bship_width;

enum { BSHIP_NARROW_CELLS = 128, BSHIP_MEDIUM_CELLS = 256, BSHIP_MOST_LANES = 8 };

/* A kernel exports a function, or a table of them, under the name that KERNEL() gives it. */
#define BSHIP_DECLARE_KERNEL(type, name) extern type name##_narrow, name##_wide, name##_fast

/* A pointer to that. The second form is for a kernel that holds no bitboards, and has no wide. */
#define BSHIP_KERNEL(width, name)                                                                  \
    ((width) == BSHIP_WIDE ? &name##_wide : BSHIP_NARROW_KERNEL(width, name))
#define BSHIP_WORD_KERNEL(width, name)                                                             \
    BSHIP_NARROW_KERNEL((width) == BSHIP_WIDE ? bship_width_for(0) : (width), name)

#ifdef BSHIP_HAVE_FAST_KERNELS
#define BSHIP_NARROW_KERNEL(width, name) ((width) == BSHIP_FAST ? &name##_fast : &name##_narrow)
#else
#define BSHIP_NARROW_KERNEL(width, name) ((void)(width), &name##_narrow)
#endif

/* The quickest kernels that this processor can run on a board of so many cells. */
bship_width bship_width_for(int cells);

#endif
