#include "strategy/master/aim/evaluation.h"

enum {
    CREDIT_BITS = 14,

    /* These define the features, so the weights must be fitted again if one changes. */
    SURELY_FOUND = BSHIP_CERTAIN / 64, /* A class with fewer unhit ships is no longer hunted. */
    OPEN_PART = 32,          /* Open water has one part in so many of the peak, or more. */
    SCORED_PART = 4,         /* The same for a cell that is worth scoring. */
    WARILY_SCORED_PART = 10, /* And in a wary hunt, which must not pass over pockets. */
    SURELY_WOUNDED = BSHIP_COARSE_CERTAIN / 10,

    /* A blind hit finds no ship, so only its chance counts. This outweighs the noise. */
    BLIND_WEIGHT = 4000,

    /* What an avoidable miss costs, in thirds of a shot. */
    BESIDE_LONG_SHIP = 12, /* The most; a ship of N cells costs N x N + 1. */
    BESIDE_WOUNDED_SHIP = 10,
    MORE_AT_A_CORNER = 4
};

/* What an evaluation knows of the whole board. */
typedef struct {
    bship_evaluation *arrays;
    const bship_belief *belief;
    const bship_wariness *wariness;
    const bship_padded_board *padded;
    const uint64_t *cells;
    int shortest_class;             /* A class, or BSHIP_NONE. */
    int shortness[BSHIP_MAX_SHIPS]; /* Of each class, out of 256: the cube of the ratio of sizes. */
    int singles;
    int32_t most, most_wounded, most_unhit, most_short; /* The peaks of the arrays. */
} eval_context;

static void rank_classes(eval_context *context)
{
    const bship_class *classes = context->padded->rules->classes;
    int count = context->padded->rules->class_count;
    int shortest = BSHIP_MAX_SHIP_SIZE + 1;
    context->shortest_class = BSHIP_NONE;
    for (int c = 0; c < count; c++) {
        const bship_class_candidates *group = &context->belief->unhit[c];
        if (c == context->padded->rules->mine_class)
            continue;
        if (classes[c].size == 1) {
            context->singles = (group->expected + BSHIP_CERTAIN / 2) / BSHIP_CERTAIN;
        } else if (classes[c].size < shortest && group->expected > SURELY_FOUND) {
            shortest = classes[c].size;
            context->shortest_class = c;
        }
    }
    for (int c = 0; c < count; c++) {
        int size = bship_max(classes[c].size, shortest);
        context->shortness[c] =
            classes[c].size > 1 ? 256 * shortest * shortest * shortest / (size * size * size) : 0;
    }
}

/*
 * A miss beside a ship is wasted if the ship would have been sunk first, and its border known for
 * nothing. Long ships are found early, so theirs cost most. A miss at a side at least tells which
 * way the ship lies; one at a corner does not.
 */
static void add_avoidable_misses(const eval_context *context, const bship_candidate *candidate,
                                 int thirds)
{
    const bship_stencil *stencil = bship_stencil_of(context->belief, candidate);
    int32_t third = (candidate->chance >> BSHIP_COARSE_SHIFT) / 3;
    bship_array_add(context->arrays->avoidable, candidate->place, stencil->sides, third * thirds);
    if (context->padded->rules->touch != BSHIP_TOUCH_CORNERS)
        bship_array_add(context->arrays->avoidable, candidate->place, stencil->corners,
                        third * (thirds + (stencil->body.count > 1 ? MORE_AT_A_CORNER : 0)));
}

static void add_unhit_chances(const eval_context *context, int ship_class)
{
    bship_evaluation *arrays = context->arrays;
    const bship_class_candidates *group = &context->belief->unhit[ship_class];
    int size = context->padded->rules->classes[ship_class].size;
    int32_t *chances = size == 1 ? arrays->single : arrays->scratch;
    if (group->first == group->end || ship_class == context->padded->rules->mine_class)
        return;
    bship_array_clear(context->padded, chances);
    for (const bship_candidate *candidate = group->first; candidate < group->end; candidate++) {
        bship_array_add(chances, candidate->place,
                        bship_stencil_of(context->belief, candidate)->body,
                        candidate->chance >> BSHIP_COARSE_SHIFT);
        if (context->belief->apart)
            add_avoidable_misses(context, candidate, bship_min(size * size + 1, BESIDE_LONG_SHIP));
    }
    int64_t shortness = context->shortness[ship_class];
    for (int place = 0, places = context->padded->places; place < places; place++) {
        arrays->unhit[place] += chances[place];
        arrays->short_ships[place] += (int32_t)(chances[place] * shortness >> 8);
    }
}

static void add_wounded_chances(const eval_context *context, const bship_candidate *candidate)
{
    const bship_rules *rules = context->padded->rules;
    bship_offsets body = bship_stencil_of(context->belief, candidate)->body;
    int32_t chance = candidate->chance >> BSHIP_COARSE_SHIFT;
    if (chance == 0)
        return;
    int intact =
        body.count - bship_berth_count(rules, candidate->berth, context->belief->problem->hits);
    bship_array_add(context->arrays->wounded, candidate->place, body, chance);
    if (bship_berth_meets(rules, candidate->berth, context->belief->probed))
        bship_array_add(context->arrays->pending, candidate->place, body, chance);
    if (intact == 1)
        bship_array_add(context->arrays->sinking, candidate->place, body, chance);
    if (context->belief->apart)
        add_avoidable_misses(context, candidate, BESIDE_WOUNDED_SHIP);
}

static void add_chances(eval_context *context)
{
    bship_evaluation *arrays = context->arrays;
    const bship_rules *rules = context->padded->rules;
    int32_t *const sums[] = {arrays->wounded,    arrays->sinking,      arrays->unhit,
                             arrays->single,     arrays->short_ships,  arrays->avoidable,
                             arrays->open,       arrays->stripe,       arrays->credit,
                             arrays->open_sides, arrays->first_credit, arrays->pending};
    for (int i = 0; i < BSHIP_COUNT_OF(sums); i++)
        bship_array_clear(context->padded, sums[i]);
    for (int c = 0; c < rules->class_count; c++)
        add_unhit_chances(context, c);
    for (const bship_candidate *candidate = context->belief->wounded;
         candidate < context->belief->end; candidate++)
        add_wounded_chances(context, candidate);
    FOR_EACH_CELL (hit, context->belief->problem->hits, rules->words)
        arrays->wounded[context->padded->place_of[hit]] = 0;

    FOR_EACH_CELL (cell, context->cells, rules->words) {
        int place = context->padded->place_of[cell];
        context->most = bship_max(context->most, arrays->unhit[place] + arrays->wounded[place]);
        context->most_wounded = bship_max(context->most_wounded, arrays->wounded[place]);
        context->most_unhit = bship_max(context->most_unhit, arrays->unhit[place]);
    }
    /* Credit is scaled by this peak, and also goes to cells that were fired at blind. */
    for (int place = 0; place < context->padded->places; place++)
        context->most_short = bship_max(context->most_short, arrays->short_ships[place]);
}

static void find_open_water(const eval_context *context)
{
    bship_evaluation *arrays = context->arrays;
    const bship_padded_board *padded = context->padded;
    for (int place = 0; place < padded->places; place++)
        arrays->open[place] = arrays->short_ships[place] > context->most_short / OPEN_PART;
    for (int place = padded->stride; place < padded->places - padded->stride; place++)
        arrays->open_sides[place] =
            arrays->open[place] * bship_array_sides(padded, arrays->open, place);
}

/*
 * Every Nth diagonal meets every berth of a straight ship of N cells, and every second one meets
 * any ship. Picks the stripes whose open cells are best on average: mostly, those that need fewest.
 */
static void choose_stripes(const eval_context *context, bship_random *random)
{
    enum { DIAGONALS = 2 * BSHIP_MAX_SIDE };
    const bship_rules *rules = context->padded->rules;
    const bship_class *shortest_class = &rules->classes[context->shortest_class];
    const bship_polyomino *last = &rules->orientations[shortest_class->end - 1].shape;
    int period = bship_min(last->width, last->height) == 1 ? shortest_class->size : 2;
    int64_t chances[2][DIAGONALS] = {{0}};
    int open[2][DIAGONALS] = {{0}};
    for (int row = 0; row < rules->rows; row++)
        for (int column = 0; column < rules->columns; column++) {
            int place = context->padded->place_of[row * rules->columns + column];
            for (int slant = 0; slant < 2; slant++) {
                int diagonal = row + (slant ? rules->columns - 1 - column : column);
                chances[slant][diagonal] += context->arrays->short_ships[place];
                open[slant][diagonal] += context->arrays->open[place];
            }
        }

    int64_t best = -1;
    int chosen = 0;
    for (int choice = 0; choice < 2 * period; choice++) {
        int64_t sum = 0;
        int count = 0;
        for (int diagonal = choice / 2; diagonal < rules->rows + rules->columns;
             diagonal += period) {
            sum += chances[choice % 2][diagonal];
            count += open[choice % 2][diagonal];
        }
        int64_t merit = sum / bship_max(count, 1) * 256 + bship_random_below(random, 256);
        if (merit > best) {
            best = merit;
            chosen = choice;
        }
    }

    for (int row = 0; row < rules->rows; row++)
        for (int along = (chosen / 2 + row * (period - 1)) % period; along < rules->columns;
             along += period) {
            int column = chosen % 2 ? rules->columns - 1 - along : along;
            context->arrays->stripe[context->padded->place_of[row * rules->columns + column]] = 1;
        }
}

/* Multiplying by this, in part_of(), divides by the peak. */
static int64_t per(int32_t peak, int unit)
{
    return ((int64_t)unit << 26) / bship_max(peak, 64);
}

static int32_t part_of(int32_t value, int64_t per_peak)
{
    return (int32_t)(value * per_peak >> 26);
}

/*
 * One shot is enough to find a ship, so its cells should not each take the whole credit for a
 * berth. Each berth is shared among its cells by the squares of their credit in the round before.
 * Round by round, the credit gathers in a few cells that between them cover all the berths.
 */
static void assign_cover_credit(const eval_context *context, int rounds)
{
    bship_evaluation *arrays = context->arrays;
    int places = context->padded->places;
    int64_t per_short = per(context->most_short, 1 << CREDIT_BITS);
    for (int place = 0; place < places; place++)
        arrays->credit[place] =
            part_of(arrays->short_ships[place], per_short) * (2 + arrays->stripe[place]) / 2;

    for (int round = 0; round < rounds; round++) {
        for (int place = 0; place < places; place++) {
            arrays->scratch[place] = 1 + (arrays->credit[place] * arrays->credit[place] >> 16);
            arrays->credit[place] = 0;
        }
        for (int c = 0; c < context->padded->rules->class_count; c++) {
            const bship_class_candidates *group = &context->belief->unhit[c];
            int64_t worth = per_short * context->shortness[c] >> 8;
            for (const bship_candidate *candidate = group->first; worth && candidate < group->end;
                 candidate++) {
                bship_offsets body = bship_stencil_of(context->belief, candidate)->body;
                int32_t amount = part_of(candidate->chance >> BSHIP_COARSE_SHIFT, worth)
                                 << CREDIT_BITS;
                int32_t squares = bship_array_sum(arrays->scratch, candidate->place, body);
                bship_array_add(arrays->credit, candidate->place, body,
                                amount / bship_max(squares, 1));
            }
        }
        for (int place = 0; place < places; place++)
            arrays->credit[place] = arrays->credit[place] * arrays->scratch[place] >> CREDIT_BITS;
        if (round == 0)
            memcpy(arrays->first_credit, arrays->credit, (size_t)places * sizeof *arrays->credit);
    }
}

static int32_t log_feature(int32_t value, int32_t standard)
{
    return (bship_log_of((uint64_t)value) - bship_log_of((uint64_t)standard)) /
           (BSHIP_LOG_ONE / BSHIP_FEATURE_UNIT);
}

static void add_wary_features(const eval_context *context, int place, bship_features *features)
{
    enum { UNIT = BSHIP_FEATURE_UNIT };
    _Static_assert(UNIT == (int)BSHIP_WARY_UNIT, "one scale");
    const bship_wariness *wariness = context->wariness;
    int sides = wariness->walled_sides[place];
    features->walled_sides = sides * UNIT;
    features->walled_corners = bship_array_corners(context->padded, wariness->walls, place) * UNIT;
    features->cornered = (sides > 1) * UNIT;
    features->near_walls =
        bship_array_sides(context->padded, wariness->walled_sides, place) * UNIT / 2;
    features->short_by_walls = sides * features->short_ships;
    features->edge_hits_by_walls = sides * wariness->edge_hits;
    features->tilt = 2 * wariness->tilt[place];
    features->grain = wariness->grain[place];
    features->wall_tilt = sides * wariness->wall_tilt;
}

static bship_features weights_of(int weight_set, int wariness)
{
    bship_features weights = bship_feature_weights[weight_set];
    const bship_features *wary = &bship_wary_weights[weight_set % BSHIP_WARY_SETS];
    for (int i = 0; i < BSHIP_FEATURES && wariness > 0; i++)
        weights.all[i] += wary->all[i] * wariness / BSHIP_FULL_WARINESS;
    return weights;
}

static void score_cells(const eval_context *context)
{
    enum { UNIT = BSHIP_FEATURE_UNIT, PER_CREDIT = (1 << CREDIT_BITS) / UNIT };
    bship_evaluation *at = context->arrays;
    const bship_padded_board *padded = context->padded;
    int64_t per_most = per(context->most, UNIT);
    int64_t per_unhit = per(context->most_unhit, UNIT);
    int64_t per_short = per(context->most_short, UNIT);
    const int32_t *called = context->belief->called;
    int wariness = context->wariness->degree;
    bool wary_hunt = wariness > 0 && !(at->weight_set & BSHIP_WHILE_WOUNDED);
    /* In a salvo, a wounded ship may be left until the shots at it are answered. */
    int32_t least_unhit = (context->belief->shots > 1 ? context->most_unhit : context->most) /
                          (wary_hunt ? WARILY_SCORED_PART : SCORED_PART);
    bship_features weights = weights_of(at->weight_set, wariness);
    if (bship_fires_blind(padded->rules)) {
        weights = (bship_features){.log_chance = BLIND_WEIGHT};
        least_unhit = 0;
    }

    FOR_EACH_CELL (cell, context->cells, padded->rules->words) {
        int place = padded->place_of[cell];
        int32_t chance = at->unhit[place] + at->wounded[place];
        if (chance <=
            (at->unhit[place] > at->wounded[place] ? least_unhit : context->most / SCORED_PART))
            continue;
        int32_t miss =
            bship_max(BSHIP_COARSE_CERTAIN - at->wounded[place], 0) + BSHIP_COARSE_CERTAIN / 64;
        int32_t single = part_of(at->single[place], per_unhit);
        int32_t longer = part_of(at->unhit[place], per_unhit) - single;
        bship_scored_cell *scored = &at->cells[at->count++];
        scored->features = (bship_features){
            .log_chance = log_feature(chance, context->most),
            .log_avoidable = log_feature(miss + at->avoidable[place], BSHIP_COARSE_CERTAIN),
            .wounded = part_of(at->wounded[place], per_most),
            .sinking = part_of(at->sinking[place], per_most),
            .unhit = part_of(at->unhit[place], per_most),
            .short_ships = part_of(at->short_ships[place], per_short),
            .single = single,
            .many_singles = single * bship_min(context->singles, 4),
            .stripe = at->stripe[place] * UNIT,
            .first_credit = at->first_credit[place] / PER_CREDIT,
            .last_credit = at->credit[place] / PER_CREDIT,
            .open_sides = at->open_sides[place] * UNIT,
            .open_corners = bship_array_corners(padded, at->open, place) * UNIT,
            .short_sides = part_of(bship_array_sides(padded, at->short_ships, place), per_short),
            .short_corners =
                part_of(bship_array_corners(padded, at->short_ships, place), per_short),
            .through_routes = bship_array_sides(padded, at->open_sides, place) * UNIT / 4,
            .ways_on = longer * at->open_sides[place],
            .unhit_sides = part_of(bship_array_sides(padded, at->unhit, place), per_unhit),
            .unhit_corners = part_of(bship_array_corners(padded, at->unhit, place), per_unhit),
            .wounded_sides = part_of(bship_array_sides(padded, at->wounded, place), per_most),
            .single_sides = part_of(bship_array_sides(padded, at->single, place), per_unhit),
            .single_corners = part_of(bship_array_corners(padded, at->single, place), per_unhit),
            .pending = part_of(at->pending[place], per_most),
            .pending_miss = at->pending[place] ? miss / (BSHIP_COARSE_CERTAIN / UNIT) : 0,
            .called_sides = bship_array_sides(padded, called, place) / (BSHIP_CERTAIN / UNIT),
            .called_corners = bship_array_corners(padded, called, place) / (BSHIP_CERTAIN / UNIT)};
        if (wariness > 0)
            add_wary_features(context, place, &scored->features);

        /* Only a false chart gives a feature more than 16 bits, and the sum must not overflow. */
        int32_t score = 0;
        for (int i = 0; i < BSHIP_FEATURES; i++)
            score += (int16_t)scored->features.all[i] * weights.all[i];
        scored->cell = cell;
        scored->score = score;
    }
}

static int weight_set_of(const eval_context *context)
{
    int hunt = context->belief->apart ? BSHIP_HUNT_APART : BSHIP_HUNT_TOUCHING;
    if (context->singles > 0)
        hunt = context->shortest_class == BSHIP_NONE ? BSHIP_HUNT_ONLY_SINGLES
                                                     : BSHIP_HUNT_WITH_SINGLES;
    int salvo = context->padded->rules->salvo > 0 ? BSHIP_IN_FIXED_SALVO : BSHIP_IN_SHRINKING_SALVO;
    return hunt + (context->most_wounded > SURELY_WOUNDED ? BSHIP_WHILE_WOUNDED : 0) +
           (context->belief->shots > 1 ? salvo : 0);
}

void bship_evaluate(bship_evaluation *evaluation, const bship_belief *belief,
                    const bship_wariness *wariness, const uint64_t *cells, int rounds,
                    bship_random *random)
{
    eval_context context = {.arrays = evaluation,
                            .belief = belief,
                            .wariness = wariness,
                            .padded = belief->padded,
                            .cells = cells};
    rank_classes(&context);
    add_chances(&context);
    if (context.shortest_class != BSHIP_NONE) {
        find_open_water(&context);
        choose_stripes(&context, random);
        assign_cover_credit(&context, rounds);
    }
    evaluation->weight_set = weight_set_of(&context);
    evaluation->count = 0;
    score_cells(&context);
}
