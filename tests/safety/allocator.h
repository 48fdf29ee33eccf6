/* An allocator that keeps count, and fails on request. It serves one thread. */

#ifndef TESTS_SAFETY_ALLOCATOR_H
#define TESTS_SAFETY_ALLOCATOR_H

#include <battleship.h>

typedef struct {
    long requests; /* So far, the one refused included. */
    long refused;  /* The number of the request to refuse, from 1; or 0. */
    long blocks;
    size_t bytes, peak;
} counting_allocator;

void *counting_allocate(void *user, size_t size);
void counting_release(void *user, void *memory);

/* bship_rules_read(), with this allocator. */
bship_status counted_rules(counting_allocator *allocator, const char *line, size_t length,
                           bship_rules **rules, bship_error *error);

#endif
