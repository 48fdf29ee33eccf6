#include "solver/budget.h"

#include "base/structs.h"

bship_status bship_budget_open(const bship_limits *limits, bship_budget *budget)
{
    const uint64_t endless = (uint64_t)1 << 50;
    bship_limits given = {0};
    if (limits && BSHIP_STRUCT_STATUS(limits))
        return BSHIP_ERROR_RANGE;
    if (limits)
        BSHIP_STRUCT_IN(&given, limits);
    uint64_t work = given.work ? given.work : BSHIP_DEFAULT_WORK;
    budget->ticks = (int64_t)(work < endless ? work : endless) * BSHIP_TICKS_IN_UNIT;
    budget->bytes = (int64_t)(given.megabytes ? given.megabytes : BSHIP_DEFAULT_MEGABYTES) << 20;
    return BSHIP_OK;
}

/* Each block starts with its size, so that releasing it needs only the pointer. */
void *bship_heap_allocate(bship_heap *heap, uint64_t count, size_t size)
{
    uint64_t bytes = count * size + sizeof(uint64_t);
    bool allowed = (int64_t)bytes <= heap->bytes && bytes <= SIZE_MAX / 2;
    uint64_t *block = allowed ? bship_allocate(heap->allocator, (size_t)bytes) : NULL;
    if (!block) {
        heap->status = allowed ? BSHIP_ERROR_MEMORY : BSHIP_ERROR_UNDECIDED;
        return NULL;
    }
    heap->bytes -= (int64_t)bytes;
    *block = bytes;
    return block + 1;
}

void *bship_heap_allocate_zeroed(bship_heap *heap, uint64_t count, size_t size)
{
    void *memory = bship_heap_allocate(heap, count, size);
    return memory ? memset(memory, 0, (size_t)count * size) : NULL;
}

void bship_heap_release(bship_heap *heap, void *memory)
{
    if (!memory)
        return;
    uint64_t *block = (uint64_t *)memory - 1;
    heap->bytes += (int64_t)*block;
    bship_release(heap->allocator, block);
}

void *bship_heap_resize(bship_heap *heap, void *memory, size_t used, uint64_t count, size_t size)
{
    void *resized = bship_heap_allocate(heap, count, size);
    if (!resized)
        return memory;
    if (memory)
        memcpy(resized, memory, used);
    bship_heap_release(heap, memory);
    return resized;
}
