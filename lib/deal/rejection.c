#include "deal/rejection.h"

#include "solver/cost.h"
#include "solver/search.h"

enum {
    MOST_PROPOSALS = 1 << 14, /* A few megabytes under the presets. */
    TRIAL_DEALS = 2           /* One may be luck. */
};

typedef struct {
    bship_rejection *sampler;
    bship_budget *budget;
    bship_uint128 slots;
} proposal_list;

/*
 * The most anchors that a shape can have in a footprint of so many points, however it is laid out.
 *
 * Say that T anchors lie in R rows and C columns, and the shape's footprint holds a block of
 * (A + 1) x (B + 1). Then T <= R C, and together they cover at least T + A R + B C + A B points.
 */
static int most_anchors(const bship_rules *rules, const bship_polyomino *shape, int points)
{
    bool solid = shape->size == shape->width * shape->height;
    int across = (solid ? shape->width - 1 : 0) + bship_footprint_margin(rules);
    int down = (solid ? shape->height - 1 : 0) + bship_footprint_margin(rules);
    int most = 0;
    for (int rows = 1; rows + shape->height <= rules->rows + 1; rows++) {
        int spare = points - across * (rows + down);
        int balance = bship_min(spare / (rows + down), rules->columns - shape->width);
        for (int columns = bship_max(balance, 1); columns <= balance + 1; columns++)
            most = bship_max(most, bship_min(rows * columns, spare - down * columns));
    }
    return most;
}

static bship_draw draw_for(const bship_partial_layout *cover, int ship_class, int points)
{
    const bship_rules *rules = cover->problem->rules;
    bship_draw draw = {0};
    for (int o = rules->classes[ship_class].first; o < rules->classes[ship_class].end; o++) {
        bship_cellset anchors;
        int most = bship_min(bship_partial_anchors(cover, o, anchors),
                             most_anchors(rules, &rules->orientations[o].shape, points));
        if (most == 0)
            continue;
        if (draw.slots == 0)
            draw.berth.orientation = (uint16_t)o;
        draw.orientations = (uint16_t)(o + 1 - draw.berth.orientation);
        draw.slots = (uint16_t)bship_max(draw.slots, most);
    }
    return draw;
}

/* Returns the slots of this proposal alone. */
static bship_uint128 propose(const bship_partial_layout *cover, bship_proposal *proposal)
{
    const bship_problem *problem = cover->problem;
    const bship_rules *rules = problem->rules;
    bship_cellset usable;
    int points = bship_usable_cells(problem, cover->left, bship_partial_taken(cover), usable);
    int ship = 0;
    for (; ship < cover->count; ship++)
        proposal->draws[ship] = (bship_draw){.berth = cover->berths[ship]};
    proposal->covering = ship;
    memcpy(proposal->taken, bship_partial_taken(cover), sizeof proposal->taken);
    bship_uint128 slots = bship_uint128_of(1);
    for (int i = 0; i < rules->class_count; i++) {
        int c = problem->by_size[i];
        for (int left = problem->left[c]; left > 0; left--) {
            /* N unhit ships of a class reach a layout in N! orders. This evens that out. */
            uint64_t ways = (uint64_t)left;
            if (left <= cover->left[c]) {
                bship_draw draw = proposal->draws[ship++] = draw_for(cover, c, points);
                ways = (uint64_t)draw.slots * draw.orientations;
                points -= rules->classes[c].footprint;
            }
            slots = bship_uint128_product(slots, bship_uint128_of(ways));
        }
    }
    return slots;
}

static bship_status count_proposal(void *context, const bship_partial_layout *cover)
{
    proposal_list *list = context;
    list->budget->bytes -= (int64_t)list->sampler->size;
    bool affordable = ++list->sampler->count <= MOST_PROPOSALS && list->budget->bytes >= 0 &&
                      bship_spend(list->budget, (int64_t)cover->problem->rules->orientation_count *
                                                    BSHIP_COST_PROPOSAL_ORIENTATION);
    return affordable ? BSHIP_OK : BSHIP_ERROR_UNDECIDED;
}

static bship_status add_proposal(void *context, const bship_partial_layout *cover)
{
    proposal_list *list = context;
    bship_proposal *proposal = bship_proposal_at(list->sampler, list->sampler->count);
    bship_uint128 slots = propose(cover, proposal);
    if (!bship_uint128_is_zero(slots)) {
        proposal->slots = list->slots = bship_uint128_sum(list->slots, slots);
        list->sampler->count++;
    }
    /* A lone proposal needs no share of the slots, however many they are. */
    bool shares_known = list->sampler->count < 2 || !bship_uint128_overflowed(list->slots);
    return shares_known ? BSHIP_OK : BSHIP_ERROR_UNDECIDED;
}

bship_status bship_rejection_new(const bship_problem *problem, bship_budget budget,
                                 bship_rejection **sampler)
{
    const bship_allocator *allocator = bship_rules_allocator(problem->rules);
    bship_rejection head = {.problem = problem,
                            .size = bship_aligned(sizeof(bship_proposal) +
                                                  (size_t)problem->ships * sizeof(bship_draw))};
    proposal_list list = {.sampler = &head, .budget = &budget};
    /* Both searches must take the same course, so they start from the same budget. */
    bship_budget again = budget;
    if (bship_search(problem, BSHIP_HIT_COVERS, &budget, count_proposal, &list) || budget.ticks < 0)
        return BSHIP_ERROR_UNDECIDED;
    list.sampler =
        bship_allocate(allocator, bship_aligned(sizeof head) + (size_t)head.count * head.size);
    if (!list.sampler)
        return BSHIP_ERROR_MEMORY;
    *list.sampler = (bship_rejection){.problem = problem, .size = head.size};
    bool usable = !bship_search(problem, BSHIP_HIT_COVERS, &again, add_proposal, &list) &&
                  list.sampler->count > 0;

    bship_random random = {0};
    bship_berth berths[BSHIP_MAX_SHIPS];
    for (int i = 0; i < TRIAL_DEALS && usable; i++)
        usable = BSHIP_KERNEL(problem->rules->width, bship_rejection_draw)(list.sampler, &random,
                                                                           &budget, berths);
    if (usable)
        *sampler = list.sampler;
    else
        bship_release(allocator, list.sampler);
    return usable ? BSHIP_OK : BSHIP_ERROR_UNDECIDED;
}
