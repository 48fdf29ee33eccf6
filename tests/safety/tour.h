/*
 * One pass through every function of the library, which leaves handles of every kind behind. The
 * same tour is taken with allocations failing, with NULLs, on a small stack and in many threads.
 */

#ifndef TESTS_SAFETY_TOUR_H
#define TESTS_SAFETY_TOUR_H

#include "safety/ledger.h"
#include "safety/portrait.h"
#include "support/scene.h"

typedef struct {
    const char *line;
    uint32_t work;             /* For each search; 0 for the default. */
    int turns;                 /* How far the games go. */
    const bship_rules *shared; /* Rules of that line to play under, if not the tour's own. */
    bool starves;              /* Before each call, try it with each allocation refused in turn. */
    bool withholds;            /* Likewise, with each required pointer NULL. */
} itinerary;

typedef struct {
    itinerary plan;
    ledger books;
    world is;
    uint64_t transcript; /* A hash of all that the calls gave. */
    int refusals;        /* Of allocations and of pointers. */

    /* The call in hand. */
    const char *call;
    int pointers, withheld;
    long allowed, blocks_before, requests_before;
    uint64_t portrait_before;

    /* Outputs, kept here to be off the stack. */
    bship_limits limits;
    bship_error error;
    bship_reply reply;
    cell_list cells;
    view seen;
    double odds[BSHIP_MAX_CELLS];
    size_t length;
    char text[1 << 17];
} tourist;

#define TEN_PAIRS "2,2,2,2,2,2,2,2,2,2"

/* Small enough to take once for every allocation. The last is too crowded for exact methods. */
extern const itinerary short_tours[4];

tourist *tourist_on(itinerary plan);
void take_tour(tourist *t);

/* Frees every handle, makes sure that no memory is left, and returns the transcript. */
uint64_t go_home(tourist *t);

/* All three in turn. */
uint64_t transcript_of(itinerary plan);

/*
 * In a step, NEED() marks each pointer that may not be NULL. A call is made again and again until
 * it has been denied everything in turn, so its arguments must have no side effects.
 */
#define NEED(pointer) (is_withheld(t) ? NULL : (pointer))
#define TRY(text, call, expected, may_allocate)                                                    \
    for (begin_step(t, text); step_again(t, call, expected, may_allocate);)                        \
    (void)0
#define STEP(call) TRY(#call, call, BSHIP_OK, true)
#define REFUSED(call, code) TRY(#call, call, BSHIP_ERROR_##code, true)
#define FRUGAL(call) TRY(#call, call, BSHIP_OK, false) /* It is promised to allocate nothing. */
#define GET(call, if_null)                                                                         \
    for (begin_getter(t, #call); get_again(t, call, if_null);)                                     \
    (void)0

bool is_withheld(tourist *t);
void begin_step(tourist *t, const char *call);
bool step_again(tourist *t, bship_status status, bship_status expected, bool may_allocate);
void begin_getter(tourist *t, const char *call);
bool get_again(tourist *t, double value, double if_null);

#endif
