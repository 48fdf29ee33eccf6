/*
 * See estimate.h. A round shares its tries out among the ways to cover the hits. Those that leave
 * the same ships loose then place them abreast.
 */

#include "odds/abreast.h"

enum {
    /* Each round is an estimate in itself, and guides the next, which is larger. */
    SMALLEST_ROUND = 64,
    LARGEST_ROUND = 2048,
    /* More tries than this are made only for a caller who raises the limit. */
    AMPLE_TRIES = 100000,
    TICKS_A_FURTHER_TRY = 10000,
    MOST_HITS_WEIGHED = 3,
};

/* A berth over a hit. With those before it, it explains some of the hits or all. */
typedef struct {
    bship_berth berth;
    int before;
    double weight;
} premise;

/* Where a try stands once the hits are covered. */
typedef struct {
    bitboard room;
    uint64_t loose; /* A bit a ship. */
    double layouts;
    int premise;
} start;

typedef struct {
    abreast tries;
    bship_draft draft;
    int start_count, premise_count;
    start starts[LARGEST_ROUND];
    premise *premises; /* The first is that of the settled ships. */
} sampler;

static double *berth_weight(const sampler *run, bship_berth berth)
{
    return &run->tries.sample
                ->berths[berth.orientation * run->tries.puzzle->rules->cells + berth.anchor];
}

/* The chance of a berth over a hit: as seen so far, with a guess added so that none is starved. */
static double cover_chance(const sampler *run, bship_berth berth)
{
    const bship_puzzle *puzzle = run->tries.puzzle;
    int hits = bship_berth_count(puzzle->rules, berth, puzzle->hits);
    int guess = run->draft.left[puzzle->rules->orientations[berth.orientation].ship_class]
                << 2 * bship_min(hits, MOST_HITS_WEIGHED);
    double so_far = run->tries.sample->weight;
    return guess / 300.0 + (so_far > 0 ? *berth_weight(run, berth) / so_far : 0);
}

static uint64_t loose_ships(const bship_rules *rules, const bship_draft *draft)
{
    uint64_t loose = 0;
    for (int c = 0; c < rules->class_count; c++) {
        uint64_t ships = rules->classes[c].ships;
        for (int placed = draft->left[c]; placed < rules->classes[c].count; placed++)
            ships &= ships - 1;
        loose |= ships;
    }
    return loose;
}

/* Each of the tries stands for so many `layouts`. */
static void cover_hits(sampler *run, int tries, double layouts, int before)
{
    const bship_puzzle *puzzle = run->tries.puzzle;
    const bship_rules *rules = puzzle->rules;
    int hit = bship_tightest_hit(puzzle, &run->draft, run->tries.budget);
    if (hit == BSHIP_NONE) {
        start ready = {room_left(rules, &run->draft), loose_ships(rules, &run->draft), layouts,
                       before};
        while (tries-- > 0)
            run->starts[run->start_count++] = ready;
        return;
    }

    double total = 0;
    bship_spend(run->tries.budget, 2 * (int64_t)bship_cover_cost(rules));
    for (bship_cover cover = {.cell = hit}; bship_cover_next(puzzle, &run->draft, &cover);)
        total += cover_chance(run, cover.berth);
    double due = random_fraction(&run->tries.random);
    int given = 0;
    for (bship_cover cover = {.cell = hit}; bship_cover_next(puzzle, &run->draft, &cover);) {
        double chance = cover_chance(run, cover.berth) / total;
        due += chance * tries;
        int share = bship_min((int)due, tries) - given;
        if (share == 0)
            continue;
        given += share;
        run->premises[run->premise_count] = (premise){cover.berth, before, 0};
        bship_draft_push(&run->draft, rules, cover.berth);
        cover_hits(run, share, layouts / chance, run->premise_count++);
        bship_draft_pop(&run->draft, rules);
    }
}

/* Takes the first start that is left, with as many of its like as can go abreast. */
static void finish_some(sampler *run)
{
    abreast *tries = &run->tries;
    uint64_t loose = run->starts[0].loose;
    int premises[ABREAST] = {0};
    int waiting = 0;
    tries->count = 0;
    bship_spend(tries->budget, run->start_count);
    for (int i = 0; i < run->start_count; i++) {
        const start *next = &run->starts[i];
        if (next->loose != loose || tries->count == ABREAST) {
            run->starts[waiting++] = *next;
            continue;
        }
        tries->now->rooms[tries->count] = next->room;
        tries->now->weights[tries->count] = next->layouts;
        premises[tries->count++] = next->premise;
    }
    run->start_count = waiting;

    if (!place_loose_ships(tries, loose))
        return;
    for (int i = 0; i < tries->count; i++) {
        run->premises[premises[i]].weight += tries->now->weights[i];
        tries->sample->square += tries->now->weights[i] * tries->now->weights[i];
    }
}

static void play_round(sampler *run, int tries)
{
    run->premises[0] = (premise){.weight = 0};
    run->premise_count = 1;
    cover_hits(run, tries, 1, 0);
    while (run->start_count > 0)
        finish_some(run);
    for (const premise *last = &run->premises[run->premise_count - 1]; last > run->premises;
         last--) {
        *berth_weight(run, last->berth) += last->weight;
        run->premises[last->before].weight += last->weight;
    }
    run->tries.sample->weight += run->premises[0].weight;
    run->tries.sample->tries += tries;
}

static void play_rounds(sampler *run)
{
    const bship_budget *budget = run->tries.budget;
    const bship_sample *sample = run->tries.sample;
    int64_t given = budget->ticks;
    int64_t enough =
        given / TICKS_A_FURTHER_TRY > AMPLE_TRIES ? given / TICKS_A_FURTHER_TRY : AMPLE_TRIES;
    for (int tries = SMALLEST_ROUND; tries >= SMALLEST_ROUND && sample->tries < enough;) {
        play_round(run, tries);
        int64_t affordable = budget->ticks / ((given - budget->ticks) / sample->tries + 1);
        tries = bship_min(4 * tries, LARGEST_ROUND);
        if (affordable < tries)
            tries = affordable > 0 ? (int)affordable : 0;
    }
}

bship_status KERNEL(bship_estimate)(const bship_puzzle *puzzle, bship_budget *budget, uint64_t seed,
                                    bship_sample *sample)
{
    const bship_rules *rules = puzzle->rules;
    int turns = 0;
    for (int c = 0; c < rules->class_count; c++)
        turns = bship_max(turns, rules->classes[c].end - rules->classes[c].first);
    int depth = bship_min(bship_cells_count(puzzle->hits, rules->words), rules->ship_count);
    size_t reaches_at = bship_aligned(sizeof(sampler));
    size_t anchors_at =
        reaches_at + (size_t)(rules->orientation_count * rules->cells) * sizeof(bitboard);
    size_t steps_at = anchors_at + (size_t)turns * ABREAST * sizeof(bitboard);
    size_t premises_at = steps_at + (size_t)rules->ship_count * ABREAST * sizeof(footstep);
    size_t size = premises_at + (size_t)(depth * LARGEST_ROUND + 1) * sizeof(premise);
    if ((int64_t)size > budget->bytes)
        return BSHIP_ERROR_UNDECIDED;
    sampler *run = bship_allocate(bship_rules_allocator(rules), size);
    if (!run)
        return BSHIP_ERROR_MEMORY;
    memset(run, 0, steps_at);
    run->tries.reaches = bship_inside(run, reaches_at);
    run->tries.puzzle = puzzle;
    run->tries.budget = budget;
    run->tries.random.state = bship_scramble(seed);
    run->tries.sample = sample;
    run->tries.now = &run->tries.generations[0];
    run->tries.next = &run->tries.generations[1];
    run->tries.anchors = bship_inside(run, anchors_at);
    run->tries.steps = bship_inside(run, steps_at);
    run->premises = bship_inside(run, premises_at);
    bship_draft_start(&run->draft, puzzle);
    play_rounds(run);
    bship_release(bship_rules_allocator(rules), run);
    return BSHIP_OK;
}
