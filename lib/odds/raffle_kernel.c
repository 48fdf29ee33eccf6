/* Exactly uniform layouts, by drawing tickets; see dealer.h. */

#include "odds/dealer.h"
#include "odds/room.h"

/*
 * The most anchors that a shape can have in a footprint of so many points, however it is shaped.
 *
 * Say that T anchors lie in R rows and C columns, and the shape's footprint holds a block of
 * (A + 1) x (B + 1). Then T <= R C, and together they cover at least T + A R + B C + A B points.
 */
static int most_anchors(const bship_rules *rules, const bship_polyomino *shape, int points)
{
    bool solid = shape->size == shape->width * shape->height;
    int across = (solid ? shape->width - 1 : 0) + footprint_margin(rules);
    int down = (solid ? shape->height - 1 : 0) + footprint_margin(rules);
    int most = 0;
    for (int rows = 1; rows + shape->height <= rules->rows + 1; rows++) {
        int spare = points - across * (rows + down);
        int balance = bship_min(spare / (rows + down), rules->columns - shape->width);
        for (int columns = bship_max(balance, 1); columns <= balance + 1; columns++)
            most = bship_max(most, bship_min(rows * columns, spare - down * columns));
    }
    return most;
}

static bship_draw plan_draw(const bship_puzzle *puzzle, int ship_class, bitboard room, int points)
{
    const bship_rules *rules = puzzle->rules;
    bship_draw draw = {0};
    for (int o = rules->classes[ship_class].first; o < rules->classes[ship_class].end; o++) {
        int most = bship_min(bitboard_count(anchors_in(puzzle, o, room)),
                             most_anchors(rules, &rules->orientations[o].shape, points));
        if (most == 0)
            continue;
        if (draw.tickets == 0)
            draw.berth.orientation = (uint16_t)o;
        draw.orientations = (uint16_t)(o + 1 - draw.berth.orientation);
        draw.tickets = (uint16_t)bship_max(draw.tickets, most);
    }
    return draw;
}

void KERNEL(bship_plan_draws)(const bship_puzzle *puzzle, const bship_draft *explanation,
                              bship_plan *plan)
{
    const bship_rules *rules = puzzle->rules;
    bitboard room = room_left(rules, explanation);
    int points = footprint_of_cells(rules, usable_room(puzzle, explanation));
    int ship = 0;
    for (; ship < explanation->count; ship++)
        plan->draws[ship] = (bship_draw){.berth = explanation->berths[ship]};
    plan->fixed = ship;
    plan->tickets = bship_count_of(1);
    for (int i = 0; i < rules->class_count; i++) {
        int c = puzzle->by_size[i];
        for (int left = puzzle->settled.left[c]; left > 0; left--) {
            /* Loose ships of a class reach a layout in any order. Those over hits make up for it.
             */
            uint64_t ways = (uint64_t)left;
            if (left <= explanation->left[c]) {
                bship_draw draw = plan->draws[ship++] = plan_draw(puzzle, c, room, points);
                ways = (uint64_t)draw.tickets * draw.orientations;
                points -= footprint_of_class(rules, c);
            }
            plan->tickets = bship_count_product(plan->tickets, bship_count_of(ways));
        }
    }
}

static const bship_plan *draw_plan(const bship_dealer *dealer, bship_random *random)
{
    int first = 0;
    int last = dealer->plan_count - 1;
    bship_count ticket = bship_count_random(random, bship_dealer_plan(dealer, last)->tickets);
    while (first < last) {
        int middle = (first + last) / 2;
        if (bship_count_below(ticket, bship_dealer_plan(dealer, middle)->tickets))
            last = middle;
        else
            first = middle + 1;
    }
    return bship_dealer_plan(dealer, first);
}

/* Returns how many ships had found a berth when a ticket failed. */
static int follow_plan(const bship_puzzle *puzzle, const bship_plan *plan, bship_random *random,
                       bship_berth *berths)
{
    const bship_rules *rules = puzzle->rules;
    bitboard room = room_left(rules, &puzzle->settled);
    for (int ship = puzzle->settled.count; ship < rules->ship_count; ship++) {
        bship_draw draw = plan->draws[ship];
        if (ship >= plan->fixed) {
            int ticket = bship_random_below(random, draw.tickets * draw.orientations);
            int orientation = draw.berth.orientation + ticket / draw.tickets;
            bitboard anchors = anchors_in(puzzle, orientation, room);
            if (ticket % draw.tickets >= bitboard_count(anchors))
                return ship;
            draw.berth =
                bship_berth_at(orientation, bitboard_select(anchors, ticket % draw.tickets));
        }
        berths[ship] = draw.berth;
        room = bitboard_without(room, berth_reach(rules, draw.berth));
    }
    return rules->ship_count;
}

bool KERNEL(bship_raffle)(const bship_dealer *dealer, bship_random *random, bship_budget *budget,
                          bship_berth *berths)
{
    const bship_rules *rules = dealer->rules;
    const bship_draft *settled = &dealer->puzzle->settled;
    int64_t cost = anchors_cost(rules, rules->ship_cells / rules->ship_count + 1);
    memcpy(berths, settled->berths, (size_t)settled->count * sizeof *berths);
    for (;;) {
        const bship_plan *plan = dealer->plan_count > 1 ? draw_plan(dealer, random) : dealer->plans;
        int placed = follow_plan(dealer->puzzle, plan, random, berths);
        if (placed == rules->ship_count)
            return true;
        if (!bship_spend(budget, (placed + 1 - settled->count) * cost))
            return false;
    }
}
