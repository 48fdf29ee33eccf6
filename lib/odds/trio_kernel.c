/* See trio.h. */

#include "base/lanes.h"
#include "odds/room.h"
#include "odds/trio.h"

enum {
    /* A strip fits in the registers, and on the widest lanes it spans the default board. */
    STRIP_LANES = 13,
    STRIP = STRIP_LANES * LANE_COUNT,
    /* A berth gains under 2^21 layouts a count. */
    COUNTS_BEFORE_OVERFLOW = 1 << 11,
};

/* Where each kind of sheet starts. */
enum {
    VACANT = 0,                                    /* By ship and turn: 1 or 0. */
    BOXES = VACANT + BSHIP_TRIO * BSHIP_BOX_TURNS, /* By ship and feature. */
    CLASHES = BOXES + BSHIP_TRIO * BSHIP_FEATURES, /* By ship, other ship and turn. */
    SPARED = CLASHES + BSHIP_TRIO * BSHIP_TRIO * BSHIP_BOX_TURNS, /* By feature. */
    LAYOUTS = SPARED + BSHIP_FEATURES,                            /* By ship and turn. */
    SHEETS = LAYOUTS + BSHIP_TRIO * BSHIP_BOX_TURNS,
};

typedef struct {
    lanes at[STRIP_LANES];
} strip;

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is being declared. */
#define FOR_EACH_LANE(i) BSHIP_UNROLLED for (ptrdiff_t i = 0; i < STRIP_LANES; i++)

static uint32_t *sheet(const bship_trio *trio, int index)
{
    return trio->sheets + (ptrdiff_t)index * trio->pitch;
}

static uint32_t *vacant(const bship_trio *trio, int ship, int turn)
{
    return sheet(trio, VACANT + ship * BSHIP_BOX_TURNS + turn);
}

static uint32_t *boxes(const bship_trio *trio, int ship, int feature)
{
    return sheet(trio, BOXES + ship * BSHIP_FEATURES + feature);
}

/* For each vacant berth of a ship, how many of another's clash with it. */
static uint32_t *clashes(const bship_trio *trio, int ship, int other, int turn)
{
    return sheet(trio, CLASHES + (ship * BSHIP_TRIO + other) * BSHIP_BOX_TURNS + turn);
}

static uint32_t *layouts_of(const bship_trio *trio, int ship, int turn)
{
    return sheet(trio, LAYOUTS + ship * BSHIP_BOX_TURNS + turn);
}

static bship_trio *make_trio(const bship_rules *rules, uint64_t *tallies)
{
    int stride = rules->columns + footprint_margin(rules);
    int length = (stride * (rules->rows + footprint_margin(rules)) + STRIP - 1) / STRIP * STRIP;
    int farthest = 0;
    for (int c = 0; c < rules->class_count; c++)
        farthest = bship_max(farthest, (rules->classes[c].size + 1) * stride);
    int margin = (farthest / MOST_LANES + 1) * MOST_LANES;
    size_t numbers = (size_t)margin + (size_t)SHEETS * (size_t)(length + margin) + MOST_LANES;
    bship_trio *trio = bship_allocate_zeroed(bship_rules_allocator(rules),
                                             sizeof *trio + numbers * sizeof(uint32_t));
    if (!trio)
        return NULL;
    trio->rules = rules;
    trio->tallies = tallies;
    trio->stride = stride;
    trio->length = length;
    trio->pitch = length + margin;
    trio->sheets = (uint32_t *)bship_inside(trio, sizeof *trio) + margin;
    trio->sheets += (0 - (uintptr_t)trio->sheets) % sizeof(lanes) / sizeof(uint32_t);
    return trio;
}

static void post_layouts(bship_trio *trio)
{
    const bship_rules *rules = trio->rules;
    for (int ship = 0; ship < trio->count; ship++)
        for (int turn = 0; trio->ships[ship].twin == ship && turn < trio->ships[ship].turns;
             turn++) {
            uint32_t *layouts = layouts_of(trio, ship, turn);
            uint64_t *tallies =
                trio->tallies + (ptrdiff_t)(trio->ships[ship].first + turn) * rules->cells;
            for (int row = 0; row < rules->rows; row++)
                for (int column = 0; column < rules->columns; column++)
                    *tallies++ += layouts[row * trio->stride + column];
            memset(layouts, 0, (size_t)trio->length * sizeof *layouts);
        }
    trio->counts_made = 0;
}

static void list_terms(bship_trio *trio, bship_trio_ship *ship, int turn, int feature)
{
    const bship_polyomino *shape = &trio->rules->orientations[ship->first + turn].shape;
    int across = feature % 2;
    int down = feature / 2;
    bship_terms *spread = &ship->spread[feature];
    bship_terms *gather = &ship->gather[turn][across != down];
    if (shape->width > trio->rules->columns || shape->height > trio->rules->rows)
        return;
    for (int row = 0; row + down < shape->height + footprint_margin(trio->rules); row++)
        for (int column = 0; column + across < shape->width + footprint_margin(trio->rules);
             column++) {
            spread->shifts[spread->count++] = turn * trio->pitch - (row * trio->stride + column);
            gather->shifts[gather->count++] = feature * trio->pitch + row * trio->stride + column;
            trio->features = bship_max(trio->features, feature + 1);
        }
}

static void cast_trio(bship_trio *trio, const uint8_t *classes, int count)
{
    post_layouts(trio);
    trio->count = count;
    trio->features = 0;
    for (int i = 0; i < count; i++) {
        const bship_class *ship_class = &trio->rules->classes[classes[i]];
        bship_trio_ship *ship = &trio->ships[i];
        ship->twin = i > 0 && classes[i] == classes[i - 1] ? trio->ships[i - 1].twin : i;
        ship->first = ship_class->first;
        ship->turns = ship_class->end - ship_class->first;
        for (int feature = 0; feature < BSHIP_FEATURES; feature++)
            ship->spread[feature].count = ship->gather[feature / 2][feature % 2].count = 0;
        for (int turn = 0; turn < ship->turns; turn++)
            for (int feature = 0; feature < BSHIP_FEATURES; feature++)
                list_terms(trio, ship, turn, feature);
    }
}

BSHIP_SPECIALISED void add_terms(strip *sum, const uint32_t *from, const bship_terms *list,
                                 bool against)
{
    for (int t = 0; t < list->count; t++) {
        const uint32_t *term = from + list->shifts[t];
        FOR_EACH_LANE(i)
        {
            lanes next = lanes_load(term + i * LANE_COUNT);
            sum->at[i] = against ? sum->at[i] - next : sum->at[i] + next;
        }
    }
}

/* For each berth, the features under its box, signed. */
BSHIP_SPECIALISED strip gather_features(const bship_trio_ship *ship, int turn,
                                        const uint32_t *features)
{
    strip sum = {0};
    add_terms(&sum, features, &ship->gather[turn][0], false);
    add_terms(&sum, features, &ship->gather[turn][1], true);
    return sum;
}

static void mark_vacancies(bship_trio *trio, int ship, int turn, const uint64_t *anchors)
{
    const bship_rules *rules = trio->rules;
    uint32_t *out = vacant(trio, ship, turn);
    uint32_t whole_row = (1U << rules->columns) - 1;
    for (int row = 0, cell = 0; row < rules->rows;
         row++, cell += rules->columns, out += trio->stride) {
        uint64_t later = cell >> 6 < trio->rules->words - 1 ? anchors[(cell >> 6) + 1] : 0;
        uint32_t bits =
            (uint32_t)(anchors[cell >> 6] >> (cell & 63) | later << 1 << (63 - (cell & 63))) &
            whole_row;
        /* What runs past the row is zeros, which the next row then overwrites. */
        for (int column = 0; column < rules->columns; column += LANE_COUNT)
            lanes_store(out + column, lanes_of_bits(bits >> column));
    }
    for (int w = 0; w < trio->rules->words; w++)
        trio->ships[ship].berths += word_count(anchors[w]);
}

static void count_boxes(const bship_trio *trio, int ship)
{
    for (int feature = 0; feature < trio->features; feature++)
        for (int at = 0; at < trio->length; at += STRIP) {
            uint32_t *out = boxes(trio, ship, feature) + at;
            strip sum = {0};
            add_terms(&sum, vacant(trio, ship, 0) + at, &trio->ships[ship].spread[feature], false);
            FOR_EACH_LANE(i)
            lanes_store(out + i * LANE_COUNT, sum.at[i]);
        }
}

/* Returns the number of pairs that clash. */
static uint32_t count_clashes(const bship_trio *trio, int ship, int other)
{
    lanes pairs = {0};
    for (int turn = 0; turn < trio->ships[ship].turns; turn++)
        for (int at = 0; at < trio->length; at += STRIP) {
            const uint32_t *open = vacant(trio, ship, turn) + at;
            uint32_t *out = clashes(trio, ship, other, turn) + at;
            strip sum = gather_features(&trio->ships[ship], turn, boxes(trio, other, 0) + at);
            FOR_EACH_LANE(i)
            {
                lanes met = sum.at[i] & (0 - lanes_load(open + i * LANE_COUNT));
                lanes_store(out + i * LANE_COUNT, met);
                pairs += met;
            }
        }
    return lanes_total(pairs);
}

/* What a third ship's box gathers from these is the clashing pairs of the two that it removes. */
static void count_spared(const bship_trio *trio, int one, int two)
{
    for (int feature = 0; feature < trio->features; feature++)
        for (int at = 0; at < trio->length; at += STRIP) {
            const uint32_t *ones = boxes(trio, one, feature) + at;
            const uint32_t *twos = boxes(trio, two, feature) + at;
            uint32_t *out = sheet(trio, SPARED + feature) + at;
            strip sum = {0};
            add_terms(&sum, clashes(trio, one, two, 0) + at, &trio->ships[one].spread[feature],
                      false);
            add_terms(&sum, clashes(trio, two, one, 0) + at, &trio->ships[two].spread[feature],
                      false);
            FOR_EACH_LANE(i)
            lanes_store(out + i * LANE_COUNT, sum.at[i] - lanes_load(ones + i * LANE_COUNT) *
                                                              lanes_load(twos + i * LANE_COUNT));
        }
}

/* Adds, for each berth of a ship, the ways to place the `others`: none, or `one`, or also `two`. */
BSHIP_SPECIALISED uint64_t count_company(const bship_trio *trio, int ship, int others, int one,
                                         int two, uint32_t pairs)
{
    uint32_t ones = (uint32_t)trio->ships[one].berths;
    uint32_t twos = (uint32_t)trio->ships[two].berths;
    int twins = one == two;
    lanes total = {0};
    for (int turn = 0; turn < trio->ships[ship].turns; turn++)
        for (int at = 0; at < trio->length; at += STRIP) {
            const uint32_t *open = vacant(trio, ship, turn) + at;
            const uint32_t *met_one = clashes(trio, ship, one, turn) + at;
            const uint32_t *met_two = clashes(trio, ship, two, turn) + at;
            uint32_t *out = layouts_of(trio, ship, turn) + at;
            strip spared = {0};
            if (others == 2)
                spared = gather_features(&trio->ships[ship], turn, sheet(trio, SPARED) + at);
            FOR_EACH_LANE(i)
            {
                lanes ways = lanes_load(open + i * LANE_COUNT);
                lanes company = ones - lanes_load(met_one + i * LANE_COUNT);
                if (others == 2)
                    company = (company * (twos - lanes_load(met_two + i * LANE_COUNT)) - pairs +
                               spared.at[i]) >>
                              twins;
                if (others > 0)
                    ways = company & (0 - ways);
                lanes_store(out + i * LANE_COUNT, lanes_load(out + i * LANE_COUNT) + ways);
                total += ways;
            }
        }
    return lanes_total(total);
}

static uint64_t count_for_ship(const bship_trio *trio, int ship, uint32_t pairs[][BSHIP_TRIO])
{
    int one = trio->ships[(ship + 1) % trio->count].twin;
    int two = trio->ships[(ship + 2) % trio->count].twin;
    if (trio->count == 1)
        return count_company(trio, ship, 0, one, two, 0);
    if (trio->count == 2)
        return count_company(trio, ship, 1, one, two, 0);
    count_spared(trio, one, two);
    return count_company(trio, ship, 2, one, two, pairs[one][two]);
}

static uint64_t count_trio(bship_trio *trio, bship_trio_anchors anchors)
{
    if (++trio->counts_made == COUNTS_BEFORE_OVERFLOW)
        post_layouts(trio);
    int alike[BSHIP_TRIO] = {0};
    for (int ship = 0; ship < trio->count; ship++) {
        if (alike[trio->ships[ship].twin]++ > 0)
            continue;
        trio->ships[ship].berths = 0;
        for (int turn = 0; turn < trio->ships[ship].turns; turn++)
            mark_vacancies(trio, ship, turn, anchors[ship][turn]);
    }
    for (int ship = 0; ship < trio->count; ship++)
        if (alike[ship] && trio->count > 1)
            count_boxes(trio, ship);
    uint32_t pairs[BSHIP_TRIO][BSHIP_TRIO] = {{0}};
    for (int ship = 0; ship < trio->count; ship++)
        for (int other = 0; alike[ship] && other < trio->count; other++)
            if (alike[other] > (other == ship))
                pairs[ship][other] = count_clashes(trio, ship, other);

    /* Every layout is counted once for each of its ships. */
    uint64_t total = 0;
    for (int ship = 0; ship < trio->count; ship++)
        if (alike[ship])
            total += count_for_ship(trio, ship, pairs);
    return total / (uint64_t)bship_max(trio->count, 1);
}

const bship_trio_kernels KERNEL(bship_trio_kernel) = {make_trio, cast_trio, count_trio};
