/*
 * How far ships stand in each other's way, by loopy belief propagation.
 *
 * A footprint is made of elements: its places, its pairs of places side by side, and its squares of
 * four. No two ships hold the same element. So each ship sends each element a message, which is its
 * odds of holding it if it were alone, and the element is free for another with a chance of
 * 1 / (1 + the messages of the others). Then
 *
 *     weight(berth) = prior x free(its places) / free(its pairs) x free(its squares)
 *
 * The places alone would count one clash many times over. Dividing the pairs out, and the squares
 * back in, counts it once, since places less pairs plus squares is 1 for a patch without holes.
 *
 * Take `size=3x1 fleet=2,1 touch=sides`. The two holds A1 at odds of 1, and B1 always, so the
 * single's berths weigh 1 / 2, 0 and 1 / 2: just the odds that the two layouts give it.
 *
 * Elements are indexed as the offsets of a footprint are: by their last place, and its adjacency.
 */

#include "strategy/master/aim/belief.h"

enum { ODDS_BITS = 12, EVENS = 1 << ODDS_BITS, MOST_ODDS = 1024, LARGEST_MESSAGE = 1 << 24 };

/* The unhit ships of one class, or all the wounded ships. */
typedef struct {
    bship_candidate *first, *end;
    int64_t ships;     /* On the scale of EVENS. */
    int32_t *messages; /* Of one such ship. */
    int32_t *incoming; /* EVENS, and the messages of all the others. */
} ship_group;

struct bship_propagation {
    int32_t values[BSHIP_MAX_PADDED_CELLS * BSHIP_ADJACENCIES];
    int64_t all_messages[BSHIP_MAX_PADDED_CELLS * BSHIP_ADJACENCIES];
    int32_t store[];
};

bship_propagation *bship_propagation_new(const bship_padded_board *padded)
{
    size_t groups = (size_t)padded->rules->class_count + 1;
    return bship_allocate(bship_rules_allocator(padded->rules),
                          sizeof(bship_propagation) + groups * 2 * (size_t)padded->places *
                                                          BSHIP_ADJACENCIES * sizeof(int32_t));
}

static ship_group group_at(const bship_belief *belief, int index)
{
    ptrdiff_t elements = (ptrdiff_t)belief->padded->places * BSHIP_ADJACENCIES;
    int32_t *messages = belief->propagation->store + elements * 2 * index;
    if (index == belief->padded->rules->class_count)
        return (ship_group){belief->wounded, belief->end, EVENS, messages, messages + elements};
    const bship_class_candidates *group = &belief->unhit[index];
    return (ship_group){group->first, group->end,
                        group->expected >> (BSHIP_CHANCE_BITS - ODDS_BITS), messages,
                        messages + elements};
}

/* Sets `values` to the chance that some ship of the group holds each element. */
static void find_marginals(const bship_belief *belief, const ship_group *group)
{
    int32_t *values = belief->propagation->values;
    int elements = belief->padded->places * BSHIP_ADJACENCIES;
    memset(values, 0, (size_t)elements * sizeof *values);
    for (const bship_candidate *candidate = group->first; candidate < group->end; candidate++)
        bship_array_add(values, candidate->place * BSHIP_ADJACENCIES,
                        bship_stencil_of(belief, candidate)->footprint[belief->apart],
                        candidate->chance);
    for (int32_t *element = values; element < values + elements; element += BSHIP_ADJACENCIES) {
        element[0] += element[BSHIP_ADJACENT_LEFT] + element[BSHIP_ADJACENT_ABOVE] +
                      element[BSHIP_ADJACENT_BOTH];
        element[BSHIP_ADJACENT_LEFT] += element[BSHIP_ADJACENT_BOTH];
        element[BSHIP_ADJACENT_ABOVE] += element[BSHIP_ADJACENT_BOTH];
    }
}

static void send_messages(const bship_belief *belief, const ship_group *group, int round)
{
    bship_propagation *state = belief->propagation;
    int elements = belief->padded->places * BSHIP_ADJACENCIES;
    int64_t all = group->ships << (BSHIP_CHANCE_BITS - ODDS_BITS);
    find_marginals(belief, group);
    for (int i = 0; i < elements; i++) {
        int64_t held = state->values[i];
        if (held == 0) {
            group->messages[i] = 0;
            continue;
        }
        /* Odds are capped, since a chance of 1 may be only the belief's error. */
        int64_t not_held = all - held > all / MOST_ODDS ? all - held : all / MOST_ODDS + 1;
        /* Its chances already allow for the others, so their effect is taken back out. */
        int64_t message = held * (round > 0 ? group->incoming[i] : EVENS) / not_held;
        group->messages[i] = (int32_t)(message < LARGEST_MESSAGE ? message : LARGEST_MESSAGE);
        state->all_messages[i] += group->ships * group->messages[i];
    }
}

static void receive_messages(const bship_belief *belief, const ship_group *group)
{
    bship_propagation *state = belief->propagation;
    int elements = belief->padded->places * BSHIP_ADJACENCIES;
    int64_t own = group->ships < EVENS ? group->ships : EVENS;
    for (int i = 0; i < elements; i++) {
        int32_t others =
            (int32_t)((state->all_messages[i] - own * group->messages[i]) >> ODDS_BITS);
        group->incoming[i] = EVENS + others;
        state->values[i] =
            others ? bship_log_of((uint64_t)group->incoming[i]) - ODDS_BITS * BSHIP_LOG_ONE : 0;
    }
    /* Each place of a footprint now pays for all the elements that end there. */
    for (bship_log *cost = state->values; cost < state->values + elements;
         cost += BSHIP_ADJACENCIES) {
        cost[BSHIP_ADJACENT_BOTH] +=
            cost[0] - cost[BSHIP_ADJACENT_LEFT] - cost[BSHIP_ADJACENT_ABOVE];
        cost[BSHIP_ADJACENT_LEFT] = cost[0] - cost[BSHIP_ADJACENT_LEFT];
        cost[BSHIP_ADJACENT_ABOVE] = cost[0] - cost[BSHIP_ADJACENT_ABOVE];
    }
    for (bship_candidate *candidate = group->first; candidate < group->end; candidate++)
        candidate->weight =
            candidate->prior -
            bship_array_sum(state->values, candidate->place * BSHIP_ADJACENCIES,
                            bship_stencil_of(belief, candidate)->footprint[belief->apart]);
}

void bship_propagate(bship_belief *belief, int round)
{
    int groups = belief->padded->rules->class_count + 1;
    memset(belief->propagation->all_messages, 0,
           (size_t)belief->padded->places * BSHIP_ADJACENCIES * sizeof(int64_t));
    for (int i = 0; i < groups; i++) {
        ship_group group = group_at(belief, i);
        if (group.first < group.end)
            send_messages(belief, &group, round);
    }
    for (int i = 0; i < groups; i++) {
        ship_group group = group_at(belief, i);
        if (group.first < group.end)
            receive_messages(belief, &group);
    }
}
