/*
 * The rounds of particle_filter.h. A round shares its particles out among the hit covers, by the
 * chances that earlier rounds have found for their berths (adaptive importance sampling). Those
 * that leave the same ships unhit then go on as one batch.
 */

enum {
    /* Each round is an estimate in itself, and guides the next, which is larger. */
    SMALLEST_ROUND = 64,
    LARGEST_ROUND = 2048,
    /* More particles than this are made only for a caller who raises the limit. */
    AMPLE_PARTICLES = 100000,
    TICKS_A_FURTHER_PARTICLE = 10000,
    /* Before any round, a berth's chance is put at 4 to the power of its hits, in so many parts. */
    MOST_HITS_WEIGHED = 3,
    GUESS_PARTS = 300
};

/* A berth over a hit. With those before it, it covers some of the hits or all. */
typedef struct {
    bship_berth berth;
    int before;
    double weight;
} cover_node;

/* Where a particle stands once the hits are covered. */
typedef struct {
    bitboard room;
    uint64_t unhit; /* A bit a ship. */
    double layouts;
    int cover_node;
} particle_start;

typedef struct {
    particle_batch batch;
    bship_partial_layout partial;
    int start_count, node_count;
    particle_start starts[LARGEST_ROUND];
    cover_node *nodes; /* The first is the root, which has no berth. */
} particle_filter;

static double *berth_weight(const particle_filter *run, bship_berth berth)
{
    return &run->batch.sample->berths[bship_berth_index(run->batch.problem->rules, berth)];
}

/* The chance of a berth over a hit: as seen so far, with a guess added so that none is starved. */
static double cover_chance(const particle_filter *run, bship_berth berth)
{
    const bship_problem *problem = run->batch.problem;
    int hits = bship_berth_count(problem->rules, berth, problem->hits);
    int guess = run->partial.left[bship_berth_class(problem->rules, berth)]
                << 2 * bship_min(hits, MOST_HITS_WEIGHED);
    double so_far = run->batch.sample->weight;
    return (double)guess / GUESS_PARTS + (so_far > 0 ? *berth_weight(run, berth) / so_far : 0);
}

static uint64_t unhit_ships(const bship_rules *rules, const bship_partial_layout *partial)
{
    uint64_t unhit = 0;
    for (int c = 0; c < rules->class_count; c++) {
        uint64_t ships = rules->classes[c].ships;
        for (int placed = partial->left[c]; placed < rules->classes[c].count; placed++)
            ships &= ships - 1;
        unhit |= ships;
    }
    return unhit;
}

/* The chance that a branch is given of a berth, and not of an empty cell. Never quite none. */
static double chance_of_berth(bship_branch branch)
{
    return branch.due == branch.open ? 1 : (branch.due + 0.25) / (branch.open + 0.5);
}

/* Each of the particles stands for so many `layouts`. */
static void cover_hits(particle_filter *run, int particles, double layouts, int before)
{
    const bship_problem *problem = run->batch.problem;
    const bship_rules *rules = problem->rules;
    while (particles > 0) {
        bship_branch branch = bship_next_branch(&run->partial, run->batch.budget);
        if (branch.cell == BSHIP_NONE) {
            particle_start ready = {room_left(problem, bship_partial_taken(&run->partial)),
                                    unhit_ships(rules, &run->partial), layouts, before};
            while (!branch.dead_end && particles-- > 0)
                run->starts[run->start_count++] = ready;
            return;
        }

        double total = 0;
        bship_spend(run->batch.budget, 2 * (int64_t)bship_cost_cover(rules));
        for (bship_cover cover = {.cell = branch.cell}; bship_cover_next(&run->partial, &cover);)
            total += cover_chance(run, cover.berth);
        double covered = total > 0 ? chance_of_berth(branch) : 0;
        double due = random_fraction(&run->batch.random);
        int given = 0;
        for (bship_cover cover = {.cell = branch.cell}; bship_cover_next(&run->partial, &cover);) {
            double chance = covered * cover_chance(run, cover.berth) / total;
            due += chance * particles;
            int share = bship_min((int)due, particles) - given;
            if (share == 0)
                continue;
            given += share;
            run->nodes[run->node_count] = (cover_node){cover.berth, before, 0};
            bship_partial_push(&run->partial, cover.berth);
            cover_hits(run, share, layouts / chance, run->node_count++);
            bship_partial_pop(&run->partial);
        }
        if (!bship_leave_empty(&run->partial, branch))
            return;
        particles -= given;
        layouts /= 1 - covered;
    }
}

/* Takes the first start that is left, with as many of its like as fit in a batch. */
static void finish_batch(particle_filter *run)
{
    particle_batch *batch = &run->batch;
    uint64_t unhit = run->starts[0].unhit;
    int nodes[BATCH_SIZE] = {0};
    int waiting = 0;
    batch->count = 0;
    bship_spend(batch->budget, run->start_count);
    for (int i = 0; i < run->start_count; i++) {
        const particle_start *next = &run->starts[i];
        if (next->unhit != unhit || batch->count == BATCH_SIZE) {
            run->starts[waiting++] = *next;
            continue;
        }
        batch->now->rooms[batch->count] = next->room;
        batch->now->weights[batch->count] = next->layouts;
        nodes[batch->count++] = next->cover_node;
    }
    run->start_count = waiting;

    if (!place_unhit_ships(batch, unhit))
        return;
    for (int i = 0; i < batch->count; i++) {
        run->nodes[nodes[i]].weight += batch->now->weights[i];
        batch->sample->square += batch->now->weights[i] * batch->now->weights[i];
    }
}

static void run_round(particle_filter *run, int particles)
{
    run->nodes[0] = (cover_node){.weight = 0};
    run->node_count = 1;
    bship_partial_start(&run->partial, run->batch.problem);
    cover_hits(run, particles, 1, 0);
    while (run->start_count > 0)
        finish_batch(run);
    for (const cover_node *last = &run->nodes[run->node_count - 1]; last > run->nodes; last--) {
        *berth_weight(run, last->berth) += last->weight;
        run->nodes[last->before].weight += last->weight;
    }
    run->batch.sample->weight += run->nodes[0].weight;
    run->batch.sample->particles += particles;
}

static void run_rounds(particle_filter *run)
{
    const bship_budget *budget = run->batch.budget;
    const bship_sample *sample = run->batch.sample;
    int64_t given = budget->ticks;
    int64_t enough = given / TICKS_A_FURTHER_PARTICLE > AMPLE_PARTICLES
                         ? given / TICKS_A_FURTHER_PARTICLE
                         : AMPLE_PARTICLES;
    for (int particles = SMALLEST_ROUND;
         particles >= SMALLEST_ROUND && sample->particles < enough;) {
        run_round(run, particles);
        int64_t affordable = budget->ticks / ((given - budget->ticks) / sample->particles + 1);
        particles = bship_min(4 * particles, LARGEST_ROUND);
        if (affordable < particles)
            particles = affordable > 0 ? (int)affordable : 0;
    }
}

bship_status KERNEL(bship_particle_filter)(const bship_problem *problem, bship_budget *budget,
                                           uint64_t seed, bship_sample *sample)
{
    const bship_rules *rules = problem->rules;
    int orientations = 0;
    for (int c = 0; c < rules->class_count; c++)
        orientations = bship_max(orientations, rules->classes[c].end - rules->classes[c].first);
    int depth = problem->clue_count > 0
                    ? problem->ships
                    : bship_min(bship_cells_count(problem->hits, rules->words), problem->ships);
    size_t reaches_at = bship_aligned(sizeof(particle_filter));
    size_t anchors_at =
        reaches_at + (size_t)(rules->orientation_count * rules->cells) * sizeof(bitboard);
    size_t steps_at = anchors_at + (size_t)orientations * BATCH_SIZE * sizeof(bitboard);
    size_t nodes_at = steps_at + (size_t)rules->ship_count * BATCH_SIZE * sizeof(ancestor);
    size_t size = nodes_at + (size_t)(depth * LARGEST_ROUND + 1) * sizeof(cover_node);
    if ((int64_t)size > budget->bytes)
        return BSHIP_ERROR_UNDECIDED;
    particle_filter *run = bship_allocate(bship_rules_allocator(rules), size);
    if (!run)
        return BSHIP_ERROR_MEMORY;
    memset(run, 0, steps_at);
    run->batch.reaches = bship_inside(run, reaches_at);
    run->batch.problem = problem;
    run->batch.budget = budget;
    run->batch.random.state = bship_scramble(seed);
    run->batch.sample = sample;
    run->batch.now = &run->batch.generations[0];
    run->batch.next = &run->batch.generations[1];
    run->batch.anchors = bship_inside(run, anchors_at);
    run->batch.steps = bship_inside(run, steps_at);
    run->nodes = bship_inside(run, nodes_at);
    run_rounds(run);
    bship_release(bship_rules_allocator(rules), run);
    return BSHIP_OK;
}
