/* An allocator that keeps count, and fails on request. It serves one thread. */

#ifndef TESTS_SAFETY_LEDGER_H
#define TESTS_SAFETY_LEDGER_H

#include <battleship.h>

typedef struct {
    long requests; /* So far, the one refused included. */
    long refused;  /* The number of the request to refuse, from 1; or 0. */
    long blocks;
    size_t bytes, peak;
} ledger;

void *ledger_allocate(void *user, size_t size);
void ledger_release(void *user, void *memory);

/* bship_rules_read(), with this allocator. */
bship_status ledger_rules(ledger *books, const char *line, size_t length, bship_rules **rules,
                          bship_error *error);

#endif
