#include "safety/allocator.h"

#include <stdlib.h>

typedef union {
    struct {
        counting_allocator *allocator;
        size_t size;
    };
    max_align_t alignment;
} header;

void *counting_allocate(void *user, size_t size)
{
    counting_allocator *allocator = user;
    header *block =
        ++allocator->requests == allocator->refused ? NULL : malloc(sizeof *block + size);
    if (!block)
        return NULL;
    *block = (header){{allocator, size}};
    allocator->blocks++;
    allocator->bytes += size;
    allocator->peak = allocator->bytes > allocator->peak ? allocator->bytes : allocator->peak;
    return block + 1;
}

void counting_release(void *user, void *memory)
{
    header *block = (header *)memory - 1;
    /* Memory must go back to the allocator that it came from. */
    if (block->allocator != user)
        abort();
    block->allocator->blocks--;
    block->allocator->bytes -= block->size;
    free(block);
}

bship_status counted_rules(counting_allocator *allocator, const char *line, size_t length,
                           bship_rules **rules, bship_error *error)
{
    bship_settings *settings = NULL;
    bship_status status = bship_settings_new(&settings);
    if (!status)
        status =
            bship_settings_set_allocator(settings, counting_allocate, counting_release, allocator);
    if (!status)
        status = bship_settings_read(settings, line, length, error);
    if (!status)
        status = bship_rules_new(settings, rules, error);
    bship_settings_free(settings);
    return status;
}
