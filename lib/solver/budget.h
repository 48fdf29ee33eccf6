/*
 * The work and memory that a search has left. Both are counted, never measured, so that an answer
 * is the same on every machine. cost.h says what each step is charged.
 */

#ifndef BSHIP_SOLVER_BUDGET_H
#define BSHIP_SOLVER_BUDGET_H

#include "base/memory.h"

#include <stdbool.h>

/* All work is counted in ticks, of about a nanosecond. bship_limits counts thousands of them. */
enum { BSHIP_TICKS_IN_UNIT = 1000 };

typedef struct {
    int64_t ticks;
    int64_t bytes;
} bship_budget;

bship_status bship_budget_open(const bship_limits *limits, bship_budget *budget);

/* False once the work is used up. */
static inline bool bship_spend(bship_budget *budget, int64_t ticks)
{
    return (budget->ticks -= ticks) >= 0;
}

/* Sets aside up to so many ticks for one attempt. */
static inline bship_budget bship_budget_lend(bship_budget *budget, int64_t ticks)
{
    bship_budget part = {ticks < budget->ticks ? ticks : budget->ticks, budget->bytes};
    budget->ticks -= part.ticks;
    return part;
}

/* Takes back what the attempt did not use. */
static inline void bship_budget_repay(bship_budget *budget, const bship_budget *part)
{
    budget->ticks += part->ticks;
}

/* An allocator with a limit, for a search that cannot say beforehand how much it will need. */
typedef struct {
    const bship_allocator *allocator;
    int64_t bytes;       /* Left. */
    bship_status status; /* Once it has given NULL: MEMORY, or UNDECIDED if the limit was why. */
} bship_heap;

void *bship_heap_allocate(bship_heap *heap, uint64_t count, size_t size);
void *bship_heap_allocate_zeroed(bship_heap *heap, uint64_t count, size_t size);
void bship_heap_release(bship_heap *heap, void *memory);

/* Moves the first `used` bytes of a block to one of another size. Failure returns the old one. */
void *bship_heap_resize(bship_heap *heap, void *memory, size_t used, uint64_t count, size_t size);

#endif
