/* How each classic level chooses a cell. */

#include "base/tally.h"
#include "rules/neighbours.h"
#include "strategy/classic.h"

enum { MOST_WOUNDS_WEIGHED = 4 };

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

/* The anchors at which an orientation covers at least `wounds` wounded cells. */
static bitboard anchors_over_wounds(const lookout *view, const bship_orientation *orientation,
                                    int wounds)
{
    bitboard at_least[MOST_WOUNDS_WEIGHED + 1] = {bitboard_load(orientation->anchors)};
    for (int i = 0; i < orientation->outline.size; i++) {
        bitboard here = bitboard_earlier(view->wounded, orientation->offsets[i]);
        for (int k = MOST_WOUNDS_WEIGHED; k > 0; k--)
            at_least[k] = bitboard_or(at_least[k], bitboard_and(at_least[k - 1], here));
    }
    return at_least[wounds];
}

/* Each position of each ship afloat that covers so many wounds votes for its cells. */
static bitboard most_voted(const lookout *view, int wounds, bitboard candidates)
{
    const bship_rules *rules = view->rules;
    bitboard clear = bitboard_or(view->open, view->wounded);
    tally votes;
    tally_start(&votes);
    for (int o = 0; o < rules->orientation_count; o++) {
        const bship_orientation *orientation = &rules->orientations[o];
        int afloat = view->chart->class_afloat[orientation->ship_class];
        /* A single votes for every cell alike, and a ship wounded all over for none. */
        if (afloat == 0 || orientation->outline.size <= bship_max(wounds, 1))
            continue;
        bitboard anchors = anchors_within(orientation, clear);
        if (wounds > 0)
            anchors = bitboard_and(anchors, anchors_over_wounds(view, orientation, wounds));
        for (int i = 0; i < orientation->outline.size; i++)
            tally_add(&votes, bitboard_later(anchors, orientation->offsets[i]), afloat);
    }
    return tally_highest(&votes, candidates);
}

/* No number of votes makes up for a factor of 200, so each weight only breaks the ties of the last.
 */
static bitboard expert_choices(lookout *view)
{
    bitboard best = view->open;
    int wounds = bship_min(bitboard_count(view->wounded), MOST_WOUNDS_WEIGHED);
    for (; wounds >= 0 && bitboard_count(best) > 1; wounds--)
        best = most_voted(view, wounds, best);
    return best;
}

static bitboard random_choices(lookout *view)
{
    view->open = bitboard_none();
    return view->open;
}

static inline bship_status aim_as(classic_level *level, const bship_classic *classic,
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

#define DEFINE_AIM(name, level)                                                                    \
    static bship_status name(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,  \
                             int32_t count)                                                        \
    {                                                                                              \
        return aim_as(level, user, chart, seed, cells, count);                                     \
    }

DEFINE_AIM(aim_random, random_choices)
DEFINE_AIM(aim_easy, easy_choices)
DEFINE_AIM(aim_hard, hard_choices)
DEFINE_AIM(aim_checkerboard, checkerboard_choices)
DEFINE_AIM(aim_expert, expert_choices)

const bship_classic_kernels KERNEL(bship_classic_kernel) = {
    .aim = {aim_random, aim_easy, aim_hard, aim_checkerboard, aim_expert}};
