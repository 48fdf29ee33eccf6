#include "safety/ledger.h"

#include <stdlib.h>

typedef union {
    struct {
        ledger *books;
        size_t size;
    };
    max_align_t alignment;
} header;

void *ledger_allocate(void *user, size_t size)
{
    ledger *books = user;
    header *block = ++books->requests == books->refused ? NULL : malloc(sizeof *block + size);
    if (!block)
        return NULL;
    *block = (header){{books, size}};
    books->blocks++;
    books->bytes += size;
    books->peak = books->bytes > books->peak ? books->bytes : books->peak;
    return block + 1;
}

void ledger_release(void *user, void *memory)
{
    header *block = (header *)memory - 1;
    /* Memory must go back to the allocator that it came from. */
    if (block->books != user)
        abort();
    block->books->blocks--;
    block->books->bytes -= block->size;
    free(block);
}

bship_status ledger_rules(ledger *books, const char *line, size_t length, bship_rules **rules,
                          bship_error *error)
{
    bship_settings *settings = NULL;
    bship_status status = bship_settings_new(&settings);
    if (!status)
        status = bship_settings_set_allocator(settings, ledger_allocate, ledger_release, books);
    if (!status)
        status = bship_settings_read(settings, line, length, error);
    if (!status)
        status = bship_rules_new(settings, rules, error);
    bship_settings_free(settings);
    return status;
}
