/* Setting out on the tour, and what must hold at each step of it. */

#include "safety/tour.h"

#include "base/random.h"

#include <string.h>

const itinerary short_tours[4] = {
    {"size=6x5 fleet=3,2,2,1 repeat=echo", 20000, 12},
    {"size=5x5 fleet=Tug:3,##/#.,2,2 touch=sides reveal=sunk turn=salvo", 20000, 6},
    {"size=13x10 fleet=4,3,2 shape=bent touch=corners reveal=ship", 2000, 4},
    {"size=11x11 fleet=3,3,3,3,1,1,1,1," TEN_PAIRS " reveal=hit", 5000, 2},
};

tourist *tourist_on(itinerary plan)
{
    tourist *t = new_memory(sizeof *t);
    t->plan = plan;
    return t;
}

uint64_t go_home(tourist *t)
{
    free_world(&t->is);
    SAME(t->books.blocks, 0);
    return t->transcript;
}

uint64_t transcript_of(itinerary plan)
{
    tourist *t = tourist_on(plan);
    take_tour(t);
    return go_home(t);
}

bool is_withheld(tourist *t)
{
    return ++t->pointers == t->withheld;
}

void begin_getter(tourist *t, const char *call)
{
    trying("%s under %s", call, t->plan.line);
    t->pointers = 0;
    t->withheld = t->plan.withholds;
}

bool get_again(tourist *t, double value, double if_null)
{
    if (t->withheld == 0) {
        t->transcript = bship_seed_branch(t->transcript, (int64_t)(value < 1e18 ? value : 0));
        return false;
    }
    REQUIRE(value == if_null);
    t->withheld = 0;
    return true;
}

static void prepare_attempt(tourist *t)
{
    t->pointers = 0;
    t->error = SIZED(bship_error);
    t->blocks_before = t->books.blocks;
    t->requests_before = t->books.requests;
    t->books.refused = t->plan.starves ? t->books.requests + t->allowed + 1 : 0;
}

void begin_step(tourist *t, const char *call)
{
    begin_getter(t, call);
    t->call = call;
    t->allowed = 0;
    if (t->plan.starves || t->plan.withholds)
        t->portrait_before = portrait_of_world(&t->is);
    prepare_attempt(t);
}

static void check_refusal(tourist *t, bship_status status, bship_status expected)
{
    trying("%s under %s, with pointer %d NULL or allocation %ld refused", t->call, t->plan.line,
           t->withheld, t->withheld ? 0 : t->allowed + 1);
    SAME(status, expected);
    if (strstr(t->call, "t->error"))
        REQUIRE(t->error.status == status && t->error.message[0]);
    REQUIRE(portrait_of_world(&t->is) == t->portrait_before);
    t->refusals++;
}

bool step_again(tourist *t, bship_status status, bship_status expected, bool may_allocate)
{
    bool starved = t->books.refused > 0 && t->books.requests >= t->books.refused;
    t->books.refused = 0;
    REQUIRE(may_allocate || t->books.requests == t->requests_before);
    if (t->withheld > 0 && t->withheld <= t->pointers) {
        check_refusal(t, status, BSHIP_ERROR_NULL);
        t->withheld++;
    } else if (starved) {
        check_refusal(t, status, BSHIP_ERROR_MEMORY);
        /* What a call keeps for next time it does not ask for again, so the count starts afresh. */
        t->allowed = t->books.blocks == t->blocks_before ? t->allowed + 1 : 0;
        REQUIRE(t->books.blocks < 1000);
    } else {
        SAME(status, expected);
        t->withheld = 0;
        return false;
    }
    prepare_attempt(t);
    return true;
}
