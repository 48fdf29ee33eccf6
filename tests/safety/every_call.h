/*
 * A run that calls every function of the library, and leaves handles of every kind behind. The
 * same run is made with allocations failing, with NULLs, on a small stack and in many threads.
 */

#ifndef TESTS_SAFETY_EVERY_CALL_H
#define TESTS_SAFETY_EVERY_CALL_H

#include "safety/allocator.h"
#include "safety/digest.h"
#include "support/fixtures.h"

typedef struct {
    const char *line;
    uint32_t work;             /* For each search; 0 for the default. */
    int turns;                 /* How far the games go. */
    const bship_rules *shared; /* Rules of that line to play under, if not the run's own. */
    bool modern;               /* Whether the line has EVERY_WEAPON, and its last cell is land. */
    bool fails_allocations;    /* Before each call, try it with each allocation refused in turn. */
    bool passes_nulls;         /* Likewise, with each required pointer NULL. */
} run_plan;

typedef struct {
    run_plan plan;
    counting_allocator allocator;
    handle_set made;
    uint64_t digest; /* A hash of all that the calls gave. */
    int refusals;    /* Of allocations and of pointers. */

    /* The call in hand. */
    const char *call;
    int pointers, null_index;
    long allowed, blocks_before, requests_before;
    uint64_t digest_before;

    /* Outputs, kept here to be off the stack. */
    bship_limits limits;
    bship_error error;
    bship_reply reply;
    bship_launch launch;
    cell_list cells;
    view seen;
    double odds[BSHIP_MAX_CELLS];
    size_t length;
    char text[1 << 17];
} call_run;

#define TEN_PAIRS "2,2,2,2,2,2,2,2,2,2"
#define EVERY_WEAPON                                                                               \
    "weapons=Radar:count:##/##:2,Sonar:any:#.#:1,Eye:show:##:1,Bomb:blast:##:1,Eel:torpedo:1"

/* Small enough to run once for every allocation. The last is too crowded for exact methods. */
extern const run_plan short_plans[6];

call_run *new_run(run_plan plan);
void make_every_call(call_run *t);

/* Frees every handle, makes sure that no memory is left, and returns the digest. */
uint64_t finish_run(call_run *t);

/* All three in turn. */
uint64_t digest_of_run(run_plan plan);

/*
 * In a step, NEED() marks each pointer that may not be NULL. A call is made again and again until
 * it has been denied everything in turn, so its arguments must have no side effects.
 */
#define NEED(pointer) (is_null_now(t) ? NULL : (pointer))
#define TRY(text, call, expected, may_allocate)                                                    \
    for (begin_step(t, text); step_again(t, call, expected, may_allocate);)                        \
    (void)0
#define STEP(call) TRY(#call, call, BSHIP_OK, true)
#define REFUSED(call, code) TRY(#call, call, BSHIP_ERROR_##code, true)
#define NO_ALLOC(call) TRY(#call, call, BSHIP_OK, false) /* It is promised to allocate nothing. */
#define GET(call, if_null)                                                                         \
    for (begin_getter(t, #call); get_again(t, call, if_null);)                                     \
    (void)0

/* The header's conventions, on the run's own outputs. */
#define TEXT_OUT NEED(t->text), sizeof t->text, &t->length
#define TEXT_IN NEED(t->text), t->length
#define NAME(name) NEED(name), BSHIP_NUL_TERMINATED
#define CELLS_OUT NEED(t->cells.cell), BSHIP_MAX_CELLS, &t->cells.count
#define CELLS_IN NEED(t->cells.cell), t->cells.count
#define VIEW_OUT NEED(t->seen.states), t->seen.ships, BSHIP_MAX_CELLS

#define DROP(type, index) (bship_##type##_free(t->made.type[index]), t->made.type[index] = NULL)

bool is_null_now(call_run *t);
void begin_step(call_run *t, const char *call);
bool step_again(call_run *t, bship_status status, bship_status expected, bool may_allocate);
void begin_getter(call_run *t, const char *call);
bool get_again(call_run *t, double value, double if_null);

/* Adds to the run's digest. */
void remember(call_run *t, uint64_t digest);

/* The steps in modern_calls.c. */
void call_modern_settings(call_run *t, bship_settings *settings);
void call_launches(call_run *t, const bship_rules *rules, bship_board *board, bship_chart *chart);
void call_layouts(call_run *t, const bship_chart *chart);
void call_uneven_game(call_run *t, const bship_rules *rules);
bship_status arm_in_order(void *user, const bship_chart *chart, uint64_t seed,
                          bship_launch *launch);

#endif
