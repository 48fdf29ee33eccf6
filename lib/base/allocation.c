#include "base/memory.h"

void *bship_allocate_zeroed(const bship_allocator *allocator, size_t size)
{
    void *memory = bship_allocate(allocator, size);
    return memory ? memset(memory, 0, size) : NULL;
}

void *bship_duplicate(const bship_allocator *allocator, const void *from, size_t size)
{
    void *memory = bship_allocate(allocator, size);
    return memory ? memcpy(memory, from, size) : NULL;
}
