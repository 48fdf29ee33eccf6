/* How each classic level chooses a cell. */

#include "strategy/vote.h"

typedef struct {
    const bship_classic *classic;
    const bship_rules *rules;
    const bship_chart *chart;
    bitboard open; /* Unknown, not proved water, and not yet chosen for this salvo. */
    bitboard wounded;
    bship_random random;
} lookout;

/* Gives the cells that a level thinks equally good. If there are none, any will do. */
typedef bitboard classic_level(lookout *view);

static bitboard beside_wounds(const lookout *view)
{
    return bitboard_and(side_neighbours(view->rules, view->wounded), view->open);
}

static bitboard easy_choices(lookout *view)
{
    bitboard leads = bitboard_and(view->wounded, side_neighbours(view->rules, view->open));
    if (!bitboard_any(leads))
        return view->open;
    bitboard lead = bitboard_of(bitboard_pick(leads, &view->random));
    return bitboard_and(side_neighbours(view->rules, lead), view->open);
}

/* A run of two hits or more is taken to go on at its ends. */
static bitboard follow_wounds(const lookout *view)
{
    bitboard ends = bitboard_none();
    for (int way = 0; way < WAYS; way++) {
        bitboard run = bitboard_and(view->wounded, step(view->rules, view->wounded, way));
        ends = bitboard_or(ends, step(view->rules, run, way));
    }
    return bitboard_else(bitboard_and(ends, view->open), beside_wounds(view));
}

static bitboard hunt_stripes(const lookout *view, int period)
{
    bitboard hunt = bitboard_and(view->open, bitboard_load(view->classic->stripes[period]));
    return bitboard_any(view->wounded) ? bitboard_else(follow_wounds(view), hunt) : hunt;
}

static bitboard hard_choices(lookout *view)
{
    int smallest = BSHIP_MAX_SHIP_SIZE;
    for (int c = 0; c < view->rules->class_count; c++)
        if (view->chart->class_afloat[c] > 0)
            smallest = bship_min(smallest, view->rules->classes[c].size);
    return hunt_stripes(view, smallest);
}

static bitboard checkerboard_choices(lookout *view)
{
    return hunt_stripes(view, 2);
}

BSHIP_SPECIALISED bitboard expert_choices(lookout *view)
{
    electorate ships = {view->classic, view->chart->class_afloat, view->open, view->wounded};
    return view->classic->small_fleet ? vote_of_small_fleet(&ships) : vote_of_any_shapes(&ships);
}

/* Even water that is proved will do. */
static bitboard random_choices(lookout *view)
{
    view->open = bitboard_none();
    return view->open;
}

BSHIP_SPECIALISED bship_status aim_as(classic_level *level, const bship_classic *classic,
                                      const bship_chart *chart, uint64_t seed, int32_t *cells,
                                      int count)
{
    bitboard unknown = bitboard_load(chart->unknown);
    lookout view = {.classic = classic,
                    .rules = classic->rules,
                    .chart = chart,
                    .wounded =
                        bitboard_without(bitboard_load(chart->hit), bitboard_load(chart->wreck)),
                    .random = {seed}};
    for (int i = 0; i < count; i++) {
        view.open = bitboard_without(unknown, bitboard_load(chart->wreck_reach));
        bitboard choices = level(&view);
        if (!bitboard_any(choices))
            choices = bitboard_else(view.open, unknown);
        cells[i] = bitboard_pick(choices, &view.random);
        unknown = bitboard_without(unknown, bitboard_of(cells[i]));
    }
    return BSHIP_OK;
}

/* A lone shot is worth a copy of its own, in which nothing is hoisted out of a loop of one. */
#define DEFINE_AIM(name, level)                                                                    \
    static bship_status name(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,  \
                             int32_t count)                                                        \
    {                                                                                              \
        return count == 1 ? aim_as(level, user, chart, seed, cells, 1)                             \
                          : aim_as(level, user, chart, seed, cells, count);                        \
    }

DEFINE_AIM(aim_random, random_choices)
DEFINE_AIM(aim_easy, easy_choices)
DEFINE_AIM(aim_hard, hard_choices)
DEFINE_AIM(aim_checkerboard, checkerboard_choices)
DEFINE_AIM(aim_expert, expert_choices)

const bship_classic_kernels KERNEL(bship_classic_kernel) = {
    .aim = {aim_random, aim_easy, aim_hard, aim_checkerboard, aim_expert}};
