/* The kernel of rejection.h. */

static const bship_proposal *draw_proposal(const bship_rejection *sampler, bship_random *random)
{
    int first = 0;
    int last = sampler->count - 1;
    if (last == 0)
        return bship_proposal_at(sampler, 0);
    bship_uint128 slot = bship_uint128_random(random, bship_proposal_at(sampler, last)->slots);
    while (first < last) {
        int middle = (first + last) / 2;
        if (bship_uint128_below(slot, bship_proposal_at(sampler, middle)->slots))
            last = middle;
        else
            first = middle + 1;
    }
    return bship_proposal_at(sampler, first);
}

/* Returns how many ships had found a berth when a slot had none. */
static int draw_slots(const bship_problem *problem, const bship_proposal *proposal,
                      bship_random *random, bship_berth *berths)
{
    bitboard room = room_left(problem, proposal->taken);
    for (int ship = 0; ship < problem->ships; ship++) {
        bship_draw draw = proposal->draws[ship];
        if (ship >= proposal->covering) {
            int slot = bship_random_below(random, draw.slots * draw.orientations);
            int orientation = draw.berth.orientation + slot / draw.slots;
            bitboard anchors = anchors_in(problem, orientation, room);
            if (slot % draw.slots >= bitboard_count(anchors))
                return ship;
            draw.berth = bship_berth_at(orientation, bitboard_select(anchors, slot % draw.slots));
            room = bitboard_without(room, berth_reach(problem->rules, draw.berth));
        }
        berths[ship] = draw.berth;
    }
    return problem->ships;
}

bool KERNEL(bship_rejection_draw)(const bship_rejection *sampler, bship_random *random,
                                  bship_budget *budget, bship_berth *berths)
{
    const bship_problem *problem = sampler->problem;
    const bship_rules *rules = problem->rules;
    int64_t cost = bship_cost_orientation(rules, rules->ship_cells / rules->ship_count + 1);
    for (;;) {
        int placed = draw_slots(problem, draw_proposal(sampler, random), random, berths);
        if (placed == problem->ships)
            return true;
        if (!bship_spend(budget, (placed + 1) * cost))
            return false;
    }
}
