/*
 * See estimate.h. On a crowded board most layouts keep ships in snug berths, which waste little
 * room, and weights would vary wildly if those were not favoured. Trial runs find by how much.
 */

#include "odds/estimate.h"
#include "odds/room.h"

enum {
    EVEN_TILT = 4,
    MOST_TILT = 32 * EVEN_TILT,
    TRIALS = 2,
    TRIAL_SHARE = 24,
    FEWEST_SAMPLES = 64,
    MOST_TRIAL_SAMPLES = 4000,
    /* Precision is worth no more than that of so many uniform samples, or one for so many ticks. */
    AMPLE_SAMPLES = 25000,
    TICKS_A_USEFUL_SAMPLE = 40000,
    /* A berth that explains one more hit is this much likelier, up to a point. */
    BITS_A_HIT = 3,
    MOST_HITS_WEIGHED = 4,
};

/* How often the ships of a class lay snugly in a trial: as drawn, and as weighed. */
typedef struct {
    double drawn, weighed;
} snugness;

typedef struct {
    const bship_puzzle *puzzle;
    bship_budget *budget;
    bship_random random;
    bitboard *snug; /* Anchors, for each orientation. */
    int tilt[BSHIP_MAX_SHIPS];
    snugness found[BSHIP_MAX_SHIPS][2];
    int loose_from;
    bship_draft draft;
} sampler;

static void find_snug_berths(sampler *run)
{
    const bship_puzzle *puzzle = run->puzzle;
    const bship_rules *rules = puzzle->rules;
    bitboard usable = usable_room(puzzle, &puzzle->settled);
    for (int o = 0; o < rules->orientation_count; o++) {
        int16_t taken[BSHIP_MAX_CELLS];
        int most = 0;
        FOR_EACH_CELL (anchor, puzzle->anchors[o], rules->words) {
            taken[anchor] = (int16_t)bitboard_count(
                bitboard_and(berth_reach(rules, bship_berth_at(o, anchor)), usable));
            most = bship_max(most, taken[anchor]);
        }
        FOR_EACH_CELL (anchor, puzzle->anchors[o], rules->words)
            if (taken[anchor] * 4 < most * 3)
                bship_cells_add(run->snug[o].word, anchor);
    }
}

static int cover_tickets(const sampler *run, bship_berth berth)
{
    const bship_rules *rules = run->puzzle->rules;
    int hits = 0;
    for (int i = 0; i < bship_berth_size(rules, berth); i++)
        hits += bship_cells_has(run->puzzle->hits, bship_berth_cell(rules, berth, i));
    return run->draft.left[rules->orientations[berth.orientation].ship_class]
           << BITS_A_HIT * (bship_min(hits, MOST_HITS_WEIGHED) - 1);
}

/* Each of these returns one over the chance of its choices, or 0 at a dead end. */
static double cover_hits(sampler *run)
{
    const bship_puzzle *puzzle = run->puzzle;
    double weight = 1;
    for (int hit; (hit = bship_tightest_hit(puzzle, &run->draft, run->budget)) != BSHIP_NONE;) {
        bship_berth chosen = {0};
        int tickets = 0;
        for (bship_cover cover = {.cell = hit}; bship_cover_next(puzzle, &run->draft, &cover);) {
            int more = cover_tickets(run, cover.berth);
            tickets += more;
            chosen = bship_random_below(&run->random, tickets) < more ? cover.berth : chosen;
        }
        bship_spend(run->budget, 2 * (int64_t)bship_cover_cost(puzzle->rules));
        if (tickets == 0)
            return 0;
        weight *= (double)tickets / cover_tickets(run, chosen);
        bship_draft_push(&run->draft, puzzle->rules, chosen);
    }
    return weight;
}

static bool is_snug(const sampler *run, bship_berth berth)
{
    return bship_cells_has(run->snug[berth.orientation].word, berth.anchor);
}

static double place_loose_ship(sampler *run, int ship_class, bitboard room, bship_berth *berth)
{
    vacancies found[2];
    int all = find_vacancies(&found[0], run->puzzle, ship_class, room);
    if (all == 0)
        return 0;
    int snug = 0;
    found[1].first = found[0].first;
    found[1].count = found[0].count;
    for (int i = 0; i < found[0].count; i++) {
        found[1].before[i] = snug;
        found[1].anchors[i] = bitboard_and(found[0].anchors[i], run->snug[found[0].first + i]);
        snug += bitboard_count(found[1].anchors[i]);
    }
    /* Every berth has the even number of tickets, and a snug one has some more. */
    int extra = run->tilt[ship_class] - EVEN_TILT;
    int tickets = all * EVEN_TILT + snug * extra;
    bool among_snug = bship_random_below(&run->random, tickets) >= all * EVEN_TILT;
    *berth =
        vacancy_at(&found[among_snug], bship_random_below(&run->random, among_snug ? snug : all));
    return (double)tickets / (EVEN_TILT + is_snug(run, *berth) * extra);
}

/* Leaves the layout in the berths of the draft. */
static double draw_layout(sampler *run)
{
    const bship_puzzle *puzzle = run->puzzle;
    const bship_rules *rules = puzzle->rules;
    bship_draft_start(&run->draft, puzzle);
    double weight = cover_hits(run);
    bitboard room = room_left(rules, &run->draft);
    bship_berth *berth = &run->draft.berths[run->loose_from = run->draft.count];
    for (int i = 0; i < rules->class_count; i++) {
        int ship_class = puzzle->by_size[i];
        /* Ships of one class reach a layout in any order. */
        for (int left = run->draft.left[ship_class]; left > 0 && weight > 0; left--) {
            weight *= place_loose_ship(run, ship_class, room, berth) / left;
            bship_spend(run->budget, vacancies_cost(rules, ship_class));
            if (weight > 0)
                room = bitboard_without(room, berth_reach(rules, *berth++));
        }
    }
    return weight;
}

static void add_moments(bship_moments *moments, double weight)
{
    moments->weight += weight;
    moments->square += weight * weight;
}

/* In the sample's unit. */
static double weigh_layout(sampler *run, bship_sample *sample)
{
    double weight = draw_layout(run);
    sample->samples++;
    if (weight == 0)
        return 0;
    if (sample->unit == 0)
        sample->unit = weight;
    add_moments(&sample->all, weight / sample->unit);
    return weight / sample->unit;
}

static void adjust_tilts(sampler *run)
{
    for (int c = 0; c < run->puzzle->rules->class_count; c++) {
        snugness plain = run->found[c][false];
        snugness snug = run->found[c][true];
        if (plain.weighed == 0 || snug.weighed == 0)
            continue;
        double tilt = run->tilt[c] * (snug.weighed / plain.weighed) / (snug.drawn / plain.drawn);
        run->tilt[c] = tilt > MOST_TILT ? MOST_TILT : bship_max((int)(tilt + 0.5), EVEN_TILT);
    }
}

static bship_sample run_trial(sampler *run, int64_t ticks)
{
    const bship_rules *rules = run->puzzle->rules;
    bship_sample trial = {0};
    int64_t end = run->budget->ticks - ticks;
    memset(run->found, 0, sizeof run->found);
    while (trial.samples < FEWEST_SAMPLES ||
           (run->budget->ticks > end && trial.samples < MOST_TRIAL_SAMPLES)) {
        double weight = weigh_layout(run, &trial);
        for (int ship = run->loose_from; weight > 0 && ship < rules->ship_count; ship++) {
            bship_berth berth = run->draft.berths[ship];
            snugness *found =
                &run->found[rules->orientations[berth.orientation].ship_class][is_snug(run, berth)];
            found->drawn += 1;
            found->weighed += weight;
        }
    }
    adjust_tilts(run);
    return trial;
}

/* The number is fixed beforehand, since stopping on what the samples show would bias them. */
static int64_t samples_to_take(sampler *run)
{
    int64_t whole = run->budget->ticks;
    bship_sample trial = {0};
    int64_t cost = 1;
    for (int i = 0; i < TRIALS; i++) {
        int64_t before = run->budget->ticks;
        trial = run_trial(run, whole / TRIAL_SHARE);
        cost = (before - run->budget->ticks) / trial.samples + 1;
    }
    int64_t samples = run->budget->ticks / cost;
    if (trial.all.weight > 0) {
        double worth =
            trial.all.weight * trial.all.weight / trial.all.square / (double)trial.samples;
        int64_t useful = whole / TICKS_A_USEFUL_SAMPLE;
        double ample = (double)(useful > AMPLE_SAMPLES ? useful : AMPLE_SAMPLES) / worth;
        samples = ample < (double)samples ? (int64_t)ample : samples;
    }
    return samples > FEWEST_SAMPLES ? samples : FEWEST_SAMPLES;
}

bship_status KERNEL(bship_estimate)(const bship_puzzle *puzzle, bship_budget *budget, uint64_t seed,
                                    bship_sample *sample)
{
    const bship_rules *rules = puzzle->rules;
    const bship_allocator *allocator = bship_rules_allocator(rules);
    sampler *run = bship_allocate_zeroed(allocator, sizeof *run + (size_t)rules->orientation_count *
                                                                      sizeof(bitboard));
    if (!run)
        return BSHIP_ERROR_MEMORY;
    run->puzzle = puzzle;
    run->budget = budget;
    run->random.state = bship_scramble(seed);
    run->snug = bship_inside(run, sizeof *run);
    for (int c = 0; c < rules->class_count; c++)
        run->tilt[c] = EVEN_TILT;
    find_snug_berths(run);

    for (int64_t samples = samples_to_take(run); samples > 0; samples--) {
        double weight = weigh_layout(run, sample);
        for (int ship = puzzle->settled.count; weight > 0 && ship < rules->ship_count; ship++) {
            bship_berth berth = run->draft.berths[ship];
            add_moments(&sample->berths[berth.orientation * rules->cells + berth.anchor], weight);
        }
    }
    bship_release(allocator, run);
    return BSHIP_OK;
}
