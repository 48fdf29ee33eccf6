/* A count of references that any thread may change. */

#ifndef BSHIP_BASE_COUNTER_H
#define BSHIP_BASE_COUNTER_H

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
typedef volatile long bship_counter;
#define BSHIP_FETCH_ADD _InterlockedExchangeAdd
#else
#include <stdatomic.h>
typedef atomic_long bship_counter;
#define BSHIP_FETCH_ADD atomic_fetch_add
#endif

/* Returns the new count. */
static inline long bship_counter_add(bship_counter *counter, long change)
{
    return BSHIP_FETCH_ADD(counter, change) + change;
}

#endif
