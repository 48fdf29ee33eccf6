/*
 * Placing the loose ships of many tries abreast, for kernels only; see estimate.h.
 *
 * On a crowded board most layouts come from the few tries that waste little room. So before each
 * ship the tries are drawn afresh: promising ones are split and poor ones dropped, with weights
 * that make up for it on average.
 */

#ifndef BSHIP_ODDS_ABREAST_H
#define BSHIP_ODDS_ABREAST_H

#include "base/bundle.h"
#include "odds/estimate.h"
#include "odds/room.h"

enum { ABREAST = 512, STARTING_TRIES = 8 };

typedef struct {
    int berth;  /* By orientation and anchor. */
    int parent; /* The try of the step before that this one goes on from. */
} footstep;

typedef struct {
    bitboard rooms[ABREAST];
    double weights[ABREAST];
} generation;

typedef struct {
    const bship_puzzle *puzzle;
    bship_budget *budget;
    bship_random random;
    bship_sample *sample;
    bitboard *reaches; /* By orientation and anchor; each is empty until it is needed. */

    int count;
    double layouts; /* Each try stands for its weight times this. */
    generation *now, *next, generations[2];

    int berths[ABREAST];          /* How many the next ship has in each room, */
    bitboard (*anchors)[ABREAST]; /* and where, for each of its orientations. */
    int step_count;
    footstep (*steps)[ABREAST]; /* For each ship placed. */
} abreast;

static inline double random_fraction(bship_random *random)
{
    return (double)(bship_random_next(random) >> 11) * 0x1p-53;
}

static inline void advance(abreast *tries)
{
    generation *past = tries->now;
    tries->now = tries->next;
    tries->next = past;
}

/* From the ship's last cell back to its anchor. It is in one piece, so no gap is as long as 64. */
static inline void find_anchors_abreast(const abreast *tries, int orientation, bitboard *anchors)
{
    const bship_orientation *lying = &tries->puzzle->rules->orientations[orientation];
    const bitboard *rooms = tries->now->rooms;
    const bitboard *found = rooms;
    int count = tries->count;
    for (int cell = lying->shape.size - 1; cell > 0; cell--, found = anchors) {
        int gap = lying->offsets[cell] - lying->offsets[cell - 1];
        for (int i = 0; i < count; i += BUNDLE_SIZE)
            bundle_store(&anchors[i], bundle_and(bundle_load(&rooms[i]),
                                                 bundle_earlier(bundle_load(&found[i]), gap, gap)));
    }
    bitboard surviving = bitboard_load(tries->puzzle->anchors[orientation]);
    for (int i = 0, gap = lying->offsets[0]; i < count; i += BUNDLE_SIZE)
        bundle_store(&anchors[i], bundle_and(bundle_of(surviving, surviving),
                                             bundle_earlier(bundle_load(&found[i]), gap, gap)));
}

/*
 * Turns weights into prospects, and what is left of each into the weight of a copy. Each cell of
 * room that a try lacks costs the later ships berths, the more so the more cells they have.
 */
static inline void weigh_prospects(abreast *tries, int cells_to_come, double *prospects)
{
    int rooms[ABREAST];
    int least = BSHIP_MAX_CELLS;
    int most = 0;
    for (int i = 0; i < tries->count; i++) {
        rooms[i] = bitboard_count(tries->now->rooms[i]);
        least = bship_min(least, rooms[i]);
        most = bship_max(most, rooms[i]);
    }
    double handicaps[BSHIP_MAX_CELLS + 1];
    double a_cell = 1 + cells_to_come / (most + 1.0);
    handicaps[most] = 1;
    for (int room = most; room > least; room--)
        handicaps[room - 1] = handicaps[room] * a_cell;
    for (int i = 0; i < tries->count; i++) {
        prospects[i] = tries->now->weights[i] * tries->berths[i] / handicaps[rooms[i]];
        tries->now->weights[i] = handicaps[rooms[i]];
    }
}

/* Draws as many tries again, each in proportion to its prospects. False if none has any. */
static inline bool draw_parents(abreast *tries, int cells_to_come, footstep *steps)
{
    double *reached = tries->next->weights;
    double total = 0;
    int last = 0;
    weigh_prospects(tries, cells_to_come, reached);
    for (int i = 0; i < tries->count; i++) {
        double prospect = reached[i];
        reached[i] = total;
        total += prospect;
        last = tries->berths[i] > 0 ? i : last;
    }
    if (total == 0)
        return false;
    tries->layouts *= total / tries->count;

    /* Each try marks where its share begins; the mark of one with no share is overwritten. */
    int begins[ABREAST + 2] = {0};
    double scale = tries->count / total;
    double offset = random_fraction(&tries->random);
    for (int i = 0; i <= last; i++)
        begins[(int)(reached[i] * scale + offset)] = i;
    for (int i = 0, parent = 0; i < tries->count; i++)
        steps[i].parent = parent = bship_max(parent, begins[i]);
    return true;
}

/* Gives each try the room of its parent, less the reach of any berth there. */
BSHIP_SPECIALISED void draw_berths(abreast *tries, int first, int turns, footstep *steps)
{
    const bship_rules *rules = tries->puzzle->rules;
    const generation *now = tries->now;
    generation *next = tries->next;
    bitboard(*anchors)[ABREAST] = tries->anchors;
    bitboard *reaches = tries->reaches;
    uint64_t chance = bship_random_next(&tries->random);
    for (int i = 0, count = tries->count, cells = rules->cells; i < count; i++) {
        int parent = steps[i].parent;
        int rank = bship_random_roughly_below(&chance, tries->berths[parent]);
        int turn = 0;
        for (int tried = 1; tried < turns; tried++) {
            int passed = bitboard_count(anchors[turn][parent]);
            bool onward = rank >= passed;
            rank -= passed & -(int)onward;
            turn += onward;
        }
        int anchor = bitboard_select(anchors[turn][parent], rank);
        bitboard *reach = &reaches[steps[i].berth = (first + turn) * cells + anchor];
        if (!bitboard_any(*reach))
            *reach = berth_reach(rules, bship_berth_at(first + turn, anchor));
        next->rooms[i] = bitboard_without(now->rooms[parent], *reach);
        next->weights[i] = now->weights[parent];
    }
    advance(tries);
}

/* `turns` is the number of the class's orientations, which a caller may know as a constant. */
BSHIP_SPECIALISED bool place_abreast(abreast *tries, int first, int turns, int cells_to_come)
{
    footstep *steps = tries->steps[tries->step_count++];
    bitboard(*anchors)[ABREAST] = tries->anchors;
    for (int turn = 0; turn < turns; turn++)
        find_anchors_abreast(tries, first + turn, anchors[turn]);
    for (int i = 0, count = tries->count; i < count; i++) {
        int berths = bitboard_count(anchors[0][i]);
        for (int turn = 1; turn < turns; turn++)
            berths += bitboard_count(anchors[turn][i]);
        tries->berths[i] = berths;
    }
    if (!draw_parents(tries, cells_to_come, steps))
        return false;
    draw_berths(tries, first, turns, steps);
    return true;
}

/* Hands the weights back from child to parent, and credits each berth on the way. */
static inline void credit_steps(abreast *tries)
{
    bship_sample *sample = tries->sample;
    if (sample->unit == 0)
        sample->unit = tries->layouts * tries->now->weights[0];
    for (int i = 0; i < tries->count; i++)
        tries->now->weights[i] *= tries->layouts / sample->unit;
    for (int step = tries->step_count; step-- > 0; advance(tries)) {
        memset(tries->next->weights, 0, (size_t)tries->count * sizeof(double));
        for (int i = 0; i < tries->count; i++) {
            footstep taken = tries->steps[step][i];
            sample->berths[taken.berth] += tries->now->weights[i];
            tries->next->weights[taken.parent] += tries->now->weights[i];
        }
    }
}

/* The ticks that it takes to place one ship in one try, as measured. */
static inline int step_cost(const bship_rules *rules, int ship_class)
{
    int alone = vacancies_cost(rules, ship_class);
    return rules->cells > BSHIP_NARROW_CELLS ? 40 + alone / 2 : 8 + alone / 6;
}

/*
 * Places the `loose` ships in each of the rooms. Each weight then becomes that of the layouts which
 * the try led to, in the sample's unit. False if there were none at all.
 */
static inline bool place_loose_ships(abreast *tries, uint64_t loose)
{
    const bship_rules *rules = tries->puzzle->rules;
    int cells_to_come = 0;
    for (int c = 0; c < rules->class_count; c++)
        cells_to_come += word_count(loose & rules->classes[c].ships) * rules->classes[c].size;
    tries->layouts = 1;
    tries->step_count = 0;
    for (int i = 0; i < rules->class_count; i++) {
        const bship_class *ships = &rules->classes[tries->puzzle->by_size[i]];
        int turns = ships->end - ships->first;
        int ticks = step_cost(rules, tries->puzzle->by_size[i]);
        for (int left = word_count(loose & ships->ships); left > 0; left--) {
            cells_to_come -= ships->size;
            bship_spend(tries->budget, (int64_t)(STARTING_TRIES + tries->count) * ticks);
            if (!(turns == 2 ? place_abreast(tries, ships->first, 2, cells_to_come)
                             : place_abreast(tries, ships->first, turns, cells_to_come)))
                return false;
            /* Ships of one class reach a layout in any order. */
            tries->layouts /= left;
        }
    }
    credit_steps(tries);
    return true;
}

#endif
