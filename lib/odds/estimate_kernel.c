/*
 * See estimate.h. Tries are shared out among the ways to cover the hits, and then place their loose
 * ships abreast. On a crowded board most layouts come from the few tries that waste little room, so
 * whenever prospects grow uneven, promising tries are split and poor ones dropped.
 */

#include "odds/estimate.h"
#include "odds/room.h"

enum {
    ABREAST = 256,
    /* Each round is an estimate in itself, and guides the next. */
    FEWEST_ROUNDS = 8,
    SMALLEST_ROUND = 64,
    LARGEST_ROUND = 4096,
    /* More tries than this are made only for a caller who raises the limit. */
    AMPLE_TRIES = 200000,
    TICKS_A_FURTHER_TRY = 5000,
    MOST_HITS_WEIGHED = 3,
};

typedef struct {
    bitboard room;
    double weight;
    int parent; /* The try of the step before that this one goes on from. */
} attempt;

typedef struct {
    bship_berth berth;
    int parent;
} footstep;

typedef struct {
    const bship_puzzle *puzzle;
    bship_budget *budget;
    bship_random random;
    bship_sample *sample;
    bship_draft draft;
    attempt tries[2][ABREAST];
    double prospects[2][ABREAST];
    footstep steps[][ABREAST]; /* For each loose ship. */
} sampler;

static double random_fraction(sampler *run)
{
    return (double)(bship_random_next(&run->random) >> 11) * 0x1p-53;
}

static double *berth_weight(const sampler *run, bship_berth berth)
{
    return &run->sample->berths[berth.orientation * run->puzzle->rules->cells + berth.anchor];
}

/* Places one more ship in each try, and drops those that have no berth for it. Returns the rest. */
BSHIP_SPECIALISED int place_abreast(sampler *run, int count, int ship_class, int turns,
                                    footstep *steps)
{
    const bship_puzzle *puzzle = run->puzzle;
    bship_random random = run->random;
    attempt *tries = run->tries[0];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        vacancies found;
        int options = find_turned_vacancies(&found, puzzle, ship_class, turns, tries[i].room);
        if (options == 0)
            continue;
        bship_berth berth = vacancy_at(&found, bship_random_below(&random, options));
        steps[kept] = (footstep){berth, tries[i].parent};
        tries[kept] = (attempt){bitboard_without(tries[i].room, berth_reach(puzzle->rules, berth)),
                                tries[i].weight * options, kept};
        kept++;
    }
    run->random = random;
    return kept;
}

/* Ships still to come gain berths with each cell of room, the more so the more cells they have. */
static bool prospects_are_uneven(sampler *run, int count, int cells_to_come)
{
    const attempt *tries = run->tries[0];
    int rooms[ABREAST];
    int least = BSHIP_MAX_CELLS;
    int most = 0;
    for (int i = 0; i < count; i++) {
        rooms[i] = bitboard_count(tries[i].room);
        least = bship_min(least, rooms[i]);
        most = bship_max(most, rooms[i]);
    }
    double worth[BSHIP_MAX_CELLS + 1];
    double loss = (double)(most + 1) / (most + 1 + cells_to_come);
    worth[most] = 1;
    for (int room = most; room > least; room--)
        worth[room - 1] = worth[room] * loss;

    double sum = 0;
    double squares = 0;
    for (int i = 0; i < count; i++) {
        double prospect = run->prospects[0][i] = tries[i].weight * worth[rooms[i]];
        sum += prospect;
        squares += prospect * prospect;
    }
    return sum * sum < 0.6 * count * squares;
}

/* Makes `wanted` tries of even prospects, whose weights are on average what they were. */
static int even_out(sampler *run, int count, int wanted)
{
    double share = 0;
    for (int i = 0; i < count; i++)
        share += run->prospects[0][i] / wanted;
    double due = random_fraction(run) * share;
    int made = 0;
    for (int i = 0; i < count; i++) {
        attempt copy = run->tries[0][i];
        copy.weight *= share / run->prospects[0][i];
        for (due -= run->prospects[0][i]; due < 0 && made < wanted; due += share)
            run->tries[1][made++] = copy;
    }
    memcpy(run->tries[0], run->tries[1], (size_t)made * sizeof(attempt));
    return made;
}

/* Credits each berth with the layouts that descend from it. Returns their weight. */
static double credit_steps(sampler *run, int count, const int *counts, int steps, double layouts)
{
    bship_sample *sample = run->sample;
    if (sample->unit == 0)
        sample->unit = layouts * run->tries[0][0].weight;
    double *own = run->prospects[0];
    double *parents = run->prospects[1];
    memset(own, 0, (size_t)counts[steps] * sizeof *own);
    for (int i = 0; i < count; i++)
        own[run->tries[0][i].parent] += run->tries[0][i].weight * (layouts / sample->unit);
    for (; steps > 0; steps--) {
        memset(parents, 0, (size_t)counts[steps - 1] * sizeof *parents);
        for (int i = 0; i < counts[steps]; i++) {
            footstep step = run->steps[steps - 1][i];
            *berth_weight(run, step.berth) += own[i];
            parents[step.parent] += own[i];
        }
        own = parents;
        parents = run->prospects[own == run->prospects[0]];
    }
    double total = 0;
    for (int i = 0; i < counts[0]; i++) {
        total += own[i];
        sample->square += own[i] * own[i];
    }
    sample->weight += total;
    return total;
}

/* Each try starts out standing for so many `layouts`. */
static double place_loose_ships(sampler *run, int wanted, double layouts)
{
    const bship_puzzle *puzzle = run->puzzle;
    const bship_rules *rules = puzzle->rules;
    int cells_to_come = 0;
    for (int c = 0; c < rules->class_count; c++)
        cells_to_come += run->draft.left[c] * rules->classes[c].size;
    for (int i = 0; i < wanted; i++)
        run->tries[0][i] = (attempt){room_left(rules, &run->draft), 1, i};

    int count = wanted;
    int counts[BSHIP_MAX_SHIPS + 1] = {wanted};
    int steps = 0;
    for (int i = 0; i < rules->class_count; i++) {
        int c = puzzle->by_size[i];
        int turns = rules->classes[c].end - rules->classes[c].first;
        for (int left = run->draft.left[c]; left > 0; left--) {
            footstep *taken = run->steps[steps++];
            count = turns == 2 ? place_abreast(run, count, c, 2, taken)
                               : place_abreast(run, count, c, turns, taken);
            bship_spend(run->budget, (int64_t)(wanted + 4) * vacancies_cost(rules, c) / 2);
            if (count == 0)
                return 0;
            counts[steps] = count;
            /* Ships of one class reach a layout in any order. */
            layouts /= left;
            cells_to_come -= rules->classes[c].size;
            if (cells_to_come > 0 && count > 1 && prospects_are_uneven(run, count, cells_to_come))
                count = even_out(run, count, wanted);
        }
    }
    return credit_steps(run, count, counts, steps, layouts);
}

/* The chance of a berth over a hit: as seen so far, with a guess added so that none is starved. */
static double cover_chance(const sampler *run, bship_berth berth, double weight_so_far)
{
    const bship_rules *rules = run->puzzle->rules;
    int hits = bship_berth_count(rules, berth, run->puzzle->hits);
    int guess = run->draft.left[rules->orientations[berth.orientation].ship_class]
                << 2 * bship_min(hits, MOST_HITS_WEIGHED);
    return guess / 1000.0 + (weight_so_far > 0 ? *berth_weight(run, berth) / weight_so_far : 0);
}

static double cover_hits(sampler *run, int tries, double layouts)
{
    const bship_puzzle *puzzle = run->puzzle;
    int hit = bship_tightest_hit(puzzle, &run->draft, run->budget);
    double total = 0;
    for (; hit == BSHIP_NONE && tries > 0; tries -= ABREAST)
        total += place_loose_ships(run, bship_min(tries, ABREAST), layouts);
    if (hit == BSHIP_NONE)
        return total;

    double so_far = run->sample->weight;
    double share = 0;
    bship_spend(run->budget, 2 * (int64_t)bship_cover_cost(puzzle->rules));
    for (bship_cover cover = {.cell = hit}; bship_cover_next(puzzle, &run->draft, &cover);)
        share += cover_chance(run, cover.berth, so_far) / tries;
    double due = random_fraction(run) * share;
    for (bship_cover cover = {.cell = hit}; bship_cover_next(puzzle, &run->draft, &cover);) {
        double chance = cover_chance(run, cover.berth, so_far);
        int given = 0;
        for (due -= chance; due < 0; due += share)
            given++;
        if (given == 0)
            continue;
        bship_draft_push(&run->draft, puzzle->rules, cover.berth);
        double weight = cover_hits(run, given, layouts * share * tries / chance);
        bship_draft_pop(&run->draft, puzzle->rules);
        *berth_weight(run, cover.berth) += weight;
        total += weight;
    }
    return total;
}

static int round_size(const bship_puzzle *puzzle, const bship_budget *budget)
{
    const bship_rules *rules = puzzle->rules;
    int64_t cost =
        1 + bship_cells_count(puzzle->hits, rules->words) * (int64_t)bship_cover_cost(rules);
    for (int c = 0; c < rules->class_count; c++)
        cost += puzzle->settled.left[c] * (int64_t)vacancies_cost(rules, c);
    int64_t tries = budget->ticks / FEWEST_ROUNDS / cost;
    return tries > LARGEST_ROUND ? LARGEST_ROUND : bship_max((int)tries, SMALLEST_ROUND);
}

bship_status KERNEL(bship_estimate)(const bship_puzzle *puzzle, bship_budget *budget, uint64_t seed,
                                    bship_sample *sample)
{
    const bship_allocator *allocator = bship_rules_allocator(puzzle->rules);
    sampler *run = bship_allocate_zeroed(
        allocator, sizeof *run + (size_t)puzzle->rules->ship_count * sizeof *run->steps);
    if (!run)
        return BSHIP_ERROR_MEMORY;
    run->puzzle = puzzle;
    run->budget = budget;
    run->random.state = bship_scramble(seed);
    run->sample = sample;
    bship_draft_start(&run->draft, puzzle);

    int tries = round_size(puzzle, budget);
    int64_t most = budget->ticks / TICKS_A_FURTHER_TRY;
    int64_t before = 0;
    do {
        before = budget->ticks;
        cover_hits(run, tries, 1);
        sample->tries += tries;
    } while (budget->ticks > before - budget->ticks &&
             (sample->tries < AMPLE_TRIES || sample->tries < most));
    bship_release(allocator, run);
    return BSHIP_OK;
}
