/*
 * A kernel is a source file that works on bitboards by value. Each is compiled once for every
 * width, and exports one table of functions under the name that KERNEL() gives it.
 */

#ifndef BSHIP_BASE_KERNEL_H
#define BSHIP_BASE_KERNEL_H

typedef enum {
    BSHIP_NARROW, /* Boards of up to BSHIP_NARROW_CELLS. */
    BSHIP_WIDE,   /* Any board. */
    BSHIP_FAST    /* Narrow, with AVX2, BMI2 and POPCNT. */
} bship_width;

enum { BSHIP_NARROW_CELLS = 128 };

#define BSHIP_DECLARE_KERNELS(type, name) extern const type name##_narrow, name##_wide, name##_fast

/* The elements of an array of tables, indexed by bship_width. */
#ifdef BSHIP_HAVE_FAST_KERNELS
#define BSHIP_KERNELS(name) &name##_narrow, &name##_wide, &name##_fast
#else
#define BSHIP_KERNELS(name) &name##_narrow, &name##_wide, &name##_narrow
#endif

/* For a kernel that exports one function rather than a table; `type` is the function's type. */
#define BSHIP_DECLARE_KERNEL(type, name) type name##_narrow, name##_wide, name##_fast
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot have them. */
#define BSHIP_KERNEL_FOR(width, type, name) (((type *const[]){BSHIP_KERNELS(name)})[width])

/* The quickest kernels that this processor can run on a board of so many cells. */
bship_width bship_width_for(int cells);

/* For a kernel that holds no bitboards, so that a wide board can use the fast one too. */
static inline bship_width bship_width_for_words(bship_width width)
{
    return width == BSHIP_WIDE ? bship_width_for(0) : width;
}

#endif
