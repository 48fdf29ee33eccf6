/*
 * The Markov chain for crowded boards. A step lifts a few ships, and offers each a berth from the
 * room that the others leave. That room is the same before and after, so the step is as likely as
 * its reverse, and every layout ends up as likely as any other that the chain can reach.
 */

#include "odds/dealer.h"
#include "odds/room.h"

enum { STEPS_A_SHIP = 160, MOST_LIFTED = 4 };

typedef struct {
    const bship_puzzle *puzzle;
    bship_random *random;
    int count; /* Ships that are not settled. */
    bship_berth *berths;
    bitboard reach[BSHIP_MAX_SHIPS];
} chain;

static uint64_t lift_some(const chain *stirred)
{
    uint64_t lifted = 0;
    /* Half of all steps lift one ship, a quarter two, and so on. */
    int count =
        1 + bship_bits_lowest(bship_random_next(stirred->random) | bship_bit(MOST_LIFTED - 1));
    for (int i = 0; i < count; i++)
        lifted |= bship_bit(bship_random_below(stirred->random, stirred->count));
    return lifted;
}

static void stir_once(chain *stirred)
{
    const bship_puzzle *puzzle = stirred->puzzle;
    const bship_rules *rules = puzzle->rules;
    uint64_t lifted = lift_some(stirred);
    bitboard room = room_left(rules, &puzzle->settled);
    for (int ship = 0; ship < stirred->count; ship++)
        if (!(lifted & bship_bit(ship)))
            room = bitboard_without(room, stirred->reach[ship]);

    bship_berth offers[MOST_LIFTED] = {{0}};
    bitboard taken = bitboard_none();
    int count = 0;
    for (uint64_t rest = lifted; rest; rest &= rest - 1) {
        int ship_class =
            rules->orientations[stirred->berths[bship_bits_lowest(rest)].orientation].ship_class;
        vacancies found;
        int options = find_vacancies(&found, puzzle, ship_class, room);
        bship_berth offer = offers[count++] =
            vacancy_at(&found, bship_random_below(stirred->random, options));
        if (bship_berth_meets(rules, offer, taken.word))
            return;
        taken = bitboard_or(taken, berth_reach(rules, offer));
    }
    if (bitboard_meets(bitboard_load(puzzle->hits), bitboard_without(room, taken)))
        return;
    for (count = 0; lifted; lifted &= lifted - 1) {
        int ship = bship_bits_lowest(lifted);
        stirred->berths[ship] = offers[count++];
        stirred->reach[ship] = berth_reach(rules, stirred->berths[ship]);
    }
}

void KERNEL(bship_stir)(const bship_puzzle *puzzle, bship_random *random, bship_berth *berths)
{
    chain stirred = {.puzzle = puzzle,
                     .random = random,
                     .count = puzzle->rules->ship_count - puzzle->settled.count,
                     .berths = berths + puzzle->settled.count};
    for (int ship = 0; ship < stirred.count; ship++)
        stirred.reach[ship] = berth_reach(puzzle->rules, stirred.berths[ship]);
    for (int i = 0; i < STEPS_A_SHIP * stirred.count; i++)
        stir_once(&stirred);
}
