#include "strategy/master/appraisal.h"

enum {
    FIELD_SHIFT = 4, /* Fields hold coarser chances, so that even a false chart's sums fit. */
    FIELD_CERTAIN = BSHIP_CERTAIN >> FIELD_SHIFT,
    SHARE_BITS = 14
};

/* What an appraisal knows of the whole board. */
typedef struct {
    bship_appraisal *fields;
    const bship_belief *belief;
    const bship_grid *grid;
    const uint64_t *cells;
    int hardest;                   /* A class, or BSHIP_NONE. */
    int hardness[BSHIP_MAX_SHIPS]; /* Of each class, out of 256. */
    int singles;
    int32_t most, most_wounded, most_loose, most_hard; /* The peaks of the fields. */
} outlook;

static void rank_classes(outlook *view)
{
    const bship_class *classes = view->grid->rules->classes;
    int count = view->grid->rules->class_count;
    int shortest = BSHIP_MAX_SHIP_SIZE + 1;
    view->hardest = BSHIP_NONE;
    for (int c = 0; c < count; c++) {
        const bship_lineup *lineup = &view->belief->loose[c];
        if (classes[c].size == 1) {
            view->singles = (lineup->expected + BSHIP_CERTAIN / 2) / BSHIP_CERTAIN;
        } else if (classes[c].size < shortest && lineup->expected > BSHIP_CERTAIN / 64) {
            shortest = classes[c].size;
            view->hardest = c;
        }
    }
    for (int c = 0; c < count; c++) {
        int size = bship_max(classes[c].size, shortest);
        view->hardness[c] =
            classes[c].size > 1 ? 256 * shortest * shortest * shortest / (size * size * size) : 0;
    }
}

/*
 * A miss beside a ship is wasted if the ship would have been sunk first, and its border known for
 * nothing. Long ships are found early, so theirs cost most. A miss at a side at least tells which
 * way the ship lies; one at a corner does not.
 */
static void tally_waste(const outlook *view, const bship_suspect *suspect, int thirds)
{
    const bship_mould *mould = bship_mould_of(view->belief, suspect);
    int32_t third = (suspect->chance >> FIELD_SHIFT) / 3;
    bship_field_add(view->fields->waste, suspect->spot, mould->sides, third * thirds);
    if (view->grid->rules->touch != BSHIP_TOUCH_CORNERS)
        bship_field_add(view->fields->waste, suspect->spot, mould->corners,
                        third * (thirds + (mould->body.count > 1 ? 4 : 0)));
}

static void tally_loose(const outlook *view, int ship_class)
{
    bship_appraisal *fields = view->fields;
    const bship_lineup *lineup = &view->belief->loose[ship_class];
    int size = view->grid->rules->classes[ship_class].size;
    int32_t *chances = size == 1 ? fields->single : fields->claim;
    if (lineup->first == lineup->end)
        return;
    bship_field_clear(view->grid, chances);
    for (const bship_suspect *suspect = lineup->first; suspect < lineup->end; suspect++) {
        bship_field_add(chances, suspect->spot, bship_mould_of(view->belief, suspect)->body,
                        suspect->chance >> FIELD_SHIFT);
        if (view->belief->apart)
            tally_waste(view, suspect, bship_min(size * size + 1, 12));
    }
    int64_t hardness = view->hardness[ship_class];
    for (int spot = 0, spots = view->grid->spots; spot < spots; spot++) {
        fields->loose[spot] += chances[spot];
        fields->hard[spot] += (int32_t)(chances[spot] * hardness >> 8);
    }
}

static void tally_wounded(const outlook *view, const bship_suspect *suspect)
{
    const bship_rules *rules = view->grid->rules;
    bship_offsets body = bship_mould_of(view->belief, suspect)->body;
    int32_t chance = suspect->chance >> FIELD_SHIFT;
    if (chance == 0)
        return;
    int intact = body.count - bship_berth_count(rules, suspect->berth, view->belief->hits);
    bship_field_add(view->fields->wounded, suspect->spot, body, chance);
    if (bship_berth_meets(rules, suspect->berth, view->belief->probed))
        bship_field_add(view->fields->awaited, suspect->spot, body, chance);
    if (intact == 1)
        bship_field_add(view->fields->sinking, suspect->spot, body, chance);
    if (view->belief->apart)
        tally_waste(view, suspect, 10);
}

static void tally_chances(outlook *view)
{
    bship_appraisal *fields = view->fields;
    const bship_rules *rules = view->grid->rules;
    int32_t *const sums[] = {fields->wounded,    fields->sinking,     fields->loose,
                             fields->single,     fields->hard,        fields->waste,
                             fields->open,       fields->stripe,      fields->share,
                             fields->open_sides, fields->first_share, fields->awaited};
    for (int i = 0; i < BSHIP_COUNT_OF(sums); i++)
        bship_field_clear(view->grid, sums[i]);
    for (int c = 0; c < rules->class_count; c++)
        tally_loose(view, c);
    for (const bship_suspect *suspect = view->belief->wounded; suspect < view->belief->end;
         suspect++)
        tally_wounded(view, suspect);
    FOR_EACH_CELL (hit, view->belief->hits, rules->words)
        fields->wounded[view->grid->spot_of[hit]] = 0;

    FOR_EACH_CELL (cell, view->cells, rules->words) {
        int spot = view->grid->spot_of[cell];
        view->most = bship_max(view->most, fields->loose[spot] + fields->wounded[spot]);
        view->most_wounded = bship_max(view->most_wounded, fields->wounded[spot]);
        view->most_loose = bship_max(view->most_loose, fields->loose[spot]);
        view->most_hard = bship_max(view->most_hard, fields->hard[spot]);
    }
}

static void find_open_water(const outlook *view)
{
    bship_appraisal *fields = view->fields;
    const bship_grid *grid = view->grid;
    for (int spot = 0; spot < grid->spots; spot++)
        fields->open[spot] = fields->hard[spot] > view->most_hard / 32;
    for (int spot = grid->stride; spot < grid->spots - grid->stride; spot++)
        fields->open_sides[spot] = fields->open[spot] * bship_field_sides(grid, fields->open, spot);
}

/*
 * Every Nth diagonal meets every berth of a straight ship of N cells, and every second one meets
 * any ship. Picks the stripes whose open cells are best on average: mostly, those that need fewest.
 */
static void choose_stripes(const outlook *view, bship_random *random)
{
    enum { DIAGONALS = 2 * BSHIP_MAX_SIDE };
    const bship_rules *rules = view->grid->rules;
    const bship_class *hardest = &rules->classes[view->hardest];
    const bship_polyomino *last = &rules->orientations[hardest->end - 1].shape;
    int period = bship_min(last->width, last->height) == 1 ? hardest->size : 2;
    int64_t chances[2][DIAGONALS] = {{0}};
    int open[2][DIAGONALS] = {{0}};
    for (int row = 0; row < rules->rows; row++)
        for (int column = 0; column < rules->columns; column++) {
            int spot = view->grid->spot_of[row * rules->columns + column];
            for (int slant = 0; slant < 2; slant++) {
                int diagonal = row + (slant ? rules->columns - 1 - column : column);
                chances[slant][diagonal] += view->fields->hard[spot];
                open[slant][diagonal] += view->fields->open[spot];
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
            view->fields->stripe[view->grid->spot_of[row * rules->columns + column]] = 1;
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
 * berth. Each berth is shared among its cells by the squares of their shares in the round before.
 * Round by round, the credit gathers in a few cells that between them cover all the berths.
 */
static void share_berths(const outlook *view, int rounds)
{
    bship_appraisal *fields = view->fields;
    int spots = view->grid->spots;
    int64_t per_hard = per(view->most_hard, 1 << SHARE_BITS);
    for (int spot = 0; spot < spots; spot++)
        fields->share[spot] =
            part_of(fields->hard[spot], per_hard) * (2 + fields->stripe[spot]) / 2;

    for (int round = 0; round < rounds; round++) {
        for (int spot = 0; spot < spots; spot++) {
            fields->claim[spot] = 1 + (fields->share[spot] * fields->share[spot] >> 16);
            fields->share[spot] = 0;
        }
        for (int c = 0; c < view->grid->rules->class_count; c++) {
            const bship_lineup *lineup = &view->belief->loose[c];
            int64_t worth = per_hard * view->hardness[c] >> 8;
            for (const bship_suspect *suspect = lineup->first; worth && suspect < lineup->end;
                 suspect++) {
                bship_offsets body = bship_mould_of(view->belief, suspect)->body;
                int32_t credit = part_of(suspect->chance >> FIELD_SHIFT, worth) << SHARE_BITS;
                int32_t claims = bship_field_sum(fields->claim, suspect->spot, body);
                bship_field_add(fields->share, suspect->spot, body, credit / bship_max(claims, 1));
            }
        }
        for (int spot = 0; spot < spots; spot++)
            fields->share[spot] = fields->share[spot] * fields->claim[spot] >> SHARE_BITS;
        if (round == 0)
            memcpy(fields->first_share, fields->share, (size_t)spots * sizeof *fields->share);
    }
}

static int32_t log_term(int32_t value, int32_t standard)
{
    return (bship_log_of((uint64_t)value) - bship_log_of((uint64_t)standard)) /
           (BSHIP_DOUBLING / BSHIP_TERM_UNIT);
}

static void list_candidates(const outlook *view)
{
    enum { UNIT = BSHIP_TERM_UNIT, PER_SHARE = (1 << SHARE_BITS) / UNIT };
    bship_appraisal *at = view->fields;
    const bship_grid *grid = view->grid;
    int64_t per_most = per(view->most, UNIT);
    int64_t per_loose = per(view->most_loose, UNIT);
    int64_t per_hard = per(view->most_hard, UNIT);
    const int32_t *called = view->belief->called;
    /* In a salvo, a wounded ship may be left until the shots at it are answered. */
    int32_t least_loose = (view->belief->shots > 1 ? view->most_loose : view->most) / 4;
    const int16_t *weights = bship_term_weights[at->situation];

    FOR_EACH_CELL (cell, view->cells, grid->rules->words) {
        int spot = grid->spot_of[cell];
        int32_t chance = at->loose[spot] + at->wounded[spot];
        if (chance <= (at->loose[spot] > at->wounded[spot] ? least_loose : view->most / 4))
            continue;
        int32_t miss = bship_max(FIELD_CERTAIN - at->wounded[spot], 0) + FIELD_CERTAIN / 64;
        int32_t single = part_of(at->single[spot], per_loose);
        int32_t longer = part_of(at->loose[spot], per_loose) - single;
        const int32_t terms[BSHIP_TERMS] = {
            [BSHIP_TERM_LOG_CHANCE] = log_term(chance, view->most),
            [BSHIP_TERM_LOG_WASTE] = log_term(miss + at->waste[spot], FIELD_CERTAIN),
            [BSHIP_TERM_WOUNDED] = part_of(at->wounded[spot], per_most),
            [BSHIP_TERM_SINKING] = part_of(at->sinking[spot], per_most),
            [BSHIP_TERM_LOOSE] = part_of(at->loose[spot], per_most),
            [BSHIP_TERM_HARD] = part_of(at->hard[spot], per_hard),
            [BSHIP_TERM_SINGLE] = single,
            [BSHIP_TERM_MANY_SINGLES] = single * bship_min(view->singles, 4),
            [BSHIP_TERM_STRIPE] = at->stripe[spot] * UNIT,
            [BSHIP_TERM_FIRST_SHARE] = at->first_share[spot] / PER_SHARE,
            [BSHIP_TERM_LAST_SHARE] = at->share[spot] / PER_SHARE,
            [BSHIP_TERM_OPEN_SIDES] = at->open_sides[spot] * UNIT,
            [BSHIP_TERM_OPEN_CORNERS] = bship_field_corners(grid, at->open, spot) * UNIT,
            [BSHIP_TERM_HARD_SIDES] = part_of(bship_field_sides(grid, at->hard, spot), per_hard),
            [BSHIP_TERM_HARD_CORNERS] =
                part_of(bship_field_corners(grid, at->hard, spot), per_hard),
            [BSHIP_TERM_THROUGH_ROUTES] = bship_field_sides(grid, at->open_sides, spot) * UNIT / 4,
            [BSHIP_TERM_WAYS_ON] = longer * at->open_sides[spot],
            [BSHIP_TERM_LOOSE_SIDES] = part_of(bship_field_sides(grid, at->loose, spot), per_loose),
            [BSHIP_TERM_LOOSE_CORNERS] =
                part_of(bship_field_corners(grid, at->loose, spot), per_loose),
            [BSHIP_TERM_WOUNDED_SIDES] =
                part_of(bship_field_sides(grid, at->wounded, spot), per_most),
            [BSHIP_TERM_SINGLE_SIDES] =
                part_of(bship_field_sides(grid, at->single, spot), per_loose),
            [BSHIP_TERM_SINGLE_CORNERS] =
                part_of(bship_field_corners(grid, at->single, spot), per_loose),
            [BSHIP_TERM_AWAITED] = part_of(at->awaited[spot], per_most),
            [BSHIP_TERM_AWAITED_MISS] = at->awaited[spot] ? miss / (FIELD_CERTAIN / UNIT) : 0,
            [BSHIP_TERM_CALLED_SIDES] =
                bship_field_sides(grid, called, spot) / (BSHIP_CERTAIN / UNIT),
            [BSHIP_TERM_CALLED_CORNERS] =
                bship_field_corners(grid, called, spot) / (BSHIP_CERTAIN / UNIT)};

        bship_candidate *candidate = &at->candidates[at->count++];
        int32_t score = 0;
        for (int i = 0; i < BSHIP_TERMS; i++) {
            candidate->terms[i] = (int16_t)terms[i];
            score += candidate->terms[i] * weights[i];
        }
        candidate->cell = cell;
        candidate->score = score;
    }
}

static int situation_of(const outlook *view)
{
    int hunt = view->belief->apart ? BSHIP_HUNT_APART : BSHIP_HUNT_TOUCHING;
    if (view->singles > 0)
        hunt = view->hardest == BSHIP_NONE ? BSHIP_HUNT_ONLY_SINGLES : BSHIP_HUNT_WITH_SINGLES;
    int salvo = view->grid->rules->salvo > 0 ? BSHIP_IN_FIXED_SALVO : BSHIP_IN_SHRINKING_SALVO;
    return hunt + (view->most_wounded > FIELD_CERTAIN / 10 ? BSHIP_WHILE_WOUNDED : 0) +
           (view->belief->shots > 1 ? salvo : 0);
}

void bship_appraise(bship_appraisal *appraisal, const bship_belief *belief, const uint64_t *cells,
                    int rounds, bship_random *random)
{
    outlook view = {.fields = appraisal, .belief = belief, .grid = belief->grid, .cells = cells};
    rank_classes(&view);
    tally_chances(&view);
    if (view.hardest != BSHIP_NONE) {
        find_open_water(&view);
        choose_stripes(&view, random);
        share_berths(&view, rounds);
    }
    appraisal->situation = situation_of(&view);
    appraisal->count = 0;
    list_candidates(&view);
}
