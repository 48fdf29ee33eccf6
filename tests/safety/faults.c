/* Fault injection for every_call.c: each step is denied its pointers and allocations in turn. */

#include "safety/every_call.h"

#include "base/random.h"

#include <string.h>

const run_plan short_plans[6] = {
    {"size=6x5 fleet=3,2,2,1 repeat=echo", 20000, 12},
    {"size=5x5 fleet=Tug:3,##/#.,2,2 touch=sides reveal=sunk turn=salvo", 20000, 6},
    {"size=6x6 fleet=3,2,2,1 land=F6 mines=1 last=equal " EVERY_WEAPON, 20000, 16, .modern = true},
    {"size=6x6 fleet=3,2,2 land=F6 touch=sides turn=salvo:2 reveal=count " EVERY_WEAPON, 20000, 14,
     .modern = true},
    {"size=13x10 fleet=4,3,2 shape=bent touch=corners reveal=ship", 2000, 4},
    {"size=8x7 fleet=3,3,3,2,2,2,2,1,1,1,1 reveal=hit", 500, 2},
};

call_run *new_run(run_plan plan)
{
    call_run *t = new_memory(sizeof *t);
    t->plan = plan;
    return t;
}

uint64_t finish_run(call_run *t)
{
    free_handles(&t->made);
    ck_assert_int_eq(t->allocator.blocks, 0);
    return t->digest;
}

uint64_t digest_of_run(run_plan plan)
{
    call_run *t = new_run(plan);
    make_every_call(t);
    return finish_run(t);
}

bool is_null_now(call_run *t)
{
    return ++t->pointers == t->null_index;
}

void begin_getter(call_run *t, const char *call)
{
    trying("%s under %s", call, t->plan.line);
    t->pointers = 0;
    t->null_index = t->plan.passes_nulls;
}

bool get_again(call_run *t, double value, double if_null)
{
    if (t->null_index == 0) {
        t->digest = bship_seed_branch(t->digest, (int64_t)(value < 1e18 ? value : 0));
        return false;
    }
    ck_assert(value == if_null);
    t->null_index = 0;
    return true;
}

static void prepare_attempt(call_run *t)
{
    t->pointers = 0;
    t->error = SIZED(bship_error);
    t->blocks_before = t->allocator.blocks;
    t->requests_before = t->allocator.requests;
    t->allocator.refused = t->plan.fails_allocations ? t->allocator.requests + t->allowed + 1 : 0;
}

void begin_step(call_run *t, const char *call)
{
    begin_getter(t, call);
    t->call = call;
    t->allowed = 0;
    if (t->plan.fails_allocations || t->plan.passes_nulls)
        t->digest_before = digest_of_handles(&t->made);
    prepare_attempt(t);
}

static void check_refusal(call_run *t, bship_status status, bship_status expected)
{
    trying("%s under %s, with pointer %d NULL or allocation %ld refused", t->call, t->plan.line,
           t->null_index, t->null_index ? 0 : t->allowed + 1);
    ck_assert_int_eq(status, expected);
    if (strstr(t->call, "t->error"))
        ck_assert(t->error.status == status && t->error.message[0]);
    ck_assert(digest_of_handles(&t->made) == t->digest_before);
    t->refusals++;
}

bool step_again(call_run *t, bship_status status, bship_status expected, bool may_allocate)
{
    bool out_of_memory = t->allocator.refused > 0 && t->allocator.requests >= t->allocator.refused;
    t->allocator.refused = 0;
    ck_assert(may_allocate || t->allocator.requests == t->requests_before);
    if (t->null_index > 0 && t->null_index <= t->pointers) {
        check_refusal(t, status, BSHIP_ERROR_NULL);
        t->null_index++;
    } else if (out_of_memory) {
        check_refusal(t, status, BSHIP_ERROR_MEMORY);
        /* What a call keeps for next time it does not ask for again, so the count starts afresh. */
        t->allowed = t->allocator.blocks == t->blocks_before ? t->allowed + 1 : 0;
        ck_assert(t->allocator.blocks < 1000);
    } else {
        ck_assert_int_eq(status, expected);
        t->null_index = 0;
        return false;
    }
    prepare_attempt(t);
    return true;
}
