/*
 * Placing the unhit ships of a batch of particles; see particle_filter.h.
 *
 * On a crowded board most layouts come from the few particles that waste little room. So before
 * each ship the batch is resampled: a particle gets copies in proportion to its weight, times its
 * free berths, times a guess at what its room is worth later on. The copies' weights divide that
 * guess out again, so the estimate stays unbiased. This is an auxiliary particle filter, with
 * systematic resampling.
 */

enum {
    BATCH_SIZE = 512,  /* Its rooms and anchors stay in the processor's first cache. */
    BATCH_OVERHEAD = 8 /* A step costs as much as this many more particles. */
};

typedef struct {
    int berth;  /* By bship_berth_index(). */
    int parent; /* The particle of the step before that this one goes on from. */
} ancestor;

typedef struct {
    bitboard rooms[BATCH_SIZE];
    double weights[BATCH_SIZE];
} particle_generation;

typedef struct {
    const bship_problem *problem;
    bship_budget *budget;
    bship_random random;
    bship_sample *sample;
    bitboard *reaches; /* By bship_berth_index(); each is empty until it is needed. */

    int count;
    double layouts; /* Each particle stands for its weight times this. */
    particle_generation *now, *next, generations[2];

    int berths[BATCH_SIZE];          /* How many the next ship has in each room, */
    bitboard (*anchors)[BATCH_SIZE]; /* and where, for each of its orientations. */
    int step_count;
    ancestor (*steps)[BATCH_SIZE]; /* For each ship placed. */
} particle_batch;

static inline double random_fraction(bship_random *random)
{
    return (double)(bship_random_next(random) >> 11) * 0x1p-53;
}

static inline void next_generation(particle_batch *batch)
{
    particle_generation *past = batch->now;
    batch->now = batch->next;
    batch->next = past;
}

/* From the ship's last cell back to its anchor. It is in one piece, so no gap is as long as 64. */
static inline void find_batch_anchors(const particle_batch *batch, int orientation,
                                      bitboard *anchors)
{
    const bship_orientation *lying = &batch->problem->rules->orientations[orientation];
    const bitboard *rooms = batch->now->rooms;
    const bitboard *found = rooms;
    int count = batch->count;
    for (int cell = lying->shape.size - 1; cell > 0; cell--, found = anchors) {
        int gap = lying->offsets[cell] - lying->offsets[cell - 1];
        for (int i = 0; i < count; i += VECTOR_BOARDS)
            vector_store(&anchors[i],
                         vector_and(vector_load(&rooms[i]),
                                    vector_shift_down(vector_load(&found[i]), gap, gap)));
    }
    bitboard surviving = bitboard_load(batch->problem->anchors[orientation]);
    for (int i = 0, gap = lying->offsets[0]; i < count; i += VECTOR_BOARDS)
        vector_store(&anchors[i], vector_and(vector_of(surviving, surviving),
                                             vector_shift_down(vector_load(&found[i]), gap, gap)));
}

/*
 * Finds the weights to resample by, and leaves each particle the weight of a copy. Each cell of
 * room that a particle lacks costs the later ships berths, the more so the more cells they have.
 */
static inline void weigh_for_resampling(particle_batch *batch, int cells_to_come,
                                        double *resampling_weights)
{
    int rooms[BATCH_SIZE];
    int least = BSHIP_MAX_CELLS;
    int most = 0;
    for (int i = 0; i < batch->count; i++) {
        rooms[i] = bitboard_count(batch->now->rooms[i]);
        least = bship_min(least, rooms[i]);
        most = bship_max(most, rooms[i]);
    }
    double lookahead[BSHIP_MAX_CELLS + 1];
    double a_cell = 1 + cells_to_come / (most + 1.0);
    lookahead[most] = 1;
    for (int room = most; room > least; room--)
        lookahead[room - 1] = lookahead[room] * a_cell;
    for (int i = 0; i < batch->count; i++) {
        resampling_weights[i] = batch->now->weights[i] * batch->berths[i] / lookahead[rooms[i]];
        batch->now->weights[i] = lookahead[rooms[i]];
    }
}

/* Draws as many particles again, each in proportion to that weight. False if none has any. */
static inline bool resample(particle_batch *batch, int cells_to_come, ancestor *steps)
{
    double *reached = batch->next->weights;
    double total = 0;
    int last = 0;
    weigh_for_resampling(batch, cells_to_come, reached);
    for (int i = 0; i < batch->count; i++) {
        double weight = reached[i];
        reached[i] = total;
        total += weight;
        last = batch->berths[i] > 0 ? i : last;
    }
    if (total == 0)
        return false;
    batch->layouts *= total / batch->count;

    /* Each particle notes where its share begins; the note of one with no share is overwritten. */
    int begins[BATCH_SIZE + 2] = {0};
    double scale = batch->count / total;
    double offset = random_fraction(&batch->random);
    for (int i = 0; i <= last; i++)
        begins[(int)(reached[i] * scale + offset)] = i;
    for (int i = 0, parent = 0; i < batch->count; i++)
        steps[i].parent = parent = bship_max(parent, begins[i]);
    return true;
}

/* Gives each particle the room of its parent, less the reach of any berth there. */
BSHIP_SPECIALISED void draw_berths(particle_batch *batch, int first, int orientations,
                                   ancestor *steps)
{
    const bship_rules *rules = batch->problem->rules;
    const particle_generation *now = batch->now;
    particle_generation *next = batch->next;
    bitboard(*anchors)[BATCH_SIZE] = batch->anchors;
    bitboard *reaches = batch->reaches;
    uint64_t chance = bship_random_next(&batch->random);
    for (int i = 0, count = batch->count, cells = rules->cells; i < count; i++) {
        int parent = steps[i].parent;
        int rank = bship_random_roughly_below(&chance, batch->berths[parent]);
        int orientation = 0;
        for (int tried = 1; tried < orientations; tried++) {
            int passed = bitboard_count(anchors[orientation][parent]);
            bool onward = rank >= passed;
            rank -= passed & -(int)onward;
            orientation += onward;
        }
        int anchor = bitboard_select(anchors[orientation][parent], rank);
        bitboard *reach = &reaches[steps[i].berth = (first + orientation) * cells + anchor];
        if (!bitboard_any(*reach))
            *reach = berth_reach(rules, bship_berth_at(first + orientation, anchor));
        next->rooms[i] = bitboard_without(now->rooms[parent], *reach);
        next->weights[i] = now->weights[parent];
    }
    next_generation(batch);
}

/* `orientations` is how many the class has, which a caller may know as a constant. */
BSHIP_SPECIALISED bool place_one_ship(particle_batch *batch, int first, int orientations,
                                      int cells_to_come)
{
    ancestor *steps = batch->steps[batch->step_count++];
    bitboard(*anchors)[BATCH_SIZE] = batch->anchors;
    for (int orientation = 0; orientation < orientations; orientation++)
        find_batch_anchors(batch, first + orientation, anchors[orientation]);
    for (int i = 0, count = batch->count; i < count; i++) {
        int berths = bitboard_count(anchors[0][i]);
        for (int orientation = 1; orientation < orientations; orientation++)
            berths += bitboard_count(anchors[orientation][i]);
        batch->berths[i] = berths;
    }
    if (!resample(batch, cells_to_come, steps))
        return false;
    draw_berths(batch, first, orientations, steps);
    return true;
}

/* Hands the weights back from child to parent, and credits each berth on the way. */
static inline void credit_steps(particle_batch *batch)
{
    bship_sample *sample = batch->sample;
    if (sample->unit == 0)
        sample->unit = batch->layouts * batch->now->weights[0];
    for (int i = 0; i < batch->count; i++)
        batch->now->weights[i] *= batch->layouts / sample->unit;
    for (int step = batch->step_count; step-- > 0; next_generation(batch)) {
        memset(batch->next->weights, 0, (size_t)batch->count * sizeof(double));
        for (int i = 0; i < batch->count; i++) {
            ancestor taken = batch->steps[step][i];
            sample->berths[taken.berth] += batch->now->weights[i];
            batch->next->weights[taken.parent] += batch->now->weights[i];
        }
    }
}

/*
 * Places the `unhit` ships in each of the rooms. Each weight then becomes that of the layouts which
 * the particle led to, in the sample's unit. False if there were none at all.
 */
static inline bool place_unhit_ships(particle_batch *batch, uint64_t unhit)
{
    const bship_rules *rules = batch->problem->rules;
    int cells_to_come = 0;
    for (int c = 0; c < rules->class_count; c++)
        cells_to_come += word_count(unhit & rules->classes[c].ships) * rules->classes[c].size;
    batch->layouts = 1;
    batch->step_count = 0;
    for (int i = 0; i < rules->class_count; i++) {
        const bship_class *ships = &rules->classes[batch->problem->by_size[i]];
        int orientations = ships->end - ships->first;
        int ticks = bship_cost_particle(rules, batch->problem->by_size[i]);
        for (int left = word_count(unhit & ships->ships); left > 0; left--) {
            cells_to_come -= ships->size;
            bship_spend(batch->budget, (int64_t)(BATCH_OVERHEAD + batch->count) * ticks);
            if (!(orientations == 2
                      ? place_one_ship(batch, ships->first, 2, cells_to_come)
                      : place_one_ship(batch, ships->first, orientations, cells_to_come)))
                return false;
            /* Ships of one class reach a layout in any order. */
            batch->layouts /= left;
        }
    }
    credit_steps(batch);
    return true;
}
