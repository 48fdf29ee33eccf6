/* The host's allocator, through which all of the library's memory comes. */

#ifndef BSHIP_BASE_MEMORY_H
#define BSHIP_BASE_MEMORY_H

#include <battleship.h>
#include <stdlib.h>
#include <string.h>

/* All NULL for malloc() and free(). */
typedef struct {
    bship_allocate_fn allocate;
    bship_release_fn release;
    void *user;
} bship_allocator;

static inline void *bship_allocate(const bship_allocator *allocator, size_t size)
{
    size += size == 0;
    return allocator->allocate ? allocator->allocate(allocator->user, size) : malloc(size);
}

void *bship_allocate_zeroed(const bship_allocator *allocator, size_t size);
void *bship_duplicate(const bship_allocator *allocator, const void *from, size_t size);

static inline void bship_release(const bship_allocator *allocator, void *memory)
{
    if (!allocator->release)
        free(memory);
    else if (memory)
        allocator->release(allocator->user, memory);
}

/* Rounds a size up, so that whatever follows it in the same block is aligned. */
static inline size_t bship_aligned(size_t size)
{
    return (size + 7) & ~(size_t)7;
}

/* What lies at an offset in a block. As with strchr(), keeping it const is up to the caller. */
static inline void *bship_inside(const void *block, size_t offset)
{
    union {
        const void *constant;
        char *bytes;
    } same = {block};
    return same.bytes + offset;
}

#endif
