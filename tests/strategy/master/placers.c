#include "strategy/master/placers.h"

#include "strategy/master/padded_board.h"
#include "strategy/strategy.h"

typedef struct placer placer;

typedef struct {
    const char *name;
    bool (*likes)(const placer *, const bship_fleet *); /* Fleets are dealt until it does. */
    int (*favourite)(int game); /* Which of the match's own fleets to use, if it keeps any. */
    void (*disguise)(const placer *, uint64_t seed, bship_fleet *);
} habit;

struct placer {
    const habit *habit;
    const bship_rules *rules;
    bship_dealer *dealer;
    int games;
    uint64_t match_seed;
    bship_cellset fired_early; /* By the shooter, in the last game. */
};

static int ships_within(const bship_fleet *fleet, int left, int top, int right, int bottom)
{
    int count = 0;
    for (int ship = 0; ship < fleet->rules->ship_count; ship++) {
        bship_position at = fleet->positions[ship];
        const bship_polyomino *shape = &fleet->rules->orientations[at.orientation].shape;
        count += at.anchor.column >= left && at.anchor.column + shape->width <= right &&
                 at.anchor.row >= top && at.anchor.row + shape->height <= bottom;
    }
    return count;
}

/* Ships that have another within a squared distance: 1 at a side, 2 at a corner. */
static int ships_in_touch(const bship_fleet *fleet, int distance)
{
    const bship_rules *rules = fleet->rules;
    uint64_t touching = 0;
    for (int a = 0; a < rules->ship_count; a++)
        for (int b = 0; b < a; b++) {
            bship_point these[BSHIP_MAX_SHIP_SIZE];
            bship_point those[BSHIP_MAX_SHIP_SIZE];
            int count = bship_position_points(rules, fleet->positions[a], these);
            for (int j = bship_position_points(rules, fleet->positions[b], those); j-- > 0;)
                for (int i = 0; i < count; i++) {
                    int across = these[i].column - those[j].column;
                    int down = these[i].row - those[j].row;
                    if (across * across + down * down <= distance)
                        touching |= bship_bit(a) | bship_bit(b);
                }
        }
    return bship_bits_count(touching);
}

static bool likes_apart(const placer *self, const bship_fleet *fleet)
{
    (void)self;
    return ships_in_touch(fleet, 2) == 0;
}

static bool likes_only_corners(const placer *self, const bship_fleet *fleet)
{
    (void)self;
    return ships_in_touch(fleet, 1) == 0;
}

static bool likes_huddling(const placer *self, const bship_fleet *fleet)
{
    return ships_in_touch(fleet, 1) == self->rules->ship_count;
}

/* A band across or down, three fifths of the board wide. */
static bool within_band(const bship_fleet *fleet, uint64_t seed)
{
    const bship_rules *rules = fleet->rules;
    int side = seed % 2 ? rules->columns : rules->rows;
    int width = side * 3 / 5;
    int start = (int)(seed / 2 % (uint64_t)(side - width + 1));
    int within = seed % 2 ? ships_within(fleet, start, 0, start + width, rules->rows)
                          : ships_within(fleet, 0, start, rules->columns, start + width);
    return within == rules->ship_count;
}

static bool likes_region(const placer *self, const bship_fleet *fleet)
{
    return within_band(fleet, self->match_seed);
}

static bool likes_two_regions(const placer *self, const bship_fleet *fleet)
{
    return within_band(fleet, self->match_seed + (self->games % MATCH >= MATCH / 2));
}

static int ships_inland(const bship_fleet *fleet)
{
    return ships_within(fleet, 1, 1, fleet->rules->columns - 1, fleet->rules->rows - 1);
}

static bool likes_edges(const placer *self, const bship_fleet *fleet)
{
    (void)self;
    return ships_inland(fleet) == 0;
}

static bool likes_middle(const placer *self, const bship_fleet *fleet)
{
    return ships_inland(fleet) == self->rules->ship_count;
}

static bool likes_lying_across(const placer *self, const bship_fleet *fleet)
{
    for (int ship = 0; ship < self->rules->ship_count; ship++)
        if (self->rules->orientations[fleet->positions[ship].orientation].shape.height > 1)
            return false;
    return true;
}

static bool likes_dodging(const placer *self, const bship_fleet *fleet)
{
    int exposed = 0;
    for (int ship = 0; ship < self->rules->ship_count; ship++)
        exposed +=
            bship_berth_meets(self->rules, bship_fleet_berth(fleet, ship), self->fired_early);
    return exposed <= 1;
}

static int one_fleet(int game)
{
    (void)game;
    return 0;
}

static int two_fleets(int game)
{
    return game % 2;
}

static int three_fleets(int game)
{
    return game % 3;
}

static int new_every_third(int game)
{
    return game / 3;
}

static void mirror_fleet(const placer *self, uint64_t seed, bship_fleet *fleet)
{
    const bship_rules *rules = self->rules;
    int symmetry = (int)(seed % (uint64_t)bship_symmetry_count(rules));
    bship_berth berths[BSHIP_MAX_SHIPS];
    for (int ship = 0; ship < rules->ship_count; ship++)
        berths[ship] = bship_reflect_berth(rules, bship_fleet_berth(fleet, ship), symmetry);
    bship_fleet_lay(fleet, berths);
}

static void move_two_ships(const placer *self, uint64_t seed, bship_fleet *fleet)
{
    int ships = self->rules->ship_count;
    int first = (int)(seed % (uint64_t)ships);
    if (bship_fleet_lift(fleet, first) || bship_fleet_lift(fleet, (first + 1) % ships) ||
        bship_fleet_fill(fleet, seed))
        abort();
}

static const habit habits[] = {
    {.name = "uniform"},
    {"no two ships touch", .likes = likes_apart},
    {"ships touch only at corners", .likes = likes_only_corners},
    {"every ship touches another", .likes = likes_huddling},
    {"all within 60% of the board", .likes = likes_region},
    {"another 60% after ten games", .likes = likes_two_regions},
    {"every ship at an edge", .likes = likes_edges},
    {"no ship at an edge", .likes = likes_middle},
    {"every ship lies across", .likes = likes_lying_across},
    {"away from the last game's first shots", .likes = likes_dodging},
    {"two fleets in rotation", .favourite = two_fleets},
    {"three fleets in rotation", .favourite = three_fleets},
    {"a new fleet every three games", .favourite = new_every_third},
    {"one fleet, turned or mirrored", .favourite = one_fleet, .disguise = mirror_fleet},
    {"one fleet, with two ships moved", .favourite = one_fleet, .disguise = move_two_ships},
};

static bship_status place_by_habit(void *user, uint64_t seed, bship_fleet *fleet)
{
    placer *self = user;
    const habit *own = self->habit;
    if (self->games % MATCH == 0)
        self->match_seed = seed;
    bship_random random = {seed};
    if (own->favourite)
        random.state =
            bship_seed_branch(self->match_seed, (uint64_t)own->favourite(self->games % MATCH));
    bship_status status;
    do
        status = bship_dealer_deal(self->dealer, bship_random_next(&random), fleet);
    while (!status && own->likes && !own->likes(self, fleet));
    if (!status && own->disguise)
        own->disguise(self, seed, fleet);
    self->games++;
    return status;
}

static void forget_shots(void *user)
{
    placer *self = user;
    memset(self->fired_early, 0, sizeof self->fired_early);
}

static bship_status note_shots(void *user, const bship_chart *own_shots,
                               const bship_chart *their_shots, const bship_fleet *their_fleet)
{
    placer *self = user;
    (void)own_shots;
    (void)their_fleet;
    forget_shots(self);
    for (int i = 0; i < bship_min(their_shots->replies, self->rules->cells / 4); i++)
        bship_cells_add(self->fired_early, their_shots->log[i].cell);
    return BSHIP_OK;
}

static bship_status refuse_to_aim(void *user, const bship_chart *chart, uint64_t seed,
                                  int32_t *cells, int32_t count)
{
    (void)user, (void)chart, (void)seed, (void)count;
    cells[0] = BSHIP_NONE;
    return BSHIP_ERROR_STRATEGY;
}

static void destroy_placer(void *user)
{
    placer *self = user;
    bship_dealer_free(self->dealer);
    free(self);
}

const char *placer_name(int index)
{
    return index < BSHIP_COUNT_OF(habits) ? habits[index].name : NULL;
}

bship_strategy *placer_new(const bship_rules *rules, const char *name)
{
    static const bship_plugin plugin = {.struct_size = sizeof plugin,
                                        .aim = refuse_to_aim,
                                        .place = place_by_habit,
                                        .learn = note_shots,
                                        .forget = forget_shots,
                                        .destroy = destroy_placer};
    placer *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->rules = rules;
    for (int i = 0; placer_name(i); i++)
        if (strcmp(name, placer_name(i)) == 0)
            self->habit = &habits[i];
    bship_strategy *strategy = NULL;
    if (!self->habit || bship_dealer_new(rules, NULL, &self->dealer) ||
        bship_strategy_new_plugin(rules, &plugin, self, &strategy))
        destroy_placer(self);
    return strategy;
}
