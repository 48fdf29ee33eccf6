/* How each classic level chooses a cell. */

typedef struct {
    const bship_classic *classic;
    const bship_rules *rules;
    const bship_chart *chart;
    bitboard open; /* Unknown, not proved water, and not yet chosen for this salvo. */
    bitboard wounded;
    bitboard blind; /* Fired at, and may have been a hit. */
    bship_random random;
} aim_context;

/* Gives the cells that a level thinks equally good. If there are none, any will do. */
typedef bitboard classic_level(aim_context *context);

static bitboard beside_wounds(const aim_context *context)
{
    return bitboard_and(side_neighbours(context->rules, context->wounded), context->open);
}

static bitboard easy_choices(aim_context *context)
{
    bitboard open_wounds =
        bitboard_and(context->wounded, side_neighbours(context->rules, context->open));
    if (!bitboard_any(open_wounds))
        return context->open;
    bitboard wound = bitboard_of(bitboard_pick(open_wounds, &context->random));
    return bitboard_and(side_neighbours(context->rules, wound), context->open);
}

/* A run of two hits or more is taken to go on at its ends. */
static bitboard follow_wounds(const aim_context *context)
{
    bitboard ends = bitboard_none();
    for (int way = 0; way < BSHIP_DIRECTIONS; way++) {
        bitboard run =
            bitboard_and(context->wounded, shift_one_cell(context->rules, context->wounded, way));
        ends = bitboard_or(ends, shift_one_cell(context->rules, run, way));
    }
    return bitboard_else(bitboard_and(ends, context->open), beside_wounds(context));
}

static bitboard hunt_stripes(const aim_context *context, int period)
{
    bitboard hunt = bitboard_and(context->open, bitboard_load(context->classic->stripes[period]));
    return bitboard_any(context->wounded) ? bitboard_else(follow_wounds(context), hunt) : hunt;
}

static bitboard hard_choices(aim_context *context)
{
    int smallest = BSHIP_MAX_SHIP_SIZE;
    for (int c = 0; c < context->rules->class_count; c++)
        if (context->chart->class_afloat[c] > 0 && c != context->rules->mine_class)
            smallest = bship_min(smallest, context->rules->classes[c].size);
    return hunt_stripes(context, smallest);
}

static bitboard checkerboard_choices(aim_context *context)
{
    return hunt_stripes(context, 2);
}

BSHIP_SPECIALISED bitboard expert_choices(aim_context *context)
{
    vote_input ships = {context->classic, context->chart->class_afloat, context->open,
                        context->wounded,
                        bitboard_or(bitboard_or(context->open, context->wounded), context->blind)};
    return context->classic->small_fleet ? vote_of_small_fleet(&ships) : vote_of_any_shapes(&ships);
}

/* Even water that is proved will do. */
static bitboard random_choices(aim_context *context)
{
    context->open = bitboard_none();
    return context->open;
}

BSHIP_SPECIALISED bship_status aim_as(classic_level *level, const bship_classic *classic,
                                      const bship_chart *chart, uint64_t seed, int32_t *cells,
                                      int count)
{
    bitboard unknown = bitboard_load(chart->unknown);
    aim_context context = {
        .classic = classic,
        .rules = classic->rules,
        .chart = chart,
        .wounded = bitboard_without(bitboard_load(chart->hit), bitboard_load(chart->wreck)),
        .random = {bship_seed_of_move(seed, chart)}};
    bitboard water = bitboard_load(chart->wreck_reach);
    bitboard seen = bitboard_none();
    if (chart->clues > 0 && level != random_choices) {
        bship_sightings known;
        bship_chart_sightings(chart, &known);
        water = bitboard_or(water, bitboard_load(known.no_ship));
        seen = bitboard_load(known.ship);
        context.blind = bitboard_without(bitboard_load(known.blind), water);
        context.wounded = bitboard_or(context.wounded, bitboard_and(seen, context.blind));
    }
    for (int i = 0; i < count; i++) {
        context.open = bitboard_without(unknown, water);
        bitboard choices =
            bitboard_meets(seen, unknown) ? bitboard_and(seen, unknown) : level(&context);
        if (!bitboard_any(choices))
            choices = bitboard_else(context.open, unknown);
        cells[i] = bitboard_pick(choices, &context.random);
        unknown = bitboard_without(unknown, bitboard_of(cells[i]));
    }
    return BSHIP_OK;
}

/* A lone shot is worth a copy of its own, in which nothing is hoisted out of a loop of one. */
#define DEFINE_AIM(name, level)                                                                    \
    static bship_status name(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,  \
                             int32_t count)                                                        \
    {                                                                                              \
        return count == 1 ? aim_as(level, user, chart, seed, cells, 1)                             \
                          : aim_as(level, user, chart, seed, cells, count);                        \
    }

DEFINE_AIM(aim_random, random_choices)
DEFINE_AIM(aim_easy, easy_choices)
DEFINE_AIM(aim_hard, hard_choices)
DEFINE_AIM(aim_checkerboard, checkerboard_choices)
DEFINE_AIM(aim_expert, expert_choices)

const bship_classic_kernels KERNEL(bship_classic_kernel) = {
    .aim = {aim_random, aim_easy, aim_hard, aim_checkerboard, aim_expert}};
