/* A count of references that any thread may change. */

#ifndef BSHIP_BASE_REFCOUNT_H
#define BSHIP_BASE_REFCOUNT_H

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
typedef volatile long bship_refcount;
#define BSHIP_FETCH_ADD _InterlockedExchangeAdd
#else
#include <stdatomic.h>
typedef atomic_long bship_refcount;
#define BSHIP_FETCH_ADD atomic_fetch_add
#endif

/* Returns the new count. */
static inline long bship_refcount_add(bship_refcount *counter, long change)
{
    return BSHIP_FETCH_ADD(counter, change) + change;
}

#endif
