/*
 * How far ships stand in each other's way, by belief propagation.
 *
 * A footprint is made of parts: its spots, its pairs of spots side by side, and its squares of
 * four. No two ships hold the same part, so each ship makes a claim on each part, which is its
 * odds of holding it if it were alone. A berth's weight falls with the claims of others on its
 * spots. That counts one clash many times over; dividing the pairs out, and the squares back in,
 * counts it once, because spots less pairs plus squares is one for any patch without holes.
 *
 * Parts are indexed as the offsets of a footprint are: by their last spot, and their joint.
 */

#include "strategy/master/belief.h"

enum { ODDS_BITS = 12, EVENS = 1 << ODDS_BITS, LONGEST_ODDS = 1 << 24 };

/* The loose ships of one class, or all the wounded ships. */
typedef struct {
    bship_suspect *first, *end;
    int64_t ships;   /* On the scale of EVENS. */
    int32_t *claims; /* Of one such ship. */
    int32_t *rivals; /* EVENS, and the claims of all the others. */
} crowd_party;

struct bship_crowding {
    int32_t field[BSHIP_MAX_SPOTS * BSHIP_JOINTS];
    int64_t all_claims[BSHIP_MAX_SPOTS * BSHIP_JOINTS];
    int32_t store[];
};

bship_crowding *bship_crowding_new(const bship_grid *grid)
{
    size_t parties = (size_t)grid->rules->class_count + 1;
    return bship_allocate(bship_rules_allocator(grid->rules),
                          sizeof(bship_crowding) +
                              parties * 2 * (size_t)grid->spots * BSHIP_JOINTS * sizeof(int32_t));
}

static crowd_party party_at(const bship_belief *belief, int index)
{
    ptrdiff_t parts = (ptrdiff_t)belief->grid->spots * BSHIP_JOINTS;
    int32_t *claims = belief->crowding->store + parts * 2 * index;
    if (index == belief->grid->rules->class_count)
        return (crowd_party){belief->wounded, belief->end, EVENS, claims, claims + parts};
    const bship_lineup *lineup = &belief->loose[index];
    return (crowd_party){lineup->first, lineup->end,
                         lineup->expected >> (BSHIP_CHANCE_BITS - ODDS_BITS), claims,
                         claims + parts};
}

/* Sets the field to the chance that some ship of the party holds each part. */
static void find_holdings(const bship_belief *belief, const crowd_party *party)
{
    int32_t *field = belief->crowding->field;
    int parts = belief->grid->spots * BSHIP_JOINTS;
    memset(field, 0, (size_t)parts * sizeof *field);
    for (const bship_suspect *suspect = party->first; suspect < party->end; suspect++)
        bship_field_add(field, suspect->spot * BSHIP_JOINTS,
                        bship_mould_of(belief, suspect)->footprint[belief->apart], suspect->chance);
    for (int32_t *part = field; part < field + parts; part += BSHIP_JOINTS) {
        part[0] += part[BSHIP_JOINS_LEFT] + part[BSHIP_JOINS_ABOVE] + part[BSHIP_JOINS_BOTH];
        part[BSHIP_JOINS_LEFT] += part[BSHIP_JOINS_BOTH];
        part[BSHIP_JOINS_ABOVE] += part[BSHIP_JOINS_BOTH];
    }
}

static void stake_claims(const bship_belief *belief, const crowd_party *party, int sweep)
{
    bship_crowding *crowding = belief->crowding;
    int parts = belief->grid->spots * BSHIP_JOINTS;
    int64_t all = party->ships << (BSHIP_CHANCE_BITS - ODDS_BITS);
    find_holdings(belief, party);
    for (int i = 0; i < parts; i++) {
        int64_t held = crowding->field[i];
        if (held == 0) {
            party->claims[i] = 0;
            continue;
        }
        /* Its chances already allow for the rivals, so their effect is taken back out. */
        int64_t not_held = all - held > all / 1024 ? all - held : all / 1024 + 1;
        int64_t claim = held * (sweep > 0 ? party->rivals[i] : EVENS) / not_held;
        party->claims[i] = (int32_t)(claim < LONGEST_ODDS ? claim : LONGEST_ODDS);
        crowding->all_claims[i] += party->ships * party->claims[i];
    }
}

static void yield_to_rivals(const bship_belief *belief, const crowd_party *party)
{
    bship_crowding *crowding = belief->crowding;
    int parts = belief->grid->spots * BSHIP_JOINTS;
    int64_t own = party->ships < EVENS ? party->ships : EVENS;
    for (int i = 0; i < parts; i++) {
        int32_t others = (int32_t)((crowding->all_claims[i] - own * party->claims[i]) >> ODDS_BITS);
        party->rivals[i] = EVENS + others;
        crowding->field[i] =
            others ? bship_log_of((uint64_t)party->rivals[i]) - ODDS_BITS * BSHIP_DOUBLING : 0;
    }
    /* Each spot of a footprint now pays for all the parts that end there. */
    for (bship_log *cost = crowding->field; cost < crowding->field + parts; cost += BSHIP_JOINTS) {
        cost[BSHIP_JOINS_BOTH] += cost[0] - cost[BSHIP_JOINS_LEFT] - cost[BSHIP_JOINS_ABOVE];
        cost[BSHIP_JOINS_LEFT] = cost[0] - cost[BSHIP_JOINS_LEFT];
        cost[BSHIP_JOINS_ABOVE] = cost[0] - cost[BSHIP_JOINS_ABOVE];
    }
    for (bship_suspect *suspect = party->first; suspect < party->end; suspect++)
        suspect->weight =
            suspect->prior -
            bship_field_sum(crowding->field, suspect->spot * BSHIP_JOINTS,
                            bship_mould_of(belief, suspect)->footprint[belief->apart]);
}

void bship_crowding_sweep(bship_belief *belief, int sweep)
{
    int parties = belief->grid->rules->class_count + 1;
    memset(belief->crowding->all_claims, 0,
           (size_t)belief->grid->spots * BSHIP_JOINTS * sizeof(int64_t));
    for (int i = 0; i < parties; i++) {
        crowd_party party = party_at(belief, i);
        if (party.first < party.end)
            stake_claims(belief, &party, sweep);
    }
    for (int i = 0; i < parties; i++) {
        crowd_party party = party_at(belief, i);
        if (party.first < party.end)
            yield_to_rivals(belief, &party);
    }
}
